"""Jekyll, alone or as GitHub Pages runs it."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.config_files import is_on, table, text, texts
from aida.primitives.kb.sites.liquid import LIQUID_BLOCKS, LIQUID_RAW, filtered_address
from aida.primitives.kb.sites.site import Lookup, MenuEntry, Site, as_folder, inside, joined, without_ending
from aida.primitives.markdown.fields import Fields, text_of, values_of
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.note import Note, read_note
from aida.primitives.markdown.site_markup import Syntax, Tag
from aida.primitives.markdown.tag_values import Templating

_STYLES = {
    "date": "/:categories/:year/:month/:day/:title:output_ext",
    "pretty": "/:categories/:year/:month/:day/:title/",
    "ordinal": "/:categories/:year/:y_day/:title:output_ext",
    "none": "/:categories/:title:output_ext",
}
_PLAIN_PLUGINS = re.compile(
    r"jemoji|github-pages|jekyll-(?:feed|seo-tag|sitemap|redirect-from|relative-links|include-cache|remote-theme|gist"
    r"|mentions|avatar|github-metadata|optional-front-matter|readme-index|default-layout|titles-from-headings|toc"
    r"|paginate|coffeescript|commonmark.*|last-modified-at|octicons|.*(?:css|sass|minif).*)"
)
_MAKES_PAGES = re.compile(
    rb"""\b(?:Page\w*|Document|StaticFile)\b(?!::)|\.(?:pages|docs|static_files) *(?:<<|\+?=|\.(?:push|concat))"""
    rb"""|permalink|redirect_from|@url\b|\.html["']|FileUtils\.(?:c|mv|ln)|\bsystem\b|\brequire_relative\b"""
)
_WRITES_FILES = re.compile(rb"\b(?:File|IO)\.(?:write|open|binwrite)")
_POST = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)-(.+)")
_LINK_TAG = re.compile(rb"""\{%-?\s*(?:link|post_url)\s+["']?([^\s"'{}%][^"'{}%]*?)["']?\s*-?%\}""")


