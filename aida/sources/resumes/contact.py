"""The person's details, from the top of a CV and its contact section."""

import re
from copy import deepcopy
from itertools import pairwise
from typing import Any

from aida.primitives.career.record import reading
from aida.primitives.career.record.phrase_kinds import is_prose
from aida.primitives.language.career_words import JOB_WORD, PLACE
from aida.sources.resumes.lines import Line
from aida.sources.resumes.name import DOCUMENT_TITLE

_LABELS = {
    "street": r"address|adresse|anschrift",
    "location": r"location|wohnort",
    "born": r"date of birth|born|geburtsdatum(?:\W+ort)?|geburtstag|geb(?:oren|\.)(?: am)?|birth ?date|d\.?o\.?b\.?",
    "languages": r"languages|sprachen[^\t:]*",
    "contact": r"e-?mail(?:-adresse)?|phone|tel(?:efon\w*|ephone|\.)?|mobile?|handy|web(?:site)?|homepage|linkedin|github",
}
_LABELLED = re.compile(
    rf"(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _LABELS.items())})(?::\s*|\t| \| | (?=[\d+]))(?P<value>.+)",
    re.IGNORECASE,
)
_STREET = re.compile(r"\d+\w? [^\W\d].*|.*[^\W\d]\.? \d+[\w/]*(?:,.*)?|(?:[A-Z]-)?\d{4,5} [^\W\d].*")
_ACADEMIC_TITLE = re.compile(r"(?:(?:Prof|Dr|Dipl|Mag)\.(?:-\w+\.)? (?:[a-z]+\. )*)+")
_LETTER = re.compile(r"(?:sehr geehrte|dear )", re.IGNORECASE)
_LONGEST_CONTACT = 120
_PERSONAL = ("email", "phone", "address", "born")
_HAS_POSTCODE = re.compile(r"\b(?:\d{5,6}|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d)\b")


def read_contact(name: str, lines: list[Line]) -> tuple[dict[str, Any], list[str]]:
    """The profile's fields, and the text that fits none."""
    fields: dict[str, Any] = {"links": [], **_name(name)}
    is_letter = any(_LETTER.match(line.text) for line in lines)
    parts = [part for line in lines for part in _parts(DOCUMENT_TITLE.sub("", line.text)) if part != name]
    unplaced = [part for part in parts if not _take(part, fields, is_letter=is_letter)]
    for words, address in (link for line in lines for link in line.links):
        _take_link(address, fields)
        unplaced = [part for part in unplaced if not (words and words in part and len(part) < len(words) + 15)]
        if words and fields.get("location") == words:
            del fields["location"]
    return fields, unplaced


def personal_details(own: list[Line], elsewhere: list[Line]) -> tuple[dict[str, Any], list[str], list[str]]:
    """Email, phone, address and birth; the parts of lines that look like one of them; and those that no field took.

    Outside the contact details a part needs its label, or is a street above a postcode."""
    labels = (_LABELLED.fullmatch(part) for line in elsewhere for part in _parts(line.text))
    labelled = [label[0] for label in labels if label and not label["languages"]]
    for street, town in pairwise(line.text for line in elsewhere if not line.is_bullet):
        labelled += [street, town] if _STREET.fullmatch(street) and re.fullmatch(r"\d{5} \D{2,30}", town) else []
    fields: dict[str, Any] = {"links": []}
    parts, unplaced = [], []
    for part in [*(part for line in own for part in _parts(line.text)), *labelled]:
        alone: dict[str, Any] = {"links": []}
        _take(part, alone, is_letter=True)
        dates, is_day = reading.dates_in(part), _has_day(part)
        if dates and "born" not in alone and (dates.is_range or not dates.span[0] or is_day) and "phone" not in alone:
            # Most likely of birth. Words before it may be the name, and those after it the birthplace.
            hidden = [part[dates.span[0] :]] if is_day else []
            parts += hidden
            unplaced += hidden
        elif alone.keys() & set(_PERSONAL):
            before = deepcopy(fields)
            _take(part, fields, is_letter=True)
            parts += [alone["phone"]] if "phone" in alone else [] if "email" in alone else [part]
            unplaced += [part] if fields == before and "address" in alone else []
        elif _HAS_POSTCODE.search(part) and len(part) < _LONGEST_CONTACT and not alone["links"]:
            parts.append(part)
            unplaced.append(part)
    for _, address in (link for line in own for link in line.links):
        _take_link(address, fields)
    kept = {name: fields[name] for name in (*_PERSONAL, "birthplace") if fields.get(name)}
    return kept, parts, unplaced


def _name(written: str) -> dict[str, str]:
    title = _ACADEMIC_TITLE.match(written)
    name = written[title.end() :] if title else written
    fields = {"name": name.title() if name.isupper() or name.islower() else name}
    return fields | ({"academic_title": title[0].strip()} if title else {})


