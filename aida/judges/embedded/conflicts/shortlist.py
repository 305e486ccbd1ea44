"""The cheap filters between retrieval and a verdict. They keep the false alarms few."""

from collections import defaultdict
from collections.abc import Sequence
from math import log

from aida.judges.embedded.conflicts.changed_values import changed_value
from aida.judges.embedded.conflicts.retrieval import Candidate
from aida.judges.embedded.conflicts.subjects import names_its_subject, share_subject
from aida.judges.embedded.conflicts.wording import Wording
from aida.primitives.kb.claims.claim import Claim

_PAIRS_AT_FULL_CHANCE = 1000
_SHARED_AT_FULL_CHANCE = 3
_OVERLAP_AT_FULL_CHANCE = 0.75
_SHORT_NOTES = 0.3
_LONG_NOTES = 0.5
"""Chance levels. Between long notes, a pair must differ in a value or a negation."""
_FORM_FROM = 4


def is_comparable(claim: Wording) -> bool:
    return claim.is_statement and bool(claim.terms) and len(claim.terms) + len(claim.values) > 1


def chance_level(one: Claim, other: Claim) -> float:
    """From 0 to 1. Two long notes have many pairs of claims that may clash by chance, so each must show more."""
    return min(1, log(one.among * other.among) / log(_PAIRS_AT_FULL_CHANCE))


def shortlist(candidates: Sequence[Candidate], claims: Sequence[Wording]) -> list[Candidate]:
    forms = _forms(candidates)
    said = {(claim.claim.file, _gist(claim)) for claim in claims}
    return [
        Candidate(one, other, likeness)
        for one, other, likeness in candidates
        if _say_much_the_same(one, other)
        and not _are_parallel_cells(one.claim, other.claim)
        and not (_names_own_title(one, other) and _names_own_title(other, one))
        # A note that makes both claims makes them of two cases.
        and said.isdisjoint({(one.claim.file, _gist(other)), (other.claim.file, _gist(one))})
        and share_subject(one, other)
        and (one.terms != other.terms or one.terms not in forms or one.claim.attribute or names_its_subject(one, other))
    ]


def _say_much_the_same(one: Wording, other: Wording) -> bool:
    """Sentences that share only a verb or a name are unrelated, though a model that must choose calls them at odds."""
    chance = chance_level(one.claim, other.claim)
    is_changed = bool(one.values and other.values and changed_value(one, other))
    if one.terms == other.terms and is_changed:
        return True
    if chance > _LONG_NOTES and not is_changed and one.is_negated == other.is_negated:
        return False
    shorter, longer = sorted((one, other), key=lambda claim: len(claim.terms))
    if chance > _SHORT_NOTES and shorter.subject.isdisjoint(longer.terms):
        return False
    least = max(
        chance * _SHARED_AT_FULL_CHANCE, chance * _OVERLAP_AT_FULL_CHANCE * min(map(len, (one.terms, other.terms)))
    )
    shared = len(one.terms & other.terms)
    in_context = len((one.terms & other.known) | (other.terms & one.known)) + is_changed
    return in_context > 0 and (shared if chance > _SHORT_NOTES else in_context) >= least


def _are_parallel_cells(one: Claim, other: Claim) -> bool:
    """A cell is about its row and its column. Tables with other columns, or under other headings, are of other things."""
    if not (one.row and other.row):
        return False
    return one.context != other.context or one.headings != other.headings or not (one.attribute and other.attribute)


def _names_own_title(this: Wording, that: Wording) -> bool:
    return any(name <= this.title_terms and not name <= that.known for name in this.names)


def _gist(claim: Wording) -> tuple[object, ...]:
    return claim.terms, claim.is_negated, tuple(value.parts for value in claim.values)


def _forms(candidates: Sequence[Candidate]) -> set[frozenset[str]]:
    """A sentence that many notes fill in, each with a value of its own, is about each note's own subject."""
    fillings = defaultdict(set)
    for candidate in candidates:
        for claim in (candidate.one, candidate.other):
            fillings[claim.terms].add(tuple(value.parts for value in claim.values))
    return {terms for terms, values in fillings.items() if len(values) >= _FORM_FROM}
