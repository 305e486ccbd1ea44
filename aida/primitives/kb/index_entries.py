"""What an index lists: the rows of its tables and the items of its lists."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aida.primitives.kb.base import Base
from aida.primitives.kb.layouts.thoth import FOLDER_INDEX, REGISTRY, hemisphere_of
from aida.primitives.kb.resolver import folder_of
from aida.primitives.markdown.markup import scan, within
from aida.primitives.markdown.tables import Cell, cells_of

DATARIM_INDEX = "datarim/index.md"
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


def read_indexes(base: Base) -> dict[str, list[Entry]]:
    if base.profile.layout == "datarim":
        indexes = [DATARIM_INDEX] if DATARIM_INDEX in base.notes else []
    else:
        indexes = [p for p in base.notes if hemisphere_of(p) and p.rpartition("/")[2] in (FOLDER_INDEX, REGISTRY)]
    return {index: list(entries_of(base, index)) for index in indexes if not base.is_template(index)}


def entries_of(base: Base, index: str) -> Iterator[Entry]:
    data = base.read(index)
    markup, columns, line, counted = scan(data), list[str](), 1, 0
    links = sorted(
        (link for link in base.links[index] if not link[0].embed and link[0].written), key=lambda link: -link[0].start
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
            targets = (
                base.resolver.wiki(index, f"./{name[1]}")
                or ("/" in name[1] and base.resolver.wiki(index, name[1]))
                or []
            )
            is_local = targets and ("/" in name[1] or folder_of(targets[0]) == folder_of(index))
            yield Entry(line, found.span(), file.start, name[1], targets[0] if is_local else None, False, cells)
