"""A Datarim base: documents that belong to tasks, each kind in its own folder, under one index."""

import re
from pathlib import Path

from aida.primitives.kb.base import Base
from aida.primitives.kb.layout import Layout
from aida.primitives.kb.layouts.datarim.tasks import INDEX, INDEX_FIGURES, LISTS, TASK_ID, Tasks, tasks_of
from aida.primitives.markdown.markup import Markup

_TASK_POINTER = re.compile(rb"\xe2\x86\x92 *([\w./-]+\.md)")


class Datarim(Layout[Base]):
    profile = "datarim"
    reads = ("CLAUDE.md",)
    keeps_indexes = True
    has_fixed_statuses = True
    id_noun = "task"

    def matches_folders(self, root: Path) -> bool:
        return (root / "datarim").is_dir()

    def indexes(self, base: Base) -> list[str]:
        return [INDEX] if INDEX in base.notes else []

    def index_contents(self, base: Base) -> dict[str, list[str]]:
        return {INDEX: list(tasks_of(base).documents)}

    def is_id(self, written: str) -> bool:
        return bool(TASK_ID.fullmatch(written)) and not written.startswith("PRD-")

    def find_id(self, base: Base, written: str) -> list[str]:
        return tasks_of(base).home_of(written)

    def reached(self, base: Base) -> set[str]:
        return tasks_of(base).referred_to()

    def relates(self, base: Base, source: str, target: str) -> bool:
        return tasks_of(base).relates(source, target)

    def is_register(self, path: str) -> bool:
        return Tasks.is_register(path)

    def has_fixed_lines(self, path: str) -> bool:
        return path in LISTS

    def follows_schema(self, base: Base, path: str) -> bool:
        return tasks_of(base).follows_schema(path)

    def tag_sources(self, base: Base, path: str) -> list[str] | None:
        tasks = tasks_of(base)
        if not tasks.follows_schema(path):
            return None
        return list(tasks.by_task.get(tasks.documents[path].task or "", {}).values())

    def derived_values(self, file: str, data: bytes, markup: Markup) -> list[re.Match[bytes]]:
        return list(INDEX_FIGURES.finditer(data)) if file == INDEX else []

    def path_pattern(self, file: str) -> re.Pattern[bytes] | None:
        return _TASK_POINTER if file.startswith("datarim/") else None
