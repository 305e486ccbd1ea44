"""Moving files so that every link, in and out, means what it meant before."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from urllib.parse import quote

from aida.primitives.changes.change import Change, Edit, Move, Splice, spliced
from aida.primitives.changes.derived import path_spans
from aida.primitives.changes.stamps import is_sealed, with_stamps_renewed
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import MIB, line_at
from aida.primitives.kb.base import Base
from aida.primitives.kb.link_paths import markdown_path
from aida.primitives.kb.own_addresses import OwnAddress
from aida.primitives.kb.repairs.address_links import followable, place_of
from aida.primitives.kb.repairs.link_writing import (
    breaks_frontmatter,
    is_from_root,
    repointed,
    wiki_name,
)
from aida.primitives.kb.repairs.unfollowed import unfollowed
from aida.primitives.kb.resolver import decoded_path, folder_of
from aida.primitives.markdown.bare_paths import CANVAS_PATH
from aida.primitives.markdown.links import Link
from aida.primitives.markdown.markup import Markup, within
from aida.primitives.markdown.note import Ref, definition_key, split_destination
from aida.primitives.markdown.zones import synced_spans

_MOST_PLACES = 5


class Mover:
    def __init__(
        self, base: Base, moves: Mapping[str, str], folders: Mapping[str, str] | None = None, *, keep_words: bool = True
    ) -> None:
        """`moves` maps files. A target that exists already takes over the links, as after a merge."""
        for dialect in (base.dialect, *base.sites):
            dialect.refuse_moves(moves, base.notes)
        self._base, self._moves, self._keep_words = base, dict(moves), keep_words
        self._places = {**moves, **(folders or {})}
        after = base.listing.updated([*((old, False) for old in moves), *((new, True) for new in moves.values())])
        after.folders = sorted({*(set(after.folders) - set(folders or {})), *(folders or {}).values()})
        self._resolver = base.resolver_for(after, self._moves)
        self._rewritten: dict[str, list[Splice]] = {}
        self.breaks: dict[str, str] = {}
        """Once `change` is made: each place that cannot follow, and what it holds."""
        addresses = [one for old in self._places for one in base.addresses_to.get(old, ())]
        self._followed = followable(base, addresses)
        self._addresses = addresses
        self._sites = None
        if base.published:
            from aida.primitives.kb.repairs.site_moves import SiteMove

            self._sites = SiteMove(base, base.published, self._resolver, self._places)

    def change(self, summary: str, *, typed: bool = False) -> Change:
        """A move that aida proposes keeps to the profile's scope; one that a person typed reaches every note.

        One that may break a link waits for a yes of its own, and its summary names the places.
        """
        edits = [edit for edit in self.link_edits() if typed or self._base.in_scope(edit.file)]
        self.breaks = self._sites.breaks(self._rewritten) if self._sites else {}
        self.breaks |= unfollowed(self._base, self._moves) if typed else {}
        for address in self.stranded(typed=typed):
            self.breaks[place_of(self._base, address)] = (
                f"may link to {address.target} by a web address that cannot follow"
            )
        if places := list(self.breaks):
            summary += may_break(places)
        moves = tuple(Move(*pair) for pair in self._moves.items())
        return Change(summary, tuple(edits), moves, typed=typed, overrules=bool(places))

    def stranded(self, *, typed: bool = False) -> list[OwnAddress]:
        """The links by web address that keep the old path."""
        return [
            one
            for one in self._addresses
            if one not in self._followed.get(one.source, ()) or not (typed or self._base.in_scope(one.source))
        ]

    def link_edits(self) -> Iterator[Edit]:
        for path in self._base.notes:
            if not self._base.is_log(path) and self._may_be_affected(path):
                data = self._base.read(path)
                if splices := self.splices(path, data):
                    self._rewritten[path] = splices
                    yield Edit(path, data, tuple(splices))
        for path in self._base.listing.attachments:
            if path.endswith(".canvas") and (edit := self._canvas(path)):
                self._rewritten[path] = list(edit.splices)
                yield edit
        for edit in self._sites.menu_edits() if self._sites else ():
            self._rewritten[edit.file] = list(edit.splices)
            yield edit

    def site_warnings(self) -> list[str]:
        """The public addresses that change."""
        return self._sites.warnings() if self._sites else []

    def other_mentions(self) -> list[str]:
        """The places that still name an old path: code, settings, ignored notes. Call it after `change`."""
        listing, names = (
            self._base.listing,
            [name for old in self._places for name in (old, quote(old, errors="surrogateescape"))],
        )
        if len(self._places) > len(self._moves):
            names = [f"{old}/" for old in self._places if old not in self._moves]
        pattern = re.compile(
            rb"(?<![\w-])(?:%b)" % b"|".join(re.escape(name.encode(errors="surrogateescape")) for name in names)
        )
        hidden = self._base.dialect.config_files()
        places = []
        for path in (*listing.notes, *listing.attachments, *listing.unread[:5000], *hidden):
            file = self._base.root / path
            data = (
                file.read_bytes()
                if file.is_file() and file.stat().st_size < MIB and not self._base.is_log(path)
                else b""
            )
            found = list(pattern.finditer(data)) if b"\0" not in data and not is_sealed(data) else []
            sound = (
                [link[:2] for link in self._base.dialect_of(path).scan(data).links]
                if found and path in self._base.notes and self._base.notes[path].lines
                else []
            )
            sound += [splice[:2] for splice in self._rewritten.get(path, [])]
            if lines := [
                line_at(data, one.start()) for one in found if not any(a <= one.start() < b for a, b in sound)
            ]:
                places.append(f"{self._moves.get(path, path)}:{lines[0]}")
        return places

    def splices(self, path: str, data: bytes) -> list[Splice]:
        markup = self._base.dialect_of(path).scan(data)
        synced, splices = synced_spans(data, markup), []
        live = {ref.start for ref, _ in self._base.links[path]}
        for link in markup.links:
            parts = split_destination(link)
            is_link = link.style != "reference" and (link.style != "related" or link.start in live)
            if (
                parts
                and parts[0]
                and is_link
                and not within(synced, link.start)
                and (name := self._new_name(path, data, link, parts[0]))
            ):
                splices += repointed(data, link, file=name, keep_words=self._keep_words)
        splices += [
            Splice(*one.path_span, one.spelling(self._places[one.target or ""])) for one in self._followed.get(path, ())
        ]
        starts = {link.start for link in markup.links}
        for value, name in self._sites.new_values(path, data, markup) if self._sites else ():
            starts.add(value.span[0])
            splices += [Splice(*value.span, name.encode())] if name and not within(synced, value.span[0]) else []
        urls = self._sites.new_urls(path, data, markup) if self._sites else ()
        splices += [splice for splice in urls if not within(synced, splice.start)]
        for start, end in path_spans(path, data, markup):
            if (
                start not in starts
                and not within(synced, start)
                and (name := self._new_bare_path(path, data[start:end].decode(), within(markup.html, start)))
            ):
                splices.append(Splice(start, end, name.encode()))
        if splices and min(splices).start < markup.body and breaks_frontmatter(data, spliced(data, splices)):
            problem = "its frontmatter would no longer be valid YAML with the new name in it"
            raise FileError(path, line_at(data, min(splices).start), problem, "Put that value in double quotes.")
        return with_stamps_renewed(data, splices + _relabelled_definitions(data, markup, splices))

    @cached_property
    def _old_names(self) -> re.Pattern[bytes]:
        names = {
            form.encode(errors="surrogateescape")
            for old in self._places
            for name in [posixpath.basename(old)]
            for form in (name, quote(name, errors="surrogateescape"))
        }
        return re.compile(b"|".join(map(re.escape, names)))

    def _may_be_affected(self, path: str) -> bool:
        if (
            path in self._moves
            or path in self._followed
            or (self._sites and self._sites.is_affected(path))
            or any(self._resolver.resolve(path, ref) != found for ref, found in self._base.links[path] if found)
        ):
            return True
        return bool(self._old_names.search(self._base.read(path)))

    def _new_name(self, path: str, data: bytes, link: Link, written: str) -> str | None:
        if self._sites and self._sites.holds(path) and link.style not in ("wiki", "related"):
            return self._sites.new_name(path, data, link, written)
        ref = Ref(0, link.start, link.style, written, "", link.embed, False, "")
        before = self._base.resolver.resolve(path, ref)
        if not before:
            return self._still_dead(path, ref, angled=data[link.destination_start - 1] == 0x3C)
        source, target = self._moves.get(path, path), self._places.get(before[0], before[0])
        now = self._resolver.resolve(source, ref)
        is_same = now[:1] == [target] and len(now) <= len(before)
        if link.style in ("wiki", "related"):
            if is_same:
                return None
            like = target if written in (before[0], before[0].removesuffix(".md")) and "/" in written else written
            like = like.removesuffix(".md") + ".md" * written.lower().endswith(".md")
            if name := wiki_name(self._resolver, source, target, like):
                return name
            problem = f"a wikilink here could not name {target}"
            raise FileError(path, line_at(data, link.start), problem, "Choose a name without [ ] | # or ^.")
        from_root = is_from_root(path, written, before[0])
        was_a_path = from_root or _leads_to(path, written, before[0])
        if is_same and (not was_a_path or from_root or _leads_to(source, written, target)):
            return None
        angled = data[link.destination_start - 1] == 0x3C
        if not was_a_path and (name := wiki_name(self._resolver, source, target, decoded_path(written))):
            return markdown_path("", name, "x.md", angled=angled)
        return self._base.dialect.link_path(source, target, written, from_root=from_root, angled=angled)

    def _still_dead(self, path: str, ref: Ref, *, angled: bool) -> str | None:
        """A dead relative link must not come to mean an unrelated file of that name in the note's new folder."""
        source = self._moves.get(path, path)
        if source == path or ref.style in ("wiki", "related"):
            return None
        now = self._resolver.resolve(source, ref)
        if not now or now[0] in self._places.values():
            return None
        meant = posixpath.normpath(posixpath.join(folder_of(path), decoded_path(ref.written)))
        return (
            None if meant.startswith("../") else self._base.dialect.link_path(source, meant, ref.written, angled=angled)
        )

    def _new_bare_path(self, path: str, written: str, is_html: bool) -> str | None:
        file, mark, fragment = written.partition("#")
        before = self._base.resolver.markdown(path, file) if file else []
        if not before:
            return None
        source, target = self._moves.get(path, path), self._places.get(before[0], before[0])
        if self._resolver.markdown(source, file) == [target]:
            return None
        if is_html:
            return self._base.dialect.link_path(source, target, file) + mark + fragment
        return target.removeprefix(f"{folder_of(source)}/")

    def _canvas(self, path: str) -> Edit | None:
        data, splices = self._base.store.read(path), []
        for found in CANVAS_PATH.finditer(data):
            try:
                new = self._places.get(json.loads(b'"%b"' % found[1]))
            except ValueError:
                continue
            if new:
                splices.append(Splice(*found.span(1), json.dumps(new, ensure_ascii=False)[1:-1].encode()))
        return Edit(path, data, tuple(splices)) if splices else None


