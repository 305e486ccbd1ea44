"""`.aida/tasks.sqlite`: the tasks of open runs, and the verdicts given for them.

It is apart from the cache, which may be deleted, and from the journal, so that handing in a verdict waits for no run.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from aida.judges.task import StoredTask, Task
from aida.primitives.changes.outcome import OpenTask
from aida.primitives.core.errors import FileError
from aida.primitives.core.root import STATE_FOLDER, TASKS_FILE, state_folder

FORMAT = 1
SKIPPED = "skip"
"""In place of a reply: the assistant gave the task up."""
_PACKAGE = "aida.judges."
# A verdict that came from the cache is kept too, with no number, as its task was never shown.
_SCHEMA = """
CREATE TABLE tasks (
    run TEXT NOT NULL, key TEXT NOT NULL, number INTEGER, kind TEXT NOT NULL, tokens INTEGER NOT NULL,
    class TEXT NOT NULL, input TEXT NOT NULL, reply TEXT, PRIMARY KEY (key, run))
"""


class Given(NamedTuple):
    reply: str
    was_asked: bool


class TaskStore:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def add(self, run: str, tasks: list[StoredTask]) -> None:
        """Those with no reply become the run's open tasks. Any that it has already keep their ids."""
        (last,) = self._database.execute("SELECT coalesce(max(number), 0) FROM tasks WHERE run = ?", (run,)).fetchone()
        for key, task, reply in tasks:
            number = last + 1 if reply is None else None
            row = (run, key, number, task.kind, task.prompt_tokens(), _class_name(type(task)), _dumped(task), reply)
            added = self._database.execute("INSERT OR IGNORE INTO tasks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row).rowcount
            last += added * (reply is None)

    def open_tasks(self, run: str) -> list[OpenTask]:
        query = "SELECT number, kind, tokens FROM tasks WHERE run = ? AND reply IS NULL ORDER BY number"
        return [OpenTask(id=f"t{n}", kind=kind, tokens=size) for n, kind, size in self._database.execute(query, (run,))]

    def task(self, run: str, name: str) -> StoredTask | None:
        query = "SELECT key, class, input, reply FROM tasks WHERE run = ? AND 't' || number = ?"
        row = self._database.execute(query, (run, name.encode(errors="replace").decode().lower())).fetchone()
        return StoredTask(row[0], _loaded(row[1], row[2]), row[3]) if row else None

    def close_tasks(self, run: str, replies: Mapping[str, str]) -> None:
        """`replies` are by key. A verdict, but no skip, also closes the same task in other runs."""
        rows = [(reply, key, run, reply != SKIPPED) for key, reply in replies.items()]
        query = "UPDATE tasks SET reply = ? WHERE key = ? AND (run = ? OR (? AND reply IS NULL))"
        self._database.executemany(query, rows)

    def given(self) -> dict[str, Given]:
        """By key, from every open run. A verdict wins over a skip."""
        query = "SELECT key, reply, number FROM tasks WHERE reply NOT NULL ORDER BY reply != ?, number NOT NULL"
        return {key: Given(reply, bool(number)) for key, reply, number in self._database.execute(query, (SKIPPED,))}

    def closed_tasks(self, kind: type[Task[Any]]) -> list[StoredTask]:
        query = "SELECT key, class, input FROM tasks WHERE class = ? AND reply NOT NULL ORDER BY rowid"
        rows = self._database.execute(query, (_class_name(kind),))
        return [StoredTask(key, _loaded(name, data)) for key, name, data in rows]

    def drop_skips(self, run: str) -> None:
        self._database.execute("DELETE FROM tasks WHERE run = ? AND reply = ?", (run, SKIPPED))

    def runs(self) -> list[str]:
        return [run for (run,) in self._database.execute("SELECT DISTINCT run FROM tasks")]

    def drop(self, run: str) -> None:
        self._database.execute("DELETE FROM tasks WHERE run = ?", (run,))


@contextmanager
def open_tasks(root: Path, *, create: bool = False) -> Iterator[TaskStore]:
    """One transaction, which other processes wait for. With no file and no `create`, the store is empty."""
    is_stored = create or (root / TASKS_FILE).exists()
    if is_stored:
        state_folder(root)
    try:
        with closing(sqlite3.connect(root / TASKS_FILE if is_stored else ":memory:", timeout=60)) as database, database:
            database.executescript("PRAGMA auto_vacuum = FULL; BEGIN IMMEDIATE")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise FileError(
                    TASKS_FILE, None, f"has format {version}, and this aida reads {FORMAT}", "Upgrade aida."
                )
            if not version:
                database.execute(_SCHEMA)
                database.execute(f"PRAGMA user_version = {FORMAT}")
            yield TaskStore(database)
    except sqlite3.OperationalError as error:
        remedy = f"Free some space or make {STATE_FOLDER} writable, and run this again."
        raise FileError(TASKS_FILE, None, f"cannot be written ({error})", remedy) from None
    except sqlite3.DatabaseError as error:
        raise _unreadable(f"is damaged ({error})") from None


def _class_name(kind: type[Task[Any]]) -> str:
    return f"{kind.__module__}.{kind.__name__}".removeprefix(_PACKAGE)


def _dumped(task: Task[Any]) -> str:
    return json.dumps(task.input, default=to_jsonable_python)


def _loaded(name: str, data: str) -> Task[Any]:
    module, _, attribute = (_PACKAGE + name).rpartition(".")
    try:
        kind = getattr(import_module(module), attribute)
        if issubclass(kind, Task):
            task: Task[Any] = TypeAdapter(kind).validate_python(json.loads(data))
            return task
    except (ImportError, AttributeError, TypeError, ValueError):
        pass
    raise _unreadable(f"holds a task that this aida does not know ({name})")


def _unreadable(problem: str) -> FileError:
    return FileError(TASKS_FILE, None, problem, "Delete it: `aida resume` then makes the tasks anew.")
