"""Where a broken link was probably meant to lead."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from aida.primitives.kb.base import Base
from aida.primitives.kb.instruction_files import in_assistant_folder
from aida.primitives.kb.listing import is_note
from aida.primitives.kb.resolver import folded, folder_of, is_a_serial, name_key, stem_of
from aida.primitives.language.english import SMALL_WORDS, is_word
from aida.primitives.markdown.fields import values_of
from aida.primitives.markdown.markup import scan

SIMILAR = "a similar name"
_RENAMED, _MOVED, _BY_TITLE = "renamed, by git's history", "moved", "its title"
_MOST_OFFERED = 5
_MOST_WORDS_ABOVE_A_TITLE = 20  # tags, badges, a trail of links
_NUMBER_OR_SIGN = re.compile(r"\d+|[^\w\s]")
_ATTACHMENT = re.compile(r"\.(?!md$)[a-z][a-z0-9]{1,5}$")


class Guess(NamedTuple):
    options: list[str]
    why: str = ""
    is_convincing: bool = False


class Candidates:
    def __init__(self, base: Base) -> None:
        self._base = base
        self._by_file: defaultdict[str, list[str]] = defaultdict(list)
        self._by_title: defaultdict[str, list[str]] = defaultdict(list)
        self._by_alias: defaultdict[str, list[str]] = defaultdict(list)
        self._of_assistants: defaultdict[str, list[str]] = defaultdict(list)
        for path in (*base.notes, *base.listing.attachments):
            if not base.is_log(path):
                files = self._of_assistants if in_assistant_folder(path) else self._by_file
                files[name_key(stem_of(path))].append(path)
        for path, note in base.notes.items():
            if in_assistant_folder(path):
                continue
            for alias in {name_key(one) for field in ("aliases", "alias") for one in values_of(note.fields, field)}:
                self._by_alias[alias].append(path)
            if note.title and not (base.is_template(path) or base.is_log(path)):
                self._by_title[name_key(note.title)].append(path)
        self._names_by_length: defaultdict[int, list[str]] = defaultdict(list)
        self._names_by_word: defaultdict[str, list[str]] = defaultdict(list)
        for name in self._by_file:
            self._names_by_length[len(name)].append(name)
            for word in name.split():
                self._names_by_word[word].append(name)
        self._words_in_names = {word for name in (*self._by_file, *self._by_title) for word in name.split()}
        self._renamed_by_name: defaultdict[str, list[str]] = defaultdict(list)
        for old in base.history.renames:
            self._renamed_by_name[folded(stem_of(old))].append(old)

    def guess(self, source: str, path: str, label: str = "") -> Guess:
        """`path` is the link's file part, decoded."""
        path = path.replace("\\", "/")
        if path.endswith("/") and (folders := self._folders_named(path.rstrip("/"))):
            return Guess(folders[:_MOST_OFFERED], _MOVED, len(folders) == 1)
        key = name_key(stem_of(path.rstrip("/")).removesuffix(".html"))
        # No wikilink reaches into an assistant's folder, and only its own files are likely to mean one there.
        own = self._of_assistants.get(key, []) if in_assistant_folder(source) or in_assistant_folder(path) else []
        sources = (
            (_RENAMED, self._renamed(source, path)),
            (_MOVED, [*own, *self._by_file.get(key, [])]),
            ("an alias", self._by_alias.get(key, [])),
            (_BY_TITLE, self._by_title.get(key, [])),
        )
        for why, found in sources:
            if options := self._narrowed(source, path, found):
                is_sure = len(options) == 1 and not self._may_be_another(source, path, key, options[0], why)
                return Guess(options[:_MOST_OFFERED], why, is_sure)
        # What looks like an attachment's ending may be part of a note's name: `app.conf` for `app_conf.md`.
        if notes := [one for one in self._by_file.get(key, []) if is_note(one) and one != source]:
            return Guess(notes[:_MOST_OFFERED], SIMILAR)
        # A note that has grown into a folder. Some generators find it by its old name.
        named = {place.removesuffix(".md") for place in _places(source, path)}
        indexes = (one for name in ("index", "readme") for one in self._by_file.get(name, []))
        if grown := [one for one in indexes if folder_of(one) in named and one != source]:
            return Guess(grown[:_MOST_OFFERED], SIMILAR)
        return self._by_typo(source, path, key) or self._by_wording(source, path, key, label)

    def _may_be_another(self, source: str, path: str, key: str, found: str, why: str) -> bool:
        history = self._base.history
        if why == _RENAMED:
            return not history.guessed_renames.isdisjoint(self._formers(source, path))
        # The two stood side by side until the one that the link names was deleted.
        life, days = history.lives.get(found), [history.removed.get(place, "") for place in _places(source, path)]
        if life and life.created < max(days):
            return True
        is_counterpart = is_a_serial(key) or self._lies_in_a_parallel_folder(source, path, found)
        return is_counterpart or self._may_be_a_namesake(path, key, found, why)

    def _lies_in_a_parallel_folder(self, source: str, path: str, found: str) -> bool:
        """Months, languages and versions use the same names, so one's file does not stand for another's."""
        named = {folder_of(place) for place in _places(source, path)} - {"", folder_of(found)} if "/" in path else ()
        return any(self._names_in[folder] & self._names_in[folder_of(found)] for folder in named)

    @cached_property
    def _names_in(self) -> defaultdict[str, set[str]]:
        names: defaultdict[str, set[str]] = defaultdict(set)
        for path in self._base.notes:
            if not self._base.is_index(path):
                names[folder_of(path)].add(stem_of(path))
        return names

    def _may_be_a_namesake(self, path: str, key: str, found: str, why: str) -> bool:
        """Whether the note meant may be gone, and `found` be another that happens to share its plain name."""
        if why == _BY_TITLE:
            # A note that links already reach by its file name was not just given that name.
            return (is_word(key) and bool(self._base.inbound.get(found))) or not self._is_titled(found)
        if why != _MOVED or _shared_folders(path, found) or not folder_of(path).strip("./"):
            return False
        return self._base.is_index(found) or (found in self._reached_by_path and is_note(found) and is_word(key))

    def _is_titled(self, path: str) -> bool:
        """A top heading among several or below other text names a section, and a README's names its project."""
        if self._base.is_index(path):
            return False
        markup = scan(data := self._base.read(path))
        top = [one for one in markup.headings if one.level == 1]
        is_alone = len(top) == 1 and len(data[markup.body : top[0].start].split()) <= _MOST_WORDS_ABOVE_A_TITLE
        return bool(self._base.field(path, "title")) or is_alone

    @cached_property
    def _reached_by_path(self) -> set[str]:
        return {
            found[0]
            for links in self._base.links.values()
            for ref, found in links
            if found and ref.written and (ref.style != "wiki" or "/" in ref.written)
        }

    def _by_typo(self, source: str, path: str, key: str) -> Guess | None:
        comparable = [name for size in range(len(key) - 2, len(key) + 3) for name in self._names_by_length[size]]
        near = [name for name, _, _ in process.extract(key, comparable, scorer=OSA.distance, score_cutoff=2, limit=10)]
        if options := self._files_named(source, path, [name for name in near if is_typo(key, name)]):
            # A word of the language, or of another note's name, was more likely meant than mistyped. So was a
            # name with another first letter.
            name = name_key(stem_of(options[0]))
            odd = set(key.split()) - set(name.split())
            is_meant = all(word in self._words_in_names or is_word(word) for word in odd)
            return Guess(options[:_MOST_OFFERED], SIMILAR if is_meant or key[0] != name[0] else "a typo")
        options = self._files_named(source, path, [name for name in near if _is_typo_in_a_short_word(key, name)])
        return Guess(options[:_MOST_OFFERED], SIMILAR) if options else None

    def _by_wording(self, source: str, path: str, key: str, label: str) -> Guess:
        titled = self._by_title.get(name_key(label), []) if " " in name_key(label) else []
        words = [word for word in key.split() if word not in SMALL_WORDS or len(word) == 1] if " " in key else []
        sharing = sorted({name for word in words for name in self._names_by_word.get(word, [])})
        alike = process.extract(key, sharing, scorer=fuzz.ratio, score_cutoff=70, limit=20)
        reworded = [file for name, _, _ in alike if is_rewording(key, name) for file in self._by_file[name]]
        # A name may have grown far longer where it lies, as a decision's does with its title.
        folders = {folder_of(place) for place in _places(source, path)}
        grown = (file for name in sharing if name.startswith(f"{key} ") for file in self._by_file[name])
        reworded += [file for file in grown if folder_of(file) in folders]
        return Guess(self._narrowed(source, path, [*titled, *reworded])[:_MOST_OFFERED], SIMILAR)

    def _folders_named(self, path: str) -> list[str]:
        return [folder for folder in self._base.listing.folders if folded(stem_of(folder)) == folded(stem_of(path))]

    def _files_named(self, source: str, path: str, names: list[str]) -> list[str]:
        return self._narrowed(source, path, (file for name in names for file in self._by_file[name]))

    def _formers(self, source: str, path: str) -> list[str]:
        places = {*map(folded, _places(source, path))}
        formers = self._renamed_by_name.get(folded(stem_of(path)), [])
        return [old for old in formers if folded(old) in places] or (formers if "/" not in path else [])

    def _renamed(self, source: str, path: str) -> list[str]:
        newest = (self._base.history.renames[old] for old in self._formers(source, path))
        files = self._by_file, self._of_assistants
        return [new for new in newest if new in files[in_assistant_folder(new)].get(name_key(stem_of(new)), [])]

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


