"""The cheap filters between retrieval and a judge."""

from collections.abc import Sequence

from aida.judges.embedded.conflicts.changed_values import changed_value
from aida.judges.embedded.conflicts.retrieval import Candidate
from aida.judges.embedded.conflicts.subjects import share_subject
from aida.judges.embedded.conflicts.wording import Wording
from aida.primitives.claims.claim import Pair


def is_comparable(claim: Wording) -> bool:
    return claim.is_statement and len(claim.terms) + len(claim.values) > 1


def shortlist(candidates: Sequence[Candidate], *, strict: bool) -> list[Pair]:
    """The most promising first. A language model can tell subjects apart itself, so only `strict` drops for that."""
    promise = {}
    for one, other, likeness in candidates:
        if len((one.terms & other.known) | (other.terms & one.known)) < 2 or (strict and likeness < 0.6):
            continue
        if (same := share_subject(one, other)) or not strict:
            promise[one.claim, other.claim] = likeness + 0.3 * same + 0.2 * bool(changed_value(one, other))
    return sorted(promise, key=lambda pair: -promise[pair])
