"""Pydantic's complaints, worded for the person who typed the file."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from aida.primitives.core.errors import FileError, did_you_mean, raise_together

Model = TypeVar("Model", bound=BaseModel)
LineOf = Callable[[Sequence[str | int]], int | None]


def validated(model: type[Model], data: Any, file: str, line_of: LineOf) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise_together(file_errors(model, error, file, line_of))
        raise


def file_errors(model: type[BaseModel], error: ValidationError, file: str, line_of: LineOf) -> list[FileError]:
    errors = []
    for fault in error.errors():
        path = fault["loc"]
        name = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path).lstrip(".")
        subject = f"`{name}`" if name else "the file"
        if fault["type"] == "missing":
            problem, remedy = f"{subject} is missing", f"Add `{path[-1]}`."
        elif fault["type"] == "extra_forbidden":
            problem, remedy = f"{subject} is not a known key", did_you_mean(str(path[-1]), _keys(model, path[:-1]))
        elif fault["type"] == "value_error":
            cause, _, advice = fault["msg"].removeprefix("Value error, ").partition(" | ")
            problem, remedy = f"{subject}: {cause}", advice or "Correct it."
        elif fault["type"] in ("model_type", "dict_type"):
            problem, remedy = f"{subject} is not a set of keys and values", "Write it as `key: value` pairs."
        else:
            problem = f"{subject} cannot be {repr(fault['input'])[:60]}"
            remedy = fault["msg"].replace("Input", "It").replace("String", "It") + "."
        errors.append(FileError(file, line_of(path), problem, remedy, field=str(path[0]) if path else None))
    return errors


def refuse(problem: str, remedy: str) -> ValueError:
    """What a validator raises, so that its message carries a remedy."""
    return ValueError(f"{problem} | {remedy}")


def _keys(model: type[BaseModel], path: Sequence[str | int]) -> list[str]:
    for step in path:
        if isinstance(step, str) and step in model.model_fields:
            model = _model_in(model.model_fields[step].annotation) or model
    return list(model.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
