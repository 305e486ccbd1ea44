"""How closely a manual's own links tie each page to the pages that are on the subject."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded.reading import Reading
from aida.judges.embedded.relevance import Scores
from aida.primitives.core.urls import url_key

_ADDRESS = re.compile(r"\]\(([^)#\s]+)")
_PRIOR_LINKS = 3  # so that a single link decides nothing


def link_shares(readings: Sequence[Reading], on_subject: NDArray[np.bool_], silent: NDArray[np.bool_]) -> Scores:
    """The mean of two shares: of its links that lead to such pages, and of the links to it that come from them."""
    key_of = cache(url_key)
    places = {key_of(reading.page.url): place for place, reading in enumerate(readings)}
    total, tied = np.zeros((2, len(readings))), np.zeros((2, len(readings)))
    for source in map(int, np.flatnonzero(~silent)):
        for target, times in Counter(
            places.get(key_of(one)) for one in _ADDRESS.findall(readings[source].page.markdown)
        ).items():
            if target is not None and target != source:
                for way, page, other in ((0, source, target), (1, target, source)):
                    total[way, page] += times**0.5
                    tied[way, page] += times**0.5 * on_subject[other]
    return np.asarray((tied / (total + _PRIOR_LINKS)).mean(axis=0))
