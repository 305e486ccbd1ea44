"""Cutting a long page into parts, at its highest headings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aida.primitives.core.text import estimate_tokens
from aida.primitives.markdown.blocks import blocks_of
from aida.primitives.markdown.markup import scan

_NO_HEADING = 7
_OPENING = re.compile(r"(?P<fence>`{3,}|~{3,}).*\n|\|.*\n\|[ :|-]+\n")


class _Block(NamedTuple):
    text: str
    """With the blank lines that follow it."""
    level: int
    tokens: int


def split_page(text: str, first_room: int, room: int) -> list[str]:
    """The first part has at most `first_room` tokens, and the others `room`."""
    if estimate_tokens(text) <= first_room:
        return [text]
    blocks, parts = list(_blocks(text, min(first_room, room))), list[str]()
    while blocks:
        end = _cut(blocks, room if parts else first_room)
        parts.append("".join(block.text for block in blocks[:end]).strip("\n"))
        del blocks[:end]
    return parts


def _cut(blocks: list[_Block], room: int) -> int:
    """Before the highest heading that leaves the part at least a third full, else where the room ends."""
    used, best = blocks[0].tokens, (_NO_HEADING + 1, 0)
    for place, block in enumerate(blocks[1:], 1):
        is_good = 3 * used >= room and blocks[place - 1].level == _NO_HEADING
        best = min(best, (block.level if is_good else _NO_HEADING + 1, -place))
        used += block.tokens
        if used > room:
            return -best[1]
    return len(blocks)


def _blocks(text: str, room: int) -> Iterator[_Block]:
    data = text.encode()
    markup = scan(data)
    levels = {heading.start: heading.level for heading in markup.headings}
    starts = [0, *(block.start for block in blocks_of(data, markup)[1:])]
    for start, end in zip(starts, [*starts[1:], len(data)], strict=True):
        block = data[start:end].decode()
        for piece in [block] if estimate_tokens(block) < room else _pieces(block, room // 2):
            yield _Block(piece, levels.get(start, _NO_HEADING), estimate_tokens(piece) + 1)


def _pieces(block: str, room: int) -> Iterator[str]:
    """A block that no note can hold is cut between lines. Each piece is a code block or a table again."""
    found = _OPENING.match(block)
    opening, closing = (found[0], found["fence"] or "") if found else ("", "")
    lines, used = list[str](), 0
    for line in re.findall(
        rf".{{0,{room // 2}}}\n|.{{1,{room // 2}}}", block[len(opening) :].rstrip().removesuffix(closing)
    ):
        if used > room:
            yield _closed(opening + "".join(lines), closing)
            lines, used = [], 0
        lines.append(line)
        used += estimate_tokens(line) + 1
    yield _closed(opening + "".join(lines), closing)


def _closed(piece: str, closing: str) -> str:
    return f"{piece.removesuffix(chr(10))}\n{closing}".rstrip("\n") + "\n\n"