def _parts(text: str) -> list[str]:
    """A label stays with its value."""
    pieces = [part for piece in re.split(r"\s*[|·•⋅■●]\s|\t", text) if (part := piece.strip(" |·•"))]
    parts: list[str] = []
    for piece in pieces:
        is_label = parts and ":" not in parts[-1].rstrip(":") and _LABELLED.fullmatch(f"{parts[-1].rstrip(':')}: x")
        is_row = len(pieces) == 2 and parts and "\t" in text and re.fullmatch(r"[^\W\d]{6,}:?", parts[-1])
        if is_label or (is_row and not reading.EMAIL.search(piece)):
            parts[-1] = f"{parts[-1].rstrip(':')}: {piece}"
        elif len(piece) > 80 or piece.endswith(".") or reading.PHONE.search(piece):
            parts.append(piece)
        else:
            parts += re.split(r"\s[–—-]\s", piece)
    return parts


def _take(part: str, fields: dict[str, Any], *, is_letter: bool) -> bool:
    """Returns whether it found a field."""
    label = _LABELLED.fullmatch(part)
    value = label["value"] if label else part
    is_short = len(value) < _LONGEST_CONTACT and not (value.endswith(".") and len(value.split()) > 5)
    email, urls, phone = reading.EMAIL.search(value), reading.URL.findall(value), reading.PHONE.search(value)
    if label and label["languages"]:
        fields["languages"] = reading.read_languages(value)
    elif label and label["born"] and (born := reading.dates_in(value)):
        fields |= {"born": born.start, "birthplace": re.sub(r"^\W*(?:i[nm] )?", "", value[born.span[1] :])}
    elif is_short and (email or urls or (phone and _is_phone(phone[0], value))):
        fields["links"] += [{"url": url} for url in urls if {"url": url} not in fields["links"]]
        if email:
            fields.setdefault("email", email[0])
        if phone and not urls and _is_phone(phone[0], reading.EMAIL.sub("", value)):
            fields.setdefault("phone", phone[0])
    elif is_short and PLACE.fullmatch(value) and "headline" not in fields:
        fields.setdefault("location", value)
    elif is_short and ((label and label["street"]) or _is_street(value)):
        return _take_address(value, fields)
    elif is_short and not label and ": " in part:  # a nationality, a driving licence
        fields.setdefault("extra", {}).setdefault("personal", []).append(part)
    elif "location" not in fields and ((label and label["location"]) or _is_place(value, fields)):
        fields["location"] = value
    elif is_letter or label or value.startswith("@"):
        return False
    elif (
        is_short
        and "headline" not in fields
        and not re.search(r"[\d/]", value[:6])
        and (JOB_WORD.search(value) or not fields.get("email"))
    ):
        fields["headline"] = value
    elif is_prose(value) or len(value.split()) > 7 or ("summary" in fields and value.endswith(".")):
        fields["summary"] = f"{fields.get('summary', '')} {value}".strip()
    else:
        return False
    return True


def _has_day(text: str) -> bool:
    dates = reading.dates_in(text)
    return bool(dates and not dates.is_range and dates.start.count("-") == 2)


def _is_street(text: str) -> bool:
    return bool(_STREET.fullmatch(text)) and len(text.split()) < 9 and not _has_day(text)


def _is_phone(digits: str, text: str) -> bool:
    return len(text) - len(digits) < 12 and not reading.is_only_dates(digits) and sum(map(str.isdigit, digits)) > 6


def _is_place(text: str, fields: dict[str, Any]) -> bool:
    is_name = (
        len(text) < 50 and text[0].isupper() and ":" not in text and not JOB_WORD.search(text) and not is_prose(text)
    )
    is_own = text.casefold() == fields.get("name", "").casefold()
    return (
        is_name
        and not is_own
        and bool(PLACE.fullmatch(text) or ", " in text or "headline" in fields or " " not in text)
    )


def _take_address(text: str, fields: dict[str, Any]) -> bool:
    address = fields.setdefault("address", {})
    if town := re.fullmatch(r"(?:(.+?),? )?((?:[A-Z]-)?\d{4,5}) ([^\W\d][^\d]*)", text):
        found = (
            {"address": town[1], "postalCode": town[2], "city": town[3]} if town[1] or address else {"address": text}
        )
    else:
        street, _, place = text.partition(", ")
        found = {"address": street, "city": place} if re.search(r"\d", street) else {"city": text}
    new = {key: value for key, value in found.items() if value and key not in address}
    address |= new
    if "city" in new:
        fields.setdefault("location", new["city"])
    return bool(new)


def _take_link(address: str, fields: dict[str, Any]) -> None:
    def bare(url: str) -> str:
        return re.sub(r"^(?:https?://)?(?:www\.)?|/$", "", url).casefold()

    if address.startswith("mailto:") and (email := reading.EMAIL.search(address)):
        fields.setdefault("email", email[0])
    elif address.startswith("tel:"):
        fields.setdefault("phone", address.removeprefix("tel:"))
    elif address.startswith(("http://", "https://")) and all(
        bare(one["url"]) != bare(address) for one in fields["links"]
    ):
        fields["links"].append({"url": address})
