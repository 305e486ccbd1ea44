"""Checks for verdicts that answer numbered items and cite a record's numbered statements."""

from collections import Counter
from collections.abc import Iterable, Sequence

from aida.judges.task import BadReplyError, named
from aida.primitives.core.text import one_line


def check_ids(given: Sequence[int], asked: Sequence[int]) -> None:
    times = Counter(given)
    refuse(
        [f"id {one} has {times[one]} answers, and needs one" for one in asked if times[one] != 1]
        + [f"id {one} was not asked" for one in times if one not in asked]
    )


def unknown_statements(cited: Iterable[int], size: int) -> list[str]:
    return [f"the record has no statement {one}" for one in dict.fromkeys(cited) if not 0 <= one < size]


def refuse(faults: list[str]) -> None:
    if faults:
        raise BadReplyError(named(faults))


def not_in_advert(values: Iterable[str], advert: str) -> list[str]:
    text = one_line(advert)
    return [f"“{one}” does not stand in the advert" for one in values if one_line(one) not in text]
