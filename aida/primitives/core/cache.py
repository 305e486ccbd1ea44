"""Stores in the user's cache folder. They may vanish or be damaged at any time, at no cost but speed."""

import os
import sqlite3
import threading
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

_FORMAT = 1


def cache_folder() -> Path:
    if home := os.environ.get("XDG_CACHE_HOME"):
        return Path(home) / "aida"
    from platformdirs import user_cache_path

    return user_cache_path("aida", appauthor=False)


class Cache:
    """Bytes by key, shared between threads and processes."""

    def __init__(self, name: str) -> None:
        self._path = cache_folder() / f"{name}-v{_FORMAT}.sqlite"
        self._guard = threading.Lock()
        self._database = self._open()

    def get(self, key: str) -> bytes | None:
        return self.get_many([key]).get(key)

    def get_many(self, keys: Iterable[str]) -> dict[str, bytes]:
        with self._guard:
            try:
                query = "SELECT key, value FROM entries WHERE key = ?"
                return dict(row for key in keys for row in self._database.execute(query, (key,)))
            except sqlite3.Error as error:
                self._heal(error)
                return {}

    def put(self, key: str, value: bytes) -> None:
        self.put_many({key: value})

    def put_many(self, entries: Mapping[str, bytes]) -> None:
        with self._guard:
            try:
                with self._database:
                    self._database.executemany("REPLACE INTO entries VALUES (?, ?)", entries.items())
            except sqlite3.Error as error:
                self._heal(error)

    def close(self) -> None:
        with self._guard:
            self._database.close()

    def _open(self) -> sqlite3.Connection:
        for _ in range(2):
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                return _connect(str(self._path))
            except (OSError, sqlite3.OperationalError):
                break
            except sqlite3.DatabaseError:
                self._discard()
        return _connect(":memory:")

    def _heal(self, error: sqlite3.Error) -> None:
        # A busy or full disk passes by itself; a damaged file does not.
        if type(error) is sqlite3.DatabaseError:
            self._database.close()
            self._discard()
            self._database = self._open()

    def _discard(self) -> None:
        for ending in ("", "-wal", "-shm"):
            with suppress(OSError):
                os.unlink(f"{self._path}{ending}")


def _connect(path: str) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=10, check_same_thread=False)
    try:
        database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB NOT NULL)"
        )
    except sqlite3.Error:
        database.close()
        raise
    return database
