"""Dates as people spell them."""

import re
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import NamedTuple

# Here and not in `language/`, since `core` reads dates itself.
ENGLISH_MONTHS = "January February March April May June July August September October November December".split()
GERMAN_MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split()
_MONTH_NUMBERS = {
    **{name.casefold(): number for names in (ENGLISH_MONTHS, GERMAN_MONTHS) for number, name in enumerate(names, 1)},
    "jänner": 1,
    "maerz": 3,
    "mrz": 3,
}
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+|,?\s+(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*$")
_TIME = re.compile(
    r"(?:t|,?\s+(?:at\s+|-\s+)?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]m)?\s*(?:z|utc|gmt)?(?:[+-][\d:]+)?$"
)
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)(?:t?\d{4}(?:\d\d)?z?)?")


class DateError(ValueError):
    """The text is no date, or more than one."""


class AmbiguousDateError(DateError):
    pass


class PartialDate(NamedTuple):
    """A date that keeps the precision given."""

    year: int
    month: int | None = None
    day: int | None = None

    def __str__(self) -> str:
        return "-".join([f"{self.year:04}", *(f"{part:02}" for part in self[1:] if part)])

    @property
    def first_day(self) -> date:
        return date(self.year, self.month or 1, self.day or 1)

    @property
    def last_day(self) -> date:
        from calendar import monthrange

        month = self.month or 12
        return date(self.year, month, self.day or monthrange(self.year, month)[1])


@lru_cache(maxsize=8192)
def parse_date(written: str, order: str = "") -> PartialDate:
    """Read `2026-03-04`, `4 March 2026`, `Mar 2026`, `4.3.2026` and the like; `03/04/2026` needs the order `dmy` or `mdy`."""
    text = _WEEKDAY.sub("", _TIME.sub("", written.strip().strip("[]").strip().casefold()[:80]))
    if compact := _COMPACT.fullmatch(text):
        parts: list[int] | None = [int(part) for part in compact.groups()]
    else:
        parts = _year_first(text, written, order)
    if parts:
        try:
            date(*[*parts, 1, 1][:3])
        except ValueError:
            raise DateError(f"`{written}` is not a day of the calendar") from None
        return PartialDate(*parts)
    raise DateError(f"`{written}` is not a date")


def month_number(word: str) -> int | None:
    word = word.casefold().rstrip(".")
    return next((number for name, number in _MONTH_NUMBERS.items() if len(word) >= 3 and name.startswith(word)), None)


def month_pattern(names: list[str]) -> str:
    """Alternatives for a regular expression: each name in full and abbreviated."""
    return "|".join(dict.fromkeys([*names, "Sept", *(name[:3] for name in names)]))


def now_iso() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _year_first(text: str, written: str, order: str) -> list[int] | None:
    pieces = re.findall(r"[0-9]+|[^\W0-9]+", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\bof\b|[年月日]", " ", text))
    digits = [piece for piece in pieces if piece.isascii() and piece.isdigit()]
    months = [month_number(piece) for piece in pieces if piece not in digits]
    years = [piece for piece in digits if len(piece) == 4]
    rest = [int(piece) for piece in digits if len(piece) <= 2]
    if len(years) != 1 or len(rest) != len(digits) - 1 or len(pieces) > 3 or len(months) > 1:
        return None
    year = int(years[0])
    if months:
        return [year, months[0], *rest] if months[0] else None
    if len(rest) < 2 or digits[0] == years[0]:
        return [year, *rest]
    first, second = rest
    # Dots are the European way, which always puts the day first.
    if first > 12 or first == second or (second <= 12 and (order == "dmy" or ("." in text and not order))):
        return [year, second, first]
    if second > 12 or order == "mdy":
        return [year, first, second]
    raise AmbiguousDateError(f"`{written}` could mean {year}-{first:02}-{second:02} or {year}-{second:02}-{first:02}")
