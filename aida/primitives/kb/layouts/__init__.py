"""The layouts, each named as its module. A large one is a package, with its `rules` and `upkeep` apart."""

from importlib import import_module
from pathlib import Path

from aida.primitives.core.plugins import module_names, subclasses_in
from aida.primitives.kb.base import Base
from aida.primitives.kb.layout import Layout

_FOUND: dict[str, Layout[Base]] = {
    name.rpartition(".")[2]: layout()
    for name in module_names(__name__)
    for layout in subclasses_in(import_module(name), Layout)
}
LAYOUTS = dict(sorted(_FOUND.items(), key=lambda item: -item[1].priority))


def detect_layout(root: Path) -> str:
    """By the folders alone; empty if none matches."""
    return next((name for name, layout in LAYOUTS.items() if layout.matches_folders(root)), "")


def keeps_indexes(profile: str) -> bool:
    """Whether this built-in profile belongs to a layout with indexes of its own."""
    return any(layout.keeps_indexes and layout.profile == profile for layout in LAYOUTS.values())
