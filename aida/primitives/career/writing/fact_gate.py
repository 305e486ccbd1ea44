"""The fact gate: a reworded line may hold no number, name, technology or stronger claim that its sources lack.

A line that is stopped only falls back to the person's own words, so in doubt the gate stops it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from aida.primitives.career.writing.quantities import quantities
from aida.primitives.language.english import SMALL_WORDS
from aida.primitives.language.keywords import stem
from aida.primitives.language.languages import cv_language, cv_languages, language_of
from aida.primitives.language.vocabulary import (
    AMOUNT_WORDS,
    CLAIMS,
    HEDGES,
    HELPING,
    LEADING,
    LIGHT_VERBS,
    NEUTRAL,
    PERSONS,
    SYNONYMS,
    VERBS_IN_NUMBERS,
)

_TOKEN = re.compile(r"(?<!\w)\.?[^\W\d_][^\W_]*(?:[+#]+|\.[^\W\d_]+)?")
_BEFORE_OWN_VERB = re.compile(r"(?:^|[,;.] |\b(?:[A-Z]\w*|s?he|they|and|also|am|is|was|sie|er|und) )$")


def objection(text: str, sources: Sequence[str], foreign: Sequence[str] = ()) -> str | None:
    """Why the text may not stand for its sources; None if it may. `foreign` is the advert, and the partner's record."""
    source = "\n".join(sources)
    if not _TOKEN.search(text):
        return "it is empty"
    return _check_numbers(text, source) or _check_claims(text, source) or _check_words(text, source, foreign)


def _stems(words: Iterable[str]) -> set[str]:
    return {stem(word.casefold()) for word in words}


@cache
def _synonym_stems() -> list[set[str]]:
    return [_stems(group) for group in SYNONYMS]


def _content_stems(text: str) -> set[str]:
    return _stems(word for word in _TOKEN.findall(text) if word.lower() not in SMALL_WORDS)


def _check_numbers(text: str, source: str) -> str | None:
    known = quantities(source)
    for number in quantities(text):
        same = [one for one in known if one.amount == number.amount]
        if not same:
            return f"the number {number.written} is not in the record"
        counted_elsewhere = _stems(one.counted for one in known if one.counted and one not in same)
        has_moved = all(one.counted and _stems([one.counted]) != _stems([number.counted]) for one in same)
        if has_moved and _stems([number.counted]) <= counted_elsewhere:
            return f"the record does not say {number.written} of “{number.counted}”"
        if number.end and all(one.end not in ("", number.end) for one in same):
            return f"the record says {same[0].end} {number.written}, not {number.end}"
    return None


def _check_claims(text: str, source: str) -> str | None:
    if _is_negated(text) != _is_negated(source):
        return "it adds or drops a negation"
    for hedge in (HELPING, *HEDGES):
        if (found := hedge.search(source)) and not hedge.search(text):
            return f"it drops “{found[0]}”, and so claims more"
    for claim in (LEADING, *CLAIMS):
        if (found := claim.search(text)) and not claim.search(source):
            return f"“{found[0]}” claims more than the record does"
    for person in PERSONS:
        if (found := person.search(text)) and not person.search(source):
            return f"the record does not say “{found[0]}”"
    if _leads(text) and not _leads(source):
        return "in the record, it is not this person who leads"
    helped, helps = HELPING.search(source), HELPING.search(text)
    if helped and helps:
        only_helped_with = _content_stems(source[helped.end() :]) - _content_stems(source[: helped.end()])
        if only_helped_with & _content_stems(text[: helps.start()]):
            return f"“{helped[0]}” no longer covers what it did"
    return None


def _is_negated(text: str) -> bool:
    return any(one.negation.search(text) for one in cv_languages())


def _leads(text: str) -> bool:
    """As the person's own verb, unlike in `failed runs` or `two of whom now lead teams`."""
    return any(_BEFORE_OWN_VERB.search(text[: found.start()]) for found in LEADING.finditer(text))


def _check_words(text: str, source: str, foreign: Sequence[str]) -> str | None:
    own_words = {word.casefold() for word in _TOKEN.findall(source)}
    own = _stems(own_words)
    # A synonym may replace a word. Beside that word it would add a claim.
    replaced = own - _stems(_TOKEN.findall(text))
    replaced |= _stems(verb for word, verb in VERBS_IN_NUMBERS.items() if word in own_words)
    synonyms = {one for group in _synonym_stems() if group & replaced for one in group}
    allowed = own | synonyms | _stems(NEUTRAL) | _stems(_implied_words(text, source))
    roots = set(map(_root, own_words))
    if lang := language_of(source):  # a declined noun with a capital would pass for a new name
        own_words |= {word + ending for word in own_words for ending in cv_language(lang).noun_endings if len(word) > 3}
    for found in _TOKEN.finditer(text):
        word, before = found[0], text[: found.start()].rstrip()
        opens_sentence = not before or before.endswith((".", ":", "!", "?"))
        is_name = word != word.lower() and not (opens_sentence and word.istitle())
        if word.casefold() in own_words or word == "I":
            continue
        if is_name:
            return f"the name “{word}” is not in the record"
        if (
            word.lower() in SMALL_WORDS
            or word.lower() in AMOUNT_WORDS
            or _stems([word]) <= allowed
            or _root(word) in roots
        ):
            continue
        if any(_stems([word]) <= _content_stems(one) for one in foreign):
            return f"“{word}” comes from the advert or the partner, not from the record"
        return f"“{word}” is not in the record"
    return None


def _implied_words(text: str, source: str) -> list[str]:
    """What a change of grammar brings with it."""
    words = {word.casefold() for word in _TOKEN.findall(text)}
    verbs = [word.casefold() for word in _TOKEN.findall(source) if word.endswith("ed")]
    has_lost_a_verb = any(verb not in words and _stems([verb]) <= _stems(words) for verb in verbs)
    counts_a_team = re.search(r"\b(?:team|crew|staff|group) of\b", source, re.IGNORECASE)
    return [*(LIGHT_VERBS if has_lost_a_verb else []), *(["person", "member", "strong"] if counts_a_team else [])]


def _root(word: str) -> str:
    """For what the English stemmer misses: `reordering` and `order`, `menus` and `menu`, `gesenkt` and `senkte`."""
    bare = re.sub(r"^(?:re|ge)(?=\w{5})", "", word.casefold())
    return re.sub(r"(?<=\w{3})(?:er)?(?:ing|ed|age|able|ung|te|t|e[nmrs]?|s)?$", "", bare)
