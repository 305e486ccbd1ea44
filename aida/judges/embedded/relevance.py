"""How well each page, taken alone, matches a list of topics: half by meaning, half by keywords."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded.encoder import Encoder
from aida.judges.embedded.keywords import keywords, stem, words
from aida.judges.embedded.reading import Reading

Scores = NDArray[np.float64]

_USUAL_KEYWORDS = 300  # in a page's text
_PRIOR_PAGES = 5  # so that a handful of pages cannot make a word look common


@dataclass(frozen=True)
class Match:
    score: float
    topic: str
    """The nearest one."""


def match_topics(topics: Sequence[str], readings: Sequence[Reading], encoder: Encoder) -> list[Match]:
    nearness = np.stack([reading.vector for reading in readings]) @ encoder.encode(topics).T
    meaning = nearness.max(axis=1)
    spellings = {stem(word): word for topic in topics for word in words(topic) if keywords(word)}
    presence = np.array([[_presence(term, reading) for term in spellings] for reading in readings])

    # A word weighs by how near it is to the whole purpose, and by how rare it is on the pages that are far from it.
    # Plain rarity would discount the very subject wherever many pages are about it.
    centrality = np.clip(encoder.encode(list(spellings.values())) @ encoder.encode([", ".join(topics)])[0], 0.05, 1)
    far_pages = presence[meaning <= np.median(meaning)]
    weights = centrality * (1 - (far_pages > 0).sum(axis=0) / (len(far_pages) + _PRIOR_PAGES)) ** 3
    wording = np.minimum(presence @ weights / np.linalg.norm(weights) / 2, 1)

    members = np.array([[term in terms for term in spellings] for terms in map(keywords, topics)]) * weights
    nearest = (nearness + presence @ members.T / members.sum(axis=1) / 2).argmax(axis=1)
    return [Match(float(score), topics[place]) for score, place in zip((meaning + wording) / 2, nearest, strict=True)]


def _presence(term: str, reading: Reading) -> float:
    """From 0 to 1. Repeats count for less and less, as in BM25."""
    placed = 1 if term in reading.in_title else 0.5 if term in reading.in_headings else 0
    times = reading.in_text[term]
    repeated = times / (times + 1 + reading.in_text.total() / _USUAL_KEYWORDS) if times else 0
    return (placed + 2 * repeated) / 3
