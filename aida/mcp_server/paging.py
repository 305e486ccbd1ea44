"""Cutting a result of any shape to a size that a client accepts, and keeping the rest for the `more` tool."""

import json
import secrets
from bisect import bisect_right
from collections import OrderedDict
from itertools import accumulate
from typing import Any, NamedTuple

from mcp.server.mcpserver.exceptions import ToolError

# A result is sent twice, as text and as structure. Findings take 2.7 bytes a token, and the two stay under 20,000.
PAGE_BYTES = 26_000
_ROOM = PAGE_BYTES - 2000  # the cursor, the pointers and the values that are never cut take the rest
_SHORT_BYTES = 80
_MOST_FIELDS = 50
_MOST_CURSORS = 500
_GO_ON = "This is only a part. Call `more` with the cursor for the rest; read all of a task before you judge it."


class _Rest(NamedTuple):
    """What is left of the list, text or table at a JSON pointer."""

    pointer: str
    value: Any
    start: int = 0
    """The index, in the whole list, of its first item."""


class Pages:
    def __init__(self) -> None:
        self._kept: OrderedDict[str, list[_Rest]] = OrderedDict()

    def first(self, result: dict[str, Any]) -> dict[str, Any]:
        """The result in its own shape, with its long lists and texts cut. `more` comes first, so that it is seen."""
        head, rests = _cut_fields(result, "", _ROOM)
        return self._more(rests) | head

    def next(self, cursor: str) -> dict[str, Any]:
        if cursor not in self._kept:
            raise ToolError(
                "This cursor is unknown: the server has restarted or dropped it. Call the first tool again."
            )
        waiting, parts, room = list(self._kept[cursor]), {}, _ROOM
        while waiting and room > _ROOM // 2:
            rest = waiting.pop(0)
            parts[rest.pointer], left = _cut(rest, room)
            room -= _size({rest.pointer: parts[rest.pointer]})
            if left:
                waiting = left + waiting
                break
        return self._more(waiting) | {"parts": parts}

    def _more(self, rests: list[_Rest]) -> dict[str, Any]:
        if not rests:
            return {}
        cursor = secrets.token_hex(6)
        self._kept[cursor] = rests
        if len(self._kept) > _MOST_CURSORS:
            self._kept.popitem(last=False)
        left = {rest.pointer: len(rest.value) for rest in rests[:10]}
        return {"more": {"cursor": cursor, "left": left, "next": _GO_ON}}


def as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _size(value: Any) -> int:
    return len(as_text(value).encode(errors="replace"))


def _cut(whole: _Rest, room: int) -> tuple[Any, list[_Rest]]:
    pointer, value, _ = whole
    if not isinstance(value, str | list | dict) or _size(value) <= max(room, _SHORT_BYTES):
        return value, []
    if isinstance(value, str):
        end = bisect_right(range(1, room), room, key=lambda length: _size(value[:length]))
        return value[:end], [_Rest(pointer, value[end:])]
    if isinstance(value, list):
        return _cut_list(whole, room)
    if len(value) <= _MOST_FIELDS:
        return _cut_fields(value, pointer, room)
    members = list(value.items())
    end = _fitting(members, room) or 1
    head, rests = _cut_fields(dict(members[:end]), pointer, room)
    return head, rests + [_Rest(pointer, dict(members[end:]))] * (end < len(members))


def _cut_list(whole: _Rest, room: int) -> tuple[list[Any], list[_Rest]]:
    """An item is cut only if it needs more than half a page."""
    pointer, items, start = whole
    head, rests = items[: _fitting(items, room)], list[_Rest]()
    if not head and room > _ROOM // 8 and _size(items[0]) >= _ROOM // 2 - 2:
        first, rests = _cut(_Rest(f"{pointer}/{start}", items[0]), room - 2)
        head = [first]
    return head, rests + [_Rest(pointer, items[len(head) :], start + len(head))] * (len(head) < len(items))


def _cut_fields(fields: dict[str, Any], pointer: str, room: int) -> tuple[dict[str, Any], list[_Rest]]:
    """Every field stays. The short ones stay whole, and the long ones share the room that is left."""
    head, rests = dict(fields), list[_Rest]()
    room -= _size(dict.fromkeys(fields, 0))
    for done, name in enumerate(sorted(fields, key=lambda name: _size(fields[name]))):
        place = f"{pointer}/{name.replace('~', '~0').replace('/', '~1')}"
        head[name], left = _cut(_Rest(place, fields[name]), room // (len(fields) - done))
        room -= _size(head[name])
        rests += left
    return head, rests


def _fitting(items: list[Any], room: int) -> int:
    sizes = accumulate(_size(item) + 1 for item in items)
    return next((count for count, size in enumerate(sizes) if size >= room), len(items))
