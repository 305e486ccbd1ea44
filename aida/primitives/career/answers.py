"""Reading an interview answer without a model. Every value is the person's own words, or a date or number in them."""

import re
from datetime import date
from typing import Any, NamedTuple

from aida.primitives.career import reading
from aida.primitives.career.entities import WEEKDAYS, Entity, Period, Tandem, in_language
from aida.primitives.career.record import Record
from aida.primitives.dates import DateError

_YES = re.compile(r"(?:yes|yeah|yep|y|ja|still|it is|i am)\b", re.IGNORECASE)
_PREAMBLE = re.compile(
    r"^(?:(?:it|that) (?:was|is)|i (?:was|am|live|worked|used|studied)|i['’]m|my title was"
    r"|mostly|mainly)\s+(?:based\s+)?(?:(?:an?|in|at|as|with)\s+)*|^(?:in|at)\s+",
    re.I,
)
_SHORT_FIELDS = ("title", "organization", "location", "subject", "venue", "headline")


class Value(NamedTuple):
    entity: str
    """An id; or, for a new entry, `+` and its type, with its fields as the value."""
    field: str
    value: Any


class Reading(NamedTuple):
    values: list[Value]
    follow_up: str | None = None


def read_answer(record: Record, person: str, entity: Entity, field: str, text: str, today: date) -> Reading:
    def given(value: Any, unless: str = "") -> Reading:
        return Reading([Value(entity.id, field, value)]) if value else Reading([], unless or None)

    if field == "end" and _YES.match(text) and not reading.dates_in(re.sub(r"(?i)\b(?:since|seit) .*", "", text)):
        return Reading([Value(entity.id, "confirmed", today.isoformat())])
    if field == "end" and re.fullmatch(r"(?i)no(?:pe)?\W*|nein\W*", text):
        return Reading([], "When did it end?")
    if reading.is_no_answer(text):
        return Reading([])
    if field in ("start", "end", "date"):
        return _dates(entity, field, text)
    if field in ("achievements", "outcome"):
        points = reading.split_points(text)
        is_vague = not any(map(reading.has_outcome, points))
        follow_up = "By how much? Write the result as one full line, with a number if you have one: time, money, people, errors."
        return Reading([Value(entity.id, "achievements", points)], follow_up if is_vague else None)
    if field in ("experience", "education", "timeline"):
        return _new_entry(entity, field, text)
    if field in ("requirement", "evidence"):
        return _evidence(record, person, entity, field, text)
    if isinstance(entity, Tandem):
        return given(_time_model(entity, field, text), "Give one entry for each of the two, as in the example.")
    if field in ("email", "phone"):
        found = (reading.EMAIL if field == "email" else reading.PHONE).search(text)
        return given(
            found and found[0],
            f"That does not look like {'an email address' if field == 'email' else 'a phone number'}. Once more?",
        )
    if field == "links":
        return given(
            [{"url": url} for url in reading.URL.findall(text)], "Give a web address, such as example.org/you."
        )
    if field == "languages":
        return given(reading.read_languages(text))
    if field == "skills":
        return given(reading.split_list(_PREAMBLE.sub("", text)))
    return given(re.sub(r"(?<=[a-z]{4})\.$", "", _PREAMBLE.sub("", text)) if field in _SHORT_FIELDS else text)


def _dates(entity: Entity, field: str, text: str) -> Reading:
    try:
        dates = reading.find_dates(text)
    except DateError as error:
        return Reading([], f"{error}. Which date was it? For example: March 2019")
    if dates is None:
        return Reading([], "Which month and year, roughly? For example: March 2019, or just 2019")
    if field != "date" and dates.end:
        return Reading([Value(entity.id, "start", dates.start), Value(entity.id, "end", dates.end)])
    return Reading([Value(entity.id, field, dates.start)])


def _new_entry(entity: Entity, field: str, text: str) -> Reading:
    kind = "education" if field == "education" else "experience"
    fields = {
        name: value
        for name, value in reading.read_entry_head([_PREAMBLE.sub("", text).rstrip(".")], kind).items()
        if value
    }
    if field == "timeline" and not (fields.get("organization") and re.search(r"\s(?:at|bei)\s", text)):
        return Reading([Value(entity.id, "breaks", [text])])
    return Reading([Value(f"+{kind}", field, fields)])


def _evidence(record: Record, person: str, entity: Entity, field: str, text: str) -> Reading:
    def is_named(one: Period) -> bool:
        employer = record.employer(one)
        names = [
            employer,
            *[word for word in employer.split()[:1] if len(word) > 3],
            in_language(one.title) * (one.type == "project"),
        ]
        return any(name and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE) for name in names)

    named = sorted(
        (one for one in record.of(person, Period) if is_named(one)),
        key=lambda one: (in_language(one.title).casefold() in text.casefold(), one.start or ""),
        reverse=True,
    )
    if field == "requirement":
        return Reading([Value(named[0].id if named else person, "achievements", reading.split_points(text))])
    return Reading(
        [Value(named[0].id, "skills", [in_language(getattr(entity, "title", ""))])]
        if named
        else [Value(entity.id, "summary", text)]
    )


def _time_model(tandem: Tandem, field: str, text: str) -> dict[str, Any] | None:
    if field == "shares":
        numbers = [int(number) for number in re.findall(r"\d{1,3}", text)]
        values: list[Any] = numbers * (2 if len(numbers) == 1 else 1)
    else:
        values = [days for part in re.split(r"[;\n]| / ", text.lower()) if (days := _days(part))]
    return dict(zip(tandem.people, values, strict=True)) if len(values) == 2 else None


def _days(text: str) -> list[str]:
    day, days = rf"\b({'|'.join(WEEKDAYS)})(?:s|r|rs|nes|ur)?(?:days?)?\b", list[str]()
    for first, last in re.findall(rf"{day}(?:\s*(?:[-–]|to|through)\s*{day})?", text):
        days += WEEKDAYS[WEEKDAYS.index(first) : WEEKDAYS.index(last or first) + 1]
    return days
