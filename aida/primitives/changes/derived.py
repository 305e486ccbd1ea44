"""What aida derives itself, and so may rewrite. The word check asks here; a rule cannot claim it.

A package beside this one declares its share as `DERIVATIONS` in its own `derived.py`. All of them are always asked, so
a change has the same class whichever command proposed it.
"""

from functools import cache

from aida.primitives.changes.derivation import Derivation
from aida.primitives.changes.stamps import is_sealed, stamped_lines
from aida.primitives.core.errors import FileError
from aida.primitives.core.plugins import module_names, part_of
from aida.primitives.core.root import VERDICTS_FILE
from aida.primitives.markdown.bare_paths import bare_paths
from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import Markup
from aida.primitives.markdown.sections import find_sections


@cache
def _declared() -> list[Derivation]:
    modules = (part_of(name, "derived") for name in module_names("aida.primitives"))
    return [derivation for module in modules for derivation in getattr(module, "DERIVATIONS", ())]


def is_derived_file(file: str, data: bytes) -> bool:
    return file == VERDICTS_FILE or any(one.derives_file(file, data) for one in _declared()) or is_sealed(data)


def derived_spans(file: str, data: bytes, markup: Markup) -> list[Span]:
    try:
        sections = find_sections(data, file, markup)
    except FileError:
        sections = []
    values = [found for one in _declared() for found in one.derived_values(file, data, markup)]
    synced = [(section.inner_start, section.inner_end) for section in sections if section.is_aidas]
    return [*synced, *stamped_lines(data), *(found.span(found.lastindex or 0) for found in values)]


def destination_spans(file: str, data: bytes) -> list[Span]:
    return [span for one in _declared() for span in one.destinations(file, data)]


def path_spans(file: str, data: bytes, markup: Markup) -> list[Span]:
    """Paths that are not links. A move rewrites them, and they do not count as words."""
    return bare_paths(data, markup, next(filter(None, (one.path_pattern(file) for one in _declared())), None))
