"""The CV languages. Their codes are the file names in `cv/`, so listing them imports none."""

import pkgutil
import re
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Literal

from aida.primitives.language import cv

if TYPE_CHECKING:
    from aida.primitives.language.cv_language import CvLanguage

DEFAULT_LANGUAGE = "en"
LANGUAGE_CODES = (
    DEFAULT_LANGUAGE,
    *(one.name for one in pkgutil.iter_modules(cv.__path__) if one.name != DEFAULT_LANGUAGE),
)
# Schemas list the codes, which a type checker cannot know.
if TYPE_CHECKING:
    LanguageCode = str
else:
    LanguageCode = Literal[LANGUAGE_CODES]


def cv_language(code: str) -> "CvLanguage":
    language: CvLanguage = import_module(f"{cv.__name__}.{code}").LANGUAGE
    return language


@cache
def cv_languages() -> "tuple[CvLanguage, ...]":
    return tuple(map(cv_language, LANGUAGE_CODES))


def listed_codes(form: str = "{}") -> str:
    """`en and de`, for a message."""
    *others, last = map(form.format, LANGUAGE_CODES)
    return f"{', '.join(others)} and {last}"


def language_of(text: str) -> str | None:
    """Its code. None where the common words do not tell, as in a name or a list of tools."""
    counts = {code: len(cv_language(code).common_words.findall(text)) for code in LANGUAGE_CODES}
    best = [code for code, count in counts.items() if count == max(counts.values())]
    return best[0] if len(best) == 1 else None


def capitals_mark_names(requirement: str) -> bool:
    """False for a job requirement in a language that gives every noun a capital."""
    detected = language_of(requirement)
    return not any(
        language.capitalises_nouns and (code == detected or language.is_requirement(requirement))
        for code, language in zip(LANGUAGE_CODES, cv_languages(), strict=True)
    )


def read_pronoun(written: str) -> str | None:
    """`she` for `she/her` or `sie/ihr`."""
    first = re.split(r"\W", written.strip().lower())[0]
    return next((name for one in cv_languages() for name, word in one.pronouns.items() if word == first), None)
