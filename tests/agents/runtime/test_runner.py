from typing import Annotated

import pytest
from langgraph.channels import UntrackedValue
from langgraph.graph import END, START

from aida.agents.runtime import undoer
from aida.agents.runtime.approval import add_approval, asking
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import RunState, new_graph
from aida.primitives.changes.person import NOBODY
from aida.primitives.core.options import DEFAULTS


class GreetingState(RunState, total=False):
    name: str
    page: Annotated[str, UntrackedValue]
    report: dict


def read(state, runtime):
    return {"name": runtime.context.inputs["name"], "page": "A long page."}


def ask(state):
    question = {"id": "", "text": "Greet?", "choices": ["yes", "no"], "file": None}
    return {"report": {"length": len(state["page"])}, **asking(state, [question])}


def greet(state, runtime):
    return {"report": {"names": [state["name"], runtime.context.inputs["name"]], "has_page": "page" in state}}


def greet_graph():
    graph = new_graph(GreetingState, dict).add_sequence([read, ask]).add_node(greet)
    add_approval(graph, act="greet", then=END)
    return graph.add_edge(START, "read").add_edge("ask", "approve")


@pytest.fixture
def paused(space, monkeypatch):
    """A run of a graph that no table names."""
    monkeypatch.setattr(greet_graph, "__module__", undoer.__name__)
    monkeypatch.setattr(undoer, "greet_graph", Workflow(greet_graph), raising=False)
    return undoer.greet_graph.start("greet", space.root, {"name": "Ada"}, DEFAULTS, NOBODY)


def test_a_pause_keeps_inputs_and_state_but_no_untracked_value(space, paused):
    assert (paused.status, paused.report) == ("paused", {"length": 12})
    (checkpoint,) = (space.root / ".aida/checkpoints").iterdir()
    assert (b"Ada" in checkpoint.read_bytes(), b"A long page." in checkpoint.read_bytes()) == (True, False)
    done = space.resume({"q1": "yes"})
    assert (done["names"], done["has_page"]) == (["Ada", "Ada"], False)


def test_a_run_of_an_unknown_graph_is_refused_and_stays_paused(space, paused, monkeypatch):
    monkeypatch.delattr(undoer, "greet_graph")
    assert "Upgrade aida" in space.resume({"q1": "yes"}, 2)["error"]
    assert space.json("history")["runs"][0]["status"] == "paused"
