"""Finding the variations of a thing by the folder that they lie in, so that no list has to name them."""

import os
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TypeVar

Kind = TypeVar("Kind")


def module_names(package: str) -> list[str]:
    """Of the package's modules and subpackages, in alphabetical order."""
    folder = Path(import_module(package).__path__[0])
    own = (name for name in sorted(os.listdir(folder)) if name[0] not in "._")
    return [
        f"{package}.{name.removesuffix('.py')}"
        for name in own
        if name.endswith(".py") or (folder / name / "__init__.py").is_file()
    ]


def part_of(name: str, part: str) -> ModuleType:
    """The submodule `part` of a package that has one, else the module or package itself."""
    module = import_module(name)
    has_part = any(Path(folder, f"{part}.py").is_file() for folder in getattr(module, "__path__", ()))
    return import_module(f"{name}.{part}") if has_part else module


def subclasses_in(module: ModuleType, kind: type[Kind]) -> list[type[Kind]]:
    """Those that the module defines itself."""
    classes = (value for value in vars(module).values() if isinstance(value, type))
    return [value for value in classes if issubclass(value, kind) and value.__module__ == module.__name__]
