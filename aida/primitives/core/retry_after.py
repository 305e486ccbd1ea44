"""Waiting between tries, as long as the server asks."""

import time
from collections.abc import Callable
from email.utils import parsedate_to_datetime

from tenacity import RetryCallState

LONGEST_WAIT_SECONDS = 60.0


def http_time(header: str | None) -> float | None:
    try:
        return parsedate_to_datetime(header or "").timestamp()
    except (ValueError, OverflowError):
        return None


def seconds_asked(header: str | None) -> float | None:
    """`Retry-After` is a number of seconds or a date."""
    if header and header.strip().replace(".", "", 1).isdecimal():
        return float(header)
    moment = http_time(header)
    return None if moment is None else max(0.0, moment - time.time())


def is_worth_waiting(error: BaseException) -> bool:
    return (getattr(error, "retry_after", None) or 0) <= LONGEST_WAIT_SECONDS


def asked_or_doubling(first: float) -> Callable[[RetryCallState], float]:
    def wait(state: RetryCallState) -> float:
        asked = getattr(state.outcome and state.outcome.exception(), "retry_after", None)
        return float(first * 2 ** (state.attempt_number - 1) if asked is None else asked)

    return wait
