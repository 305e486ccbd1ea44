"""Paths that point at a file without being Markdown links. They follow a move, and are no words of a person's."""

import re

from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import Markup, within

_INDEX_CELL = re.compile(rb"\|[ \t]*`?([^|\[\]`\r\n\s][^|\[\]`\r\n]*\.md)`?[ \t]*(?=\|)")
_TASK_POINTER = re.compile(rb"\xe2\x86\x92 *([\w./-]+\.md)")
_HTML_PATH = re.compile(rb"""\b(?:src|href)\s*=\s*["']([^"'<>:]+)["']""")
CANVAS_PATH = re.compile(rb'"file"\s*:\s*"((?:[^"\\]|\\.)*)"')
CANVAS_SUBPATH = re.compile(rb'"subpath"\s*:\s*"#((?:[^"\\]|\\.)*)"')


def bare_paths(file: str, data: bytes, markup: Markup) -> list[Span]:
    """File names in a Thoth index, the pointers of Datarim's task lists, and HTML's `src` and `href`."""
    spans = [
        found.span(1) for span in markup.html for found in _HTML_PATH.finditer(data, *span) if data[span[0] + 1] != 0x21
    ]
    pattern = _INDEX_CELL if file.endswith("_index.md") else _TASK_POINTER if file.startswith("datarim/") else None
    if pattern:
        spans += [
            found.span(1) for found in pattern.finditer(data, markup.body) if not within(markup.code, found.start())
        ]
    return spans
