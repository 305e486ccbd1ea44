"""The contradiction judge: claims → retrieve → filter → judge → check quotes → rank. It only reads."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langsmith import tracing_context

from aida.agents.runtime.state import JudgeReport, with_judge
from aida.judges.choice import Judge
from aida.judges.contradiction import judge_pairs
from aida.judges.embedded.conflicts.retrieval import Candidate, retrieve
from aida.judges.embedded.conflicts.shortlist import is_comparable, shortlist
from aida.judges.embedded.conflicts.wording import Wording
from aida.judges.undecided import Undecided
from aida.primitives.core.progress import Progress
from aida.primitives.core.text import count, digest, shorten
from aida.primitives.kb.base import Base
from aida.primitives.kb.checking import remember_contradictions
from aida.primitives.kb.claims.claim import Claim, Pair
from aida.primitives.kb.claims.extraction import claims_of
from aida.primitives.kb.claims.pair_verdict import PairVerdict
from aida.primitives.kb.claims.sentences import plain
from aida.primitives.kb.finding import Finding

_SHOWN_CHARACTERS = 160


@dataclass(frozen=True)
class Search:
    base: Base
    judge: Judge
    progress: Progress
    max_calls: int


class SearchReport(JudgeReport, total=False):
    undecided: int
    """Pairs on which the judge failed."""
    unjudged: int
    """Pairs beyond `max_calls`."""


class SearchState(TypedDict, total=False):
    """It is never stored, so it may hold the claims themselves."""

    claims: list[Wording]
    candidates: list[Candidate]
    pairs: list[Pair]
    conflicts: list[tuple[Pair, float]]
    findings: list[Finding]
    report: SearchReport


def find_contradictions(
    base: Base, judge: Judge, progress: Progress, *, max_calls: int = 200
) -> tuple[list[Finding], SearchReport]:
    """The findings, most likely first, and what the judge did. `max_calls` bounds a remote judge."""
    with tracing_context(enabled=False):
        state = (
            contradiction_graph()
            .compile(checkpointer=False)
            .invoke({}, context=Search(base, judge, progress, max_calls))
        )
    return state["findings"], state["report"]


def look_for_contradictions(base: Base, judge: Judge, progress: Progress, max_calls: int = 200) -> SearchReport:
    """Put what is found where the `contradiction` rule reads it, now and in later runs. Returns the judge's report."""
    base.contradictions, report = find_contradictions(base, judge, progress, max_calls=max_calls)
    remember_contradictions(base)
    return report


def contradiction_graph() -> StateGraph[SearchState, Search]:
    graph = StateGraph(SearchState, context_schema=Search)
    graph.add_sequence(
        [
            ("claims", _read_claims),
            ("retrieve", _retrieve),
            ("filter", _filter),
            ("judge", _judge),
            ("check_quotes", _check_quotes),
            ("rank", _rank),
        ]
    )
    return graph.add_edge(START, "claims").add_edge("rank", END)


def _read_claims(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    base = runtime.context.base
    claims = (Wording(claim) for path in sorted(base.content) for claim in claims_of(base, path))
    return {"claims": list(filter(is_comparable, claims))}


def _retrieve(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    return {"candidates": retrieve(state["claims"], runtime.context.progress)}


def _filter(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    return {"pairs": shortlist(state["candidates"], strict=runtime.context.judge.language_model is None)}


def _judge(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    search, pairs = runtime.context, state["pairs"]
    results = judge_pairs(search.judge, pairs, search.max_calls) if pairs else []
    verdicts = [(pair, result) for pair, result in zip(pairs, results, strict=True) if isinstance(result, PairVerdict)]
    failures = Counter(result.reason for result in results if isinstance(result, Undecided))
    if failures:
        search.progress.notice(
            f"The judge failed on {count(failures.total(), 'pair')} of claims: {failures.most_common(1)[0][0]}"
        )
    report = SearchReport(undecided=failures.total(), unjudged=results.count(None))
    return {
        "conflicts": [(pair, verdict.certainty) for pair, verdict in verdicts if verdict.relation == "contradiction"],
        "report": with_judge(report, search.judge, len(verdicts)),
    }


def _check_quotes(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    """Judging takes a while, and a note may have been edited meanwhile."""
    base = runtime.context.base
    return {"conflicts": [one for one in state["conflicts"] if all(_is_in_file(base, claim) for claim in one[0])]}


def _rank(state: SearchState, runtime: Runtime[Search]) -> SearchState:
    """A claim at odds with several lines of one other note is one problem, so only its likeliest pair is shown."""
    findings, shown = [], set[tuple[str, str, str]]()
    for (one, other), _ in sorted(state["conflicts"], key=lambda conflict: -conflict[1]):
        sides = {(one.file, one.quote, other.file), (other.file, other.quote, one.file)}
        if shown.isdisjoint(sides):
            shown |= sides
            findings.append(_finding(*sorted((one, other), key=lambda claim: claim.file)))
    return {"findings": findings}


def _is_in_file(base: Base, claim: Claim) -> bool:
    data, quote = base.read(claim.file), claim.quote.encode()
    starts = [0, *(found.end() for found in re.finditer(rb"\r\n?|\n", data)), len(data)]
    return claim.line < len(starts) and 0 <= data.find(quote, starts[claim.line - 1]) < starts[claim.line]


def _finding(one: Claim, other: Claim) -> Finding:
    key = digest("\0".join([other.file, one.quote, other.quote]))
    mine, theirs = (shorten(plain(claim.quote), _SHOWN_CHARACTERS) for claim in (one, other))
    return Finding(
        one.file,
        one.line,
        f'This note says "{mine}", but {other.file}:{other.line} says "{theirs}".',
        key=key,
        quote=one.quote,
        other={"file": other.file, "line": other.line, "quote": other.quote},
        evidence=key,
    )
