"""What a manual's own links say of its pages: what they are called, and how closely they are tied to the subject."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded.reading import Reading
from aida.judges.embedded.relevance import Scores
from aida.primitives.core.urls import url_key
from aida.primitives.language.keywords import keywords

_LINK = re.compile(r"(?:\[([^\[\]]{1,80}))?\]\(([^)#\s]+)")
_PRIOR_LINKS = 3  # so that a single link decides nothing
_INBOUND_WEIGHT = 2 / 3  # a list of links cites the subject's pages without being one


def with_link_labels(readings: Sequence[Reading], silent: NDArray[np.bool_]) -> list[Reading]:
    """Other pages call a page by names that its own opening may lack, above all if it is long."""
    labels = [Counter[str]() for _ in readings]
    for _, links in _links(readings, silent):
        for target, term in {(target, term) for target, label in set(links) for term in keywords(label)}:
            labels[target][term] += 1
    return [replace(reading, in_link_labels=own) for reading, own in zip(readings, labels, strict=True)]


def link_shares(readings: Sequence[Reading], on_subject: NDArray[np.bool_], silent: NDArray[np.bool_]) -> Scores:
    """How far the shares of a page's links to and from the subject's pages exceed those of all the site's links."""
    total, tied = np.zeros((2, len(readings))), np.zeros((2, len(readings)))
    for source, links in _links(readings, silent):
        for target, times in Counter(target for target, _ in links).items():
            for way, page, other in ((0, source, target), (1, target, source)):
                total[way, page] += times**0.5
                tied[way, page] += times**0.5 * on_subject[other]
    by_chance = tied.sum(axis=1, keepdims=True) / max(1, total[0].sum())
    outbound, inbound = tied / (total + _PRIOR_LINKS) - by_chance
    return np.asarray(np.maximum(_INBOUND_WEIGHT * inbound + (1 - _INBOUND_WEIGHT) * outbound, 0))


def _links(readings: Sequence[Reading], silent: NDArray[np.bool_]) -> Iterator[tuple[int, list[tuple[int, str]]]]:
    """Each page that has a say, with the target and the label of its links to the others."""
    key_of = cache(url_key)
    places = {key_of(reading.page.url): place for place, reading in enumerate(readings)}
    for source in map(int, np.flatnonzero(~silent)):
        links = _LINK.findall(readings[source].page.markdown)
        found = [(places.get(key_of(address), source), label) for label, address in links]
        yield source, [link for link in found if link[0] != source]
