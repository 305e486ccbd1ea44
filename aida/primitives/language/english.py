"""English function words, and how common a word is."""

from functools import cache

_EVERYDAY_FROM = 1000
SMALL_WORDS = frozenset(
    """
    a about after all also an and any are as at be been but by can could did do does each for from had has have he
    her his how i if in into is it its may me more most must my no not of on one only or other our out over she
    should so some such than that the their them then there these they this those to up us use was we were what
    when where which while who why will with would you your
    """.split()
)
# Everyday in notes, though rare in the speech that the counts come from.
_EVERYDAY_IN_NOTES = frozenset(
    """
    inbox todo misc readme changelog faq roadmap backlog template templates workflow overview glossary dashboard
    tags pricing onboarding config docs api cli kpi okr
    """.split()
)


@cache
def _counts() -> dict[str, int]:
    from spellchecker import SpellChecker

    return dict(SpellChecker().word_frequency.dictionary)


def is_word(word: str) -> bool:
    return word.lower() in _counts() or word.lower() in _EVERYDAY_IN_NOTES


def is_everyday(word: str) -> bool:
    forms = (word.lower(), word.lower().removesuffix("s"))
    return any(form in _EVERYDAY_IN_NOTES or _counts().get(form, 0) >= _EVERYDAY_FROM for form in forms)
