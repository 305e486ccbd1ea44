"""The cells of a Markdown table row, at their byte offsets."""

import re
from typing import NamedTuple

_CELL = re.compile(rb"\|((?:\[\[[^\[\]]*\]\]|\\.|[^|])*)")


class Cell(NamedTuple):
    start: int
    end: int
    """Both inside the padding; in an empty cell they are one space after the bar."""
    text: str


def cells_of(data: bytes, start: int, end: int) -> list[Cell]:
    """Empty unless the line starts with a bar."""
    line = data[start:end]
    if not line.lstrip().startswith(b"|"):
        return []
    cells = []
    for found in _CELL.finditer(data, start, start + len(line.rstrip().removesuffix(b"|"))):
        text = found[1].strip()
        left = found.start(1) + (found[1].index(text) if text else min(1, len(found[1])))
        cells.append(Cell(left, left + len(text), text.decode()))
    return cells
