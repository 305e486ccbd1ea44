"""Knowing a section that AIDA Core wrote. It has no digest, and holds the source as it is or the whole page converted."""

import re

from lxml import html
from markdownify import markdownify

from aida.sources.pages.decoding import decoded, kind_of, parse_html
from aida.sources.response import Response


def is_cores_copy(section_text: str, response: Response, selector: str | None) -> bool:
    """By its words alone, since each release of the converter lays a page out in its own way."""
    source = decoded(response)
    if kind_of(response) == "html":
        chosen = parse_html(response).cssselect(selector) if selector else []
        source = markdownify(html.tostring(chosen[0], encoding="unicode", with_tail=False) if chosen else source)
    return re.findall(r"[^\W_]+", section_text) == re.findall(r"[^\W_]+", source)
