"""VitePress."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.config_files import objects_in, read_script, table, text
from aida.primitives.kb.sites.site import Lookup, MenuEntry, Site, as_folder, inside, joined, without_ending
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.note import Note
from aida.primitives.markdown.site_markup import Syntax, Tag

_SCRIPTS = (".js", ".mjs", ".ts", ".mts")
_LINK_OR_BASE = re.compile(rb"""\b(link|base)["']?\s*:\s*["'`]([^"'`:$]+)["'`]""")


class VitePress(Site):
    name = "VitePress"
    prepends_base = True
    syntax = Syntax(
        tags=(
            Tag("include", re.compile(rb"^[ \t]*<<<[ \t]*([^\s{#]+)", re.MULTILINE)),
            Tag("include", re.compile(rb"(?<=<!--)\s*@include:\s*([^\s{#]+?)(?=[\s{#]|-->)", re.MULTILINE)),
        ),
        hidden=re.compile(rb"^<(script|style)\b.*?</\1>", re.DOTALL | re.MULTILINE),
    )
    inserts = re.compile(rb"@include:|^<script\b", re.MULTILINE)

    def configure(self, listing: Listing) -> None:
        own = [Path(folder, name) for folder, _, names in os.walk(self.root / self.config) for name in sorted(names)]
        files = [one.relative_to(self.root).as_posix() for one in own if one.suffix in _SCRIPTS]
        self.add_menus([file for file in files if not re.search(r"/\.vitepress/(?:cache|dist)/", f"/{file}")])
        self.add_menus([one for one in self.files_in(listing, self.folder, _SCRIPTS) if "/config." in f"/{one}"])
        scripts = [read_script(data) for file, data in self.menus.items() if inside(file, self.config)]
        tops = [one for script in scripts for _, one in objects_in(script) if {"title", "themeConfig"} & one.keys()]
        settings = {key: value for one in reversed(tops) for key, value in one.items()}
        source = self.at(text(settings.get("srcDir")))
        self.content, self.static = [source], {joined(source, "public"): "/"}
        self.base = as_folder(max(re.findall(r"\S+", text(settings.get("base"))), default=""))
        objects = [found for script in scripts for found in objects_in(script)]
        self._locales = {code for key, one in objects if key == "locales" for code in one} - {"root"}
        for _, one in objects:
            self.serve_at(text(one.get("hostname")))
        self.knows_slugs = not any(b"slugify" in data for data in self.menus.values())
        self._rewrites = {old: text(new) for old, new in table(settings.get("rewrites")).items()}
        if settings.get("rewrites", {}) != self._rewrites:
            self.gaps.append("code rewrites its addresses")
            self.adds_files = True
        self.lists_every_page = not any(b"link" in data for data in self.menus.values())

    def address(self, path: str, note: Note) -> str | None:
        page = inside(path, self.content[0]) or ""
        for old, new in self._rewrites.items():
            pattern = re.sub(r":(\w+)(\\\*|\\\(\\\.\\\*\\\))?", _parameter, re.escape(old))
            if found := re.fullmatch(pattern, page):
                values = found.groupdict()
                page = "".join(
                    values.get(one.strip(":*"), one) if one[:1] == ":" else one for one in re.split(r"(:\w+\*?)", new)
                )
                break
        if "[" in page:
            self.open.append("/" + page.partition("[")[0])
        return f"/{without_ending(page)}.html"

    def named_files(self, routes: Lookup, source: str, path: str, style: Style) -> list[str]:
        if path.startswith("@"):
            return [joined(self.content[0], path[1:])]
        if style == "include" or (re.search(r"\.(?!html$)\w+$", path) and not is_note(path)):
            return [joined(self.content[0] if path.startswith("/") else folder_of(source), path)]
        return []

    def served_as(self, path: str, style: Style) -> str | None:
        served = super().served_as(path, style)
        return served and (served if style == "html" else re.sub(r"\.md$", ".html", served))

    def menu_entries(self, file: str, data: bytes) -> Iterator[MenuEntry]:
        """A sidebar's `base` may stand anywhere in the file, so the nearest under which the page exists is taken."""
        found = list(_LINK_OR_BASE.finditer(data))
        bases = [one for one in found if one[1] == b"base"]
        for link in (one for one in found if one[1] == b"link"):
            nearest = sorted(bases, key=lambda one: (one.start() > link.start(), abs(one.start() - link.start())))
            prefixes = [""] * link[2].startswith(b"/") + [one[2].decode(errors="replace") for one in nearest]
            yield from (MenuEntry(file, link.span(2), "address", one, True) for one in dict.fromkeys([*prefixes, ""]))

    def language_of(self, path: str) -> tuple[str, str]:
        page = inside(path, self.content[0]) or ""
        first, _, rest = page.partition("/")
        return (first, rest) if first in self._locales else ("", page if self._locales else "")

    def translated(self, path: str, language: str, page: str) -> str:
        return joined(self.content[0], language, page)

    def slug(self, heading: str) -> str:
        plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", heading))
        dashed = re.sub(r"""[\s~`!@#$%^&*()\-_+=\[\]{}|\\;:"'“”‘’<>,.?/]+""", "-", plain).strip("-")
        return re.sub(r"^(\d)", r"_\1", dashed).lower()


def _parameter(found: re.Match[str]) -> str:
    return f"(?P<{found[1]}>{'.*' if found[2] else '[^/]+'})"
