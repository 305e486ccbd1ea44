"""The paths that an assistant's instructions name, and whether the repository has them."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from aida.primitives.kb.base import Base
from aida.primitives.kb.git_history import repository_top
from aida.primitives.kb.instruction_files import is_instruction, is_standing_instruction
from aida.primitives.kb.line_history import Authorship
from aida.primitives.kb.resolver import folder_of
from aida.primitives.markdown.markup import scan, within

_PATH = rb"(?:\.{1,2}/)*[\w.@][\w.@+-]*(?:/[\w.@+-]+)*/?"
_CODE = re.compile(rb"`@?(%b)(?:::?[\w:.-]+|#[\w-]+)?`" % _PATH)
# Claude Code's `@docs/a.md`, Cursor's `[a](mdc:docs/a.md)` and Kiro's `#[[file:docs/a.md]]`.
_IMPORT = re.compile(rb"(?:(?<![^\s(\xbf])@|\]\(mdc:|#\[\[file:)(%b)(?<![.])(?![\w/@*{<$\[-])" % _PATH)
_FILE_NAME = re.compile(r"[^/]\.[a-z][a-z0-9]{0,7}$")


class NamedPath(NamedTuple):
    note: str
    start: int
    written: str
    is_import: bool


def named_paths(base: Base) -> list[NamedPath]:
    return [one for note in base.notes if is_instruction(note) for one in _named_in(note, base.read(note))]


def _named_in(note: str, data: bytes) -> Iterator[NamedPath]:
    markup = scan(data)
    links = [link[:2] for link in markup.links]
    for start, end in markup.code:
        found = _CODE.fullmatch(data, start, end)
        if found and not within(links, start) and not within(markup.html, start) and b"@" not in found[0][:2]:
            yield NamedPath(note, found.start(1), found[1].decode(), False)
    for found in _IMPORT.finditer(data, markup.body) if is_standing_instruction(note) else ():
        if not (within(markup.code, found.start()) or within(markup.html, found.start())):
            yield NamedPath(note, found.start(1), found[1].decode(), True)


def is_file_name(written: str) -> bool:
    return bool(_FILE_NAME.search(written))


class Repository:
    """People write a path from the note, from the repository's top, or from some package in between or below."""

    def __init__(self, base: Base) -> None:
        self._base = base
        self._authorship = Authorship(base.root)
        top = repository_top(base.root)
        self._above = ["../" * steps for steps in range(1, len(base.root.relative_to(top).parts) + 1)] if top else []
        listing = base.listing
        self._by_name: defaultdict[str, list[str]] = defaultdict(list)
        for path in (*listing.notes, *listing.attachments, *listing.unread, *listing.folders):
            self._by_name[posixpath.basename(path)].append(path)

    def places(self, named: NamedPath) -> list[str]:
        """Nearest to the note first."""
        folders = [folder_of(named.note)]
        while folders[-1]:
            folders.append(folder_of(folders[-1]))
        return [posixpath.normpath(posixpath.join(folder, named.written)) for folder in (*folders, *self._above)]

    def find(self, named: NamedPath) -> str | None:
        placed = next(filter(self._base.resolver.exists, self.places(named)), None)
        return placed or (None if named.is_import and named.written[0] == "." else self._ending_in(named.written))

    def may_be_absent(self, named: NamedPath) -> bool:
        """Whether it is made by a build, or lies where aida cannot see."""
        listing, places = self._base.listing, self.places(named)
        unseen = tuple(f"{folder}/" for folder in (*listing.unlistable, *listing.empty_folders))
        is_outside = named.written.startswith("../") and all(place.startswith("../") for place in places)
        parent = self.parent(named)
        places += [f"{parent}/{posixpath.basename(places[0])}"] if parent else []
        inside = [place for place in places if not place.startswith("../")]
        return is_outside or any(place.startswith(unseen) or listing.would_ignore(place) for place in inside)

    def parent(self, named: NamedPath) -> str | None:
        """The folder that would hold it, if the path names one and it exists."""
        folder = folder_of(posixpath.normpath(named.written))
        return self.find(named._replace(written=folder)) if folder.strip("./") else None

    def former(self, named: NamedPath) -> str | None:
        """The path under which git once had it."""
        gone, ending = self._gone, "/" + posixpath.normpath(named.written)
        exact = next((place for place in self.places(named) if place in gone), None)
        if exact or "/" not in ending[1:]:
            return exact
        return next((path for path in gone if path.endswith(ending)), None)

    def held_when_written(self, note: str, line: int, former: str) -> bool | None:
        return self._authorship.could_see(note, line, former)

    def removed_on(self, former: str) -> str:
        return self._gone[former]

    def new_place(self, former: str) -> str | None:
        """Of a file, or of a folder whose surviving files all went to one."""
        renames, exists = self._base.history.renames, self._base.resolver.exists
        if former in renames:
            return renames[former] if exists(renames[former]) else None
        moved = [(old[len(former) :], new) for old, new in renames.items() if old.startswith(f"{former}/")]
        homes = {new.removesuffix(rest) if new.endswith(rest) else "" for rest, new in moved if exists(new)}
        return (homes.pop() or None) if len(homes) == 1 else None

    def _ending_in(self, written: str) -> str | None:
        ending = "/" + posixpath.normpath(written)
        return next(
            (path for path in self._by_name.get(posixpath.basename(ending), []) if f"/{path}".endswith(ending)), None
        )

    @cached_property
    def _gone(self) -> dict[str, str]:
        """Files and their folders, each with the last day on which something there was removed."""
        history = self._base.history
        gone = dict.fromkeys(history.renames, "")
        for path, day in history.removed.items():
            while path and gone.get(path, "") < day:
                gone[path], path = day, folder_of(path)
        return gone
