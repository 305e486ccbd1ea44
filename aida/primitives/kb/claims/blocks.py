"""The runs of a note's text that may assert something, each with the headings above it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from aida.primitives.kb.claims.sentences import plain
from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import PARSER, Markup, body_text, within
from aida.primitives.markdown.zones import merged, timeline_spans

_INLINE = {"Emphasis", "Strong", "Link", "Image"}
_NOT_PROSE = {"CodeBlock", "HtmlBlock", "Heading"}
_NOT_OWN_WORDS = re.compile(rb">\s*\[!(?:contradiction|quote|cite)", re.IGNORECASE)
_LINE = re.compile(rb"(?<![^\r\n])[ \t>]*([^\r\n]+)")
_TABLE_RULE = re.compile(rb"(?=.*\|)(?=.*-)[ \t|:-]+")
_LONGEST_LEAD = 600


class Block(NamedTuple):
    start: int
    end: int
    headings: tuple[str, ...]
    lead: str = ""
    """The line or term that introduces its list."""
    is_code: bool = False


def text_blocks(data: bytes, markup: Markup, *, raw: bool = False) -> Iterator[Block]:
    """Paragraphs, list items and tables. Code, comments, flags and Timeline sections are left out.

    `raw` adds Timeline sections, HTML blocks, fenced code, and indented blocks, which in MkDocs and MDX are prose.
    """
    silent = merged([*([] if raw else timeline_spans(data, markup)), *markup.comments])
    waiting = markup.headings[::-1]
    above: dict[int, str] = {}
    for (start, end), lead, is_code in _runs(data, markup.body, raw):
        while waiting and waiting[-1].start < start:
            heading = waiting.pop()
            above = {level: text for level, text in above.items() if level < heading.level}
            above[heading.level] = heading.text
        if not within(silent, start):
            yield Block(start, end, tuple(above.values()), lead, is_code)


def table_rows(data: bytes, block: Block) -> list[Span]:
    """The header and the rows of the table that ends the block, if one does."""
    lines = [found.span(1) for found in _LINE.finditer(data[block.start : block.end])]
    lines = [(block.start + start, block.start + end) for start, end in lines]
    rule = next((n for n, line in enumerate(lines) if n and _TABLE_RULE.fullmatch(data, *line)), None)
    return [] if rule is None else [lines[rule - 1], *lines[rule + 1 :]]


def _runs(data: bytes, body: int, raw: bool) -> Iterator[tuple[Span, str, bool]]:
    run: Span | None = None
    skipped_until = 0
    leads: list[str] = []
    item_openings: list[Span | None] = []
    previous: Span | None = None
    event: Any
    for event, span in PARSER.events_with_range(body_text(data, body)):
        start, end = body + span["start"], body + span["end"]
        kind, tag = next(iter(event.items())) if type(event) is dict else (event, "")
        name = (next(iter(tag)) if type(tag) is dict else tag) if kind in ("Start", "End") else ""
        if start < skipped_until:
            continue
        if kind != "Rule" and (not name or name in _INLINE):
            run = (run[0] if run else start, max(end, run[1] if run else 0))
            continue
        if run:
            opening = item_openings[-1] if item_openings else None
            # A later paragraph of an item explains the term that the item opens with.
            yield run, _lead(data, opening) if opening else leads[-1] if leads else "", False
            if item_openings and not opening:
                item_openings[-1] = run
            previous, run = run, None
        if kind == "Start" and (name in _NOT_PROSE or (name == "BlockQuote" and _NOT_OWN_WORDS.match(data, start))):
            skipped_until, previous = end, None
            if raw and name in ("HtmlBlock", "CodeBlock"):
                yield (start, end), "", tag not in ("HtmlBlock", {"CodeBlock": "Indented"})
        elif (kind, name) == ("Start", "List"):
            introduces = previous and (item_openings or data[previous[0] : previous[1]].rstrip(b"*_").endswith(b":"))
            leads.append(_lead(data, previous) if previous and introduces else "")
        elif (kind, name) == ("End", "List"):
            leads.pop()
        elif (kind, name) == ("Start", "Item"):
            item_openings.append(None)
        elif (kind, name) == ("End", "Item"):
            item_openings.pop()


def _lead(data: bytes, span: Span) -> str:
    return plain(data[span[0] : span[1]].decode()).rstrip(":") if span[1] - span[0] < _LONGEST_LEAD else ""
