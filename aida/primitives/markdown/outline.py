"""A Logseq page: an outline of blocks, with `key:: value` properties, page links, tags and block references."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from aida.primitives.core.text import BOM, in_style_of, line_at, one_line
from aida.primitives.markdown.fields import Fields, text_of
from aida.primitives.markdown.note import Note, Ref, read_note

_UUID = rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_CODE = re.compile(
    rb"```.*?(?:```|\Z)|#\+BEGIN_(SRC|QUERY|EXAMPLE|EXPORT|COMMENT)\b.*?(?:#\+END_\1|\Z)|\$\$.*?\$\$|``[^\n]+?``|`[^`\n]+`",
    re.DOTALL | re.IGNORECASE,
)
_REFERENCE = re.compile(rb"(#?)\[\[([^\[\]\r\n]+)\]\]|(\(\(%b\)\))" % _UUID)
_TAG = re.compile(rb"""(?<![^\s,])#(?![#+\[])([^\s,;!?"'#\[\]()]+)""")
_PAGE_PROPERTIES = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:- )?((?:[ \t]*[^\s:]+::[^\r\n]*(?:\r\n?|\n|\Z))+)")
_PROPERTY = re.compile(r"([^\s:]+)::[ \t]*([^\r\n]*)")
_BLOCK_ID = re.compile(rb"(?:id::|:id:)[ \t]*(%b)" % _UUID, re.IGNORECASE)
_NAME = re.compile(r"#?\[\[(.+?)\]\]|([^,，\s][^,，]*)")
_NO_PAGE = re.compile(r"://|^file:|^\.{1,2}/|^(?:draws|assets)/")


def read_outline(data: bytes) -> Note:
    note = read_note(data)
    if not note.lines:
        return note
    prose = _CODE.sub(lambda found: re.sub(rb"[^\r\n]", b" ", found[0]), data)
    # Logseq's frontmatter is `key: value` lines, which need not be YAML.
    fields = note.fields | _page_properties(data)
    files = [
        ref
        for ref in note.refs
        if ref.style != "wiki" and ref.written[:2] not in ("", "[[", "((") and prose[ref.start] == data[ref.start]
    ]
    tags = [tag.decode().rstrip(".:") for tag in _TAG.findall(prose)]
    tags += [found[2].decode() for found in _REFERENCE.finditer(prose) if found[1]]
    return note._replace(
        fields=fields,
        refs=sorted([*files, *_references(prose)], key=lambda ref: ref.start),
        title=text_of(fields, "title"),
        anchors=[*note.anchors, *(f"(({name.decode()}))" for name in _BLOCK_ID.findall(data))],
        tags=list(dict.fromkeys(tag.casefold() for tag in (*names_in(text_of(fields, "tags")), *tags))),
        problem=None,
    )


def names_in(value: str) -> list[str]:
    """The pages that a property such as `alias` lists."""
    return [(linked or bare).strip().lstrip("#") for linked, bare in _NAME.findall(value)]


def with_properties(data: bytes, fields: Mapping[str, Any]) -> bytes:
    """The page with these properties set in its first block."""
    for name, value in fields.items():
        text = one_line(", ".join(value) if isinstance(value, list) else str(value))
        data = _with_property(data, name, text)
    return data


def _with_property(data: bytes, name: str, value: str) -> bytes:
    block = _PAGE_PROPERTIES.match(data)
    if not block:
        at = len(BOM) * data.startswith(BOM)
        return data[:at] + in_style_of(data, f"{name}:: {value}\n\n") + data[at:]
    start = block.start(1)
    line = rb"(?i)(?<![^\r\n])[ \t]*%b::([^\r\n]*)" % re.escape(name.encode())
    if known := re.search(line, block[1]):
        return data[: start + known.start(1)] + f" {value}".encode() + data[start + known.end(1) :]
    at, indent = start + len(block[1].rstrip(b"\r\n")), "  " * data[:start].endswith(b"- ")
    return data[:at] + in_style_of(data, f"\n{indent}{name}:: {value}") + data[at:]


def _page_properties(data: bytes) -> Fields:
    found = _PAGE_PROPERTIES.match(data)
    return {key.lower(): value.strip() for key, value in _PROPERTY.findall(found[1].decode())} if found else {}


def _references(prose: bytes) -> Iterator[Ref]:
    """A `#` or a `|` is part of a page's name."""
    line, counted = 1, 0
    for found in _REFERENCE.finditer(prose):
        written, start = (found[2] or found[3]).decode().strip(), found.start()
        line, counted = line + line_at(prose[counted:start], start) - 1, start
        if written and not found[1] and not _NO_PAGE.search(written):
            yield Ref(line, start, "wiki", written, "", False, False, "")
