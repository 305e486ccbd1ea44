"""The judgment of whether a line follows from its sources. It sees neither the advert nor the writer's reasons."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from aida.judges.choice import Judge
from aida.judges.citing import check_ids
from aida.judges.task import Schema, Task
from aida.judges.undecided import Undecided
from aida.primitives.career.writing.fact_gate import objection

_CLAIMS_PER_TASK = 50
_DOES_NOT_FOLLOW = "it does not follow from the record"


@dataclass(frozen=True)
class Claim:
    text: str
    sources: list[str]
    before: str = ""
    """The text that leads up to it, which says what `there` or `this` means."""


class Ruling(Schema):
    id: int
    reason: str
    follows: bool


class Rulings(Schema):
    claims: list[Ruling]


@dataclass(frozen=True)
class EntailmentTask(Task[Rulings]):
    kind = "entailment"
    template = "entailment"
    schema = Rulings

    claims: list[dict[str, Any]]

    def items(self) -> list[dict[str, Any]]:
        return [{"id": claim["id"]} for claim in self.claims]

    def check(self, verdict: Rulings) -> None:
        check_ids([one.id for one in verdict.claims], [one["id"] for one in self.claims])

    def list_lengths(self) -> dict[str, int]:
        return {"claims": len(self.claims)}

    def reply_tokens(self) -> int:
        return 100 + 50 * len(self.claims)


def _doubts(judge: Judge, claims: Sequence[Claim]) -> list[str | Undecided | None]:
    """For each claim, why it does not follow from its sources; None where it does."""
    if (model := judge.language_model) is None:
        from aida.judges.embedded.entailment import SURE, entailment
        from aida.judges.embedded.models import NLI_LARGE
        from aida.judges.embedded.nli import Nli

        pairs = [(" ".join(one.sources), one.text) for one in claims]
        odds = entailment(pairs, Nli(NLI_LARGE, judge.progress), "Checking claims")
        return [None if one >= SURE else _DOES_NOT_FOLLOW for one in odds]
    numbered = [
        {"id": number, "sources": one.sources, **({"before": one.before} if one.before else {}), "text": one.text}
        for number, one in enumerate(claims)
    ]
    tasks = model.batches(numbered, EntailmentTask, _CLAIMS_PER_TASK)
    found: dict[int, str | Undecided | None] = {}
    for task, reply in zip(tasks, model.ask(tasks), strict=True):
        if isinstance(reply, Undecided):
            found |= {one["id"]: reply for one in task.claims}
        else:
            found |= {one.id: None if one.follows else one.reason or _DOES_NOT_FOLLOW for one in reply.claims}
    return [found[number] for number in range(len(claims))]


def gate(judge: Judge, claims: Sequence[Claim]) -> list[str | Undecided | None]:
    """The whole fact gate: code checks numbers and names, and what passes is judged."""
    if not claims:
        return []
    reasons = [objection(one.text, one.sources) for one in claims]
    judged = iter(_doubts(judge, [one for one, reason in zip(claims, reasons, strict=True) if not reason]))
    return [reason or next(judged) for reason in reasons]
