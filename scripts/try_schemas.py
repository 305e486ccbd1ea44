"""Asks an OpenAI-compatible server for one verdict of each schema: try_schemas.py BASE_URL MODEL"""

import pkgutil
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

from pydantic import ValidationError

import aida.judges
from aida.judges.language_model import Setup
from aida.judges.remote._server import Request, ServiceError
from aida.judges.remote.openai import OpenAiCompatible
from aida.judges.task import BadReplyError, Task
from aida.primitives.core.progress import Progress
from aida.prompts import Prompt


def main(base_url: str, name: str) -> int:
    for module in pkgutil.iter_modules(aida.judges.__path__, "aida.judges."):
        import_module(module.name)
    failures = 0
    with closing(OpenAiCompatible(name, base_url, Setup(Path.cwd(), Progress()))) as model:
        for task in Task.__subclasses__():
            fields = task.schema.model_json_schema()["properties"]
            lengths = {field: 1 for field in fields if fields[field].get("type") == "array"}
            request = Request(task.schema, Prompt("Reply in brief JSON.", "Make up an example."), 400, lengths)
            try:
                task.schema.model_validate_json(model.complete(request))
                print(f"{task.__name__}: the reply fits")
            except (BadReplyError, ServiceError, ValidationError) as error:
                failures += 1
                print(f"{task.__name__}: {error}")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
