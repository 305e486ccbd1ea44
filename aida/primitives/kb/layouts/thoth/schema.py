"""Thoth's own schema file. It has no fixed form, so the usual ways to write one are all read."""

from typing import Any

from aida.primitives.core.errors import FileError
from aida.primitives.core.text import decode
from aida.primitives.core.yaml_file import YamlFile
from aida.primitives.kb.schema import Schema

_BASE = ("base", "base_fields", "base_schema", "common", "all", "default", "defaults", "global")
_TYPES = ("types", "schemas", "type_specific", "type_schemas", "type_fields")
_VALUES = ("values", "valid_values", "enums", "enum", "allowed", "allowed_values", "options")
_FIELD_LISTS = ("required", "required_fields", "optional", "optional_fields", "fields", "properties")


def read_thoth_schema(data: bytes, file: str, default: Schema) -> Schema:
    """The file replaces the default's base fields and each type that it names."""
    top = _table(YamlFile(decode(data, file), file).data)
    named = {name: _table(own) for key in _TYPES for name, own in _table(top.get(key)).items()}
    named = named or {
        key: _table(own) for key, own in top.items() if key not in (*_VALUES, *_FIELD_LISTS) and _read(_table(own))
    }
    base = _read(top)
    for key in _BASE:
        base = base.merged(_read(named.pop(key, {}) or _table(top.get(key))))
    listed = [str(name) for key in _TYPES if isinstance(top.get(key), list) for name in top[key]]
    if not (base or named or listed):
        remedy = "Write `base:` and `types:`, each with a `required:` list and `values:`; or remove the file."
        raise FileError(file, 1, "it names no fields and no types", remedy)
    types = default.types | {name: _read(own) for name, own in named.items()}
    kinds = (*base.values.get("type", default.values["type"]), *listed, "index", "registry", "repair-plan")
    return Schema(base.required or default.required, default.values | base.values | {"type": kinds}).merged(
        Schema(types=types)
    )


def _table(value: Any) -> dict[str, Any]:
    return (
        {
            str(key).lower().replace("-", "_")
            if str(key).lower().replace("-", "_") in (*_BASE, *_TYPES, *_VALUES, *_FIELD_LISTS)
            else str(key).lower(): item
            for key, item in value.items()
        }
        if isinstance(value, dict)
        else {}
    )


def _read(section: dict[str, Any]) -> Schema:
    required: list[str] = []
    values = {name: _allowed(own) for key in _VALUES for name, own in _table(section.get(key)).items()}
    for key in _FIELD_LISTS:
        for name, own in _fields(section.get(key)):
            if key.startswith("required") or _table(own).get("required") is True:
                required.append(name)
            values[name] = _allowed(own) or values.get(name, ())
    for name, own in section.items():
        if name not in (*_VALUES, *_FIELD_LISTS, *_TYPES, *_BASE):
            required += [name] * (_table(own).get("required") is True)
            values[name] = values.get(name) or (_allowed(own) if name in required or isinstance(own, dict) else ())
    return Schema(tuple(required), {name: allowed for name, allowed in values.items() if allowed})


def _fields(listed: Any) -> list[tuple[str, Any]]:
    if isinstance(listed, list):
        return [pair for item in listed for pair in _fields(item)]
    if isinstance(listed, dict):
        return (
            [(listed["name"].lower(), listed)] if isinstance(listed.get("name"), str) else list(_table(listed).items())
        )
    return [(name.strip().lower(), None) for name in listed.split(",")] if isinstance(listed, str) else []


def _allowed(own: Any) -> tuple[str, ...]:
    listed = own if isinstance(own, list) else next((_table(own)[key] for key in _VALUES if key in _table(own)), None)
    return tuple(map(str, listed)) if isinstance(listed, list) else ()
