"""Patterns as in .gitignore."""

import fnmatch
import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_ANY = re.compile("")


class Patterns:
    def __init__(self, prefix: str, lines: Sequence[str]) -> None:
        """`prefix` is the folder that they count from, with its slash."""
        self.prefix, self._lines = prefix, lines

    def verdict(self, path: str) -> bool | None:
        """None if no pattern speaks of the path."""
        return self._spec.check_file(path[len(self.prefix) :]).include

    def may_match(self, path: str) -> bool:
        """False only if no pattern can. It spares compiling them all."""
        return any(pattern.match(name) for name in path.split("/") for pattern in self._endings)

    def names_in(self, folder: str) -> re.Pattern[str]:
        """It matches at least every name there that a pattern ends in, and is many times quicker than `verdict`."""
        names, holders = self._endings
        return _ANY if any(map(holders.match, folder.split("/"))) else names

    @cached_property
    def _endings(self) -> tuple[re.Pattern[str], re.Pattern[str]]:
        """The last names of the patterns; and of one such as `build/*`, the name before that."""
        names, holders = set[str](), set[str]()
        for line in (line.strip().removeprefix("!").strip("/") for line in self._lines if line[:1] != "#"):
            inner = re.sub(r"(?:/\*+)+$", "", line)
            name = inner.rpartition("/")[2]
            (names if inner == line else holders).add("*" if re.search(r"\\|\[[\^\[]", name) else name)
        return re.compile("|".join([r"\s", *map(fnmatch.translate, names)])), re.compile(
            "|".join([r"\s", *map(fnmatch.translate, holders)])
        )

    @cached_property
    def _spec(self) -> "GitIgnoreSpec":
        return _compiled(self._lines)


def is_ignored(ignores: Sequence[Patterns], path: str) -> bool:
    """The later patterns, which are those of a deeper folder, win."""
    verdicts = (patterns.verdict(path) for patterns in reversed(ignores))
    return next((verdict for verdict in verdicts if verdict is not None), False)


def _compiled(lines: Sequence[str]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(lines)
    except ValueError:  # git passes over a pattern that it cannot read
        return sum((_compiled([one]) for one in lines), GitIgnoreSpec([])) if len(lines) > 1 else GitIgnoreSpec([])
