"""What a fetch gives: a response, or a failure with the status that reports show."""

from dataclasses import dataclass
from typing import Literal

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

    @property
    def media_type(self) -> str:
        return self.content_type.partition(";")[0].strip().lower()


class FetchError(Exception):
    def __init__(self, status: FailureStatus, reason: str) -> None:
        super().__init__(f"{status}: {reason}")
        self.status: FailureStatus = status
        self.reason = reason


class UnreachableError(FetchError):
    """The host gave no answer, or may not be asked. That says nothing about the page."""

    def __init__(self, reason: str) -> None:
        super().__init__("fetch-error", reason)


class NotAskedError(UnreachableError):
    """aida has given up on the host for this run."""


class BusyError(FetchError):
    """429, 5xx or a dropped connection: worth another try."""

    def __init__(self, reason: str, retry_after: float | None = None) -> None:
        super().__init__("fetch-error", reason)
        self.retry_after = retry_after


class NotAPageError(FetchError):
    """An image, an archive or the like."""

    def __init__(self, media_type: str) -> None:
        super().__init__("fetch-error", f"it is {media_type or 'binary data'}, not HTML, Markdown or text")
