"""Making the links to a heading follow when it is renamed."""

import json
import re
from collections.abc import Iterator
from urllib.parse import unquote

from aida.primitives.changes.change import Edit, Splice
from aida.primitives.changes.derived import path_spans
from aida.primitives.core.errors import FileError
from aida.primitives.kb.anchors import anchor_key
from aida.primitives.kb.base import Base
from aida.primitives.kb.repairs.link_writing import repointed
from aida.primitives.kb.repairs.note_links import heading_fragment, wiki_fragment
from aida.primitives.markdown.bare_paths import CANVAS_PATH, CANVAS_SUBPATH
from aida.primitives.markdown.markup import within
from aida.primitives.markdown.zones import synced_spans

_FLAT_OBJECT = re.compile(rb'\{(?:"(?:[^"\\]|\\.)*"|[^{}"])*\}')


class HeadingRenaming:
    def __init__(self, base: Base, path: str, old: str, new: str, *, keep_words: bool) -> None:
        self._base, self._path, self._old_key, self._new = base, path, anchor_key(old), new
        self._own_ids = re.findall(r"\{[^{}]*#([^\s{}*]+)[^{}]*\}\s*$", old)
        self._keep_words, self._dialect = keep_words, base.dialect_of(path)

    def edits_elsewhere(self) -> Iterator[Edit]:
        for source in self._base.notes:
            if source != self._path and (splices := self.splices(source)):
                yield Edit(source, self._base.read(source), tuple(splices))
        for canvas in self._base.listing.attachments:
            if canvas.endswith(".canvas") and (splices := self._in_canvas(data := self._base.store.read(canvas))):
                yield Edit(canvas, data, tuple(splices))

    def splices(self, source: str) -> list[Splice]:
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
            renamed = [
                heading_fragment(self._dialect, self._new, link) if self._is_old(part) else part for part in parts
            ]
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
                splices.append(Splice(end - len(fragment.encode()), end, self._dialect.slug(self._new).encode()))
        synced = synced_spans(data, markup)
        return [splice for splice in splices if not within(synced, splice.start)]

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
        return anchor_key(unquote(fragment)) == self._old_key and unquote(fragment) not in self._own_ids


def _text(json_string: bytes) -> str:
    try:
        return str(json.loads(b'"%b"' % json_string))
    except ValueError:
        return ""
