"""Failures that a user can mend. Any other exception is a bug."""

from collections.abc import Sequence
from typing import Any


class AidaError(Exception):
    """Bad usage or input. The message names the cause and the remedy, and nothing was written."""


class FileError(AidaError):
    """A fault at one place in a file."""

    def __init__(self, file: str, line: int | None, problem: str, remedy: str, *, field: str | None = None) -> None:
        place = file if line is None else f"{file}:{line}"
        super().__init__(f"{place}: {problem.rstrip('.')}. {remedy}")
        self.file = file
        self.line = line
        self.problem = problem
        self.remedy = remedy
        self.field = field


def raise_together(errors: Sequence[AidaError], most: int = 20) -> None:
    """Report all faults at once, so that one round of edits mends them."""
    if len(errors) == 1:
        raise errors[0]
    if errors:
        rest = [f"…and {len(errors) - most} more."] if len(errors) > most else []
        raise AidaError("\n".join([*map(str, errors[:most]), *rest]))


def did_you_mean(word: str, known: Sequence[str]) -> str:
    """A sentence naming the nearest known word, or all of them when none is near."""
    from difflib import get_close_matches

    folded = {name.casefold(): name for name in known}
    near = get_close_matches(word.casefold(), folded, n=1, cutoff=0.7)
    return f"Did you mean `{folded[near[0]]}`?" if near else f"Use one of: {', '.join(known)}."


class PausedError(AidaError):
    """An operation that returns no Outcome has paused for an assistant's verdicts. `resume` gives its result."""

    def __init__(self, outcome: Any) -> None:
        super().__init__(f"Run {outcome.run} waits for verdicts. `aida resume {outcome.run}` lists its tasks.")
        self.outcome = outcome
        """The Outcome that lists the tasks."""
