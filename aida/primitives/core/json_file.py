"""JSON that people may have edited, with the line of any value on request."""

import json
import re
from collections.abc import Sequence
from typing import Any

from aida.primitives.core.errors import FileError
from aida.primitives.core.text import decode

_GAP = re.compile(r"[\s,:]*")


class JsonFile:
    def __init__(self, data: bytes, file: str, remedy: str = "Mend the JSON there.") -> None:
        self.text = decode(data, file)
        try:
            self.data: Any = json.loads(self.text)
        except json.JSONDecodeError as error:
            problem = f"this is not valid JSON ({error.msg.removesuffix(' at')}, column {error.colno})"
            raise FileError(file, error.lineno, problem, remedy) from None
        except (RecursionError, ValueError):
            raise FileError(file, None, "the JSON nests too deeply or holds a giant number", remedy) from None

    def line(self, path: Sequence[str | int]) -> int:
        """The line of the value at `path`, or of its nearest parent that exists."""
        at = self._skip(0)
        for step in path:
            child = self._child(at, step)
            if child is None:
                break
            at = child
        return self.text.count("\n", 0, at) + 1

    def _child(self, start: int, step: str | int) -> int | None:
        if self.text[start] not in "[{":
            return None
        decoder, at, index = json.JSONDecoder(), self._skip(start + 1), 0
        while self.text[at] not in "]}":
            key = index
            if self.text[start] == "{":
                key, at = decoder.raw_decode(self.text, at)
                at = self._skip(at)
            if key == step:
                return at
            at, index = self._skip(decoder.raw_decode(self.text, at)[1]), index + 1
        return None

    def _skip(self, at: int) -> int:
        gap = _GAP.match(self.text, at)
        return gap.end() if gap else at


def dump_json(data: Any) -> bytes:
    return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace")
