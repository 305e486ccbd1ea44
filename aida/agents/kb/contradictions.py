"""The search for contradictions: plan batches → judge → check quotes → group. It only reads."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property, partial
from math import floor
from typing import Any, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langsmith import tracing_context

from aida.agents.runtime.state import JudgeReport, with_judge
from aida.judges.choice import Judge
from aida.judges.contradiction import BatchTask, planner_for, read_batches
from aida.judges.language_model import LanguageModel
from aida.judges.task import CERTAINTY
from aida.judges.undecided import OverBudget, Undecided
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.verdicts import dismissed
from aida.primitives.core.progress import Progress
from aida.primitives.core.text import count, digest
from aida.primitives.kb.base import Base
from aida.primitives.kb.checking import without_collection
from aida.primitives.kb.conflicts import Conflict, Statement, findings_of
from aida.primitives.kb.earlier_searches import remember_contradictions
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.line_history import last_changed
from aida.primitives.kb.passages.cutting import corpus_of
from aida.primitives.kb.passages.ledger import Ledger
from aida.primitives.kb.passages.passage import Passage
from aida.primitives.kb.passages.revisions import Revisions


@dataclass(frozen=True)
class Search:
    base: Base
    judge: Judge
    progress: Progress
    max_calls: int
    since: str | None

    @cached_property
    def revisions(self) -> Revisions | None:
        return None if self.since is None else Revisions(self.base, self.since)

    @property
    def model(self) -> LanguageModel:
        assert self.judge.language_model
        return self.judge.language_model

    @cached_property
    def ledger_name(self) -> str:
        """Another judge, prompt or context starts a new ledger."""
        return digest(f"{self.base.root}\0{self.model.key(BatchTask([]))}\0{self.model.context_tokens}")


class Extent(TypedDict, total=False):
    depth: Literal["none", "shallow", "deep"]
    since: str
    read: float
    """The share of the passages that the judge has read, in this run or before."""
    doubtful: list[dict[str, Any]]
    """The pairs that the judge listed with low confidence. They are no findings."""


class SearchReport(JudgeReport, total=False):
    undecided: int
    """Batches on which the judge failed."""
    unjudged: int
    """Batches beyond the budget."""
    contradiction_search: Extent


class SearchState(TypedDict, total=False):
    """It is never stored, so it may hold the passages themselves."""

    passages: dict[str, Passage]
    ledger: Ledger
    conflicts: list[Conflict]
    findings: list[Finding]
    report: SearchReport


def find_contradictions(
    base: Base, judge: Judge, progress: Progress, *, max_calls: int = 200, since: str | None = None
) -> tuple[list[Finding], SearchReport]:
    """The findings, most likely first, and what the judge did. `max_calls` bounds a language model."""
    with tracing_context(enabled=False):
        search = Search(base, judge, progress, max_calls, since)
        state = contradiction_graph().compile(checkpointer=False).invoke({}, context=search)
    return state["findings"], state["report"]


def look_for_contradictions(
    base: Base, judge: Judge, progress: Progress, max_calls: int = 200, since: str | None = None
) -> SearchReport:
    """Put what is found where the `contradiction` rule reads it, now and in later runs. Returns the judge's report."""
    found, report = find_contradictions(base, judge, progress, max_calls=max_calls, since=since)
    is_whole = since is None and not (report["unjudged"] or report["undecided"])
    remember_contradictions(base, found, is_deep=judge.language_model is not None, is_whole=is_whole)
    base.contradictions = found
    return report


def contradiction_graph() -> StateGraph[SearchState, Search]:
    graph = StateGraph(SearchState, context_schema=Search)
    graph.add_sequence([("plan", _plan), ("judge", _judge), ("check_quotes", _check_quotes), ("group", _group)])
    graph.add_node("compare_claims", _compare_claims).add_edge("compare_claims", "check_quotes")
    return graph.add_conditional_edges(START, _by_judge, ["plan", "compare_claims"]).add_edge("group", END)


def _by_judge(state: SearchState, runtime: Runtime[Search]) -> Literal["plan", "compare_claims"]:
    return "plan" if runtime.context.judge.language_model else "compare_claims"


