"""An inverted index of passages. The work for one query is bounded, whatever the size of the base."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
Scores = NDArray[np.float64]

_MOST_POSTINGS = 8000
_MOST_POSTINGS_A_TERM = 1000


class Index:
    def __init__(self, terms: Sequence[bytes]) -> None:
        self._count = len(terms)
        hashes = np.frombuffer(b"".join(terms), dtype=np.uint32).astype(np.uint64)
        owners = np.repeat(np.arange(len(terms), dtype=np.uint64), [len(one) // 4 for one in terms])
        postings, counts = np.unique(hashes << np.uint64(32) | owners, return_counts=True)
        self._holders = (postings & np.uint64(0xFFFFFFFF)).astype(np.int64)
        self._terms, self._starts, self._sizes = np.unique(
            postings >> np.uint64(32), return_index=True, return_counts=True
        )
        self._rarity = np.log((len(terms) + 1) / self._sizes)
        weights = (1 + np.log(counts)) * np.repeat(self._rarity, self._sizes)
        self._weights = weights / np.sqrt(np.bincount(self._holders, weights**2))[self._holders]

    def nearest(self, terms: bytes, most: int, among: Numbers | None = None) -> tuple[Numbers, Scores]:
        """Passages by their TF-IDF cosine with these terms, best first. The commonest terms may go unread."""
        hashes, counts = np.unique(np.frombuffer(terms, dtype=np.uint32).astype(np.uint64), return_counts=True)
        places = np.searchsorted(self._terms, hashes)
        known = places < len(self._terms)
        known[known] = self._terms[places[known]] == hashes[known]
        places = places[known]
        weights = (1 + np.log(counts[known])) * self._rarity[places]
        weights /= np.linalg.norm(weights) or 1
        order = np.argsort(self._sizes[places], kind="stable")
        sizes = self._sizes[places[order]]
        if among is None:
            sizes = np.minimum(sizes, _MOST_POSTINGS_A_TERM)
            sizes = sizes[np.cumsum(sizes) <= _MOST_POSTINGS]
        order = order[: len(sizes)]
        postings = np.repeat(self._starts[places[order]] - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
        found, owners = np.unique(self._holders[postings], return_inverse=True)
        scores = np.bincount(owners, self._weights[postings] * np.repeat(weights[order], sizes)).astype(np.float64)
        if among is not None:
            found, scores = found[is_among := np.isin(found, among)], scores[is_among]
        if len(found) > most:
            found, scores = found[is_good := scores >= np.partition(scores, -most)[-most]], scores[is_good]
        best = np.argsort(-scores, kind="stable")[:most]
        return found[best], scores[best]

    def holding(self, terms: bytes) -> Numbers:
        """The passages that hold all of these terms."""
        found = np.arange(self._count)
        for term in np.frombuffer(terms, dtype=np.uint32).astype(np.uint64):
            place = int(np.searchsorted(self._terms, term))
            if place == len(self._terms) or self._terms[place] != term:
                return found[:0]
            found = np.intersect1d(found, self._holders[self._starts[place] :][: self._sizes[place]])
        return found
