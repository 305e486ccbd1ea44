"""mdBook."""

import re
from collections.abc import Iterator, Mapping

from aida.primitives.core.errors import FileError
from aida.primitives.kb.listing import Listing
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.config_files import table, text
from aida.primitives.kb.sites.site import Lookup, MenuEntry, Site, as_folder, inside, joined, without_ending
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.note import Note
from aida.primitives.markdown.site_markup import Syntax, Tag

_INCLUDE = re.compile(rb"(?<!\\)\{\{\s*#(?:include|rustdoc_include|playground)\s+([^\s:}]+)")
_REDIRECT = re.compile(rb'^"([^"]+\.html)"[ \t]*=[ \t]*"([^":]+)"', re.MULTILINE)


class MdBook(Site):
    name = "mdBook"
    step_settings = (b"[preprocessor.",)
    syntax = Syntax(tags=(Tag("include", _INCLUDE, runs_in_code=True),))
    inserts = re.compile(rb"\{\{\s*#")

    def configure(self, listing: Listing) -> None:
        settings = self.data(self.config)
        source = self.at(text(table(settings.get("book")).get("src"), "src"))
        html = table(table(settings.get("output")).get("html"))
        self.content, self.static = [source], {source: "/"}
        # A book's links are relative, and often lead to the books that are served beside it.
        self.base = as_folder(text(html.get("site-url"), "BOOK"))
        self.may_be_at_root = "site-url" not in html
        self.fixed = dict.fromkeys(
            ("/", "/print.html", *(f"/{joined(old)}" for old in table(html.get("redirect")))), ""
        )
        self.knows_slugs = not table(settings.get("preprocessor"))
        self.add_menus([self.config])
        first = re.search(r"\]\(([^)]+)\)", self.read(joined(source, "SUMMARY.md")).decode(errors="replace"))
        self._first_chapter = first and joined(source, first[1])

    def refuse_moves(self, moves: Mapping[str, str], notes: Mapping[str, Note]) -> None:
        first = self._first_chapter
        if first and first in moves and first in notes and folder_of(first) == self.content[0]:
            has_links = any(ref.written[:1] not in ("", "/") for ref in notes[first].refs)
            if has_links and folder_of(moves[first]) != self.content[0]:
                problem = "mdBook also shows the first chapter as index.html, where its relative links would break"
                raise FileError(first, None, problem, "Put another chapter first in SUMMARY.md.")

    def menu_entries(self, file: str, data: bytes) -> Iterator[MenuEntry]:
        for found in _REDIRECT.finditer(data):
            folder = as_folder(folder_of(found[1].decode(errors="replace")))
            yield MenuEntry(file, found.span(2), "address", "" if found[2].startswith(b"/") else folder)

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
