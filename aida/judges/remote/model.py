"""Asking a language model for typed answers: cached, retried, a few at a time, and checked."""

import json
import threading
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from tenacity import Retrying, retry_if_exception, stop_after_attempt

from aida.judges.undecided import Undecided
from aida.primitives.core.cache import Cache
from aida.primitives.core.progress import Advance
from aida.primitives.core.retry_after import asked_or_doubling, is_worth_waiting
from aida.primitives.core.text import digest

Reply = TypeVar("Reply", bound=BaseModel)
MAX_TRIES = 4
MAX_REPLY_TOKENS = 4096
TIMEOUT_SECONDS = 300.0
_OUTAGES_BEFORE_GIVING_UP = 4


class BadReplyError(Exception):
    """A refusal, a cut-off reply, or an answer that code cannot accept."""


class ServiceError(Exception):
    def __init__(self, reason: str, *, retryable: bool, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retryable = retryable
        self.retry_after = retry_after


class LanguageModel(ABC):
    def __init__(self, identity: str, concurrency: int) -> None:
        """`identity` tells this judge, server and model from any other in the cache."""
        self.usage: Counter[str] = Counter(calls=0, cached=0, input_tokens=0, output_tokens=0)
        self.first_wait = 1.0
        self._identity = identity
        self._concurrency = max(1, concurrency)
        self._cache = Cache("verdicts")
        self._guard = threading.Lock()
        self._outages: list[ServiceError] = []

    @abstractmethod
    def complete(self, schema: type[BaseModel], system: str, prompt: str) -> str:
        """One request. Raises BadReplyError, ServiceError, or AidaError when no further request can succeed."""

    def close(self) -> None:
        self._cache.close()

    def count(self, **amounts: int | None) -> None:
        with self._guard:
            self.usage.update({name: amount for name, amount in amounts.items() if isinstance(amount, int)})

    def ask_each(
        self,
        schema: type[Reply],
        system: str,
        prompts: Sequence[str],
        advance: Advance,
        check: Callable[[int, Reply], None] = lambda index, reply: None,
    ) -> list[Reply | Undecided]:
        """`check` raises BadReplyError for a reply that must not count; such a reply is not cached."""
        shared = digest(json.dumps([self._identity, schema.model_json_schema(), system]))

        def ask(index: int) -> Reply | Undecided:
            try:
                return self._answer(schema, system, prompts[index], shared, lambda reply: check(index, reply))
            except (BadReplyError, ServiceError) as error:
                return Undecided(str(error))
            finally:
                advance(1)

        # The first request goes alone: it fills the server's prompt cache, and finds a wrong key at the cost of one.
        replies: list[Reply | Undecided] = []
        calls_before = self.usage["calls"]
        while len(replies) < len(prompts) and self.usage["calls"] == calls_before:
            replies.append(ask(len(replies)))
        pool = ThreadPoolExecutor(self._concurrency)
        try:
            return [*replies, *pool.map(ask, range(len(replies), len(prompts)))]
        finally:
            pool.shutdown(cancel_futures=True)

    def _answer(
        self, schema: type[Reply], system: str, prompt: str, shared: str, check: Callable[[Reply], None]
    ) -> Reply:
        key = digest(shared + prompt)
        cached = self._cache.get(key)
        text = cached or self._with_retries(schema, system, prompt).encode(errors="replace")
        try:
            reply = schema.model_validate_json(text)
        except ValidationError as error:
            raise BadReplyError(f"the judge's reply does not fit the schema ({error.errors()[0]['msg']})") from None
        check(reply)
        if cached:
            self.count(cached=1)
        else:
            self._cache.put(key, text)
        return reply

    def _with_retries(self, schema: type[BaseModel], system: str, prompt: str) -> str:
        if len(self._outages) >= _OUTAGES_BEFORE_GIVING_UP:
            raise ServiceError(f"not asked, as the judge keeps failing: {self._outages[-1]}", retryable=False)

        def attempt() -> str:
            self.count(calls=1)
            return self.complete(schema, system, prompt)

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
