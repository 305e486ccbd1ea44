"""Whoever can answer a run's questions while it waits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from aida.primitives.core.progress import Progress

if TYPE_CHECKING:
    from aida.primitives.changes.proposal import Proposal
    from aida.primitives.core.questions import Answer, Question


ACT_NOW: dict[str, "Answer"] = {}
"""Yielded last, it has the answers so far acted on and the open questions put again, with any that follow from them."""


class Person(Protocol):
    def answer(
        self, questions: Sequence["Question"], changes: Mapping[str, "Proposal"]
    ) -> Iterator[dict[str, "Answer"]]:
        """Yield answers by question id as they are given; the latest counts. Leaving any open pauses the run."""


@dataclass(frozen=True)
class Audience:
    """Who watches an operation. With no person, a run that has questions pauses."""

    progress: Progress = field(default_factory=Progress)
    person: Person | None = None


NOBODY = Audience()
