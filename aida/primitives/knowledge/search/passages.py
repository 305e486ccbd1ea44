"""Cutting Markdown into passages: a few blocks under one heading, and never part of a code example."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import dedent
from typing import NamedTuple

from aida.primitives.changes.change import Splice, spliced
from aida.primitives.knowledge.page import without_id
from aida.primitives.markdown.blocks import blocks_of
from aida.primitives.markdown.markup import Markup, scan

_USUAL_BYTES = 600
_PAGE_BYTES, _PAGE_SHARE = 4000, 0.8
"""A fenced block this long, and this much of its page, is the page's text, as in a man page or an RFC."""
_FENCED = re.compile(r"(`{3,}|~{3,})[^\n]*\n(.*)\n\1", re.DOTALL)
_PARAGRAPH = re.compile(r".+?(?:\n(?:[ \t]*\r?\n)+|\Z)", re.DOTALL)
_FENCE = re.compile(r"^[ \t>]*(?:```|~~~)|\A(?: {4}|\t)", re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
# A paragraph that is all bold or all code names what follows it, as an option or a function does in a reference.
_TERM = re.compile(r"(?:[-*] )?(\*\*.{1,200}\*\*|`[^`\n]{1,300}`)", re.DOTALL)
_AFTER_NAME = re.compile(r"(?<=\w)\(|\n")
_RULE = re.compile(r"-{3,}|\*{3,}|_{3,}")
# A line, or so many sentences of a very long one.
_ROW = re.compile(
    rf".{{1,{2 * _USUAL_BYTES}}}(?:\n|\Z)|.{{{_USUAL_BYTES}}}.{{0,{_USUAL_BYTES}}}?(?:[.!?] |。)|.{{1,{_USUAL_BYTES}}}|\n"
)
_TABLE_HEAD = re.compile(r"\|.*\n\|[ :|-]+\n")
# What lines up a table's columns can be most of its bytes.
_PADDING = re.compile(r"(?<! ) {2,}(?=\|)|(?<=\|) {2,}|(?<!-)-{4,}(?=:? *\|)")


@dataclass
class Passage:
    title: str
    """The first heading of the text."""
    heading: str
    """Those below it, from the outermost, joined by ` > `."""
    line: int
    text: str


class _Piece(NamedTuple):
    line: int
    text: str
    is_code: bool


def passages_of(markdown: str) -> list[Passage]:
    """Links keep their words and lose their addresses, which would use up a reader's budget."""
    data = markdown.encode(errors="replace")
    markup = scan(data)
    headings = {data.rfind(b"\n", 0, one.start) + 1: one for one in markup.headings}
    cuts = _link_cuts(markup)
    starts = [cut.start for cut in cuts]
    passages: list[Passage] = []
    above: dict[int, str] = {}
    title, term, line, at = "", "", 1, 0
    is_open = only_terms = False
    for start, end, _ in blocks_of(data, markup):
        line, at = line + data.count(b"\n", at, start), start
        if heading := headings.get(start) or (headings.get(0) if start == markup.body else None):
            above = {level: text for level, text in above.items() if level < heading.level}
            above |= {heading.level: without_id(heading.text)} if title else {}
            title, term, is_open, only_terms = title or without_id(heading.text), "", False, False
            continue
        own = cuts[bisect_left(starts, start) : bisect_left(starts, end)]
        text = spliced(data[start:end], [Splice(a - start, b - start, b"") for a, b, _ in own]).decode()
        if _RULE.fullmatch(text):
            term, is_open, only_terms = "", False, False
            continue
        if named := _TERM.fullmatch(text):
            is_open = only_terms or (is_open and len(passages[-1].text) < _USUAL_BYTES / 4)
            term = re.sub(r"[*`]", "", _AFTER_NAME.split(named[1])[0]).strip()[:80]
        is_page = end - start > max(_PAGE_BYTES, _PAGE_SHARE * len(data))
        if is_page and (fenced := _FENCED.fullmatch(text)):
            path = " > ".join(above.values())
            passages += [Passage(title, path, *part) for part in _fenced_parts(line + 1, fenced[2], fenced[1])]
            is_open = only_terms = False
            continue
        for piece in _pieces(line, text):
            last = passages[-1] if is_open else None
            size = len(last.text) + len(piece.text) if last else 0
            leads_in = last is not None and (piece.is_code or last.text.endswith(":")) and size < 3 * _USUAL_BYTES
            if last and (only_terms or leads_in or size <= _USUAL_BYTES):
                last.text += f"\n\n{piece.text}"
            else:
                path = " > ".join(filter(None, [*above.values(), term]))
                passages.append(Passage(title, path, piece.line, piece.text))
            is_open, only_terms = True, named is not None
    return passages


def _link_cuts(markup: Markup) -> list[Splice]:
    cuts = []
    for link in markup.links:
        if link.style == "inline" and link.start >= markup.body:
            cuts += [Splice(link.start, link.label_start, b""), Splice(link.label_end, link.end, b"")]
    return sorted(cuts)


def _fenced_parts(line: int, text: str, fence: str) -> Iterator[tuple[int, str]]:
    """Cut at blank lines, each part with its line and a fence of its own."""
    parts = [""]
    for paragraph in _PARAGRAPH.findall(text):
        parts += [""] * (len(parts[-1]) >= _USUAL_BYTES)
        parts[-1] += paragraph
    for part in parts:
        yield line, f"{fence}\n{dedent(part).rstrip()}\n{fence}"
        line += part.count("\n")


def _pieces(line: int, block: str) -> Iterator[_Piece]:
    """A long table or list is cut between its lines, and each part of a table keeps the head."""
    if _FENCE.search(block):
        yield _Piece(line, block, is_code=True)
        return
    if block.startswith("<!--") and not _COMMENT.sub("", block).strip():
        return
    if _TABLE_HEAD.match(block):
        block = _PADDING.sub(lambda padding: padding[0][0] if padding[0][0] == " " else "---", block)
    head = found[0] if (found := _TABLE_HEAD.match(block)) else ""
    if len(block) <= (1 if head else 2) * _USUAL_BYTES:
        yield _Piece(line, block, is_code=False)
        return
    part, first = "", line
    for row in _ROW.findall(block, len(head)):
        if part.strip() and len(part) + len(row) > _USUAL_BYTES and not (head and not part.endswith("\n")):
            yield _Piece(first, head + part.rstrip(), is_code=False)
            first, part = first + part.count("\n") + head.count("\n") * (first == line), ""
        part += row
    if part.strip():
        yield _Piece(first, head + part.rstrip(), is_code=False)
