"""Hugo."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.config_files import is_on, table, text, texts
from aida.primitives.kb.sites.site import Lookup, MenuEntry, Site, as_folder, holds_word, inside, joined, without_ending
from aida.primitives.markdown.fields import text_of, values_of
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.note import Note
from aida.primitives.markdown.site_markup import Syntax, Tag

_DEFAULTS = "config/_default"
_DATA = (".toml", ".yaml", ".yml", ".json")
_REF = re.compile(rb"""\{\{[<%]\s*(?:rel)?ref\s+(?:path=)?(?:["`]([^"`]+)["`]|([^\s"`=>%]+))\s*/?[>%]\}\}""")


def _lowered(value: Any) -> Any:
    """Hugo reads keys in any case."""
    return {key.lower(): _lowered(inner) for key, inner in value.items()} if isinstance(value, dict) else value


class Hugo(Site):
    name = "Hugo"
    syntax = Syntax(
        tags=(
            Tag("file", _REF, runs_in_code=True),
            Tag("html", re.compile(rb"""\{\{[<%]\s*figure\s[^{}]*?\bsrc="([^"]+)\"""")),
        ),
        hidden=re.compile(rb"\{\{[<%]\s*highlight\b.*?\{\{[<%]\s*/highlight\s*[>%]\}\}", re.DOTALL),
    )
    inserts = re.compile(rb"\{\{[<%]\s*(?!(?:(?:rel)?ref|figure|highlight|param|youtube)\b)(?:[\w-]+/)*([\w-]+)")

    @classmethod
    def is_configured_by(cls, root: Path, config: str) -> bool:
        folder = root / cls.folder_for(config)
        is_own = posixpath.basename(config).startswith("hugo.") or _DEFAULTS in config
        if (folder / "theme.toml").is_file() and not (folder / "content").is_dir():
            return False
        if is_own or not (root / config).is_file() or not any(folder.glob("content*/")):
            return is_own
        return holds_word(root / config, b"baseurl") or (folder / "archetypes").is_dir()

    @classmethod
    def folder_for(cls, config: str) -> str:
        return joined(folder_of(config).removesuffix(_DEFAULTS))

    def configure(self, listing: Listing) -> None:
        files = list(dict.fromkeys([self.config, *self.files_in(listing, self.at(_DEFAULTS), _DATA)]))
        settings: dict[str, Any] = {}
        for file in files:
            name, own = without_ending(posixpath.basename(file)).lower(), _lowered(self.data(file))
            key, _, language = name.partition(".")
            if key == "languages" and language:
                settings[key] = table(settings.get(key)) | {language: own}
            elif not language:
                settings |= own if key in ("hugo", "config") or key in own else {key: own}
        self.base = as_folder(urlsplit(text(settings.get("baseurl"))).path)
        self.lists_every_page = True
        self._lowers = not is_on(settings.get("disablepathtolower"))
        self._is_ugly = is_on(settings.get("uglyurls"))
        self.prepends_base = is_on(settings.get("canonifyurls"))
        permalinks = table(settings.get("permalinks"))
        self._permalinks = {k: text(v) for k, v in (permalinks | table(permalinks.get("page"))).items()}
        self._read_languages(settings)
        themes = [self.at(text(settings.get("themesdir"), "themes"), one) for one in texts(settings.get("theme"))]
        module = table(settings.get("module"))
        self._lacks_theme = "imports" in module or not {joined(one, "layouts") for one in themes} <= {*listing.folders}
        statics = [self.at(one) for one in texts(settings.get("staticdir")) or ["static"]]
        self.static = dict.fromkeys([*statics, *(joined(one, "static") for one in themes)], "/")
        self.read_templates(listing, self.at("layouts"), *(joined(one, "layouts") for one in themes))
        markup = table(table(settings.get("markup")).get("goldmark"))
        has_hook = any(re.search(r"render-(?:link|image)", file) for file in self.menus) or "renderhooks" in markup
        self._has_link_hook = has_hook or self._lacks_theme or len(self._languages) > 1
        self.knows_slugs = not any("render-heading" in file for file in self.menus) or b".Anchor" in b"".join(
            data for file, data in self.menus.items() if "render-heading" in file
        )
        self.knows_slugs &= "autoheadingidtype" not in table(markup.get("parser"))
        mounts = [table(_lowered(one)) for one in module.get("mounts") or ()]
        if any(text(one.get("target")).startswith("content") and one.get("source") != "content" for one in mounts):
            self.gaps.append("it mounts content from other folders")
            self.adds_files = True
        if any(inside(file, self.folder) for file in listing.attachments if file.endswith("/_content.gotmpl")):
            self.gaps.append("a content adapter adds pages")
        taxonomies = texts(list(table(settings.get("taxonomies")).values())) or ["tags", "categories"]
        for prefix in {*self._languages.values(), ""}:
            self.open += [as_folder(prefix, one) for one in (*taxonomies, "page")]
            self.fixed[as_folder(prefix)] = ""
        for language, stem in map(self._parts, filter(self.holds, listing.notes)):
            if "/" in stem:
                self.fixed[as_folder(self._languages.get(language, ""), self._urlized(stem.partition("/")[0]))] = ""
        self._bundles = {folder_of(path) for path in listing.notes if re.search(r"/index(\.[\w-]+)?\.md$", path)}
        for file in (one for folder in self.content for one in self.files_in(listing, folder, (".html", ".adoc"))):
            self.fixed[self.address(file, Note({}, [], "", [], [], [], 0)) or "/"] = file
        self.add_menus([*files, *self.files_in(listing, self.at("data"), _DATA)])

    def _read_languages(self, settings: dict[str, Any]) -> None:
        usual, main = text(settings.get("contentdir"), "content"), text(settings.get("defaultcontentlanguage"), "en")
        languages = table(settings.get("languages")) or {main.lower(): {}}
        in_folder = is_on(settings.get("defaultcontentlanguageinsubdir"))
        self._languages = {code: code if in_folder or code != main.lower() else "" for code in languages}
        """Code → the beginning of its addresses."""
        self._language_of = {self.at(usual): main.lower()}
        for code, options in languages.items():
            if (folder := text(table(options).get("contentdir"), usual)) != usual:
                self._language_of[self.at(folder)] = code
        self.content = list(self._language_of)

    def _parts(self, path: str) -> tuple[str, str]:
        """The language, and the path in the content folder without language or ending."""
        folder, page = self.in_content(path) or (self.content[0], "")
        stem = without_ending(page)
        bare, _, code = stem.rpartition(".")
        return (code.lower(), bare) if bare and code.lower() in self._languages else (self._language_of[folder], stem)

    def _urlized(self, path: str) -> str:
        plain = re.sub(r"[^\w./+~#@-]", "", re.sub(r"\s+", "-", path.strip()))
        return plain.lower() if self._lowers else plain

    def address(self, path: str, note: Note) -> str | None:
        language, stem = self._parts(path)
        prefix, name = self._languages.get(language, ""), posixpath.basename(stem)
        if url := text_of(note.fields, "url"):
            url = joined("" if url.startswith("/") else prefix, url)
            return f"/{url}" if "." in posixpath.basename(url) else as_folder(url)
        if name == "_index" or stem == "index":
            return as_folder(prefix, self._urlized(folder_of(stem)))
        if name != "index" and folder_of(path) in self._bundles:
            return None
        page = folder_of(stem) if name == "index" else stem
        own = joined(folder_of(page), text_of(note.fields, "slug") or posixpath.basename(page))
        if template := self._permalinks.get(page.partition("/")[0].lower() if "/" in page else "/"):
            own = re.sub(r":(\w+)", lambda found: _permalink_values(page, note).get(found[1], "\0"), template)
            if "\0" in own or "[" in template:
                start, _, rest = template.partition(":")
                centuries = ("19", "20") if rest.startswith("year") else ("",)
                self.open += [as_folder(prefix, start) + digits for digits in centuries]
                return None
        own = joined(prefix, self._urlized(own))
        return f"/{own}.html" if self._is_ugly else as_folder(own)

    def aliases(self, path: str, note: Note) -> list[str]:
        language, stem = self._parts(path)
        prefix = self._languages.get(language, "")
        given = values_of(note.fields, "aliases")
        places = [joined(at, "" if one[0] == "/" else folder_of(stem), one) for one in given for at in {"", prefix}]
        return [f"/{one}" if one.endswith(".html") else as_folder(one) for one in places]

    def file_address(self, path: str) -> str | None:
        if found := self.in_content(path):
            prefix = self._languages.get(self._language_of[found[0]], "")
            return "/" + joined(prefix, self._urlized(folder_of(found[1])), posixpath.basename(path))
        return super().file_address(path)

    def names(self, path: str, note: Note) -> list[str]:
        page = re.sub(r"/?\b_?index$", "", self._parts(path)[1]).lower()
        return [f"/{page}", posixpath.basename(page)]

    def named_files(self, routes: Lookup, source: str, path: str, style: Style) -> list[str]:
        if style in ("html", "address") and not (style == "html" and folder_of(source) in self._bundles):
            return []
        language, stem = self._parts(source)
        beside = [] if path.startswith("/") else [joined(folder_of(source), path)]
        if style != "file" and not self._has_link_hook:
            return [one for one in beside if folder_of(source) in self._bundles and not is_note(one)]
        wanted = re.sub(r"(?:(?:^|/)_?index)?(?:\.[\w-]+)??\.md$|/_?index$", "", path.lower())
        keys = [] if path.startswith("/") else [f"/{joined(folder_of(stem).lower(), wanted)}"]
        keys += [f"/{joined(folder_of(folder_of(stem)).lower(), wanted)}"] * (folder_of(source) in self._bundles)
        keys += [f"/{joined(wanted)}", wanted.rstrip("/")] * (style == "file" or not path.startswith("."))
        pages = [one for key in keys for one in routes.named.get(key, ())]
        pages = [one for one in pages if self._parts(one)[0] == language]
        if style == "file":
            return pages
        # A hook looks for a page first, but one that only marks outside links leaves the address as it is.
        by_address = routes.locate(source, path, "html").file if style != "html" else ""
        return [by_address] if by_address else [*beside, *pages, self.at("assets", path)]

    def may_be_built(self, source: str, path: str, style: Style) -> str | None:
        if style == "file":
            folder = joined((self.in_content(source) or ("", ""))[0], path)
            return "a section needs no file" if (self.root / folder).is_dir() else None
        if path.endswith((".xml", ".json", ".txt", ".css", ".js")) or re.search(r"/page/\d", path):
            return "the build may write it"
        is_asset = posixpath.splitext(path)[1] not in ("", ".md", ".html")
        return "the theme is not in the repository" if self._lacks_theme and is_asset and path[0] == "/" else None

    def menu_entries(self, file: str, data: bytes) -> Iterator[MenuEntry]:
        refs = [
            found.span(1)
            for found in re.finditer(rb"""(?i)(?:pageRef\s*[=:]|GetPage|ref \.)\s*["']?([\w/][^\s"']*)""", data)
        ]
        yield from (MenuEntry(file, span, "file") for span in refs)
        yield from (entry for entry in super().menu_entries(file, data) if entry.span not in refs)


def _permalink_values(page: str, note: Note) -> dict[str, str]:
    name, slug, title = posixpath.basename(page), text_of(note.fields, "slug"), text_of(note.fields, "title")
    values = {"section": page.partition("/")[0], "sections": folder_of(page), "title": title, "slug": slug or title}
    values |= dict.fromkeys(("filename", "contentbasename"), name)
    values |= dict.fromkeys(("slugorfilename", "slugorcontentbasename"), slug or name)
    if day := re.match(r"(\d{4})-(\d\d)-(\d\d)", text_of(note.fields, "date")):
        values |= {"year": day[1], "month": day[2], "day": day[3]}
    return values
