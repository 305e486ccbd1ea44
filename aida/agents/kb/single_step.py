"""`aida kb move`, `index` and `plan`, which each propose their changes in one step."""

from dataclasses import replace
from typing import Any, TypedDict, cast

from langgraph.graph import END, START

from aida.agents.kb.all_indexes import all_indexes
from aida.agents.kb.fixer import FixInputs
from aida.agents.kb.log import write_log
from aida.agents.kb.questions import propose_repairs
from aida.agents.kb.state import KbInputs, KbState, PathInputs, base_opener, open_base
from aida.agents.runtime.approval import add_approval
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Graph, Inputs, Scope, State, new_graph, no_update
from aida.primitives.kb.repairs.phases import Selection
from aida.primitives.kb.repairs.plan_page import plan_page
from aida.primitives.kb.repairs.repair import Repairs
from aida.primitives.kb.repairs.typed_move import move_path, rename_heading


class MoveInputs(KbInputs):
    old: str
    new: str
    heading: str
    keep_words: bool
    typed: bool


class MoveReport(TypedDict):
    summary: str
    relinked: int
    warnings: list[str]


class MoveState(KbState, total=False):
    report: MoveReport


class IndexReport(TypedDict):
    profile: str


class IndexState(KbState, total=False):
    report: IndexReport


class PlanReport(TypedDict):
    plan: str
    phases: list[dict[str, Any]]


class PlanState(KbState, total=False):
    report: PlanReport


@Workflow
def move_graph() -> Graph[MoveState, MoveInputs]:
    return _with_log(new_graph(MoveState, MoveInputs).add_node("propose", propose_move))


@Workflow
def index_graph() -> Graph[IndexState, PathInputs]:
    return _with_log(new_graph(IndexState, PathInputs).add_node("propose", propose_indexes))


@Workflow
def plan_graph() -> Graph[PlanState, FixInputs]:
    graph = new_graph(PlanState, FixInputs).add_node("propose", propose_plan).add_node("saved", no_update)
    add_approval(graph, act="saved", then=END)
    return graph.add_edge(START, "propose").add_edge("propose", "approve")


def _with_log(graph: Graph[State, Inputs]) -> Graph[State, Inputs]:
    add_approval(graph.add_node(write_log), act="write_log", then=END)
    return graph.add_edge(START, "propose").add_edge("propose", "write_log")


def propose_move(state: MoveState, runtime: Scope[MoveInputs]) -> MoveState:
    base, inputs, warnings = open_base(runtime.context), runtime.context.inputs, list[str]()
    if inputs["heading"]:
        change = rename_heading(base, inputs["old"], inputs["heading"], inputs["new"], keep_words=inputs["keep_words"])
    else:
        change, warnings = move_path(base, inputs["old"], inputs["new"], keep_words=inputs["keep_words"])
    # The heading's own words are no link.
    relinked = sum(any(splice[:2] != edit.retyped for splice in edit.splices) for edit in change.edits)
    report = MoveReport(summary=change.summary, relinked=relinked, warnings=warnings)
    repairs = Repairs([replace(change, overrules=change.overrules or not inputs["typed"])])
    return {"report": report, **propose_repairs(state, runtime.context, repairs, "Move")}


def propose_indexes(state: IndexState, runtime: Scope[PathInputs]) -> IndexState:
    context, base = runtime.context, open_base(runtime.context)
    repairs = Repairs(all_indexes(base, context.run.files, context.inputs["paths"]))
    return {"report": {"profile": base.profile.name}, **propose_repairs(state, context, repairs, "Indexes")}


def propose_plan(state: PlanState, runtime: Scope[FixInputs]) -> PlanState:
    context, inputs = runtime.context, runtime.context.inputs
    change, figures = plan_page(base_opener(context), Selection(inputs["paths"], inputs["only"], inputs["dead_links"]))
    report = cast(PlanReport, figures)
    return {"report": report, **propose_repairs(state, context, Repairs([change] if change else []), "Plan")}
