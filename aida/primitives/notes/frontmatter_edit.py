"""Setting frontmatter fields without touching the rest of the note."""

from collections.abc import Mapping
from typing import Any

from aida.primitives.errors import FileError
from aida.primitives.notes.markup import split_frontmatter
from aida.primitives.text import in_style_of
from aida.primitives.yaml_edit import block, set_value
from aida.primitives.yaml_file import YamlFile


def with_fields(data: bytes, file: str, fields: Mapping[str, Any]) -> bytes:
    span, body = split_frontmatter(data)
    if span is None:
        return data[:body] + in_style_of(data, "\n".join(["---", *block(dict(fields)), "---", ""])) + data[body:]
    start, end = span
    try:
        text = data[start:end].decode()
    except UnicodeDecodeError:
        raise FileError(file, 1, "this is not UTF-8 text", "Save it as UTF-8.") from None
    for name, value in fields.items():
        document = YamlFile(text, file, first_line=2)
        keys = document.data if isinstance(document.data, dict) else {}
        text = set_value(
            document, [name if name in keys else next((k for k in keys if k.lower() == name), name)], value
        )
    return data[:start] + (text.encode() if end > start else in_style_of(data, text)) + data[end:]
