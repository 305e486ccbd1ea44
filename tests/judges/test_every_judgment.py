"""What every back end needs of a judgment."""

import pkgutil
from importlib import import_module

import pytest
from pydantic import TypeAdapter

import aida.judges
from aida.judges.task import Task

for module in pkgutil.iter_modules(aida.judges.__path__, "aida.judges."):
    import_module(module.name)
TASKS = [task for task in Task.__subclasses__() if task.__module__.startswith("aida.")]


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.__name__)
def test_its_schema_is_strict_and_its_input_can_be_stored(task):
    schema = task.schema.model_json_schema()
    for part in (schema, *schema.get("$defs", {}).values()):
        if "properties" in part:
            assert (part["required"], part["additionalProperties"]) == (list(part["properties"]), False)
    assert TypeAdapter(task).json_schema()["properties"]
