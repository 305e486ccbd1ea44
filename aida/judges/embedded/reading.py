"""A page as the embedded curator reads it: one vector, and its keywords by where they stand."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from aida.judges.embedded.encoder import Encoder, Vectors
from aida.judges.embedded.injection import without_injection
from aida.judges.embedded.quoting import without_quotation
from aida.primitives.core.progress import Advance
from aida.primitives.core.text import one_line
from aida.primitives.core.urls import page_name
from aida.primitives.knowledge.page import BEFORE_TITLE, PageFacts
from aida.primitives.language.keywords import keywords
from aida.primitives.markdown.prose import plain_text

_NUMBERING = re.compile(r"^(?:(?:Chapter|Part|Appendix|Section) \w+[.:]|(?:[A-Z]\.)?\d+(?:\.\d+)*\.|\d+(?:\.\d+)+)\s+")


@dataclass(frozen=True)
class Reading:
    page: PageFacts
    """Without any sentence that is addressed to the judge, or quotation of the agent's description."""
    had_injection: bool
    vector: Vectors
    in_title: frozenset[str]
    """The last part of the address counts as title."""
    in_headings: frozenset[str]
    in_text: Counter[str]
    in_chapter_title: frozenset[str] = frozenset()
    had_quotation: bool = False
    in_link_labels: Counter[str] = field(default_factory=Counter)
    """How many other pages have the word in a link to it."""


def read_pages(pages: Sequence[PageFacts], description: str, encoder: Encoder, advance: Advance) -> list[Reading]:
    pages = [_titled_as_noted(page) for page in pages]
    without_orders = [without_injection(page) for page in pages]
    cleaned = [without_quotation(page, description) for page in without_orders]
    vectors = encoder.encode([f"{unnumbered(page.title)}. {page.sample}" for page in cleaned], advance)
    return [
        Reading(
            page=page,
            had_injection=plain != original,
            had_quotation=page != plain,
            vector=vector,
            in_title=frozenset(keywords(f"{page.title} {page_name(page.url)}")),
            in_headings=frozenset(keywords(" ".join(page.headings))),
            in_chapter_title=frozenset(keywords(page.parent_title)),
            in_text=Counter(keywords(page.text)),
        )
        for original, plain, page, vector in zip(pages, without_orders, cleaned, vectors, strict=True)
    ]


def _titled_as_noted(page: PageFacts) -> PageFacts:
    """Where the title is no heading in the HTML, only the Markdown has it as one."""
    opening = page.markdown.partition("\n")[0]
    title = one_line(plain_text(opening.encode(errors="replace"))) if opening.startswith("#") else ""
    if title in ("", page.title) or not 0 <= (at := page.text.find(title)) < BEFORE_TITLE:
        return page
    return replace(page, title=title, text=page.text[at + len(title) :].strip(), headings=(page.title, *page.headings))


def unnumbered(heading: str) -> str:
    return _NUMBERING.sub("", heading)
