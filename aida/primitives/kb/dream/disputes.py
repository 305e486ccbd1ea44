"""Flagging a contradiction, and rewriting the claim that lost."""

import posixpath
import re
from collections.abc import Collection
from typing import Any, NamedTuple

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
_AS_WRITTEN = re.compile(
    rb'> This note says "[^\r\n]*"\.\r?\n> Flagged on [\d-]+; a person needs to resolve it\.(?=(?:\r?\n)?\Z|\r?\n\r?\n)'
)
SIDES = ("first", "second", "third", "fourth", "fifth")


class Place(NamedTuple):
    file: str
    quote: str
    line: int
    side: int
    """From 1. The places of one side agree."""


def stored(places: list[Place]) -> tuple[list[str], dict[str, Any]]:
    """As the files and the arguments of a question. Only the former follow a note that is moved meanwhile."""
    files = list(dict.fromkeys(place.file for place in places))
    paths, quotes, lines, sides = map(list, zip(*places, strict=True))
    return files, {"notes": [*map(files.index, paths)], "quotes": quotes, "lines": lines, "sides": sides}


def restored(files: list[str], arguments: dict[str, Any]) -> list[Place]:
    """A question that an earlier release stored has two places, and names neither notes nor sides."""
    paths = [files[number] for number in arguments.get("notes", (0, -1))]
    return [*map(Place, paths, arguments["quotes"], arguments["lines"], arguments.get("sides", (1, 2)))]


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


def flagging(base: Base, places: list[Place]) -> Change | None:
    """Each place gets one flag, which names the first place of another side."""
    splices: dict[str, dict[int, Splice]] = {}
    for own in places:
        other, data = next(place for place in places if place.side != own.side), base.read(own.file)
        if _flags(data, [own.quote, other.quote]):
            continue
        name = escape_markdown(posixpath.basename(other.file))
        source = "it also" if other.file == own.file else f"[{name}]({base.dialect.link_path(own.file, other.file)})"
        callout = (
            f'> [!contradiction]\n> This note says "{_words(own.quote)}", but {source} says "{_words(other.quote)}".\n'
            f"> Flagged on {base.today}; a person needs to resolve it."
        )
        splice = _after_paragraph(data, _place(data, own.file, own.quote, own.line), callout)
        splices.setdefault(own.file, {}).setdefault(splice.start, splice)
    edits = tuple(Edit(path, base.read(path), tuple(sorted(own.values()))) for path, own in splices.items())
    files = list(dict.fromkeys(place.file for place in places))
    where = f"between {' and '.join(files)}" if len(files) > 1 else f"in {files[0]}"
    return Change(f"Flag the contradiction {where}", edits) if edits else None


def unflagging(base: Base, deleted: Collection[str]) -> list[Change]:
    """A conflict ends with the note that held its other side. A flag that a person has added to stays."""
    changes = []
    for path in sorted({source for gone in deleted for source in base.inbound.get(gone, ())}.difference(deleted)):
        data = base.read(path)
        starts = [ref.start for ref, found in base.links[path] if found and found[0] in deleted]
        splices = tuple(
            Splice(*flag.span(), b"")
            for flag in _CALLOUT.finditer(data)
            if _AS_WRITTEN.match(data, flag.start(1)) and any(flag.start() <= at < flag.end() for at in starts)
        )
        if splices and base.in_scope(path):
            changes.append(Change("Remove the flag, as its other side is deleted", (Edit(path, data, splices),)))
    return changes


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


def rewriting(base: Base, loser: Place, others: list[Place], text: str) -> Change:
    """The claim becomes the person's words, and the flags about it go."""
    path = loser.file
    at = _place(base.read(path), path, loser.quote, loser.line)
    splices: dict[str, list[Splice]] = {}
    for file in dict.fromkeys(place.file for place in (loser, *others)):
        flags = {found.span() for other in others for found in _flags(base.read(file), [loser.quote, other.quote])}
        splices[file] = [Splice(*span, b"") for span in sorted(flags)]
    splices[path].append(Splice(at, at + len(loser.quote.encode()), one_line(text).encode()))
    edits = {file: Edit(file, base.read(file), tuple(own)) for file, own in splices.items() if own}
    if read_note(edits[path].after or b"").problem and not base.notes[path].problem:
        raise StaleError(f"“{text}” would not be valid frontmatter in {path}")
    return Change(f"Rewrite “{one_line(loser.quote)}” as “{one_line(text)}”", (edits.pop(path), *edits.values()))
