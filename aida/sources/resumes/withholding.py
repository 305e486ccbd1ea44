"""A CV's text without the ways to reach its person and their date of birth. These are read on this machine."""

import re
from typing import Any, NamedTuple

from aida.primitives.career.record import reading
from aida.primitives.career.record.doubts import quoted
from aida.primitives.career.record.merging import Resume
from aida.sources.resumes.contact import personal_details
from aida.sources.resumes.headings import TOP, read_sections
from aida.sources.resumes.lines import Line, as_text

MARK = "[withheld]"
_FEWEST_DIGITS = 9
"""Of a phone number outside the contact details, where shorter numbers are sums and years."""


class Withheld(NamedTuple):
    texts: list[str]
    fields: dict[str, Any]
    """Of the profile."""
    unplaced: list[str]
    """Withheld, and in no field."""


def withhold(lines: list[Line]) -> Withheld:
    """A value is also withheld where it recurs, as in a page's foot."""
    sections = read_sections(lines)
    own = [line for one in sections if one.kind in (TOP, "contact") for line in one.lines]
    rest = [line for one in sections if one.kind not in (TOP, "contact") for line in one.lines]
    fields, parts, unplaced = personal_details(own, rest)
    values = [*parts, *(fields.get("address", {}).get(name) for name in ("address", "postalCode"))]
    patterns = [r"\W{0,3}".join(map(re.escape, re.findall(r"\w+", one))) for one in values if one]
    known = re.compile("|".join(rf"(?<!\w){one}(?!\w)" for one in sorted(patterns, key=len, reverse=True)) or "(?!)")

    def masked(found: re.Match[str]) -> str:
        if found.re is reading.PHONE and not _is_phone(found[0]):
            return found[0]
        if found[0] != fields.get("email"):
            unplaced.append(found[0])
        return MARK

    texts = [re.sub(r" <(?:tel|mailto|sms):[^>]*>", "", as_text(line)) for line in lines]
    texts = [reading.PHONE.sub(masked, known.sub(MARK, reading.EMAIL.sub(masked, text))) for text in texts]
    return Withheld(texts, fields, list(dict.fromkeys(unplaced)))


def _is_phone(digits: str) -> bool:
    is_dialled = re.match(r"[+(0]|\d{3}[-. ]\d{3}[-. ]\d{4}$", digits)
    return bool(is_dialled) and sum(map(str.isdigit, digits)) >= _FEWEST_DIGITS and not reading.is_only_dates(digits)


def with_withheld(resume: Resume, withheld: Withheld) -> Resume:
    """A reading of the texts, completed."""
    fields = resume.profile.fields
    fields |= withheld.fields
    if town := withheld.fields.get("address", {}).get("city"):
        fields.setdefault("location", town)
    if withheld.unplaced:
        resume.doubts.append(f"Withheld from the judge, and not stored: {quoted(withheld.unplaced)}")
    for entry in (resume.profile, *resume.entries):
        if MARK in str(entry.fields):
            entry.doubts.append(f"an email, phone or address in its text is replaced by {MARK}")
    return resume
