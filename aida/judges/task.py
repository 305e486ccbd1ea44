"""A task: one request to a language model, with the schema and the check of its verdict."""

import json
from functools import cache, cached_property
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, field_validator
from pydantic_core import ErrorDetails

from aida.primitives.core.text import estimate_tokens as estimate_tokens
from aida.primitives.core.text import shorten
from aida.prompts import Prompt, render_prompt

Confidence = Literal["low", "medium", "high"]
CERTAINTY: dict[Confidence, float] = {"low": 0.55, "medium": 0.75, "high": 0.95}
_FAULTS_NAMED = 8


class Schema(BaseModel):
    """A verdict, or a part of one. Put the reasoning before the answer, and give no field a default."""

    model_config = ConfigDict(extra="forbid")

    @classmethod
    @cache
    def as_json(cls) -> str:
        return json.dumps(cls.model_json_schema())

    @field_validator("*", mode="before")
    @classmethod
    def _any_case(cls, value: Any, info: ValidationInfo) -> Any:
        """Even with structured output, a model may write `In-use` for `in-use`."""
        kind = cls.model_fields[info.field_name or ""].annotation
        if isinstance(value, str) and get_origin(kind) is Literal:
            return next((one for one in get_args(kind) if str(one).casefold() == value.strip().casefold()), value)
        return value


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

    def list_lengths(self) -> dict[str, int]:
        """The lists of the verdict whose length is known. A small model that is held to it cannot run on."""
        return {}

    def reply_tokens(self) -> int:
        """About how long the verdict will be. Room is kept for it in the model's context."""
        return 500

    @property
    def input(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not hasattr(Task, name)}

    @cached_property
    def prompt(self) -> Prompt:
        return render_prompt(self.template, **self.input)

    def prompt_tokens(self) -> int:
        return estimate_tokens(self.prompt.whole) + estimate_tokens(self.schema.as_json())

    def read(self, reply: str | bytes) -> Verdict:
        """The checked verdict in a reply's JSON."""
        try:
            verdict = self.schema.model_validate_json(reply)
        except ValidationError as error:
            raise BadReplyError(
                f"the reply does not fit the schema: {named(list(map(_fault, error.errors())))}"
            ) from None
        self.check(verdict)
        return verdict


class StoredTask(NamedTuple):
    key: str
    """Its verdict's key in the cache."""
    task: Task[Any]
    reply: str | None = None


def named(faults: list[str], most: int = _FAULTS_NAMED) -> str:
    """The first few faults of a verdict, as one reason."""
    more = len(faults) - most
    return "; ".join(faults[:most]) + (f"; and {more} more" if more > 0 else "")


def _fault(error: ErrorDetails) -> str:
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error["loc"]).lstrip(".")
    return f"{shorten(place, 80) or 'the verdict'}: {error['msg']}"
