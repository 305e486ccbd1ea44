"""The cheap filters between retrieval and a judge."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import log

from aida.judges.embedded.conflicts.changed_values import changed_value
from aida.judges.embedded.conflicts.retrieval import Candidate
from aida.judges.embedded.conflicts.subjects import names_its_subject, share_subject
from aida.judges.embedded.conflicts.wording import Wording
from aida.primitives.kb.claims.claim import Claim, Pair

_PAIRS_AT_FULL_CHANCE = 1000
_LEAST_LIKENESS = (0.4, 0.7)
"""At chance level 0, and at 1."""
_LEEWAY = 0.1
_LEAST_PER_NOTE = 10
"""A note's best pairs are judged even if they are not much alike: a conflict in other words is often not."""
_ALLOWANCE = 2000
"""Shared among the notes, so that a small base is searched more thoroughly."""
_FORM_FROM = 4


def is_comparable(claim: Wording) -> bool:
    return claim.is_statement and bool(claim.terms) and len(claim.terms) + len(claim.values) > 1


def chance_level(one: Claim, other: Claim) -> float:
    """From 0 to 1. Two long notes have many pairs of claims that may clash by chance, so each must show more."""
    return min(1, log(one.among * other.among) / log(_PAIRS_AT_FULL_CHANCE))


def shortlist(candidates: Sequence[Candidate], *, strict: bool) -> list[Pair]:
    """The most promising first. A language model can tell subjects apart itself, so only `strict` drops for that."""
    forms = _forms(candidates)
    notes = {claim.claim.file for candidate in candidates for claim in (candidate.one, candidate.other)}
    room = max(_LEAST_PER_NOTE, _ALLOWANCE // max(1, len(notes)))
    rank = {}
    kept: Counter[str] = Counter()
    for one, other, likeness in candidates:
        chance = chance_level(one.claim, other.claim)
        is_changed = bool(one.values and other.values and changed_value(one, other))
        least = _LEAST_LIKENESS[0] + (_LEAST_LIKENESS[1] - _LEAST_LIKENESS[0]) * chance
        has_room = min(kept[one.claim.file], kept[other.claim.file]) < room
        if likeness < least - _LEEWAY * (is_changed or not strict) and not has_room:
            continue
        shared = len((one.terms & other.known) | (other.terms & one.known)) + is_changed
        if shared < (1 if has_room or likeness > _LEAST_LIKENESS[1] + _LEEWAY else 2):
            continue
        is_form = one.terms == other.terms and one.terms in forms and not one.claim.attribute
        is_same = share_subject(one, other) and (not is_form or names_its_subject(one, other))
        if is_same or not strict:
            rank[one.claim, other.claim] = likeness + 0.3 * is_same + 0.2 * is_changed
            kept.update((one.claim.file, other.claim.file))
    return sorted(rank, key=lambda pair: -rank[pair])


def _forms(candidates: Sequence[Candidate]) -> set[frozenset[str]]:
    """A sentence that many notes fill in, each with a value of its own, is about each note's own subject."""
    fillings = defaultdict(set)
    for candidate in candidates:
        for claim in (candidate.one, candidate.other):
            fillings[claim.terms].add(tuple(value.parts for value in claim.values))
    return {terms for terms, values in fillings.items() if len(values) >= _FORM_FROM}
