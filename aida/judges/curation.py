"""The judgment of whether a page belongs in an agent's knowledge."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from aida.judges.undecided import Undecided
from aida.primitives.core.progress import Advance
from aida.primitives.knowledge.brief import Brief
from aida.primitives.knowledge.page import PageFacts


@dataclass(frozen=True)
class PageVerdict:
    reason: str
    """One to three sentences about this page."""
    keep: bool
    certainty: float
    """From 0.5, a toss-up, to 1."""
    note: str | None = None
    """For a kept page: the base name of the note, present or new, that should hold it."""


class CurationJudge(Protocol):
    def judge_pages(self, brief: Brief, pages: Sequence[PageFacts], advance: Advance) -> list[PageVerdict | Undecided]:
        """One result per page, in order."""
