"""The record as documents and remote judges may see it."""

import re
import unicodedata

from aida.primitives.career.record.entities import Achievement, Entity, Profile
from aida.primitives.career.record.record import Record

_NEVER_SHOWN = ("sources", "breaks")


def public_view(record: Record) -> Record:
    """Without private entities and fields. A private achievement leaves an empty one, so that the others keep their numbers."""
    hidden = {one.id for one in record.entities.values() if one.private is True or is_private(one, "name")}
    entities = {
        name: _without_private(entity, hidden) for name, entity in record.entities.items() if name not in hidden
    }
    return Record(entities, record.paths)


def may_hold_private(record: Record, text: str, person: str | None) -> bool:
    """Whether a CV names someone, or an organization, of which anything is private.

    It may word a private value in any way, so looking for the value itself would not do."""
    words = _words(text)
    for entity in record.entities.values():
        points = vars(entity).get("achievements", [])
        if entity.private or any(isinstance(one, Achievement) and one.private for one in points):
            for owner in vars(entity).get("people") or [entity.id]:
                name = _words(str(vars(record.entities.get(owner, entity)).get("name", "")))
                if owner == person or not name or name & words:
                    return True
    return False


def _words(text: str) -> set[str]:
    """Without accents, and without initials."""
    return set(re.findall(r"\w{2,}", re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))))


def is_private(entity: Entity, field: str) -> bool:
    return entity.private is True or (isinstance(entity.private, list) and field in entity.private)


def _without_private(entity: Entity, hidden: set[str]) -> Entity:
    fields = type(entity).model_fields
    names = [
        *(entity.private if isinstance(entity.private, list) else []),
        *(name for name in _NEVER_SHOWN if name in fields),
    ]
    names += ["address"] * (isinstance(entity, Profile) and "location" in names)
    update = {name: fields[name].get_default(call_default_factory=True) for name in names}
    if "achievements" in fields and "achievements" not in update:
        update["achievements"] = [
            "" if isinstance(one, Achievement) and one.private else one for one in vars(entity)["achievements"]
        ]
    if "skills" in fields and "skills" not in update:
        update["skills"] = [name for name in vars(entity)["skills"] if name not in hidden]
    if vars(entity).get("organization") in hidden:
        update |= {"organization": None, "url": None} | ({"about": None} if "about" in fields else {})
    return entity.model_copy(update=update)
