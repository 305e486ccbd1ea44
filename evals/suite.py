"""What a suite is given, and what it gives back."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Setting:
    data: Path
    manuals: Path
    judge: str
    scratch: Path
    """An empty folder that is deleted after the suite."""
    bases: tuple[Path, ...] = ()
    """Further labelled bases: folders with a `labels.json`, and the notes in `base/`."""
    clones: Path = Path("clones")
    """The folder of git clones, each named `owner-repository` in lower case."""


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]

    def __str__(self) -> str:
        lines = [self.columns, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        lines.insert(1, tuple("-" * width for width in widths))
        return "\n".join([self.title, *("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)])


class DataAbsentError(Exception):
    """Outside data is not on this machine. The message says how to get it."""


Suite = Callable[[Setting], Iterator[Table]]


def against(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else 'MISSED'}"
