"""Every run of a base, in one sorted array."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from aida.primitives.kb.overlap.pairs import LEAST_RUNS, LEAST_WORDS, MIXERS, NOTE_BITS, RUN, TEMPLATE_FROM

Keys = NDArray[np.uint64]


class SortedIndex:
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
            within_one = numbers[: 1 - RUN] == numbers[RUN - 1 :]
            part = (_runs(b"".join(chunk)) << np.uint64(NOTE_BITS) | numbers[: 1 - RUN])[within_one]
            keys[at : at + len(part)], at = part, at + len(part)
        keys = keys[:at]
        keys.sort()
        self.keys = keys
        self.in_templates = _distinct([keys[:0], *map(_runs, templates)])
        shared = _distinct([_with_equal_runs(keys[start : start + 2_000_001]) for start in range(0, at, 2_000_000)])
        runs, notes = shared >> np.uint64(NOTE_BITS), shared & np.uint64(2**NOTE_BITS - 1)
        distinct, holders = np.unique(runs, return_counts=True)
        self._template = _distinct([distinct[holders >= TEMPLATE_FROM], self.in_templates])
        own = np.repeat(~_among(distinct, self._template), holders)
        self._runs, self._notes = runs[own], notes[own]

    def candidates(self) -> Iterator[tuple[int, int]]:
        pairs = [
            (self._notes[:-gap] << np.uint64(NOTE_BITS) | self._notes[gap:])[self._runs[:-gap] == self._runs[gap:]]
            for gap in range(1, TEMPLATE_FROM - 1)
        ]
        found, runs_shared = np.unique(np.concatenate(pairs), return_counts=True)
        for pair in found[runs_shared >= LEAST_RUNS].tolist():
            yield divmod(pair, 2**NOTE_BITS)

    def share(self, shorter: int, longer: int) -> float:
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
    words = np.zeros(len(runs) + RUN - 1, bool)
    for offset in range(RUN):
        words[offset : offset + len(runs)] |= runs
    return words


def _runs(text: bytes) -> Keys:
    words = np.frombuffer(text, np.uint32).astype(np.uint64)
    mixed = np.zeros(max(0, len(words) - RUN + 1), np.uint64)
    for offset, mixer in enumerate(MIXERS):
        mixed += words[offset : offset + len(mixed)] * np.uint64(mixer)
    return mixed >> np.uint64(NOTE_BITS)


def _distinct(parts: list[Keys]) -> Keys:
    """A plain np.unique hashes, which is far slower than sorting on millions of keys."""
    keys = np.sort(np.concatenate(parts))
    return np.concatenate([keys[:1], keys[1:][keys[1:] != keys[:-1]]])


def _with_equal_runs(keys: Keys) -> Keys:
    same = (keys[1:] ^ keys[:-1]) < 2**NOTE_BITS
    return np.concatenate([keys[1:][same], keys[:-1][same]])


def _among(values: Keys, known: Keys) -> NDArray[np.bool_]:
    if not len(known):
        return np.zeros(len(values), bool)
    found: NDArray[np.bool_] = known.take(known.searchsorted(values), mode="clip") == values
    return found
