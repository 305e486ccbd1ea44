"""The completeness score: the weighted share of the fields that are filled."""

from collections.abc import Iterator
from typing import NamedTuple

from aida.primitives.career.record.entities import (
    Education,
    Entity,
    Event,
    Experience,
    Profile,
    Project,
    Skill,
    in_language,
)
from aida.primitives.career.record.reading import has_outcome
from aida.primitives.career.record.record import Record

PART_WEIGHTS = {"profile": 25, "experience": 45, "education": 10, "skills": 10, "other": 10}
_EVENT = {"title": 2, "date": 1, "venue": 1}
# `outcome` is no field of the file: it is filled when an achievement states a result.
FIELD_WEIGHTS = {
    "profile": {"headline": 3, "summary": 4, "email": 3, "location": 2, "languages": 2, "phone": 1, "links": 1},
    "experience": {
        "title": 4,
        "organization": 4,
        "start": 4,
        "achievements": 4,
        "outcome": 3,
        "summary": 2,
        "skills": 2,
        "location": 1,
    },
    "education": {"title": 3, "organization": 3, "subject": 2, "start": 1},
    "project": {"title": 2, "summary": 2, "start": 1},
    **dict.fromkeys(("talk", "publication", "certification", "award"), _EVENT),
}
REQUIRED = ("title", "organization", "start", "email")


class Slot(NamedTuple):
    entity: Entity
    field: str
    part: str
    is_filled: bool
    points: float
    """What it adds to the score."""


def is_filled(entity: Entity, field: str) -> bool:
    if field == "outcome":
        return any(has_outcome(in_language(one)) for one in getattr(entity, "achievements", []))
    if isinstance(entity, Profile) and field in ("location", "links"):
        return (
            bool(entity.location or entity.address.get("city"))
            if field == "location"
            else bool(entity.links or entity.url)
        )
    value = getattr(entity, field)
    return bool(value.strip() if isinstance(value, str) else value)


def slots(record: Record, person: Profile) -> Iterator[Slot]:
    members: dict[str, list[Entity]] = {
        "profile": [person],
        "experience": [*record.of(person.id, Experience)],
        "education": [*record.of(person.id, Education)],
        "other": [*record.of(person.id, Project), *record.of(person.id, Event)],
    }
    # Nobody needs talks or awards, so a record without any is not marked down.
    scale = 100 / sum(weight for part, weight in PART_WEIGHTS.items() if part != "other" or members[part])
    yield Slot(person, "skills", "skills", bool(record.of(person.id, Skill)), PART_WEIGHTS["skills"] * scale)
    for part, entities in members.items():
        whole = sum(sum(FIELD_WEIGHTS[entity.type].values()) for entity in entities)
        if not entities and part != "other":
            yield Slot(person, part, part, False, PART_WEIGHTS[part] * scale)
        for entity in entities:
            for field, weight in FIELD_WEIGHTS[entity.type].items():
                yield Slot(entity, field, part, is_filled(entity, field), PART_WEIGHTS[part] * scale * weight / whole)


def completeness(record: Record, person: Profile) -> float:
    return min(100.0, sum(slot.points for slot in slots(record, person) if slot.is_filled))


def score_parts(record: Record, person: Profile) -> dict[str, dict[str, float]]:
    own = list(slots(record, person))
    return {
        part: {
            "points": round(sum(slot.points for slot in own if slot.part == part and slot.is_filled), 1),
            "of": round(sum(slot.points for slot in own if slot.part == part), 1),
        }
        for part in PART_WEIGHTS
        if any(slot.part == part for slot in own)
    }
