"""A note's words without its markup."""

import re
from typing import Any

from aida.primitives.language.sentences import split_sentences
from aida.primitives.markdown.markup import PARSER, body_text, split_frontmatter

_HTML_BREAK = re.compile(r"</?(?:br|li|p|div|d[dt]|t[dh])\b", re.IGNORECASE)
_INLINE = ("Emphasis", "Strong", "Link", "Image")


def plain_text(data: bytes) -> str:
    """The body's text and code, a block to a line."""
    parts = []
    event: Any
    for event in PARSER.events(body_text(data, split_frontmatter(data)[1])):
        if type(event) is str:
            parts.append(" ")
        elif text := event.get("Text") or event.get("Code"):
            parts.append(text)
        elif _HTML_BREAK.match(event.get("InlineHtml", "")):
            parts.append(" ")
        elif "End" in event and event["End"] not in _INLINE:
            parts.append("\n")
        elif parts and parts[-1] != "\n" and _opens_a_block(event):
            parts.append("\n")  # a tight list item has no end of its own before a block inside it
    return "".join(parts)


def _opens_a_block(event: dict[str, Any]) -> bool:
    tag = event.get("Start")
    return bool(tag) and (tag if type(tag) is str else next(iter(event["Start"]))) not in _INLINE


def first_sentence(data: bytes) -> str:
    """Of the first paragraph."""
    parts: list[str] | None = None
    event: Any
    for event in PARSER.events(body_text(data, split_frontmatter(data)[1])):
        if parts is None:
            parts = [] if event == {"Start": "Paragraph"} else None
        elif event == {"End": "Paragraph"}:
            break
        else:
            parts.append(" " if type(event) is str else event.get("Text") or event.get("Code") or "")
    return split_sentences("".join(parts or []), surely=True)[0]
