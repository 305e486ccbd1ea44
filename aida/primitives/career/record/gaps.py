"""What a record lacks, and where it disagrees with itself. The most urgent comes first."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import combinations
from typing import NamedTuple, NotRequired, TypedDict

from aida.primitives.career.record.completeness import REQUIRED, slots
from aida.primitives.career.record.entities import (
    Education,
    Entity,
    Event,
    Experience,
    Owned,
    Period,
    Profile,
    Skill,
    Tandem,
    in_language,
)
from aida.primitives.career.record.record import Record
from aida.primitives.core.dates import parse_date

HOLE = timedelta(days=183)
_A_YEAR = timedelta(days=365)
_HANDOVER = timedelta(days=62)
_WHY = {
    "headline": "It is the first line that a reader sees.",
    "summary": "It gives a reader the scope before the details.",
    "email": "Nobody can reply without it.",
    "location": "Recruiters filter by place.",
    "languages": "Adverts often ask for them.",
    "phone": "Many first contacts are calls.",
    "links": "A link lets a reader see the work.",
    "title": "An entry without a title cannot be shown.",
    "organization": "Readers look first at where it was.",
    "start": "Without a date it has no place in the timeline.",
    "achievements": "Duties say what the job was; achievements say what you did with it.",
    "outcome": "None of its achievements says what changed, or by how much.",
    "skills": "Skills are what an advert is matched by.",
    "subject": "A degree says little without its subject.",
    "date": "Readers weigh it by how recent it is.",
    "venue": "Who published, hosted or gave it is what lends it weight.",
    "experience": "A CV needs at least one role.",
    "education": "Most applications ask for it.",
}


class GapRow(TypedDict):
    entity: str
    field: str
    priority: str
    urgency: float
    why: str


class ConflictRow(TypedDict):
    entity: str
    field: str
    other: NotRequired[str]
    why: str


class Gap(NamedTuple):
    entity: Entity
    field: str
    urgency: float
    """About the points that filling it adds, more for what is recent, required or asked for by the job."""
    why: str
    about: str = ""
    """The period or the requirement, where one field has several gaps."""

    @property
    def key(self) -> str:
        return f"{self.field}: {self.about}" if self.about else self.field

    def to_json(self, record: Record) -> GapRow:
        priority = "high" if self.urgency >= 4 else "medium" if self.urgency >= 1.5 else "low"
        return {
            "entity": record.path(self.entity),
            "field": self.field,
            "priority": priority,
            "urgency": round(self.urgency, 2),
            "why": self.why,
        }


def find_gaps(
    record: Record,
    person: Profile,
    today: date,
    unmet: Sequence[str] = (),
    relevance: Mapping[str, float] | None = None,
) -> list[Gap]:
    """`unmet` are a job's requirements with no evidence, and `relevance` says from 0 to 1 how near each entity is to it."""
    own = [slot for slot in slots(record, person) if not slot.is_filled]
    # An achievement with a result fills both fields, so it is one gap.
    bare = {slot.entity.id for slot in own if slot.field == "achievements"}
    outcomes = {slot.entity.id: slot.points for slot in own if slot.field == "outcome"}
    gaps = []
    for slot in own:
        if slot.field != "outcome" or slot.entity.id not in bare:
            points = slot.points + (outcomes[slot.entity.id] if slot.field == "achievements" else 0)
            factor = (
                _recency(slot.entity, today)
                * (1.2 if slot.field in REQUIRED else 1)
                * (1 + (relevance or {}).get(slot.entity.id, 0))
            )
            gaps.append(Gap(slot.entity, slot.field, points * factor, _WHY[slot.field]))
    gaps += [
        *_uncovered_periods(record, person, today),
        *_unconfirmed(record, person, today),
        *_skills_without_evidence(record, person),
    ]
    for tandem in record.of(person.id, Tandem):
        if not (tandem.shares and tandem.schedule):
            why = "An employer's first question to a tandem is who works when."
            gaps.append(Gap(tandem, "schedule" if tandem.shares else "shares", 3, why))
    gaps += [
        Gap(
            person,
            "requirement",
            12 - rank / 100,
            f"The job asks for “{one}”, and nothing in the record shows it.",
            one,
        )
        for rank, one in enumerate(unmet)
    ]
    answered = {source.field for one in (person, *record.of(person.id, Period)) for source in one.sources}
    is_open = (gap for gap in gaps if not (gap.about and gap.key in answered))
    return sorted(is_open, key=lambda gap: -gap.urgency)


