"""Keeping a Datarim base's tasks whole: frontmatter, links along a task, and the task lists."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.core.errors import FileError
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.layouts.datarim.tasks import tasks_of
from aida.primitives.kb.repairs.field_repairs import Days, derived_day, setting_fields
from aida.primitives.kb.repairs.linking import adding_links
from aida.primitives.kb.repairs.repair import Ask
from aida.primitives.kb.repairs.suggestions import Suggestion

_TASK_LIFECYCLE = ("prd", "task", "reflection", "archive")


def undated_documents(base: Base) -> list[str]:
    return [
        path for path in tasks_of(base).documents if not (base.field(path, "created") and base.field(path, "updated"))
    ]


def inferred_frontmatter(base: Base, days: Days) -> Iterator[Change]:
    """Task descriptions have a closed set of keys, and get none."""
    for path, document in tasks_of(base).documents.items():
        if document.kind == "task" or base.notes[path].problem:
            continue
        is_over = "archive" in tasks_of(base).by_task.get(document.task or "", {})
        inferred = {
            "title": base.notes[path].title,
            "task_id": document.task,
            "type": document.kind,
            "status": document.task
            and ("archived" if document.kind == "archive" else "completed" if is_over else "active"),
            **{name: derived_day(base, path, name, days) for name in ("created", "updated")},
        }
        if fields := {name: value for name, value in inferred.items() if value and name not in base.notes[path].fields}:
            with suppress(FileError):
                yield setting_fields(base, path, base.read(path), fields)


def _missing_links(base: Base, task: str) -> list[Suggestion]:
    own = tasks_of(base).by_task.get(task, {})
    chain = [own[kind] for kind in _TASK_LIFECYCLE if kind in own and base.notes[own[kind]].lines]
    pairs = [pair for first, second in pairwise(chain) for pair in ((first, second), (second, first))]
    return [
        Suggestion(source, 1, target, "certain", "") for source, target in pairs if target not in base.outbound[source]
    ]


def cross_linking(base: Base, task: str) -> Change | None:
    edits = tuple(
        edit for change in adding_links(base, _missing_links(base, task), both_ways=False) for edit in change.edits
    )
    return Change(f"Link the documents of {task} to each other", edits) if edits else None


def cross_link_questions(base: Base) -> Iterator[Ask]:
    for task in list(tasks_of(base).by_task):
        if missing := _missing_links(base, task):
            files = list(dict.fromkeys(one.file for one in missing))
            text = f"Link the documents of {task} to each other ({', '.join(files)})?"
            about = Finding(files[0], 1, text, evidence=" ".join(files), rule="one-way-link", id=f"links:{task}")
            yield Ask(
                text, ["yes", "no"], files, "cross-link", {"task": task}, group="links along tasks", finding=about
            )


def closing_task(base: Base, path: str, task: str) -> Change | None:
    """Take a finished task off a list, or correct a document's status."""
    if not task:
        return setting_fields(base, path, base.read(path), {"status": "completed"})
    data = base.read(path)
    lines = [line for line in tasks_of(base).list_lines if (line.file, line.task) == (path, task)]
    splices = [
        Splice(
            line.span[0] + 3 * data.startswith(b"\xef\xbb\xbf", line.span[0]),
            data.find(b"\n", line.span[1]) + 1 or len(data),
            b"",
        )
        for line in lines
    ]
    return Change(f"Take {task} off the list", (Edit(path, data, tuple(splices)),)) if splices else None


def status_questions(base: Base, findings: Sequence[Finding]) -> Iterator[Ask]:
    for finding in findings:
        if finding.rule == "stale-status" and (change := closing_task(base, finding.file, finding.key)):
            text = f"{finding.file}:{finding.line}: {finding.message}. {change.summary}?"
            yield Ask(
                text,
                ["yes", "no"],
                [finding.file],
                "close-task",
                {"task": finding.key},
                {},
                "finished tasks",
                finding,
                change,
            )
