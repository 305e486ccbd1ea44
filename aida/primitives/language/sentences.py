"""Where a sentence ends. The splitters differ in what a wrong cut would cost their callers."""

import re

_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|vs|cf|approx|ca|Mr|Mrs|Ms|Dr|Prof|St|Jr|Sr|No|Fig|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)|(?<![\w°])[A-Z])$"
)
_ANY_STOP = re.compile(r"(?<=[.!?])\s+")
_AFTER_LOWER_CASE = re.compile(r"(?<=[a-z)][.!?])\s+(?=[A-Z])")
_AFTER_ANY_WORD = re.compile(r"(?<=[\w)+#]{2}[.!?])\s+(?=[A-ZÄÖÜ])")
_IN_A_DESCRIPTION = re.compile(r"(?<!e\.g)(?<!i\.e)[.!?](?:\s+|$)|\n\s*\n")
_IN_A_SUMMARY = re.compile(r"(?<=[a-zäöüß)]{2}[.!?])(?<![DM]r\.)\s+(?:\([^()]*[.!?]\)\s+)?(?=[A-ZÄÖÜ])")


def ends_abbreviation(text: str, stop: int) -> bool:
    """Whether the full stop at that index belongs to an abbreviation or an initial."""
    return bool(_ABBREVIATION.search(text, max(0, stop - 8), stop))


def split_at_stops(text: str) -> list[str]:
    """Misses no end, and may cut after an abbreviation."""
    return _ANY_STOP.split(text)


def first_sentence_of(text: str) -> str:
    return _AFTER_LOWER_CASE.split(text, maxsplit=1)[0]


def advert_sentences(text: str) -> list[str]:
    """One may end in a name such as `SQL` or `C++`."""
    return _AFTER_ANY_WORD.split(text)


def description_sentences(text: str) -> list[str]:
    """Without their stops. A blank line ends one too."""
    return _IN_A_DESCRIPTION.split(text)


def summary_sentences(text: str) -> list[str]:
    """Cut only where it is safe to reword each alone. A whole sentence in brackets is dropped."""
    return _IN_A_SUMMARY.split(text)
