"""`aida kb fix`: repair a base phase by phase."""

from operator import or_
from typing import Annotated, Literal, TypedDict

from langgraph.graph import START

from aida.agents.kb.log import write_log
from aida.agents.kb.questions import Action, Reply, act_on_answers, propose_repairs
from aida.agents.kb.state import KbState, Left, PathInputs, base_opener, latest_base, left_by, open_base
from aida.agents.runtime.approval import add_approval
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Graph, Lapsed, Scope, new_graph, no_update
from aida.primitives.changes.trail import StaleError
from aida.primitives.kb.repairs import dead_links, field_repairs, indexing, placing
from aida.primitives.kb.repairs.phases import PHASES, Selection, days_before_repair, plan_phase
from aida.primitives.kb.rules.catalog import find


class FixInputs(PathInputs):
    only: list[str]
    dead_links: str | None


class FixReport(TypedDict, total=False):
    profile: str
    lapsed: list[Lapsed]
    left: Left


class FixState(KbState, total=False):
    phase: int
    """The next one."""
    days: dict[str, list[str]]
    """The undated notes' dates, read before a repair changes them."""
    report: Annotated[FixReport, or_]


@Workflow
def fix_graph() -> Graph[FixState, FixInputs]:
    graph = (
        new_graph(FixState, FixInputs).add_sequence([survey, propose_phase]).add_node(apply_answers).add_node(write_log)
    )
    graph.add_node("next_phase", no_update)
    graph.add_edge(START, "survey").add_conditional_edges("propose_phase", _after_proposing)
    graph.add_edge("apply_answers", "write_log")
    add_approval(graph, act="apply_answers", then="next_phase", through="write_log")
    return graph.add_conditional_edges("next_phase", _after_approval)


def _after_proposing(state: FixState, runtime: Scope[FixInputs]) -> Literal["propose_phase", "write_log"]:
    """With --yes the safe changes of all phases are written together, and the questions wait until then."""
    goes_on = runtime.context.options.yes or not state["questions"]
    return "propose_phase" if goes_on and state["phase"] < len(PHASES) else "write_log"


def _after_approval(state: FixState) -> Literal["propose_phase", "__end__"]:
    return "propose_phase" if state["phase"] < len(PHASES) else "__end__"


def survey(state: FixState, runtime: Scope[FixInputs]) -> FixState:
    base = open_base(runtime.context)
    base_opener(runtime.context).tell(runtime.context.progress)
    report = FixReport(profile=base.profile.name, lapsed=[], left=[])
    return {"phase": 0, "days": days_before_repair(base), "report": report}


def propose_phase(state: FixState, runtime: Scope[FixInputs]) -> FixState:
    context, number = runtime.context, state["phase"]
    selection = Selection(context.inputs["paths"], context.inputs["only"], context.inputs["dead_links"], state["days"])
    repairs = plan_phase(number, open_base(context), context.run.files, selection)
    questions = propose_repairs(state, context, repairs, f"Phase {number + 1}, {PHASES[number].lower()}")
    return {"phase": number + 1, "report": {"left": state["report"]["left"] + left_by(repairs)}, **questions}


def apply_answers(state: FixState, runtime: Scope[FixInputs]) -> FixState:
    update, lapsed = act_on_answers(state, runtime.context, ACTIONS)
    return {"report": {"lapsed": state["report"]["lapsed"] + lapsed}, **update}


def _relink(reply: Reply) -> None:
    if reply.choice == "keep":
        return reply.dismiss()
    rule, key, base = reply.arguments["rule"], reply.arguments["key"], reply.base
    target = "" if reply.choice == "delink" else reply.choice
    if target and rule != "broken-anchor":
        target = reply.context.run.trail.name_now(target, reply.question["private"]["since"])
        if not reply.context.run.files.exists(target):
            raise StaleError(f"{target} is gone")
    findings = [one for one in find(base, [rule]) if one.file in reply.files and one.key == key]
    return reply.apply(dead_links.LinkMender(base, "delink", target).mend(findings).changes)


def _set_field(reply: Reply) -> None:
    path, name = reply.files[0], reply.arguments["field"]
    data = reply.context.run.files.read(path) or b""
    fields = {name: reply.answer.get("date") or reply.choice}
    reply.apply([field_repairs.setting_fields(latest_base(reply.context), path, data, fields)])
    if name == "type":
        base = reply.base
        asked = {
            *base.profile.schema.required,
            *(one["about"].get("field") for one in reply.state["questions"] if one["file"] == path and "about" in one),
        }
        needed = [one for one in find(base, ["missing-field"]) if one.file == path and one.field not in asked]
        reply.follow_ups.extend(field_repairs.ask_for_field(base, finding) for finding in needed)


def _replace_summary(reply: Reply) -> None:
    if reply.choice != "yes":
        return reply.dismiss()
    return reply.apply([indexing.summary_replacement(reply.base, *reply.files)])


def _move(reply: Reply) -> None:
    if reply.choice not in ("yes", "move"):
        return reply.dismiss()
    return reply.apply([placing.moving(reply.base, reply.files[0], reply.arguments["to"])])


ACTIONS: dict[str, Action] = {
    "relink": _relink,
    "set-field": _set_field,
    "replace-summary": _replace_summary,
    "move": _move,
}
