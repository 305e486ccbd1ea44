"""A task: one request to a language model, with the schema and the check of its verdict."""

import json
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from aida.prompts import Prompt, render_prompt

Confidence = Literal["low", "medium", "high"]
CERTAINTY: dict[Confidence, float] = {"low": 0.55, "medium": 0.75, "high": 0.95}


class Schema(BaseModel):
    """A verdict, or a part of one. Put the reasoning before the answer, and give no field a default."""

    model_config = ConfigDict(extra="forbid")


Verdict = TypeVar("Verdict", bound=Schema)


class BadReplyError(Exception):
    """A reply that is no verdict. The message says what is wrong, so that a model can mend it."""


class Task(Generic[Verdict]):
    """Subclass it as a frozen dataclass. The fields are the prompt's variables, and all that `check` may use.

    They are plain data (whatever pydantic can write as JSON and read back), as another process may do the check.
    """

    kind: ClassVar[str]
    template: ClassVar[str]
    """The name of a file in `aida/prompts`."""
    schema: type[Verdict]

    def items(self) -> list[dict[str, Any]]:
        """What the task is about: the ids or places of its parts, without their text."""
        return []

    def check(self, verdict: Verdict) -> None:
        """Raise BadReplyError for a verdict that fits the schema but not the input."""

    def reply_tokens(self) -> int:
        """About how long the verdict will be. Room is kept for it in the model's context."""
        return 500

    @cached_property
    def prompt(self) -> Prompt:
        return render_prompt(self.template, **vars(self))

    def prompt_tokens(self) -> int:
        return estimate_tokens(self.prompt.whole) + estimate_tokens(json.dumps(self.schema.model_json_schema()))

    def read(self, reply: str | bytes) -> Verdict:
        """The checked verdict in a reply's JSON."""
        try:
            verdict = self.schema.model_validate_json(reply)
        except ValidationError as error:
            raise BadReplyError(f"the judge's reply does not fit the schema ({error.errors()[0]['msg']})") from None
        self.check(verdict)
        return verdict


def estimate_tokens(text: str) -> int:
    """On the high side for English. It counts bytes, since other scripts take more tokens a character."""
    return round(len(text.encode(errors="replace")) / 3.5)
