"""A note's paragraphs, list items, headings and other outermost blocks."""

from itertools import pairwise
from typing import Any, NamedTuple

from aida.primitives.markdown.markup import PARSER, Markup, body_text


class Block(NamedTuple):
    start: int
    end: int
    """Before the blank lines that follow it."""
    is_item: bool


def blocks_of(data: bytes, markup: Markup) -> list[Block]:
    """They cover every character of the body that is not white space."""
    starts: dict[int, bool] = {link.start: False for link in markup.links if link.style == "definition"}
    depth, in_list = 0, False
    event: Any
    for event, span in PARSER.events_with_range(body_text(data, markup.body)):
        opening = event.get("Start") if type(event) is dict else None
        if depth == 0 or (depth == 1 and in_list and opening == "Item"):
            in_list = in_list if depth else type(opening) is dict and "List" in opening
            starts[max(markup.body, data.rfind(b"\n", 0, markup.body + span["start"]) + 1)] = in_list
        depth += 1 if opening else -1 if type(event) is dict and "End" in event else 0
    edges = sorted({markup.body, *starts, len(data)})
    found = (
        Block(start, start + len(data[start:end].rstrip()), starts.get(start, False)) for start, end in pairwise(edges)
    )
    return [block for block in found if block.end > block.start]
