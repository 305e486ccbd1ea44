"""What a judge knows about an agent before it sees any page."""

from dataclasses import dataclass
from typing import NamedTuple

from aida.primitives.knowledge.page import PageFacts


class NoteOutline(NamedTuple):
    name: str
    """The file's base name, such as `backups.md`."""
    headings: tuple[str, ...]
    """H1 to H3."""
    text: str
    """The body without markup. A remote judge sees part of it, and only where a page seems to overlap it."""


class EarlierVerdict(NamedTuple):
    url: str
    in_use: bool
    by_person: bool
    reason: str


@dataclass(frozen=True)
class Brief:
    agent: str
    purpose: str
    background: str = ""
    """The body of the agent's own file."""
    index: str = ""
    notes: tuple[NoteOutline, ...] = ()
    earlier: tuple[EarlierVerdict, ...] = ()
    """People's first."""
    rest_of_site: tuple[PageFacts, ...] = ()
    """The pages in use, when much of their site is judged again. A judge that compares pages needs the best ones."""
