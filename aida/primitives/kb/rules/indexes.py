"""Indexes that leave out a note, or list one that is gone."""

from collections import defaultdict
from collections.abc import Iterator

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.rules.rule import rule

_MANY_UNINDEXED = 5
EXAMPLE_HEAD = "| Name | File | Summary | Status | Tags |\n| --- | --- | --- | --- | --- |\n"
EXAMPLE_ROW = "| Ada | ada.md | Leads design | | |\n"
EXAMPLE_BASE = {"work/registry.md": "## Contents", "work/people/ada.md": "---\nsummary: Leads design\n---"}
EXAMPLE_INDEX = "work/people/_index.md"


def unindexed_notes(base: Base) -> dict[str, list[str]]:
    """By the index that lacks them."""
    missing = {}
    for index, notes in base.layout.index_contents(base).items():
        listed = {entry.target for entry in base.entries.get(index, [])} | base.outbound.get(index, set())
        missing[index] = [path for path in notes if path not in listed]
    return missing


@rule(
    "unindexed",
    "indexes",
    "warning",
    finds="A note that its index does not list. An error under people/ or projects/, or for over 5 in a folder.",
    remedy="`aida kb index` adds it.",
    failing=EXAMPLE_BASE | {EXAMPLE_INDEX: EXAMPLE_HEAD},
    passing={EXAMPLE_INDEX: EXAMPLE_HEAD + EXAMPLE_ROW},
    profile="thoth",
    by_default=False,
)
def unindexed(base: Base) -> Iterator[Finding]:
    for index, notes in unindexed_notes(base).items():
        by_folder: defaultdict[str, list[str]] = defaultdict(list)
        for path in notes if index in base.notes or not base.layout.reports_absent_indexes else ():
            by_folder[folder_of(path)].append(path)
        for folder, paths in by_folder.items():
            is_serious = len(paths) > _MANY_UNINDEXED or {"people", "projects"} & set(folder.lower().split("/"))
            yield from (
                Finding(path, 1, f"Not listed in {index}", severity="error" if is_serious else "") for path in paths
            )


@rule(
    "ghost-entry",
    "indexes",
    "error",
    finds="An index lists a file that does not exist; critical in a registry. It is not reported as a broken link too.",
    remedy="`aida kb fix` points it at the moved file, or marks it as missing.",
    failing=EXAMPLE_BASE | {EXAMPLE_INDEX: EXAMPLE_HEAD + EXAMPLE_ROW + "| Bo | bo.md | Has left | | |"},
    passing={EXAMPLE_INDEX: EXAMPLE_HEAD + EXAMPLE_ROW},
    profile="thoth",
    by_default=False,
)
def ghost_entry(base: Base) -> Iterator[Finding]:
    for index, entries in base.entries.items():
        for entry in entries:
            if entry.is_ghost:
                severity = "critical" if base.layout.is_main_index(index) else ""
                message = f"Lists {entry.written}, which does not exist"
                yield Finding(
                    index, entry.line, message, entry.written, severity, target=entry.written, start=entry.start
                )
