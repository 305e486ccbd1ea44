"""Sync: plan the sections' changes, have them approved, and note when each page was synced."""

from typing import Any

from langgraph.graph import END, START

from aida.agents.runtime.approval import add_approval, asking, offer
from aida.agents.runtime.state import Graph, Scope, State, Update, new_graph
from aida.primitives.changes.disk import why_unwritable
from aida.primitives.changes.verdicts import dismissing
from aida.primitives.core.dates import now_iso
from aida.primitives.knowledge.agent import NOT_NOTES, find_agent
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.index_file import listing
from aida.primitives.knowledge.sync_items import has_failures
from aida.sources.upstream import propose_sync


def sync_graph() -> Graph:
    graph = new_graph()
    add_sync(graph, after=START)
    return graph


def add_sync(graph: Graph, after: str) -> None:
    graph.add_sequence([plan_sync, record_sync])
    graph.add_edge(after, "plan_sync")
    add_approval(graph, act="record_sync", then=END)


def plan_sync(state: State, runtime: Scope) -> Update:
    context = runtime.context
    agents = [find_agent(context.root, name) for name in state["inputs"]["agents"]]
    plan = propose_sync(context.run, agents, context.fetcher)
    questions = offer(context, plan.proposals, "Sync")
    return {
        "report": state["report"] | {"results": plan.results, "agents": state["inputs"]["agents"]},
        "memory": {"refusals": plan.refusals},
    } | asking(state, questions)


def record_sync(state: State, runtime: Scope) -> Update:
    run = runtime.context.run
    results = [_settled(result, runtime) for result in state["report"]["results"]]
    newly = [
        new for old, new in zip(state["report"]["results"], results, strict=True) if new["status"] != old["status"]
    ]
    for name in state["inputs"]["agents"]:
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
            if decision and decision.status == "in-use" and is_synced and (result in newly or not decision.last_synced):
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
    refusals = [state["memory"]["refusals"][number] for number in refused if number in state["memory"]["refusals"]]
    if refusals:
        entries = {key: {"text": text, "on": runtime.context.options.day.isoformat()} for key, text in refusals}
        run.apply_safe(dismissing(run.files, entries, "Remember not to ask again while the texts stay the same"))
    return {"report": state["report"] | {"results": results}, "failed": state["failed"] or has_failures(results)}


def _settled(result: dict[str, Any], runtime: Scope) -> dict[str, Any]:
    run = runtime.context.run
    proposal = run.proposals.get(result.get("change", ""))
    if proposal and proposal.state == "applied" and not run.dry_run:
        return result | {"status": "changed"}
    if proposal and proposal.state == "declined" and proposal.kind == "destructive":
        return result | {"status": "unchanged", "message": "It keeps your own text."}
    if proposal and proposal.state == "stale":
        return result | {"status": "write-error", "message": f"{proposal.problem}. Sync again."}
    return result
