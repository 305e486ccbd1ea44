"""The person at the terminal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from aida.primitives.core.root import find_root

if TYPE_CHECKING:
    from aida.cli.asking.notes import Notes
    from aida.primitives.changes.proposal import Proposal
    from aida.primitives.core.questions import Answer, Question


class TerminalPerson:
    def __init__(self, root: str | None) -> None:
        self._root = root
        self._notes: Notes | None = None

    def answer(
        self, questions: Sequence["Question"], changes: Mapping[str, "Proposal"]
    ) -> Iterator[dict[str, "Answer"]]:
        # A command that asks nothing must not wait for the prompt library to load.
        from aida.cli.asking.notes import Notes
        from aida.cli.asking.questionnaire import Questionnaire

        self._notes = self._notes or Notes(find_root(self._root))
        self._notes.catch_up()
        return Questionnaire(questions, changes, self._notes).answers()
