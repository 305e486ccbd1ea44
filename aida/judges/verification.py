"""The judgment of whether a record bears out the sentences of a CV or a letter that anyone may have written."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from aida.judges.choice import Judge
from aida.judges.citing import check_ids, refuse, unknown_statements
from aida.judges.task import Schema, Task
from aida.judges.undecided import Undecided
from aida.primitives.career.writing.fact_gate import new_name, new_number
from aida.primitives.career.writing.statements import ShownStatement, Statement, shown, with_heads
from aida.primitives.career.writing.verifying import Passage, Standing

_PASSAGES_PER_TASK = 80
_PASSAGES_OF_CONTEXT = 8


class Check(Schema):
    id: int
    claim: str
    sources: list[int]
    reason: str
    verdict: Literal["supported", "unsupported", "no-claim"]


class Checks(Schema):
    sentences: list[Check]


@dataclass(frozen=True)
class VerificationTask(Task[Checks]):
    kind = "verify"
    template = "verification"
    schema = Checks

    record: list[ShownStatement]
    today: str
    before: list[str]
    sentences: list[dict[str, Any]]

    def items(self) -> list[dict[str, Any]]:
        return [{"id": one["id"]} for one in self.sentences]

    def check(self, verdict: Checks) -> None:
        texts = {one["id"]: one["text"] for one in self.sentences}
        check_ids([one.id for one in verdict.sentences], list(texts))
        faults = unknown_statements((number for one in verdict.sentences for number in one.sources), len(self.record))
        faults += [
            f"id {one.id}: `claim` is not copied from it" for one in verdict.sentences if one.claim not in texts[one.id]
        ]
        unsourced = (one for one in verdict.sentences if one.verdict == "supported" and not one.sources)
        refuse([*faults, *(f"id {one.id}: `supported` needs sources" for one in unsourced)])

    def list_lengths(self) -> dict[str, int]:
        return {"sentences": len(self.sentences)}

    def reply_tokens(self) -> int:
        return 100 + 80 * len(self.sentences)


def verify(
    judge: Judge, passages: Sequence[Passage], record: Sequence[Statement], today: str
) -> list[Standing | Undecided]:
    if (model := judge.language_model) is None:
        from aida.judges.embedded.verification import verify_offline

        return list(verify_offline(passages, record, judge.progress))
    listed, texts = shown(record), [one.text for one in passages]

    def task_of(batch: list[dict[str, Any]]) -> VerificationTask:
        return VerificationTask(listed, today, texts[: batch[0]["id"]][-_PASSAGES_OF_CONTEXT:], batch)

    tasks = model.batches(
        [{"id": number, "text": text} for number, text in enumerate(texts)], task_of, _PASSAGES_PER_TASK
    )
    found: dict[int, Standing | Undecided] = {}
    for task, reply in zip(tasks, model.ask(tasks), strict=True):
        if isinstance(reply, Undecided):
            found |= {one["id"]: reply for one in task.sentences}
        else:
            found |= {one.id: _standing(one, texts[one.id], listed) for one in reply.sentences}
    return [found[number] for number in range(len(texts))]


def _standing(check: Check, text: str, record: list[ShownStatement]) -> Standing:
    """The judge's yes does not stand against a number that its sources lack, or a name that the record lacks."""
    if check.verdict != "supported":
        return Standing(check.verdict, check.reason)
    claim, sources = check.claim or text, "\n".join(with_heads(record, check.sources))
    everything = "\n".join(with_heads(record, range(len(record))))
    reason = new_number(claim, sources) or new_name(claim, everything, is_prose=False, called="the record")
    return Standing("unsupported", reason) if reason else Standing("supported")
