"""Links that fail in one and the same way. Where something builds the base, that is a convention and not damage."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from aida.primitives.core.text import count
from aida.primitives.kb.anchors import anchor_key, has_anchor
from aida.primitives.kb.base import Base
from aida.primitives.kb.dialect import Dialect
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.listing import is_note
from aida.primitives.kb.resolver import decoded_path, folder_of
from aida.primitives.markdown.note import Ref

_MANY_LINKS, _MANY_NOTES = 10, 3
_FEW_LINKS = 4
"""Enough in a site whose build has steps that aida does not read."""
_MUCH_OF_A_KIND, _MOST_OF_A_KIND = 1 / 5, 2 / 3
_STEPS = re.compile(r"(?:\.{0,2}/)*")
_INDEX = re.compile(r"(?i)(?:^|/)(?:_?index|readme)$")
_BY_NAME = ("wiki", "related", "label")
FAILS_ALIKE = " (but many links fail alike, so the build may make them work)"


class _Dead(NamedTuple):
    note: str
    ref: Ref


class Conventions:
    def __init__(self, base: Base) -> None:
        self._base = base

    def is_partly_read(self, note: str) -> bool:
        """Whether it is a page of a site whose build may do to a link what aida cannot see."""
        return self._base.dialect_of(note) in self._partly_read

    def may_be_copied(self, note: str) -> bool:
        """Whether it lies beside a site, into which a script may take it."""
        return bool(self._base.sites) and self._base.dialect_of(note) is self._base.dialect

    def has_worked(self, note: str, written: str) -> bool:
        """Whether git has seen a file where the link leads, from its note's place or from an earlier one."""
        path = _page(decoded_path(written))
        if path.startswith("/"):
            return "/".join(path.strip("/").split("/")[-2:]) in self._endings_of_the_removed
        places = (posixpath.join(folder_of(one), path) for one in (note, *self._former_names.get(note, ())))
        here, *earlier = map(posixpath.normpath, places)
        return here in self._removed or any(place in self._ever_there for place in earlier if place != here)

    def is_habit(self, note: str, written: str) -> bool:
        """Whether several notes miss their files by this link's shift, and no move in git's history explains it."""
        way = self._shift(note, decoded_path(written))
        return bool(way) and len(self._notes_by_shift[way]) >= _MANY_NOTES

    def among_links(self, dead: list[_Dead]) -> Iterator[tuple[str, list[_Dead]]]:
        """Each way of failing that is a convention, as a clause, with its links."""
        dead = [one for one in dead if one.ref.style not in _BY_NAME]
        ways = defaultdict[tuple[Dialect, str], list[_Dead]](list)
        kinds = defaultdict[tuple[Dialect, str], list[_Dead]](list)
        for one in dead:
            site, path = self._base.dialect_of(one.note), decoded_path(one.ref.written)
            if way := self._shift(one.note, path) or self._unknown_start(path):
                ways[site, way].append(one)
            if site is not self._base.dialect:
                kinds[site, _kind(path)].append(one)
        for (_, way), links in ways.items():
            # In a site that is read in full, only git can tell a convention from a moved folder.
            if self._are_many(links) and (self.is_partly_read(links[0].note) or self._base.history.lives):
                yield from self._never_sound(way, links)
        for (site, kind), links in kinds.items():
            if len(links) >= _MANY_LINKS and len(links) >= _MOST_OF_A_KIND * self._kinds[site, kind]:
                yield from self._never_sound(f"most of the site's {kind} fail", links)

    def among_anchors(self, dead: list[_Dead]) -> Iterator[tuple[str, list[_Dead]]]:
        base = self._base
        within, into = defaultdict[Dialect, list[_Dead]](list), defaultdict[str, list[_Dead]](list)
        for one in dead:
            site, target = base.dialect_of(one.note), self._target(one)
            # One that misses its heading by a sign or by letter case is a slip.
            if site is not base.dialect and not has_anchor(base.notes[target], one.ref):
                within[site] += [one] * (not one.ref.written)
                is_bare = len(base.notes[target].headings) <= 1
                into[target] += [one] * (self.is_partly_read(target) and (is_bare or not one.ref.written))
        for site, links in within.items():
            elsewhere = [one for one in links if anchor_key(unquote(one.ref.fragment)) in self._headings]
            if self._are_many(elsewhere) and len(elsewhere) >= _MUCH_OF_A_KIND * self._within_pages[site]:
                yield "they name a heading of another page without the page", links
        for target, links in into.items():
            if self._are_many(links) and len(links) >= _MOST_OF_A_KIND * self._to_headings[target]:
                yield f"most links to the headings of {target} fail", links

    def _are_many(self, links: list[_Dead]) -> bool:
        """One slip that was copied, as into each translation, counts once."""
        distinct = len({(one.ref.written, one.ref.fragment) for one in links})
        if links and self.is_partly_read(links[0].note):
            return distinct >= _FEW_LINKS
        return distinct >= _MANY_LINKS and len({one.note for one in links}) >= _MANY_NOTES

    def _never_sound(self, way: str, links: list[_Dead]) -> Iterator[tuple[str, list[_Dead]]]:
        if self._are_many(links := [one for one in links if not self.has_worked(one.note, one.ref.written)]):
            yield way, links

    def _target(self, one: _Dead) -> str:
        return next(found[0] for ref, found in self._base.links[one.note] if ref.start == one.ref.start)

    def _shift(self, note: str, path: str) -> str:
        """From where the path would lead to a file, in words that are equal for links that miss alike."""
        tail = _page(_STEPS.sub("", path, count=1))
        files = self._by_name.get(tail.rpartition("/")[2], ())
        holders = [f"/{one}"[1 : -len(tail) - 1] for one in files if f"/{one}".endswith(f"/{tail}")]
        if not holders:
            return ""
        own = folder_of(note).split("/") if "/" in note else []
        nearest = max(holders, key=lambda one: (len(posixpath.commonpath([one, note])), -len(one)))
        if path.startswith("/"):
            return f"they would work from {nearest}/" if nearest else ""
        parts = nearest.split("/") if nearest else []
        if other := next((part for at, part in enumerate(parts) if own[at : at + 1] != [part]), None):
            return f"their files lie under {other}/"
        spare = path.count("../") - (len(own) - len(parts))
        return f"they have {abs(spare)} `../` too {'many' if spare > 0 else 'few'}" if spare else ""

    def _unknown_start(self, path: str) -> str:
        """A prefix that a build replaces, or a section that it makes. A host without its scheme is neither."""
        start, slash, _ = _STEPS.sub("", path, count=1).partition("/")
        return f"they start with {start}/" if slash and "." not in start and start not in self._by_name else ""

    @cached_property
    def _partly_read(self) -> list[Dialect]:
        if not self._base.sites:
            return []
        from aida.primitives.kb.sites.build_steps import has_unread_steps

        return [site for site in self._base.sites if has_unread_steps(site, self._base.listing)]

    @cached_property
    def _by_name(self) -> dict[str, set[str]]:
        listing, pages = self._base.listing, defaultdict(set)
        for page in map(_page, (*listing.notes, *listing.attachments, *listing.unread, *listing.folders)):
            pages[page.rpartition("/")[2]].add(page)
        return {name: own for name, own in pages.items() if name}

    @cached_property
    def _kinds(self) -> Counter[tuple[Dialect, str]]:
        return Counter(
            (self._base.dialect_of(note), _kind(decoded_path(ref.written)))
            for note, links in self._base.links.items()
            for ref, _ in links
            if ref.written and ref.style not in _BY_NAME
        )

    @cached_property
    def _within_pages(self) -> Counter[Dialect]:
        base = self._base
        return Counter(base.dialect_of(note) for note, own in base.links.items() for ref, _ in own if not ref.written)

    @cached_property
    def _to_headings(self) -> Counter[str]:
        return Counter(found[0] for own in self._base.links.values() for ref, found in own if found and ref.fragment)

    @cached_property
    def _headings(self) -> set[str]:
        return {anchor_key(name) for note in self._base.notes.values() for name in (*note.headings, *note.anchors)}

    @cached_property
    def _notes_by_shift(self) -> defaultdict[str, set[str]]:
        notes = defaultdict[str, set[str]](set)
        for note, links in self._base.links.items():
            for ref, found in links:
                if not found and ref.style not in _BY_NAME and not self.has_worked(note, ref.written):
                    notes[self._shift(note, decoded_path(ref.written))].add(note)
        return notes

    @cached_property
    def _ever_there(self) -> set[str]:
        history = self._base.history
        return _with_folders((*history.lives, *history.renames, *history.removed))

    @cached_property
    def _removed(self) -> set[str]:
        return {one for one in self._ever_there if one not in self._by_name.get(one.rpartition("/")[2], ())}

    @cached_property
    def _endings_of_the_removed(self) -> set[str]:
        """An address ends as its file's path does."""
        return {"/".join(one.split("/")[-size:]) for one in self._removed for size in (1, 2)}

    @cached_property
    def _former_names(self) -> dict[str, list[str]]:
        names = defaultdict[str, list[str]](list)
        for old, new in self._base.history.renames.items():
            names[new] += [old] * (_page(old) != _page(new))  # a/index.md and a.md may have one address
        return names


