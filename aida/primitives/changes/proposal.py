"""A change within a run: its id, its class and what became of it."""

import difflib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from aida.primitives.changes.change import Change, Edit, Move, Splice
from aida.primitives.changes.words import Kind

State = Literal["open", "applied", "declined", "stale"]


@dataclass
class Proposal:
    id: str
    files: list[str]
    summary: str
    kind: Kind
    since: int
    """The position in the run's trail when it was proposed."""
    state: State = "open"
    problem: str | None = None
    change: Change | None = None
    """Stored only while it is open."""

    def to_json(self, keep: Callable[[bytes | None], str | None]) -> dict[str, Any]:
        saved = {key: value for key, value in vars(self).items() if key != "change"}
        if self.change and self.state == "open":
            edits = [
                [
                    edit.file,
                    keep(edit.before),
                    [[s.start, s.end, s.text.hex()] for s in edit.splices],
                    edit.deletes,
                    edit.retyped,
                    edit.receipt,
                ]
                for edit in self.change.edits
            ]
            saved["change"] = {**vars(self.change), "edits": edits}
        return saved

    @classmethod
    def from_json(cls, saved: dict[str, Any], content: Callable[[str | None], bytes | None]) -> "Proposal":
        change = None
        if stored := saved.get("change"):
            edits = tuple(
                Edit(file, content(before), tuple(Splice(a, b, bytes.fromhex(text)) for a, b, text in splices), *rest)
                for file, before, splices, *rest in stored["edits"]
            )
            change = Change(**{**stored, "edits": edits, "moves": tuple(Move(*move) for move in stored["moves"])})
        return cls(**{**saved, "change": change})

    @staticmethod
    def contents_of(saved: dict[str, Any]) -> list[str]:
        """The keys of the bytes that `from_json` will ask for."""
        return [before for _, before, *_ in saved.get("change", {}).get("edits", []) if before]

    def diff(self) -> str:
        if self.change is None:
            return ""
        lines = [f"rename {move.file} -> {move.to}" for move in self.change.moves]
        for edit in self.change.edits:
            lines += diff_lines(edit.file, edit.before, edit.file, edit.after)
        return "\n".join(lines)


def diff_lines(old_name: str, before: bytes | None, new_name: str, after: bytes | None) -> list[str]:
    names = "(new)" if before is None else old_name, "(deleted)" if after is None else new_name
    return [*difflib.unified_diff(_lines(before), _lines(after), *names, n=1, lineterm="")]


def _lines(data: bytes | None) -> list[str]:
    if data and (b"\0" in data or data.startswith(b"%PDF")):
        return [f"({len(data):,} bytes of binary data)"]
    return [line.decode(errors="replace") for line in (data or b"").splitlines()]
