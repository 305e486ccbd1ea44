"""How well each fact answers each requirement: by meaning, and by keywords weighted by how rare they are."""

import math
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from aida.judges.embedded.encoder import Encoder
from aida.judges.embedded.keywords import keywords
from aida.primitives.english import is_word
from aida.primitives.progress import Progress
from aida.primitives.writing.document import Fact
from aida.primitives.writing.facts import Fit

_MEANING_WEIGHT = 0.7
_ENOUGH = 0.33
_FILLER = re.compile(
    r"\b(?:\d+\+? ?(?:years?|jahre)|(?:at least|strong|solid|proven|deep|good"
    r"|excellent|hands-on|practical|experience|experienced|knowledge"
    r"|ability|able|skills?|familiarity|familiar|proficiency|proficient|understanding"
    r"|track record|you|must|have|plus|ideally|erfahrung|kenntnisse)\b)",
    re.IGNORECASE,
)
_TERM = re.compile(r"\.?[^\W\d_][\w+#]*(?:\.\w+)?")


def _terms(text: str) -> set[str]:
    return {term.casefold() for term in _TERM.findall(text)}


def _names(requirement: str) -> set[str]:
    """The technologies and languages that it names. Nothing like them in meaning will do in their place."""
    terms = _TERM.findall(_FILLER.sub("and", requirement))
    is_german = bool(re.search(r"\b(?:und|mit|von|der|im|oder|Erfahrung|Kenntnisse)\b", requirement))
    return {
        term.casefold()
        for index, term in enumerate(terms)
        if re.search(r".[A-Z+#]", term)
        or (term[0].isupper() and not is_german and (index or len(terms) == 1 or not is_word(term)))
    }


def fit_facts(requirements: Sequence[str], facts: Sequence[Fact], progress: Progress) -> Fit:
    if not (requirements and facts):
        return Fit({}, {requirement: [] for requirement in requirements})
    cores = [" ".join(_FILLER.sub(" ", one).split()) or one for one in requirements]
    vectors = Encoder(progress).encode([*cores, *(fact.text for fact in facts)])
    meaning = vectors[: len(cores)] @ vectors[len(cores) :].T
    stems = [set(keywords(fact.text)) for fact in facts]
    holders = Counter(stem for own in stems for stem in own)

    def weight(stem: str) -> float:
        return math.log(1 + len(facts) / (1 + holders[stem]))

    wanted = [set(keywords(core)) for core in cores]
    shared = np.array(
        [[sum(map(weight, asked & own)) / (sum(map(weight, asked)) or 1) for own in stems] for asked in wanted]
    )
    scores = _MEANING_WEIGHT * meaning + (1 - _MEANING_WEIGHT) * shared
    evidence, terms = {}, [_terms(fact.text) for fact in facts]
    for row, requirement in enumerate(requirements):
        names = _names(requirement)
        scores[row] += [0.2 * len(names & own) / len(names) if names else 0 for own in terms]
        is_met = [
            bool(names & own) if names else score >= _ENOUGH for own, score in zip(terms, scores[row], strict=True)
        ]
        # What someone did is better evidence than a word in their list of skills.
        order = sorted(
            range(len(facts)),
            key=lambda index: -scores[row, index] - 0.35 * facts[index].field.startswith("achievements"),
        )
        evidence[requirement] = [facts[index] for index in order if is_met[index]]
    best = np.sort(scores, axis=0)[-3:]
    relevance = 0.8 * best[-1] + 0.2 * best.mean(axis=0)
    return Fit(
        {(fact.entity, fact.field): float(score) for fact, score in zip(facts, relevance, strict=True)}, evidence
    )
