"""How well each page, taken alone, matches a list of topics: half by meaning, half by keywords."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded.encoder import Encoder
from aida.judges.embedded.reading import Reading
from aida.primitives.language.keywords import keywords, stem, words

Scores = NDArray[np.float64]

_USUAL_KEYWORDS = 300  # in a page's text
_PRIOR_PAGES = 5  # so that a handful of pages cannot make a word look common
_FAR = 0.4  # of the nearest page's nearness, so that a site all on the subject has no far pages
_IN_CHAPTER_TITLE = 0.4
_PRIOR_CALLERS = 2  # so that one link's label does not say what a page is about


@dataclass(frozen=True)
class Match:
    score: float
    topic: str
    """The nearest one."""


def match_topics(topics: Sequence[str], readings: Sequence[Reading], encoder: Encoder) -> list[Match]:
    vectors = np.stack([reading.vector for reading in readings])
    cores = [_core(topic, readings) for topic in topics]
    nearness = np.minimum(vectors @ encoder.encode(topics).T, vectors @ encoder.encode(cores).T)
    meaning = nearness.max(axis=1)
    spellings = {stem(word): word for core in cores for word in words(core) if keywords(word)}
    presence = np.array([[_presence(term, reading) for term in spellings] for reading in readings])

    # A word weighs by how near it is to the whole purpose, and by how rare it is on the pages that are far from it.
    # Plain rarity would discount the very subject wherever many pages are about it.
    centrality = np.clip(encoder.encode(list(spellings.values())) @ encoder.encode([", ".join(topics)])[0], 0.05, 1)
    far_pages = presence[meaning <= min(np.median(meaning), _FAR * meaning.max())]
    weights = centrality * (1 - (far_pages > 0).sum(axis=0) / (len(far_pages) + _PRIOR_PAGES)) ** 3
    wording = np.minimum(presence @ weights / np.linalg.norm(weights) / 2, 1)

    members = np.array([[term in terms for term in spellings] for terms in map(keywords, cores)]) * weights
    nearest = (nearness + presence @ members.T / members.sum(axis=1) / 2).argmax(axis=1)
    return [Match(float(score), topics[place]) for score, place in zip((meaning + wording) / 2, nearest, strict=True)]


def _core(topic: str, readings: Sequence[Reading]) -> str:
    """On a site where every page is about notes, "note templates" asks for templates."""
    terms = keywords(topic)
    # In a longer phrase the common word may be the subject itself, on a site that is all about it.
    if len(terms) != 2:
        return topic
    spread = {term: sum(term in reading.in_text for reading in readings) for term in terms}
    qualifier, head = terms
    most_pages = (len(readings) + _PRIOR_PAGES) / 2
    if spread[head] < most_pages <= spread[qualifier] and any(head in reading.in_title for reading in readings):
        return next(word for word in words(topic) if stem(word) == head)
    return topic


def _presence(term: str, reading: Reading) -> float:
    """From 0 to 1. Repeats count for less and less, as in BM25."""
    placed = 1 if term in reading.in_title else 0.5 if term in reading.in_headings else 0
    times = reading.in_text[term]
    repeated = times / (times + 1 + reading.in_text.total() / _USUAL_KEYWORDS) if times else 0
    own = max((placed + 2 * repeated) / 3, _IN_CHAPTER_TITLE if term in reading.in_chapter_title else 0)
    callers = reading.in_link_labels[term]
    return own + (1 - own) * callers / (callers + _PRIOR_CALLERS)
