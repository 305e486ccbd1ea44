"""The notes that a question is about, as they stand on disk, and the person's editor."""

import os
import re
import shlex
import subprocess
from pathlib import Path
from typing import Any

from aida.primitives.changes.trail import fingerprint
from aida.primitives.core.errors import AidaError
from aida.primitives.core.questions import Question
from aida.primitives.core.root import inside
from aida.primitives.core.text import MIB, one_line, read_limited
from aida.primitives.markdown.markup import scan
from aida.primitives.markdown.prose import plain_text

# Any other editor might take `+12` for the name of a file.
_TAKE_A_LINE = ("vi", "vim", "nvim", "gvim", "nano", "pico", "emacs", "emacsclient", "micro", "kak", "hx", "joe")
_MOST_PLACES = 9
# The first item of a nested list would run on from the item above it.
_NESTING = re.compile(r"^[ \t]+(?=[-*+] |\d+\. )", re.MULTILINE)


def places_of(question: Question) -> list[tuple[str, int]]:
    """Each file and line that the person may want to open. An approval has none: an edit would void its change."""
    about, private = question.get("about", {}), question.get("private", {})
    if about.get("places"):
        places = [(one["file"], one["line"]) for one in sorted(about["places"], key=lambda one: one["side"])]
    elif "opens" in private:
        places = [(file, line) for file, line in private["opens"]]
    else:
        files = private.get("files", {})
        places = [(file, about.get("line", 1) if file == question["file"] else 1) for file in files]
    return places[:_MOST_PLACES]


class Notes:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._edited: dict[str, str | None] = {}

    def read(self, file: str) -> bytes | None:
        try:
            return read_limited(self.root / inside(self.root, file), 8 * MIB)
        except AidaError:
            return None

    def lines(self, file: str) -> list[str]:
        return [line.decode(errors="replace") for line in (self.read(file) or b"").splitlines()]

    def blocks(self, file: str) -> list[str]:
        """Its paragraphs, headings and list items, without markup and comments."""
        data = (self.read(file) or b"").decode(errors="replace").encode()
        for start, end in reversed(scan(data).comments):
            data = data[:start] + data[end:]
        data = _NESTING.sub("", data.decode()).encode()
        return [*filter(None, map(one_line, plain_text(data).split("\n")))]

    def page(self, url: str) -> list[str] | None:
        from aida.api.cached_pages import page_opening

        return page_opening(self.root, url)

    def catch_up(self) -> None:
        """Between rounds the run itself may have written to an edited note."""
        self._edited = {file: fingerprint(self.read(file)) for file in self._edited}

    def was_edited(self, file: str) -> bool:
        return file in self._edited

    def seen(self, question: Question) -> dict[str, Any]:
        """What an answer must carry so that the person's own edit does not make it lapse."""
        files = question.get("private", {}).get("files", {})
        marks = {file: mark for file, mark in self._edited.items() if file in files}
        return {"seen": marks} if marks else {}

    def edit(self, file: str, line: int) -> None:
        if (before := self.read(file)) is None:
            raise AidaError(f"{file} is not there.")
        editor = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip() or "vi"
        try:
            command = shlex.split(editor, posix=os.name == "posix")
            jump = [f"+{line}"] if Path(command[0]).stem in _TAKE_A_LINE else []
            subprocess.run([*command, *jump, str(self.root / file)], check=False)
        except (OSError, ValueError) as error:
            raise AidaError(f"`{editor}` cannot be started ({error}). Set EDITOR to your editor.") from None
        if (after := self.read(file)) != before:
            self._edited[file] = fingerprint(after)
