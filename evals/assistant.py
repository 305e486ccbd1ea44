"""Measuring the assistant judge. Tasks are left in a work folder, and verdicts read from it; no suite need know.

A suite runs to its end, with the items of unanswered tasks undecided. Its tables count only when no task was left.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from aida.judges.language_model import LanguageModel, Setup, size_of
from aida.judges.remote import assistant
from aida.judges.task import BadReplyError, Task, Verdict
from aida.judges.undecided import OverBudget, Undecided
from aida.primitives.core.progress import Advance
from aida.primitives.core.text import digest

# What differs from one run of a suite to the next: a loopback server's port, and the names of temporary folders.
# A shorter port is a document's own, and a verdict may quote it.
_VARYING = re.compile(r"(?<=127\.0\.0\.1:)\d{5}|(?<=aida-evals-)\w{8}|(?<=\btmp)\w{8}\b")


class WorkFolder:
    """`tasks/NAME.md` is a task that is still open, and `verdicts/NAME.json` the verdict for it."""

    def __init__(self, folder: Path) -> None:
        self.tasks, self.verdicts = folder.resolve() / "tasks", folder.resolve() / "verdicts"
        self.open: set[str] = set()

    def verdict(self, task: Task[Verdict]) -> Verdict | Undecided:
        prompt = _VARYING.sub(lambda found: "0" * len(found[0]), task.prompt.whole)
        name = f"{task.kind}-{digest(task.schema.as_json() + prompt, 12)}"
        path, refusal = self.verdicts / f"{name}.json", ""
        if path.exists():
            try:
                return task.read(path.read_text("utf-8-sig"))
            except BadReplyError as error:
                refusal = f"\nThe verdict that is there now was refused: {error}\n"
        for folder in (self.tasks, self.verdicts):
            folder.mkdir(parents=True, exist_ok=True)
        closing = f"Write the verdict to ../verdicts/{name}.json, as JSON that fits this schema:"
        (self.tasks / f"{name}.md").write_text(f"{prompt}\n\n{closing}\n{task.schema.as_json()}\n{refusal}", "utf-8")
        self.open.add(name)
        return Undecided("its task has no verdict yet")

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Stand in for the assistant in this process. A suite that starts aida in another one is not covered."""
        earlier = list(self.tasks.glob("*.md"))

        def connect(setup: Setup) -> LanguageModel:
            # Only now, so that a run with another judge leaves the open tasks alone.
            while earlier:
                earlier.pop().unlink()
            return _FolderModel(setup, self)

        with patch.object(assistant, "connect", connect):
            yield


class _FolderModel(LanguageModel):
    def __init__(self, setup: Setup, folder: WorkFolder) -> None:
        super().__init__(setup, setup.model, "work folder", assistant.Assistant(setup).context_tokens)
        self._folder = folder

    def answer(
        self, tasks: Sequence[Task[Verdict]], advance: Advance, max_calls: int | None
    ) -> list[Verdict | Undecided]:
        asked: Sequence[Task[Any]] = tasks[:max_calls]
        self.count(calls=len(asked), input_tokens=sum(task.prompt_tokens() for task in asked))
        advance(sum(map(size_of, asked)))
        return [*map(self._folder.verdict, asked), *[OverBudget()] * (len(tasks) - len(asked))]
