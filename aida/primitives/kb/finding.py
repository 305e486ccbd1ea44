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

    def to_json(self) -> dict[str, Any]:
        names = ("id", "rule", "severity", "file", "line", "message", "target", "field", "quote", "other", "unwritten")
        return {name: value for name in names if (value := getattr(self, name)) is not None}

    def is_at_least(self, severity: str) -> bool:
        return severity in SEVERITIES and SEVERITIES.index(self.severity) <= SEVERITIES.index(severity)
