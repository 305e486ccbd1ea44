"""The dream: scan, ask, apply, rebuild the index, give the scores before and after, and log."""

from operator import or_
from typing import Annotated, Any, Literal

from langgraph.graph import END, START

from aida.agents.kb.all_indexes import all_indexes
from aida.agents.kb.contradictions import SearchReport, look_for_contradictions
from aida.agents.kb.declined import not_declined, record_declined, remembering_a_no
from aida.agents.kb.dream_answers import settle_answers
from aida.agents.kb.log import log_changes
from aida.agents.kb.questions import propose_repairs
from aida.agents.kb.state import KbInputs, KbState, Left, base_opener, left_by, open_base
from aida.agents.runtime.approval import add_approval
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Context, Graph, Lapsed, Scope, new_graph
from aida.primitives.changes.verdicts import dismissed
from aida.primitives.core.text import count
from aida.primitives.kb.base import Base
from aida.primitives.kb.checking import is_dismissed, report_on, trend_point
from aida.primitives.kb.dream.agenda import questions_about
from aida.primitives.kb.dream.tags import tag_questions
from aida.primitives.kb.earlier_searches import recall_contradictions
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.repairs import dead_links, field_repairs
from aida.primitives.kb.repairs.phases import days_before_repair, default_policy
from aida.primitives.kb.repairs.repair import Repairs
from aida.primitives.kb.repairs.upkeep import upkeep_of
from aida.primitives.kb.report import Report
from aida.primitives.kb.rules.catalog import dream_rules, find


class DreamInputs(KbInputs):
    part: str | None
    contradictions: bool
    max_calls: int


class DreamReport(SearchReport, total=False):
    profile: str
    notes: int
    findings: list[dict[str, Any]]
    score_before: dict[str, int]
    score_after: dict[str, int]
    lapsed: list[Lapsed]
    left: Left


class DreamState(KbState, total=False):
    contradictions: list[dict[str, Any]]
    """The fields of each `Finding` that the judge made."""
    days: dict[str, list[str]]
    """The undated notes' dates, read before a repair changes them."""
    indexed: int
    """How often `offer_index` has run."""
    report: Annotated[DreamReport, or_]


@Workflow
def dream_graph() -> Graph[DreamState, DreamInputs]:
    graph = (
        new_graph(DreamState, DreamInputs)
        .add_sequence([scan, mend_links, propose, score_and_log])
        .add_node(apply_answers)
        .add_node(offer_index)
    )
    add_approval(graph, act="apply_answers", then="offer_index", through="score_and_log")
    graph.add_edge(START, "scan").add_edge("apply_answers", "score_and_log")
    return graph.add_conditional_edges("offer_index", _after_index, ["score_and_log", END])


def scan(state: DreamState, runtime: Scope[DreamInputs]) -> DreamState:
    context = runtime.context
    base, judged = open_base(context), SearchReport()
    base_opener(context).tell(context.progress, in_dream=True)
    if context.inputs["contradictions"] and _does(context, "consolidate"):
        judged = look_for_contradictions(base, context.judge, context.progress, context.inputs["max_calls"])
        if not context.judge.language_model:
            recall_contradictions(base)
    days = days_before_repair(base) | field_repairs.file_days(base, upkeep_of(base).undated(base))
    found = DreamState(contradictions=[finding._asdict() for finding in base.contradictions], days=days, indexed=0)
    checked = _check(found, context)
    report: DreamReport = {
        "profile": base.profile.name,
        "notes": checked.notes,
        "findings": [finding.to_json() for finding in checked.findings],
        "score_before": checked.score,
        "score_after": checked.score,
        **judged,
        "lapsed": [],
        "left": [],
    }
    return {**found, "report": report, "failed": bool(judged.get("undecided"))}


def mend_links(state: DreamState, runtime: Scope[DreamInputs]) -> DreamState:
    if not _does(runtime.context, "consolidate"):
        return {}
    base = open_base(runtime.context)
    dead = [finding for finding in _check(state, runtime.context).findings if finding.rule in dead_links.RULES]
    return _propose(state, runtime.context, dead_links.LinkMender(base, default_policy(base)).mend(dead), "Dead links")


