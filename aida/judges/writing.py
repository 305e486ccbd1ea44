"""The judgment of how to word a line. Whatever a judge writes then has to pass the fact gate."""

from collections.abc import Sequence
from typing import Literal, Protocol

from aida.judges.undecided import Undecided

Purpose = Literal["cv", "prose"]


class WritingJudge(Protocol):
    def reword(self, lines: Sequence[str], purpose: Purpose, aims: Sequence[str]) -> list[str] | Undecided:
        """One text per line, in order. `aims` are the job's requirements, or the talk and its audience."""


class OwnWords:
    """The embedded judge selects and orders, and keeps the person's words."""

    def reword(self, lines: Sequence[str], purpose: Purpose, aims: Sequence[str]) -> list[str]:
        return list(lines)
