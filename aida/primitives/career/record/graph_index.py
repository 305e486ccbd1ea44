"""What is derived from the record: `kb/graph-index.yaml`, and the JSON Schemas for editors."""

from typing import Any

from aida.primitives.career.derived import GRAPH_INDEX
from aida.primitives.career.record.entities import FORMAT, MODELS
from aida.primitives.career.record.privacy import public_view
from aida.primitives.career.record.record import Record, read_record
from aida.primitives.career.record.storage import SCHEMA_FOLDER
from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import raise_together
from aida.primitives.core.json_file import dump_json
from aida.primitives.core.yaml_edit import inline


def graph_of(record: Record) -> dict[str, list[dict[str, Any]]]:
    public = public_view(record)
    entities = [
        {"id": name, "type": one.type, "file": record.path(one)}
        | ({"label": public.label(public.entities[name])} if name in public.entities else {"private": True})
        for name, one in sorted(record.entities.items())
    ]
    relations = [
        ({"from": one.id, "field": field, "to": name}, is_sound) for one, field, name, is_sound in record.references()
    ]
    return {
        "entities": entities,
        "relations": [relation for relation, is_sound in relations if is_sound],
        "broken": [relation for relation, is_sound in relations if not is_sound],
    }


def reindexing(files: Draft) -> tuple[Change | None, dict[str, list[dict[str, Any]]]]:
    record, faults, _ = read_record(files)
    raise_together(faults)
    graph = graph_of(record)
    lines = ["# Derived from the other files by `aida career index`; do not edit.", f"version: {FORMAT}"]
    for key, rows in graph.items():
        lines += [f"{key}:" if rows else f"{key}: []", *(f"  - {inline(row)}" for row in rows)]
    wanted = {GRAPH_INDEX: "\n".join([*lines, ""]).encode()}
    wanted |= {f"{SCHEMA_FOLDER}/{kind}.json": dump_json(json_schema(kind)) for kind in MODELS}
    edits = tuple(
        Edit.to(file, present, data) for file, data in wanted.items() if (present := files.read(file)) != data
    )
    return Change("Rebuild the index", edits) if edits else None, graph


def json_schema(kind: str) -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Derived by aida; do not edit.",
        **MODELS[kind].model_json_schema(),
    }
