"""Which passages are read together: each with its nearest neighbours, by their words and their meaning."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from aida.primitives.core.progress import Progress
from aida.primitives.kb.passages.cutting import Corpus
from aida.primitives.kb.passages.index import Index
from aida.primitives.kb.passages.packing import Edge, Size, pack
from aida.primitives.kb.passages.passage import terms

Embed = Callable[[list[str]], NDArray[np.float32] | None]
"""Texts as unit vectors, or None if they cannot be had."""

CERTAIN = 10.0
"""The weight of an edge that must not be left out."""
_TIMES_READ = 2.25
_CANDIDATES = 80
_NEIGHBOURS = 20
_SENTENCE_NEIGHBOURS = 3
_MEANING = 0.5
_WITHIN_A_NOTE = 0.7
_NEARBY = 12
_NEARBY_WEIGHT = 0.015
_MOST_EMBEDDED = 15_000
"""Embedding takes thirty times as long as all else, and adds little. A larger base goes by words alone."""


class Planner:
    def __init__(self, corpus: Corpus, room: int, embed: Embed, progress: Progress) -> None:
        """`room` is the size of a batch in bytes."""
        self.corpus, self._room, self._embed, self._progress = corpus, room, embed, progress

    @cached_property
    def index(self) -> Index:
        return Index(self.corpus.terms)

    def batches(
        self, due: Sequence[int], known_edges: Iterable[Edge] = (), sizes: Sequence[Size] = ()
    ) -> list[list[int]]:
        """For the passages that are `due`, and their neighbours in the whole base. `sizes` replace the corpus's."""
        if not due:
            return []
        sizes = sizes or self.corpus.sizes
        budget = int(_TIMES_READ * sum(sizes[one].own for one in due))
        if len(due) < len(sizes):
            # A few passages cannot be one another's neighbours, so they need more room, but two calls must hold it.
            budget = max(budget, int(1.4 * self._room))
        return pack(chain(known_edges, self._edges(due)), sizes, due, self._room, budget)

    def _edges(self, due: Sequence[int]) -> Iterator[Edge]:
        passages, candidates = self.corpus.passages, []
        by_meaning = len(passages) <= _MOST_EMBEDDED
        most = _CANDIDATES if by_meaning else _NEIGHBOURS + 10
        with self._progress.task("Finding related passages", len(due)) as advance:
            for one in due:
                candidates.append(self.index.nearest(self.corpus.terms[one], most))
                advance(1)
        involved = np.unique(np.concatenate([np.array(due), *(near for near, _ in candidates)]))
        vectors = None
        if by_meaning and len(involved) > 2 and self._needs_choosing(involved.tolist(), due):
            chosen = (passages[one] for one in involved)
            vectors = self._embed([f"{(one.note.get('title', ''), *one.headings)[-1]}: {one.text}" for one in chosen])
        files = np.unique([passage.file for passage in passages], return_inverse=True)[1]
        for one, (near, likeness) in zip(due, candidates, strict=True):
            if vectors is not None:
                meaning = vectors[np.searchsorted(involved, near)] @ vectors[np.searchsorted(involved, one)]
                likeness = likeness + _MEANING * meaning
            likeness = likeness * np.where(files[near] == files[one], _WITHIN_A_NOTE, 1) * (near != one)
            best = np.argsort(-likeness, kind="stable")[:_NEIGHBOURS]
            yield from ranked_edges(one, near[best].tolist(), likeness[best].tolist())
            if len(due) <= _MOST_EMBEDDED:
                yield from self._sentence_edges(one)
                yield from self._nearby_edges(one)

    def _nearby_edges(self, one: int) -> Iterator[Edge]:
        """A note's opening, its tables and its examples state one fact in words that have little in common."""
        passages = self.corpus.passages
        for other in range(max(0, one - _NEARBY), min(len(passages), one + _NEARBY + 1)):
            if passages[other].file == passages[one].file:
                yield one, other, _NEARBY_WEIGHT

    def _sentence_edges(self, one: int) -> Iterator[Edge]:
        """A passage's neighbours follow its main topic, and would miss a fact that it states in passing."""
        for sentence in self.corpus.passages[one].sentences:
            near, likeness = self.index.nearest(terms(sentence.text), _SENTENCE_NEIGHBOURS + 1)
            yield from ranked_edges(one, near[near != one].tolist(), likeness[near != one].tolist())

    def _needs_choosing(self, involved: list[int], due: Sequence[int]) -> bool:
        sizes = self.corpus.sizes
        return len(due) < len(sizes) or sum(sizes[one].own + sizes[one].header for one in involved) > self._room


def ranked_edges(one: int, neighbours: list[int], likeness: list[float]) -> list[Edge]:
    """`neighbours` come best first."""
    ranked = enumerate(zip(neighbours, likeness, strict=True), 1)
    return [(one, other, score**2 / rank**0.5) for rank, (other, score) in ranked if score > 0]
