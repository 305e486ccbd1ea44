"""What the models behind an HTTP server share: retries, a few requests at a time, and a budget of calls."""

from abc import abstractmethod
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tenacity import Retrying, retry_if_exception, stop_after_attempt

from aida.judges.language_model import LanguageModel, size_of
from aida.judges.task import BadReplyError, Task, Verdict
from aida.judges.undecided import OverBudget, Undecided
from aida.primitives.core.progress import Advance
from aida.primitives.core.retry_after import asked_or_doubling, is_worth_waiting

MAX_TRIES = 4
MAX_REPLY_TOKENS = 4096
TIMEOUT_SECONDS = 300.0
_OUTAGES_BEFORE_GIVING_UP = 4


class ServiceError(Exception):
    def __init__(self, reason: str, *, retryable: bool, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retryable = retryable
        self.retry_after = retry_after


class ServedModel(LanguageModel):
    def __init__(self, name: str, identity: str, context_tokens: int, concurrency: int) -> None:
        super().__init__(name, identity, context_tokens)
        self.first_wait = 1.0
        self._concurrency = max(1, concurrency)
        self._outages: list[ServiceError] = []

    @abstractmethod
    def complete(self, task: Task[Any]) -> str:
        """One request. Raises BadReplyError, ServiceError, or AidaError when no further request can succeed."""

    def answer(
        self, tasks: Sequence[Task[Verdict]], advance: Advance, max_calls: int | None
    ) -> list[Verdict | Undecided]:
        def ask(task: Task[Verdict]) -> Verdict | Undecided:
            try:
                return self.accept(task, self._with_retries(task))
            except (BadReplyError, ServiceError) as error:
                return Undecided(str(error))
            finally:
                advance(size_of(task))

        results: list[Verdict | Undecided] = []
        last_call = self.usage["calls"] + (len(tasks) * MAX_TRIES if max_calls is None else max_calls)
        pool = ThreadPoolExecutor(self._concurrency)
        try:
            while len(results) < len(tasks) and (left := last_call - self.usage["calls"]) > 0:
                # The first request goes alone: it fills the server's prompt cache, and finds a wrong key at the cost
                # of one. Later waves leave room for their retries, which are calls too.
                size = max(1, left // MAX_TRIES) if results else 1
                results += pool.map(ask, tasks[len(results) : len(results) + size])
        finally:
            pool.shutdown(cancel_futures=True)
        return results + [OverBudget("not asked, as the calls allowed are spent")] * (len(tasks) - len(results))

    def _with_retries(self, task: Task[Any]) -> str:
        if len(self._outages) >= _OUTAGES_BEFORE_GIVING_UP:
            raise ServiceError(f"not asked, as the judge keeps failing: {self._outages[-1]}", retryable=False)

        def attempt() -> str:
            self.count(calls=1)
            return self.complete(task)

        retrying = Retrying(
            retry=retry_if_exception(
                lambda error: isinstance(error, ServiceError) and error.retryable and is_worth_waiting(error)
            ),
            wait=asked_or_doubling(self.first_wait),
            stop=stop_after_attempt(MAX_TRIES),
            reraise=True,
        )
        try:
            text = retrying(attempt)
        except ServiceError as error:
            self._outages.append(error)
            raise
        self._outages = []
        return text
