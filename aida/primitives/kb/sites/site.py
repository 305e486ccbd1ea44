"""What every generator has in common. A site is the dialect of the notes that it publishes."""

import posixpath
import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Protocol
from urllib.parse import unquote, urlsplit
from zlib import crc32

from aida.primitives.core.errors import FileError
from aida.primitives.core.text import MIB, read_limited
from aida.primitives.kb.anchors import anchor_key, has_anchor
from aida.primitives.kb.dialect import Dialect
from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.config_files import read_data, text
from aida.primitives.kb.sites.heading_ids import ATTRIBUTES, IS_RENDERED, OWN_ID, id_by_example, may_render_as
from aida.primitives.kb.sites.hosting import redirected
from aida.primitives.markdown.fields import plain_fields
from aida.primitives.markdown.links import Span, Style
from aida.primitives.markdown.markup import Markup, within
from aida.primitives.markdown.note import Note, Ref, read_note
from aida.primitives.markdown.site_markup import TOML_FRONTMATTER, Syntax, scan_page, with_first_line
from aida.primitives.markdown.tag_values import Templating

# Only where it is surely a link: a setting such as `baseurl` may equal a page's address too.
_ADDRESSES_IN_DATA = (
    re.compile(
        rb"""(?i)(?<![\w-])(?:url|to|link|href|src)["']?[ \t]*[:=][ \t]*["']?(?:\{\{ *site\.baseurl *\}\})?"""
        rb"""([\w/][\w./#%-]*)(?=["'\r\n]|\Z)"""
    ),
    re.compile(rb"""\{\{-? *["']([^"'{}]+)["'] *\| *(?:relative_url|absolute_url|url|relURL|relLangURL) *-?\}\}"""),
    re.compile(rb"""\b(?:(?:use|with)Base(?:Url)?\(\s*|rel(?:Lang)?URL +)["']([\w/][\w./#%-]*)["']"""),
)
_PAGE_ADDRESS = re.compile(rb"(?:(/)|(?=[\w%-]+/))[\w/%-]*(?:\.html)?(?:#\S*)?")
_GIVEN_ID = re.compile(
    rb"""\{(?:[:/][ *]*|[^{}\n#%]{0,80}[ ])?\\?\#([^\s{}*]+)[^{}\n]*\}|\b(?:id|name)\s*=\s*["']?([^"'\s<>{}]+)"""
)
_FOOTNOTE_OR_LINE = re.compile(r"top|:~:.*|(?:user-content-)?fn(?:ref)?\d*[:-].+|__\w+.*", re.IGNORECASE)
_MAY_ADD_HEADINGS = re.compile(
    rb"""\s(?:id|name)\s*=\s*["']?[^\s"'>]*\{|<h[1-6]|^#|\{%-?\s*(?:include|render)|(?<!include)\.content\b"""
    rb"|\bsite\.[^{}]*markdownify",
    re.MULTILINE,
)
_TEMPLATE_ENDINGS = (".html", ".njk", ".liquid", ".hbs", ".vue", ".js", ".jsx", ".tsx", ".ts")
_INSERTED, _OPEN, _TAKEN = "\0", "\1", "\2"


class Target(NamedTuple):
    file: str = ""
    doubt: str = ""
    """Why it may work although no file is known."""
    is_address: bool = False
    """Whether it is left to the browser, and does not name a source file."""
    address: str = ""
    """If it is one, and lies within the site."""


class Lookup(Protocol):
    """What a generator may ask of the site's routes."""

    notes: Mapping[str, Note]

    @property
    def named(self) -> Mapping[str, list[str]]: ...

    def locate(self, source: str, written: str, style: Style) -> Target: ...


class MenuEntry(NamedTuple):
    file: str
    span: Span
    style: Style = "menu"
    prefix: str = ""
    """What the generator puts before it."""
    is_sure: bool = False
    """Whether it is surely meant to lead to a page, and so is reported if it does not."""


def holds_word(file: Path, word: bytes) -> bool:
    try:
        return file.is_file() and word in read_limited(file, MIB).lower()
    except (OSError, FileError):
        return False


def joined(*parts: str) -> str:
    """A path from the root, which is itself empty."""
    path = posixpath.normpath("/".join(part for part in parts if part).lstrip("/") or ".")
    return "" if path == "." else path


def inside(path: str, folder: str) -> str | None:
    """The path as seen from the folder, if it lies there."""
    return path if not folder else path[len(folder) + 1 :] if path.startswith(f"{folder}/") else None


