"""Hugo."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.config_files import is_on, table, text, texts
from aida.primitives.kb.sites.shortcodes import called, shortcode_ids
from aida.primitives.kb.sites.site import (
    Lookup,
    MenuEntry,
    Site,
    as_folder,
    holds_word,
    joined,
    open_id,
    taken_file,
    without_ending,
)
from aida.primitives.markdown.fields import text_of, values_of
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.markup import Markup
from aida.primitives.markdown.note import Note
from aida.primitives.markdown.site_markup import Syntax, Tag
from aida.primitives.markdown.tag_values import Templating

_DEFAULTS = "config/_default"
_FIRST_WITH_LINK_HOOK = 123
_DATA = (".toml", ".yaml", ".yml", ".json")
_REF = re.compile(rb"""(?i)\{\{[<%]\s*(?:rel)?ref\s+(?:path=)?(?:["`]([^"`]+)["`]|([^\s"`=>%]+))\s*/?[>%]\}\}""")
_LOOKS_UP = re.compile(
    rb"(?i)GetPage|\b(?:rel)?ref\b|resources|partial|template|replace|trim|printf|urls?\.|(?:rel|abs)\w*URL"
)
_TERM = re.compile(rb"^([^:\r\n].*)\n(?:\r?\n)?: ", re.MULTILINE)


def _lowered(value: Any) -> Any:
    """Hugo reads keys in any case."""
    return {key.lower(): _lowered(inner) for key, inner in value.items()} if isinstance(value, dict) else value


class Hugo(Site):
    name = "Hugo"
    step_files = re.compile(r"(?:.+/)?_markup/render-(?:link|image|heading)[^/]*|go\.mod")
    templating = Templating(runs_in_code=True, shown_only=re.compile(rb"\{\{(?![<%])|\{\{./\*|\{%"))
    _language_of: dict[str, str]
    """Content folder → its language."""
    syntax = Syntax(
        tags=(
            Tag("file", _REF, runs_in_code=True),
            Tag("html", re.compile(rb"""\{\{[<%]\s*figure\s[^{}]*?\bsrc="([^"]+)\"""")),
        ),
        hidden=re.compile(rb"\{\{[<%]\s*highlight\b.*?\{\{[<%]\s*/highlight\s*[>%]\}\}", re.DOTALL),
    )

    @classmethod
    def is_configured_by(cls, root: Path, config: str) -> bool:
        folder = root / cls.folder_for(config)
        is_own = posixpath.basename(config).startswith("hugo.") or _DEFAULTS in config
        if (folder / "theme.toml").is_file() and (folder.parent.name == "themes" or not (folder / "content").is_dir()):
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
        self.base = self.serve_at(text(settings.get("baseurl")))
        self.lists_every_page = True
        self._lowers = not is_on(settings.get("disablepathtolower"))
        self._ugly = settings.get("uglyurls")
        self.prepends_base = is_on(settings.get("canonifyurls"))
        permalinks = table(settings.get("permalinks"))
        self._permalinks = {k: text(v) for k, v in (permalinks | table(permalinks.get("page"))).items()}
        self._read_languages(settings)
        self._dates_in_names = ":filename" in texts(table(settings.get("frontmatter")).get("date"))
        themes, module = self._themes(settings, listing), table(settings.get("module"))
        self._lacks_theme = not {joined(one, "layouts") for one in themes} <= {*listing.folders}
        statics = [self.at(one) for one in texts(settings.get("staticdir")) or ["static"]]
        self.static = dict.fromkeys([*statics, *(joined(one, "static") for one in themes)], "/")
        self.read_templates(listing, self.at("layouts"), *(joined(one, "layouts") for one in themes))
        markup = table(table(settings.get("markup")).get("goldmark"))
        has_hook = any(re.search(r"render-(?:link|image)", file) for file in self.menus) or "renderhooks" in markup
        hooks = b"".join(data for file, data in self.menus.items() if re.search(r"render-(?:link|image)", file))
        is_plain = any("render-link" in file for file in self.menus) and not _LOOKS_UP.search(hooks)
        self._has_link_hook = not is_plain and (has_hook or self._lacks_theme or len(self._languages) > 1)
        self._pages_first = len(self._languages) > 1 and not has_hook and self._has_embedded_hook(module)
        self.guesses_lookup = not self._pages_first
        self.knows_slugs = not any("render-heading" in file for file in self.menus) or b".Anchor" in b"".join(
            data for file, data in self.menus.items() if "render-heading" in file
        )
        parser = table(markup.get("parser"))
        self._id_type = text(parser.get("autoidtype") or parser.get("autoheadingidtype"), "github")
        self._terms_have_ids = is_on(parser.get("autodefinitiontermid"))
        self._read_mounts([table(_lowered(one)) for one in module.get("mounts") or ()])
        self._shortcodes = shortcode_ids(self.menus)
        self._hook_words = {
            one.decode() for one in re.findall(rb"""(?:eq|hasPrefix|HasPrefix) \S+ "([\w@:-]+)\"""", hooks)
        }
        for adapter in (
            one for folder in self.content for one in self.files_in(listing, folder, ("/_content.gotmpl",))
        ):
            section = self._urlized(folder_of(self._parts(adapter)[1]))
            self.open += [as_folder(prefix, section) for prefix in self._languages.values()]
        taxonomies = texts(list(table(settings.get("taxonomies")).values())) or ["tags", "categories"]
        for prefix in {*self._languages.values(), ""}:
            self.open += [as_folder(prefix, one) for one in (*taxonomies, "page")]
            self.fixed[as_folder(prefix)] = ""
        for language, stem in map(self._parts, filter(self.holds, listing.notes)):
            if "/" in stem:
                self.fixed[as_folder(self._languages.get(language, ""), self._urlized(stem.partition("/")[0]))] = ""
        self._bundles = {folder_of(path) for path in listing.notes if re.search(r"/index(\.[\w-]+)?\.md$", path)}
        for file in (one for folder in self.content for one in self.files_in(listing, folder, (".html", ".adoc"))):
            self.menus[file] = self.read(file)
            note = self.read_note(self.menus[file], links_only=False, unless=())
            self.fixed |= dict.fromkeys(filter(None, [self.address(file, note), *self.aliases(file, note)]), file)
        self.add_menus([*files, *self.files_in(listing, self.at("data"), _DATA)])

    def _has_embedded_hook(self, module: dict[str, Any]) -> bool:
        """Since 0.123 it looks a link up among the pages of the same language."""
        pinned = re.findall(rb"""HUGO_VERSION *= *["']v?0\.(\d+)""", self.read(self.at("netlify.toml")))
        least = re.findall(r"^v?0\.(\d+)", text(table(module.get("hugoversion")).get("min")))
        return not self._lacks_theme and max(map(int, (*pinned, *least)), default=0) >= _FIRST_WITH_LINK_HOOK

    def _read_mounts(self, mounts: list[dict[str, Any]]) -> None:
        mounted = {}
        for mount in mounts:
            source, (kind, _, rest) = self.at(text(mount.get("source"))), text(mount.get("target")).partition("/")
            codes = texts(mount.get("lang") or table(table(mount.get("sites")).get("matrix")).get("languages"))
            if kind == "static":
                self.static[source] = as_folder(rest)
            elif kind == "content" and not rest and source not in mounted and (self.root / source).is_dir():
                mounted[source] = text(codes, self._main_language).lower()
            elif kind == "content":
                self.gaps.append("it mounts content from other folders")
                self.adds_files = True
        self._language_of = mounted or self._language_of
        self.content = list(self._language_of)

    def _themes(self, settings: dict[str, Any], listing: Listing) -> list[str]:
        """The folder of each theme and module, wherever in the repository it is kept; it may be absent."""
        imports = [text(table(_lowered(one)).get("path")) for one in table(settings.get("module")).get("imports") or ()]
        modules = {
            found[1].decode(errors="replace"): folder_of(file)
            for file in self.files_in(listing, "", ("go.mod",))
            if (found := re.search(rb"(?m)^module +(\S+)", self.read(file)))
        }
        folders = []
        for name in (*texts(settings.get("theme")), *imports):
            places = [self.at(text(settings.get("themesdir"), "themes"), name), self.at("_vendor", name)]
            places += [modules[name]] if name in modules else []
            # A theme's example site names the folder that it lies in, whatever the checkout is called.
            places += [self.at("..")] * (joined(self.at(".."), "theme.toml") in listing.attachments)
            folders.append(next((one for one in places if joined(one, "layouts") in listing.folders), places[0]))
        return folders

    def given_ids(self, data: bytes, markup: Markup) -> Iterator[str]:
        yield from super().given_ids(data, markup)
        if self._terms_have_ids:
            yield from (self.slug(one.decode(errors="replace").strip()) for one in _TERM.findall(data))
        for ids, arguments, values in called(data.decode(errors="replace"), self._shortcodes):
            yield from [taken_file(arguments)] * ids.takes_file
            given = (*values, *ids.defaults) if ids.of_arguments else ()
            spelt = {form for one in given for form in (one, one.lower(), self.slug(one), self._urlized(one))}
            yield from sorted(start + one + end for start, end in ids.of_arguments for one in spelt)
            yield from (open_id(*form) for form in ids.open)

    def slug(self, heading: str) -> str:
        if self._id_type == "blackfriday":
            return re.sub(r"[\W_]+", "-", heading.lower()).strip("-")
        plain = unicodedata.normalize("NFKD", heading).encode("ascii", "ignore").decode()
        return super().slug(plain if self._id_type == "github-ascii" else heading)

    def language_of(self, path: str) -> tuple[str, str]:
        return self._parts(path) if len(self._languages) > 1 else ("", "")

    def translated(self, path: str, language: str, page: str) -> str:
        folder, own = self.in_content(path) or ("", "")
        return joined(folder, page + own.removeprefix(self._parts(path)[1]))

    def _read_languages(self, settings: dict[str, Any]) -> None:
        usual, main = text(settings.get("contentdir"), "content"), text(settings.get("defaultcontentlanguage"), "en")
        languages = table(settings.get("languages")) or {main.lower(): {}}
        in_folder = is_on(settings.get("defaultcontentlanguageinsubdir"))
        self._languages = {code: code if in_folder or code != main.lower() else "" for code in languages}
        """Code → the beginning of its addresses."""
        self._main_language = main.lower()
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
        if self._dates_in_names and (dated := re.fullmatch(r"(\d{4}-\d\d-\d\d)[-_ ]*(.*)", posixpath.basename(page))):
            note = note._replace(fields={"slug": dated[2], **note.fields, "date": dated[1]})
        own = joined(folder_of(page), text_of(note.fields, "slug") or posixpath.basename(page))
        if template := self._permalinks.get(page.partition("/")[0].lower() if "/" in page else "/"):
            own = re.sub(r":(\w+)", lambda found: _permalink_values(page, note).get(found[1], "\0"), template)
            if "\0" in own or "[" in template:
                start, _, rest = template.partition(":")
                centuries = ("19", "20") if rest.startswith("year") else ("",)
                self.open += [as_folder(prefix, start) + digits for digits in centuries]
                return None
        own = joined(prefix, self._urlized(own))
        is_ugly = is_on(self._ugly.get(page.partition("/")[0].lower()) if isinstance(self._ugly, dict) else self._ugly)
        return f"/{own}.html" if is_ugly else as_folder(own)

    def aliases(self, path: str, note: Note) -> list[str]:
        language, stem = self._parts(path)
        prefix = self._languages.get(language, "")
        given = values_of(note.fields, "aliases")
        places = [joined(at, one) for one in given if one[0] == "/" for at in {"", prefix}]
        if relative := [one for one in given if one[0] != "/"]:
            # They count from the folder that holds the page's address, and not from its file's.
            above = folder_of((self.address(path, note) or joined(prefix, stem)).strip("/"))
            places += [joined(above, one) for one in relative]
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
        beside = [] if path.startswith("/") else [joined(folder_of(source), path), *self._shared(source, path)]
        if style != "file" and not self._has_link_hook:
            return [one for one in beside if folder_of(source) in self._bundles and not is_note(one)]
        wanted = re.sub(r"(?:(?:^|/)_?index)?(?:\.[\w-]+)??\.md$|/_?index$", "", path.lower())
        keys = [] if path.startswith("/") else [f"/{joined(folder_of(stem).lower(), wanted)}"]
        keys += [f"/{joined(folder_of(folder_of(stem)).lower(), wanted)}"] * (folder_of(source) in self._bundles)
        keys += [f"/{joined(wanted)}", wanted.rstrip("/")] * (style == "file" or not path.startswith("."))
        pages = [one for key in keys for one in routes.named.get(key, ())]
        pages = [one for one in pages if self._parts(one)[0] == language]
        folder = (self.in_content(source) or ("", ""))[0]
        pages += [joined(folder, key + ending) for key in keys if key[:1] == "/" for ending in (".html", ".adoc")]
        if style == "file" or (self._pages_first and style != "html" and routes.notes.keys() & pages):
            return pages
        # A hook looks for a page first, but one that only marks outside links leaves the address as it is.
        by_address = routes.locate(source, path, "html").file if style != "html" else ""
        return [by_address] if by_address else [*beside, *pages, self.at("assets", path)]

    def _shared(self, source: str, path: str) -> list[str]:
        """A bundle also has the files of its translations."""
        is_resource = folder_of(source) in self._bundles and not is_note(path) and not path.startswith(("/", "../"))
        return [joined(one, folder_of(self._parts(source)[1]), path) for one in self.content if is_resource]

    def may_be_built(self, source: str, path: str, style: Style) -> str | None:
        if any(os.path.isfile(self.root / one) for one in self._shared(source, path)):
            return "the file lies behind a symlink"
        if style == "file":
            folder = joined((self.in_content(source) or ("", ""))[0], path)
            if as_folder(path.lower()).startswith(tuple(self.open)) and not is_note(path):
                return "the build may make that page"
            return "a section needs no file" if (self.root / folder).is_dir() else None
        if style != "html" and (
            path in self._hook_words or path.startswith(tuple(w for w in self._hook_words if not w[-1].isalnum()))
        ):
            return "the site's link hook gives it a meaning"
        if path.endswith((".xml", ".json", ".txt", ".css", ".js")) or re.search(r"/page/\d", path):
            return "the build may write it"
        is_asset = posixpath.splitext(path)[1] not in ("", ".md", ".html")
        return "the theme is not in the repository" if self._lacks_theme and is_asset and path[0] == "/" else None

    def menu_entries(self, file: str, data: bytes) -> Iterator[MenuEntry]:
        refs = [
            found.span(1)
            for found in re.finditer(rb"""(?i)(?:pageRef\s*[=:]|GetPage|ref \.)\s*["']?([\w/][^\s"']*)""", data)
        ]
        yield from (MenuEntry(file, span, "file", is_sure=file.endswith(_DATA)) for span in refs)
        yield from (entry for entry in super().menu_entries(file, data) if entry.span not in refs)


def _permalink_values(page: str, note: Note) -> dict[str, str]:
    name, slug, title = posixpath.basename(page), text_of(note.fields, "slug"), text_of(note.fields, "title")
    values = {"section": page.partition("/")[0], "sections": folder_of(page), "title": title, "slug": slug or title}
    values |= dict.fromkeys(("filename", "contentbasename"), name)
    values |= dict.fromkeys(("slugorfilename", "slugorcontentbasename"), slug or name)
    if day := re.match(r"(\d{4})-(\d\d)-(\d\d)", text_of(note.fields, "date")):
        values |= {"year": day[1], "month": day[2], "day": day[3]}
    return values
