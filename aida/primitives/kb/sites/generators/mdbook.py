"""mdBook."""

import re

from aida.primitives.kb.listing import Listing
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.config_files import table, text
from aida.primitives.kb.sites.site import Lookup, Site, as_folder, inside, joined, without_ending
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.note import Note
from aida.primitives.markdown.site_markup import Syntax, Tag

_INCLUDE = re.compile(rb"(?<!\\)\{\{\s*#(?:include|rustdoc_include|playground)\s+([^\s:}]+)")


class MdBook(Site):
    name = "mdBook"
    syntax = Syntax(tags=(Tag("include", _INCLUDE, runs_in_code=True),))
    inserts = re.compile(rb"\{\{\s*#")

    def configure(self, listing: Listing) -> None:
        settings = self.data(self.config)
        source = self.at(text(table(settings.get("book")).get("src"), "src"))
        html = table(table(settings.get("output")).get("html"))
        self.content, self.static = [source], {source: "/"}
        # A book's links are relative, and often lead to the books that are served beside it.
        self.base = as_folder(text(html.get("site-url"), "book"))
        self.fixed = dict.fromkeys(
            ("/", "/print.html", *(f"/{joined(old)}" for old in table(html.get("redirect")))), ""
        )
        self.knows_slugs = not table(settings.get("preprocessor"))

    def address(self, path: str, note: Note) -> str | None:
        return (
            "/" + re.sub(r"(?i)(^|/)readme$", r"\1index", without_ending(inside(path, self.content[0]) or "")) + ".html"
        )

    def named_files(self, routes: Lookup, source: str, path: str, style: Style) -> list[str]:
        place = joined(folder_of(source), path)
        return [place] if style == "include" or (inside(place, self.content[0]) and path[0] != "/") else []

    def served_as(self, path: str, style: Style) -> str | None:
        served = super().served_as(path, style)
        return served and re.sub(r"\.md$", ".html", served)
