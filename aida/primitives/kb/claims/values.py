"""The prices, dates, versions, amounts and owners in a sentence, in a form that spelling and units do not change."""

import re
from collections.abc import Callable
from math import isclose
from typing import NamedTuple
from zlib import crc32

from aida.primitives.core.dates import ENGLISH_MONTHS, DateError, month_number, month_pattern, parse_date
from aida.primitives.language.numbers import NUMBER_WORDS, SCALES, TENS, UNDER_TWENTY

Parts = tuple[float | None, ...]


class Value(NamedTuple):
    kind: str
    """Only values of one kind can differ: `date`, `duration`, `usd`, `number` and so on."""
    parts: Parts
    """None for a part that is not given, such as the day of `March 2026`."""
    start: int
    end: int

    def agrees_with(self, other: "Value") -> bool:
        if self.kind != other.kind:
            return False
        if self.kind == "holder":  # "Mara" is "Mara Lindqvist", but "Jon Lindqvist" is not
            return set(self.parts) <= set(other.parts) or set(other.parts) <= set(self.parts)
        # A month has 28 to 31 days, and a gigabyte 1,000 or 1,024 megabytes.
        slack = _SLACK.get(self.kind, 0) if self.parts[1:] != other.parts[1:] else 0
        compared = 1 if self.kind in _SLACK else None
        return all(
            mine is None or theirs is None or isclose(mine, theirs, rel_tol=slack or 1e-9)
            for mine, theirs in zip(self.parts[:compared], other.parts, strict=False)
        )


def _table(kind: str, units: dict[str, float]) -> dict[str, tuple[str, float]]:
    return {name: (kind, size) for names, size in units.items() for name in names.split()}


_DAY = 86_400
_SLACK = {"duration": 0.035, "size": 0.05, "length": 0.01, "weight": 0.01}
_UNITS = {
    **_table("duration", {"ms millisecond": 0.001, "s sec second": 1, "min minute": 60, "h hr hour": 3600}),
    **_table("duration", {"d day": _DAY, "week wk": 7 * _DAY, "fortnight": 14 * _DAY, "month": 30.4 * _DAY}),
    **_table("duration", {"year yr": 365 * _DAY, "decade": 3650 * _DAY}),
    **_table("size", {"byte": 1, "kb kilobyte": 1e3, "mb megabyte": 1e6, "gb gigabyte": 1e9, "tb terabyte": 1e12}),
    **_table("size", {"kib": 2**10, "mib": 2**20, "gib": 2**30, "tib": 2**40}),
    **_table("length", {"mm": 0.001, "cm": 0.01, "m metre meter": 1, "km kilometre kilometer": 1e3, "mile": 1609.3}),
    **_table("weight", {"g gram": 1, "kg kilo kilogram": 1e3, "lb": 453.6, "tonne": 1e6}),
    **_table("percent", {"% percent": 1}),
    **_table("usd", {"$ usd dollar": 1}),
    **_table("eur", {"€ eur euro": 1}),
    **_table("gbp", {"£ gbp pound": 1}),
    **_table("chf", {"chf franc": 1}),
    **_table("jpy", {"¥ jpy yen": 1}),
}
_PERIODS = {"hourly": "hour", "daily": "day", "weekly": "week", "fortnightly": "fortnight", "monthly": "month"}
_PERIODS |= {"yearly": "year", "annually": "year"}
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_MONTH = rf"(?-i:{month_pattern(ENGLISH_MONTHS)})"
_DAY_OF_MONTH = r"\d\d?(?:st|nd|rd|th)?"
_SPELLED = rf"(?:{'|'.join(TENS)})(?:[- ](?:{'|'.join(UNDER_TWENTY[1:10])}))?|{'|'.join(UNDER_TWENTY[::-1])}"
_UNIT = "|".join(sorted(map(re.escape, _UNITS), key=len, reverse=True))
_AMOUNT = (
    rf"(?:(?P<sign>[$€£¥]|usd|eur|gbp|chf) ?)?(?P<number>\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?|\d{{1,18}}(?:[.,]\d{{1,9}})?|{_SPELLED}"
    r"|(?:half )?an?(?= (?:hour|day|week|fortnight|month|year)\b))"
    r"(?: ?(?P<scale>hundred|thousand|million|billion|bn|k|(?(sign)m|(?!)))\b)?"
    rf"(?:[ -]?(?P<unit>{_UNIT})s?|st|nd|rd|th)?"
)
_Reading = tuple[str, Parts] | None