def _places(source: str, path: str) -> list[str]:
    places = (posixpath.normpath(place).lstrip("/") for place in (path, posixpath.join(folder_of(source), path)))
    return [place + ending for place in places for ending in ("", ".md")]


def _shared_folders(written: str, path: str) -> int:
    """How many folders the two have in common, counting outward from the file."""
    pairs = zip(folded(written).split("/")[-2::-1], folded(path).split("/")[-2::-1], strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _differing_words(typed: str, name: str) -> tuple[str, str] | None:
    """The one word in which they differ. Another number or sign names another thing, and so gives None."""
    if _NUMBER_OR_SIGN.findall(typed) != _NUMBER_OR_SIGN.findall(name) or len(typed.split()) != len(name.split()):
        return None
    differing = [pair for pair in zip(typed.split(), name.split(), strict=True) if pair[0] != pair[1]]
    return differing[0] if len(differing) == 1 else None


def is_typo(typed: str, name: str) -> bool:
    """One wrong letter in a word, two in a long one, or a misplaced space."""
    if typed.replace(" ", "") == name.replace(" ", ""):
        return _NUMBER_OR_SIGN.findall(typed) == _NUMBER_OR_SIGN.findall(name)
    words = _differing_words(typed, name)
    if words is None:
        return False
    shorter, longer = sorted(map(len, words))
    if not typed.isascii():  # where one character can be a whole word
        return shorter >= 5 and OSA.distance(*words) == 1
    is_long_enough = longer >= 4 or (longer == 3 and len(name) >= 12)
    return is_long_enough and OSA.distance(*words) <= (2 if longer >= 9 else 1)


def _is_typo_in_a_short_word(typed: str, name: str) -> bool:
    """Too weak to act on, but worth a question before the link is given up."""
    words = _differing_words(typed, name)
    return words is not None and " " in name and max(map(len, words)) >= 3 and OSA.distance(*words) == 1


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
    for why, fits in (("renumbered", str.__eq__), ("a typo", is_typo), ("reworded", is_rewording)):
        if options := [heading for heading in named if fits(wanted, key(heading))]:
            return Guess(options[:_MOST_OFFERED], why, len(options) == 1 and why == "renumbered")
    return Guess([])
