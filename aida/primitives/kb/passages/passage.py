"""A few sentences of one section, and the words that they are compared by."""

import re
from array import array
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize
from zlib import crc32

from aida.primitives.language.keywords import stem

_UNSPACED = r"\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
"""Thai, Lao, kana, Han and Hangul, where spaces do not set words apart."""
_TOKEN = re.compile(rf"[{_UNSPACED}]|\d+(?:[.,:]\d+)+|[^\W_{_UNSPACED}]+")
_UNSPACED_PAIR = re.compile(rf"(?=([{_UNSPACED}]{{2}}))")
_LONGEST_STEMMED = 40


class Sentence(NamedTuple):
    """Or a table row, or a frontmatter line."""

    line: int
    source: str
    """As it stands in the file, starting on `line`."""
    text: str
    """Without markup and link destinations."""
    gap: str | None
    """What stands between it and the sentence before. None if it opens its paragraph."""


class Passage(NamedTuple):
    key: str
    """Stands for all that a model is shown of it but the line numbers, so it survives edits elsewhere."""
    file: str
    note: dict[str, str]
    """The note's title, and its `date` and `status` if it has them."""
    headings: tuple[str, ...]
    lead: str
    """The header of the table, or the opening of the list, that it starts within."""
    sentences: list[Sentence]

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def paragraphs(self) -> list[tuple[int, str]]:
        """Each with its first line."""
        found: list[tuple[int, str]] = []
        for line, _, text, gap in self.sentences:
            if found and gap is not None:
                found[-1] = (found[-1][0], f"{found[-1][1]}{' ' * bool(gap)}{text}")
            else:
                found.append((line, text))
        return found


def tokens(text: str) -> list[str]:
    """Words and numbers in any script, without case or punctuation."""
    return _TOKEN.findall(normalize("NFKC", text).casefold())


def terms(text: str) -> bytes:
    """The hashes of its words, as unsigned 32-bit integers. None is dropped: the index weighs them by rarity."""
    pairs = [] if text.isascii() else _UNSPACED_PAIR.findall(text)
    return array("I", map(_term, [*tokens(text), *pairs])).tobytes()


@lru_cache(maxsize=200_000)
def _term(token: str) -> int:
    return crc32((stem(token) if len(token) < _LONGEST_STEMMED else token).encode(errors="replace"))
