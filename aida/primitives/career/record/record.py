"""The whole record, read from its files, and what is wrong with it."""

import os
import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import TypeVar

from aida.primitives.career.record.entities import MODELS, Entity, Organization, Owned, Period, Profile, in_language
from aida.primitives.career.record.storage import read_entity
from aida.primitives.changes.draft import Draft
from aida.primitives.core.dates import parse_date
from aida.primitives.core.errors import AidaError, FileError, did_you_mean, raise_together
from aida.primitives.core.text import decode
from aida.primitives.core.yaml_file import YamlFile

Kind = TypeVar("Kind", bound=Owned)
_REFERENCES = {"people": "profile", "organization": "organization", "skills": "skill"}


class Record:
    def __init__(self, entities: Mapping[str, Entity], paths: Mapping[str, str]) -> None:
        self.entities = dict(entities)
        """By id."""
        self.paths = dict(paths)

    def path(self, entity: Entity) -> str:
        return self.paths[entity.id]

    def person(self, name: str) -> Profile:
        people = [entity for entity in self.entities.values() if isinstance(entity, Profile)]
        found = [one for one in people if one.id == name.lower()] or [
            one for one in people if one.name.casefold() == name.casefold()
        ]
        if len(found) != 1:
            known = f"Known: {', '.join(one.id for one in people)}." if people else "There is nobody yet."
            raise AidaError(
                f"There is no single person `{name}`. {known} Add one with `aida career init NAME` or `aida career import FILE`."
            )
        return found[0]

    def of(self, person: str, kind: type[Kind]) -> list[Kind]:
        """In the order of the CV that they came from."""
        # The owner is tested first, since `isinstance` is slow on a model.
        theirs = (entity for entity in self.entities.values() if person in entity.__dict__.get("people", ()))
        own = [entity for entity in theirs if isinstance(entity, kind)]
        return sorted(own, key=lambda entity: (entity.order is None, entity.order or 0, entity.id))

    def organization(self, entity: Entity) -> Organization | None:
        found = self.entities.get(getattr(entity, "organization", None) or "")
        return found if isinstance(found, Organization) else None

    def employer(self, entity: Entity) -> str:
        organization = self.organization(entity)
        return organization.name if organization else ""

    def label(self, entity: Entity) -> str:
        """What a person would call it."""
        title = in_language(getattr(entity, "title", None) or getattr(entity, "name", None))
        return " at ".join(filter(None, [title, self.employer(entity)])) or entity.id

    def references(self) -> Iterator[tuple[Entity, str, str, bool]]:
        """From whom, by which field, to which id, and whether that exists and is of the right type."""
        for entity in self.entities.values():
            for field, kind in _REFERENCES.items():
                value = vars(entity).get(field) or []
                for name in [value] if isinstance(value, str) else value:
                    yield entity, field, name, name in self.entities and self.entities[name].type == kind


def newest_first(entity: Owned) -> tuple[int, int]:
    """A sort key: ongoing first, then by end and start; the undated come last."""
    start, end = (getattr(entity, name, None) or getattr(entity, "date", None) for name in ("start", "end"))
    is_current = isinstance(entity, Period) and start and not end
    last_day = parse_date(end).last_day if end else date.max if is_current else date.min
    first_day = parse_date(start).first_day if start else date.min
    return -last_day.toordinal(), -first_day.toordinal()


def entity_files(files: Draft) -> list[str]:
    found = set()
    for model in MODELS.values():
        folder = files.root / "kb" / model.folder
        names = os.listdir(folder) if folder.is_dir() else []
        found |= {f"kb/{model.folder}/{name}" for name in names}
    found |= {
        path
        for path, _ in files.changed()
        if path.startswith(tuple(f"kb/{model.folder}/" for model in MODELS.values()))
    }
    return sorted(
        path for path in found if path.lower().endswith((".yaml", ".yml")) and "/." not in path and files.exists(path)
    )


def read_record(files: Draft) -> tuple[Record, list[FileError], list[FileError]]:
    """The entities that can be read, the faults of the others, and the broken references."""
    record, faults, unread = Record({}, {}), list[FileError](), set()
    for path in entity_files(files):
        name = path.rpartition("/")[2].rpartition(".")[0]
        try:
            entity = read_entity(files.read(path) or b"", path)
        except FileError as error:
            entity = [error]
        if isinstance(entity, list):
            faults += entity
        elif entity.id != name or not path.startswith(f"kb/{entity.folder}/"):
            field = "id" if entity.id != name else "type"
            faults.append(
                _fault(
                    files,
                    path,
                    field,
                    f"`{field}` and the file's place disagree",
                    f"Move it to kb/{entity.folder}/{entity.id}.yaml, or correct `{field}`.",
                )
            )
        elif entity.id in record.entities:
            faults.append(
                _fault(
                    files, path, "id", f"`id` is also that of {record.paths[entity.id]}", "Give one of the two another."
                )
            )
        else:
            record.entities[entity.id], record.paths[entity.id] = entity, path
            continue
        unread.add(name)
    broken: list[FileError] = []
    for entity, field, name, is_sound in record.references():
        if not is_sound and name not in unread:
            kind = _REFERENCES[field]
            hint = (
                did_you_mean(name, [one.id for one in record.entities.values() if one.type == kind])
                if len(broken) < 20
                else ""
            )
            remedy = (
                hint if hint.startswith("Did") else f"Create kb/{MODELS[kind].folder}/{name}.yaml, or correct the id."
            )
            broken.append(
                _fault(
                    files,
                    record.path(entity),
                    field,
                    f"`{field}` names the {kind} `{name}`, which does not exist",
                    remedy,
                )
            )
    return record, faults, broken


def load_record(files: Draft) -> Record:
    record, faults, broken = read_record(files)
    raise_together([*faults, *broken])
    return record


def line_of_field(files: Draft, path: str, field: str) -> int:
    """Without parsing the file again, which would be slow for a record with many findings."""
    text = decode(files.read(path) or b"", path)
    found = re.search(rf"^[\"']?{field}[\"']? *:", text, re.MULTILINE | re.IGNORECASE)
    return text.count("\n", 0, found.start()) + 1 if found else YamlFile(text, path).line([field])


def _fault(files: Draft, path: str, field: str, problem: str, remedy: str) -> FileError:
    return FileError(path, line_of_field(files, path, field), problem, remedy, field=field)
