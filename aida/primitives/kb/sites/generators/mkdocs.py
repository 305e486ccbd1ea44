"""MkDocs, with Material's extensions, and Zensical, which reads the same settings from TOML."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from aida.primitives.kb.listing import Listing
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.config_files import is_on, table, text, texts
from aida.primitives.kb.sites.site import Lookup, MenuEntry, Site, as_folder, inside, joined, without_ending
from aida.primitives.markdown.fields import text_of
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.markup import within
from aida.primitives.markdown.note import Note
from aida.primitives.markdown.site_markup import Syntax, Tag, with_first_line

# Plugins that neither add pages nor change where a link leads. Any other may do both.
_PLAIN_PLUGINS = re.compile(
    r"search|redirects|blog|tags|social|privacy|optimize|offline|meta|group|info|typeset|minify.*|git.*|glightbox|mike"
    r"|mkdocstrings|autorefs|section-index|awesome-(?:pages|nav)|literate-nav|macros|markdownextradata|llmstxt|rss"
    r"|include-markdown|table-reader|mermaid2|markdown-exec|htmlproofer|exclude-search|open-in-new-tab|spellcheck"
)
_PAGE_IN_NAV = re.compile(
    rb"""^[^#\r\n]*?(?:[:-][ \t]+)(?:"([^"\r\n]+\.md[^"\r\n]*)"|'([^'\r\n]+\.md[^'\r\n]*)'"""
    rb"""|([^\s"'#:][^\r\n"':#]*\.md(?:#\S*)?))[ \t]*(?:[ \t]#[^\r\n]*)?\r?$""",
    re.MULTILINE,
)
_PAGE_IN_FLOW = re.compile(rb"""[\[,:][ \t]*["']?([\w./-]+\.md)(?=["']?[ \t]*[,\]}])""")
_NAV = re.compile(rb"^nav:.*?(?=^\w|\Z)", re.MULTILINE | re.DOTALL)
_NAV_IN_TOML = re.compile(rb"^nav *=.*?(?=^[\w-]+ *=|^\[+[\w.]+\]|\Z)", re.MULTILINE | re.DOTALL)
_PAGE_IN_TOML = re.compile(rb"""["']([^"':\r\n]+\.md(?:#[\w-]*)?)["'](?! *=)""")
_NAV_FILES = (".pages", ".nav.yml")


def _named(listed: Any) -> dict[str, dict[str, Any]]:
    """Plugins or extensions, each with its options."""
    entries = listed if isinstance(listed, list) else [listed]
    pairs = (pair for one in entries for pair in ({one: {}} if isinstance(one, str) else table(one)).items())
    return {name.removeprefix("material/").removeprefix("markdown.extensions."): table(v) for name, v in pairs}


