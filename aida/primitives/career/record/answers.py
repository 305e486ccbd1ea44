"""Reading an interview answer without a model. Every value is the person's own words, or a date or number in them."""

import re
from datetime import date
from typing import Any, NamedTuple

from aida.primitives.career.record import reading
from aida.primitives.career.record.entities import WEEKDAYS, Entity, Period, Tandem, in_language
from aida.primitives.career.record.entry_head import read_entry_head
from aida.primitives.career.record.prompting import explanation
from aida.primitives.career.record.record import Record
from aida.primitives.career.record.statements import statements
from aida.primitives.core.dates import DateError
from aida.primitives.language.sentences import split_sentences
from aida.primitives.language.talk import CORRECTION, is_chat, is_name, is_question, without_hedges

_YES = re.compile(r"(?:yes|yeah|yep|y|ja|still|it is|it['’]s|i am|i['’]m|i still|ongoing|current)\b", re.IGNORECASE)
_NOT_ANY_MORE = re.compile(r"\b(?:no|nope|nein|not|over|ended|left|finished|quit|until|till)\b|n['’]t\b", re.IGNORECASE)
_ENDING = re.compile(r"\b(?:until|till|ended|left|finished|graduated|quit|bis)\b", re.IGNORECASE)
_PREAMBLE = re.compile(
    r"^(?:(?:(?:it|that) (?:was|is)|it['’]s|(?:i|we) (?:currently |mostly |mainly )?(?:was|were|am|live|work(?:ed)?|used?"
    r"|studied|have|did)|i['’]m|my title (?:was|is)|mostly|mainly|currently|working|based|in|at)\s+(?:(?:an?|as|with)\s+)*)+",
    re.IGNORECASE,
)
# An answer to "by how much?" that cannot stand alone.
_FRAGMENT = re.compile(
    r"(?:by|from|about|around|roughly|maybe|nearly|almost|over|um|von|etwa)\b|[~$€£]?\d", re.IGNORECASE
)
_ONE_FIELD = {
    "experience": "One thing at a time: just the job title, as it should stand in a CV?",
    "education": "One thing at a time: just the degree or training, as it should stand in a CV?",
}
_ONE_LINE = "In one line, as it should stand in a CV? For example: Cut waiting times by 20%"
_QUANTIFIER = re.compile(
    r"^(?:some|a bit of|a little|mostly|mainly|also|etwas) | (?:mostly|mainly|too)$", re.IGNORECASE
)
_LONGEST_NAME = 12
"""In words. More than that is a story, not a title or a place."""
_SHORT_FIELDS = ("title", "organization", "location", "subject", "venue", "headline")


class Value(NamedTuple):
    entity: str
    """An id; or, for a new entry, `+` and its type, with its fields as the value."""
    field: str
    value: Any


class Reading(NamedTuple):
    values: list[Value]
    follow_up: str | None = None
    command: str | None = None
    """`back`, `stop` or `skip`, if the person said so in other words."""


