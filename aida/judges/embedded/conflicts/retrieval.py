"""For each claim, the few in other notes that say nearly the same. The cost per claim does not grow with the base."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from aida.judges.embedded.conflicts.wording import Wording
from aida.judges.embedded.encoder import Encoder
from aida.primitives.progress import Progress

_NEIGHBOURS = 4
_LEAST_LIKENESS = 0.5
_MOST_COMPARED = 600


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
    postings = {term: np.array(indexes) for term, indexes in holders.items()}
    files = np.unique([one.claim.file for one in claims], return_inverse=True)[1]
    texts = np.unique([hash(one.statement) for one in claims], return_inverse=True)[1]
    found: dict[tuple[int, int], float] = {}
    for index, one in enumerate(claims):
        rarest = sorted(one.terms | one.title_terms, key=lambda term: (len(holders[term]), term))
        room, sharing = _MOST_COMPARED, [np.array([index])]
        for term in rarest:
            others = (
                postings[term][files[postings[term]] != files[index]] if len(holders[term]) < 5000 else postings[term]
            )
            sharing.append(others[:room])
            if (room := room - len(others)) <= 0:
                break
        near = np.unique(np.concatenate(sharing))
        near = near[(files[near] != files[index]) & (texts[near] != texts[index])]
        likeness = vectors[near] @ vectors[index]
        for best in np.argsort(-likeness, kind="stable")[:_NEIGHBOURS]:
            if likeness[best] >= _LEAST_LIKENESS:
                found[min(index, int(near[best])), max(index, int(near[best]))] = float(likeness[best])
    ranked = sorted(found, key=lambda pair: (-found[pair], pair))
    return [Candidate(claims[first], claims[second], found[first, second]) for first, second in ranked]
