"""An agent's search index: SQLite's FTS5 over the passages of its notes and of the pages fetched for it.

It lies in the user's cache folder. What comes from the notes is made again when it is lost; fetched pages are, by
the next refresh.
"""

import re
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from aida.primitives.core.cache import cache_folder
from aida.primitives.core.text import digest
from aida.primitives.knowledge.agent import Agent

if TYPE_CHECKING:
    from aida.primitives.knowledge.search.passages import Passage

Result = TypeVar("Result")

_FORMAT = 4
_SCHEMA = """
PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS files (file TEXT PRIMARY KEY, stamp TEXT, problem TEXT);
CREATE TABLE IF NOT EXISTS pages (
    id INTEGER PRIMARY KEY, url TEXT, file TEXT, title TEXT, stored_at REAL, in_use INTEGER, is_searched INTEGER);
CREATE TABLE IF NOT EXISTS passages (id INTEGER PRIMARY KEY, page INTEGER, heading TEXT, line INTEGER, text TEXT);
CREATE INDEX IF NOT EXISTS passages_by_page ON passages (page);
CREATE TABLE IF NOT EXISTS vectors (passage INTEGER PRIMARY KEY, vector BLOB);
CREATE TABLE IF NOT EXISTS hits (url TEXT, query TEXT, PRIMARY KEY (url, query));
CREATE VIRTUAL TABLE IF NOT EXISTS passage_words USING fts5 (title, heading, text, tokenize = 'porter unicode61');
CREATE VIRTUAL TABLE IF NOT EXISTS page_words USING fts5 (title, heading, text, tokenize = 'porter unicode61');
"""
_UNSPACED = re.compile("[\u0e00-\u0eff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff]")
_CAMEL_CASE = re.compile(r"\b[A-Za-z0-9]*(?:[a-z][A-Z]|[A-Z]{2}[a-z]{2})[A-Za-z0-9]*")
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def as_words(text: str) -> str:
    """`ProxyPass` is found by "proxy" too, and a script without spaces by its characters."""
    text = _CAMEL_CASE.sub(lambda name: f"{name[0]} {_HUMP.sub(' ', name[0])}", text)
    return text if text.isascii() else _UNSPACED.sub(r" \g<0> ", text)


def with_index(root: Path, agent: Agent, work: Callable[["SearchIndex"], Result]) -> Result:
    """A damaged index is made anew, and one that cannot be written is made in memory."""
    name = digest(f"{root}\n{agent.folder}")
    path = cache_folder() / "search" / f"{name}-v{_FORMAT}.sqlite"
    for _ in range(2):
        try:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            return _run(str(path), work)
        except (OSError, sqlite3.OperationalError):
            break
        except sqlite3.DatabaseError:
            for ending in ("", "-wal", "-shm"):
                with suppress(OSError):
                    Path(f"{path}{ending}").unlink()
    return _run(":memory:", work)


def _run(path: str, work: Callable[["SearchIndex"], Result]) -> Result:
    with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as database:
        database.executescript(_SCHEMA)
        return work(SearchIndex(database))


class SearchIndex:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self.database:
            self.database.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def reading(self) -> Iterator[None]:
        """One state throughout, though another process writes."""
        with self.database:
            self.database.execute("BEGIN")
            yield

    def size(self) -> int:
        """The passages that are searched."""
        query = "SELECT count(*) FROM pages JOIN passages ON page = pages.id WHERE is_searched"
        return int(self.database.execute(query).fetchone()[0])

    def stamps(self) -> dict[str, str]:
        return dict(self.database.execute("SELECT file, stamp FROM files"))

    def problems(self) -> list[str]:
        return [problem for (problem,) in self.database.execute("SELECT problem FROM files WHERE problem NOT NULL")]

    def stored_at(self) -> dict[str, float]:
        """When each fetched page was put in."""
        return dict(self.database.execute("SELECT url, stored_at FROM pages WHERE file IS NULL"))

    def put_file(self, file: str, stamp: str | None, problem: str | None = None) -> None:
        """Forget what the file held. Without a stamp, it is gone."""
        self._drop("file = ?", file)
        self.database.execute("DELETE FROM files WHERE file = ?", (file,))
        if stamp:
            self.database.execute("INSERT INTO files VALUES (?, ?, ?)", (file, stamp, problem))

    def put_page(self, url: str | None, file: str | None, title: str, passages: list["Passage"]) -> None:
        """A page with no file was only fetched. It is not searched until `show_fetched` names it."""
        execute = self.database.execute
        if file is None:
            self._drop("file IS NULL AND url = ?", url)
        row = (url, file, title, time.time(), bool(file), bool(file))
        page = execute("INSERT INTO pages VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid
        words = [(as_words(title), as_words(one.heading), as_words(one.text)) for one in passages]
        for one, own in zip(passages, words, strict=True):
            stored = execute("INSERT INTO passages VALUES (NULL, ?, ?, ?, ?)", (page, one.heading, one.line, one.text))
            execute(
                "INSERT INTO passage_words (rowid, title, heading, text) VALUES (?, ?, ?, ?)", (stored.lastrowid, *own)
            )
        whole = (as_words(title), " ".join(dict.fromkeys(one[1] for one in words)), " ".join(one[2] for one in words))
        execute("INSERT INTO page_words (rowid, title, heading, text) VALUES (?, ?, ?, ?)", (page, *whole))

    def show_fetched(self, in_use_by_url: Mapping[str, bool]) -> None:
        """Search these fetched pages and no others, unless a note holds them."""
        self._drop("file IS NULL AND url IN (SELECT url FROM pages WHERE file NOT NULL)")
        fetched = self.database.execute("SELECT id, url FROM pages WHERE file IS NULL").fetchall()
        rows = [(url in in_use_by_url, in_use_by_url.get(url, False), page) for page, url in fetched]
        self.database.executemany("UPDATE pages SET is_searched = ?, in_use = ? WHERE id = ?", rows)

    def mark_rejected(self, by_person: Mapping[str, bool]) -> None:
        """A note holds a rejected page until its removal is approved. Only a person's verdict hides it."""
        noted = self.database.execute("SELECT id, url FROM pages WHERE file NOT NULL").fetchall()
        rows = [(not by_person.get(url), url not in by_person, page) for page, url in noted]
        self.database.executemany("UPDATE pages SET is_searched = ?, in_use = ? WHERE id = ?", rows)

    def note_hits(self, urls: list[str], query: str) -> None:
        # The tally is not worth waiting for another process.
        self.database.execute("PRAGMA busy_timeout = 50")
        with suppress(sqlite3.OperationalError):
            self.database.executemany(
                "INSERT OR IGNORE INTO hits VALUES (?, ?)", [(url, digest(query, 12)) for url in urls]
            )

    def hits(self) -> dict[str, int]:
        """For how many different queries each page that was not kept stood near the top."""
        return dict(
            self.database.execute("SELECT url, count(*) AS queries FROM hits GROUP BY url ORDER BY queries DESC")
        )

    def _drop(self, condition: str, *values: str | None) -> None:
        execute = self.database.execute
        for page in execute(f"SELECT id FROM pages WHERE {condition}", values).fetchall():
            execute("DELETE FROM passage_words WHERE rowid IN (SELECT id FROM passages WHERE page = ?)", page)
            execute("DELETE FROM vectors WHERE passage IN (SELECT id FROM passages WHERE page = ?)", page)
            execute("DELETE FROM passages WHERE page = ?", page)
            execute("DELETE FROM page_words WHERE rowid = ?", page)
            execute("DELETE FROM pages WHERE id = ?", page)
