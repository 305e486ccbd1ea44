"""The parts of a note that repairs keep out of."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from aida.primitives.errors import FileError
from aida.primitives.knowledge.sections import find_sections
from aida.primitives.notes.links import Heading, Span
from aida.primitives.notes.markup import PARSER, Markup, body_text

_QUOTED_LINE = re.compile(rb"(?:^|[\r\n])(?:\xef\xbb\xbf)?[ \t\d.)*+-]*>")
_CALLOUT = re.compile(rb">\s*\[!(?!quote|cite|contradiction)", re.IGNORECASE)
_IN_QUOTES = re.compile(
    rb'(?<![\w"])"(?=\S)([^"\r\n]{1,600})"|\xe2\x80[\x9c\x9e]((?:(?!\xe2\x80[\x9c\x9d])[^\r\n]){1,600})\xe2\x80[\x9c\x9d]'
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
    if not _QUOTED_LINE.search(data):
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
