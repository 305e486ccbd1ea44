"""How much two texts share, in any language."""

import re

# Scripts without spaces count by the character. Words with digits are values, dates and request ids, which vary.
_UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff\uf900-\ufaff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")
Phrases = frozenset[tuple[str, ...]]


def words_of(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.casefold()) if not any(map(str.isdigit, word))]


def phrases(text: str, length: int = 3) -> Phrases:
    words = words_of(text)
    return frozenset(tuple(words[at : at + length]) for at in range(max(len(words) - length + 1, bool(words))))


def likeness(first: Phrases, second: Phrases) -> float:
    """From 0 to 1: the share of the longer text that the shorter one has too."""
    return len(first & second) / max(len(first), len(second), 1)