def read_answer(record: Record, person: str, entity: Entity, field: str, text: str, today: date) -> Reading:
    def given(value: Any, unless: str = "") -> Reading:
        return Reading([Value(entity.id, field, value)]) if value else Reading([], unless or None)

    if is_question(split_sentences(text)[0]) and not reading.is_no_answer(text):
        return Reading([], explanation(field))
    if (
        field in ("start", "end", "date", "email", "phone")
        and (corrections := list(CORRECTION.finditer(text)))
        and (re.search(r"[\d@]", text[: corrections[-1].start()]))
    ):
        text = text[corrections[-1].end() :]
    if field == "end":
        return _ongoing(entity, reading.with_plain_dates(text, today), today)
    if reading.is_no_answer(text):
        return Reading([])
    if field in ("start", "date"):
        return _dates(entity, field, reading.with_plain_dates(text, today))
    if reading.is_denial(text) and field != "timeline" and not (field == "location" and "remote" in text.lower()):
        # `I don't have exact numbers, but about 30% faster` is an answer all the same.
        text = "".join(re.split(r"\bbut\s+", text, maxsplit=1)[1:])
        if not text:
            return Reading([])
    if field in ("achievements", "outcome"):
        return _achievements(entity.id, text)
    if field in ("experience", "education", "timeline"):
        return _new_entry(entity, field, text, today)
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
        spoken = reading.read_languages(without_hedges(text))
        is_list = all(_is_value(words) for one in spoken for words in one.values()) and all(
            " " not in one["language"] or one["language"].istitle() for one in spoken
        )
        return given(is_list and spoken, "Just the languages, please. For example: German (native), English C1")
    if field == "skills":
        parts = reading.split_list(_PREAMBLE.sub("", without_hedges(text)))
        names = [
            name
            for part in parts
            for name in (reading.split_list(_QUANTIFIER.sub("", part)) if _QUANTIFIER.search(part) else [part])
        ]
        is_list = all(_is_value(name) and len(name.split()) < 6 for name in names)
        return given(is_list and names, "Just the names, please, with commas between them.")
    if field not in _SHORT_FIELDS:
        return given(" ".join(statements(text, is_summary=True)), "In a sentence or two, as it should stand in a CV?")
    name = _without_lead_in(text)
    is_too_much = field != "headline" and (len(name.split()) > _LONGEST_NAME or reading.dates_in(name))
    is_name_alone = _is_value(name) and not is_too_much and (field == "headline" or not re.search(r", [a-z]+ ", name))
    return given(is_name_alone and name, "Just the name, please, as it should stand in a CV.")


def _is_value(text: str) -> bool:
    """One name, and no sentence, correction or address."""
    is_one = len(split_sentences(text, surely=True)) == 1 or bool(re.search(r"\b[A-Z]\w{0,3}\. ", text))
    return is_one and is_name(text) and not (CORRECTION.search(text) or reading.EMAIL.search(text) or "!" in text[:-1])


def is_fragment(text: str) -> bool:
    return bool(_FRAGMENT.match(text)) and not is_chat(text) and len(split_sentences(text)) == 1


def _without_lead_in(text: str) -> str:
    """Without `I was a` and the full stop, but with that of `Inc.` or `M.Sc.`"""
    name = _PREAMBLE.sub("", without_hedges(text))
    return name if re.search(r"(?:\b(?:Inc|Ltd|Co|Corp)|\w\.\w{1,3})\.$", name) else name.removesuffix(".")


def _achievements(entity: str, text: str) -> Reading:
    if not (points := statements(text)):
        return Reading([], _ONE_LINE)
    is_vague = not any(map(reading.has_outcome, points))
    follow_up = "By how much? A rough number is enough: time, money, people, errors."
    return Reading([Value(entity, "achievements", points)], follow_up if is_vague else None)


def _ongoing(entity: Entity, text: str, today: date) -> Reading:
    dates = reading.dates_in(text)
    is_open_period = dates is not None and dates.is_range and not dates.end
    if not _NOT_ANY_MORE.search(text) and (
        is_open_period or ((_YES.match(without_hedges(text)) or _YES.match(text)) and not dates)
    ):
        return Reading([Value(entity.id, "confirmed", today.isoformat())])
    if re.fullmatch(r"(?i)(?:no(?:pe)?|nein)\W*", text):
        return Reading([], "When did it end?")
    if reading.is_no_answer(text):
        return Reading([])
    if not _NOT_ANY_MORE.search(text) and not re.search(r"\d", text):
        return Reading([], "Is it still going on? Just yes, or the month in which it ended.")
    return _dates(entity, "end", text)


