"""Frontmatter values, read quickly and without trusting their size."""

import re
from datetime import date
from typing import Any

import yaml_rs

from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import MAX_FRONTMATTER_BYTES

Fields = dict[str, Any]
"""Keys in lower case; values are text, lists of text, or None."""

_LIMITS = yaml_rs.AliasLimits(max_total_replayed_events=10_000)
_PLACEHOLDER = re.compile(r"\{\{.*?\}\}|<%.*?%>|\{%.*?%\}|\$\{.*?\}", re.DOTALL)
# The compiled parser recurses without a limit, and would take the process down with it.
_DEEP_NESTING = re.compile(r"(?:[-?:][ \t]+){20}")
PLACEHOLDER = "{{}}"


class FrontmatterError(Exception):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


def read_fields(data: bytes, span: Span) -> Fields:
    if span[1] - span[0] > MAX_FRONTMATTER_BYTES:
        raise FrontmatterError(1, f"it is over the limit of {MAX_FRONTMATTER_BYTES // 1024} KiB")
    text = data[span[0] : span[1]].decode()
    if _DEEP_NESTING.search(text):
        raise FrontmatterError(1, "it nests too deeply")
    is_template = "{" in text or "<%" in text
    loaded = _load(_PLACEHOLDER.sub(_stand_in, text) if is_template else text)
    if loaded is None:
        return {}
    if not isinstance(loaded, dict):
        raise FrontmatterError(2, "it is not a set of `key: value` lines")
    return plain_fields(loaded)


def plain_fields(loaded: dict[Any, Any]) -> Fields:
    return {str(key).strip().lower(): _plain(value) for key, value in loaded.items()}


def values_of(fields: Fields, name: str) -> list[str]:
    """A list, however it was written: as a list, or as text with commas."""
    value = fields.get(name)
    parts = value if isinstance(value, list) else (value or "").split(",")
    return [part.strip() for part in parts if part.strip()]


def text_of(fields: Fields, name: str) -> str:
    value = fields.get(name)
    return ", ".join(value) if isinstance(value, list) else (value or "").strip()


def _stand_in(found: re.Match[str]) -> str:
    """A template's placeholder becomes a plain word; one that has lines to itself is code, and becomes a comment."""
    starts_line = found.start() == 0 or found.string[found.start() - 1] == "\n"
    alone = starts_line and found.string[found.end() : found.end() + 1] in "\r\n"
    return ("#" if alone else "\ue000") + "\n" * found[0].count("\n")


def _load(text: str) -> Any:
    try:
        return yaml_rs.loads(text, parse_datetime=False, alias_limits=_LIMITS)
    except (yaml_rs.YAMLDecodeError, TypeError, ValueError) as error:
        message = str(error)
    problem = message.strip().rpartition("\n")[2][:200]
    if line := re.search(r"at line (\d+)", message):
        raise FrontmatterError(min(int(line[1]), text.count("\n")) + 1, problem)
    doubled = re.search(r"duplicate mapping key: '(.*)'", message)
    places = list(re.finditer(rf"^\s*{re.escape(doubled[1])}\s*:", text, re.MULTILINE)) if doubled else []
    raise FrontmatterError(text.count("\n", 0, places[-1].end()) + 2 if places else 1, problem)


def _plain(value: Any) -> str | list[str] | None:
    if type(value) is list:
        return [_text(item) for item in value if item is not None]
    return None if value is None else _text(value)


def _text(value: Any) -> str:
    if type(value) is str:
        return value.replace("\ue000", PLACEHOLDER)
    if type(value) is list:  # YAML reads an unquoted [[wikilink]] as a list in a list
        return "[" + ", ".join(item if type(item) is str else "…" for item in value) + "]"
    if isinstance(value, date):
        return value.isoformat()
    return str(value).lower() if isinstance(value, bool | int | float) else "{…}" if value else ""