def _date(found: re.Match[str], order: str) -> _Reading:
    try:
        return "date", tuple(parse_date(found[0], order))
    except DateError:
        return "date", (None, None, None)  # `03/04/2026` may be either day, so it differs from none


def _day_without_year(found: re.Match[str], order: str) -> _Reading:
    day = re.search(r"\d+", found[0])
    month = re.search(_MONTH, found[0])
    return "date", (None, month_number(month[0]) if month else None, int(day[0]) if day else None)


def _time(found: re.Match[str], order: str) -> _Reading:
    hour, half = int(found["hour"]), (found["half"] or "").lower()
    return "time", (hour % 12 + 12 * (half == "p") if half else hour % 24, int(found["minute"] or 0))


def _amount(found: re.Match[str], order: str) -> _Reading:
    written, unit = found["number"].lower(), (found["sign"] or found["unit"] or "").lower()
    if written[0].isdigit():
        number = float(re.sub(r",(?=\d{3}(?!\d))", "", written).replace(",", "."))
    elif written in ("a", "an"):
        # "$5 a month" is a rate; "for a month" is a length of time.
        if not re.search(r"\b(?:for|within|after|in|is|takes?|lasts?) $", found.string[: found.start()]):
            return None
        number = 1
    else:
        number = 0.5 if written.startswith("half") else sum(NUMBER_WORDS[word] for word in re.split("[- ]", written))
    if written == "one" and not (unit or found["scale"]):
        return None
    number *= SCALES[found["scale"].lower()] if found["scale"] else 1
    kind, size = _UNITS.get(unit, ("number", 1))
    return kind, (number * size, size) if kind in _SLACK else (number,)


def _period(found: re.Match[str], order: str) -> _Reading:
    size = _UNITS[_PERIODS.get(found[0].lower(), found[0].lower())][1]
    return "duration", (size, size)


def _version(found: re.Match[str], order: str) -> _Reading:
    return "number", tuple(int(part) for part in re.findall(r"\d+", found[0]))


_READERS: list[tuple[re.Pattern[str], Callable[[re.Match[str], str], _Reading]]] = [
    (re.compile(rf"(?<![\w.])(?<![^\W\d]-)(?:{pattern})(?!\w|\.\d)", re.IGNORECASE), reader)
    for pattern, reader in (
        (r"\d{4}-\d\d-\d\d|\d{4}/\d\d?/\d\d?|\d\d?[./]\d\d?[./]\d{4}", _date),
        (rf"(?:{_DAY_OF_MONTH} (?:of )?)?{_MONTH}\.?,? (?:{_DAY_OF_MONTH},? )?\d{{4}}", _date),
        (
            rf"{_DAY_OF_MONTH} (?:of )?{_MONTH}|{_MONTH}\.? {_DAY_OF_MONTH}|(?<=[a-z] ){_MONTH}(?! (?-i:[A-Z]))",
            _day_without_year,
        ),
        (r"q[1-4](?: \d{4})?", lambda found, order: ("quarter", (int(found[0][1]), int(found[0][3:] or 0) or None))),
        (rf"(?:(?<=\bin )|(?<=\bof )|(?<=since )|(?<=until ))(?:1[5-9]|20)\d\d(?! ?(?:{_UNIT})s?\b)", _date),
        (r"(?P<hour>\d\d?)(?=:\d\d| ?[ap]\.?m\b)(?::(?P<minute>\d\d))?(?: ?(?P<half>[ap])\.?m)?", _time),
        (r"noon|midnight", lambda found, order: ("time", (12 * (found[0].lower() == "noon"), 0))),
        (
            rf"(?:{'|'.join(_WEEKDAYS)})s?",
            lambda found, order: ("weekday", (_WEEKDAYS.index(found[0].lower().rstrip("s")),)),
        ),
        (r"(?:v|(?<=version ))\d{1,9}(?:\.\d{1,9})*|\d{1,9}(?:\.\d{1,9}){2,}", _version),
        (rf"(?<=(?-i:[a-zA-Z]) )\d{{1,3}}\.\d{{1,3}}(?! ?(?:{_UNIT}|k|million|billion)s?(?!\w))", _version),
        (_AMOUNT, _amount),
        (rf"(?:{'|'.join(_PERIODS)})(?![-/`])|(?<=every )(?:minute|hour|day|week|month|year)", _period),
    )
]
_HINTS = frozenset(
    [
        *NUMBER_WORDS,
        *_PERIODS,
        *_WEEKDAYS,
        *(f"{day}s" for day in _WEEKDAYS),
        *_PERIODS.values(),
        "minute",
        "noon",
        "midnight",
    ]
) - {"one"}
_DIGIT_OR_MONTH = re.compile(rf"\d|\b{_MONTH}\b")
_REFERENCE = re.compile(
    r"(?:\b(?:section|chapter|figure|table|step|page|example|appendix|rfc|issue) |#)$", re.IGNORECASE
)

