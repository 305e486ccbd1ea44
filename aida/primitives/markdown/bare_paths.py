"""Paths that point at a file without being Markdown links. They follow a move, and are no words of a person's."""

import re

from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import Markup, within

_HTML_PATH = re.compile(rb"""\b(?:src|href)\s*=\s*["']([^"'<>:]+)["']""")
CANVAS_PATH = re.compile(rb'"file"\s*:\s*"((?:[^"\\]|\\.)*)"')
CANVAS_SUBPATH = re.compile(rb'"subpath"\s*:\s*"#((?:[^"\\]|\\.)*)"')


def bare_paths(data: bytes, markup: Markup, pattern: re.Pattern[bytes] | None) -> list[Span]:
    """HTML's `src` and `href`, and the first group of each match of `pattern` outside code."""
    spans = [
        found.span(1) for span in markup.html for found in _HTML_PATH.finditer(data, *span) if data[span[0] + 1] != 0x21
    ]
    if pattern:
        spans += [
            found.span(1) for found in pattern.finditer(data, markup.body) if not within(markup.code, found.start())
        ]
    return spans
