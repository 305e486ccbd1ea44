"""What aida derives itself, and so may rewrite. The word check asks here; a rule cannot claim it."""

import re

from aida.primitives.core.errors import FileError
from aida.primitives.core.root import VERDICTS_FILE
from aida.primitives.kb.layouts.thoth import HEMISPHERES, REGISTRY, STATED_COUNT, hemisphere_of
from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import Markup
from aida.primitives.markdown.sections import find_sections
from aida.primitives.markdown.stamps import is_sealed, stamped_lines

GRAPH_INDEX = "kb/graph-index.yaml"
INDEX_FIGURES = re.compile(rb"(?i)((?:last updated|total(?: documents| files)?)[*:\s]{1,5})(\d{4}-\d\d-\d\d|\d+\b)")
_HEMISPHERE = re.compile(rb"(?im)^hemisphere:[ \t]*[\"']?(%b)\b" % "|".join(HEMISPHERES).encode())
_UPDATED = re.compile(rb"(?im)^updated:[ \t]*([^\r\n#]*)")


def is_derived_file(file: str, data: bytes) -> bool:
    is_a_log = file == VERDICTS_FILE or file.endswith(
        ("/knowledge/decisions.json", "/knowledge/decisions.md", ".trace.json")
    )
    is_a_schema = file.startswith("kb/schemas/") and b"Derived by aida" in data[:200]
    return is_a_log or is_a_schema or file == GRAPH_INDEX or is_sealed(data)


def derived_spans(file: str, data: bytes, markup: Markup) -> list[Span]:
    try:
        sections = find_sections(data, file, markup)
    except FileError:
        sections = []
    values = list(_HEMISPHERE.finditer(data, 0, markup.body)) if hemisphere_of(file) else []
    if file == f"{hemisphere_of(file)}/{REGISTRY}":
        values += [*_UPDATED.finditer(data, 0, markup.body), *STATED_COUNT.finditer(data)]
    if file == "datarim/index.md":
        values += INDEX_FIGURES.finditer(data)
    synced = [(section.inner_start, section.inner_end) for section in sections if section.is_aidas]
    return [*synced, *stamped_lines(data), *(found.span(found.lastindex or 0) for found in values)]
