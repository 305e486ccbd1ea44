"""Undo without --yes: show what would be restored, and ask."""

from typing import TypedDict

from langgraph.graph import END, START

from aida.agents.runtime.approval import add_approval, asking
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Graph, RunState, Scope, new_graph
from aida.primitives.changes.undo import stage_undo, undo_target
from aida.primitives.core.questions import Question
from aida.primitives.core.text import count


class UndoInputs(TypedDict):
    run: str


class UndoReport(TypedDict):
    undone: str | None


class UndoState(RunState, total=False):
    report: UndoReport


@Workflow
def undo_graph() -> Graph[UndoState, UndoInputs]:
    graph = new_graph(UndoState, UndoInputs).add_node(preview).add_node(restore)
    add_approval(graph, act="restore", then=END)
    return graph.add_edge(START, "preview").add_edge("preview", "approve")


def preview(state: UndoState, runtime: Scope[UndoInputs]) -> UndoState:
    run = runtime.context.run
    target = undo_target(run.root, runtime.context.inputs["run"])
    stage_undo(run, target, preview=True)
    text = f"Undo run {target.id} (aida {target.command}), with {count(len(run.proposals), 'file')}?"
    question = Question(id="", text=text, choices=["yes", "no"], file=None, private={"shows": list(run.proposals)})
    return {"report": {"undone": None}, **asking(state, [question])}


def restore(state: UndoState, runtime: Scope[UndoInputs]) -> UndoState:
    run = runtime.context.run
    if state["answered"][0]["answer"]["choice"] != "yes":
        return {}
    stage_undo(run, undo_target(run.root, runtime.context.inputs["run"]))
    return {"report": {"undone": runtime.context.inputs["run"]}}
