"""The content words of an English text, as stems."""

import re
import threading
from collections.abc import Callable
from functools import cache, lru_cache

from aida.primitives.language.english import SMALL_WORDS

STOP_WORDS = SMALL_WORDS | frozenset(
    """
    above again against always am another anything because before being below between both cannot doing done down
    during e eg either else etc even ever every everything few further g get gets having here him however ie itself
    just let like many might much neither nor now off often once onto others own per s same shall since someone
    something t though through thus too under until upon used uses using very via well whatever whenever whether
    whom whose within without yet
    """.split()
)
_WORD = re.compile(r"[^\W_]+")
_STEMMER_GUARD = threading.Lock()  # a stemmer holds the current word, so threads must take turns
_LONGEST_WORD = 40


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    with _STEMMER_GUARD:
        return _stemmer()(word)


@cache
def _stemmer() -> Callable[[str], str]:
    import snowballstemmer  # it loads every language, which a search has no time for

    stem_word: Callable[[str], str] = snowballstemmer.stemmer("english").stemWord
    return stem_word


def keywords(text: str) -> list[str]:
    """In order and with repeats, without stop words and bare numbers."""
    return [
        stem(word)
        for word in words(text)
        if word not in STOP_WORDS and not word.isdigit() and len(word) <= _LONGEST_WORD
    ]
