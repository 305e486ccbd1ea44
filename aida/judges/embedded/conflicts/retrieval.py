"""For each claim, the few in other notes that say nearly the same. The cost per claim does not grow with the base."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded.conflicts.wording import Wording
from aida.judges.embedded.encoder import Encoder
from aida.primitives.core.progress import Progress

_NEIGHBOURS = 6
_LEAST_LIKENESS = 0.4
_MOST_SHARING = 800
_MOST_COMPARED = 60


class Candidate(NamedTuple):
    one: Wording
    other: Wording
    likeness: float
    """The cosine of their embeddings."""


def retrieve(claims: Sequence[Wording], progress: Progress) -> list[Candidate]:
    """The most alike first. A claim is compared only with those that share its rarest terms."""
    if len({one.claim.file for one in claims}) < 2:
        return []
    with progress.task("Reading claims", len(claims)) as advance:
        vectors = Encoder(progress).encode([one.statement.replace("`", "") for one in claims], advance)
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for index, one in enumerate(claims):
        for term in one.terms | one.title_terms:
            holders[term].append(index)
    postings = {term: np.array(indexes[:_MOST_SHARING]) for term, indexes in holders.items()}
    files = np.unique([one.claim.file for one in claims], return_inverse=True)[1]
    wordings: dict[str, int] = {}
    texts = np.array([wordings.setdefault(one.statement, len(wordings)) for one in claims])
    found: dict[tuple[int, int], float] = {}
    for index, one in enumerate(claims):
        near, overlap = _sharing(one, postings, len(claims))
        is_other = (files[near] != files[index]) & (texts[near] != texts[index])
        near = near[is_other][np.argsort(-overlap[is_other], kind="stable")[:_MOST_COMPARED]]
        likeness = vectors[near] @ vectors[index]
        for best in np.argsort(-likeness, kind="stable")[:_NEIGHBOURS]:
            if likeness[best] >= _LEAST_LIKENESS:
                found[min(index, int(near[best])), max(index, int(near[best]))] = float(likeness[best])
    ranked = sorted(found, key=lambda pair: (-found[pair], pair))
    return [Candidate(claims[first], claims[second], found[first, second]) for first, second in ranked]


def _sharing(
    one: Wording, postings: dict[str, NDArray[np.int64]], total: int
) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """The claims that hold the rarest of its terms, and how much of it each shares, a rare term counting more."""
    lists, room = [], _MOST_SHARING
    for term in sorted(
        one.terms | one.title_terms, key=lambda term: (term not in one.terms, len(postings[term]), term)
    ):
        lists.append(postings[term])
        if (room := room - len(postings[term])) <= 0:
            break
    sizes = np.array([len(holders) for holders in lists])
    near, places = np.unique(np.concatenate(lists), return_inverse=True)
    return near, np.bincount(places, np.repeat(np.log1p(total / sizes), sizes)).astype(np.float64)
