"""The commonest conflict: the same thing said twice, with another price, date, version, amount or owner."""

import re
from typing import NamedTuple

from aida.judges.embedded.conflicts.subjects import DOCUMENT_WORDS
from aida.judges.embedded.conflicts.wording import Wording, terms_of
from aida.primitives.kb.claims.values import Value

_BOUNDS = re.compile(
    r"\b(?:at least|at most|up to|(?:more|less|fewer) than|over|under|above|below|before|after|until|since|from|between"
    r"|about|around|roughly|approximately|nearly|almost|also|another|some|or (?:later|newer|more|higher))\b",
    re.IGNORECASE,
)
_FILLERS = terms_of("currently set scheduled exactly total") | (DOCUMENT_WORDS - terms_of("price old new first second"))
_MANY_VALUED = terms_of("support include example added fixed returns")


class Change(NamedTuple):
    mine: Value
    theirs: Value


def changed_value(one: Wording, other: Wording) -> Change | None:
    """The one value in which two claims differ. If two differ, as in two rows of a price list, they are two facts."""
    mine, theirs = _unmatched(one, other), _unmatched(other, one)
    changes = [Change(this, that) for this in mine for that in theirs if this.kind == that.kind]
    if len(changes) != 1 or one.is_negated != other.is_negated:
        return None
    change = changes[0]
    return change if change.mine in one.asserted_values or change.theirs in other.asserted_values else None


def differ_in_nothing_else(one: Wording, other: Wording, change: Change) -> bool:
    """Whether the words alone settle it, so that no model is needed."""
    mine, theirs = one.terms - _FILLERS, other.terms - _FILLERS
    return (
        bool(mine & theirs)
        and mine <= other.known
        and theirs <= one.known
        and not (mine & _MANY_VALUED and change.mine.kind != "duration")
        and len(one.values) == len(other.values)
        and _bounds(one) == _bounds(other)
        and change.mine in one.asserted_values
        and change.theirs in other.asserted_values
    )


def respelled(one: Wording, other: Wording) -> str:
    """The other statement, with equal values written as the first writes them: a model takes 2 weeks for not 14 days."""
    text = other.statement
    for value in reversed(other.values):
        same = next((mine for mine in one.values if mine.agrees_with(value)), None)
        if same and not other.statement[value.start : value.end].isalpha():
            text = text[: value.start] + one.statement[same.start : same.end] + text[value.end :]
    return text


def _unmatched(one: Wording, other: Wording) -> list[Value]:
    return [value for value in one.values if not any(value.agrees_with(theirs) for theirs in other.values)]


def _bounds(one: Wording) -> set[str]:
    return {bound.lower() for bound in _BOUNDS.findall(one.statement)}
