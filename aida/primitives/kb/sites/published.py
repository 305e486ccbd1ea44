"""The sites of a base, laid over its resolver."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from aida.primitives.core.text import count
from aida.primitives.kb.anchors import has_anchor
from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import Resolver, decoded_path
from aida.primitives.kb.sites.routes import Routes
from aida.primitives.kb.sites.site import Site, Target, files_taken
from aida.primitives.markdown.note import Note, Ref

MARKDOWN_STYLES = ("inline", "definition")
_MAY_HAVE_IDS = re.compile(r"(?i)\.(?:html?|mdx?|markdown|txt|adoc|rst|inc|[jt]sx?)$|(?:^|/)[^.]*$")


class Published:
    def __init__(self, sites: Sequence[Site], listing: Listing, notes: Mapping[str, Note], plain: Resolver) -> None:
        self.routes = [Routes(site, listing, notes) for site in sites]
        self._of = {path: routes for routes in reversed(self.routes) for path in routes.pages}
        self._plain, self._notes = plain, notes
        pages = ((site.root, path) for path in listing.unread if is_note(path) for site in sites if site.holds(path))
        self._linked_in = {os.path.relpath((root / path).resolve(), root.resolve()) for root, path in pages}

    def routes_of(self, path: str) -> Routes | None:
        return self._of.get(path)

    def locate(self, source: str, ref: Ref) -> Target | None:
        """None for a link that no generator reads."""
        routes = self._of.get(source)
        if routes is None or ref.style in ("wiki", "related"):
            return None
        if not ref.written and (labelled := routes.named.get(f"#{ref.fragment.lower()}")):
            return Target(source if source in labelled else labelled[0])
        return routes.locate(source, ref.written, ref.style)

    def resolve(self, source: str, ref: Ref) -> list[str] | None:
        """A link that is dead on the site but sound in the repository still leads to its file."""
        target = self.locate(source, ref)
        if target is None:
            return None
        if target.file or ref.style not in (*MARKDOWN_STYLES, "html"):
            return [target.file] if target.file else []
        return self._plain.markdown(source, ref.written)

    def is_dead(self, source: str, ref: Ref) -> bool:
        """On the built site, whatever it is in the repository."""
        target = self.locate(source, ref)
        if target is None or target.file or target.doubt:
            return False
        return source in self._of[source].addresses and source not in self.included

    def doubt(self, source: str, ref: Ref) -> str | None:
        """Why nobody can tell from the sources whether a link that leads to no file works."""
        if source in self._of and ref.style == "wiki" and not self._uses_wikilinks:
            return "the generator reads no wikilinks"
        if source in self.included and ref.style != "wiki":
            return "the note is shown within another page"
        target = self.locate(source, ref)
        return target.doubt or None if target else None

    def caution(self, source: str, ref: Ref) -> str | None:
        """Why a link that is reported is not repaired unasked."""
        target = self.locate(source, ref)
        if target is None or source in self.included:
            return self.doubt(source, ref)
        if ref.fragment and target.file in self._notes and target.file in self._of:
            return self._heading_caution(ref, target.file)
        if target.file or self.resolve(source, ref):
            return "it may work, on the built site or where the repository is browsed"
        is_route = target.is_address and not is_note(decoded_path(ref.written))
        return target.doubt or ("it is an address, which the host may serve" if is_route else None)

    def _heading_caution(self, ref: Ref, target: str) -> str | None:
        if has_anchor(self._notes[target], ref):
            return "it may work where the repository is browsed"
        return None if self._of[target].site.knows_slugs else "the site has a rule of its own for the ids of headings"

    def has_anchor(self, source: str, ref: Ref, target: str) -> bool | None:
        """None if the build adds headings that aida cannot see."""
        routes, note = self._of.get(target), self._notes[target]
        if ref.style == "include" or self.is_dead(source, ref):
            return True
        if routes.site.has_anchor(note, ref) if routes else has_anchor(note, ref):
            return True
        is_part = not ref.written and source in self.included
        return None if is_part or (routes and self._may_add_id(routes, note, ref, {target})) else False

    def _may_add_id(self, routes: Routes, note: Note, ref: Ref, seen: set[str]) -> bool:
        if routes.site.may_add_id(note, ref):
            return True
        for files in map(routes.files_named, files_taken(note)):
            if not files or any(map(_MAY_HAVE_IDS.search, {*files} - self._notes.keys() - routes.site.plain_files)):
                return True
            for file in sorted((self._notes.keys() & files) - seen):
                seen.add(file)
                part = self._notes[file]
                if has_anchor(part, ref) or self._may_add_id(routes, part, ref, seen):
                    return True
        return False

    @cached_property
    def _uses_wikilinks(self) -> bool:
        """Most of them lead to notes, so the pages are written in a tool that reads them, such as Foam."""
        links = [(path, ref) for path in self._of for ref in self._notes[path].refs if ref.style == "wiki"]
        return 2 * sum(bool(self._plain.wiki(path, ref.written)) for path, ref in links) > len(links)

    @cached_property
    def included(self) -> set[str]:
        """The notes that a page takes in. Their relative links may be read from that page."""
        links = ((path, ref) for path in self._of for ref in self._notes[path].refs if ref.style == "include")
        return {found for path, ref in links for found in self.resolve(path, ref) or ()} | self._linked_in

    def left_unread(self, paths: Iterable[str]) -> list[str]:
        unchecked: defaultdict[str, list[str]] = defaultdict(list)
        for path in filter(self._of.__contains__, paths):
            for ref in self._notes[path].refs:
                found = self._plain.resolve(path, ref)
                if not found and (doubt := self.doubt(path, ref)):
                    unchecked[doubt].append(f"{path}:{ref.line}")
                elif (
                    ref.fragment and found and found[0] in self._notes and self.has_anchor(path, ref, found[0]) is None
                ):
                    unchecked["the build adds headings to the page"].append(f"{path}:{ref.line}")
        return [
            *(sentence for routes in self.routes for sentence in routes.site.left_unread()),
            *(f"Not checked: {count(len(at), 'link')}, as at {at[0]}, since {why}." for why, at in unchecked.items()),
        ]

    def translations(self, moves: Mapping[str, str]) -> dict[str, str]:
        """The further moves that keep each moved page paired with its translations."""
        pairs = (
            pair for path, to in moves.items() if path in self._of for pair in self._of[path].translations(path, to)
        )
        return {other: to for other, to in pairs if to and other not in moves}

    def navigation(self) -> set[str]:
        listed = {path for path, routes in self._of.items() if routes.site.is_listed(path, self._notes[path])}
        listed |= {path for path in self._of if "redirect_to" in self._notes[path].fields}
        return listed | {target for routes in self.routes for _, _, target in routes.menu()}
