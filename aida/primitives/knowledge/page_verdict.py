"""What a judge says of a page."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PageVerdict:
    reason: str
    """One to three sentences about this page."""
    keep: bool
    certainty: float
    """From 0.5, a toss-up, to 1."""
    note: str | None = None
    """For a kept page: the base name of the note, present or new, that should hold it."""