class Jekyll(Site):
    name = "Jekyll"
    step_files = re.compile(r"_plugins/.+\.rb")
    templating = Templating(runs_in_code=True, own_address=b"slug|permalink|redirect_from")
    syntax = Syntax(
        tags=(
            Tag("file", _LINK_TAG, runs_in_code=True),
            Tag("include", re.compile(rb"\{%-?\s*include_relative\s+([^\s{}%]+)"), runs_in_code=True),
            Tag("address", re.compile(rb"""\{\{-?\s*site\.baseurl\s*-?\}\}(/[^\s"'()<>{}]*)(?=[\s"')>])""")),
            filtered_address("relative_url|absolute_url|prepend: *site.baseurl"),
        ),
        wrappers=re.compile(rb"""<\w+\s[^<>]*\bmarkdown=["']?(?:1|block|span)[^<>]*>|</div>"""),
        hidden=LIQUID_BLOCKS,
        verbatim=LIQUID_RAW,
    )
    inserts = re.compile(
        rb"""\{%-?\s*include\w*\s+(?:\S*/)?([\w-]*)|(?:\.content\b|markdownify)[^{}\n]*\}\}"""
        rb"""|(?:\sid=["']?|\{:? *#)[\w-]*\{"""
    )

    @classmethod
    def is_configured_by(cls, root: Path, config: str) -> bool:
        """Hexo's file has the same name."""
        folder = (root / config).parent
        return not ((folder / "source/_posts").is_dir() and (folder / "package.json").is_file())

    def configure(self, listing: Listing) -> None:
        settings, gems = self.data(self.config), self.read(self.at("Gemfile")).decode(errors="replace")
        source = self.at(text(settings.get("source")))
        self.content, self.static = [source], {source: "/"}
        self.base = as_folder(text(settings.get("baseurl")))
        self.serve_at(text(settings.get("url")))
        plugins = [*texts(settings.get("plugins")), *texts(settings.get("gems"))]
        plugins += re.findall(r"""^\s*gem ["'](github-pages|jekyll-(?!theme)[\w-]+)""", gems, re.MULTILINE)
        on_github = not gems or "github-pages" in plugins
        self._follows_files = on_github or "jekyll-relative-links" in plugins
        self._needs_frontmatter = not (on_github or "jekyll-optional-front-matter" in plugins)
        # GitHub Pages sets the base of a project's site itself.
        has_domain = self.read(joined(source, "CNAME")) or any(not one.endswith(".github.io") for one in self.hosts)
        self._base_is_unknown = on_github and "baseurl" not in settings and not has_domain
        self._has_theme = on_github or bool({"theme", "remote_theme"} & settings.keys())
        self._permalink = _STYLES.get(style := text(settings.get("permalink"), "date"), style)
        listed = settings.get("collections")
        self._collections: dict[str, dict[str, Any]] = {name: {} for name in texts(listed)} | {
            k: table(v) for k, v in table(listed).items()
        }
        self._collections_in = text(settings.get("collections_dir"))
        self._defaults = [table(one) for one in settings.get("defaults") or ()]
        self._excluded = [one.strip("/") for one in (*texts(settings.get("exclude")), "vendor", "_site")]
        self._included = texts(settings.get("include"))
        self.knows_slugs = text(table(settings.get("kramdown")).get("input"), "GFM").upper() == "GFM"
        for name in (one for one in plugins if not _PLAIN_PLUGINS.fullmatch(one)):
            self.add_plugin(
                f"the plugin {name}", [value for key, value in settings.items() if key.replace("_", "-") in name]
            )
        self._written_endings = set[str]()
        """Of the files other than pages that the site's own plugins write."""
        for file in self.files_in(listing, joined(source, "_plugins"), (".rb",)):
            code = re.sub(rb"(?m)^[ \t]*#.*", b"", self.read(file))
            if re.search(rb"Generator|Hooks", code) and _MAKES_PAGES.search(code):
                self.add_plugin(file, re.findall(rb""""[^"\n]*"|'[^'\n]*'""", code))
            elif _WRITES_FILES.search(code):
                self._written_endings |= {one.decode() for one in re.findall(rb"""(\.\w+)["']""", code)}
        self.open += ["/feed", "/sitemap.xml", "/robots.txt", *(["/page", "/blog/page"] * ("paginate" in settings))]
        self._unprocessed = {path for path in listing.notes if self._is_source(path) and not self._starts_dashed(path)}
        for file in filter(self._is_source, self.files_in(listing, source, (".html", ".xml", ".json", ".scss"))):
            if (data := self.read(file)).startswith(b"---"):
                note = read_note(data, links_only=False)
                self.fixed |= dict.fromkeys(filter(None, [self.address(file, note), *self.aliases(file, note)]), file)
                self.menus[file] = data
        self.read_templates(listing, joined(source, "_layouts"), joined(source, "_includes"))
        self.add_menus([self.config, *self.files_in(listing, joined(source, "_data"), (".yml", ".yaml", ".json"))])

    def _starts_dashed(self, path: str) -> bool:
        return not self._needs_frontmatter or "_posts/" in path or self.read(path).lstrip(b"\xef\xbb\xbf")[:3] == b"---"

    def _collection(self, page: str) -> tuple[str, str]:
        """Its name, and the path within it."""
        if "/_posts/" in f"/{page}":
            return "posts", page
        first, _, rest = (inside(page, self._collections_in) or "").partition("/")
        return (first[1:], rest) if first[:1] == "_" and first[1:] in self._collections else ("pages", page)

    def _is_source(self, path: str) -> bool:
        page = inside(path, self.content[0])
        if not page or any(fnmatch(page, one) or fnmatch(page, f"{one}/*") for one in self._excluded):
            return False
        parts = self._collection(page)[1].split("/")
        return all(part[0] not in "_." or part in ("_posts", *self._included) for part in parts)

    def holds(self, path: str) -> bool:
        return self._is_source(path) and path not in self._unprocessed and not path.endswith(".mdx")

    def file_address(self, path: str) -> str | None:
        kind, rest = self._collection(inside(path, self.content[0]) or "")
        return "/" + (rest if kind == "pages" else joined(kind, rest)) if self._is_source(path) else None

    def address(self, path: str, note: Note) -> str | None:
        page = inside(path, self.content[0]) or ""
        kind, rest = self._collection(page)
        fields = self._default_fields(page, kind) | note.fields
        stem, ending = posixpath.splitext(rest)
        ending = ".html" if is_note(path) else ".css" if ending == ".scss" else ending
        name = posixpath.basename(stem)
        suffix = "/" if self._permalink.endswith("/") else ending if self._permalink.endswith(("_ext", ".html")) else ""
        values = {"collection": kind, "output_ext": ending, "basename": name, "path": stem}
        if kind == "pages":
            is_index = name == "index" or (name.lower() == "readme" and not self._needs_frontmatter)
            usual = "/:path/:basename" + (ending if ending != ".html" else suffix or ending)
            usual, values["path"] = "/:path/" if is_index and ending == ".html" else usual, folder_of(rest)
        else:
            usual = self._permalink if kind == "posts" else "/:collection/:path" + (suffix or ending)
            usual = text(self._collections.get(kind, {}).get("permalink"), usual)
            if kind != "posts" and not is_on(self._collections[kind].get("output")):
                return None
            values |= _document_values(name, page.partition("_posts/")[0] if kind == "posts" else "", fields)
        template = text_of(fields, "permalink") or usual
        address = re.sub(r":([a-z_]*[a-z])", lambda found: values.get(found[1], "\0"), _STYLES.get(template, template))
        if "\0" in address:
            self.open.append(re.sub("/+", "/", "/" + address.partition("\0")[0]))
            return None
        address = re.sub("/+", "/", f"/{address}")
        return address if address.endswith("/") or "." in posixpath.basename(address) else address + ending

    def _default_fields(self, page: str, kind: str) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for default in sorted(self._defaults, key=lambda one: len(text(table(one.get("scope")).get("path")))):
            scope = table(default.get("scope"))
            if fnmatch(page, joined(text(scope.get("path"))) + "*") and text(scope.get("type"), kind) == kind:
                fields |= {key: v for key, v in table(default.get("values")).items() if isinstance(v, str)}
        return fields

    def aliases(self, path: str, note: Note) -> list[str]:
        own = [f"/{inside(without_ending(path), self.content[0])}.html"] * path.lower().endswith("readme.md")
        return [*own, *(f"/{one.lstrip('/')}" for one in values_of(note.fields, "redirect_from"))]

    def names(self, path: str, note: Note) -> list[str]:
        before, is_post, name = without_ending(inside(path, self.content[0]) or "").partition("_posts/")
        return [posixpath.basename(name), before + name, f"/{before}{name}"] if is_post else []

    def named_files(self, routes: Lookup, source: str, path: str, style: Style) -> list[str]:
        if style in ("file", "menu"):
            places = [joined(self.content[0], path), joined(self.content[0], self._collections_in, path)]
            return [*places, *routes.named.get(path, ())]
        if style == "include" or (self._follows_files and style in ("inline", "definition")):
            place = joined(self.content[0] if path.startswith("/") else folder_of(source), path)
            return [place] if style == "include" or self._is_source(place) else []
        return []

    def may_be_built(self, source: str, path: str, style: Style) -> str | None:
        if style not in ("file", "include") and posixpath.splitext(path)[1] in self._written_endings - {".md"}:
            return "a plugin writes files of that kind"
        if is_note(path) or style in ("file", "include"):
            return None
        if self._has_theme and "assets/" in path and path.endswith((".css", ".js")):
            return "the theme may provide it"
        return (
            "GitHub Pages chooses the base" if self._base_is_unknown and path[0] == "/" and style != "address" else None
        )

    def is_listed(self, path: str, note: Note) -> bool:
        """Themes make their menus from titles, and their lists from collections."""
        return "title" in note.fields or self._collection(inside(path, self.content[0]) or "")[0] != "pages"

    def menu_entries(self, file: str, data: bytes) -> Iterator[MenuEntry]:
        yield from super().menu_entries(file, data)
        yield from (MenuEntry(file, found.span(1), "file", is_sure=True) for found in _LINK_TAG.finditer(data))
        if file == self.config:
            yield from (MenuEntry(file, found.span(1)) for found in re.finditer(rb"- +(\w[\w/.-]*\.md)\b", data))


def _document_values(name: str, folders: str, fields: Fields) -> dict[str, str]:
    dated = _POST.fullmatch(name)
    title = text_of(fields, "slug") or (dated[4] if dated else name)
    words = " ".join([*values_of(fields, "categories"), *values_of(fields, "category")]).split()
    listed = fields.get("categories")
    categories = [*folders.split("/"), *(listed if isinstance(listed, list) else words)]
    values = {
        "title": re.sub(r"[^\w.~!$&'()+,;=@]+", "-", title).strip("-"),
        "slug": re.sub(r"[\W_]+", "-", title).strip("-").lower(),
        "name": re.sub(r"[\W_]+", "-", name).strip("-").lower(),
        "categories": "/".join(dict.fromkeys(one.lower() for one in categories)),
    }
    if day := re.match(r"(\d{4})-(\d\d?)-(\d\d?)", text_of(fields, "date")) or dated:
        values |= {"year": day[1], "month": day[2].zfill(2), "day": day[3].zfill(2), "short_year": day[1][2:]}
        values |= {"i_month": day[2].lstrip("0"), "i_day": day[3].lstrip("0")}
    return values
