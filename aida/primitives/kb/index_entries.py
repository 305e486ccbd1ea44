"""What an index lists: the rows of its tables and the items of its lists."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aida.primitives.kb.resolver import Resolver, folder_of
from aida.primitives.markdown.markup import scan, within
from aida.primitives.markdown.note import Ref
from aida.primitives.markdown.tables import Cell, cells_of

MISSING_MARK = "(missing)"
_LINE = re.compile(rb"[^\r\n]+")
_ITEM = re.compile(rb"[ \t]*(?:[-*+]|\d+[.)])[ \t]")
_BARE_NAME = re.compile(r"`?([^\[\]`|]+?)`?")


class Entry(NamedTuple):
    line: int
    span: tuple[int, int]
    """Of its line."""
    start: int
    """Of its link, or of its bare file name."""
    written: str
    target: str | None
    is_link: bool
    cells: dict[str, Cell]
    """Of a table row, by the column's name in lower case."""

    @property
    def is_ghost(self) -> bool:
        return self.target is None


def entries_of(index: str, data: bytes, resolved: list[tuple[Ref, list[str]]], resolver: Resolver) -> Iterator[Entry]:
    markup, columns, line, counted = scan(data), list[str](), 1, 0
    links = sorted(
        (link for link in resolved if not link[0].embed and link[0].written), key=lambda link: -link[0].start
    )
    for found in _LINE.finditer(data, markup.body):
        line, counted = line + data.count(b"\n", counted, found.start()), found.start()
        own = []
        while links and links[-1][0].start < found.end():
            own += [link for link in [links.pop()] if link[0].start >= found.start()]
        row = [] if within(markup.code, found.start()) else cells_of(data, *found.span())
        if not row or not columns:
            columns = [cell.text.strip("* ").lower() for cell in row]
            row = []
        if not (row or _ITEM.match(found[0])) or re.fullmatch(rb"[\s|:-]+", found[0]):
            continue
        cells = dict(zip(columns, row, strict=False))
        file = cells.get("file")
        own = [link for link in own if not file or file.start <= link[0].start < file.end] or (
            own if not (file and file.text) else []
        )
        if own:
            ref, targets = own[0]
            yield Entry(line, found.span(), ref.start, ref.written, targets[0] if targets else None, True, cells)
        elif (
            file
            and (name := _BARE_NAME.fullmatch(file.text))
            and MISSING_MARK not in file.text
            and name[1].strip("-—– ")
        ):
            targets = resolver.wiki(index, f"./{name[1]}") or ("/" in name[1] and resolver.wiki(index, name[1])) or []
            is_local = targets and ("/" in name[1] or folder_of(targets[0]) == folder_of(index))
            yield Entry(line, found.span(), file.start, name[1], targets[0] if is_local else None, False, cells)
