"""An edit is a value before it is a write."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Splice(NamedTuple):
    """Replace the bytes from `start` to `end` with `text`."""

    start: int
    end: int
    text: bytes


def spliced(data: bytes, splices: Iterable[Splice]) -> bytes:
    parts, at = [], 0
    for splice in sorted(splices, key=lambda splice: splice[:2]):
        if splice.start < at or not splice.start <= splice.end <= len(data):
            raise ValueError(f"splice {splice[:2]} overlaps another or leaves the text")
        parts += [data[at : splice.start], splice.text]
        at = splice.end
    return b"".join([*parts, data[at:]])


def difference(before: bytes, after: bytes, offset: int = 0) -> Splice:
    """The one splice that turns `before` into `after`, less what they share at both ends."""
    head = _shared_length(before, after)
    tail = _shared_length(before[head:][::-1], after[head:][::-1])
    return Splice(offset + head, offset + len(before) - tail, after[head : len(after) - tail])


def _shared_length(first: bytes, second: bytes) -> int:
    low, high = 0, min(len(first), len(second))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if first[low:middle] == second[low:middle] else (low, middle - 1)
    return low


@dataclass(frozen=True)
class Edit:
    file: str
    before: bytes | None
    """The bytes that the proposal was made for; None when the file does not exist."""
    splices: tuple[Splice, ...] = ()
    """With none, the file is only required to be as it was."""
    deletes: bool = False
    retyped: tuple[int, int] | None = None
    """The heading that the user typed a new name for."""
    receipt: str | None = None
    """The digest of a generated file as aida last wrote it."""

    @classmethod
    def to(cls, file: str, before: bytes | None, after: bytes) -> "Edit":
        return cls(file, before, (difference(before or b"", after),))

    @property
    def after(self) -> bytes | None:
        return None if self.deletes else spliced(self.before or b"", self.splices)


class Move(NamedTuple):
    file: str
    to: str


@dataclass(frozen=True)
class Change:
    """What one yes approves: edits to files under their present names, then moves."""

    summary: str
    edits: tuple[Edit, ...] = ()
    moves: tuple[Move, ...] = ()
    typed: bool = False
    """The user typed these very moves."""
    overrules: bool = False
    """It undoes what a person did, or may break a link, so it needs their yes even if no word is lost."""
    folders: tuple[tuple[str, str], ...] = ()
    """The folders that move with their files."""

    @property
    def files(self) -> list[str]:
        return list(
            dict.fromkeys(
                [
                    *(move.file for move in self.moves),
                    *(edit.file for edit in self.edits if edit.splices or edit.deletes),
                ]
            )
        )
