"""Docusaurus: docs with their versions and translations, the blog, and pages."""

import json
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.config_files import Code, objects_in, read_script, setting, table, text, texts
from aida.primitives.kb.sites.site import (
    Lookup,
    MenuEntry,
    Site,
    as_folder,
    inside,
    joined,
    open_id,
    taken_file,
    without_ending,
)
from aida.primitives.markdown.fields import text_of
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.markup import Markup, within
from aida.primitives.markdown.note import Note
from aida.primitives.markdown.site_markup import Syntax, Tag

MDX = Syntax(
    tags=(
        Tag("include", re.compile(rb"""(?:^import\s[^;"']*?|\brequire\()["']((?:\.\.?|@site)/[^"']+)["']""", re.M)),
        Tag("address", re.compile(rb"""\buseBaseUrl\(\s*["']([^"']+)["']""")),
    ),
    indents_code=False,
    prose_fences=re.compile(rb"mdx-code-block"),
    wrappers=re.compile(rb"(?:^|(?<=[ \t]))</?[A-Za-z][^<>]*>(?=[ \t]*(?:[\r\n<]|\Z))|^[ \t]*</?[A-Za-z][^<>]*>", re.M),
    hidden=re.compile(rb"(?<!`)\{/\*(?! *#).*?\*/\}", re.DOTALL),
)
_NUMBER = re.compile(r"^(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s])")
_PLAIN_PLUGINS = re.compile(
    r"content-|client-redirects|google-|sitemap|ideal-image|pwa|sass|search|analytics|zoom|svgr"
)
_DOC_ID = re.compile(rb"""(?:(\w+)["']?\s*:\s*)?["']([^"'\r\n]+)["'](?!\s*:)""")
_DATED = re.compile(r"(.*)(\d{4})[-/](\d\d?)[-/](\d\d?)[-/]?(.*)")
_MODULE_ENDINGS = ("", ".js", ".ts", "/index.js", "/index.ts")
_OWN_IMPORT = re.compile(rb"""^import\s[^;"']+\sfrom\s*["']((?:\.\.?|@site)/[^"']+)""", re.MULTILINE)
_MAY_MAKE_IDS = re.compile(
    rb"""\b(?:id|name)\s*[=:]|Heading|Markdown|InnerHTML|\b(?:require|import)\(|\{\s*\.\.\."""
    rb"""|\bfrom\s*["'](?!(?:react|clsx|classnames)["']|@theme/|@docusaurus/|[^"']*\.s?css["'])"""
)
_SCRIPTS = (".js", ".jsx", ".ts", ".tsx")


def _unnumbered(path: str) -> str:
    return "/".join(_NUMBER.sub("", part) for part in path.split("/"))


@cache
def _glob(pattern: str) -> re.Pattern[str]:
    signs = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(?:", "}": ")", ",": "|"}
    parts = re.findall(r"\*\*/?|.", pattern.removeprefix("./"))
    is_plain = re.fullmatch(r"(?:[^{}()\[\]!]|\{[^{}]*\})*", pattern)
    return re.compile("".join(signs.get(one) or re.escape(one) for one in parts) if is_plain else ".*")


def _doc_ids(value: Any) -> Iterator[str]:
    """Those that a sidebar surely names: the texts among its items, and the id of each doc."""
    if isinstance(value, dict):
        yield from texts(value.get("id")) if value.get("type") in ("doc", "ref") else ()
        inner = [value.get("items"), value.get("link")] if "type" in value else value.values()
        yield from (one for part in inner if not isinstance(part, str) for one in _doc_ids(part))
    elif isinstance(value, list | Code):
        yield from texts(value) if isinstance(value, list) else ()
        yield from (one for part in value for one in _doc_ids(part))


