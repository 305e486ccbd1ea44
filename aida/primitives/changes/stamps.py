"""A line that aida derives ends with a digest of itself. Once a person edits the line, it is theirs."""

import re
from collections.abc import Sequence

from aida.primitives.changes.change import Splice, spliced
from aida.primitives.core.text import digest
from aida.primitives.markdown.links import Span

_STAMP = re.compile(rb" <!-- aida:([0-9a-f]{6}) -->(?=[ \t]*(?:[\r\n]|\Z))")
_DESTINATION = re.compile(rb"\]\([^)]*\)|\[\[[^\]|]*\|")


def stamped(line: str) -> str:
    return f"{line} <!-- aida:{_digest(line.encode())} -->"


def stamped_lines(data: bytes) -> list[Span]:
    """The lines that are still as aida wrote them, without their line ends."""
    spans = []
    for stamp in _STAMP.finditer(data):
        start = data.rfind(b"\n", 0, stamp.start()) + 1
        if _digest(data[start : stamp.start()]) == stamp[1].decode():
            spans.append((start, stamp.end()))
    return spans


def with_stamps_renewed(data: bytes, splices: Sequence[Splice]) -> list[Splice]:
    """A line that aida itself edits stays aida's."""
    renewed = list(splices)
    for start, end in stamped_lines(data):
        stamp = _STAMP.search(data, start, end)
        own = [splice for splice in splices if start <= splice.start < end]
        if stamp and own:
            mark = _digest(spliced(data[: stamp.start()], own)[start:]).encode()
            renewed += [Splice(*stamp.span(1), mark)] if mark != stamp[1] else []
    return renewed


def sealed(page: bytes, comment: bytes = b"<!-- %b -->") -> bytes:
    """A whole file that aida derives. It stays aida's to replace until someone edits it."""
    return page + b"\n" + comment % (b"aida:page " + _page_digest(page)) + b"\n"


def is_sealed(data: bytes) -> bool:
    page, _, last = data.rstrip().rpartition(b"\n")
    seal = re.fullmatch(rb"(?:<!--|#) aida:page ([0-9a-f]{12})(?: -->)?", last)
    return seal is not None and seal[1] == _page_digest(page)


def _page_digest(page: bytes) -> bytes:
    return digest(page.replace(b"\r\n", b"\n").rstrip(), 12).encode()


def _digest(line: bytes) -> str:
    # A link that follows a moved note is no edit by a person.
    return digest(_DESTINATION.sub(b"", line), 6)