def _compare_claims(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    from aida.judges.embedded.conflicts.judge import compare_claims

    search = runtime.context
    is_wanted = search.revisions.holds if search.revisions else None
    conflicts, judged = compare_claims(search.base, search.progress, is_wanted)
    report = SearchReport(undecided=0, unjudged=0, contradiction_search={"depth": "shallow"})
    return {"conflicts": conflicts, "report": with_judge(report, search.judge, judged)}


def _plan(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    search, revisions = runtime.context, runtime.context.revisions
    with without_collection():
        corpus = corpus_of(search.base)
        planner = planner_for(search.model, corpus, search.progress, of_changes=bool(revisions))
        passages = {passage.key: passage for passage in corpus.passages}
        if revisions:
            batches = [[corpus.passages[one].key for one in batch] for batch in revisions.batches(planner)]
            ledger = Ledger({key: passages[key].file for batch in batches for key in batch}, waiting=batches)
        else:
            ledger = Ledger.load(search.ledger_name)
            ledger.update(planner)
            ledger.save(search.ledger_name)
    return {"passages": passages, "ledger": ledger}


def _judge(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    search, ledger, passages = runtime.context, state["ledger"], state["passages"]
    # With no ledger to go on from, the batches that are in the cache of verdicts must not use up the budget.
    batches = list(ledger.waiting) if search.revisions else ledger.waiting[: search.max_calls]
    tasks = _tasks(search, [[passages[key] for key in batch] for batch in batches])
    failures: Counter[str] = Counter()
    waited = len(ledger.waiting)
    for batch, result in zip(
        batches, read_batches(search.model, tasks, search.progress, search.max_calls), strict=True
    ):
        if not isinstance(result, Undecided):
            ledger.record(batch, result)
        elif not isinstance(result, OverBudget):
            ledger.postpone(batch)
            failures[result.reason] += 1
    if not search.revisions:
        ledger.save(search.ledger_name)
    if failures:
        failed = count(failures.total(), "batch", "batches")
        search.progress.notice(f"The judge failed on {failed} of passages: {failures.most_common(1)[0][0]}")
    report = SearchReport(
        undecided=failures.total(),
        unjudged=len(ledger.waiting) - failures.total(),
        contradiction_search={"depth": "deep", "read": floor(1000 * ledger.share_read()) / 1000},
    )
    return {
        "conflicts": [clash.conflict(passages) for clash in ledger.clashes],
        "report": with_judge(report, search.judge, waited - len(ledger.waiting)),
    }


def _tasks(search: Search, batches: list[list[Passage]]) -> list[BatchTask]:
    if revisions := search.revisions:
        return [BatchTask(batch, revisions.shown(batch)) for batch in batches]
    # An assistant's verdict still holds after an edit has moved the lines of its passages.
    closed = search.model.closed_tasks(BatchTask)
    answered = {tuple(one.key for one in task.passages): task for task in closed if task.changes is None}
    return [answered.get(tuple(one.key for one in batch)) or BatchTask(batch) for batch in batches]


def _check_quotes(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    """Judging takes a while, and a note may have been edited meanwhile."""
    base, revisions = runtime.context.base, runtime.context.revisions
    standing = [one for one in state["conflicts"] if all(_is_in_file(base, side) for side in one.sides)]
    return {"conflicts": [one for one in standing if not revisions or any(map(revisions.holds, one.sides))]}


def _group(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    search, report = runtime.context, state["report"]
    days_of = cache(partial(last_changed, search.base.root))

    def details(statement: Statement) -> dict[str, Any]:
        lines = range(statement.line, statement.line + statement.quote.count("\n") + 1)
        days = [days_of(statement.file).get(line, "") for line in lines]
        changed = {"changed": search.revisions.holds(statement)} if search.revisions else {}
        return {"last_changed": max(days) if all(days) else None, **changed}

    verdicts = dismissed(Draft(search.base.root)).values()
    texts = [str(verdict.get("text", "")) for verdict in verdicts if verdict.get("rule") == "contradiction"]
    sure = [conflict for conflict in state["conflicts"] if conflict.certainty > CERTAINTY["low"]]
    keys = {conflict.key for conflict in sure}
    doubts = findings_of([one for one in state["conflicts"] if one.key not in keys], texts, lambda statement: {})
    extent = report["contradiction_search"]
    extent["doubtful"] = [{"reason": one.reason, "places": one.places} for one in doubts if one.evidence not in texts]
    if search.since:
        extent["since"] = search.since
    return {"findings": findings_of(sure, texts, details), "report": report}


def _is_in_file(base: Base, statement: Statement) -> bool:
    data, line = base.read(statement.file), statement.line
    starts = [0, *(found.end() for found in re.finditer(rb"\r\n?|\n", data)), len(data)]
    return line < len(starts) and 0 <= data.find(statement.quote.encode(), starts[line - 1]) < starts[line]
