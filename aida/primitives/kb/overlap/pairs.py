"""Words as hashes, and the pairs that an index of their runs yields."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol
from zlib import crc32

from aida.primitives.core.text import digest
from aida.primitives.markdown.markup import split_frontmatter

LEAST_WORDS = 50
LEAST_SHARE = 0.7
TEMPLATE_FROM = 4
RUN = 4
NOTE_BITS = 22
MIXERS = (0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9, 0xD6E8FEB86659FD93)
# Each shared run covers four words at most.
LEAST_RUNS = int(LEAST_WORDS * LEAST_SHARE) // RUN + 1
_QUOTED_FROM = 4
_LETTERS = bytes(byte if byte > 127 else ord(chr(byte).lower()) if chr(byte).isalnum() else 32 for byte in range(256))
_BEYOND_ASCII = re.compile(rb"([\x80-\xff][\x80-\xff]*)")
_UNSPACED = re.compile(r"([\u0e00-\u0eff\u3040-\u9fff])")
_NO_LETTER = re.compile(r"[\u2e80-\u303f]|(?![\u0e00-\u0eff\u3040-\u9fff])\W")


class Overlap(NamedTuple):
    shorter: str
    longer: str
    share: float
    digest: str
    is_quoted: bool
    """The longer is so much longer that the shorter is an excerpt of it."""


class Index(Protocol):
    def candidates(self) -> Iterable[tuple[int, int]]:
        """The texts that share enough runs to overlap."""

    def share(self, shorter: int, longer: int) -> float:
        """How many of the shorter's own words lie in a run that the longer has too."""


def word_hashes(data: bytes) -> bytes:
    body = data[split_frontmatter(data)[1] :].translate(_LETTERS)
    if not body.isascii():
        parts = _BEYOND_ASCII.split(body)
        parts[1::2] = map(_as_words, parts[1::2])
        body = b"".join(parts)
    return array("I", [*map(crc32, body.split())]).tobytes()


@lru_cache(maxsize=4096)
def _as_words(signs: bytes) -> bytes:
    """In a script without spaces, each character is a word."""
    letters = _NO_LETTER.sub(" ", signs.decode(errors="replace").lower())
    return " ".join(_UNSPACED.split(letters)).encode()


def overlaps(
    index: Index, texts: Sequence[bytes], names: Sequence[list[str]], numbers: Iterable[int]
) -> Iterator[Overlap]:
    """The exact copies of the texts with these numbers, and the candidates that do overlap."""
    for number in numbers:
        if len(paths := names[number]) > 1 and index.share(number, number):
            yield from (Overlap(copy, paths[0], 1.0, digest(texts[number], 16), False) for copy in paths[1:])
    for pair in index.candidates():
        shorter, longer = sorted(pair, key=lambda number: (len(texts[number]), names[number][0]))
        if (share := index.share(shorter, longer)) > LEAST_SHARE:
            is_quoted = len(texts[longer]) > _QUOTED_FROM * len(texts[shorter])
            yield Overlap(
                names[shorter][0], names[longer][0], share, digest(texts[shorter] + texts[longer], 16), is_quoted
            )
