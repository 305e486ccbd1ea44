"""The files as they will be once the approved changes are written. Until then the disk is untouched."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from aida.primitives.core.errors import FileError
from aida.primitives.core.root import STATE_FOLDER, VERDICTS_FILE, inside
from aida.primitives.core.text import MIB, read_limited

MAX_FILE_BYTES = 64 * MIB


@dataclass
class Step:
    """One thing to do to the disk, with all that is needed to take it back."""

    action: Literal["write", "rename", "mkdir", "rmdir"]
    file: str
    to: str | None = None
    before: bytes | None = None
    after: bytes | None = None
    mode: int | None = None


class Draft:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._steps: list[Step] = []
        self._last_write: dict[str, Step] = {}
        # New bytes, None once a file is gone, or the place on disk of a file that was only moved.
        self._overlay: dict[str, bytes | Path | None] = {}

    @property
    def steps(self) -> list[Step]:
        return [step for step in self._steps if step.action != "write" or step.before != step.after]

    def changed(self) -> Iterator[tuple[str, bool]]:
        """Each file that differs from the disk, and whether it exists."""
        return ((file, content is not None) for file, content in self._overlay.items())

    def exists(self, file: str) -> bool:
        if file in self._overlay:
            return self._overlay[file] is not None
        return os.path.lexists(self.root / file)

    def read(self, file: str) -> bytes | None:
        if self._overlay and file not in self._overlay and (real := self._real_name(file)) in self._overlay:
            file = real
        content = self._overlay.get(file, self.root / file)
        if not isinstance(content, Path):
            return content
        return read_limited(content, MAX_FILE_BYTES, file) if content.exists() else None

    def write(self, file: str, data: bytes | None, mode: int | None = None) -> None:
        """Replace, create or, with None, delete."""
        file = self.writable(file, follow=data is not None)
        if file not in self._last_write:
            self._last_write[file] = Step("write", file, before=self.read(file), mode=mode or self._mode(file))
            self._steps.append(self._last_write[file])
        self._last_write[file].after = self._overlay[file] = data

    def rename(self, file: str, to: str) -> None:
        file, to = self.writable(file, follow=False), self.writable(to)
        self._steps.append(Step("rename", file, to))
        self._overlay[to], self._overlay[file] = self._overlay.get(file, self.root / file), None
        for name in (file, to):
            self._last_write.pop(name, None)

    def make_folder(self, folder: str) -> None:
        self._steps.append(Step("mkdir", self.writable(folder)))

    def remove_folder_if_empty(self, folder: str) -> None:
        self._steps.append(Step("rmdir", self.writable(folder)))

    def writable(self, file: str, *, follow: bool = True) -> str:
        """The real name of a file that aida may write."""
        real = inside(self.root, file)
        parts = real.casefold().split("/")
        if real == "." or ".git" in parts or (parts[0] == STATE_FOLDER and real != VERDICTS_FILE):
            raise FileError(file, None, "is not a place for aida to write", "Choose another path.")
        if not follow and (self.root / file).is_symlink():
            raise FileError(file, None, "is a symbolic link", "Move or delete it by hand.")
        return real

    def _real_name(self, file: str) -> str:
        try:
            return inside(self.root, file)
        except FileError:
            return file

    def _mode(self, file: str) -> int | None:
        content = self._overlay.get(file, self.root / file)
        if isinstance(content, Path):
            return content.stat().st_mode & 0o7777 if content.exists() else None
        return next((step.mode for step in reversed(self._steps) if step.after is content), None) if content else None
