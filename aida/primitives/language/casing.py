"""Capitals and articles for words that move from the start of a field into a sentence."""

import re

from aida.primitives.language.english import SMALL_WORDS, is_word
from aida.primitives.language.vocabulary import NAMES_THAT_ARE_WORDS, TRADE_WORDS

_ACTIVITY = re.compile(r"\w+(?:ing|ion|ment|ship|ics|sis|ance|ity)")
_TAKES_NO_ARTICLE = re.compile(
    r"(?i)(?:an?|the|head|director of|chief|vp|vice|president|c[a-z]o|co-?founder|founder)\b"
)
_VOWEL_SOUND = re.compile(r"(?!U[A-Z]|[Uu]n?[sit]|[Ee]u)[AEIOUaeiou]|[FHLMNRSX][A-Z&]|[Hh]o(?:no|ur)")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def uncapitalised(text: str) -> str:
    """Names keep their capital, and so does a phrase in Title Case."""
    first, second, *_ = [*text.split(), "", ""]
    if first.istitle() and first != "I" and first.lower() in SMALL_WORDS:
        return lowered(text)
    return lowered(text) if _is_ordinary(first) and not second.istitle() else text


def as_skill(text: str) -> str:
    """A single word is more often a product (Looker, Airflow) than not, unless it names an activity."""
    return uncapitalised(text) if " " in text or _ACTIVITY.fullmatch(text) else text


def article(title: str) -> str:
    """With its space; empty for an office that only one person holds."""
    if _TAKES_NO_ARTICLE.match(title):
        return ""
    return "an " if _VOWEL_SOUND.match(title) else "a "


def _is_ordinary(written: str) -> bool:
    word = written.partition("-")[0].rstrip(",").lower()
    if not written[1:].islower() or word in NAMES_THAT_ARE_WORDS:
        return False
    return word in TRADE_WORDS or is_word(word) or is_word(word.removesuffix("s"))
