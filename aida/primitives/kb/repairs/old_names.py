"""Where a site still asks for a moved page, in a way that aida cannot rewrite: in a template, a tag or a whole URL."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from aida.primitives.changes.change import Splice, spliced
from aida.primitives.core.text import MIB, line_at
from aida.primitives.kb.base import Base
from aida.primitives.kb.resolver import decoded_path
from aida.primitives.kb.sites.routes import Routes
from aida.primitives.kb.sites.site import inside, without_ending
from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import within

_END = rb"""(?:\.html|\.mdx?|/)?(?=["'`)#?\s>,\]]|\Z)"""
_SOURCES = re.compile(r"\.(?:html?|njk|liquid|hbs|webc|vue|astro|svelte|[cm]?[jt]sx?|ya?ml|toml|json|xml)$|_redirects$")
_DATA_FILE = re.compile(r"(?:^|/)_?data/.*\.(?:ya?ml|toml|json)$")
_VALUE_START = rb"""(?m)(?:(?<!title)(?<!title")(?<!label)(?<!label")[:=]|[,\[]|^[ \t]*-)\s*["']?/?"""
_VALUE_END = re.compile(rb"""(?:\.\w+|/)?(?:["'#,\]}]|[ \t]*(?:[\r\n#]|\Z))(?![ \t]*:)""")
_IN_TAG = re.compile(rb"\{\{.*?\}\}|\{%.*?%\}")


def page_name(path: str) -> str:
    """Its file's name, or for an index its folder's."""
    folder, name = posixpath.split(without_ending(path))
    return posixpath.basename(folder) if name.lower() in ("index", "_index", "readme") else name


class OldNames:
    def __init__(self, base: Base, before: Routes, after: Routes, moves: Mapping[str, str]) -> None:
        self._base, self._before, self._after, self._moves = base, before, after, moves
        self._site = site = before.site
        self._addresses: set[str] = set()
        self._names: set[str] = set()
        """By which a template or a tag may ask for a page."""
        self._last_parts: set[str] = set()
        """Of the addresses that are not known."""
        self._tails: set[str] = set()
        """Of the old addresses. A data file may hold one, and a template put the rest before it."""
        self._folders: set[str] = set()
        """A setting or a template may ask for the pages of one."""
        for folder in moves.keys() & set(base.listing.folders):
            if any(inside(path, folder) for path in before.pages):
                self._folders |= _tails(folder)
        for path in moves.keys() & before.pages.keys():
            address = before.addresses.get(path)
            if address is None and page_name(path):
                name = page_name(path)
                self._last_parts |= {name, name.lower(), re.sub(r"^[\d_-]+(?=[^\W\d])", "", name)}
            elif address and after.file_at(address) is None:
                self._addresses |= {_bare(address), _bare(site.base + address[1:])} - {"", _bare(site.base)}
                self._tails |= _tails(_bare(address))
            self._names |= {one for one in site.names(path, before.pages[path]) if one not in after.named} - {"", "/"}

    def places(self, rewritten: Mapping[str, list[Splice]]) -> dict[str, str]:
        if not (self._addresses or self._names or self._last_parts or self._folders):
            return {}
        site, listing = self._site, self._base.listing
        code = (one for one in listing.attachments if inside(one, site.folder) and _SOURCES.search(one))
        places = {}
        for path in dict.fromkeys((*listing.notes, *site.menus, *code)):
            file, now = self._base.root / path, self._moves.get(path, path)
            try:
                data = spliced(file.read_bytes(), rewritten.get(path, [])) if file.stat().st_size < MIB else b""
            except OSError:
                continue
            for start, end in self._spans(path, data):
                places[f"{now}:{line_at(data, start)}"] = f"still names {data[start:end].decode(errors='replace')}"
        return places | dict(self._unsure_links())

    def _unsure_links(self) -> Iterator[tuple[str, str]]:
        """Links and entries that aida cannot follow, and that end as an old address does."""
        before = self._before
        for path, note in before.pages.items():
            # Within a folder that moves as a whole, relative links stay true.
            stays = self._folders and path in self._moves
            for ref in (one for one in note.refs if not stays or one.written.startswith(("/", "../"))):
                if self._may_mean_one(ref.written) and before.locate(path, ref.written, ref.style).doubt:
                    yield f"{self._moves.get(path, path)}:{ref.line}", f"still names {ref.written}"
        sound = {(entry.file, entry.span) for entry, _, _ in before.menu()}
        for file, data in self._site.menus.items():
            for entry in self._site.menu_entries(file, data):
                written = data[slice(*entry.span)].decode(errors="replace").partition("#")[0]
                if (file, entry.span) not in sound and self._may_mean_one(written):
                    yield f"{file}:{line_at(data, entry.span[0])}", f"still names {written}"

    def _may_mean_one(self, written: str) -> bool:
        """Under a base that aida does not know, or from a page whose own address it does not know."""
        path = re.sub(r"^(?:\.{0,2}/)+|\.mdx?$", "", _bare(decoded_path(written)))
        is_tail = path in self._tails or posixpath.basename(path) in self._last_parts
        return is_tail or f"/{path}".endswith(tuple(self._addresses))

    def _spans(self, path: str, data: bytes) -> Iterator[Span]:
        is_note, is_page = path in self._base.notes, path in self._before.pages
        hosts = b"|".join(re.escape(one.encode()) for one in self._site.hosts) or b"(?!)"
        on_host = rb"//(?:www\.)?(?:%b)" % hosts
        found = _find(on_host, self._addresses, data) + _find(on_host + rb"(?:/[^\s/]+)*/", self._last_parts, data)
        if is_page or not is_note:
            found += _find(rb"""["'`(\s}]""", self._addresses, data)
            found += _find(rb"""["'`(\s}]/?(?:[\w.-]+/)*(?<=/)""", self._last_parts, data)
            found += _find(rb"\](?:\(|: )", self._last_parts, data)
            tags = [one.span() for one in _IN_TAG.finditer(data)]
            rooted = {one for one in self._names if "/" in one}
            found += [one for one in _find(rb"""["'`]""", rooted, data) if not is_note or within(tags, one[0])]
        if not is_note:
            found += _find(rb"""["'`]""", {one[1:] for one in self._addresses if "/" in one[1:]}, data)
        if path in self._site.menus:
            values = self._folders | (self._tails if _DATA_FILE.search(path) else set())
            found += [one for one in _find(_VALUE_START, values, data) if _VALUE_END.match(data, one[1])]
        if found and is_note and self._base.notes[path].lines:
            return self._outside_links(path, data, found)
        return (span for span in found if is_note or not self._is_sound_entry(path, data, span))

    def _outside_links(self, path: str, data: bytes, found: list[Span]) -> Iterator[Span]:
        """Not in code or plain words, and not in a link that is seen to work."""
        markup, now = self._base.dialect_of(path).scan(data), self._moves.get(path, path)
        tags = [one.span() for one in _IN_TAG.finditer(data)]
        for start, end in found:
            link = next((one for one in markup.links if one.destination_start <= start < one.destination_end), None)
            if link and "//" not in link.destination:
                is_break = not self._after.locate(now, link.destination.partition("#")[0], link.style).file
            else:
                line = data[data.rfind(b"\n", 0, start) + 1 : start]
                is_words = (
                    start >= markup.body and not within(tags, start) and not re.search(rb"""(?:["']|//\S+)$""", line)
                )
                is_break = not (is_words or within(markup.code, start))
            if is_break:
                yield start, end

    def _is_sound_entry(self, path: str, data: bytes, span: Span) -> bool:
        """A menu entry that reads like the old address may lead to another page, under a prefix of its own."""
        entries = (one for one in self._site.menu_entries(path, data) if one.span[0] <= span[0] < one.span[1])
        written = ((one, data[slice(*one.span)].decode(errors="replace").partition("#")[0]) for one in entries)
        return any(self._after.locate(path, one.prefix + text, one.style).file for one, text in written)


def _tails(path: str) -> set[str]:
    parts = path.strip("/").split("/")
    return {"/".join(parts[start:]) for start in range(len(parts))} - {""}


def _bare(address: str) -> str:
    return address.removesuffix(".html").removesuffix("/index").rstrip("/")


def _find(lead: bytes, names: set[str], data: bytes) -> list[Span]:
    forms = {form.encode(errors="replace") for one in names for form in (one, quote(one, errors="replace"))}
    either = b"|".join(re.escape(one) for one in forms if one in data)
    return [found.span(1) for found in re.finditer(rb"%b(%b)%b" % (lead, either, _END), data)] if either else []
