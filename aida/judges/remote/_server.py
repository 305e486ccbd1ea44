"""What the models behind an HTTP server share: retries, a few requests at a time, and a budget."""

import threading
import urllib.request
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import BaseModel
from tenacity import Retrying, retry_if_exception, stop_after_attempt

from aida.judges.language_model import LanguageModel, Setup, size_of
from aida.judges.task import BadReplyError, Task, Verdict
from aida.judges.undecided import BadReply, OverBudget, Undecided
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Advance
from aida.primitives.core.retry_after import asked_or_doubling, is_worth_waiting
from aida.primitives.core.text import count, shorten
from aida.prompts import Prompt, render_prompt

TIMEOUT_SECONDS = 600.0
_MAX_TRIES = 4
_FAILURES_BEFORE_GIVING_UP = 4
_THINKING_TOKENS = 8000
"""A model that thinks does so within the limit of its reply. Room that it does not use costs nothing."""
_MORE_ROOM = 3


class Request(NamedTuple):
    schema: type[BaseModel]
    prompt: Prompt
    max_tokens: int
    list_lengths: dict[str, int]


class ServiceError(Exception):
    def __init__(self, reason: str, *, retryable: bool, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retryable = retryable
        self.retry_after = retry_after


class CutOffError(BadReplyError):
    """The reply reached `max_tokens`."""


class _BudgetSpentError(Exception):
    pass


class ServedModel(LanguageModel):
    def __init__(self, setup: Setup, name: str, identity: str, *, context_tokens: int, concurrency: int) -> None:
        super().__init__(setup, name, identity, context_tokens)
        self.first_wait = 1.0
        self._concurrency = max(1, setup.concurrency or concurrency)
        self._failures: list[Exception] = []
        """Since the last verdict."""
        self._has_answered = False
        self._last_call: int | None = None
        self._tokens_in_flight = 0
        self._turn = threading.Lock()

    @abstractmethod
    def complete(self, request: Request) -> str:
        """Send one request. Raises BadReplyError, ServiceError, or AidaError when no further request can succeed."""

    def answer(
        self, tasks: Sequence[Task[Verdict]], advance: Advance, max_calls: int | None
    ) -> list[Verdict | Undecided]:
        def ask(task: Task[Verdict]) -> Verdict | Undecided:
            try:
                return self._result(task)
            finally:
                advance(size_of(task))

        self._tell_cost(tasks[:max_calls])
        self._last_call = None if max_calls is None else self.usage["calls"] + max_calls
        # The first request goes alone: it fills the server's prompt cache, and finds a wrong key at the cost of one.
        first = ask(tasks[0])
        pool = ThreadPoolExecutor(self._concurrency)
        try:
            rest = list(pool.map(ask, tasks[1:max_calls]))
        finally:
            pool.shutdown(cancel_futures=True)
        return [first, *rest] + [OverBudget()] * (len(tasks) - len(rest) - 1)

    def _tell_cost(self, tasks: Sequence[Task[Verdict]]) -> None:
        """An interview asks twice for each question, so lone calls after the first pass in silence."""
        if len(tasks) > 1 or (tasks and not self.usage["calls"]):
            read, written = sum(task.prompt_tokens() for task in tasks), sum(task.reply_tokens() for task in tasks)
            budget = self.setup.token_budget
            self.setup.progress.notice(
                f"{self.name} needs {count(len(tasks), 'call')}: about {read:,} tokens in and {written:,} out. "
                + ("--token-budget N sets a cap." if budget is None else f"The cap is {budget:,} tokens.")
            )

    def _result(self, task: Task[Verdict]) -> Verdict | Undecided:
        if len(self._failures) >= _FAILURES_BEFORE_GIVING_UP:
            return Undecided(f"not asked, as the judge keeps failing: {self._failures[-1]}")
        try:
            verdict = self._verdict(task)
        except _BudgetSpentError:
            return OverBudget()
        except ServiceError as error:
            self._failures.append(error)
            return Undecided(str(error))
        except BadReplyError as error:
            # Once the model has shown that it can answer, a bad reply is the fault of its task.
            if not self._has_answered:
                self._failures.append(error)
            return BadReply(str(error))
        self._failures, self._has_answered = [], True
        return verdict

    def _verdict(self, task: Task[Verdict]) -> Verdict:
        """A reply that is cut off, or fails its check, gets one more try."""
        room = self.context_tokens - task.prompt_tokens()
        max_tokens = min(room, 2 * task.reply_tokens() + _THINKING_TOKENS)
        request = Request(task.schema, task.prompt, max_tokens, task.list_lengths())
        try:
            reply = self._with_retries(task, request)
        except CutOffError:
            if request.max_tokens == room:
                raise
            request = request._replace(max_tokens=min(room, _MORE_ROOM * request.max_tokens))
            reply = self._with_retries(task, request)
        try:
            return self.accept(task, reply)
        except BadReplyError as error:
            again = render_prompt("second_try", task=task.prompt, reason=shorten(str(error), 1000))
            try:
                return self.accept(task, self._with_retries(task, request._replace(prompt=again)))
            except _BudgetSpentError:
                raise error from None

    def _with_retries(self, task: Task[Verdict], request: Request) -> str:
        def attempt() -> str:
            with self._paid(task):
                return self.complete(request)

        retrying = Retrying(
            retry=retry_if_exception(
                lambda error: isinstance(error, ServiceError) and error.retryable and is_worth_waiting(error)
            ),
            wait=asked_or_doubling(self.first_wait),
            stop=stop_after_attempt(_MAX_TRIES),
            reraise=True,
        )
        return retrying(attempt)

    @contextmanager
    def _paid(self, task: Task[Verdict]) -> Iterator[None]:
        """Count one call. Until the server has said what it cost, its estimate is held against the budget."""
        tokens = task.prompt_tokens() + task.reply_tokens()
        with self._turn:
            if self.usage["calls"] == self._last_call or not self.can_afford(task, self._tokens_in_flight):
                raise _BudgetSpentError
            self.count(calls=1)
            self._tokens_in_flight += tokens
        try:
            yield
        finally:
            with self._turn:
                self._tokens_in_flight -= tokens


@contextmanager
def usable_proxy() -> Iterator[None]:
    """Around the making of an HTTP client, which reads the environment's proxies."""
    try:
        yield
    except ValueError as error:
        raise AidaError(
            f"A proxy in the environment cannot be used ({error}). "
            "Give ALL_PROXY, HTTPS_PROXY and HTTP_PROXY an http, https or socks5 address."
        ) from None


def through_proxy(url: str) -> str:
    """For the message about a server that cannot be reached."""
    parts, proxies = urlsplit(url), urllib.request.getproxies()
    name = next((name for name in (parts.scheme, "all") if name in proxies), None)
    if name is None or urllib.request.proxy_bypass(parts.hostname or ""):
        return ""
    return f" through the proxy in {name.upper()}_PROXY (NO_PROXY={parts.hostname} goes around it)"
