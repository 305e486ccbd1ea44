"""Making the links to a heading follow when it is renamed."""

import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from aida.primitives.changes.change import Edit, Splice
from aida.primitives.changes.derived import path_spans
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import line_at
from aida.primitives.kb.anchors import anchor_key
from aida.primitives.kb.base import Base
from aida.primitives.kb.dialect import Dialect
from aida.primitives.kb.repairs.address_links import followable, place_of
from aida.primitives.kb.repairs.link_writing import repointed
from aida.primitives.kb.repairs.note_links import heading_fragment, wiki_fragment
from aida.primitives.kb.repairs.old_names import page_name
from aida.primitives.kb.sites.heading_ids import OWN_ID
from aida.primitives.markdown.bare_paths import CANVAS_PATH, CANVAS_SUBPATH
from aida.primitives.markdown.links import Link
from aida.primitives.markdown.markup import Markup, within
from aida.primitives.markdown.zones import synced_spans

_PATH_AND_FRAGMENT = re.compile(rb"(?<![\w./%-])([\w./%-]+)#([\w%\x80-\xff-]+)")
_FLAT_OBJECT = re.compile(rb'\{(?:"(?:[^"\\]|\\.)*"|[^{}"])*\}')


class HeadingRenaming:
    def __init__(self, base: Base, path: str, old: str, new: str, *, keep_words: bool) -> None:
        self._base, self._path, self._old_key, self._new = base, path, anchor_key(old), new
        self._old, self._own_ids, self._keep_words = old, OWN_ID.findall(old), keep_words
        self._routes = base.published.routes_of(path) if base.published else None
        self._addresses = [
            one for one in base.addresses_to.get(path, ()) if one.fragment and self._is_old(one.fragment)
        ]
        self._followed = followable(base, self._addresses)

    def edits_elsewhere(self) -> Iterator[Edit]:
        for source in self._base.notes:
            if source != self._path and (splices := self.splices(source)):
                yield Edit(source, self._base.read(source), tuple(splices))
        for canvas in self._base.listing.attachments:
            if canvas.endswith(".canvas") and (splices := self._in_canvas(data := self._base.store.read(canvas))):
                yield Edit(canvas, data, tuple(splices))

    def splices(self, source: str) -> list[Splice]:
        slug = Dialect(self._base.root).slug(self._new).encode()  # a forge's, whatever tool the base is for
        addresses = self._followed.get(source, ())
        return [
            *self._in_links(source),
            *(Splice(one.end - len(one.fragment.encode()), one.end, slug) for one in addresses),
        ]

    def _in_links(self, source: str) -> list[Splice]:
        data = self._base.read(source)
        refs = [ref for ref, found in self._base.links[source] if ref.fragment and found[:1] == [self._path]]
        for ref in () if self._base.dialect.rewrites_wikilinks else refs:
            if ref.style == "wiki" and self._is_old(ref.fragment):
                problem = "a wikilink names the heading, and aida does not write `[[words|target]]`"
                raise FileError(source, ref.line, problem, "Rename the heading and its links by hand.")
        starts = {ref.start for ref in refs}
        if not starts and b"href" not in data:
            return []
        markup, splices = self._base.dialect_of(source).scan(data), []
        for link in (link for link in markup.links if link.start in starts):
            parts = link.destination.partition("#")[2].split("#")
            renamed = [self._fragment(source, data, link, part) if self._is_old(part) else part for part in parts]
            if renamed != parts:
                splices += repointed(data, link, fragment="#".join(renamed), keep_words=self._keep_words)
        for start, end in path_spans(source, data, markup):
            file, _, fragment = data[start:end].decode().partition("#")
            if (
                start not in starts
                and fragment
                and self._is_old(fragment)
                and self._base.resolver.markdown(source, file) == [self._path]
            ):
                splices.append(
                    Splice(end - len(fragment.encode()), end, self._base.dialect_of(source).slug(self._new).encode())
                )
        synced = synced_spans(data, markup)
        return [splice for splice in splices if not within(synced, splice.start)]

    def _fragment(self, source: str, data: bytes, link: Link, old: str) -> str:
        """A note outside the site is read where the repository is browsed."""
        if link.style == "wiki" or not (self._routes and source in self._routes.pages):
            return heading_fragment(self._base.dialect, self._new, link)
        if self._own_ids:
            return str(self._own_ids[0])
        if new := self._routes.site.renamed_id(self._old, unquote(old), self._new):
            return new
        problem = "this links to the heading, and aida cannot tell which id the site gives the new one"
        raise FileError(source, line_at(data, link.start), problem, "Use plain words, or rename it by hand.")

    def unfollowed(self, edits: Iterable[Edit]) -> Iterator[str]:
        """The menus, template tags and whole URLs that still name the heading once these edits are made."""
        yield from (
            place_of(self._base, one) for one in self._addresses if one not in self._followed.get(one.source, ())
        )
        if not self._routes or self._own_ids:
            return
        new = self._routes.site.heading_id(self._new)
        edited = {edit.file: edit.after for edit in edits}
        address = self._routes.addresses.get(self._path, "")
        names = {page_name(one).lower() for one in (self._path, address.rstrip("/"))}
        for file in dict.fromkeys((*self._base.notes, *self._routes.site.menus)):
            is_note = file in self._base.notes
            data = edited.get(file) or (self._base.read(file) if is_note else self._routes.site.menus[file])
            for found in _PATH_AND_FRAGMENT.finditer(data) if b"#" in data else ():
                path, fragment = (one.decode(errors="replace") for one in found.groups())
                is_named = page_name(path.rstrip("/")).lower() in names and self._is_old(fragment) and fragment != new
                if is_named and not (is_note and self._is_settled(file, data, found.start(2))):
                    yield f"{file}:{line_at(data, found.start())}"

    def _is_settled(self, source: str, data: bytes, at: int) -> bool:
        """In code, or in a link that `splices` has seen or that leads to another site."""
        if not self._base.notes[source].lines:
            return False
        markup = self._base.dialect_of(source).scan(data)
        link = next((one for one in markup.links if one.destination_start <= at < one.destination_end), None)
        hosts = self._routes.site.hosts if self._routes else ()
        if link is None or any(host in link.destination for host in hosts):
            return within(markup.code, at)
        return "//" in link.destination or link.style != "definition" or self._is_in_use(markup, link)

    @staticmethod
    def _is_in_use(markup: Markup, definition: Link) -> bool:
        return any(one.style == "reference" and one.destination == definition.destination for one in markup.links)

    def _in_canvas(self, data: bytes) -> list[Splice]:
        splices = []
        for card in _FLAT_OBJECT.finditer(data):
            file, subpath = (pattern.search(data, *card.span()) for pattern in (CANVAS_PATH, CANVAS_SUBPATH))
            if file and subpath and _text(file[1]) == self._path and self._is_old(_text(subpath[1])):
                written = json.dumps(wiki_fragment(self._new), ensure_ascii=False)[1:-1]
                splices.append(Splice(*subpath.span(1), written.encode()))
        return splices

    def _is_old(self, fragment: str) -> bool:
        """An id that the heading is given outlasts its words."""
        name = unquote(fragment)
        is_label = self._routes and self._path in self._routes.named.get(f"#{name.lower()}", ())
        return anchor_key(name) == self._old_key and name not in self._own_ids and not is_label


def _text(json_string: bytes) -> str:
    try:
        return str(json.loads(b'"%b"' % json_string))
    except ValueError:
        return ""
