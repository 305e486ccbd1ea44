"""The dream: scan, ask, apply, rebuild the index, give the scores before and after, and log."""

from typing import Any, Literal

from langgraph.graph import END, START

from aida.agents.kb.all_indexes import all_indexes
from aida.agents.kb.contradictions import look_for_contradictions
from aida.agents.kb.dream_answers import settle_answers
from aida.agents.kb.workbench import keep_log, open_base, put_forward
from aida.agents.runtime.approval import add_approval
from aida.agents.runtime.state import Context, Graph, Scope, State, Update, new_graph
from aida.primitives.changes.verdicts import dismissed
from aida.primitives.kb.checking import is_dismissed, report_on
from aida.primitives.kb.dream.agenda import questions_about
from aida.primitives.kb.dream.tags import tag_questions
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.repairs import dead_links, field_repairs
from aida.primitives.kb.repairs.phases import days_before_repair, default_policy
from aida.primitives.kb.repairs.repair import Repairs
from aida.primitives.kb.repairs.upkeep import upkeep_of
from aida.primitives.kb.report import Report
from aida.primitives.kb.rules.catalog import dream_rules, find


def dream_graph() -> Graph:
    graph = (
        new_graph().add_sequence([scan, mend_links, propose, take_stock]).add_node(apply_answers).add_node(offer_index)
    )
    add_approval(graph, act="apply_answers", then="offer_index", through="take_stock")
    graph.add_edge(START, "scan").add_edge("apply_answers", "take_stock")
    return graph.add_conditional_edges("offer_index", _after_index, ["take_stock", END])


def scan(state: State, runtime: Scope) -> Update:
    context = runtime.context
    base, judged = open_base(state, context), dict[str, Any]()
    context.scratch["opener"].tell(context.progress, in_dream=True)
    if state["inputs"]["contradictions"] and _does(state, "consolidate"):
        judged = look_for_contradictions(base, context.judge, context.progress, state["inputs"]["max_calls"])
    days = days_before_repair(base) | field_repairs.file_days(base, upkeep_of(base).undated(base))
    memory = {"contradictions": [finding._asdict() for finding in base.contradictions], "days": days, "indexed": 0}
    report = _report({**state, "memory": memory}, context)
    findings = [finding.to_json() for finding in report.findings]
    summary = {"profile": base.profile.name, "notes": report.notes, "findings": findings, "score_before": report.score}
    return {
        "memory": memory,
        "report": summary | judged | {"lapsed": [], "left": []},
        "failed": bool(judged.get("undecided")),
    }


def mend_links(state: State, runtime: Scope) -> Update:
    if not _does(state, "consolidate"):
        return {}
    base = open_base(state, runtime.context)
    dead = [finding for finding in _report(state, runtime.context).findings if finding.rule in dead_links.RULES]
    return put_forward(
        state, runtime.context, dead_links.LinkMender(base, default_policy(base)).mend(dead), "Dead links"
    )


def propose(state: State, runtime: Scope) -> Update:
    context, repairs = runtime.context, Repairs()
    base, findings = open_base(state, context), _report(state, context).findings
    upkeep, days = upkeep_of(base), state["memory"]["days"]
    if _does(state, "consolidate"):
        repairs.asks += [*questions_about(base, findings), *tag_questions(base)]
        repairs.asks += upkeep.dream_questions(base, findings)
    if state["inputs"]["part"] != "index":
        repairs.add(field_repairs.mend_fields(base, [one for one in findings if one.rule in field_repairs.RULES], days))
        repairs.add(upkeep.dream_repairs(base, findings, days))
    verdicts = dismissed(context.run.files)
    repairs.asks = [ask for ask in repairs.asks if not (ask.finding and is_dismissed(ask.finding, verdicts))]
    return put_forward(state, context, repairs, "Frontmatter")


def apply_answers(state: State, runtime: Scope) -> Update:
    return settle_answers(state, runtime.context)


def take_stock(state: State, runtime: Scope) -> Update:
    """At every pause the scores and the log are current; with --yes, so is the index."""
    context = runtime.context
    if context.options.yes or context.run.dry_run:
        put_forward(state, context, _index_changes(state, context), "Index")
    update = keep_log(state, context, "dream")
    score = _report(state, context).score
    context.run.scores = {"day": context.options.day.isoformat(), **score}
    return update | {"report": state["report"] | {"score_after": score}}


def offer_index(state: State, runtime: Scope) -> Update:
    memory = state["memory"] | {"indexed": state["memory"]["indexed"] + 1}
    repairs = _index_changes(state, runtime.context) if memory["indexed"] == 1 else Repairs()
    return put_forward(state, runtime.context, repairs, "Index") | {"memory": memory}


def _after_index(state: State) -> Literal["take_stock", "__end__"]:
    return "take_stock" if state["memory"]["indexed"] == 1 else "__end__"


def _does(state: State, part: str) -> bool:
    return state["inputs"]["part"] in (None, part)


def _index_changes(state: State, context: Context) -> Repairs:
    has_changed = any(proposal.state == "applied" for proposal in context.run.proposals.values())
    if not (_does(state, "index") or has_changed):
        return Repairs()
    return Repairs(all_indexes(open_base(state, context), context.run.files))


def _report(state: State, context: Context) -> Report:
    base = open_base(state, context)
    if context.scratch.get("reported") is not base:
        base.contradictions = [Finding(**finding) for finding in state["memory"]["contradictions"]]
        found = find(base, dream_rules(base.profile))
        context.scratch |= {"reported": base, "report": report_on(base, found, dismissed(context.run.files))}
    report: Report = context.scratch["report"]
    return report
