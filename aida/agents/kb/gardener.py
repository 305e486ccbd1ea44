"""The gardener: repairs a base phase by phase. `move`, `index` and `plan` are its one-phase errands."""

from dataclasses import replace
from typing import Literal

from langgraph.graph import END, START

from aida.agents.kb.all_indexes import all_indexes
from aida.agents.kb.workbench import Action, Reply, carry_out, keep_log, open_base, put_forward
from aida.agents.runtime.approval import add_approval
from aida.agents.runtime.state import Graph, Node, Scope, State, Update, new_graph
from aida.primitives.changes.trail import StaleError
from aida.primitives.kb.repairs import dead_links, field_repairs, indexing, placing
from aida.primitives.kb.repairs.phases import PHASES, Selection, days_before_repair, plan_phase
from aida.primitives.kb.repairs.plan_page import plan_page
from aida.primitives.kb.repairs.repair import Repairs
from aida.primitives.kb.repairs.typed_move import move_path, rename_heading
from aida.primitives.kb.rules.catalog import find


def fix_graph() -> Graph:
    graph = new_graph().add_sequence([survey, propose_phase]).add_node(apply_answers).add_node(write_log)
    graph.add_node("next_phase", lambda state: {})
    graph.add_edge(START, "survey").add_conditional_edges("propose_phase", _after_proposing)
    graph.add_edge("apply_answers", "write_log")
    add_approval(graph, act="apply_answers", then="next_phase", through="write_log")
    return graph.add_conditional_edges("next_phase", _after_approval)


def _after_proposing(state: State, runtime: Scope) -> Literal["propose_phase", "write_log"]:
    """With --yes the safe changes of all phases are written together, and the questions wait until then."""
    goes_on = runtime.context.options.yes or not state["questions"]
    return "propose_phase" if goes_on and state["memory"]["phase"] < len(PHASES) else "write_log"


def _after_approval(state: State) -> Literal["propose_phase", "__end__"]:
    return "propose_phase" if state["memory"]["phase"] < len(PHASES) else "__end__"


def survey(state: State, runtime: Scope) -> Update:
    base = open_base(state, runtime.context)
    runtime.context.scratch["opener"].tell(runtime.context.progress)
    return {
        "memory": {"phase": 0, "days": days_before_repair(base)},
        "report": {"profile": base.profile.name, "lapsed": []},
    }


def propose_phase(state: State, runtime: Scope) -> Update:
    context, number = runtime.context, state["memory"]["phase"]
    repairs = plan_phase(number, open_base(state, context), context.run.files, _selection(state))
    return put_forward(state, context, repairs, f"Phase {number + 1}, {PHASES[number].lower()}") | {
        "memory": state["memory"] | {"phase": number + 1}
    }


def apply_answers(state: State, runtime: Scope) -> Update:
    return carry_out(state, runtime.context, ACTIONS)


def write_log(state: State, runtime: Scope) -> Update:
    return keep_log(state, runtime.context)


def _selection(state: State) -> Selection:
    inputs = state["inputs"]
    return Selection(inputs["paths"], inputs["only"], inputs["dead_links"], state["memory"].get("days", {}))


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
    reply.apply([field_repairs.setting_fields(path, data, {name: reply.answer.get("date") or reply.choice})])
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


def _errand(propose: Node, *, logged: bool = True) -> Graph:
    graph = (
        new_graph()
        .add_node("propose", propose)
        .add_node("write_log", write_log if logged else lambda state, runtime: {})
    )
    add_approval(graph, act="write_log", then=END)
    return graph.add_edge(START, "propose").add_edge("propose", "write_log")


def move_graph() -> Graph:
    def propose(state: State, runtime: Scope) -> Update:
        base, inputs, mentions = open_base(state, runtime.context), state["inputs"], list[str]()
        if inputs["heading"]:
            change = rename_heading(
                base, inputs["old"], inputs["heading"], inputs["new"], keep_words=inputs["keep_words"]
            )
        else:
            change, mentions = move_path(base, inputs["old"], inputs["new"], keep_words=inputs["keep_words"])
        update = put_forward(state, runtime.context, Repairs([replace(change, overrules=not inputs["typed"])]), "Move")
        return update | {
            "report": {
                "summary": change.summary,
                "relinked": len(change.edits),
                "warnings": [f"{place} still names {inputs['old']}" for place in mentions],
            }
        }

    return _errand(propose)


def index_graph() -> Graph:
    def propose(state: State, runtime: Scope) -> Update:
        base = open_base(state, runtime.context)
        changes = all_indexes(base, runtime.context.run.files, state["inputs"]["paths"])
        return put_forward(state, runtime.context, Repairs(changes), "Indexes") | {
            "report": {"profile": base.profile.name}
        }

    return _errand(propose)


def plan_graph() -> Graph:
    def propose(state: State, runtime: Scope) -> Update:
        open_base(state, runtime.context)
        change, report = plan_page(runtime.context.scratch["opener"], _selection(state))
        return put_forward(state, runtime.context, Repairs([change] if change else []), "Plan") | {"report": report}

    return _errand(propose, logged=False)
