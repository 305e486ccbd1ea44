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

    def diff(self) -> str:
        if self.change is None:
            return ""
        lines = [f"rename {move.file} -> {move.to}" for move in self.change.moves]
        for edit in self.change.edits:
            old, new = (None if data is None else edit.file for data in (edit.before, edit.after))
            lines += difflib.unified_diff(
                _lines(edit.before), _lines(edit.after), old or "(new)", new or "(deleted)", n=1, lineterm=""
            )
        return "\n".join(lines)


def _lines(data: bytes | None) -> list[str]:
    if data and (b"\0" in data or data.startswith(b"%PDF")):
        return [f"({len(data):,} bytes of binary data)"]
    return [line.decode(errors="replace") for line in (data or b"").splitlines()]
