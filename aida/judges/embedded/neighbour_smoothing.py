"""Smooths a page's score with those of similar pages and of its chapter, and finds people's verdicts on similar ones."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from aida.judges.embedded.chapters import chapter_of
from aida.judges.embedded.reading import Reading, unnumbered
from aida.judges.embedded.relevance import Scores
from aida.primitives.core.urls import page_name, url_key
from aida.primitives.knowledge.brief import EarlierVerdict
from aida.primitives.language.keywords import keywords

_TERMS_PER_PAGE = 100
_NEIGHBOURS = 8
_LEAST_LIKENESS = 0.1
_NEIGHBOUR_WEIGHT = 5.0
_MOST_PULL = 1.0  # against the page's own 1; where all pages are alike, more would level their scores
_ROUNDS = 3
_MAX_CHAPTER_WEIGHT = 0.6


def with_neighbours(scores: Scores, readings: Sequence[Reading]) -> Scores:
    """Each score, drawn toward those of the pages that are worded most like it."""
    terms = _top_terms(readings)
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for place, weights in enumerate(terms):
        for term in weights:
            holders[term].append(place)
    postings = {term: (np.array(at), np.array([terms[place][term] for place in at])) for term, at in holders.items()}
    neighbours, pulls = [], []
    for place, weights in enumerate(terms):
        likeness = np.zeros(len(readings))
        for term, weight in weights.items():
            likeness[postings[term][0]] += weight * postings[term][1]
        likeness[place] = 0
        neighbours.append(np.argsort(-likeness, kind="stable")[:_NEIGHBOURS].copy())
        pulls.append(_NEIGHBOUR_WEIGHT * np.maximum(likeness[neighbours[-1]] - _LEAST_LIKENESS, 0))
    near, pull, drawn = np.array(neighbours), np.array(pulls), scores
    pull /= np.maximum(pull.sum(axis=1, keepdims=True) / _MOST_PULL, 1)
    for _ in range(_ROUNDS):
        drawn = (scores + (pull * drawn[near]).sum(axis=1)) / (1 + pull.sum(axis=1))
    return drawn


def _top_terms(readings: Sequence[Reading]) -> list[dict[str, float]]:
    """The heaviest parts of each page's unit TF-IDF vector."""
    spread = Counter(term for reading in readings for term in reading.in_text)
    vectors = []
    for reading in readings:
        weights = {
            term: (1 + math.log(times)) * math.log(1 + len(readings) / spread[term])
            for term, times in reading.in_text.items()
        }
        length = math.hypot(*weights.values())
        shared = sorted((term for term in weights if spread[term] > 1), key=weights.__getitem__, reverse=True)
        vectors.append({term: weights[term] / length for term in shared[:_TERMS_PER_PAGE]})
    return vectors


def with_chapters(scores: Scores, readings: Sequence[Reading]) -> Scores:
    """Each score, drawn toward its chapter's, as far as this site's chapters sort its pages by subject at all."""
    chapters: defaultdict[str, list[int]] = defaultdict(list)
    keys = [chapter_of(reading.page).key for reading in readings]
    for place, key in enumerate(keys):
        chapters[key].append(place)
    groups = [scores[places] for places in chapters.values() if len(places) > 1]
    if len(chapters) < 2 or not groups or not scores.var():
        return scores
    within = sum(group.var() * len(group) for group in groups) / sum(len(group) - 1 for group in groups)
    pull = float(np.clip(1 - within / scores.var(ddof=1), 0, _MAX_CHAPTER_WEIGHT))
    drawn = scores.copy()
    for place, reading in enumerate(readings):
        family = scores[chapters[keys[place]] + chapters.get(url_key(reading.page.url), [])]
        drawn[place] += pull * (family.mean() - scores[place])
    return drawn


def naming_page(reading: Reading, others: Sequence[Reading]) -> Reading | None:
    """The one of them that most often gives this page's title, as a guide names the command that it uses."""
    title = unnumbered(reading.page.title)
    # No lone word: "overview" or "functions" in a text is not the name of a page.
    if not keywords(title) or title.isalpha():
        return None
    name = re.compile(rf"(?<!\w){re.escape(title)}(?!\w)", re.I)
    terms = set(keywords(title))
    holders = [other for other in others if terms <= other.in_text.keys() and name.search(other.page.text)]
    return max(holders, key=lambda other: len(name.findall(other.page.text)), default=None)


class Precedents:
    """People's verdicts, found by a page's chapter or by the words of its address, which is all that they record."""

    def __init__(self, earlier: Sequence[EarlierVerdict]) -> None:
        self._by_page = {url_key(verdict.url): verdict for verdict in earlier if verdict.by_person}
        self._named = [(set(keywords(page_name(verdict.url))), verdict) for verdict in self._by_page.values()]

    def nearest(self, reading: Reading) -> EarlierVerdict | None:
        """None also when people disagree about pages like it."""
        name = set(keywords(page_name(reading.page.url)))
        alike = [verdict for other, verdict in self._named if name and 2 * len(name & other) >= len(name | other)]
        if chapter := self._by_page.get(url_key(reading.page.parent_url or "")):
            alike.append(chapter)
        return alike[0] if len({verdict.in_use for verdict in alike}) == 1 else None
