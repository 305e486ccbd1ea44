"""A fetched page, as the curator knows it."""

import re
from dataclasses import dataclass

from aida.primitives.core.text import shorten

SAMPLE_CHARACTERS = 500
BEFORE_TITLE = 200
"""A heading below so many characters is no title."""


@dataclass(frozen=True)
class PageFacts:
    url: str
    title: str
    text: str
    """The start of its main text, after the title."""
    headings: tuple[str, ...] = ()
    digest: str = ""
    """Of its whole main text."""
    same_as: str | None = None
    """Where it redirects, or what it names as canonical."""
    parent_url: str | None = None
    parent_title: str = ""
    """The chapter that it says it belongs to."""
    is_contents: bool = False
    markdown: str = ""
    """All of it, as a note would hold it."""

    @property
    def sample(self) -> str:
        return shorten(self.text[: SAMPLE_CHARACTERS * 2], SAMPLE_CHARACTERS)


def without_id(heading: str) -> str:
    """Less the `{#id}` that site generators read and do not print."""
    return re.sub(r"\{:? ?#[^\s{}]+ ?\}$", "", heading).rstrip() or heading
