"""Where a broken link was probably meant to lead."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from aida.primitives.english import SMALL_WORDS, is_word
from aida.primitives.notes.fields import values_of
from aida.primitives.notes.listing import is_note
from aida.primitives.notes.resolver import folded, folder_of, stem_of
from aida.primitives.repairs.git_history import History
from aida.primitives.rules.base import Base

_MOST_OFFERED = 5
_ATTACHMENT = re.compile(r"\.(?!md$)[a-z][a-z0-9]{1,5}$")


class Guess(NamedTuple):
    options: list[str]
    why: str = ""
    is_convincing: bool = False


def name_key(name: str) -> str:
    """Equal for `Tom Berg`, `tom-berg` and `tom_berg`."""
    return " ".join(re.findall(r"[^\s_.,:;'’()!?–—-]+", folded(name)))


class Candidates:
    def __init__(self, base: Base, history: History) -> None:
        self._base, self._history = base, history
        self._by_file: defaultdict[str, list[str]] = defaultdict(list)
        self._by_title: defaultdict[str, list[str]] = defaultdict(list)
        self._by_alias: defaultdict[str, list[str]] = defaultdict(list)
        for path in (*base.notes, *base.listing.attachments):
            if not base.is_log(path):
                self._by_file[name_key(stem_of(path))].append(path)
        for path, note in base.notes.items():
            for alias in {name_key(one) for field in ("aliases", "alias") for one in values_of(note.fields, field)}:
                self._by_alias[alias].append(path)
            if note.title and not (base.is_template(path) or base.is_log(path)):
                self._by_title[name_key(note.title)].append(path)
        self._names = list(self._by_file)
        self._words_in_names = {word for name in (*self._by_file, *self._by_title) for word in name.split()}
        self._renamed_by_name: defaultdict[str, list[str]] = defaultdict(list)
        for old in history.renames:
            self._renamed_by_name[folded(stem_of(old))].append(old)

    def guess(self, source: str, path: str, label: str = "") -> Guess:
        """`path` is the link's file part, decoded."""
        path = path.replace("\\", "/")
        key = name_key(stem_of(path.rstrip("/")).removesuffix(".html"))
        sources = (
            ("renamed, by git's history", self._renamed(source, path)),
            ("moved", self._by_file.get(key, [])),
            ("an alias", self._by_alias.get(key, [])),
            ("its title", self._by_title.get(key, [])),
        )
        for why, found in sources:
            if options := self._narrowed(source, path, found):
                # Every folder has its own index and readme, so the name alone says nothing.
                is_generic = (
                    why == "moved" and self._base.is_index(options[0]) and not _shared_folders(path, options[0])
                )
                is_generic = is_generic and bool(folder_of(path).strip("./"))
                return Guess(options[:_MOST_OFFERED], why, len(options) == 1 and not is_generic)
        return self._by_spelling(source, path, key, label)

    def _by_spelling(self, source: str, path: str, key: str, label: str) -> Guess:
        near = [name for name, _, _ in process.extract(key, self._names, scorer=OSA.distance, score_cutoff=2, limit=10)]
        slips = [name for name in near if is_slip(key, name)]
        if options := self._narrowed(source, path, (file for name in slips for file in self._by_file[name])):
            # A word of the language, or of another note's name, was more likely meant than mistyped.
            odd = set(key.split()) - set(name_key(stem_of(options[0])).split())
            is_meant = all(is_word(word) or word in self._words_in_names for word in odd)
            return Guess(options[:_MOST_OFFERED], "a typo", len(options) == 1 and not is_meant)
        titled = self._by_title.get(name_key(label), []) if " " in name_key(label) else []
        alike = process.extract(key, self._names, scorer=fuzz.ratio, score_cutoff=70, limit=20) if " " in key else []
        reworded = [name for name, _, _ in alike if is_rewording(key, name)]
        options = self._narrowed(source, path, [*titled, *(file for name in reworded for file in self._by_file[name])])
        return Guess(options[:_MOST_OFFERED], "a similar name")

    def _renamed(self, source: str, path: str) -> list[str]:
        places = {
            folded(posixpath.normpath(place)).lstrip("/") for place in (path, posixpath.join(folder_of(source), path))
        }
        formers = self._renamed_by_name.get(folded(stem_of(path)), [])
        exact = [old for old in formers if {folded(old), folded(old).removesuffix(".md")} & places]
        newest = (self._history.renames[old] for old in exact or (formers if "/" not in path else []))
        return [new for new in newest if new in self._by_file.get(name_key(stem_of(new)), [])]

    def _narrowed(self, source: str, path: str, found: Iterable[str]) -> list[str]:
        """Those of the right kind that share the most folders with the path as written."""
        ending = _ATTACHMENT.search(path.lower().removesuffix(".html"))
        kinds = [
            one
            for one in dict.fromkeys(found)
            if one != source and (is_note(one) or (ending and one.lower().endswith(ending[0])))
        ]
        kinds = [one for one in kinds if not (ending and is_note(one)) or ending[0] in one.lower()]
        best = max((_shared_folders(path, one) for one in kinds), default=0)
        return [one for one in kinds if _shared_folders(path, one) == best]


def _shared_folders(written: str, path: str) -> int:
    pairs = zip(folded(written).split("/")[-2::-1], folded(path).split("/")[-2::-1], strict=False)
    return next((index for index, (one, other) in enumerate([*pairs, ("", "-")]) if one != other), 0)


def is_slip(typed: str, name: str) -> bool:
    """One wrong letter in a word, or two in a long one. Another number, letter or sign names another thing."""
    if re.findall(r"\d+|[^\w\s]", typed) != re.findall(r"\d+|[^\w\s]", name):
        return False
    if typed.replace(" ", "") == name.replace(" ", ""):
        return True
    differing = [pair for pair in zip(typed.split(), name.split(), strict=False) if pair[0] != pair[1]]
    if len(differing) != 1 or typed.count(" ") != name.count(" ") or not typed.isascii():
        return len(differing) == 1 and min(map(len, differing[0])) >= 5 and OSA.distance(typed, name) == 1
    length = max(map(len, differing[0]))
    return (length >= 4 or (length == 3 and len(name) >= 12)) and OSA.distance(*differing[0]) <= (
        2 if length >= 9 else 1
    )


def is_rewording(old: str, new: str) -> bool:
    """Words were added or dropped, and the numbers are the same."""
    first, second = (
        {word for word in name.split() if word not in SMALL_WORDS or len(word) == 1} for name in (old, new)
    )
    return (
        bool(first and second)
        and (first <= second or second <= first)
        and re.findall(r"\d+", old) == re.findall(r"\d+", new)
    )


def guess_heading(headings: list[str], fragment: str) -> Guess:
    def key(text: str) -> str:
        return re.sub(r"^[\d ]+(?=\D)", "", " ".join(re.findall(r"[^\W_]+", folded(text))))

    wanted, named = key(fragment.rpartition("#")[2]), list(dict.fromkeys(headings))
    for why, fits in (("renumbered", str.__eq__), ("a typo", is_slip), ("reworded", is_rewording)):
        if options := [heading for heading in named if fits(wanted, key(heading))]:
            grew = why != "reworded" or key(options[0]).startswith(f"{wanted} ")
            return Guess(options[:_MOST_OFFERED], why, len(options) == 1 and grew)
    return Guess([])
