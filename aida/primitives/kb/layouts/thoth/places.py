"""Where things live in a Thoth base."""

import re
from collections import defaultdict

from aida.primitives.kb.base import Base
from aida.primitives.kb.resolver import folder_of

HEMISPHERES = ("kernel", "work", "life", "coding")
FOLDER_INDEX = "_index.md"
REGISTRY = "registry.md"
# "Total files: 12", or "(12 files)" after a link to a folder or its index.
STATED_COUNT = re.compile(rb"(?i:total(?: files| notes)?)\W{0,6}(\d+)|\((\d+) (?:files?|notes?)\)")
_NOT_CONTENT = ("kernel/config/", "kernel/memory/")


def hemisphere_of(path: str) -> str | None:
    top, slash, _ = path.partition("/")
    return top if slash and top in HEMISPHERES else None


def content_folders(base: Base) -> dict[str, list[str]]:
    """The notes of each folder that has an index, or needs one. A hemisphere's own folder has its registry instead."""
    folders: defaultdict[str, list[str]] = defaultdict(list)
    for path in base.notes:
        folder = folder_of(path)
        needs_index = "/" in folder and not path.startswith(_NOT_CONTENT)
        if (
            hemisphere_of(path)
            and not base.is_housekeeping(path)
            and (needs_index or f"{folder}/{FOLDER_INDEX}" in base.notes)
        ):
            folders[folder].append(path)
    return folders


def hemisphere_notes(base: Base, hemisphere: str) -> list[str]:
    return [path for path in base.notes if hemisphere_of(path) == hemisphere and not base.is_housekeeping(path)]
