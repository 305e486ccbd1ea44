"""What aida derives in a base of notes. Each layout declares its own."""

from aida.primitives.changes.derivation import Derivation
from aida.primitives.kb.layouts import LAYOUTS
from aida.primitives.kb.sites import all_generators
from aida.primitives.markdown.links import Span
from aida.primitives.markdown.site_markup import fragment_after_tag, scan_page
from aida.primitives.markdown.tag_values import Templating, tag_values


class _SiteLinks(Derivation):
    def destinations(self, file: str, data: bytes) -> list[Span]:
        try:
            readings = [scan_page(data, generator.syntax) for generator in all_generators()]
        except UnicodeDecodeError:
            return []
        links = [link for markup in readings for link in markup.links if link.style != "wiki"]
        fragments = filter(None, (fragment_after_tag(data, link) for link in links))
        widest = Templating(runs_in_code=True, own_address=b"(?!)")
        values = (one.span for one in tag_values(data, readings[0], widest) if one.is_link)
        return [*((link.destination_start, link.destination_end) for link in links), *fragments, *values]


DERIVATIONS = (*LAYOUTS.values(), _SiteLinks())
