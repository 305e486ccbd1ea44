"""A Thoth base: four hemispheres, each with a registry, and an `_index.md` in each folder."""

import re
from dataclasses import replace
from pathlib import Path

from aida.primitives.kb.base import Base
from aida.primitives.kb.layout import Configured, Layout, Setup
from aida.primitives.kb.layouts.thoth.places import (
    FOLDER_INDEX,
    HEMISPHERES,
    REGISTRY,
    STATED_COUNT,
    content_folders,
    hemisphere_of,
)
from aida.primitives.kb.profile import Profile
from aida.primitives.markdown.markup import Markup

_SCHEMA_FILE = "kernel/config/frontmatter-schemas.yaml"
_HEMISPHERE = re.compile(rb"(?im)^hemisphere:[ \t]*[\"']?(%b)\b" % "|".join(HEMISPHERES).encode())
_UPDATED = re.compile(rb"(?im)^updated:[ \t]*([^\r\n#]*)")
_INDEX_CELL = re.compile(rb"\|[ \t]*`?([^|\[\]`\r\n\s][^|\[\]`\r\n]*\.md)`?[ \t]*(?=\|)")


class Thoth(Layout[Base]):
    profile = "thoth"
    priority = 1  # its mark is two folders, so it is surer than a layout that is known by one
    keeps_indexes = True
    reports_absent_indexes = True
    has_fixed_statuses = True
    lists_links_in_related = True

    def matches_folders(self, root: Path) -> bool:
        return (root / "kernel").is_dir() and any((root / name).is_dir() for name in HEMISPHERES[1:])

    def configured(self, profile: Profile, setup: Setup) -> Configured:
        if (data := setup.read(_SCHEMA_FILE)) is None:
            return Configured(profile)
        from aida.primitives.kb.layouts.thoth.schema import read_thoth_schema

        schema = read_thoth_schema(data, _SCHEMA_FILE, setup.profile_schema())
        return Configured(replace(profile, schema=schema.merged(setup.settings_schema())))

    def indexes(self, base: Base) -> list[str]:
        return [
            path for path in base.notes if hemisphere_of(path) and path.rpartition("/")[2] in (FOLDER_INDEX, REGISTRY)
        ]

    def index_contents(self, base: Base) -> dict[str, list[str]]:
        return {f"{folder}/{FOLDER_INDEX}": notes for folder, notes in content_folders(base).items()}

    def is_main_index(self, path: str) -> bool:
        return path.endswith(REGISTRY)

    def reached(self, base: Base) -> set[str]:
        return {path for path in base.notes if "/" not in path}

    def follows_schema(self, base: Base, path: str) -> bool:
        return hemisphere_of(path) is not None

    def field_from_path(self, path: str, name: str) -> str | None:
        return hemisphere_of(path) if name == "hemisphere" else None

    def new_note_fields(self, path: str, kind: str, day: str) -> dict[str, str]:
        return {"type": kind, "hemisphere": hemisphere_of(path) or "kernel", "created": day, "updated": day}

    def derived_values(self, file: str, data: bytes, markup: Markup) -> list[re.Match[bytes]]:
        values = list(_HEMISPHERE.finditer(data, 0, markup.body)) if hemisphere_of(file) else []
        if file == f"{hemisphere_of(file)}/{REGISTRY}":
            values += [*_UPDATED.finditer(data, 0, markup.body), *STATED_COUNT.finditer(data)]
        return values

    def path_pattern(self, file: str) -> re.Pattern[bytes] | None:
        return _INDEX_CELL if file.endswith(FOLDER_INDEX) else None