def _dates(entity: Entity, field: str, text: str) -> Reading:
    try:
        dates = reading.find_dates(text)
        later = reading.find_dates(text[dates.span[1] :]) if dates else None
    except DateError as error:
        return Reading([], f"{error}. Which date was it? For example: March 2019")
    if dates is None:
        moment = {"start": " did it start", "end": " did it end", "date": " was it"}[field]
        return Reading([], f"When{moment}, roughly? For example: March 2019, or just 2019")
    end = dates.end or (later.start if later and _ENDING.search(text[dates.span[1] :]) else None)
    if field != "date" and end:
        return Reading([Value(entity.id, "start", dates.start), Value(entity.id, "end", end)])
    if field == "start" and _ENDING.search(text[: dates.span[0]]):
        return Reading([Value(entity.id, "end", dates.start)], "And when did it start?")
    return Reading([Value(entity.id, field, dates.start)])


def _new_entry(entity: Entity, field: str, text: str, today: date) -> Reading:
    kind = "education" if field == "education" else "experience"
    line = reading.with_plain_dates(_without_lead_in(re.sub(r"(?i)^(?:yes|ja), ", "", text)), today)
    try:
        dates = reading.find_dates(line)
    except DateError as error:
        return Reading([], f"{error}. Once more, with the date as in March 2019?")
    fields = read_entry_head([line], kind)
    is_short_form = (
        not CORRECTION.search(text)
        and all(
            _is_value(value) and len(value.split()) < 7
            for name, value in fields.items()
            if name not in ("start", "end")
        )
        and "summary" not in fields
        and not fields.get("location", "A")[0].islower()
    )
    if field == "timeline" and not ("organization" in fields and re.search(r"\s(?:at|bei)\s(?!home\b)", text)):
        return Reading([Value(entity.id, "breaks", [text])])
    if not is_short_form or not fields.keys() & {"title", "organization"}:
        return Reading([], _ONE_FIELD[kind])
    if "organization" not in fields and len(fields["title"].split()) > 4:
        return Reading([], _ONE_FIELD[kind])
    if "location" not in fields and (
        placed := re.fullmatch(r"(.+) in ([A-ZÄÖÜ][^ ]+(?: \w+)?)", fields.get("organization", ""))
    ):
        fields |= {"organization": placed[1], "location": placed[2]}
    if re.match(r"(?i)at\s|i work(?:ed)? at\s", text) and "organization" not in fields:
        fields["organization"] = fields.pop("title")
    if dates and dates.is_range and not dates.end:
        fields["confirmed"] = today.isoformat()
    return Reading([Value(f"+{kind}", field, fields)])


def _evidence(record: Record, person: str, entity: Entity, field: str, text: str) -> Reading:
    def is_named(one: Period) -> bool:
        employer = record.employer(one)
        names = [employer, in_language(one.title) if one.type == "project" else ""]
        if one.type == "experience":  # `Northwind` for Northwind GmbH, but not `University` for a university
            names += [word for word in employer.split()[:1] if len(word) > 3]
        return any(name and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE) for name in names)

    named = sorted(
        (one for one in record.of(person, Period) if is_named(one)),
        key=lambda one: (in_language(one.title).casefold() in text.casefold(), one.start or ""),
        reverse=True,
    )
    if field == "evidence" and named and not is_chat(text):
        return Reading([Value(named[0].id, "skills", [in_language(getattr(entity, "title", ""))])])
    deed = re.sub(r"(?i)^(?:yes|yeah|sure|ja)\b\W*", "", text)
    if named and (employer := record.employer(named[0])):
        # The line will stand under the employer's name.
        names = f"{re.escape(employer)}|{re.escape(employer.split()[0])}"
        deed = re.sub(rf"(?i)^(?:(?:at|bei) (?:{names})\b[,:]?|(?:{names})(?:[,:]|\.?$))\s*", "", deed)
    if len(deed.split()) < 3 or not (points := statements(deed, is_summary=field == "evidence")):
        return Reading([], "What did you do, and where? One line that names the employer is enough.")
    if field == "evidence":
        return Reading([Value(entity.id, "summary", " ".join(points))])
    return Reading([Value(named[0].id if named else person, "achievements", points)])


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
