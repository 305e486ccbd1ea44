"""The judgment of whether a record meets a job's requirements, and by which of its statements."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from aida.judges.choice import Judge
from aida.judges.citing import check_ids, refuse, unknown_statements
from aida.judges.task import Schema, Task
from aida.judges.undecided import Undecided
from aida.primitives.career.writing.facts import Status
from aida.primitives.career.writing.matching import Finding
from aida.primitives.career.writing.statements import ShownStatement, Statement, shown

_REQUIREMENTS_PER_TASK = 40


class Assessment(Schema):
    id: int
    reason: str
    evidence: list[int]
    years_asked: int
    roles_counted: list[int]
    status: Status


class Assessments(Schema):
    requirements: list[Assessment]


@dataclass(frozen=True)
class EvidenceTask(Task[Assessments]):
    kind = "evidence"
    template = "evidence"
    schema = Assessments

    record: list[ShownStatement]
    requirements: list[dict[str, Any]]

    def items(self) -> list[dict[str, Any]]:
        return [{"id": one["id"]} for one in self.requirements]

    def check(self, verdict: Assessments) -> None:
        rejected = {one["id"]: one.get("rejected", []) for one in self.requirements}
        check_ids([one.id for one in verdict.requirements], list(rejected))
        refuse(
            [f"id {one.id}: {fault}" for one in verdict.requirements for fault in self._faults(one, rejected[one.id])]
        )

    def list_lengths(self) -> dict[str, int]:
        return {"requirements": len(self.requirements)}

    def reply_tokens(self) -> int:
        return 100 + 90 * len(self.requirements)

    def _faults(self, one: Assessment, rejected: list[int]) -> list[str]:
        cited = [*one.evidence, *one.roles_counted]
        faults = unknown_statements(cited, len(self.record))
        faults += [f"the person rejected statement {number} for it" for number in cited if number in rejected]
        if one.status != "unmet" and not one.evidence:
            faults.append(f"`{one.status}` needs evidence")
        if one.years_asked < 0:
            faults.append("`years_asked` is below 0")
        return faults


def assess(
    judge: Judge, requirements: Sequence[str], record: Sequence[Statement], rejected: Sequence[list[int]]
) -> list[Finding | Undecided]:
    """One finding per requirement. `rejected` has, for each, the statements that may not serve."""
    if not record:
        return [Finding("unmet") for _ in requirements]
    if (model := judge.language_model) is None:
        from aida.judges.embedded.evidence import find_evidence

        return list(find_evidence(requirements, record, rejected, judge.progress))
    listed = shown(record)
    numbered = [
        {"id": number, "text": text, **({"rejected": out} if out else {})}
        for number, (text, out) in enumerate(zip(requirements, rejected, strict=True))
    ]
    tasks = model.batches(numbered, lambda batch: EvidenceTask(listed, batch), _REQUIREMENTS_PER_TASK)
    found: dict[int, Finding | Undecided] = {}
    for task, reply in zip(tasks, model.ask(tasks), strict=True):
        if isinstance(reply, Undecided):
            found |= {one["id"]: reply for one in task.requirements}
            continue
        for one in reply.requirements:
            found[one.id] = Finding(one.status, one.evidence, one.reason, one.years_asked, one.roles_counted)
    return [found[number] for number in range(len(requirements))]
