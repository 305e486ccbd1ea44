"""The judgment of whether two claims can both hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from aida.judges.choice import Judge
from aida.judges.task import CERTAINTY, BadReplyError, Confidence, Schema, Task
from aida.judges.undecided import OverBudget, Undecided
from aida.primitives.core.text import shorten
from aida.primitives.kb.claims.claim import Claim, Pair
from aida.primitives.kb.claims.pair_verdict import PairVerdict, Relation
from aida.primitives.kb.claims.sentences import plain


class ContradictionReply(Schema):
    reason: str = Field(max_length=1500)
    first_quote: str = Field(max_length=2000)
    second_quote: str = Field(max_length=2000)
    verdict: Relation
    confidence: Confidence


@dataclass(frozen=True)
class PairTask(Task[ContradictionReply]):
    kind = "contradictions"
    template = "contradiction"
    schema = ContradictionReply

    first: dict[str, Any]
    second: dict[str, Any]
    lines: tuple[int, int]

    def items(self) -> list[dict[str, Any]]:
        return [{"file": claim["note"], "line": line} for claim, line in self._sides()]

    def check(self, verdict: ContradictionReply) -> None:
        if verdict.verdict != "contradiction":
            return
        for (claim, line), quoted in zip(self._sides(), (verdict.first_quote, verdict.second_quote), strict=True):
            if not _bare(quoted) or _bare(quoted) not in _bare(claim["quote"]):
                raise BadReplyError(f"the judge quoted words that are not at {claim['note']}:{line}")

    def _sides(self) -> list[tuple[dict[str, Any], int]]:
        return list(zip((self.first, self.second), self.lines, strict=True))


def judge_pairs(judge: Judge, pairs: Sequence[Pair], max_calls: int) -> list[PairVerdict | Undecided | None]:
    """One result per pair, in order; None for one that the budget left. The most promising pairs come first."""
    if judge.language_model is None:
        from aida.judges.embedded.conflicts.judge import EmbeddedContradictionJudge

        return EmbeddedContradictionJudge().judge_pairs(pairs, judge.progress)
    tasks = [PairTask(_shown(one), _shown(other), (one.line, other.line)) for one, other in pairs]
    with judge.progress.task("Judging claims", 2 * len(pairs)) as advance:
        replies = judge.language_model.ask(tasks, advance, max_calls=max_calls)
    return [None if isinstance(reply, OverBudget) else _verdict(reply) for reply in replies]


def _verdict(reply: ContradictionReply | Undecided) -> PairVerdict | Undecided:
    return reply if isinstance(reply, Undecided) else PairVerdict(reply.verdict, CERTAINTY[reply.confidence])


def _shown(claim: Claim) -> dict[str, Any]:
    return {
        "note": claim.file,
        "title": shorten(claim.title, 200),
        "headings": [shorten(heading, 200) for heading in claim.headings],
        "date": str(claim.date) if claim.date else None,
        "context": claim.context,
        "quote": claim.quote,
        "claim": claim.text,
    }


def _bare(text: str) -> str:
    return plain(text).replace("`", "")
