"""The dialects, each named as its module."""

from importlib import import_module
from pathlib import Path

from aida.primitives.core.plugins import module_names, subclasses_in
from aida.primitives.kb.dialect import Dialect

DIALECTS = {
    name.rpartition(".")[2]: dialect
    for name in module_names(__name__)
    for dialect in subclasses_in(import_module(name), Dialect)
}


def detect_dialect(root: Path) -> str:
    return next((name for name, dialect in DIALECTS.items() if dialect.matches(root)), "plain")