def may_break(places: list[str]) -> str:
    more = f" and {len(places) - _MOST_PLACES} more" * (len(places) > _MOST_PLACES)
    return f", although links may break at {', '.join(places[:_MOST_PLACES])}{more}"


def _relabelled_definitions(data: bytes, markup: Markup, splices: list[Splice]) -> list[Splice]:
    """Foam defines each wikilink's text as a reference, so that plain Markdown shows a link. The two stay alike."""
    definitions = {
        definition_key(data[link.label_start : link.label_end]): link
        for link in markup.links
        if link.style == "definition"
    }
    referred_to = {link.destination for link in markup.links if link.style == "reference"}
    by_start, relabelled = {splice.start: splice for splice in splices}, {}
    for link in markup.links if definitions else ():
        if link.style == "wiki" and (splice := by_start.get(link.destination_start)):
            start, end = link.start + link.embed + 2, link.end - 2
            definition = definitions.get(definition_key(data[start:end]))
            if definition and definition.destination not in referred_to:
                label = spliced(data[:end], [splice])[start:]
                relabelled[definition] = Splice(definition.label_start, definition.label_end, label)
    return list(relabelled.values())


def _leads_to(source: str, written: str, target: str) -> bool:
    path = decoded_path(written)
    place = posixpath.normpath(path.lstrip("/") if path.startswith("/") else posixpath.join(folder_of(source), path))
    return target in (place, f"{place}.md")
