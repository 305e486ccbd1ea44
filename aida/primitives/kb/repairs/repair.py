"""What planning a repair yields: a change, a question, or a finding that only a person can mend."""

from dataclasses import dataclass, field
from typing import Any

from aida.primitives.changes.change import Change
from aida.primitives.core.questions import Detail
from aida.primitives.kb.finding import Finding


@dataclass(frozen=True)
class Ask:
    """A question whose change depends on its answer, and so is made only once that is given."""

    text: str
    choices: list[str] | None
    files: list[str]
    """If anyone else edits one of them before the answer comes, the answer lapses."""
    action: str
    arguments: dict[str, Any] = field(default_factory=dict)
    details: dict[str, list[Detail]] = field(default_factory=dict)
    group: str = ""
    finding: Finding | None = None
    preview: Change | None = None
    """What a yes would do as things stand."""
    also: list[Finding] = field(default_factory=list)
    """Further findings that the answer settles."""
    subject: str = ""
    draft: str = ""
    """Of a free answer: the text to start from."""
    follow_ups: dict[str, list["Ask | str"]] = field(default_factory=dict)
    """By choice: the questions that it is known to lead to, or why one cannot be put. A terminal puts them at once."""
    leads_on: bool = False
    """Acting on the answer may raise further questions."""


@dataclass
class Repairs:
    changes: list[Change] = field(default_factory=list)
    asks: list[Ask] = field(default_factory=list)
    left: list[tuple[Finding, str]] = field(default_factory=list)
    """With the reason why."""

    def add(self, other: "Repairs") -> None:
        self.changes += other.changes
        self.asks += other.asks
        self.left += other.left
