"""From a judge's finding to a match: the person's own choices come first, and code counts the years."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from aida.primitives.career.record.entities import Experience, Profile
from aida.primitives.career.writing.facts import Match, Status
from aida.primitives.career.writing.quantities import in_digits
from aida.primitives.career.writing.statements import Statement, years_of
from aida.primitives.core.text import count, one_line
from aida.primitives.language.qualifications import accepts_schooling_for_years

_NEARLY_ENOUGH_YEARS = 2 / 3
_SCHOOLING = ("education", "certification")


@dataclass(frozen=True)
class Finding:
    """What a judge says of one requirement, leaving its years aside. The numbers are those of statements."""

    status: Status
    evidence: list[int] = field(default_factory=list)
    reason: str = ""
    years_asked: int = 0
    counted: list[int] = field(default_factory=list)
    """Statements whose roles count towards the years."""
    alike: list[int] = field(default_factory=list)


def chosen(person: Profile, requirement: str, verdict: str, *readings: Sequence[Statement]) -> list[int]:
    """The statements that the person pinned or rejected for it. `readings` are one record in several languages."""
    latest = {
        (one.entity, _plain(one.text)): one.verdict
        for one in person.evidence
        if _plain(one.requirement) == _plain(requirement)
    }
    numbers = (
        number
        for record in readings
        for number, one in enumerate(record)
        if latest.get((one.owner.id, _plain(one.fact.text))) == verdict
    )
    return list(dict.fromkeys(numbers))


def settled(requirement: str, finding: Finding, record: Sequence[Statement], pinned: list[int]) -> Match:
    status, reason, years = finding.status, finding.reason, None
    evidence = [] if status == "unmet" else finding.evidence
    if not set(pinned) <= set(evidence):
        status, reason = "met", "You pinned its evidence."
    evidence = list(dict.fromkeys([*pinned, *evidence]))
    schooling = [one for one in evidence if record[one].kind in _SCHOOLING and not record[one].is_void]
    if status == "met" and schooling and accepts_schooling_for_years(in_digits(requirement)):
        evidence = list(dict.fromkeys([*pinned, *schooling, *evidence]))
    elif finding.years_asked and evidence:
        in_roles = (record[one] for one in [*finding.counted, *pinned] if isinstance(record[one].owner, Experience))
        years = years_of(one.span for one in in_roles)
        if years < finding.years_asked:
            status = "partial" if years >= finding.years_asked * _NEARLY_ENOUGH_YEARS or pinned else "unmet"
            reason = f"The record's dates give {count(int(years), 'full year')} of the {finding.years_asked}."
    alike = [one for one in dict.fromkeys([*evidence, *finding.alike]) if status == "unmet" or one not in evidence]
    lines = [[record[one].line for one in numbers] for numbers in ([] if status == "unmet" else evidence, alike)]
    too_brief = [record[one].line for one in evidence] if status == "unmet" else []
    return Match(status, lines[0], reason, lines[1], years, too_brief)


def _plain(text: str) -> str:
    return one_line(text).casefold().rstrip(".")
