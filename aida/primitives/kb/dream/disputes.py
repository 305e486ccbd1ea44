"""Flagging a contradiction, and rewriting the claim that lost."""

import posixpath
import re

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.changes.trail import StaleError
from aida.primitives.core.text import escape_markdown, in_style_of, line_at, one_line
from aida.primitives.kb.base import Base
from aida.primitives.kb.repairs.linking import section_before_timeline
from aida.primitives.markdown.blocks import blocks_of
from aida.primitives.markdown.markup import scan, within
from aida.primitives.markdown.note import read_note
from aida.primitives.markdown.prose import plain_text
from aida.primitives.markdown.zones import merged, synced_spans, timeline_spans

_CALLOUT = re.compile(rb"(?:\r?\n){0,2}> \[!contradiction\]\r?\n(> [^\r\n]*)\r?\n> Flagged on [^\r\n]*")


def _words(quote: str) -> str:
    """Without links, which would mean something else in the other note."""
    return escape_markdown(one_line(plain_text(f"\n{quote.strip('| ')}".encode())) or quote)


def _place(data: bytes, path: str, quote: str, line: int) -> int:
    """Where the quote stands now; the run's own changes may have shifted it."""
    flags = [found.span() for found in _CALLOUT.finditer(data)]
    places = [
        found.start() for found in re.finditer(re.escape(quote.encode()), data) if not within(flags, found.start())
    ]
    if not places:
        raise StaleError(f"{path} no longer says “{quote}”")
    history = timeline_spans(data, scan(data))
    return min(places, key=lambda at: (within(history, at), abs(line_at(data, at) - line)))


def _flags(data: bytes, quotes: list[str]) -> list[re.Match[bytes]]:
    return [
        found for found in _CALLOUT.finditer(data) if all(f'"{_words(quote)}"'.encode() in found[1] for quote in quotes)
    ]


def flagging(base: Base, files: list[str], quotes: list[str], lines: list[int]) -> Change | None:
    splices: dict[str, list[Splice]] = {}
    for own, other in ((0, 1), (1, 0)):
        path = files[own]
        data = base.read(path)
        if _flags(data, quotes):
            continue
        link = f"[{escape_markdown(posixpath.basename(files[other]))}]({base.dialect.link_path(path, files[other])})"
        callout = (
            f'> [!contradiction]\n> This note says "{_words(quotes[own])}", but {link} says "{_words(quotes[other])}".\n'
            f"> Flagged on {base.today}; a person needs to resolve it."
        )
        splices.setdefault(path, []).append(
            _after_paragraph(data, _place(data, path, quotes[own], lines[own]), callout)
        )
    edits = tuple(Edit(path, base.read(path), tuple(own)) for path, own in splices.items())
    return Change(f"Flag the contradiction between {files[0]} and {files[1]}", edits) if edits else None


def _after_paragraph(data: bytes, at: int, text: str) -> Splice:
    markup = scan(data)
    if within(timeline_spans(data, markup), at):
        # A Timeline is never edited, so the flag goes at the end of the current truth above it.
        return section_before_timeline(data, f"{text}\n")
    blocks = [block for block in blocks_of(data, markup) if block.end > at]
    if at < markup.body or not blocks:
        return Splice(
            markup.body,
            markup.body,
            in_style_of(data, "\n" * (not data[: markup.body].endswith(b"\n")) + f"{text}\n\n"),
        )
    end = blocks[0].end
    for block in blocks[1:] if blocks[0].is_item else ():
        if not block.is_item:
            break
        end = block.end
    end = next((stop for start, stop in synced_spans(data, markup) if start <= at < stop), end)
    is_followed = re.match(rb"[ \t]*\r?\n[ \t]*\S", data[end:])
    return Splice(end, end, in_style_of(data, f"\n\n{text}" + "\n" * bool(is_followed)))


def why_not_rewrite(base: Base, path: str, quote: str, line: int) -> str | None:
    data = base.read(path)
    markup = scan(data)
    is_closed = within(
        merged([*timeline_spans(data, markup), *synced_spans(data, markup)]), _place(data, path, quote, line)
    )
    return (
        f"{path}:{line} is in a timeline or a synced section, which is never rewritten; flag it instead"
        if is_closed
        else None
    )


def rewriting(base: Base, files: list[str], quotes: list[str], lines: list[int], loser: int, text: str) -> Change:
    """The claim becomes the person's words, and the flags about it go."""
    path = files[loser]
    data = base.read(path)
    at = _place(data, path, quotes[loser], lines[loser])
    splices = {file: [Splice(*found.span(), b"") for found in _flags(base.read(file), quotes)] for file in files}
    splices[path].append(Splice(at, at + len(quotes[loser].encode()), one_line(text).encode()))
    edits = {file: Edit(file, base.read(file), tuple(own)) for file, own in splices.items() if own}
    if read_note(edits[path].after or b"").problem and not base.notes[path].problem:
        raise StaleError(f"“{text}” would not be valid frontmatter in {path}")
    return Change(f"Rewrite “{one_line(quotes[loser])}” as “{one_line(text)}”", (edits.pop(path), *edits.values()))
