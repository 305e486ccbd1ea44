"""What a judgment sees of a language model, and what a back end provides."""

import threading
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol, TypeVar

from aida.judges.task import BadReplyError, StoredTask, Task, Verdict
from aida.judges.undecided import Undecided
from aida.primitives.core.cache import Cache
from aida.primitives.core.progress import Advance, Progress
from aida.primitives.core.text import digest

Item = TypeVar("Item")
AnyTask = TypeVar("AnyTask", bound=Task[Any])
MAX_PROMPT_CHARACTERS = 80_000


@dataclass(frozen=True)
class Setup:
    """The run, and what flags and settings say about its judge."""

    root: Path
    progress: Progress
    dry_run: bool = False
    model: str | None = None
    base_url: str | None = None
    concurrency: int | None = None
    context_tokens: int | None = None
    token_budget: int | None = None


class VerdictsNeeded(Exception):
    """Raised through the asking code by a model that answers later. The run stores these tasks and pauses."""

    def __init__(self, judge: str, tasks: list[StoredTask]) -> None:
        super().__init__("verdicts are needed")
        self.judge, self.tasks = judge, tasks


class LanguageModel(ABC):
    def __init__(self, setup: Setup, name: str | None, identity: str, context_tokens: int) -> None:
        """`identity` tells this judge, server and model from any other in the cache; `context_tokens` is a default."""
        self.setup = setup
        self.name = name
        self.context_tokens = setup.context_tokens or context_tokens
        self.usage: Counter[str] = Counter(calls=0, cached=0, input_tokens=0, output_tokens=0)
        self._identity = identity
        self._guard = threading.Lock()

    def ask(
        self, tasks: Sequence[Task[Verdict]], advance: Advance = lambda steps: None, *, max_calls: int | None = None
    ) -> list[Verdict | Undecided]:
        """One checked verdict per task, in order. Known ones cost no call; the calls go to the first of the rest.

        `advance` is told of the items of each finished task.
        """
        ready: list[Verdict | Undecided | None] = [self.known(task) for task in tasks]
        self.count(cached=len(tasks) - ready.count(None))
        ready = [verdict or self._too_long(task) for task, verdict in zip(tasks, ready, strict=True)]
        asked = [task for task, result in zip(tasks, ready, strict=True) if result is None]
        advance(sum(map(size_of, tasks)) - sum(map(size_of, asked)))
        answers = iter(self.answer(asked, advance, max_calls) if asked else [])
        return [result or next(answers) for result in ready]

    def fits(self, task: Task[Any]) -> bool:
        return (
            len(task.prompt.whole) <= MAX_PROMPT_CHARACTERS
            and task.prompt_tokens() + task.reply_tokens() <= self.context_tokens
        )

    def batches(self, items: Sequence[Item], task_of: Callable[[list[Item]], AnyTask], most: int) -> list[AnyTask]:
        """The items, in order, as tasks that fit the context: each has at least one of them, and at most `most`."""
        tasks, start = [], 0
        while head := list(items[start : start + most]):
            size = self._longest_fit(head, task_of)
            tasks.append(task_of(head[:size]))
            start += size
        return tasks

    def closed_tasks(self, kind: type[AnyTask]) -> list[AnyTask]:
        """The tasks that paused runs have verdicts for. Asking one of them again is free, where a new cut is not."""
        return []

    def known(self, task: Task[Verdict]) -> Verdict | None:
        if reply := self._cache.get(self.key(task)):
            with suppress(BadReplyError):
                return task.read(reply)
        return None

    def can_afford(self, task: Task[Any], promised: int = 0) -> bool:
        with self._guard:
            spent = sum(amount for name, amount in self.usage.items() if name.endswith("_tokens"))
        budget = self.setup.token_budget
        return budget is None or spent + promised + task.prompt_tokens() + task.reply_tokens() <= budget

    @abstractmethod
    def answer(
        self, tasks: Sequence[Task[Verdict]], advance: Advance, max_calls: int | None
    ) -> list[Verdict | Undecided]:
        """Get verdicts that are not in the cache, passing each reply through `accept`."""

    def accept(self, task: Task[Verdict], reply: str) -> Verdict:
        """Check a reply and cache it whole, reasons included. One that raises BadReplyError is not cached."""
        data = reply.encode(errors="replace")
        verdict = task.read(data)
        self._cache.put(self.key(task), data)
        return verdict

    def key(self, task: Task[Any]) -> str:
        return digest("\0".join([self._identity, task.schema.as_json(), *task.prompt]))

    def count(self, **amounts: int | None) -> None:
        with self._guard:
            self.usage.update({name: amount for name, amount in amounts.items() if isinstance(amount, int)})

    def close(self) -> None:
        if "_cache" in vars(self):
            self._cache.close()

    @cached_property
    def _cache(self) -> Cache:
        return verdict_cache()

    def _too_long(self, task: Task[Any]) -> Undecided | None:
        if len(task.prompt.whole) > MAX_PROMPT_CHARACTERS:
            return Undecided(f"the task is longer than {MAX_PROMPT_CHARACTERS:,} characters")
        if self.fits(task):
            return None
        return Undecided(
            f"the task needs about {task.prompt_tokens() + task.reply_tokens():,} tokens, and the model's context is "
            f"taken to be {self.context_tokens:,}; if it is larger, say so with --context-tokens"
        )

    def _longest_fit(self, items: list[Item], task_of: Callable[[list[Item]], AnyTask]) -> int:
        sizes = range(1, len(items) + 1)
        return max(1, bisect_left(sizes, True, key=lambda size: not self.fits(task_of(items[:size]))))


class Backend(Protocol):
    """A module in `remote/`. It imports a heavy client only when it sends a request."""

    NEEDS_SERVER: bool
    """Whether it has no address of its own. A `base_url` in settings that name no judge is then meant for it."""

    def is_default(self) -> bool:
        """Whether the environment asks for this judge when nothing else names one."""

    def connect(self, setup: Setup) -> LanguageModel:
        """Sends nothing. Raises AidaError if the setup lacks something."""


def verdict_cache() -> Cache:
    return Cache("verdicts")


def size_of(task: Task[Any]) -> int:
    return max(1, len(task.items()))
