"""The two scores, with every deduction."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.rules.freshness import expiry, provisional_days
from aida.primitives.markdown.fields import values_of

_MOST_NAMED = 5


class Deduction(NamedTuple):
    score: str
    reason: str
    found: int
    each: int
    cap: int
    names: str = ""
    """What was counted, where no finding names it."""

    @property
    def points(self) -> int:
        """Negative for the bonus."""
        return min(self.found * abs(self.each), self.cap) * (1 if self.each > 0 else -1)


def deductions(base: Base, findings: Sequence[Finding], is_reported: Callable[[str], bool] | None) -> list[Deduction]:
    by_rule = Counter(finding.rule for finding in findings if not finding.unwritten)
    content = base.content if is_reported else []
    notes = list(filter(is_reported, content))
    neighbours = [len(base.outbound[path] | base.inbound[path]) for path in notes]
    tags_of = _tags(base, content)
    tags = Counter(tag for own in tags_of.values() for tag in own)
    used = {tag for path in notes for tag in tags_of[path]}
    single = {tag for tag in used if tags[tag] == 1}
    allowed = {tag.lstrip("#").casefold() for tag in base.profile.tags}
    unlisted = used - allowed if allowed else set()
    ages = [provisional_days(base, path) for path in notes]
    dead = by_rule["broken-link"] + by_rule["ghost-entry"]
    listed = [
        Deduction("structure", "broken links", dead, 4, 20),
        Deduction("structure", "notes with under 3 links", sum(n < 3 for n in neighbours), 1, 10),
        Deduction("structure", "hubs with over 10 links", sum(n > 10 for n in neighbours), 2, 10),
        Deduction("structure", "tags used once", len(single), 2, 10, _some(single)),
        Deduction("structure", "tags outside the list", len(unlisted), 3, 15, _some(unlisted)),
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


def _tags(base: Base, paths: Sequence[str]) -> dict[str, list[str]]:
    """Plain Markdown has no inline tags: there `#name` is a chat's channel or a colour, unless the base says otherwise."""
    tags = {path: base.notes[path].tags for path in paths}
    if not any(tags.values()) or base.dialect.allows_unwritten_notes or base.profile.layout or base.profile.tags:
        return tags
    if any(ref.style == "wiki" for note in base.notes.values() for ref in note.refs) and not base.has_no_wikilinks:
        return tags
    values = (value for path in paths for value in values_of(base.notes[path].fields, "tags"))
    declared = {tag.lstrip("#").casefold() for value in values for tag in (value, *value.split())}
    return {path: [tag for tag in own if tag in declared] for path, own in tags.items()}


def _some(tags: set[str]) -> str:
    names = sorted(tags)
    return ", ".join(names[:_MOST_NAMED]) + ", …" * (len(names) > _MOST_NAMED)


def scores(listed: Sequence[Deduction]) -> dict[str, int]:
    return {
        name: max(0, min(100, 100 - sum(d.points for d in listed if d.score == name)))
        for name in ("structure", "content")
    }


def grade(score: int) -> str:
    return "excellent" if score >= 90 else "good" if score >= 70 else "fair" if score >= 50 else "poor"
