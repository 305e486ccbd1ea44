"""`.aida/journal.sqlite`: every run, and the bytes of each file before and after it."""

import json
import re
import sqlite3
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, Literal

from aida.primitives.changes.draft import Step
from aida.primitives.core.errors import FileError
from aida.primitives.core.root import STATE_FOLDER, state_folder
from aida.primitives.core.text import digest

FORMAT = 1
JOURNAL_FILE = f"{STATE_FOLDER}/journal.sqlite"
RUN_ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{4}")
Status = Literal["interrupted", "paused", "done", "undone", "cancelled", "rolled-back"]

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS runs (
    number INTEGER PRIMARY KEY, id TEXT UNIQUE NOT NULL, command TEXT NOT NULL, status TEXT NOT NULL,
    sitting INTEGER NOT NULL, saved TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS steps (
    number INTEGER PRIMARY KEY, run TEXT NOT NULL, finished INTEGER NOT NULL, action TEXT NOT NULL,
    file BLOB NOT NULL, destination BLOB, before TEXT, after TEXT, mode INTEGER);
CREATE INDEX IF NOT EXISTS steps_of_run ON steps (run);
CREATE TABLE IF NOT EXISTS contents (digest TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS scores (run TEXT UNIQUE NOT NULL, scores TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# A journal gains this table when it is first needed. A release that does not know it reads on as before.
_DAYS = "CREATE TABLE IF NOT EXISTS last_days (run TEXT PRIMARY KEY, day TEXT NOT NULL)"


@dataclass
class RunRecord:
    id: str
    command: str
    status: Status = "interrupted"
    commits: int = 0
    """How often the run has stopped and saved; names its checkpoint. Its column is `sitting`."""
    saved: dict[str, Any] = field(default_factory=dict)
    """What it needs to go on: flags, open changes, answers not yet acted on."""


class Journal:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def save(self, record: RunRecord) -> None:
        self._database.execute(
            "INSERT INTO runs (id, command, status, sitting, saved) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
            " SET status = excluded.status, sitting = excluded.sitting, saved = excluded.saved",
            (record.id, _storable(record.command), record.status, record.commits, json.dumps(record.saved)),
        )

    def forget(self, run: str) -> None:
        self._database.execute("DELETE FROM runs WHERE id = ? AND id NOT IN (SELECT run FROM steps)", (run,))

    def runs(self) -> list[RunRecord]:
        """Newest first."""
        rows = self._database.execute("SELECT id, command, status, sitting, saved FROM runs ORDER BY number DESC")
        return [
            RunRecord(run, command, status, commits, json.loads(saved))
            for run, command, status, commits, saved in rows
            if RUN_ID.fullmatch(run)
        ]

    def files(self, run: str) -> list[str]:
        query = "SELECT file, destination FROM steps WHERE run = ? AND finished AND action IN ('write', 'rename')"
        return sorted({_name(name) for row in self._database.execute(query, (run,)) for name in row if name})

    def last_writer(self, among: list[str]) -> str | None:
        """Which of the runs wrote last. A resumed run may have, though it began before the others."""
        return next((run for run in self.writers() if run in among), None)

    def writers(self) -> list[str]:
        """The one that wrote last comes first."""
        rows = self._database.execute("SELECT run FROM steps WHERE finished GROUP BY run ORDER BY max(number) DESC")
        return [run for (run,) in rows]

    def writes(self) -> list[tuple[str, str]]:
        """Each run and a file that it changed, oldest first."""
        query = "SELECT run, file, destination FROM steps WHERE action IN ('write', 'rename') ORDER BY number"
        return [(run, _name(name)) for run, *names in self._database.execute(query) for name in names if name]

    def last_days(self) -> dict[str, date]:
        """When each run last saved, which may be long after the day in its id. An earlier release did not record it."""
        if not self._database.execute("SELECT 1 FROM sqlite_master WHERE name = 'last_days'").fetchone():
            return {}
        return {run: date.fromisoformat(day) for run, day in self._database.execute("SELECT run, day FROM last_days")}

    def remove(self, runs: Collection[str]) -> None:
        """Their scores stay for the trend, unless they were undone."""
        rows = [(run,) for run in runs]
        self._database.execute(_DAYS)
        undone = "DELETE FROM scores WHERE run IN (SELECT id FROM runs WHERE id = ? AND status != 'done')"
        self._database.executemany(undone, rows)
        for table, column in (("steps", "run"), ("last_days", "run"), ("runs", "id")):
            self._database.executemany(f"DELETE FROM {table} WHERE {column} = ?", rows)

    def drop_unused_contents(self, also_used: Collection[str]) -> None:
        query = "SELECT digest FROM contents EXCEPT SELECT before FROM steps EXCEPT SELECT after FROM steps"
        unused = [(key,) for (key,) in self._database.execute(query) if key not in also_used]
        self._database.executemany("DELETE FROM contents WHERE digest = ?", unused)

    def shrink(self) -> None:
        """Give the free pages back to the disk. Nothing may have been written in this transaction."""
        self._database.execute("VACUUM")

    def begin_steps(self, run: str, steps: list[Step]) -> None:
        rows = [
            (run, s.action, _raw(s.file), s.to and _raw(s.to), self.keep(s.before), self.keep(s.after), s.mode)
            for s in steps
        ]
        self._database.executemany("INSERT INTO steps VALUES (NULL, ?, 0, ?, ?, ?, ?, ?, ?)", rows)

    def finish_steps(self, run: str) -> None:
        self._database.execute("UPDATE steps SET finished = 1 WHERE run = ?", (run,))
        self._database.execute(_DAYS)
        self._database.execute("REPLACE INTO last_days VALUES (?, ?)", (run, date.today().isoformat()))

    def drop_unfinished_steps(self, run: str) -> None:
        self._database.execute("DELETE FROM steps WHERE run = ? AND NOT finished", (run,))

    def unfinished_runs(self) -> list[str]:
        return [run for (run,) in self._database.execute("SELECT DISTINCT run FROM steps WHERE NOT finished")]

    def steps(self, run: str, *, finished: bool = True) -> list[Step]:
        rows = self._database.execute(
            "SELECT action, file, destination, before, after, mode FROM steps WHERE run = ? AND finished = ?"
            " ORDER BY number",
            (run, finished),
        ).fetchall()
        return [
            Step(action, _name(file), to and _name(to), self.content(before), self.content(after), mode)
            for action, file, to, before, after, mode in rows
        ]

    def note_scores(self, run: str, scores: dict[str, Any]) -> None:
        self._database.execute("REPLACE INTO scores VALUES (?, ?)", (run, json.dumps(scores)))

    def scores(self) -> list[dict[str, Any]]:
        """Oldest first, and without the runs that were undone."""
        query = (
            "SELECT scores FROM scores LEFT JOIN runs ON id = run"
            " WHERE coalesce(status, 'done') IN ('done', 'paused') ORDER BY scores.rowid"
        )
        return [json.loads(scores) for (scores,) in self._database.execute(query)]

    def keep(self, data: bytes | None) -> str | None:
        if data is None:
            return None
        key = digest(data)
        self._database.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (key, zlib.compress(data, 1)))
        return key

    def content(self, key: str | None) -> bytes | None:
        if key is None:
            return None
        row = self._database.execute("SELECT data FROM contents WHERE digest = ?", (key,)).fetchone()
        data = zlib.decompress(row[0]) if row else b""
        if digest(data) != key:
            raise sqlite3.DatabaseError("stored bytes do not match their digest")
        return data


def has_journal(root: Path) -> bool:
    # A disk that was full at the first run leaves an empty file.
    return (root / JOURNAL_FILE).exists() and (root / JOURNAL_FILE).stat().st_size > 0


def past_scores(root: Path) -> list[dict[str, Any]]:
    if not has_journal(root):
        return []
    with open_journal(root) as journal:
        return journal.scores()


@contextmanager
def open_journal(root: Path) -> Iterator[Journal]:
    """One transaction."""
    state_folder(root)
    try:
        database = sqlite3.connect(root / JOURNAL_FILE, timeout=60)
        try:
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise FileError(
                    JOURNAL_FILE, None, f"has format {version}, and this aida reads {FORMAT}", "Upgrade aida."
                )
            if not version:
                database.executescript(_SCHEMA)
            with database:
                yield Journal(database)
        finally:
            database.close()
    except sqlite3.OperationalError as error:
        remedy = "Free some space or make it writable, and run this again."
        raise FileError(JOURNAL_FILE, None, f"cannot be written ({error})", remedy) from None
    except (sqlite3.DatabaseError, zlib.error) as error:
        remedy = "Restore it from a backup, or move it away: your files stay as they are, but cannot be undone."
        raise FileError(JOURNAL_FILE, None, f"is damaged ({error})", remedy) from None


def _storable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


# File names need not be UTF-8, which SQLite's text must be.
def _raw(name: str) -> bytes:
    return name.encode(errors="surrogateescape")


def _name(raw: bytes) -> str:
    return raw.decode(errors="surrogateescape")
