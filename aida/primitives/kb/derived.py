"""What aida derives in a base of notes. Each layout declares its own."""

from aida.primitives.changes.derivation import Derivation
from aida.primitives.kb.layouts import LAYOUTS
from aida.primitives.kb.sites import all_generators
from aida.primitives.markdown.links import Span
from aida.primitives.markdown.site_markup import scan_page


class _SiteLinks(Derivation):
    def destinations(self, file: str, data: bytes) -> list[Span]:
        try:
            links = [link for generator in all_generators() for link in scan_page(data, generator.syntax).links]
        except UnicodeDecodeError:
            return []
        return [(link.destination_start, link.destination_end) for link in links if link.style != "wiki"]


DERIVATIONS = (*LAYOUTS.values(), _SiteLinks())
