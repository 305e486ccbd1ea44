"""Putting new values into the record. One that differs from a stored value is a conflict, never an overwrite."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from aida.primitives.career.record.entities import MODELS, Entity, Organization, Skill, in_language, path_of
from aida.primitives.career.record.record import Record
from aida.primitives.career.record.storage import new_id, read_entity, to_yaml
from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError, raise_together
from aida.primitives.core.text import decode, encoding_of, one_line
from aida.primitives.core.validation import file_errors
from aida.primitives.core.yaml_edit import append_item, set_value
from aida.primitives.core.yaml_file import KeyPath, YamlFile
from aida.primitives.language.languages import DEFAULT_LANGUAGE, LANGUAGE_CODES

DATE_FIELDS = ("start", "end", "date", "expires")
# The key by which an item of these lists is matched, whatever its other keys hold.
_IDENTIFIED_BY = {"languages": "language", "links": "url", "interests": "name"}


@dataclass(frozen=True)
class Conflict:
    entity: str
    field: str
    """A key inside a table, or a place in a list, follows a dot."""
    stored: Any
    new: Any

    @property
    def resolution_order(self) -> int:
        """A sort key. A later end must be taken before a later start, or the period would run backwards."""
        return 0 if self.field == "end" and str(self.new) > str(self.stored) else 1


def is_same(stored: Any, new: Any) -> bool:
    """Whether the new value says nothing that the stored one does not."""
    if isinstance(stored, dict) and not isinstance(new, dict):
        return any(is_same(one, new) for key, one in stored.items() if key in (*LANGUAGE_CODES, "text"))
    if isinstance(stored, dict):
        return all(key in stored and is_same(stored[key], value) for key, value in new.items())
    first, second = (unicodedata.normalize("NFC", one_line(str(one))).casefold() for one in (stored, new))
    return first == second


def _steps(field: str) -> list[str | int]:
    """The keys of `sections` and `extra` are free text, and may hold dots."""
    name, dot, rest = field.partition(".")
    if not dot or name in ("sections", "extra"):
        return [name, rest] if dot else [name]
    return [name, *(int(step) if step.isdecimal() and name in _IDENTIFIED_BY else step for step in rest.split("."))]


class Editor:
    """Holds the files' new texts, and the record as it reads with them."""

    def __init__(self, files: Draft, record: Record) -> None:
        self.record = Record(record.entities, record.paths)
        self.conflicts: list[Conflict] = []
        self._files = files
        self._texts: dict[str, str] = {}
        self._touched: dict[str, list[str]] = {}
        self._sources: list[tuple[str, dict[str, str]]] = []

    def create(self, kind: str, name: str, fields: dict[str, Any], source: str = "the new entry") -> Entity:
        try:
            entity = MODELS[kind].model_validate({**fields, "id": new_id(name, self.record.entities), "type": kind})
        except ValidationError as error:
            raise_together(file_errors(MODELS[kind], error, source, lambda path: None))
            raise
        self.record.entities[entity.id], self.record.paths[entity.id] = entity, path_of(entity)
        self._texts[path_of(entity)] = to_yaml(entity)
        return entity

    def organization(self, name: str, *, keeps_spelling: bool = False) -> str:
        """With `keeps_spelling`, a name in other capitals is another organization, so that an export gives it back."""
        alike = (
            one for one in self.record.entities.values() if isinstance(one, Organization) and is_same(one.name, name)
        )
        known = (one for one in alike if not keeps_spelling or one_line(one.name) == one_line(name))
        return (next(known, None) or self.create("organization", name, {"name": name})).id

    def skill(self, person: str, name: str) -> str:
        known = (one for one in self.record.of(person, Skill) if is_same(one.title, name))
        return (next(known, None) or self.create("skill", f"{person} {name}", {"people": [person], "title": name})).id

    def offer(self, entity: str, field: str, value: Any) -> bool:
        """Fill an empty field, or add what a list or table lacks. Returns whether anything was stored."""
        stored = self._stored(entity, field)
        if stored in (None, "", [], {}):
            return value not in (None, "", [], {}) and self.replace(entity, field, value)
        if isinstance(stored, list):
            return (
                sum(self._add_item(entity, field, item) for item in (value if isinstance(value, list) else [value])) > 0
            )
        if field in ("address", "sections", "extra"):
            # What aida cannot read is not worth a question.
            wanted = {key: one for key, one in value.items() if field != "extra" or key not in stored}
            return sum(self.offer(entity, f"{field}.{key}", one) for key, one in wanted.items()) > 0
        if field == "organization":
            is_known = is_same(self.shown(field, stored), self.shown(field, value))
        else:
            is_known = is_same(stored, value) or (field in DATE_FIELDS and str(stored).startswith(str(value)))
        if not is_known:
            self.conflicts.append(Conflict(entity, field, stored, value))
        return False

    def replace(self, entity: str, field: str, value: Any) -> bool:
        return self._edit(entity, field, set_value, value)

    def resolve(self, conflict: Conflict) -> None:
        """Take the new value, provided that the stored one is still the one that the person was shown."""
        if (
            conflict.entity not in self.record.entities
            or self._stored(conflict.entity, conflict.field) != conflict.stored
        ):
            raise FileError(
                self.record.paths.get(conflict.entity, conflict.entity),
                None,
                f"`{conflict.field}` was edited meanwhile",
                "",
            )
        has_languages = (
            isinstance(conflict.stored, dict)
            and isinstance(conflict.new, str)
            and conflict.stored.keys() <= set(LANGUAGE_CODES)
        )
        self.replace(
            conflict.entity, f"{conflict.field}.{DEFAULT_LANGUAGE}" if has_languages else conflict.field, conflict.new
        )

    def cite(self, entity: str, source: dict[str, str]) -> None:
        """Sources are written last, so that the values stand together above them."""
        self._sources.append((entity, source))

    def changes(self) -> list[Change]:
        for name, source in self._sources:
            self.offer(name, "sources", [source])
        changes = []
        for path, text in self._texts.items():
            before, entity = self._files.read(path), self.record.entities[path.rpartition("/")[2].rpartition(".")[0]]
            fields = ", ".join(dict.fromkeys(name for name in self._touched.get(path, []) if name != "sources"))
            summary = (
                f"Add the {entity.type} {self.record.label(entity)}"
                if before is None
                else f"Record {fields or 'a source'}"
            )
            encoding = encoding_of(before or b"")
            changes.append(
                Change(summary, (Edit.to(path, before, text.encode("utf-8" if encoding == "cp1252" else encoding)),))
            )
        return changes

    def shown(self, field: str, value: Any) -> str:
        if field == "organization" and value in self.record.entities:
            return self.record.label(self.record.entities[value])
        return in_language(value) if not isinstance(value, dict) or set(LANGUAGE_CODES) & value.keys() else str(value)

    def _add_item(self, entity: str, field: str, item: Any) -> bool:
        key = _IDENTIFIED_BY.get(field)
        for place, known in enumerate(self._stored(entity, field)):
            if is_same(known, item):
                return False
            if key and key in item and is_same(known.get(key), item[key]):
                return sum(self.offer(entity, f"{field}.{place}.{name}", one) for name, one in item.items()) > 0
        return self._edit(entity, field, append_item, item)

    def _stored(self, entity: str, field: str) -> Any:
        """What the file says, even where that is the default."""
        name, *inner = _steps(field)
        stored: Any = self.record.entities[entity].model_dump(exclude_unset=True).get(str(name))
        for step in inner:
            if isinstance(stored, list) and isinstance(step, int):
                stored = stored[step] if step < len(stored) else None
            else:
                stored = stored.get(step) if isinstance(stored, dict) else None
        return stored

    def _edit(self, entity: str, field: str, edit: Callable[[YamlFile, KeyPath, Any], str], value: Any) -> bool:
        path = self.record.paths[entity]
        document = YamlFile(self._texts.get(path) or decode(self._files.read(path) or b"", path), path)
        name, inner = field.partition(".")[0], _steps(field)[1:]
        text = edit(document, [next((key for key in document.data if key.lower() == name), name), *inner], value)
        edited = read_entity(text.encode(errors="replace"), path)
        if isinstance(edited, list):
            raise edited[0]
        self._texts[path], self.record.entities[entity] = text, edited
        self._touched.setdefault(path, []).append(name)
        return True
