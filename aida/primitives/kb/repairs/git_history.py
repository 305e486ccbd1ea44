"""The git history of a base. Without git, or outside a repository, that is nothing."""

import subprocess
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

_TIMEOUT_SECONDS = 60


class History:
    def __init__(self, root: Path) -> None:
        self._root = root

    @cached_property
    def renames(self) -> dict[str, str]:
        """Each former path, and the newest that its file was given."""
        newest: dict[str, str] = {}
        staged = self._git("diff", "HEAD", "--diff-filter=R")
        for _, names in _records(staged + self._git("log", "--format=", "--diff-filter=R")):
            newest.setdefault(names[0], newest.get(names[-1], names[-1]))
        return newest

    @cached_property
    def days(self) -> dict[str, tuple[str, str]]:
        """The days of each file's first and last commit, through renames."""
        days: dict[str, tuple[str, str]] = {}
        current: dict[str, str] = {}
        for day, names in _records(self._git("log", "--format=%x01%as")):
            path = current[names[0]] = current.get(names[-1], names[-1])
            days[path] = (day, days.get(path, (day, day))[1])
        return days

    def _git(self, command: str, *arguments: str) -> list[str]:
        # A repository's own configuration must not get to run a program.
        quiet = [
            "-c",
            "core.fsmonitor=false",
            "-c",
            "log.showSignature=false",
            command,
            "--no-ext-diff",
            "--no-textconv",
        ]
        try:
            done = subprocess.run(
                ["git", *quiet, "-M", "--name-status", "--relative", "-z", *arguments],
                cwd=self._root,
                capture_output=True,
                stdin=subprocess.DEVNULL,
                timeout=_TIMEOUT_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired):
            return []
        return done.stdout.decode(errors="surrogateescape").split("\0") if done.returncode == 0 else []


def _records(fields: list[str]) -> Iterator[tuple[str, list[str]]]:
    day, rest = "", iter(fields)
    for field in map(str.strip, rest):
        if field.startswith("\x01"):
            day = field[1:]
        elif field:
            yield day, [next(rest, "") for _ in range(2 if field[0] in "RC" else 1)]
