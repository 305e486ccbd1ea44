"""The telling words of an English text, as stems."""

import re
import threading
from functools import lru_cache

import snowballstemmer

_STOP_LIST = """
    a about above after again against all also always am an and another any anything are as at be because been before
    being below between both but by can cannot could did do does doing done down during e each eg either else etc even
    ever every everything few for from further g get gets had has have having he her here him his how however i ie if
    in into is it its itself just let like many may me might more most much must my neither no nor not now of off often
    on once one only onto or other others our out over own per s same shall she should since so some someone something
    such t than that the their them then there these they this those though through thus to too under until up upon us
    use used uses using very via was we well were what whatever when whenever where whether which while who whom whose
    why will with within without would yet you your
"""
STOP_WORDS = frozenset(_STOP_LIST.split())
_WORD = re.compile(r"[^\W_]+")
_STEMMER = snowballstemmer.stemmer("english")
_STEMMER_GUARD = threading.Lock()  # a stemmer keeps the word in hand as its own state
_LONGEST_WORD = 40


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    with _STEMMER_GUARD:
        return str(_STEMMER.stemWord(word))


def keywords(text: str) -> list[str]:
    """In order and with repeats, without stop words and bare numbers."""
    return [
        stem(word)
        for word in words(text)
        if word not in STOP_WORDS and not word.isdigit() and len(word) <= _LONGEST_WORD
    ]
