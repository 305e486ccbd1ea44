"""The frame of a business letter: both addresses, the date, the subject and the greeting."""

import re
from dataclasses import dataclass
from datetime import date

from aida.primitives.career.writing.document import Letterhead, Line, joined, line
from aida.primitives.career.writing.facts import Facts
from aida.primitives.career.writing.phrases import phrase
from aida.primitives.core.text import one_line
from aida.primitives.language.languages import cv_language


@dataclass(frozen=True)
class Addressee:
    """As the advert writes each; empty where it does not say."""

    organization: str = ""
    contact: str = ""
    """With academic titles, and without `Ms` or `Herr`."""
    pronoun: str = ""
    """`she` or `he`, only if the advert says so by a form of address."""
    address: tuple[str, ...] = ()
    reference: str = ""
    position: str = ""
    """As a language model read it."""


@dataclass(frozen=True)
class Occasion:
    """What a letter is written for."""

    position: str
    addressee: Addressee
    day: date
    motivation: str = ""
    """In the person's own words."""


def postal_address(facts: Facts) -> list[Line]:
    person = facts.person
    street, code, city, region = (
        facts.of(person, f"address.{name}", person.address.get(name) or "")
        for name in ("address", "postalCode", "city", "region")
    )
    if not street:
        return [line(facts.place())] if facts.place() else []
    # A code of digits alone stands before the town, except where the region stands between the two.
    if region and person.address.get("countryCode") in ("US", "CA", "AU"):
        return [line(street), joined([city, joined([region, code], " ")])]
    town = city or facts.place()
    return [line(street), joined([code, town] if code and code.text.isdigit() else [town, code], " ")]


def letterhead(facts: Facts, occasion: Occasion, subject: str, enclosures: str) -> Letterhead:
    """`subject` and `enclosures` name phrases."""
    language, to = cv_language(facts.lang), occasion.addressee
    contact = language.addressed(to.contact, to.pronoun) if to.contact else ""
    town = str(facts.person.address.get("city") or "") or line(facts.place()).text.partition(",")[0]
    position = phrase("letter position", facts.lang).format(occasion.position) if occasion.position else ""
    names = [to.organization, contact] if language.follows_din_5008 else [contact, to.organization]
    return Letterhead(
        sender=[facts.name(), *postal_address(facts)],
        recipient=[one for one in (*names, *to.address) if one],
        date=language.letter_date(occasion.day, town, str(facts.person.address.get("countryCode"))),
        subject=phrase(subject, facts.lang) + position,
        reference=to.reference and phrase("letter reference", facts.lang).format(to.reference),
        enclosures=phrase(enclosures, facts.lang),
        is_din=language.follows_din_5008,
    )


def greeting(to: Addressee, lang: str) -> Line:
    return line(cv_language(lang).greeting(to.contact, to.pronoun) if to.contact else phrase("letter greeting", lang))


def motivation_paragraphs(occasion: Occasion) -> list[Line]:
    return [line(one_line(part)) for part in re.split(r"\n\s*\n", occasion.motivation) if one_line(part)]


def motivation_file(person: str) -> str:
    return f"{person}-motivation.txt"