def _span(entity: Period, today: date) -> tuple[date, date]:
    return parse_date(entity.start or "").first_day, parse_date(entity.end).last_day if entity.end else today


def _recency(entity: Entity, today: date) -> float:
    last = getattr(entity, "end", None) or getattr(entity, "date", None)
    years = (today - parse_date(last).last_day).days / 365 if last else 0
    return 1.2 - 0.04 * min(max(years, 0), 10)


def _uncovered_periods(record: Record, person: Profile, today: date) -> Iterator[Gap]:
    spans = sorted(_span(one, today) for one in record.of(person.id, Period) if one.start and one.type != "project")
    covered = spans[0][1] if spans else today
    for start, end in [*spans, (today, today)]:
        if min(start, today) - covered > HOLE:
            period = f"{covered:%B %Y} to " + (f"{start:%B %Y}" if start < today else "now")
            urgency = 2.5 if today - start < 5 * _A_YEAR else 0.8
            yield Gap(person, "timeline", urgency, f"Nothing accounts for {period}, and readers will ask.", period)
        covered = max(covered, end)


def _unconfirmed(record: Record, person: Profile, today: date) -> Iterator[Gap]:
    for one in (*record.of(person.id, Experience), *record.of(person.id, Education)):
        last = max((parse_date(day).last_day for day in (one.start, one.confirmed) if day), default=today)
        if not one.end and today - last > _A_YEAR:
            yield Gap(
                one, "end", 2.5, f"It has no end, so it reads as current, but that was last confirmed in {last.year}."
            )


def _skills_without_evidence(record: Record, person: Profile) -> Iterator[Gap]:
    work = [one for one in record.of(person.id, Period) if one.type != "education"]
    texts = [
        in_language(text)
        for one in work
        for text in (one.title, one.summary, *one.achievements, *getattr(one, "keywords", []))
    ]
    prose, named = "\n".join(texts).casefold(), {name for one in work for name in one.skills}
    for skill in record.of(person.id, Skill):
        words = filter(None, [in_language(skill.title), *skill.keywords])
        if (
            skill.id not in named
            and not skill.summary
            and not any(re.search(rf"(?<!\w){re.escape(word.casefold())}(?!\w)", prose) for word in words)
        ):
            yield Gap(skill, "evidence", 0.6, "No role or project shows this skill, so it is only a claim.")


def find_conflicts(record: Record, person: Profile, today: date) -> list[ConflictRow]:
    conflicts: list[ConflictRow] = []
    dated = [one for one in record.of(person.id, Owned) if isinstance(one, Period | Event)]
    for one in dated:
        field = "start" if isinstance(one, Period) else "date"
        if (day := getattr(one, field)) and one.type != "talk" and parse_date(day).first_day > today:
            conflicts.append({"entity": record.path(one), "field": field, "why": f"{day} lies in the future."})
    full_time = [one for one in dated if isinstance(one, Experience) and one.start and one.kind == "full-time"]
    for first, second in combinations(full_time, 2):
        # Only time that both surely cover counts: a role that ends in 2019 and one that starts in 2019 need not overlap.
        starts = [parse_date(one.start or "").last_day for one in (first, second)]
        ends = [parse_date(one.end).first_day if one.end else today for one in (first, second)]
        if min(ends) - max(starts) > _HANDOVER:
            why = f"It overlaps {record.label(second)}, and both count as full-time. Correct a date, or set `kind`."
            conflicts.append({"entity": record.path(first), "field": "start", "other": record.path(second), "why": why})
    return conflicts
