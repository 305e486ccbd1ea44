"""A line about aida's work, for a page that people read as source as often as rendered."""

import re

from aida.primitives.core.text import escape_markdown, one_line

_CODE_OR_UNDERSCORED_PATH = re.compile(r"(`[^`]+`|(?<!\S)(?:[\w.-]+/)*_[\w.-]+\.md)")


def as_page_text(line: str) -> str:
    """No part of it becomes a link or emphasis, and neither `code` nor `people/_index.md` gets backslashes."""
    parts = _CODE_OR_UNDERSCORED_PATH.split(one_line(line))
    return "".join(
        f"`{part.strip('`')}`" if number % 2 else _escaped_keeping_spaces(part) for number, part in enumerate(parts)
    )


def _escaped_keeping_spaces(text: str) -> str:
    return " ".join(map(escape_markdown, text.split(" ")))
