"""Files that a command makes on request. One that a person has edited is not overwritten without asking."""

import os
from pathlib import Path

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.changes.run import Run
from aida.primitives.changes.words import classify
from aida.primitives.core.errors import FileError
from aida.primitives.core.root import inside


class Outputs:
    """The user may name a place outside the root. No journal reaches there, so nothing there is asked or undone."""

    def __init__(self, run: Run, folder: Path) -> None:
        self._run, self.folder = run, folder
        spellings = (Path(os.path.abspath(folder)), folder.resolve())
        self.is_outside = not any(one.is_relative_to(run.root) for one in spellings)
        self._waiting: dict[Path, bytes] = {}

    def name(self, file: str) -> str:
        """As reports give it."""
        return (self.folder / file).as_posix() if self.is_outside else inside(self._run.root, str(self.folder / file))

    def read(self, file: str) -> bytes | None:
        if not self.is_outside:
            return self._run.files.read(self.name(file))
        return (self.folder / file).read_bytes() if (self.folder / file).is_file() else None

    def writing(self, files: dict[str, bytes], summary: str, receipts: dict[str, str] | None = None) -> list[Change]:
        """`receipts` are the digests of the files as aida last wrote them."""
        edits = tuple(
            Edit(self.name(file), present, (Splice(0, len(present or b""), data),), receipt=(receipts or {}).get(file))
            for file, data in files.items()
            if (present := self.read(file)) != data
        )
        edited = [edit.file for edit in edits if classify(Change("", (edit,))) != "safe"]
        if not self.is_outside:
            summary = f"Replace {', '.join(edited)}, which someone has edited" if edited else summary
            return [Change(summary, edits)] if edits else []
        if edited:
            raise FileError(
                edited[0],
                None,
                "it is not as aida wrote it, and is not overwritten",
                "Move it away, or give another --out.",
            )
        self._waiting |= {Path(edit.file): edit.after or b"" for edit in edits}
        return []

    def write_outside(self) -> None:
        try:
            for path, data in () if self._run.dry_run else self._waiting.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                partial = path.with_name(f".{path.name}.{os.getpid()}")
                partial.write_bytes(data)
                partial.replace(path)
        except OSError as error:
            raise FileError(
                str(self.folder), None, f"cannot be written ({error.strerror})", "Give another --out."
            ) from None
