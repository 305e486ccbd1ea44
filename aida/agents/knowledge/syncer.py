"""Sync: plan the sections' changes, have them approved, and note when each page was synced."""

from operator import or_
from typing import Annotated, Any, NotRequired, TypedDict

from langgraph.graph import END, START

from aida.agents.runtime.approval import add_approval, asking, offer
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Graph, RunState, Scope, new_graph
from aida.primitives.changes.disk import why_unwritable
from aida.primitives.changes.run import Run
from aida.primitives.changes.verdicts import dismissing
from aida.primitives.core.dates import now_iso
from aida.primitives.knowledge.agent import NOT_NOTES, find_agent
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.index_file import listing
from aida.primitives.knowledge.ruling import record_gone
from aida.primitives.knowledge.sync_items import has_failures
from aida.sources.upstream import propose_sync


class AgentInputs(TypedDict):
    agents: list[str]
    rejudge: NotRequired[bool]


class SyncReport(TypedDict, total=False):
    results: list[dict[str, Any]]
    agents: list[str]


class SyncState(RunState, total=False):
    refusals: dict[str, list[str]]
    """By change id: what to remember if the person says no."""
    report: Annotated[SyncReport, or_]


@Workflow
def sync_graph() -> Graph[SyncState, AgentInputs]:
    graph = new_graph(SyncState, AgentInputs)
    add_sync(graph, after=START)
    return graph


def add_sync(graph: Graph[Any, AgentInputs], after: str) -> None:
    graph.add_sequence([plan_sync, record_sync])
    graph.add_edge(after, "plan_sync")
    add_approval(graph, act="record_sync", then=END)


def plan_sync(state: SyncState, runtime: Scope[AgentInputs]) -> SyncState:
    context = runtime.context
    agents = [find_agent(context.root, name) for name in context.inputs["agents"]]
    plan = propose_sync(context.run, agents, context.fetcher)
    questions = offer(context, plan.proposals, "Sync")
    report = SyncReport(results=plan.results, agents=context.inputs["agents"])
    return {"report": report, "refusals": plan.refusals, **asking(state, questions)}


def record_sync(state: SyncState, runtime: Scope[AgentInputs]) -> SyncState:
    context, run = runtime.context, runtime.context.run
    results = [_with_outcome(result, run) for result in state["report"]["results"]]
    newly = [
        new for old, new in zip(state["report"]["results"], results, strict=True) if new["status"] != old["status"]
    ]
    for name in context.inputs["agents"]:
        run.lock()
        agent = find_agent(run.root, name)
        written = {file.removeprefix(agent.knowledge("")) for file, _ in run.files.changed()} - {
            *NOT_NOTES,
            "decisions.json",
        }
        written = {note for note in written if "/" not in note}
        if (change := listing(run.files, agent, written)) and not why_unwritable(run.root, change.files[0]):
            run.apply_safe(change)
        if run.dry_run:
            continue
        log = DecisionLog(run.files, agent)
        for result in results:
            decision = log.get(result["url"]) if result["agent"] == name and result["url"] else None
            is_synced = result["status"] in ("changed", "unchanged") and "message" not in result
            if decision and result.get("gone") and result["status"] == "changed" and result in newly:
                record_gone(decision)
            elif (
                decision and decision.status == "in-use" and is_synced and (result in newly or not decision.last_synced)
            ):
                decision.last_synced, decision.last_etag = now_iso(), result.get("etag")
        if change := log.change(
            "Note when the pages were synced", refresh_page=bool(written) and run.files.exists(log.file)
        ):
            run.apply_safe(change)
    refused = [
        number
        for entry in state["answered"]
        if entry["answer"]["choice"] == "no"
        for number in entry["question"]["changes"]
    ]
    refusals = [state["refusals"][number] for number in refused if number in state["refusals"]]
    if refusals:
        entries = {key: {"text": text, "on": context.options.day.isoformat()} for key, text in refusals}
        run.apply_safe(dismissing(run.files, entries, "Remember not to ask again while the texts stay the same"))
    # A page that is gone is a question, not a failure, while its removal waits.
    settled = [result for result in results if not (result.get("gone") and "change" in result)]
    return {"report": {"results": results}, "failed": state["failed"] or has_failures(settled)}


def _with_outcome(result: dict[str, Any], run: Run) -> dict[str, Any]:
    proposal = run.proposals.get(result.get("change", ""))
    if proposal and proposal.state == "applied" and not run.dry_run:
        removed = {"message": "The page is gone upstream, and its section is removed."} if result.get("gone") else {}
        return result | {"status": "changed"} | removed
    if proposal and proposal.state == "declined" and proposal.kind == "destructive":
        whose = "its" if result.get("gone") or result.get("doubt") else "your own"
        return result | {"status": "unchanged", "message": f"It keeps {whose} text."}
    if proposal and proposal.state == "stale":
        return result | {"status": "write-error", "message": f"{proposal.problem}. Sync again."}
    return result