class Docusaurus(Site):
    name = "Docusaurus"
    step_settings = (b"remarkplugins", b"rehypeplugins", b"preprocessor")
    syntax = MDX
    prepends_base = True
    inserts = re.compile(
        rb"""^import\s[^;"']+\sfrom\s*["'](?!@theme/|@docusaurus/|@site/|\.|react["'])"""
        rb"""|\]\(\w+://(?<!http://)(?<!https://)""",
        re.MULTILINE,
    )

    def configure(self, listing: Listing) -> None:
        script = read_script(self.read(self.config))
        self.base = as_folder(max(texts(setting(script, "baseUrl")), key=len, default=""))
        for _, options in objects_in(script):
            self.serve_at(text(options.get("url")) if "baseUrl" in options else "")
        self._trailing_slash = setting(script, "trailingSlash")
        self.static = {self.at(one): "/" for one in texts(setting(script, "staticDirectories")) or ["static"]}
        self._docs: dict[str, str] = {}
        """Folder → the address of its docs."""
        self._translated: dict[str, str] = {}
        self._blogs: dict[str, str] = {}
        self._included: dict[str, list[str]] = {}
        """Folder → the patterns of the files that become docs, if not all do."""
        self._pages = self.at("src/pages")
        self._sidebars: dict[str, str] = {}
        self._read_plugins(script, listing)
        self._lacks_docs = not all(any(inside(path, one) for path in listing.notes) for one in self._docs)
        self.content = [*self._docs, *self._blogs, self._pages]
        for file in self.files_in(listing, self._pages, _SCRIPTS):
            self.fixed[as_folder(re.sub(r"(^|/)index$", "", without_ending(inside(file, self._pages) or "")))] = file
        self.open += ["/search/", "/sitemap.xml", "/404", "/assets/"]
        self.layout_ids.add("__docusaurus")
        self.read_templates(listing, self.at("src"))
        scripts = (one for folder in (self.at("src"), *self._docs) for one in self.files_in(listing, folder, _SCRIPTS))
        self.plain_files = {file for file in scripts if not _MAY_MAKE_IDS.search(self.read(file))}
        self.add_menus([self.config, *self._sidebars])
        self._autogenerated = [
            joined(folder, text(found.get("dirName")))
            for file, folder in self._sidebars.items()
            for _, found in objects_in(read_script(self.menus.get(file, b"")))
            if found.get("type") == "autogenerated"
        ]
        self._autogenerated += [one for one in self._docs if one not in map(self._sidebars.get, self.menus)]
        categories = self.files_in(listing, "", ("_category_.json", "_category_.yml"))
        self.add_menus(categories)
        self._sidebars |= {file: found[0] for file in categories if (found := self.in_content(file))}
        for data in map(self.menus.get, self._sidebars):
            slugs = re.findall(rb"""slug["']?\s*:\s*["']?([^\s"',]+)""", data or b"")
            self.fixed |= {
                as_folder(at, one.decode(errors="replace")): "" for one in slugs for at in self._docs.values()
            }

    def _read_plugins(self, script: Code, listing: Listing) -> None:
        found = list(objects_in(script))
        docs = [one for owner, one in found if owner == "docs" or "content-docs" in owner]
        has_default = any("id" not in one for one in docs) or setting(script, "docs") is False
        for options in docs if has_default else [*docs, {}]:
            self._add_docs(options, listing)
        for options in [one for owner, one in found if owner == "blog" or "content-blog" in owner] or [{}]:
            if setting(script, "blog") is not False or options:
                route = as_folder(text(options.get("routeBasePath"), "blog"))
                self._blogs[self.at(text(options.get("path"), "blog"))] = route
                self.open.append(route)
        self.fixed |= {as_folder(old): "" for _, one in found if "to" in one for old in texts(one.get("from"))}
        self.open += [as_folder(one) for one in texts(setting(script, "locales"))]
        for key, usual in (("plugins", _PLAIN_PLUGINS), ("presets", re.compile("classic"))):
            for one in setting(script, key) or ():
                name = text(one[0] if isinstance(one, list) and one else one, "of its own")
                if not usual.search(name):
                    sources = (self.read(self.at(name + end)) for end in _MODULE_ENDINGS if name.startswith("."))
                    self.add_plugin(f"the {key[:-1]} {name}", (one, *sources))
        if any(setting(script, key) is not None for key in ("createRedirects", "fromExtensions", "parseFrontMatter")):
            self.gaps.append("code computes some of its addresses")

    def _add_docs(self, options: dict[str, Any], listing: Listing) -> None:
        folder, route = self.at(text(options.get("path"), "docs")), options.get("routeBasePath", "docs")
        if isinstance(route, Code) or "numberPrefixParser" in options:
            self.gaps.append("code computes the addresses of its docs")
        own = f"{text(options['id'])}_" if options.get("id", "default") != "default" else ""
        versions: list[str] = []
        with suppress(ValueError):
            versions = texts(json.loads(self.read(self.at(f"{own}versions.json")) or b"[]"))
        last = text(options.get("lastVersion"), text(versions, "current"))
        # Its loader tries other endings too.
        sidebar = self.at(re.sub(r"\.[cm]?[jt]s$", "", text(options.get("sidebarPath"), "sidebars")))
        self._sidebars |= {sidebar + ending: folder for ending in ("", ".js", ".ts", ".mjs", ".cjs", ".json")}
        kept = (inside(one, self.at(f"{own}versioned_docs")) or "/" for one in listing.folders)
        unlisted = [one.removeprefix("version-") for one in kept if "/" not in one]
        for version in dict.fromkeys(("current", *versions, *unlisted)):
            usual = "" if version == last else "next" if version == "current" else version
            at = joined(text(route), text(table(table(options.get("versions")).get(version)).get("path", usual)))
            name = version if version == "current" else f"version-{version}"
            place = folder if version == "current" else self.at(f"{own}versioned_docs", name)
            self._docs[place], self._included[place] = at, texts(options.get("include"))
            self._sidebars[self.at(f"{own}versioned_sidebars", f"{name}-sidebars.json")] = place
            self.open += [as_folder(at, "category"), as_folder(at, "tags")]
            plugin = "docusaurus-plugin-content-docs" + f"-{own[:-1]}" * bool(own)
            for one in listing.folders:
                if one.endswith(f"/{plugin}/{name}") and inside(one, self.at("i18n")):
                    self._docs[one], self._translated[one] = at, place

    def holds(self, path: str) -> bool:
        folder, page = self.in_content(path) or ("", "")
        patterns = self._included.get(folder)
        is_included = not patterns or "/_" in f"/{page}" or any(_glob(one).fullmatch(page) for one in patterns)
        return super().holds(path) and is_included

    def given_ids(self, data: bytes, markup: Markup) -> Iterator[str]:
        yield from super().given_ids(data, markup)
        for found in _OWN_IMPORT.finditer(data, markup.body):
            if not within(markup.code, found.start()):
                yield (
                    open_id("", "")
                    if found[1].endswith((b".json", b".yml", b".yaml"))
                    else taken_file([found[1].decode()])
                )

    def language_of(self, path: str) -> tuple[str, str]:
        folder, page = self.in_content(path) or ("", "")
        if not self._translated or folder not in self._docs:
            return "", ""
        return folder * (folder in self._translated), f"{self._translated.get(folder, folder)}\0{page}"

    def translated(self, path: str, language: str, page: str) -> str:
        original, _, rest = page.partition("\0")
        return joined(language or original, rest) if self._translated.get(language, original) == original else ""

    def _doc_id(self, page: str, note: Note) -> str:
        name = text_of(note.fields, "id") or _unnumbered(without_ending(posixpath.basename(page)))
        return joined(_unnumbered(folder_of(page)), name)

    def address(self, path: str, note: Note) -> str | None:
        folder, page = self.in_content(path) or ("", "")
        if folder in self._translated or "/_" in f"/{page}":
            return None
        slug, stem = text_of(note.fields, "slug"), without_ending(page)
        if folder in self._blogs:
            dated = _DATED.fullmatch(name := re.sub(r"/index$", "", stem))
            usual = joined(dated[2], dated[3], dated[4], dated[1] + dated[5]) if dated else name
            address = "/" + joined(self._blogs[folder], slug or usual)
        elif folder == self._pages:
            address = "/" + joined(slug or re.sub(r"(^|/)index$", "", stem))
        else:
            parent, name = _unnumbered(folder_of(page)), posixpath.basename(stem).lower()
            is_index = not slug and name in ("index", "readme", posixpath.basename(folder_of(page)).lower())
            own = slug if slug.startswith("/") else parent if is_index else joined(parent, slug) if slug else None
            address = "/" + joined(self._docs[folder], self._doc_id(page, note) if own is None else own)
            address = as_folder(address) if is_index or slug.endswith("/") else address
        if isinstance(self._trailing_slash, bool):
            return as_folder(address) if self._trailing_slash else "/" + joined(address)
        return address

    def aliases(self, path: str, note: Note) -> list[str]:
        address = self.address(path, note)
        return [as_folder(address), "/" + joined(address)] if address else []

    def names(self, path: str, note: Note) -> list[str]:
        folder, page = self.in_content(path) or ("", "")
        return [self._doc_id(page, note)] if folder in self._docs else []

    def named_files(self, routes: Lookup, source: str, path: str, style: Style) -> list[str]:
        if style == "menu":
            folder, pages = self._sidebars.get(source, self.content[0]), routes.named.get(path, [])
            # The navbar may name a doc of another version or plugin.
            return [one for one in pages if inside(one, folder)] or ([] if source in self._sidebars else pages)
        if path.startswith("@site/"):
            return [self.at(path.removeprefix("@site/"))]
        if style in ("html", "address") or not posixpath.splitext(path)[1]:
            return []
        folder, page = self.in_content(source) or ("", "")
        roots = [folder, *([self._translated[folder]] if folder in self._translated else [])]
        beside = [] if path.startswith("/") else [joined(one, folder_of(page), path) for one in roots]
        if not is_note(path) or style == "include":
            return beside
        rooted = [] if path.startswith(("./", "../")) else [joined(one, path) for one in (*roots, self.folder)]
        return [one for one in (*beside, *rooted) if self.holds(one)]

    def may_be_built(self, source: str, path: str, style: Style) -> str | None:
        if style == "menu" and source not in self._sidebars and self._lacks_docs:
            return "the docs of one of its plugins are not in the checkout"
        return "a bundler resolves imports in ways of its own" if style == "include" and not is_note(path) else None

    def is_listed(self, path: str, note: Note) -> bool:
        return any(inside(path, one) for one in (*self._autogenerated, *self._blogs, *self._translated, self._pages))

    def menu_entries(self, file: str, data: bytes) -> Iterator[MenuEntry]:
        yield from super().menu_entries(file, data)
        keys = (b"id", b"docId", None) if file in self._sidebars else (b"docId",)
        sure = {one.encode() for one in _doc_ids(read_script(data))} if file in self._sidebars else set()
        for found in _DOC_ID.finditer(data):
            if found[1] in keys:
                yield MenuEntry(file, found.span(2), is_sure=found[2] in sure or found[1] == b"docId")
