"""The parts of a note that repairs keep out of."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from aida.primitives.core.errors import FileError
from aida.primitives.core.text import appended, in_style_of
from aida.primitives.markdown.links import Heading, Span
from aida.primitives.markdown.markup import PARSER, Markup, body_text, scan
from aida.primitives.markdown.sections import find_sections

_QUOTED_LINE = re.compile(rb"(?:^|[\r\n])(?:\xef\xbb\xbf)?[ \t\d.)*+-]*>")
_FENCE = re.compile(rb" *(```+|~~~+)")
_CALLOUT = re.compile(rb">\s*\[!(?!quote|cite|contradiction)", re.IGNORECASE)
# A quotation may be wrapped over lines, but not run on into another paragraph, list item or table row.
_IN_A_PARAGRAPH = r"(?:[^\r\n]|\r?\n(?![ \t]*(?:[\r\n|#`]|[-*+] |\d+[.)] )))"
_QUOTE_MARKS = ((r'(?<![\w"])"(?=\S)', '"'), ("“|„", "“|”"), ("‘", r"’(?!\w)"))
_IN_QUOTES = re.compile(
    "|".join(
        f"(?:{opening})((?:(?!{closing}){_IN_A_PARAGRAPH}){{1,600}})(?:{closing})" for opening, closing in _QUOTE_MARKS
    ).encode()
)


def merged(spans: Iterable[Span]) -> list[Span]:
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def section_end(data: bytes, markup: Markup, heading: Heading) -> int:
    later = (one.start for one in markup.headings if one.start > heading.start and one.level <= heading.level)
    return next(later, len(data))


def timeline_spans(data: bytes, markup: Markup) -> list[Span]:
    named = (one for one in markup.headings if one.level > 1 and re.match(r"\W*timeline\b", one.text, re.IGNORECASE))
    return [(heading.start, section_end(data, markup, heading)) for heading in named]


def synced_spans(data: bytes, markup: Markup) -> list[Span]:
    with suppress(FileError):
        return [(section.start, section.end) for section in find_sections(data, "", markup)]
    # With unbalanced markers nobody knows where the synced text ends.
    return [(data.find(b"upstream:"), len(data))]


def block_quotes(data: bytes, markup: Markup) -> list[Span]:
    """A callout is the writer's own words, so it is none."""
    if b">" not in data or not _QUOTED_LINE.search(data):
        return []
    spans = []
    event: Any
    for event, span in PARSER.events_with_range(body_text(data, markup.body)):
        start = event.get("Start") if type(event) is dict else None
        if start and "BlockQuote" in start and not _CALLOUT.match(data, markup.body + span["start"]):
            spans.append((markup.body + span["start"], markup.body + span["end"]))
    return spans


def protected_spans(data: bytes, markup: Markup) -> list[Span]:
    """Timelines, quotations and synced sections."""
    links = {(link.start, link.end) for link in markup.links}
    quoted = _IN_QUOTES.finditer(data, markup.body) if b'"' in data or b"\xe2\x80" in data else ()
    inline = [found.span() for found in quoted if found.span(found.lastindex or 0) not in links]
    return merged([*timeline_spans(data, markup), *synced_spans(data, markup), *block_quotes(data, markup), *inline])


def appended_as_markdown(data: bytes, block: str) -> bytes:
    """What to add so that `block` follows. A code fence left open is closed first, or the block would be code."""
    if b"```" not in data and b"~~~" not in data:
        return appended(data, block)
    open_fences = [start for start, end in scan(data + b"\n\n.").code if end > len(data) + 2]
    fence = _FENCE.match(data, open_fences[0]) if open_fences else None
    closing = in_style_of(data, "\n" * (not data.endswith(b"\n")) + f"{fence[1].decode()}\n") if fence else b""
    return closing + appended(data + closing, block)