class MkDocs(Site):
    name = "MkDocs"
    step_settings = (b"\nhooks:",)
    repeat_mark = "_"
    syntax = Syntax(
        tags=(
            Tag("include", re.compile(rb"""\{%-?\s*include(?:-markdown)?\s+["']([^"']+)|\{! *([^\s!]+)""")),
            Tag("include", re.compile(rb"""--8<--[ \t]+["']([^"':\r\n]+)[^"'\r\n]*["']"""), runs_in_code=True),
        ),
        containers=re.compile(rb"""(?:!!!|\?\?\?\+?) ?\w|===[!+]* +["']|: {1,3}\S|\[\^[^\]]+\]:"""),
        wrappers=re.compile(rb"<\w+\s[^<>]*\bmarkdown\b[^<>]*>|</(?:div|figure|details)>"),
    )
    inserts = re.compile(rb"^[ \t]*:::[ \t]*\S|--8<--|\{%|\{!|^\{\{", re.MULTILINE)

    def configure(self, listing: Listing) -> None:
        files, settings = [self.config], self.data(self.config)
        settings = table(settings.get("project")) if self.config.endswith(".toml") else settings
        while (parent := text(settings.pop("INHERIT", None))) and len(files) < 10:
            files.append(joined(folder_of(files[-1]), parent))
            settings = self.data(files[-1]) | settings
        docs = self.at(text(settings.get("docs_dir"), "docs"))
        self.content, self.static = [docs], {docs: "/"}
        url = next((one for one in texts(settings.get("site_url")) if "://" in one), "")
        self.base = self.serve_at(url)
        self._has_folders = is_on(settings.get("use_directory_urls"), default=True)
        validation = table(settings.get("validation"))
        absolute = table(validation.get("links")).get("absolute_links") or validation.get("absolute_links")
        self._from_docs = absolute == "relative_to_docs"
        extensions, plugins = _named(settings.get("markdown_extensions")), _named(settings.get("plugins"))
        self.knows_slugs = not {"slugify", "separator"} & extensions.get("toc", {}).keys()
        self._snippets = texts(extensions.get("pymdownx.snippets", {}).get("base_path")) or ["."]
        self._tabs_have_ids = "slugify" in extensions.get("pymdownx.tabbed", {})
        self.lists_every_page = "nav" not in settings or any(name.startswith("awesome-") for name in plugins)
        self.has_versions = "mike" in plugins or "version" in table(settings.get("extra"))
        self._read_plugins(plugins, texts(settings.get("hooks")))
        self.open += ["/assets/javascripts/", "/assets/stylesheets/", "/sitemap.xml", "/404.html", "/search"]
        if overrides := text(table(settings.get("theme")).get("custom_dir")):
            self.static[self.at(overrides)] = "/"
            self.read_templates(listing, self.at(overrides))
        folders = [docs, *(one for one in listing.folders if inside(one, docs))]
        siblings = [
            one
            for one in listing.attachments
            if re.fullmatch(r"mkdocs.*\.ya?ml|zensical\.toml", inside(one, self.folder) or "")
        ]
        self.add_menus([*files, *siblings, *(joined(one, name) for one in folders for name in _NAV_FILES)])

    def _read_plugins(self, plugins: dict[str, dict[str, Any]], hooks: list[str]) -> None:
        unknown = [f"the plugin {name}" for name in plugins if not _PLAIN_PLUGINS.fullmatch(name)]
        unknown += [f"the hook {hook}" for hook in hooks if b"on_files" in self.read(self.at(hook))]
        self.gaps += [f"{one} may add pages" for one in unknown]
        self.adds_files |= bool(unknown)
        self._blog = text(plugins["blog"].get("blog_dir"), "blog") if "blog" in plugins else None
        self._has_usual_posts = not any(key.startswith(("post_url", "post_slug")) for key in plugins.get("blog", {}))
        self.open += [as_folder(self._blog)] if self._blog else []
        self.open += ["/llms", "/feed_"] if {"llmstxt", "rss"} & plugins.keys() else []
        for old in table(plugins.get("redirects", {}).get("redirect_maps")):
            self.fixed[self._address(old)] = ""

    def _address(self, page: str) -> str:
        stem = re.sub(r"(^|/)README$", r"\1index", without_ending(page))
        return as_folder(re.sub(r"(^|/)index$", "", stem)) if self._has_folders else f"/{stem}.html"

    def holds(self, path: str) -> bool:
        return super().holds(path) and not path.endswith(".mdx")

    def _is_post(self, path: str) -> bool:
        return self._blog is not None and bool(inside(path, joined(self.content[0], self._blog, "posts")))

    def address(self, path: str, note: Note) -> str | None:
        if not self._is_post(path):
            return self._address(inside(path, self.content[0]) or "")
        day = re.search(r"(\d{4})-(\d\d)-(\d\d)", text_of(note.fields, "date"))
        slug = text_of(note.fields, "slug") or re.sub(r"[^\w\- ]", "", note.title).strip().lower().replace(" ", "-")
        is_known = day and slug and self._has_usual_posts
        return self._address(joined(self._blog or "", *day.groups(), f"{slug}.md")) if day and is_known else None

    def is_listed(self, path: str, note: Note) -> bool:
        return self.lists_every_page or self._is_post(path)

    def named_files(self, routes: Lookup, source: str, path: str, style: Style) -> list[str]:
        docs = self.content[0]
        if style == "include":
            return [self.at(folder, path) for folder in self._snippets] + [
                joined(one, path) for one in (folder_of(source), docs)
            ]
        if style == "menu":
            return [joined(folder_of(source) if source.endswith(_NAV_FILES) else docs, path)]
        if style == "html" or (path.startswith("/") and not self._from_docs):
            return []
        place = joined(docs if path.startswith("/") else folder_of(source), path)
        return [place] if inside(place, docs) else []

    def may_be_built(self, source: str, path: str, style: Style) -> str | None:
        return "a snippet may be an example, or lie elsewhere" if style == "include" else None

    def menu_entries(self, file: str, data: bytes) -> Iterator[MenuEntry]:
        if file.endswith(".toml"):
            nav = _NAV_IN_TOML.search(with_first_line(data))
            for page in _PAGE_IN_TOML.finditer(data, *nav.span()) if nav else ():
                yield MenuEntry(file, page.span(1), is_sure=True)
        elif file.endswith((".yml", ".yaml", ".pages")):
            found = (
                one for pattern in (_PAGE_IN_NAV, _PAGE_IN_FLOW) for one in pattern.finditer(with_first_line(data))
            )
            is_own = file == self.config or file.endswith(_NAV_FILES)
            navs = [one.span() for one in _NAV.finditer(with_first_line(data))] if is_own else []
            for span in sorted({one.span(one.lastindex or 0) for one in found}):
                is_plain = not re.search(rb"[*|]|//", data[slice(*span)])
                yield MenuEntry(file, span, is_sure=is_plain and within(navs, span[0]))

    def hides_headings(self, note: Note) -> bool:
        return super().hides_headings(note) or self._tabs_have_ids or "template" in note.fields

    def slug(self, heading: str) -> str:
        plain = unicodedata.normalize("NFKD", heading).encode("ascii", "ignore").decode()
        return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", plain).strip().lower())
