"""Asks an OpenAI-compatible server for one verdict of each schema: try_schemas.py BASE_URL MODEL"""

import json
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import ValidationError

import aida.judges
from aida.judges.language_model import Setup
from aida.judges.remote._server import CutOffError, Request, ServiceError
from aida.judges.remote.openai import OpenAiCompatible
from aida.judges.task import BadReplyError, Task
from aida.primitives.core.progress import Progress
from aida.prompts import Prompt

_MAX_TOKENS = 300
_SAMPLES = {"string": "apple", "integer": 1, "number": 1, "boolean": True, "null": None}


def descendants(kind: type[Any]) -> Iterator[type[Any]]:
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


def example(schema: dict[str, Any], definitions: dict[str, Any]) -> Any:
    """A short value that fits, with one item in each list."""
    if "$ref" in schema:
        return example(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return example(schema["anyOf"][0], definitions)
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: example(part, definitions) for name, part in schema["properties"].items()}
    if schema["type"] == "array":
        return [example(schema["items"], definitions)]
    return _SAMPLES[schema["type"]]


def request_for(task: type[Task[Any]]) -> Request:
    """The model only copies. Told to invent, a tiny one repeats itself in the first string until it is cut off."""
    schema = task.schema.model_json_schema()
    value = example(schema, schema.get("$defs", {}))
    lengths = {name: 1 for name, part in value.items() if isinstance(part, list)}
    return Request(task.schema, Prompt("Repeat the user's JSON exactly.", json.dumps(value)), _MAX_TOKENS, lengths)


def main(base_url: str, name: str) -> int:
    for module in pkgutil.walk_packages(aida.judges.__path__, "aida.judges."):
        import_module(module.name)
    failures = 0
    with closing(OpenAiCompatible(name, base_url, Setup(Path.cwd(), Progress()))) as model:
        for task in dict.fromkeys(one for one in descendants(Task) if hasattr(one, "schema")):
            try:
                task.schema.model_validate_json(model.complete(request_for(task)))
                print(f"{task.__name__}: the reply fits")
            except (BadReplyError, ServiceError, ValidationError) as error:
                failures += 1
                print(f"{task.__name__}: {'the server took the schema, but ' * isinstance(error, CutOffError)}{error}")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
