"""Changing frontmatter fields without touching the rest of the note."""

from collections.abc import Callable, Mapping
from typing import Any

from aida.primitives.core.errors import FileError
from aida.primitives.core.text import in_style_of
from aida.primitives.core.yaml_edit import append_item, set_value
from aida.primitives.core.yaml_file import KeyPath, YamlFile
from aida.primitives.markdown.markup import split_frontmatter
from aida.primitives.markdown.note import read_note


def with_fields(data: bytes, file: str, fields: Mapping[str, Any]) -> bytes:
    for name, value in fields.items():
        data = _edited(data, file, set_value, name, value)
    return data


def with_item(data: bytes, file: str, name: str, item: str) -> bytes:
    return _edited(data, file, append_item, name, item)


def _edited(data: bytes, file: str, edit: Callable[[YamlFile, KeyPath, Any], str], name: str, value: Any) -> bytes:
    span, body = split_frontmatter(data)
    start, end = span or (body, body)
    try:
        document = YamlFile(data[start:end].decode(), file, first_line=2)
    except UnicodeDecodeError:
        raise FileError(file, 1, "this is not UTF-8 text", "Save it as UTF-8.") from None
    keys = document.data if isinstance(document.data, dict) else {}
    text = edit(document, [name if name in keys else next((key for key in keys if key.lower() == name), name)], value)
    written = text.encode() if end > start else in_style_of(data, text if span else f"---\n{text}---\n")
    edited = data[:start] + written + data[end:]
    # The check reads frontmatter with another parser, and on the rarest YAML the two disagree.
    if name not in read_note(edited[: len(edited) - len(data) + body]).fields:
        raise FileError(file, 2, f"`{name}` cannot be set in this frontmatter", "Mend the YAML, or set it by hand.")
    return edited
