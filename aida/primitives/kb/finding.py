"""What a rule finds."""

from typing import Any, NamedTuple

SEVERITIES = ("critical", "error", "warning", "info")


class Finding(NamedTuple):
    file: str
    line: int
    message: str
    key: str = ""
    """Tells this finding from the rule's others in the file, without a line number, so that its id survives edits."""
    severity: str = ""
    target: str | None = None
    field: str | None = None
    quote: str | None = None
    other: dict[str, Any] | None = None
    """The second note: `file`, `line` and perhaps `quote`."""
    evidence: str = ""
    """Stands for the text that it is about. A dismissal lapses when this changes."""
    start: int = -1
    """The byte offset of the link concerned."""
    rule: str = ""
    id: str = ""
    unwritten: bool | None = None
    """Set for a link to a note that someone means to write. It counts for neither health nor score."""
    reason: str | None = None
    """The judge's."""
    places: list[dict[str, Any]] | None = None
    """All that state a disputed fact: `file`, `line`, `quote`, `side`, `last_changed`, and with `since` `changed`."""

    @property
    def locations(self) -> list[tuple[str, int]]:
        """Each file and line that it is about, those that a reviewed change touched first."""
        places = self.places or [{"file": self.file, "line": self.line}, *filter(None, [self.other])]
        return [(one["file"], one["line"]) for one in sorted(places, key=lambda one: not one.get("changed"))]

    def to_json(self) -> dict[str, Any]:
        names = ("id", "rule", "severity", "file", "line", "message", "target", "field", "quote", "other", "unwritten")
        return {name: value for name in (*names, "reason", "places") if (value := getattr(self, name)) is not None}

    def is_at_least(self, severity: str) -> bool:
        return severity in SEVERITIES and SEVERITIES.index(self.severity) <= SEVERITIES.index(severity)