def without_ending(path: str) -> str:
    return posixpath.splitext(path)[0]


def words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower()))


def open_id(start: str, end: str) -> str:
    """Stands among a note's anchors for every id that begins and ends so."""
    return _OPEN.join(("", start, end))


def taken_file(arguments: list[str]) -> str:
    """Stands among a note's anchors for the ids of the file that one of these names."""
    return _TAKEN.join(("", *arguments, ""))


def files_taken(note: Note) -> list[list[str]]:
    return [one.split(_TAKEN)[1:-1] for one in note.anchors if one[:1] == _TAKEN]


def as_folder(*parts: str) -> str:
    return f"/{joined(*parts)}/".replace("//", "/")


class Site(Dialect):
    """An address is a path from the site's base. All files are read on construction, so that they key the cache."""

    name = ""
    syntax = Syntax()
    inserts: re.Pattern[bytes] | None = None
    """Where a page takes in text whose headings aida cannot see. A first group names the template."""
    repeat_mark = "-"
    """Between a heading's id and its number, when the heading comes again."""
    templating = Templating()
    guesses_lookup = False
    """Whether a Markdown link may be left to the browser although `named_files` finds a page for it."""
    prepends_base = False
    """Whether the generator puts the base before a Markdown link that starts with a slash."""
    step_settings: tuple[bytes, ...] = ()
    step_files: re.Pattern[str] | None = None
    """The settings, in lower case, and the files by which a site puts code of its own between Markdown and HTML."""

    def __init__(self, root: Path, config: str, listing: Listing) -> None:
        super().__init__(root)
        self.config, self.folder = config, self.folder_for(config)
        self.content = [self.folder]
        """The folders of its pages."""
        self.base = "/"
        self.static: dict[str, str] = {}
        """Folder → the address at which its files are served as they are."""
        self.fixed: dict[str, str] = {}
        """Address → file, for what is no note: redirects and pages in other formats. The file may be empty."""
        self.open: list[str] = []
        """The beginnings of addresses at which the build makes pages that aida does not know."""
        self.gaps: list[str] = []
        """Why the site may have any further address, each as a clause."""
        self.plugin_words: dict[str, set[str]] = {}
        """The gaps that are plugins, each with the words of its name, options and source."""
        self.adds_files = False
        """Whether the gaps also hide source files, or change how they are named."""
        self.lists_every_page = False
        self.knows_slugs = True
        self.trims_slash = False
        """Whether the host serves a.html for a/."""
        self.may_be_at_root = False
        """Whether the base is only a guess."""
        self.has_versions = False
        """Whether the host keeps the builds of earlier sources."""
        self.menus: dict[str, bytes] = {}
        self.layout_ids: set[str] = set()
        self.plain_templates: set[str] = set()
        self.plain_files: set[str] = set()
        """Components that are seen to add no ids."""
        self._digests: list[int] = []
        self.hosts: set[str] = set()
        """Under which the site is served."""
        self.configure(listing)
        names = (self.read(joined(one, "CNAME")).decode("utf-8-sig", "replace") for one in (self.folder, *self.static))
        self.hosts.update(host.removeprefix("www.") for one in names for host in one.split()[:1])
        for source in redirected(self):
            start, *rest = re.split(r"[*:(]", "/" + source.removeprefix(self.base).lstrip("/"), maxsplit=1)
            if not rest:
                self.fixed.setdefault(as_folder(start), "")
            elif start != "/":
                self.open.append(start)

    def __repr__(self) -> str:
        state = {key: sorted(value) if isinstance(value, set) else value for key, value in vars(self).items()}
        state["plugin_words"] = {gap: sorted(words) for gap, words in self.plugin_words.items()}
        return f"{self.name}{state}"

    @classmethod
    def is_configured_by(cls, root: Path, config: str) -> bool:
        """For a name that other tools use too."""
        return True

    @classmethod
    def folder_for(cls, config: str) -> str:
        return folder_of(config)

    def configure(self, listing: Listing) -> None:
        """Read the configuration into the attributes."""

    def holds(self, path: str) -> bool:
        """Whether the note is a page, or a part of one."""
        return self.in_content(path) is not None and not path.startswith(".") and "/." not in path

    def address(self, path: str, note: Note) -> str | None:
        """None if it is not known, or the note is only a part of other pages."""
        return None

    def aliases(self, path: str, note: Note) -> list[str]:
        """Further addresses that lead to the page."""
        return []

    def file_address(self, path: str) -> str | None:
        """Of a file that is no page."""
        places = ((address, inside(path, folder)) for folder, address in self.static.items())
        return next((f"/{joined(address, rest)}" for address, rest in places if rest), None)

    def named_files(self, routes: Lookup, source: str, path: str, style: Style) -> list[str]:
        """The source files that the generator tries for a link, before it leaves the link to the browser."""
        return []

    def served_as(self, path: str, style: Style) -> str | None:
        """What the generator writes for a link that names no source file; None if that stops the build."""
        return path if style in ("inline", "definition", "html", "address") else None

    def may_be_built(self, source: str, path: str, style: Style) -> str | None:
        """Why a link that leads nowhere may work all the same, beyond `gaps` and `open`."""
        return None

    def names(self, path: str, note: Note) -> list[str]:
        """What the page is called in menus and tags, other than by a path."""
        return []

    def is_listed(self, path: str, note: Note) -> bool:
        """Whether a menu that the build makes leads to the page."""
        return self.lists_every_page

    def menu_entries(self, file: str, data: bytes) -> Iterator[MenuEntry]:
        spans = {found.span(1) for pattern in _ADDRESSES_IN_DATA for found in pattern.finditer(data)}
        for span in sorted(spans):
            is_page = _PAGE_ADDRESS.fullmatch(data, *span)
            yield MenuEntry(file, span, "address", is_sure=bool(is_page and (is_page[1] or _lists_addresses(file))))
        for found in self.whole_urls.finditer(data):
            if data.endswith((b'href="', b"href='"), 0, found.start()):
                yield MenuEntry(file, found.span(1), "html")

    @property
    def whole_urls(self) -> re.Pattern[bytes]:
        """Those that lead into the site as these sources build it. The first group is the path."""
        # A released version, or another project of one GitHub account, does not change with these sources.
        is_released = self.has_versions or re.search(r"/(?:latest|stable|v?\d[\w.]*)/", self.base)
        own = (one for one in self.hosts if not is_released and (self.base != "/" or not one.endswith(".github.io")))
        hosts = b"|".join(re.escape(one.encode()) for one in sorted(own)) or b"(?!)"
        return re.compile(rb"""(?:https?:)?//(?:www\.)?(?:%b)(/[^\s"'<>(){}#?]*)(?![^\s"'>)#?])""" % hosts)

    def language_of(self, path: str) -> tuple[str, str]:
        """Its language, and what it has in common with its translations; both empty in a site of one language."""
        return "", ""

    def translated(self, path: str, language: str, page: str) -> str:
        """The new place of a translation, from what `language_of` gives for the new place of its page."""
        return ""

    def serve_at(self, url: str) -> str:
        """Notes the host, and gives the path."""
        with suppress(ValueError):
            parts = urlsplit(url)
            self.hosts.update([parts.hostname.removeprefix("www.")] if parts.hostname else [])
            return as_folder(parts.path)
        return "/"

    def scan(self, data: bytes) -> Markup:
        return scan_page(data, self.syntax)

    def read_note(self, data: bytes, *, links_only: bool, unless: tuple[bytes, ...]) -> Note:
        scanned: list[Markup] = []

        def scan(data: bytes) -> Markup:
            scanned.append(self.scan(data))
            return scanned[0]

        note = read_note(data, own_scan=scan)
        if not scanned:
            return note
        if toml := TOML_FRONTMATTER.match(data):
            with suppress(tomllib.TOMLDecodeError):
                fields = plain_fields(tomllib.loads(toml[1].decode()))
                note = note._replace(fields=fields, title=text(fields.get("title"), note.title))
        return note._replace(anchors=[*note.anchors, *self.given_ids(with_first_line(data), scanned[0])])

    def given_ids(self, data: bytes, markup: Markup) -> Iterator[str]:
        for found in _GIVEN_ID.finditer(data, markup.body):
            if not within(markup.code, found.start()):
                yield (found[1] or found[2]).decode()
        if markup.body and not data[markup.body :].strip():
            yield open_id("", "")  # its layout gives it a text
        verbatim = [one.span() for one in self.syntax.verbatim.finditer(data)] if self.syntax.verbatim else []
        for found in self.inserts.finditer(data, markup.body) if self.inserts else ():
            if not (within(markup.code, found.start()) or within(verbatim, found.start())):
                yield _INSERTED + (found[1] or b"" if found.re.groups else b"").decode()

    def has_anchor(self, note: Note, ref: Ref) -> bool:
        if ref.style == "wiki" or not self.knows_slugs:
            return has_anchor(note, ref) or ref.fragment in self.layout_ids
        fragment = unquote(ref.fragment).partition("?")[0]
        if fragment in note.anchors or fragment in self.layout_ids or _FOOTNOTE_OR_LINE.fullmatch(fragment):
            return True
        if fragment in self.heading_ids(note):
            return True
        key = anchor_key(re.sub(r"[-_]\d+$", "", fragment))
        rendered = (ATTRIBUTES.sub("", one) for one in note.headings if not OWN_ID.search(one))
        return any(may_render_as(one, key, fragment) for one in rendered if IS_RENDERED.search(one))

    def heading_ids(self, note: Note) -> Iterator[str]:
        seen = Counter[str]()
        for heading in note.headings:
            slug = self.slug(ATTRIBUTES.sub("", heading))
            if not OWN_ID.search(heading):
                yield f"{slug}{self.repeat_mark}{seen[slug]}" if seen[slug] else slug
                seen[slug] += 1

    def heading_id(self, heading: str) -> str | None:
        if own := OWN_ID.search(heading):
            return own[1]
        plain = ATTRIBUTES.sub("", heading)
        return self.slug(plain) if self.knows_slugs and not IS_RENDERED.search(plain) else None

    def renamed_id(self, heading: str, its_id: str, new: str) -> str | None:
        return self.heading_id(new) or (None if self.knows_slugs else id_by_example(heading, its_id, new))

    def hides_headings(self, note: Note) -> bool:
        return any(one[:1] == _INSERTED and one[1:] not in self.plain_templates for one in note.anchors)

    def may_add_id(self, note: Note, ref: Ref) -> bool:
        forms, fragment = (one.split(_OPEN) for one in note.anchors if one[:1] == _OPEN), ref.fragment
        return self.hides_headings(note) or any(fragment.startswith(a) and fragment.endswith(z) for _, a, z in forms)

    def add_plugin(self, name: str, described: object) -> None:
        """One that aida does not know. It may add pages at the top, and in a section that it names."""
        self.gaps.append(gap := f"{name} may add pages")
        self.plugin_words[gap] = self.plugin_words.get(gap, set()) | words_of(f"{name} {described}")

    def config_files(self) -> list[str]:
        return [file for file in self.menus if file.startswith(".") or "/." in file]

    def left_unread(self) -> list[str]:
        return [f"The {self.name} site of {self.config} is read in part: {gap}." for gap in dict.fromkeys(self.gaps)]

    def in_content(self, path: str) -> tuple[str, str] | None:
        """Its content folder, and the path from there."""
        folders = sorted(self.content, key=len, reverse=True)
        return next(((one, rest) for one in folders if (rest := inside(path, one)) is not None), None)

    def at(self, *parts: str) -> str:
        """A path that the configuration gives, from the root."""
        return joined(self.folder, *parts)

    def read(self, file: str) -> bytes:
        """Empty for a file that is absent or cannot be read."""
        try:
            data = read_limited(self.root / file, 4 * MIB, file) if (self.root / file).is_file() else b""
        except (OSError, FileError):
            self.gaps.append(f"{file} cannot be read")
            self.adds_files, data = True, b""
        self._digests.append(crc32(data))
        return data

    def data(self, file: str) -> dict[str, Any]:
        try:
            return read_data(file, data) if (data := self.read(file)) else {}
        except ValueError:
            self.gaps.append(f"{file} cannot be parsed")
            self.adds_files = True
            return {}

    def files_in(self, listing: Listing, folder: str, endings: tuple[str, ...]) -> list[str]:
        return [path for path in listing.attachments if path.endswith(endings) and inside(path, folder)]

    def add_menus(self, files: list[str]) -> None:
        self.menus |= {file: data for file in files if not is_note(file) and (data := self.read(file))}

    def read_templates(self, listing: Listing, *folders: str) -> None:
        """Their ids are on any page, and their links are menus."""
        for file in (file for folder in folders for file in self.files_in(listing, folder, _TEMPLATE_ENDINGS)):
            self.menus[file] = data = self.read(file)
            self.layout_ids.update(one.decode(errors="replace") for one in re.findall(rb"""\bid=["']([^"']+)""", data))
            if not _MAY_ADD_HEADINGS.search(data):
                self.plain_templates.add(without_ending(posixpath.basename(file)))


def _lists_addresses(file: str) -> bool:
    """In a template, a path without a leading slash is read from each page that shows it."""
    return not file.endswith(_TEMPLATE_ENDINGS) or ".config." in file
