"""The tasks of a Datarim base: which documents each has, and where they belong."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from aida.primitives.core.text import slugify, without_lone_returns
from aida.primitives.kb.base import Base
from aida.primitives.kb.resolver import folder_of, stem_of

ARCHIVE = "documentation/archive"
LISTS = ("datarim/tasks.md", "datarim/backlog.md")
INDEX = "datarim/index.md"
INDEX_FIGURES = re.compile(rb"(?i)((?:last updated|total(?: documents| files)?)[*:\s]{1,5})(\d{4}-\d\d-\d\d|\d+\b)")
TASK_ID = re.compile(r"[A-Z]{2,10}-[0-9]{4}(?:-[A-Za-z0-9]+)*")
_ID = TASK_ID.pattern
_CORE_ID = re.compile(r"(?<![A-Za-z])[A-Z]{2,10}-[0-9]{4}(?![0-9])")
_HOMES = {
    "task": "tasks",
    "prd": "prd",
    "plan": "plans",
    "qa": "qa",
    "reflection": "reflection",
    "creative": "creative",
    "report": "reports",
}
_NAMES = {
    "task": "{}-task-description",
    "prd": "PRD-{}",
    "plan": "{}-plan",
    "qa": "qa-report-{}",
    "reflection": "reflection-{}",
    "archive": "archive-{}",
}
_PATTERNS = {kind: re.compile(name.format(f"({_ID})")) for kind, name in _NAMES.items()}
_FREE_NAME = re.compile(rf"([a-z]+(?:-[a-z]+)*)-{_ID}", re.IGNORECASE)
_REGISTERS = re.compile(
    r"datarim/(?:(?:history|docs)/.*|index|tasks|backlog(?:-archive)?|activeContext|progress|projectbrief|productContext"
    r"|systemPatterns|techContext|style-guide|patterns)\.md|.*/(?:readme|index)\.md|documentation/patterns\.md",
    re.IGNORECASE,
)
_AREAS = {
    "INFRA": "infrastructure",
    "AGENT": "agents",
    "BENCH": "benchmarks",
    "DEV": "development",
    "TUNE": "framework",
    "ROB": "framework",
    "MAINT": "maintenance",
    "FIN": "finance",
    "SEC": "security",
    "QCK": "quick",
    **{prefix: prefix.lower() for prefix in ("WEB", "CONTENT", "RESEARCH", "DEVOPS", "QA")},
}
_LIST_LINE = re.compile(rb"^(?:\xef\xbb\xbf)?[ \t]*[-*] +(%b) *\xc2\xb7 *([\w-]+)[^\r\n]*" % _ID.encode(), re.MULTILINE)


class Document(NamedTuple):
    path: str
    task: str | None
    kind: str | None
    is_well_named: bool


class ListLine(NamedTuple):
    file: str
    line: int
    span: tuple[int, int]
    task: str
    status: str


class Tasks:
    def __init__(self, base: Base) -> None:
        self._base = base
        paths = [
            path
            for path in base.notes
            if base.in_scope(path) and not (self.is_register(path) or base.is_template(path))
        ]
        self.documents = {path: self._document(path) for path in paths}
        self.by_task: defaultdict[str, dict[str, str]] = defaultdict(dict)
        """Task → kind → path."""
        for document in self.documents.values():
            if document.task:
                self.by_task[document.task].setdefault(document.kind or "other", document.path)

    @staticmethod
    def is_register(path: str) -> bool:
        """One of Datarim's own lists and logs, which belong to no task."""
        return bool(_REGISTERS.fullmatch(path))

    def follows_schema(self, path: str) -> bool:
        """Task descriptions have keys and values of their own."""
        return path in self.documents and self.documents[path].kind != "task"

    def home_of(self, task: str) -> list[str]:
        """The document that stands for a task, else the list that names it."""
        own = self.by_task.get(task, {})
        paths = [*(own[kind] for kind in ("task", "archive") if kind in own), *own.values()]
        return (paths or [line.file for line in self.list_lines if line.task == task])[:1]

    def relates(self, source: str, target: str) -> bool:
        """Whether the source's frontmatter names the target, or the target's task."""
        named = " ".join(self._base.field(source, name) for name in ("related", "prd", "plan", "parent"))
        task = self.documents[target].task if target in self.documents else None
        is_other_task = source not in self.documents or self.documents[source].task != task
        return stem_of(target) in named or bool(task and is_other_task and task in TASK_ID.findall(named))

    def referred_to(self) -> set[str]:
        listed = {self.by_task.get(line.task, {}).get("task", "") for line in self.list_lines}
        named = {
            path
            for own in self.by_task.values()
            if "task" in own
            for path in own.values()
            if self.relates(own["task"], path)
        }
        return listed | named | {path for path in self._base.notes if self.is_register(path)}

    @cached_property
    def list_lines(self) -> list[ListLine]:
        return [line for file in LISTS if file in self._base.notes for line in self._lines(file)]

    def right_folder(self, document: Document) -> str | None:
        if (
            document.kind != "archive"
            and self._base.field(document.path, "status") == "archived"
            and document.path.startswith(ARCHIVE)
        ):
            return None
        if document.kind != "archive":
            return f"datarim/{_HOMES[document.kind]}" if document.kind in _HOMES else None
        is_cancelled = self._base.field(document.path, "status").lower() in ("cancelled", "superseded")
        if is_cancelled or folder_of(document.path) == f"{ARCHIVE}/cancelled":
            return f"{ARCHIVE}/cancelled"
        prefix = (document.task or "").partition("-")[0]
        return f"{ARCHIVE}/{_AREAS.get(prefix) or self._registered_areas.get(prefix, 'general')}" if prefix else None

    def right_name(self, document: Document) -> str | None:
        if document.is_well_named:
            return document.path.rpartition("/")[2]
        if not (document.task and document.kind):
            return None
        if document.kind in _NAMES:
            return _NAMES[document.kind].format(document.task) + ".md"
        words = re.sub(rf"{document.task}|\b{document.kind}\b", " ", stem_of(document.path), flags=re.IGNORECASE)
        return f"{document.kind}-{document.task}-{slugify(words) or 'notes'}.md"

    def right_path(self, path: str) -> str:
        document = self.documents[path]
        return (
            f"{self.right_folder(document) or folder_of(path)}/{self.right_name(document) or path.rpartition('/')[2]}"
        )

    def _document(self, path: str) -> Document:
        name = stem_of(path)
        for kind, pattern in _PATTERNS.items():
            if found := pattern.fullmatch(name):
                return Document(path, found[1], kind, True)
        base, folder = self._base, path.split("/")[1]
        task = _CORE_ID.search(name) or _CORE_ID.search(
            f"{base.field(path, 'task_id')} {base.field(path, 'id')} {name.upper()}"
        )
        words = re.findall(r"[a-z]+", name.lower().replace((task[0] if task else "").lower(), " "))
        by_folder = (
            "archive" if path.startswith(ARCHIVE) else next((k for k, home in _HOMES.items() if home == folder), None)
        )
        hints = [*words[:1], base.field(path, "type").lower(), by_folder, *words[1:]]
        hinted = next((hint for hint in hints if hint in _HOMES or hint == "archive"), None)
        is_free = bool(_FREE_NAME.fullmatch(name) and _CORE_ID.search(name)) and hinted not in _NAMES
        return Document(path, task[0] if task else None, hinted, is_free)

    def _lines(self, file: str) -> Iterator[ListLine]:
        data = without_lone_returns(self._base.read(file))
        for found in _LIST_LINE.finditer(data):
            yield ListLine(
                file, data.count(b"\n", 0, found.start()) + 1, found.span(), found[1].decode(), found[2].decode()
            )

    @cached_property
    def _registered_areas(self) -> dict[str, str]:
        path = self._base.root / "CLAUDE.md"
        text = path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""
        section = re.search(r"^##\s+Task Prefix Registry\s*$(.*?)(?=^##?\s|\Z)", text, re.I | re.M | re.S)
        rows = [
            [cell.strip(" `*/") for cell in line.strip().strip("|").split("|")]
            for line in (section[1] if section else "").split("\n")
        ]
        return {row[0].upper(): row[2] for row in rows if len(row) >= 3 and re.fullmatch(r"[\w-]+", row[2])}


def tasks_of(base: Base) -> Tasks:
    return base.view(Tasks)
