"""A document's fixed phrases, numbers, dates and bullets, in its language."""

import re

from aida.primitives.core.dates import parse_date
from aida.primitives.language.casing import capitalised
from aida.primitives.language.languages import cv_language, cv_languages


def phrase(name: str, lang: str) -> str:
    return cv_language(lang).phrases[name]


def percent(share: int, lang: str) -> str:
    return phrase("percent", lang).format(share)


def month_and_year(day: str, lang: str) -> str:
    found = parse_date(day)
    return f"{cv_language(lang).months[found.month - 1]} {found.year}" if found.month else str(found.year)


def standing_alone(text: str) -> str:
    for language in cv_languages():
        text = language.without_connective(text)
    return text


def as_bullet(text: str) -> str:
    """Without the opening `I`, as the other bullets of a CV are. The text may be in any of the languages."""
    text = standing_alone(text)
    rest = next(filter(None, (one.without_subject(text) for one in cv_languages())), None)
    if not rest or any(re.search(rf"\b{one.first_person}\b", rest) for one in cv_languages()):
        return text
    return capitalised(rest)
