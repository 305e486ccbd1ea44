"""The bytes of a base's notes, from the disk or from a run's draft, and what is parsed from them."""

import hashlib
import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from aida.primitives.kb.dialect import Dialect
from aida.primitives.kb.git_history import History
from aida.primitives.kb.note_cache import CacheFile
from aida.primitives.kb.origin import Origin, read_origin
from aida.primitives.markdown.note import MAX_NOTE_BYTES, Note, Ref, unreadable

if TYPE_CHECKING:
    from aida.primitives.changes.draft import Draft

Value = TypeVar("Value")
_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0)


class NoteStore:
    def __init__(self, root: Path, *, cached: bool = True) -> None:
        self.root = root
        self.cached = cached
        self.history = History(root, cached=cached)
        self._draft: Draft | None = None
        self._drafted: set[str] = set()
        self._prefix = os.path.join(root, "")
        self._digests: dict[str, bytes] = {}
        self._caches: dict[str, dict[bytes, Any]] = {}

    @cached_property
    def origin(self) -> Origin:
        return read_origin(self.root)

    def follow(self, draft: "Draft") -> None:
        """From now on, read the base as this draft has it."""
        self._draft, self._drafted = draft, {path for path, _ in draft.changed()}
        for path in self._drafted:
            self._digests.pop(path, None)

    def read(self, path: str) -> bytes:
        """Raises OSError. Of a note over the limit, it gives only a little more than the limit."""
        if self._draft and path in self._drafted:
            return self._draft.read(path) or b""
        handle = os.open(self._prefix + path, _FLAGS)
        try:
            data = os.read(handle, 32_768)
            while len(data) <= MAX_NOTE_BYTES and (more := os.read(handle, 2 * len(data))):
                data += more
            return data
        finally:
            os.close(handle)

    def digest(self, path: str) -> bytes:
        if path not in self._digests:
            try:
                self._digests[path] = _digest(self.read(path))
            except OSError as error:
                return repr(error).encode()
        return self._digests[path]

    def notes(
        self, paths: list[str], dialect: Dialect, *, links_only: bool = False, unless: tuple[bytes, ...] = ()
    ) -> dict[str, Note]:
        def parse(data: bytes) -> tuple[Any, ...]:
            note = dialect.read_note(data, links_only=links_only, unless=unless)
            return (note.fields, [*map(tuple, note.refs)], *note[2:]) if self.cached else note

        def failed(error: OSError) -> tuple[Any, ...]:
            return unreadable(f"The note cannot be read ({error.strerror}).")

        found = self.derive(
            f"{'links' if links_only else 'notes'}-{type(dialect).__name__.lower()}", paths, parse, failed
        )
        return {
            path: parts if type(parts) is Note else Note(parts[0], [*map(Ref._make, parts[1])], *parts[2:])
            for path, parts in found.items()
        }

    def derive(
        self, name: str, paths: list[str], compute: Callable[[bytes], Value], failed: Callable[[OSError], Value]
    ) -> dict[str, Value]:
        """`compute` of each note's bytes, remembered by their digest. Its values must be plain ones."""
        file = CacheFile(self.root, name, enabled=self.cached)
        if name not in self._caches:
            self._caches[name] = file.load() or {}
        cache, values, computed = self._caches[name], {}, 0
        for path in paths:
            if self._digests.get(path) not in cache:
                try:
                    data = self.read(path)
                except OSError as error:
                    values[path] = failed(error)
                    continue
                if not self.cached:
                    values[path] = compute(data)
                    continue
                key = self._digests[path] = _digest(data)
                if key not in cache:
                    cache[key], computed = compute(data), computed + 1
            values[path] = cache[self._digests[path]]
        # Working out a few notes again costs less than writing the whole cache.
        if computed > len(paths) // 200 and not self._drafted:
            file.store({key: cache[key] for key in self._digests.values() if key in cache})
        return values


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]
