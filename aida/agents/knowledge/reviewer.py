"""Review: a person goes through the judge's verdicts, the least certain first."""

from collections import Counter
from typing import TypedDict

from langgraph.graph import END, START

from aida.agents.runtime.approval import add_approval, asking
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Graph, RunState, Scope, new_graph
from aida.primitives.core.questions import Detail, Question
from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.agent import find_agent
from aida.primitives.knowledge.decisions import Decision, DecisionLog
from aida.primitives.knowledge.placement import Placer
from aida.primitives.knowledge.ruling import apply_review, requeue_failures
from aida.primitives.knowledge.sources_file import SourcesFile

_COUNTED_AS = {"confirm": "confirmed", "lock": "locked", "override": "overridden", "edit": "edited", "skip": "skipped"}


class ReviewInputs(TypedDict):
    agent: str
    locked: bool
    requeue_failed: bool
    status: str | None
    urls: list[str]


class ReviewReport(TypedDict):
    agents: list[str]
    requeued: list[str]
    counts: dict[str, int]
    outdated: list[str]
    """The pages whose verdict changed between the question and its answer."""


class ReviewState(RunState, total=False):
    report: ReviewReport


@Workflow
def review_graph() -> Graph[ReviewState, ReviewInputs]:
    graph = new_graph(ReviewState, ReviewInputs).add_node(list_verdicts).add_node(record_answers)
    add_approval(graph, act="record_answers", then=END)
    return graph.add_edge(START, "list_verdicts").add_edge("list_verdicts", "approve")


def list_verdicts(state: ReviewState, runtime: Scope[ReviewInputs]) -> ReviewState:
    run, inputs = runtime.context.run, runtime.context.inputs
    agent = find_agent(run.root, inputs["agent"])
    SourcesFile(run.files, agent)  # a fault in it should stop the review now, not after the answers
    if inputs["requeue_failed"]:
        run.lock()
    log = DecisionLog(run.files, agent)
    requeued = requeue_failures(log) if inputs["requeue_failed"] else []
    if change := log.change("Make the fetch failures pending again"):
        run.apply_safe(change)
    shown = [
        d
        for d in log
        if d.status != "pending" and (inputs["locked"] or not (d.locked if inputs["urls"] else d.is_persons))
    ]
    if inputs["status"]:
        shown = [decision for decision in shown if decision.status == inputs["status"]]
    if inputs["urls"]:
        shown = [decision for decision in shown if url_key(decision.url) in map(url_key, inputs["urls"])]
    shown.sort(key=lambda decision: (decision.certainty or 0.5, decision.url))
    report: ReviewReport = {
        "agents": [agent.name],
        "requeued": requeued,
        "counts": dict.fromkeys(_COUNTED_AS.values(), 0),
        "outdated": [],
    }
    return {"report": report, **asking(state, [_question(log, decision) for decision in shown])}


def record_answers(state: ReviewState, runtime: Scope[ReviewInputs]) -> ReviewState:
    run = runtime.context.run
    run.lock()
    log = DecisionLog(run.files, find_agent(run.root, runtime.context.inputs["agent"]))
    placer, counts, outdated = (
        Placer(run.files, log),
        Counter(state["report"]["counts"]),
        [*state["report"]["outdated"]],
    )
    for entry in state["answered"]:
        about, choice = entry["question"]["about"], entry["answer"]["choice"]
        decision = log.get(about["url"])
        if decision and _fingerprint(decision) == entry["question"]["private"]["standing"]:
            apply_review(decision, entry["answer"], placer)
        elif choice not in ("confirm", "skip"):
            outdated.append(about["url"])
            continue
        counts[_COUNTED_AS["skip" if entry["answer"] == {"choice": "edit"} else choice]] += 1
    if change := log.change("Record the review"):
        run.apply_safe(change)
    return {"report": {**state["report"], "counts": dict(counts), "outdated": outdated}, "failed": bool(outdated)}


def _fingerprint(decision: Decision) -> str:
    return f"{decision.status} {decision.decided_at} {decision.locked}"


def _question(log: DecisionLog, decision: Decision) -> Question:
    in_use = decision.status == "in-use"
    informs = f" → {', '.join(decision.informs)}" if decision.informs else ""
    sureness = f"certainty {decision.certainty:.2f}" if decision.certainty else ""
    when = ", ".join(filter(None, [decision.decided_at, "locked" * decision.locked, sureness]))
    own_notes = [log.agent.knowledge(name) for name in decision.informs] if in_use else []
    notes = Detail(name="informs", prompt="Notes that it informs (optional)", kind="notes", required=False)
    return Question(
        id="",
        text=f"{decision.url}\n{decision.status}{informs} ({when or 'undated'})\n{decision.reason or 'No reason given.'}",
        label=f"{decision.status:8}  {decision.url}{informs}\n{decision.reason or ''}",
        choices=["confirm", "lock", "override", "edit", "skip"],
        file=log.file,
        group="verdicts",
        details={
            "override": [Detail(name="reason", prompt="Why", kind="text", required=True), *[notes] * (not in_use)],
            "edit": [
                Detail(name="reason", prompt="New reason (optional)", kind="text", required=False),
                *[notes] * in_use,
            ],
        },
        about={
            "url": decision.url,
            "verdict": decision.status,
            "decided_at": decision.decided_at,
            "reason": decision.reason,
            "informs": decision.informs,
            "certainty": decision.certainty,
        },
        private={"standing": _fingerprint(decision), "opens": [[file, 1] for file in own_notes]},
    )
