"""A page as the embedded curator reads it: one vector, and its keywords by where they stand."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from aida.judges.embedded.encoder import Encoder, Vectors
from aida.judges.embedded.injection import without_injection
from aida.judges.embedded.quoting import without_quotation
from aida.primitives.core.progress import Advance
from aida.primitives.core.urls import page_name
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.language.keywords import keywords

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


def read_pages(pages: Sequence[PageFacts], description: str, encoder: Encoder, advance: Advance) -> list[Reading]:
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


def unnumbered(heading: str) -> str:
    return _NUMBERING.sub("", heading)
