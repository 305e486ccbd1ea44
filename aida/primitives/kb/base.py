"""A knowledge base as the rules see it: its notes, its profile and its link graph."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from aida.primitives.core.dates import DateError, PartialDate, parse_date
from aida.primitives.core.text import line_at
from aida.primitives.kb.dialect import Dialect
from aida.primitives.kb.doubts import AS_A_FOLDER, is_on_a_machine, why_it_may_work, works_from_a_folder
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.index_entries import Entry, entries_of
from aida.primitives.kb.instruction_files import in_assistant_folder
from aida.primitives.kb.layout import Layout
from aida.primitives.kb.listing import Listing
from aida.primitives.kb.note_store import NoteStore
from aida.primitives.kb.own_addresses import OwnAddress, own_addresses
from aida.primitives.kb.profile import Profile
from aida.primitives.kb.resolver import Resolver, folded, stem_of
from aida.primitives.markdown.fields import text_of
from aida.primitives.markdown.note import Note, Ref

if TYPE_CHECKING:
    from aida.primitives.kb.sites.published import Published
    from aida.primitives.kb.sites.site import Site

_INDEX_NAMES = ("index", "_index", "readme", "registry")
_ADDRESS = re.compile(r"/(?:[^/]+/)*[^/.]*")
_LINKS_THAT_SHOW_A_HABIT = 20
_LINKS_PER_SLIP = 200
Resolved = tuple[Ref, list[str]]
View = TypeVar("View")


class Base:
    def __init__(
        self,
        store: NoteStore,
        listing: Listing,
        notes: dict[str, Note],
        profile: Profile,
        dialect: Dialect,
        layout: "Layout[Base]",
        today: date,
        sites: "Sequence[Site]" = (),
    ) -> None:
        self.root: Path = store.root
        self.store, self.listing, self.notes, self.profile, self.today = store, listing, notes, profile, today
        self.dialect, self.layout, self.history = dialect, layout, store.history
        self.remarks: list[str] = []
        """Sentences on what a rule could not tell."""
        self.sites = sites
        self._views: dict[object, Any] = {}
        self.contradictions: list[Finding] = []
        """What a judge has found, if one was asked."""

    def view(self, build: Callable[["Base"], View]) -> View:
        """`build(self)`, worked out once for this base."""
        if build not in self._views:
            self._views[build] = build(self)
        view: View = self._views[build]
        return view

    @cached_property
    def resolver(self) -> Resolver:
        return self.resolver_for(self.listing)

    def resolver_for(self, listing: Listing, renamed: dict[str, str] | None = None) -> Resolver:
        field, renamed = self.profile.name_field, renamed or {}
        notes = self.notes
        if renamed:
            # A note that is merged into another gives up its name and its routes.
            moved = {renamed[path]: note for path, note in notes.items() if path in renamed}
            notes = moved | {path: note for path, note in notes.items() if path not in renamed}
        named = {folded(text_of(note.fields, field)): path for path, note in notes.items()} if field else {}
        resolver = self.dialect.resolver(listing, notes, named)
        if self.sites:
            from aida.primitives.kb.sites.published import Published

            resolver.overlay = Published(self.sites, listing, notes, resolver)
        return resolver

    @cached_property
    def published(self) -> "Published | None":
        return cast("Published | None", self.resolver.overlay)

    def dialect_of(self, path: str) -> Dialect:
        """The site that publishes the note, else the base's own."""
        routes = self.published and self.published.routes_of(path)
        return routes.site if routes else self.dialect

    @cached_property
    def links(self) -> dict[str, list[Resolved]]:
        """Each note's links, each with the files that it may mean."""
        resolve = self.resolver.resolve
        return {
            path: [
                (ref, self._related(path, ref) if ref.style == "related" else resolve(path, ref))
                for ref in note.refs
                if ref.style != "related" or self._is_link(ref)
            ]
            for path, note in self.notes.items()
        }

    @property
    def names_repositories(self) -> bool:
        return any(note.addresses for note in self.notes.values())

    @cached_property
    def addresses(self) -> list[OwnAddress]:
        """The links by the repository's own web address. They are not in `links`, so no repair takes them for paths."""
        return list(own_addresses(self.notes, self.store.origin, self.resolver)) if self.names_repositories else []

    @cached_property
    def addresses_to(self) -> dict[str, list[OwnAddress]]:
        by_target: dict[str, list[OwnAddress]] = {}
        for address in self.addresses:
            if address.target and not self.is_log(address.source):
                by_target.setdefault(address.target, []).append(address)
        return by_target

    def line_of(self, address: OwnAddress) -> int:
        return line_at(self.read(address.source), address.start)

    def may_work(self, path: str, ref: Ref) -> str | None:
        """Why a link that does not resolve is not surely broken, as a clause."""
        on_site = self.published and self.published.caution(path, ref)
        return on_site or self.dialect.may_work(path, ref) or self.why_no_fault(path, ref)

    def why_no_fault(self, path: str, ref: Ref) -> str | None:
        """The reasons that hold in any dialect."""
        if ref.style == "wiki" and self.has_no_wikilinks:
            return "this base does not use wikilinks, so the brackets may mean something else"
        if ref.fragment and ref.style != "wiki" and self.resolver.markdown(path, f"{ref.written}%23{ref.fragment}"):
            return "a file has that name with its `#`, which some tools accept"
        if self.dialect.allows_unwritten_notes and ref.style != "wiki" and is_on_a_machine(self.resolver, ref.written):
            return "it may be a path on its author's machine or network"
        is_beside_a_site = self.sites and self.dialect_of(path) is self.dialect
        if is_beside_a_site and ref.style != "wiki" and works_from_a_folder(self.resolver, path, ref.written):
            return AS_A_FOLDER  # a script may copy the note into the site
        if is_beside_a_site and ref.style != "wiki" and _ADDRESS.fullmatch(ref.written):
            return "it may be an address on the site, into which a script may take this note"
        return why_it_may_work(self.listing, path, ref)

    @cached_property
    def has_no_wikilinks(self) -> bool:
        """Whether its many links are all Markdown's, as in a manual."""
        if self.dialect.allows_unwritten_notes or self.profile.layout:
            return False
        styles = [ref.style for path, own in self.links.items() for ref, found in own if found and found[0] != path]
        # Among hundreds of links, a slip such as `[[../a.md]]` may happen to work.
        return len(styles) >= _LINKS_THAT_SHOW_A_HABIT and styles.count("wiki") <= len(styles) // _LINKS_PER_SLIP

    @cached_property
    def outbound(self) -> dict[str, set[str]]:
        """The other notes that each note links to."""
        notes = self.notes
        targets = {
            path: {found[0] for _, found in links if found and found[0] in notes and found[0] != path}
            for path, links in self.links.items()
        }
        for address in self.addresses:
            if address.branch and address.target in notes and address.target != address.source:
                targets[address.source].add(address.target)
        return targets

    @cached_property
    def inbound(self) -> defaultdict[str, set[str]]:
        sources: defaultdict[str, set[str]] = defaultdict(set)
        for path, targets in self.outbound.items():
            for target in targets:
                sources[target].add(path)
        return sources

    @cached_property
    def entries(self) -> dict[str, list[Entry]]:
        """What each of the layout's indexes lists."""
        return {
            index: list(entries_of(index, self.read(index), self.links[index], self.resolver))
            for index in self.layout.indexes(self)
            if not self.is_template(index)
        }

    @cached_property
    def content(self) -> list[str]:
        """The notes that hold knowledge now: no template, index, log or archived note."""
        return [
            path
            for path, note in self.notes.items()
            if note.lines and self.in_scope(path) and not (self.is_housekeeping(path) or self.is_archived(path))
        ]

    def in_scope(self, path: str) -> bool:
        return not self.profile.only or f"{path}/".startswith(self.profile.only)

    def is_template(self, path: str) -> bool:
        return not set(self.profile.templates).isdisjoint(path.lower().split("/")[:-1])

    def is_index(self, path: str) -> bool:
        return stem_of(path).lower() in _INDEX_NAMES

    def is_log(self, path: str) -> bool:
        """What aida writes about its own work. It quotes faults, and is not checked for them."""
        return path in (self.profile.plan, self.profile.log) or path.endswith("/knowledge/decisions.md")

    def is_housekeeping(self, path: str) -> bool:
        return self.is_template(path) or self.is_index(path) or self.is_log(path) or in_assistant_folder(path)

    def is_archived(self, path: str) -> bool:
        return path.startswith(f"{self.profile.archive}/") or self.field(path, "status").lower() == "archived"

    def field(self, path: str, name: str) -> str:
        return text_of(self.notes[path].fields, name)

    def date(self, path: str, name: str) -> PartialDate | None:
        """None for one that is absent or unreadable; `invalid-value` reports the latter."""
        try:
            return parse_date(written, self.profile.date_order) if (written := self.field(path, name)) else None
        except DateError:
            return None

    def title(self, path: str) -> str:
        return self.notes[path].title or self.field(path, "name") or stem_of(path)

    def read(self, path: str) -> bytes:
        """Empty for a note that cannot be read, which `bad-frontmatter` reports."""
        try:
            return self.store.read(path) if self.notes[path].lines else b""
        except OSError:
            return b""

    def field_line(self, path: str, name: str) -> int:
        data = self.read(path)
        found = re.search(rb"""^["']?%b["']?\s*:""" % re.escape(name.encode()), data, re.IGNORECASE | re.MULTILINE)
        return data.count(b"\n", 0, found.start()) + 1 if found else 1

    def _is_link(self, ref: Ref) -> bool:
        return self.profile.bare_related or ref.written.lower().endswith(".md") or self.layout.is_id(ref.written)

    def _related(self, path: str, ref: Ref) -> list[str]:
        return (
            self.layout.find_id(self, ref.written)
            if self.layout.is_id(ref.written)
            else self.resolver.resolve(path, ref)
        )
