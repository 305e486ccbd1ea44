"""Datarim's conventions for names, places and the life of a task."""

from collections.abc import Iterator

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.layouts.datarim.tasks import tasks_of
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.rules.rule import rule

_OPEN = ("in_progress", "in-progress", "in progress", "active")
_FINISHED = ("completed", "done", "archived")
_ARCHIVES = "documentation/archive/"
_ARCHIVED = {f"{_ARCHIVES}web/archive-WEB-0001.md": "# Done"}
_REFLECTED = {"datarim/reflection/reflection-WEB-0001.md": "# Lessons"}


def _wrong_folders(base: Base, *, among_archives: bool) -> Iterator[Finding]:
    for path, document in tasks_of(base).documents.items():
        right = tasks_of(base).right_folder(document)
        is_archive = document.kind == "archive" and path.startswith(_ARCHIVES)
        if right and folder_of(path) != right and is_archive == among_archives:
            yield Finding(path, 1, f"It belongs in {right}/", evidence=right)


@rule(
    "misplaced-file",
    "placement",
    "warning",
    finds="A document outside the folder for its kind.",
    remedy="Move it; `aida kb fix` proposes the move.",
    failing={"datarim/tasks/PRD-WEB-0001.md": "# Checkout"},
    passing={"datarim/tasks/PRD-WEB-0001.md": "", "datarim/prd/PRD-WEB-0001.md": "# Checkout"},
    profile="datarim",
    by_default=False,
)
def misplaced_file(base: Base) -> Iterator[Finding]:
    return _wrong_folders(base, among_archives=False)


@rule(
    "wrong-area",
    "placement",
    "warning",
    finds="An archive in another area than its task's prefix calls for.",
    remedy="Move it; `aida kb fix` proposes the move.",
    failing={f"{_ARCHIVES}general/archive-WEB-0001.md": "# Done"},
    passing={f"{_ARCHIVES}general/archive-WEB-0001.md": ""} | _ARCHIVED,
    profile="datarim",
    by_default=False,
)
def wrong_area(base: Base) -> Iterator[Finding]:
    return _wrong_folders(base, among_archives=True)


@rule(
    "bad-name",
    "placement",
    "warning",
    finds="A document whose name has no task ID, or not the pattern for its kind.",
    remedy="Rename it; `aida kb fix` proposes a name when the task is known.",
    failing={"datarim/plans/plan for WEB-0001.md": "# Plan"},
    passing={"datarim/plans/plan for WEB-0001.md": "", "datarim/plans/WEB-0001-plan.md": "# Plan"},
    profile="datarim",
    by_default=False,
)
def bad_name(base: Base) -> Iterator[Finding]:
    for path, document in tasks_of(base).documents.items():
        if not document.is_well_named:
            right = tasks_of(base).right_name(document)
            fault = "The name is not type-ID-name.md" if document.task else "The name has no task ID"
            yield Finding(path, 1, f"It should be named {right}" if right else fault)


@rule(
    "unpaired-archive",
    "tasks",
    "warning",
    finds="An archive with no reflection, or a reflection with no archive. Cancelled tasks need no reflection.",
    remedy="Write the missing one.",
    failing=_ARCHIVED,
    passing=_REFLECTED,
    profile="datarim",
    by_default=False,
)
def unpaired_archive(base: Base) -> Iterator[Finding]:
    for task, own in tasks_of(base).by_task.items():
        if "archive" in own and "reflection" not in own and "/cancelled/" not in own["archive"]:
            yield Finding(own["archive"], 1, f"{task} is archived but has no reflection")
        elif "reflection" in own and "archive" not in own:
            yield Finding(own["reflection"], 1, f"{task} has a reflection but no archive")


@rule(
    "stale-status",
    "tasks",
    "warning",
    finds="A finished or archived task that a list or a document still calls open.",
    remedy="Take it off the list, or correct the status.",
    failing=_ARCHIVED
    | {"datarim/tasks.md": "- WEB-0001 · in_progress · P1 · L2 · Checkout → tasks/WEB-0001-task-description.md"},
    passing={"datarim/tasks.md": "# Tasks"},
    profile="datarim",
    by_default=False,
)
def stale_status(base: Base) -> Iterator[Finding]:
    for entry in tasks_of(base).list_lines:
        own = tasks_of(base).by_task.get(entry.task, {})
        is_over = "archive" in own or ("task" in own and base.field(own["task"], "status").lower() in _FINISHED)
        if is_over and entry.status not in ("cancelled", "superseded", "absorbed", *_FINISHED):
            message = (
                f"{entry.task} is {'archived' if 'archive' in own else 'finished'}, but is listed as {entry.status}"
            )
            yield Finding(entry.file, entry.line, message, entry.task, start=entry.span[0])
    for path, document in tasks_of(base).documents.items():
        status = base.field(path, "status")
        if status.lower() in _OPEN and "archive" in tasks_of(base).by_task.get(document.task or "", {}):
            message = f"{document.task} is archived, but this says `{status}`"
            yield Finding(path, base.field_line(path, "status"), message, field="status")
