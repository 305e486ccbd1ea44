"""Rewording by a language model."""

from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict

from aida.judges.remote.model import LanguageModel
from aida.judges.undecided import Undecided
from aida.judges.writing import Purpose
from aida.primitives.core.text import one_line
from aida.prompts import render_prompt

_LINES_PER_CALL = 25


class Reworded(BaseModel):
    model_config = ConfigDict(extra="forbid")
    number: int
    text: str


class Rewordings(BaseModel):
    model_config = ConfigDict(extra="forbid")
    reasoning: str
    lines: list[Reworded]


class RemoteWriter:
    def __init__(self, model: LanguageModel) -> None:
        self._model = model

    def reword(self, lines: Sequence[str], purpose: Purpose, aims: Sequence[str]) -> list[str] | Undecided:
        numbered = [{"number": number, "text": text} for number, text in enumerate(lines)]
        batches = [numbered[start : start + _LINES_PER_CALL] for start in range(0, len(lines), _LINES_PER_CALL)]
        prompts = [render_prompt("writer_lines", lines=batch) for batch in batches]
        texts: dict[int, str] = {}
        for reply in self._model.ask_each(
            Rewordings, render_prompt("writer", purpose=purpose, aims=list(aims)), prompts, lambda steps: None
        ):
            if isinstance(reply, Undecided):
                return reply
            texts |= {one.number: one_line(one.text) for one in reply.lines}
        return [texts.get(number, text) for number, text in enumerate(lines)]