def _page(path: str) -> str:
    """Equal for a note's path and its usual addresses."""
    return _INDEX.sub("", re.sub(r"(?i)\.(?:mdx?|html)$", "", path.rstrip("/") or path)) or path[:1] * (path[:1] == "/")


def _with_folders(paths: Iterable[str]) -> set[str]:
    found: set[str] = set()
    for path in map(_page, paths):
        while path and path not in found:
            found.add(path)
            path = folder_of(path)
    return found


def _kind(path: str) -> str:
    is_page = posixpath.splitext(path)[1] in ("", ".html")
    what = "links to Markdown files" if is_note(path) else "addresses of pages" if is_page else "links to other files"
    return f"{what} from its top" if path.startswith("/") else f"relative {what}"


def with_conventions(base: Base, rule: str, found: Iterable[Finding]) -> list[Finding]:
    """The findings of `broken-link` or `broken-anchor`, as info where they follow a convention."""
    findings = list(found)
    serious = {(one.file, one.start) for one in findings if one.severity != "info" and not one.unwritten}
    notes = dict.fromkeys(file for file, _ in sorted(serious))
    dead = [_Dead(note, ref) for note in notes for ref, _ in base.links[note] if (note, ref.start) in serious]
    conventions, ways = base.view(Conventions), dict[tuple[str, int], str]()
    groups = conventions.among_links(dead) if rule == "broken-link" else conventions.among_anchors(dead)
    for way, links in sorted(groups, key=lambda group: -len(group[1])):
        if new := [one for one in links if (one.note, one.ref.start) not in ways]:
            ways |= {(one.note, one.ref.start): way for one in new}
            remark = (
                f"Rated as info: {count(len(new), 'link')}, as at {new[0].note}:{new[0].ref.line}, since {way}. "
                "The build may make such links work; try one on the site."
            )
            base.remarks += [remark] * (remark not in base.remarks)
    return [
        one._replace(severity="info", message=one.message + FAILS_ALIKE) if (one.file, one.start) in ways else one
        for one in findings
    ]
