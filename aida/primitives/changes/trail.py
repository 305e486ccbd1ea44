"""What a run has done to each file, so that a change approved later still lands on the right bytes."""

from dataclasses import replace
from typing import Any

from aida.primitives.changes.change import Edit, Splice
from aida.primitives.changes.draft import Draft
from aida.primitives.core.text import digest


class StaleError(Exception):
    """The file is no longer what the proposal was made for."""


def fingerprint(data: bytes | None) -> str | None:
    return None if data is None else digest(data)


class Trail:
    def __init__(self, saved: dict[str, Any] | None = None) -> None:
        self.position: int = saved["position"] if saved else 0
        self._events: dict[str, list[dict[str, Any]]] = saved["events"] if saved else {}

    def to_json(self) -> dict[str, Any]:
        return {"position": self.position, "events": self._events}

    def edited(self, edit: Edit) -> None:
        spans = [(splice.start, splice.end, len(splice.text)) for splice in edit.splices]
        self._add(edit.file, before=fingerprint(edit.before), after=fingerprint(edit.after), spans=spans)

    def moved(self, file: str, to: str) -> None:
        self._add(file, to=to)

    def name_now(self, file: str, since: int) -> str:
        return self._follow(file, since)[0]

    def follow(self, file: str, expected: str | None, since: int, draft: Draft) -> tuple[str, list[dict[str, Any]]]:
        """A file's present name and the run's edits to it, provided that nobody else has touched it."""
        now, edits = self._follow(file, since)
        for event in edits:
            if event["before"] != expected:
                raise StaleError(f"{now} was edited after this was proposed")
            expected = event["after"]
        if fingerprint(draft.read(now)) != expected:
            raise StaleError(f"{now} was edited after this was proposed")
        return now, edits

    def rebase(self, edit: Edit, since: int, draft: Draft) -> Edit:
        file, edits = self.follow(edit.file, fingerprint(edit.before), since, draft)
        splices = edit.splices
        for event in edits:
            if event["before"] is None or event["after"] is None:
                raise StaleError(f"another change of this run created or deleted {file}")
            splices = tuple(_shifted(splice, event["spans"], file) for splice in splices)
        return replace(edit, file=file, before=draft.read(file) if edits else edit.before, splices=splices)

    def _add(self, file: str, **event: Any) -> None:
        self._events.setdefault(file, []).append({"position": self.position, **event})
        self.position += 1

    def _follow(self, file: str, since: int) -> tuple[str, list[dict[str, Any]]]:
        edits: list[dict[str, Any]] = []
        for event in self._events.get(file, []):
            if event["position"] >= since and "to" in event:
                name, later = self._follow(event["to"], event["position"] + 1)
                return name, edits + later
            if event["position"] >= since:
                edits.append(event)
        return file, edits


def _shifted(splice: Splice, spans: list[tuple[int, int, int]], file: str) -> Splice:
    shift = 0
    for start, end, length in spans:
        if end <= splice.start:
            shift += length - (end - start)
        elif start < splice.end:
            raise StaleError(f"another change of this run rewrote the same place in {file}")
    return Splice(splice.start + shift, splice.end + shift, splice.text)
