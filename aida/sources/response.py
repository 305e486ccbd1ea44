"""What a fetch gives: a response, or a failure with the status that reports show."""

from dataclasses import dataclass
from typing import Literal

from aida.primitives.core.text import MIB

FailureStatus = Literal["source-missing", "fetch-error", "too-large"]


@dataclass(frozen=True)
class Response:
    url: str
    """After redirects."""
    body: bytes
    content_type: str = ""
    etag: str | None = None
    last_modified: str | None = None
    fetched_at: float = 0.0
    has_length: bool = True
    """False where only the closing of the connection marked its end, so that a cut would not show."""

    @property
    def media_type(self) -> str:
        return self.content_type.partition(";")[0].strip().lower()


class FetchError(Exception):
    def __init__(self, status: FailureStatus, reason: str, *, is_gone: bool = False) -> None:
        """`is_gone` is for 404, 410 and a missing file, as against a page that is only refused."""
        super().__init__(f"{status}: {reason}")
        self.is_gone = is_gone
        self.status: FailureStatus = status
        self.reason = reason


class UnreachableError(FetchError):
    """The host gave no answer, or may not be asked. That says nothing about the page."""

    def __init__(self, reason: str) -> None:
        super().__init__("fetch-error", reason)


class NotAskedError(UnreachableError):
    """aida has given up on the host for this run, or something else answered in the page's place."""


class BusyError(FetchError):
    """429, 5xx or a dropped connection: worth another try."""

    def __init__(self, reason: str, retry_after: float | None = None) -> None:
        super().__init__("fetch-error", reason)
        self.retry_after = retry_after


class NotAPageError(FetchError):
    """An image, an archive or the like."""

    def __init__(self, media_type: str) -> None:
        super().__init__("fetch-error", f"it is {media_type or 'binary data'}, not HTML, Markdown or text")


def too_large(limit: int) -> FetchError:
    return FetchError("too-large", f"it is over the limit of {limit / MIB:g} MiB")
