"""When a claim held, and whether a later one has taken its place."""

import re

from aida.primitives.core.dates import PartialDate
from aida.primitives.kb.claims.claim import Claim
from aida.primitives.kb.claims.values import values_in

_YEAR = re.compile(r"\d{4}")
_OPENS_WITH_DATE = re.compile(r"\W*(?:(?:in|on|since|from|until|during|update[d:]*|effective)\s+)?$", re.IGNORECASE)
_AS_OF = re.compile(r"\b(?:as of|as at|effective|effective from)\s+$", re.IGNORECASE)
_CHANGE = re.compile(
    r"\b(?:now|no longer|any ?more|since|instead|henceforth|took over|supersedes?|replace[sd]|(?:up|down) from"
    r"|(?:mov|chang|rais|lower|increas|reduc|extend|shorten|postpon|switch|upgrad|reschedul|dropp|push)ed)\b",
    re.IGNORECASE,
)
_PAST = re.compile(
    r"\b(?:previously|formerly|originally|(?:we|it|they|he|she) used to|used to (?:be|cost|have|run))\b", re.I
)


def date_in_name(name: str, order: str) -> PartialDate | None:
    """Of a daily note, the minutes of a meeting, or a heading in a log."""
    if not _YEAR.search(name):
        return None
    dates = (_as_date(value.parts) for value in values_in(name.replace("_", " "), order) if value.kind == "date")
    return next(filter(None, dates), None)


def stated_date(text: str, order: str) -> PartialDate | None:
    """The date that a sentence is set in: "As of May 2026 …", "2026-05-04: …". Not one that it asserts."""
    for value in values_in(text, order) if _YEAR.search(text) else ():
        before = text[: value.start]
        if value.kind == "date" and (_OPENS_WITH_DATE.match(before) or _AS_OF.search(before)):
            return _as_date(value.parts)
    return None


def is_superseded(one: Claim, other: Claim) -> bool:
    """Whether, if the two differ, time explains it. That one note was edited later is not enough."""
    if bool(_PAST.search(one.text)) != bool(_PAST.search(other.text)):
        return True
    if not (one.date and other.date):
        return False
    older, newer = (one, other) if one.date.first_day < other.date.first_day else (other, one)
    is_later = max(one.date.first_day, other.date.first_day) > min(one.date.last_day, other.date.last_day)
    return is_later and (older.is_record or bool(_CHANGE.search(newer.text)))


def _as_date(parts: tuple[float | None, ...]) -> PartialDate | None:
    return PartialDate(*(int(part) for part in parts if part)) if parts[0] else None
