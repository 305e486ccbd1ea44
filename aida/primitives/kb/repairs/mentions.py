"""Where a note's prose names another note. One pass over the words, however many names there are."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from aida.primitives.kb.base import Base
from aida.primitives.kb.resolver import folded, stem_of
from aida.primitives.language.english import SMALL_WORDS, is_everyday, is_word
from aida.primitives.language.negation import CONTRAST, NEGATION
from aida.primitives.markdown.fields import values_of
from aida.primitives.markdown.markup import scan
from aida.primitives.markdown.zones import protected_spans

_WORD = re.compile(r"[^\W_]+(?:\+\+|#(?!\w))?")
_NOT_PROSE = re.compile(
    rb"(?:://|www\.)\S+|@(?<=\w@)\S+|#(?<!\S#)[\w/-]+|\[(?!\^)[^\]\n]*\]|(?<=\[)\^[^\]\n]*|\{\{.*?\}\}|<%.*?%>"
)
_BETWEEN_WORDS = re.compile(r"[ \-_'’&:,]{1,3}|\.| ?\r?\n *")
_GENERIC = re.compile(
    r"[\d ]+|[qh][1-4](?: \d+)?|\w{1,2}|untitled.*|new note|v\d.*|(?:getting started|next steps|meeting notes|to do)"
)
_LONGEST_NAME = 12


class Name(NamedTuple):
    target: str
    kind: str
    """`title`, `name`, `alias`, `first name`, `command`, or `file name` where a title says more."""
    spelling: str = ""


class Mention(NamedTuple):
    start: int
    end: int
    words: str
    names: list[Name]
    is_doubtful: bool
    """It may be no name here: a rare word of the language, a menu item, a command, or a part of the title."""


class Names:
    def __init__(self, base: Base) -> None:
        self._names: defaultdict[tuple[str, ...], list[Name]] = defaultdict(list)
        is_named_by_file = base.view(is_a_wiki)
        for path in base.content:
            command = _command_named_by(base, path)
            fields = base.notes[path].fields
            aliases = [(alias, "alias") for field in ("aliases", "alias") for alias in values_of(fields, field)]
            for name, kind in [
                (base.notes[path].title, "title"),
                (base.field(path, "name"), "name"),
                *aliases,
                (stem_of(path), "name" if is_named_by_file or not base.notes[path].title else "file name"),
            ]:
                words = tuple(_WORD.findall(folded(name)))
                self._add(words, Name(path, "command" if name == command else kind, folded(name)))
            first = tuple(_WORD.findall(folded(base.title(path))))
            if len(first) > 1 and (
                base.field(path, "type") == "person" or re.search(r"(?i)\b(?:people|stakeholders|contacts)/", path)
            ):
                self._names[first[:1]].append(Name(path, "first name"))
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)
        for words in self._names:
            self._lengths[words[0]].add(len(words))

    def _add(self, words: tuple[str, ...], name: Name) -> None:
        is_distinctive = (
            0 < len(words) <= _LONGEST_NAME and set(words) - SMALL_WORDS and not _GENERIC.fullmatch(" ".join(words))
        )
        if (
            is_distinctive
            and not (len(words) == 1 and is_everyday(words[0]))
            and all(one.target != name.target for one in self._names[words])
        ):
            self._names[words].append(name)

    def find(self, data: bytes) -> Iterator[Mention]:
        text = _prose(data)
        words = _WORD.findall(text.lower()) if text.isascii() else [folded(word) for word in _WORD.findall(text)]
        hits, taken = [], 0
        for index in [index for index, word in enumerate(words) if word in self._lengths]:
            for length in sorted(self._lengths[words[index]], reverse=True) if index >= taken else ():
                if index + length <= len(words) and (names := self._names.get(tuple(words[index : index + length]))):
                    hits.append((index, length, names))
                    taken = index + length
                    break
        spans = [found.span() for found in _WORD.finditer(text)] if hits else []
        for index, length, names in hits:
            if mention := _mention(text, spans[index : index + length], names):
                yield mention


def is_a_wiki(base: Base) -> bool:
    """There a file's name is the note's, and people link a term wherever they use it."""
    links = [ref.style == "wiki" for note in base.notes.values() for ref in note.refs if ref.written and not ref.embed]
    return base.dialect.allows_unwritten_notes or 2 * sum(links) > len(links)


def is_proper_name(words: str) -> bool:
    parts = [word for word in _WORD.findall(words) if word not in SMALL_WORDS]
    return len(parts) > 1 and not any(word[0].islower() for word in parts)


def _command_named_by(base: Base, path: str) -> str | None:
    """A title such as `git log`, which its own note writes as code. In prose the same words may be just words."""
    title = base.notes[path].title
    if " " not in title or not title.islower():
        return None
    data = base.read(path)
    return title if any(title.encode() in data[start:end] for start, end in scan(data).code) else None


def _prose(data: bytes) -> str:
    """The note with all that is not its own prose blanked out, byte for byte."""
    markup, blanked = scan(data), bytearray(data)
    spans = [(0, markup.body), *markup.code, *markup.html, *markup.comments, *protected_spans(data, markup)]
    for start, end in (
        *spans,
        *(link[:2] for link in markup.links),
        *((one.start, one.end) for one in markup.headings),
    ):
        blanked[start:end] = bytes(end - start)
    return _NOT_PROSE.sub(lambda found: bytes(len(found[0])), bytes(blanked)).decode()


def _mention(text: str, spans: list[tuple[int, int]], names: list[Name]) -> Mention | None:
    start, end = spans[0][0], spans[-1][1]
    is_handle = text[start - 1 : start] == "@"
    gaps = [text[left[1] : right[0]] for left, right in pairwise(spans)]
    is_one_phrase = all(_BETWEEN_WORDS.fullmatch(gap) and gap != ", " for gap in gaps)
    # A comma or a full stop parts two phrases, unless the name has it too: "Dr. Anna Weiss".
    if not is_one_phrase and not any(folded(text[start:end]) in name.spelling for name in names):
        return None
    start -= is_handle
    end += text.count("(", start, end) > text.count(")", start, end) and text.startswith(")", end)  # "Kiln Log (KL)"
    before, after, words = text[max(0, start - 200) : start], text[end : end + 30], text[start:end]
    clause = re.split(r"[.;:!?,(]\s|\n\s*\n|\n\s*[-*+] |\bbut\b", before)[-1]
    is_fragment = re.search(r"(?:\w[-_/.]|[/\\!$])\Z", before) or re.match(r"[-_/.]\w|[(\x00]", after)
    last_words = " ".join(clause.split()[-8:])
    if is_fragment or NEGATION.search(last_words) or CONTRAST.search(last_words):
        return None
    full = [name for name in names if name.kind != "first name"]
    is_capital = words.lstrip("@")[0].isupper()
    # Next to another capitalised word, a single one is part of some other name.
    if (
        len(spans) == 1
        and is_capital
        and (re.match(r" [A-Z][a-z]", after) or re.search(r"[a-z,] [A-Z][a-z]+ \Z", before))
    ):
        return None
    if not full and not (is_capital or is_handle):
        return None
    is_proper_noun = is_capital and re.search(r"\w", clause)  # a capital that no sentence's start accounts for
    is_plain_word = bool(full) and len(spans) == 1 and is_word(words) and not is_proper_noun
    is_menu_item = bool(re.search(r"\w\** [>→] \**\Z", before))
    # `python.md` may be about Python support. Only a name of several capitalised words is surely the note's.
    is_partial = all(name.kind == "file name" for name in names) and not (is_handle or is_proper_name(words))
    is_doubtful = is_plain_word or is_menu_item or is_partial or any(name.kind == "command" for name in names)
    first = len(text[:start].encode())
    return Mention(first, first + len(words.encode()), words, full or names, is_doubtful)
