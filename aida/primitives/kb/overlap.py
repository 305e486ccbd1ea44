"""Notes that share most of their text, found by sorting every run of four words rather than comparing all pairs."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from aida.primitives.core.text import digest
from aida.primitives.markdown.markup import split_frontmatter

Keys = NDArray[np.uint64]

LEAST_WORDS = 50
LEAST_SHARE = 0.7
TEMPLATE_FROM = 4
_RUN = 4
_NOTE_BITS = 22
_MIXERS = (0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9, 0xD6E8FEB86659FD93)
_LETTERS = bytes(ord(chr(byte).lower()) if byte < 128 and chr(byte).isalnum() else 32 for byte in range(256))
_WORD = re.compile(r"[^\W_\u0e00-\u0eff\u2e80-\u9fff]+|[\u0e00-\u0eff\u3040-\u9fff]")


class Overlap(NamedTuple):
    shorter: str
    longer: str
    share: float
    digest: str


def word_hashes(data: bytes) -> bytes:
    body = data[split_frontmatter(data)[1] :]
    words = (
        body.translate(_LETTERS).split()
        if body.isascii()
        else map(str.encode, _WORD.findall(body.decode(errors="replace").lower()))
    )
    return array("I", map(crc32, words)).tobytes()


def overlapping_notes(words: dict[str, bytes], templates: list[bytes]) -> list[Overlap]:
    twins: defaultdict[bytes, list[str]] = defaultdict(list)
    for path, hashes in words.items():
        if len(hashes) >= LEAST_WORDS * 4:
            twins[hashes].append(path)
    if sum(map(len, twins.values())) < 2:
        return []
    # Exact copies count once, or the tenth copy of a note would make its text look like a template's.
    texts, names = list(twins), [sorted(paths, key=lambda path: (len(path), path)) for paths in twins.values()]
    index = _Index(texts, templates)
    found = []
    for number, paths in enumerate(names):
        if len(paths) > 1 and index.share(number, number):
            found += [Overlap(copy, paths[0], 1.0, digest(texts[number], 16)) for copy in paths[1:]]
    for pair in index.candidates():
        shorter, longer = sorted(pair, key=lambda number: (len(texts[number]), names[number][0]))
        if (share := index.share(shorter, longer)) > LEAST_SHARE:
            found.append(
                Overlap(names[shorter][0], names[longer][0], share, digest(texts[shorter] + texts[longer], 16))
            )
    return sorted(found)


class _Index:
    """A key holds a run's hash above its note's number, so one sort brings the notes that share a run together."""

    def __init__(self, texts: list[bytes], templates: list[bytes]) -> None:
        self._texts = texts
        self._own: dict[int, tuple[Keys, NDArray[np.bool_], int]] = {}
        self._sorted: dict[int, Keys] = {}
        keys, at = np.empty(sum(map(len, texts)) // 4, np.uint64), 0
        for first in range(0, len(texts), 500):
            chunk = texts[first : first + 500]
            numbers = np.repeat(
                np.arange(first, first + len(chunk), dtype=np.uint64), [len(text) // 4 for text in chunk]
            )
            within_one = numbers[: 1 - _RUN] == numbers[_RUN - 1 :]
            part = (_runs(b"".join(chunk)) << np.uint64(_NOTE_BITS) | numbers[: 1 - _RUN])[within_one]
            keys[at : at + len(part)], at = part, at + len(part)
        keys = keys[:at]
        keys.sort()
        shared = _distinct([_with_equal_runs(keys[start : start + 2_000_001]) for start in range(0, at, 2_000_000)])
        runs, notes = shared >> np.uint64(_NOTE_BITS), shared & np.uint64(2**_NOTE_BITS - 1)
        distinct, holders = np.unique(runs, return_counts=True)
        self._template = _distinct([distinct[holders >= TEMPLATE_FROM], *map(_runs, templates)])
        own = ~_among(runs, self._template)
        self._runs, self._notes = runs[own], notes[own]

    def candidates(self) -> Iterator[tuple[int, int]]:
        pairs = [
            (self._notes[:-gap] << np.uint64(_NOTE_BITS) | self._notes[gap:])[self._runs[:-gap] == self._runs[gap:]]
            for gap in range(1, TEMPLATE_FROM - 1)
        ]
        found, runs_shared = np.unique(np.concatenate(pairs), return_counts=True)
        # Each shared run covers four words at most.
        for pair in found[runs_shared * _RUN > LEAST_WORDS * LEAST_SHARE].tolist():
            yield divmod(pair, 2**_NOTE_BITS)

    def share(self, shorter: int, longer: int) -> float:
        """How many of the shorter's own words lie in a run that the longer has too."""
        if shorter not in self._own:
            runs = _runs(self._texts[shorter])
            own = ~_words_in(_among(runs, self._template))
            self._own[shorter] = runs, own, int(np.count_nonzero(own))
        runs, own, words = self._own[shorter]
        if words < LEAST_WORDS:
            return 0.0
        if longer not in self._sorted:
            self._sorted[longer] = np.sort(_runs(self._texts[longer]))
        return int(np.count_nonzero(_words_in(_among(runs, self._sorted[longer])) & own)) / words


def _words_in(runs: NDArray[np.bool_]) -> NDArray[np.bool_]:
    words = np.zeros(len(runs) + _RUN - 1, bool)
    for offset in range(_RUN):
        words[offset : offset + len(runs)] |= runs
    return words


def _runs(text: bytes) -> Keys:
    words = np.frombuffer(text, np.uint32).astype(np.uint64)
    mixed = np.zeros(max(0, len(words) - _RUN + 1), np.uint64)
    for offset, mixer in enumerate(_MIXERS):
        mixed += words[offset : offset + len(mixed)] * np.uint64(mixer)
    return mixed >> np.uint64(_NOTE_BITS)


def _distinct(parts: list[Keys]) -> Keys:
    """A plain np.unique hashes, which is far slower than sorting on millions of keys."""
    keys = np.sort(np.concatenate(parts))
    return np.concatenate([keys[:1], keys[1:][keys[1:] != keys[:-1]]])


def _with_equal_runs(keys: Keys) -> Keys:
    same = (keys[1:] ^ keys[:-1]) < 2**_NOTE_BITS
    return np.concatenate([keys[1:][same], keys[:-1][same]])


def _among(values: Keys, known: Keys) -> NDArray[np.bool_]:
    if not len(known):
        return np.zeros(len(values), bool)
    found: NDArray[np.bool_] = known.take(known.searchsorted(values), mode="clip") == values
    return found
