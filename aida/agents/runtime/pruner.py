"""`aida history --prune`: say which runs would be forgotten, and ask unless --yes is given."""

from datetime import date
from typing import TypedDict

from langgraph.graph import END, START

from aida.agents.runtime.approval import add_approval, asking
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Graph, RunState, Scope, new_graph
from aida.primitives.changes.pruning import prunable, prune
from aida.primitives.core.questions import Question
from aida.primitives.core.text import count


class PruneInputs(TypedDict):
    keep: int
    since: str | None


class PruneReport(TypedDict):
    pruned: list[str]
    freed_bytes: int


class PruneState(RunState, total=False):
    report: PruneReport
    chosen: list[str]


@Workflow
def prune_graph() -> Graph[PruneState, PruneInputs]:
    graph = new_graph(PruneState, PruneInputs).add_node(choose).add_node(forget)
    add_approval(graph, act="forget", then=END)
    return graph.add_edge(START, "choose").add_conditional_edges("choose", _after_choosing, ["approve", "forget"])


def choose(state: PruneState, runtime: Scope[PruneInputs]) -> PruneState:
    context, runs = runtime.context, _prunable(runtime)
    if context.run.dry_run:
        return {"report": {"pruned": runs, "freed_bytes": 0}, "chosen": []}
    update = PruneState(report={"pruned": [], "freed_bytes": 0}, chosen=runs)
    if context.options.yes or not runs:
        return update
    text = f"Forget {count(len(runs), 'run')}, from {runs[-1]} to {runs[0]}?\n"
    text += (
        "Your files stay as they are. These runs can then no longer be undone, and the text that they removed is gone."
    )
    question = Question(id="", text=text, choices=["yes", "no"], file=None, kind="destructive", about={"runs": runs})
    return {**update, **asking(state, [question])}


def _after_choosing(state: PruneState) -> str:
    return "forget" if state["chosen"] and not state["questions"] else "approve"


def forget(state: PruneState, runtime: Scope[PruneInputs]) -> PruneState:
    if any(entry["answer"]["choice"] != "yes" for entry in state["answered"]):
        return {}
    runtime.context.run.lock()
    runs = _prunable(runtime, state["chosen"])  # other runs may have come during the pause
    return {"report": {"pruned": runs, "freed_bytes": prune(runtime.context.root, runs)}}


def _prunable(runtime: Scope[PruneInputs], among: list[str] | None = None) -> list[str]:
    keep, since = runtime.context.inputs["keep"], runtime.context.inputs["since"]
    return [one.id for one in prunable(runtime.context.root, keep, date.fromisoformat(since) if since else None, among)]
