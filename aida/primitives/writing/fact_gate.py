"""The fact gate: a reworded line may hold no number, name, technology or stronger claim that its sources lack."""

import re
from collections.abc import Iterable, Sequence

import snowballstemmer

from aida.primitives.english import SMALL_WORDS, is_word
from aida.primitives.writing.vocabulary import CLAIMS, HEDGES, NEUTRAL, NUMBER_WORDS, SYNONYMS

_TOKEN = re.compile(r"\.?[^\W\d_][^\W_]*(?:[+#]+|\.[^\W\d_]+)?")
_NUMBER = re.compile(
    r"([$€£]?)\s?(?<![^\W\d_])(\d+(?:[.,]\d+)*)\s?(%|per ?cent|prozent|[kmbx×]\b|thousand|million|billion|times\b)?",
    re.IGNORECASE,
)
_UNITS = {
    "percent": "%",
    "per cent": "%",
    "prozent": "%",
    "thousand": "k",
    "million": "m",
    "billion": "b",
    "times": "x",
    "×": "x",
}
_NEGATION = re.compile(r"\b(?:not|no|never|without|zero|nicht|kein\w*|ohne)\b|n['’]t\b", re.IGNORECASE)
_MOST_NEW_WORDS = 2


def _stems(words: Iterable[str]) -> set[str]:
    return set(snowballstemmer.stemmer("english").stemWords([word.casefold() for word in words]))


def _numbers(text: str) -> list[tuple[str, str, str]]:
    digits = re.sub(r"[^\W\d_]+", lambda word: NUMBER_WORDS.get(word[0].lower(), word[0]), text)
    return [
        (sign, re.sub(r",(?=\d{3}\b)", "", number), _UNITS.get(unit.lower(), unit.lower()))
        for sign, number, unit in _NUMBER.findall(digits)
    ]


def objection(text: str, sources: Sequence[str], foreign: Sequence[str] = ()) -> str | None:
    """Why the text may not stand for its sources; None if it may. `foreign` is the advert, and the partner's record."""
    source = "\n".join(sources)
    if not text.strip():
        return "it is empty"
    if number := next((one for one in _numbers(text) if one not in _numbers(source)), None):
        return f"the number {''.join(number)} is not in the record"
    if bool(_NEGATION.search(text)) != bool(_NEGATION.search(source)):
        return "it adds or drops a negation"
    for hedge in HEDGES:
        if (found := hedge.search(source)) and not hedge.search(text):
            return f"it drops “{found[0]}”, and so claims more"
    for claim in CLAIMS:
        if (found := claim.search(text)) and not claim.search(source):
            return f"“{found[0]}” claims more than the record does"
    return _objection_to_words(text, source, foreign)


def _objection_to_words(text: str, source: str, foreign: Sequence[str]) -> str | None:
    own_words = {word.casefold() for word in _TOKEN.findall(source)}
    own = _stems(own_words)
    allowed = own | _stems(NEUTRAL) | {stem for group in map(_stems, SYNONYMS) if group & own for stem in group}
    borrowed = _stems(word for one in foreign for word in _TOKEN.findall(one))
    new: list[re.Match[str]] = []
    for found in _TOKEN.finditer(text):
        word, opens = (
            found[0],
            not re.search(
                r"[\w,]\W?\s*$",
                text[: found.start()].rstrip(". ") + "." * text[: found.start()].rstrip().endswith(".") * 2,
            ),
        )
        if word.casefold() in own_words or word.lower() in SMALL_WORDS or word.lower() in NUMBER_WORDS:
            continue
        is_known = bool(_stems([word]) & allowed)
        if (word != word.lower() and not (opens and word.istitle())) or not (is_known or is_word(word)):
            return f"the name “{word}” is not in the record"
        if not is_known and _stems([word]) & borrowed:
            return f"“{word}” comes from the advert or the partner, not from the record"
        if not is_known:
            is_phrase = bool(new) and not text[new[-1].end() : found.start()].strip(" -")
            new.append(found)
            if is_phrase or len(new) > _MOST_NEW_WORDS:
                return f"“{' '.join(one[0] for one in new)}” is not in the record"
    return None
