"""The judgment of how to word a line. Whatever a judge writes then has to pass the fact gate."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from aida.judges.choice import Judge
from aida.judges.task import Schema, Task
from aida.judges.undecided import Undecided
from aida.primitives.core.text import one_line

_LINES_PER_TASK = 25


class Reworded(Schema):
    number: int
    text: str


class Rewordings(Schema):
    reasoning: str
    lines: list[Reworded]


@dataclass(frozen=True)
class RewordingTask(Task[Rewordings]):
    kind = "reword"
    template = "writer"
    schema = Rewordings

    aims: list[str]
    lines: list[dict[str, Any]]

    def items(self) -> list[dict[str, Any]]:
        return [{"number": line["number"]} for line in self.lines]

    def reply_tokens(self) -> int:
        return 200 + 60 * len(self.lines)


def reword(judge: Judge, lines: Sequence[str], aims: Sequence[str]) -> list[str] | Undecided:
    """One text per line, in order. `aims` are the job's requirements.

    With no language model, the person's words stay as they are.
    """
    if (model := judge.language_model) is None:
        return list(lines)
    numbered = [{"number": number, "text": text} for number, text in enumerate(lines)]
    tasks = model.batches(numbered, lambda batch: RewordingTask(list(aims), batch), _LINES_PER_TASK)
    texts: dict[int, str] = {}
    for reply in model.ask(tasks):
        if isinstance(reply, Undecided):
            return reply
        texts |= {one.number: one_line(one.text) for one in reply.lines}
    return [texts.get(number, text) for number, text in enumerate(lines)]
