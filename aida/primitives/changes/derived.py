"""What aida derives itself, and so may rewrite. The word check asks here; a rule cannot claim it."""

from aida.primitives.errors import FileError
from aida.primitives.knowledge.sections import find_sections
from aida.primitives.notes.links import Span
from aida.primitives.notes.markup import Markup
from aida.primitives.notes.stamps import stamped_lines
from aida.primitives.root import VERDICTS_FILE


def is_derived_file(file: str, data: bytes) -> bool:
    return file == VERDICTS_FILE or file.endswith(("/knowledge/decisions.json", "/knowledge/decisions.md"))


def derived_spans(file: str, data: bytes, markup: Markup) -> list[Span]:
    try:
        sections = find_sections(data, file, markup)
    except FileError:
        sections = []
    return [(section.inner_start, section.inner_end) for section in sections if section.is_aidas] + stamped_lines(data)