_PERSON = (
    r"(?!(?:The|A|An|It|He|She|They|We|This|That|Each|Who|Nobody|No)\b)@?[A-ZÀ-Þ][\w'’-]+(?: [A-ZÀ-Þ][\w'’-]+){0,2}"
)
_HOLDER = rf"(?P<holder>(?:[Tt]he )?[\w-]+ team|{_PERSON}|@\w+)"
_ROLE = r"(?i:owner|lead|leader|manager|maintainer|head|director|chair|sponsor|assignee|dri|ceo|cto|cfo|coo)"
_ROLE_HINT = re.compile(
    r"own|lead|led |manage|maintain|head|direct|chair|sponsor|assign|dri|c[etfo]o|responsible|charge|reports"
)
_HOLDERS = [
    re.compile(pattern)
    for pattern in (
        rf"\b(?:(?:owned|led|managed|maintained|headed|chaired|sponsored) by|reports to|assigned to) {_HOLDER}",
        rf"^{_HOLDER} (?:now )?(?:owns|leads|heads|manages|maintains|chairs|sponsors|is responsible for|is in charge of) ",
        rf"^{_HOLDER} is (?:now )?(?:the|our) (?:[\w'’-]+ ){{0,3}}{_ROLE}\b",
        rf"\b{_ROLE}(?: (?:of|for) [^,;]{{1,80}}?)? is (?:now )?{_HOLDER}\.?$",
    )
]


def values_in(text: str, date_order: str = "") -> list[Value]:
    """In the order of the text. The number of a section or a step is none."""
    lower = text.lower()
    values = _holders(text) if _ROLE_HINT.search(lower) else []
    has_amounts = _DIGIT_OR_MONTH.search(text) or not _HINTS.isdisjoint(re.findall("[a-z]+", lower))
    for pattern, reader in _READERS if has_amounts else ():
        for found in pattern.finditer(text):
            is_free = all(found.end() <= value.start or value.end <= found.start() for value in values)
            if is_free and (reading := reader(found, date_order)):
                values.append(Value(*reading, *found.span()))
    values = [value for value in values if not _REFERENCE.search(text, max(0, value.start - 10), value.start)]
    return sorted(values, key=lambda value: value.start)


def _holders(text: str) -> list[Value]:
    for pattern in _HOLDERS:
        if found := pattern.search(text):
            words = set(re.findall(r"\w+", found["holder"].casefold())) - {"the", "team"}
            return [Value("holder", tuple(sorted(crc32(word.encode()) for word in words)), *found.span("holder"))]
    return []
