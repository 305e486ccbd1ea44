"""What an operation that can write or ask gives back."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

from aida.primitives.changes.journal import open_journal
from aida.primitives.changes.proposal import Proposal
from aida.primitives.changes.run import Run
from aida.primitives.core.advice import advice_field
from aida.primitives.core.questions import Question, public


class OpenTask(TypedDict):
    """Work for the assistant that is the run's judge."""

    id: str
    kind: str
    tokens: int


class Refusal(TypedDict):
    """A verdict that failed its check."""

    id: str
    reason: str


@dataclass(frozen=True)
class Outcome:
    run: str
    command: str
    dry_run: bool
    changes: list[Proposal]
    report: dict[str, Any]
    """The command's own fields, as in its JSON."""
    questions: list[Question] = field(default_factory=list)
    has_failures: bool = False
    tasks: list[OpenTask] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)
    written: list[str] = field(default_factory=list)
    """The files as `aida history` lists them: a moved one under both its names."""

    @classmethod
    def of(
        cls, run: Run, report: dict[str, Any], questions: list[Question] | None = None, *, failed: bool = False
    ) -> "Outcome":
        changes = list(run.proposals.values())
        failed = failed or any(change.state == "stale" for change in changes)
        written = []
        if run.record.commits and not run.dry_run:
            with open_journal(run.root) as journal:
                written = journal.files(run.id)
        return cls(run.id, run.record.command, run.dry_run, changes, report, questions or [], failed, written=written)

    @property
    def status(self) -> Literal["done", "paused"]:
        return "paused" if (self.questions or self.tasks) and not self.dry_run else "done"

    @property
    def exit_code(self) -> int:
        return 3 if self.status == "paused" else int(self.has_failures or bool(self.refused))

    def to_json(self) -> dict[str, Any]:
        questions = [public(question) for question in self.questions]
        asked = {"questions": [], "would_ask": questions} if self.dry_run else {"questions": questions}
        changes = [self._change(change) for change in self.changes]
        has_judge = "judge" in self.report or self.tasks or self.refused
        tasks = {"tasks": self.tasks, "refused": self.refused} if has_judge else {}
        report = self.report | advice_field(self.report, self.command)
        return {"run": self.run, "status": self.status, **report, "changes": changes, **asked, **tasks}

    def _change(self, change: Proposal) -> dict[str, Any]:
        shown = {
            "id": change.id,
            "file": change.files[0],
            "kind": change.kind,
            "summary": change.summary,
            "applied": change.state == "applied" and not self.dry_run,
            "files": change.files,
        }
        if change.problem:
            shown["problem"] = change.problem
        if change.state == "open" and change.kind == "destructive":
            shown["diff"] = change.diff()
        return shown
