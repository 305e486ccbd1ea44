"""Which file a link means."""

import os
import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote

from aida.primitives.kb.instruction_files import in_assistant_folder
from aida.primitives.kb.listing import Listing
from aida.primitives.markdown.note import Ref

_FEW_NAMESAKES = 8
_NAME_PART = re.compile(r"[^\s_.,:;'’()!?–—-]+")
# GitLab, Azure DevOps and markdown-it put a list of headings or of subpages in its place.
_TABLE_OF_CONTENTS = re.compile(r"_(?:toc|tosp)_|toc", re.IGNORECASE)
LINE_SUFFIX = re.compile(r"(?<=[A-Za-z]):L?\d+(?:[:,-]L?\d+)*$")
"""As in `main.py:12`, which editors and assistants follow."""


def composed(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def folded(text: str) -> str:
    """Equal for names that differ only by letter case, Unicode form or a no-break space."""
    if text.isascii():
        return text.lower()
    return composed(composed(text).casefold()).replace("\xa0", " ").replace("\u202f", " ")


def name_key(name: str) -> str:
    """Equal for `Tom Berg`, `tom-berg` and `tom_berg`."""
    return " ".join(_NAME_PART.findall(folded(name)))


def is_a_serial(name: str) -> bool:
    """Such as `05`, which names a day or a chapter only together with its folders."""
    return name.isdigit() and len(name) <= 4


def decoded_path(written: str) -> str:
    path = written.partition("?")[0].replace("%20", " ")
    path = LINE_SUFFIX.sub("", path) if ":" in path else path
    return unquote(path, errors="surrogateescape") if "%" in path else path


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def stem_of(path: str) -> str:
    name = path.rpartition("/")[2]
    return name[:-3] if name.lower().endswith(".md") else name


class Overlay(Protocol):
    def resolve(self, source: str, ref: Ref) -> list[str] | None:
        """None leaves the link to the resolver."""


class Resolver:
    def __init__(self, root: Path, listing: Listing, names: Mapping[str, str] | None = None) -> None:
        """`names` are further names by which wikilinks reach notes."""
        self.probes: dict[str, bool] = {}
        """What was looked up on disk, being hidden or outside the root."""
        self.overlay: Overlay | None = None
        """The base's sites, whose generators have the first say on the links in their pages."""
        self._root, self._names = root, names or {}
        self._unread, self._folders = set(listing.unread), set(listing.folders)
        self._exact: dict[str, str] = {".": "."}
        self._by_name: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        self._by_ending: dict[str, defaultdict[str, list[tuple[str, str]]]] = {}
        for path in (*listing.notes, *listing.attachments, *listing.unread, *listing.folders):
            self._exact[composed(path)] = path
            if in_assistant_folder(path):
                continue  # no wikilink finds these by name
            key = folded(path)
            name = key.rpartition("/")[2]
            self._by_name[name].append((key, path))
            if name.endswith(".md"):
                self._by_name[name[:-3]].append((key[:-3], path))

    def resolve(self, source: str, ref: Ref) -> list[str]:
        """The file meant, or none; several if the link is ambiguous, the likeliest first."""
        if self.overlay and (on_site := self.overlay.resolve(source, ref)) is not None:
            return on_site
        if not ref.written:
            return [source]
        if ref.style == "wiki":
            found = self.wiki(source, ref.written)
            if not found and ref.fallback:
                return self.markdown(source, ref.fallback.partition("#")[0])
            return found or [source] * bool(_TABLE_OF_CONTENTS.fullmatch(ref.written))
        if ref.style == "related":
            return self.wiki(source, ref.written) or self.markdown(source, ref.written)
        return self.markdown(source, ref.written)

    def markdown(self, source: str, written: str) -> list[str]:
        path = decoded_path(written)
        if not path:
            return [source]
        places = self._places(source, path)
        for place in places:
            if found := self._exact.get(composed(place)) or self._exact.get(composed(place) + ".md"):
                return [found]
        return self.elsewhere(source, path) or self._probe(places)

    def elsewhere(self, source: str, path: str) -> list[str]:
        """What a Markdown link means when no file lies at its path. A dialect may know."""
        return []

    def wiki(self, source: str, written: str) -> list[str]:
        key = folded(written).rstrip("/")
        if len(candidates := self._by_name.get(key, [])) == 1:
            return [candidates[0][1]]
        candidates = self._by_name.get(key.rpartition("/")[2], [])
        if len(candidates) == 1 and candidates[0][0] == key:
            return [candidates[0][1]]
        places = self._places(folded(source), key)[::-1]
        if len(candidates) > _FEW_NAMESAKES:
            candidates = self._narrowed(key, places)
        is_ending = not key.startswith(("/", "./", "../"))
        matches = [
            (
                (path in self._folders, path in self._unread, places.index(whole) if whole in places else 2),
                (written not in path, -len(posixpath.commonpath([source, path])), path.count("/"), path),
            )
            for whole, path in candidates
            if whole in places or (is_ending and whole.endswith(f"/{key}"))
        ]
        if not matches:
            named = self._names.get(key)
            return [named] if named else self._probe(self._places(source, written), suffix=".md")
        matches.sort()
        best = matches[0][0]
        return [tie_break[-1] for rank, tie_break in (matches if best[2] == 2 else matches[:1]) if rank == best]

    def _narrowed(self, key: str, places: list[str]) -> list[tuple[str, str]]:
        """The namesakes that can match, found without a pass over all of them for each link."""
        name = key.rpartition("/")[2]
        if name not in self._by_ending:
            endings = self._by_ending[name] = defaultdict(list)
            for whole, path in self._by_name[name]:
                parts = f"/{whole}".split("/")
                for length in range(1, len(parts) + 1):
                    endings["/".join(parts[-length:])].append((whole, path))
        endings = self._by_ending[name]
        placed = [one for place in dict.fromkeys(places) for one in endings.get(f"/{place}", [])]
        if any(path not in self._folders and path not in self._unread for _, path in placed):
            return placed
        return list(dict.fromkeys([*placed, *endings.get(key, [])]))

    def exists(self, place: str) -> bool:
        """Whether anything lies there, listed or not."""
        if composed(place) in self._exact:
            return True
        if place not in self.probes:
            self.probes[place] = os.path.exists(self._root / place)
        return self.probes[place]

    @staticmethod
    def _places(source: str, path: str) -> list[str]:
        """From the note, then from the root."""
        if path.startswith("/"):
            return [posixpath.normpath(path.lstrip("/"))]
        beside = posixpath.normpath(f"./{folder_of(source)}/{path}")
        return [beside] if path.startswith("../") else [beside, posixpath.normpath(path)]

    def _probe(self, places: list[str], suffix: str = "") -> list[str]:
        for place in (place + ending for place in places for ending in dict.fromkeys(("", suffix))):
            if (place.startswith(".") or "/." in place or "node_modules/" in place) and self.exists(place):
                return [place]
        return []
