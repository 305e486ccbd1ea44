"""Which frontmatter fields a note needs, and which values they may have."""

from dataclasses import dataclass, field
from typing import Any

from aida.primitives.core.errors import did_you_mean
from aida.primitives.core.settings import SettingsFile


@dataclass(frozen=True)
class Schema:
    required: tuple[str, ...] = ()
    values: dict[str, tuple[str, ...]] = field(default_factory=dict)
    types: dict[str, "Schema"] = field(default_factory=dict)
    """What a note with this `type` needs besides."""

    def __bool__(self) -> bool:
        return bool(self.required or self.values or self.types)

    def merged(self, other: "Schema") -> "Schema":
        types = self.types | {name: self.types.get(name, Schema()).merged(own) for name, own in other.types.items()}
        values = self.values | other.values
        if "type" in values:
            values["type"] = tuple(dict.fromkeys([*values["type"], *types]))
        return Schema(tuple(dict.fromkeys([*self.required, *other.required])), values, types)

    def for_type(self, kind: str) -> "Schema":
        own = self.types.get(kind.lower())
        return self.merged(own) if own else self


def read_schema_table(file: SettingsFile) -> Schema:
    def texts(key: str, value: Any) -> tuple[str, ...]:
        if not isinstance(value, list) or any(isinstance(item, dict | list) for item in value):
            raise file.error(key, f"`{key}` is not a list of words", f'Write it as {key} = ["one", "two"].')
        return tuple(map(str, value))

    def table(key: str, value: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise file.error(key, f"`{key}` is not a table", "See the example under Schemas in the manual.")
        return value

    def read(data: dict[str, Any], known: tuple[str, ...]) -> Schema:
        for key in data.keys() - set(known):
            raise file.error(key, f"`{key}` is no part of a schema", did_you_mean(key, known))
        return Schema(
            tuple(name.lower() for name in texts("required", data.get("required", []))),
            {name.lower(): texts(name, values) for name, values in table("values", data.get("values", {})).items()},
            {
                name.lower(): read(table(name, own), known[:2])
                for name, own in table("types", data.get("types", {})).items()
            },
        )

    return read(file.data.get("schema", {}), ("required", "values", "types"))
