"""`decisions.json`: what was decided about each page. `DecisionLog.change` is the one way to write it."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError
from aida.primitives.core.json_file import JsonFile, dump_json
from aida.primitives.core.urls import url_key
from aida.primitives.core.validation import validated
from aida.primitives.knowledge.agent import Agent
from aida.primitives.knowledge.decisions_page import render_decisions

VERSION = "1.1.0"
MIRROR, OTHER_VERSION = "A mirror of", "Another version of"
CONTENTS = "A bare table of contents: it lists other pages and explains nothing itself."
_REMEDY = "Mend it, or restore it from git; aida leaves it as it is."
_FETCH_FAILURE = re.compile(r"\b(?:source-missing|fetch-error|too-large)\b")
_Word = BeforeValidator(lambda word: re.sub(r"[ _]", "-", word.strip().lower()) if isinstance(word, str) else word)


class Decision(BaseModel):
    model_config = ConfigDict(extra="allow")

    url: str
    status: Annotated[Literal["pending", "in-use", "rejected"], _Word] = "pending"
    discovered_at: str | None = None
    source_root: str | None = None
    decided_at: str | None = None
    decided_by: Annotated[str | None, _Word] = None
    reason: str | None = None
    informs: Annotated[
        list[str], BeforeValidator(lambda names: [names] if isinstance(names, str) else names or [])
    ] = []
    locked: Annotated[bool, BeforeValidator(lambda flag: flag or False)] = False
    target_file: str | None = None
    target_section: str | None = None
    last_synced: str | None = None
    last_etag: str | None = None
    certainty: float | None = None
    """The judge's, from 0.5 to 1; it orders the review."""
    text_digest: str | None = None
    """Of a page in use, by which a mirror found later is known."""
    tokens: int | None = None
    """Of a page in use under a token budget, for which it counts until it is synced."""
    judged_for: str | None = None
    """A digest of the description that the judge went by."""
    moved_from: str | None = None
    """Its address before the last version move or new name."""

    @property
    def is_copy(self) -> bool:
        return self.status == "rejected" and (self.reason or "").startswith((MIRROR, OTHER_VERSION))

    @property
    def is_screened(self) -> bool:
        """Rejected on its form alone, with no judge."""
        return self.is_copy or self.reason == CONTENTS

    @property
    def is_persons(self) -> bool:
        return self.locked or self.decided_by == "human"

    @property
    def is_fetch_failure(self) -> bool:
        return (
            self.status == "rejected" and self.decided_by != "human" and bool(_FETCH_FAILURE.search(self.reason or ""))
        )

    def to_json(self) -> dict[str, Any]:
        own = {name: getattr(self, name) for name in Decision.model_fields}
        return {name: value for name, value in own.items() if value not in (None, [], False)} | (self.model_extra or {})


class _Contents(BaseModel):
    model_config = ConfigDict(extra="allow")
    decisions: list[Decision]


class DecisionLog:
    def __init__(self, files: Draft, agent: Agent) -> None:
        self.agent = agent
        self.file = agent.knowledge("decisions.json")
        self._files = files
        self._stored = files.read(self.file)
        self._json = JsonFile(b'{"decisions": []}' if self._stored is None else self._stored, self.file, _REMEDY)
        self._refuse_newer()
        self._contents = validated(_Contents, self._json.data, self.file, self._json.line)
        self._as_read = self._entries()
        self._by_key: dict[str, Decision] = {}
        for decision in sorted(self, key=lambda one: (one.is_persons, one.status != "pending")):
            self._by_key[url_key(decision.url)] = decision

    def __iter__(self) -> Iterator[Decision]:
        return iter(self._contents.decisions)

    def get(self, url: str) -> Decision | None:
        return self._by_key.get(url_key(url))

    def add(self, decision: Decision) -> Decision:
        self._contents.decisions.append(decision)
        return self._by_key.setdefault(url_key(decision.url), decision)

    def remove(self, decision: Decision) -> None:
        self._contents.decisions[:] = [other for other in self if other is not decision]
        if self.get(decision.url) is decision:
            del self._by_key[url_key(decision.url)]

    def of_source(self, url: str) -> Decision | None:
        """The decision behind a section's source line, which names the old address until the next sync."""
        return self.get(url) or next((decision for decision in self if decision.moved_from == url), None)

    def line_of(self, decision: Decision, field: str) -> int:
        return self._json.line(["decisions", self._contents.decisions.index(decision), field])

    def change(self, summary: str, *, refresh_page: bool = False) -> Change | None:
        """Both files, in one change; None when the decisions are as they were read."""
        entries, edits = self._entries(), []
        if entries != self._as_read or (self._stored is None and refresh_page):
            others = {key: value for key, value in (self._contents.model_extra or {}).items() if key != "version"}
            edits.append(
                Edit.to(self.file, self._stored, dump_json({"version": VERSION, **others, "decisions": entries}))
            )
        if edits or refresh_page:
            file, page = (
                self.agent.knowledge("decisions.md"),
                render_decisions(self.agent.name, entries).encode(errors="replace"),
            )
            if (present := self._files.read(file)) != page:
                edits.append(Edit.to(file, present, page))
        return Change(summary, tuple(edits)) if edits else None

    def _entries(self) -> list[dict[str, Any]]:
        return [decision.to_json() for decision in sorted(self, key=lambda decision: decision.url)]

    def _refuse_newer(self) -> None:
        version = self._json.data.get("version") if isinstance(self._json.data, dict) else None
        if version is not None and not re.fullmatch(r"1(?:\.0(?:\.\d+)?|\.1(?:\.0)?)?", str(version)):
            problem = f"it has version {version}, and this aida reads up to {VERSION}"
            raise FileError(self.file, self._json.line(["version"]), problem, "Upgrade aida.")
