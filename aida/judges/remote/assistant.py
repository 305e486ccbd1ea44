"""The assistant that called aida. Nothing is sent: the run pauses with its tasks, and goes on when they have verdicts."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from aida.judges.language_model import AnyTask, LanguageModel, Setup, VerdictsNeeded, size_of
from aida.judges.task import BadReplyError, StoredTask, Task, Verdict
from aida.judges.task_store import SKIPPED, Given, open_tasks
from aida.judges.undecided import OverBudget, Undecided
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Advance
from aida.primitives.core.text import count

NEEDS_SERVER = False
_CONTEXT_TOKENS = 32_000


def is_default() -> bool:
    return False


def connect(setup: Setup) -> LanguageModel:
    if setup.base_url:
        raise AidaError("--base-url is not for the assistant judge, which calls no server. Leave it out.")
    return Assistant(setup)


class Assistant(LanguageModel):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, setup.model, f"assistant {setup.model}", _CONTEXT_TOKENS)
        self._from_cache: list[StoredTask] = []

    def closed_tasks(self, kind: type[AnyTask]) -> list[AnyTask]:
        with open_tasks(self.setup.root) as store:
            stored = store.closed_tasks(kind)
        return [task for key, task, _ in stored if isinstance(task, kind) and key == self.key(task)]

    def known(self, task: Task[Verdict]) -> Verdict | None:
        """A verdict that an open run asked for is left to `answer`, so that it counts against the budget again."""
        key = self.key(task)
        given = self._given.get(key)
        if given and given.was_asked:
            return None
        verdict = _read(task, given) or super().known(task)
        if verdict:
            self._from_cache.append(StoredTask(key, task, verdict.model_dump_json()))
        return verdict

    def answer(
        self, tasks: Sequence[Task[Verdict]], advance: Advance, max_calls: int | None
    ) -> list[Verdict | Undecided]:
        results: list[Verdict | Undecided] = []
        needed: list[StoredTask] = []
        for number, task in enumerate(tasks):
            key = self.key(task)
            given = self._given.get(key)
            if not given and ((max_calls is not None and number >= max_calls) or not self.can_afford(task)):
                results.append(OverBudget())
                continue
            self.count(calls=1, input_tokens=task.prompt_tokens(), output_tokens=task.reply_tokens())
            advance(size_of(task))
            if given and given.reply == SKIPPED:
                results.append(Undecided("the assistant skipped the task"))
            elif verdict := _read(task, given):
                results.append(verdict)
            elif given:
                results.append(Undecided("the verdict that was given no longer passes its check"))
            else:
                needed.append(StoredTask(key, task))
                results.append(Undecided("a dry run does not wait for an assistant's verdicts"))
        if needed and not self.setup.dry_run:
            raise VerdictsNeeded("assistant", [*self._from_cache, *needed])
        if needed:
            tokens = sum(one.task.prompt_tokens() for one in needed)
            self.setup.progress.notice(f"A real run would pause with {count(len(needed), 'task')}, {tokens:,} tokens.")
        return results

    @cached_property
    def _given(self) -> dict[str, Given]:
        with open_tasks(self.setup.root) as store:
            return store.given()


def _read(task: Task[Verdict], given: Given | None) -> Verdict | None:
    with suppress(BadReplyError):
        return task.read(given.reply) if given else None
    return None