def propose(state: DreamState, runtime: Scope[DreamInputs]) -> DreamState:
    context, repairs = runtime.context, Repairs()
    base, findings = open_base(context), _check(state, context).findings
    upkeep, days = upkeep_of(base), state["days"]
    if _does(context, "consolidate"):
        repairs.asks += [*questions_about(base, findings), *tag_questions(base)]
        repairs.asks += upkeep.dream_questions(base, findings)
    if context.inputs["part"] != "index":
        repairs.add(field_repairs.mend_fields(base, [one for one in findings if one.rule in field_repairs.RULES], days))
        repairs.add(upkeep.dream_repairs(base, findings, days))
    verdicts = dismissed(context.run.files)
    repairs.asks = [ask for ask in repairs.asks if not (ask.finding and is_dismissed(ask.finding, verdicts))]
    return _propose(state, context, repairs, "Frontmatter")


def apply_answers(state: DreamState, runtime: Scope[DreamInputs]) -> DreamState:
    record_declined(state, runtime.context)
    update, lapsed, left = settle_answers(state, runtime.context)
    return {"report": {"lapsed": state["report"]["lapsed"] + lapsed, "left": state["report"]["left"] + left}, **update}


def score_and_log(state: DreamState, runtime: Scope[DreamInputs]) -> DreamState:
    """At every pause the scores and the log are current; with --yes, so is the index."""
    context = runtime.context
    if context.options.yes or context.run.dry_run:
        _offer(state, context, _index_changes(context), "Index")
    logged = log_changes(state, context, "dream")
    checked = _check(state, context)
    context.run.scores = trend_point(open_base(context), checked)
    return {"report": {"score_after": checked.score}, "logged": logged}


def offer_index(state: DreamState, runtime: Scope[DreamInputs]) -> DreamState:
    repairs = _index_changes(runtime.context) if state["indexed"] == 0 else Repairs()
    return {"indexed": state["indexed"] + 1, **_offer(state, runtime.context, repairs, "Index")}


def _after_index(state: DreamState) -> Literal["score_and_log", "__end__"]:
    return "score_and_log" if state["indexed"] == 1 else "__end__"


def _does(context: Context[DreamInputs], part: str) -> bool:
    return context.inputs["part"] in (None, part)


def _index_changes(context: Context[DreamInputs]) -> Repairs:
    has_changed = any(proposal.state == "applied" for proposal in context.run.proposals.values())
    if not (_does(context, "index") or has_changed):
        return Repairs()
    return Repairs(all_indexes(open_base(context), context.run.files))


def _propose(state: DreamState, context: Context[DreamInputs], repairs: Repairs, title: str) -> DreamState:
    left = state["report"]["left"] + left_by(repairs)
    return {"report": {"left": left}, **_offer(state, context, repairs, title)}


def _offer(state: DreamState, context: Context[DreamInputs], repairs: Repairs, title: str) -> DreamState:
    wanted = not_declined(context, repairs.changes)
    if declined := len(repairs.changes) - len(wanted):
        context.progress.notice(f"{title}: left out {count(declined, 'repair')} that you declined; see `aida kb fix`.")
    update = propose_repairs(state, context, Repairs(wanted, repairs.asks), title)
    old = len(state["questions"])
    update["questions"][old:] = [remembering_a_no(context, question) for question in update["questions"][old:]]
    return update


class _CheckCache:
    """The rules run again only after the base has changed."""

    def __init__(self, context: Context[DreamInputs]) -> None:
        self.latest: tuple[Base, Report] | None = None


def _check(state: DreamState, context: Context[DreamInputs]) -> Report:
    base, cache = open_base(context), context.cached(_CheckCache)
    if cache.latest is None or cache.latest[0] is not base:
        base.contradictions = [Finding(**finding) for finding in state["contradictions"]]
        cache.latest = base, report_on(base, find(base, dream_rules(base.profile)), dismissed(context.run.files))
    return cache.latest[1]
