"""The two scores, with every deduction."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.rules.freshness import expiry, provisional_days


class Deduction(NamedTuple):
    score: str
    reason: str
    found: int
    each: int
    cap: int

    @property
    def points(self) -> int:
        """Negative for the bonus."""
        return min(self.found * abs(self.each), self.cap) * (1 if self.each > 0 else -1)


def deductions(base: Base, findings: Sequence[Finding], is_reported: Callable[[str], bool] | None) -> list[Deduction]:
    by_rule = Counter(finding.rule for finding in findings if not finding.unwritten)
    content = base.content if is_reported else []
    notes = list(filter(is_reported, content))
    neighbours = [len(base.outbound[path] | base.inbound[path]) for path in notes]
    tags = Counter(tag for path in content for tag in base.notes[path].tags)
    used = {tag for path in notes for tag in base.notes[path].tags}
    allowed = {tag.lstrip("#").casefold() for tag in base.profile.tags}
    ages = [provisional_days(base, path) for path in notes]
    dead = by_rule["broken-link"] + by_rule["ghost-entry"]
    listed = [
        Deduction("structure", "broken links", dead, 4, 20),
        Deduction("structure", "notes with under 3 links", sum(n < 3 for n in neighbours), 1, 10),
        Deduction("structure", "hubs with over 10 links", sum(n > 10 for n in neighbours), 2, 10),
        Deduction("structure", "tags used once", sum(tags[tag] == 1 for tag in used), 2, 10),
        Deduction("structure", "tags outside the list", len(used - allowed) if allowed else 0, 3, 15),
        Deduction("structure", "notes emergent for 31 to 60 days", sum(30 < age <= 60 for age in ages), 1, 10),
        Deduction("structure", "notes emergent for over 60 days", sum(age > 60 for age in ages), 2, 10),
        Deduction("content", "stale notes", by_rule["stale"], 3, 15),
        Deduction("content", "expired notes", by_rule["expired"], 4, 12),
        Deduction("content", "expiring notes", by_rule["expiring"], 1, 3),
        Deduction("content", "dead references", dead, 5, 15),
        Deduction("content", "contradictions", by_rule["contradiction"], 4, 12),
        Deduction("content", "duplicates", by_rule["duplicate"], 2, 10),
        Deduction("content", "missing fields", by_rule["missing-field"], 1, 5),
        Deduction("content", "notes with an expiry date", sum(expiry(base, path) is not None for path in notes), -1, 5),
    ]
    return [deduction for deduction in listed if deduction.found]


def scores(listed: Sequence[Deduction]) -> dict[str, int]:
    return {
        name: max(0, min(100, 100 - sum(d.points for d in listed if d.score == name)))
        for name in ("structure", "content")
    }


def grade(score: int) -> str:
    return "excellent" if score >= 90 else "good" if score >= 70 else "fair" if score >= 50 else "poor"
