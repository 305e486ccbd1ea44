"""How well each fact answers each requirement: by meaning, and by keywords weighted by how rare they are."""

import math
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded.encoder import Encoder
from aida.primitives.career.writing.document import Fact
from aida.primitives.career.writing.facts import Fit
from aida.primitives.core.progress import Progress
from aida.primitives.language.english import is_word
from aida.primitives.language.keywords import keywords
from aida.primitives.language.languages import capitals_mark_names
from aida.primitives.language.vocabulary import NAMES_THAT_ARE_WORDS

_MEANING_WEIGHT = 0.7
# Higher, and most paraphrases count as unmet; lower, and strangers' records begin to qualify.
_ENOUGH_FOR_A_DEED = 0.26
# A title or a skill is so short that one word in common makes it look alike.
_ENOUGH_FOR_A_LABEL = 0.33
_FILLER = re.compile(
    r"\b(?:\d+\+? ?(?:years?|jahre)|(?:at least|strong|solid|proven|deep|good"
    r"|excellent|hands-on|practical|experience|experienced|knowledge"
    r"|ability|able|skills?|familiarity|familiar|proficiency|proficient|understanding"
    r"|track record|you|must|have|plus|ideally|erfahrung|kenntnisse)\b)",
    re.IGNORECASE,
)
_ALTERNATIVES = re.compile(r"\b(?:or|oder|such as|like|e\.g|z\. ?B)\b|/")
_TERM = re.compile(r"\.?[^\W\d_][\w+#]*(?:\.\w+)?")


def _terms(text: str) -> set[str]:
    # `go` and `r` in lower case are not the languages.
    return {term.casefold() for term in _TERM.findall(text) if len(term) > 2 or not (term.isalpha() and term.islower())}


def _names(requirement: str) -> dict[str, str]:
    """The technologies and languages that it names, by their lower case. Nothing like them in meaning will do instead."""
    terms = _TERM.findall(_FILLER.sub("and", requirement))
    trusts_capitals = capitals_mark_names(requirement)

    def is_name(index: int, term: str) -> bool:
        if re.search(r".[A-Z+#]", term) or (term.istitle() and term.casefold() in NAMES_THAT_ARE_WORDS):
            return True
        if not trusts_capitals or not term[0].isupper():
            return False
        return index > 0 or len(terms) == 1 or not is_word(term)

    return {term.casefold(): term for index, term in enumerate(terms) if is_name(index, term)}


def _shared_keywords(asked: Sequence[str], facts: Sequence[Fact]) -> NDArray[np.float64]:
    """For each text and fact, the share of the text's keywords that the fact has; the rare ones weigh more."""
    stems = [set(keywords(fact.text)) for fact in facts]
    holders = Counter(stem for own in stems for stem in own)

    def weight(some: set[str]) -> float:
        return sum(math.log(1 + len(facts) / (1 + holders[stem])) for stem in some)

    wanted = [set(keywords(text)) for text in asked]
    return np.array([[weight(one & own) / (weight(one) or 1) for own in stems] for one in wanted])


def fit_facts(requirements: Sequence[str], facts: Sequence[Fact], progress: Progress) -> Fit:
    if not facts:
        return Fit({}, {one: [] for one in requirements}, {one: list(_names(one).values()) for one in requirements})
    if not requirements:
        return Fit()
    cores = [" ".join(_FILLER.sub(" ", one).split()) or one for one in requirements]
    vectors = Encoder(progress).encode([*cores, *(fact.text for fact in facts)])
    meaning = vectors[: len(cores)] @ vectors[len(cores) :].T
    scores = _MEANING_WEIGHT * meaning + (1 - _MEANING_WEIGHT) * _shared_keywords(cores, facts)
    terms = [_terms(fact.text) for fact in facts]
    is_deed = np.array([fact.field.startswith("achievements") for fact in facts])
    enough = np.where(is_deed, _ENOUGH_FOR_A_DEED, _ENOUGH_FOR_A_LABEL)
    deed_bonus = 0.35 * is_deed  # what someone did is better evidence than a word in their list of skills
    evidence, lacking = {}, {}
    for row, requirement in zip(scores, requirements, strict=True):
        if names := _names(requirement):
            named = np.array([len(names.keys() & own) / len(names) for own in terms])
            row += 0.2 * named
            is_met = named > 0
        else:
            is_met = row >= enough
        evidence[requirement] = [
            facts[index] for index in np.argsort(-row - deed_bonus, kind="stable") if is_met[index]
        ]
        if not _ALTERNATIVES.search(requirement):
            lacking[requirement] = [name for term, name in names.items() if not any(term in own for own in terms)]
    best = np.sort(scores, axis=0)[-3:]
    relevance = 0.8 * best[-1] + 0.2 * best.mean(axis=0)
    return Fit(
        {(fact.entity, fact.field): float(score) for fact, score in zip(facts, relevance, strict=True)},
        evidence,
        lacking,
    )
