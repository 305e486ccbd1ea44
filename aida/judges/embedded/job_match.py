"""How alike each line of a record is to each requirement: by meaning, and by keywords weighted by how rare they are.

Likeness orders a CV and finds candidates. It is never evidence."""

import math
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded import multilingual
from aida.judges.embedded.encoder import Encoder
from aida.primitives.career.writing.document import Fact
from aida.primitives.career.writing.facts import Key
from aida.primitives.core.progress import Progress
from aida.primitives.language.english import is_word
from aida.primitives.language.keywords import keywords
from aida.primitives.language.languages import DEFAULT_LANGUAGE, capitals_mark_names, language_of
from aida.primitives.language.vocabulary import NAMES_THAT_ARE_WORDS

_MEANING_WEIGHT = 0.7
_NAME_WEIGHT = 0.2
_FILLER = re.compile(
    r"\b(?:\d+\+? ?(?:years?|jahre)|(?:at least|strong|solid|proven|deep|good"
    r"|excellent|hands-on|practical|experience|experienced|knowledge"
    r"|ability|able|skills?|familiarity|familiar|proficiency|proficient|understanding"
    r"|track record|you|must|have|plus|ideally|comfortable|confident|required|preferred|background"
    r"|(?:berufs)?erfahrung(?:en)?|kenntnisse|praxis|umgang|routine|(?:sehr )?gute[rs]?|fundierte?|sichere[rs]?|von vorteil)\b)",
    re.IGNORECASE,
)
_TERM = re.compile(r"\.?[^\W\d_][\w+#]*(?:\.\w+)?")


def core(requirement: str) -> str:
    """Without the words that every requirement has."""
    return " ".join(_FILLER.sub(" ", requirement).split()).strip(" -")


def terms_of(text: str) -> set[str]:
    # `go` and `r` in lower case are not the languages.
    return {term.casefold() for term in _TERM.findall(text) if len(term) > 2 or not (term.isalpha() and term.islower())}


def names_in(requirement: str, *, trusts_capitals: bool) -> dict[str, str]:
    """The technologies and languages that it names, by their lower case. Nothing like them in meaning will do instead."""
    terms = _TERM.findall(_FILLER.sub("and", requirement))

    def is_name(index: int, term: str) -> bool:
        if re.search(r".[A-Z+#]", term) or (term.istitle() and term.casefold() in NAMES_THAT_ARE_WORDS):
            return True
        if not trusts_capitals or not term[0].isupper():
            return False
        return index > 0 or len(terms) == 1 or not is_word(term)

    return {term.casefold(): term for index, term in enumerate(terms) if is_name(index, term)}


def _shared_keywords(asked: Sequence[str], texts: Sequence[str]) -> NDArray[np.float64]:
    """For each requirement and text, the share of the requirement's keywords that the text has; the rare ones weigh more."""
    stems = [set(keywords(text)) for text in texts]
    holders = Counter(stem for own in stems for stem in own)

    def weight(some: set[str]) -> float:
        return sum(math.log(1 + len(texts) / (1 + holders[stem])) for stem in some)

    wanted = [set(keywords(text)) for text in asked]
    return np.array([[weight(one & own) / (weight(one) or 1) for own in stems] for one in wanted])


def likeness(requirements: Sequence[str], texts: Sequence[str], progress: Progress) -> NDArray[np.float64]:
    """A row for each requirement, and a column for each text."""
    cores = [core(one) or one for one in requirements]
    is_english = all(language_of(" ".join(some)) in (DEFAULT_LANGUAGE, None) for some in (requirements, texts))
    every = [*cores, *texts]
    vectors = Encoder(progress).encode(every) if is_english else multilingual.encode(every, progress)
    meaning = vectors[: len(cores)] @ vectors[len(cores) :].T
    terms = [terms_of(text) for text in texts]
    asked = (names_in(one, trusts_capitals=capitals_mark_names(one)) for one in requirements)
    named = [[len(names.keys() & own) / (len(names) or 1) for own in terms] for names in asked]
    shared = _shared_keywords(cores, texts)
    return np.asarray(_MEANING_WEIGHT * meaning + (1 - _MEANING_WEIGHT) * shared + _NAME_WEIGHT * np.array(named))


def relevance(requirements: Sequence[str], facts: Sequence[Fact], progress: Progress) -> dict[Key, float]:
    if not facts or not requirements:
        return {}
    best = np.sort(likeness(requirements, [fact.text for fact in facts], progress), axis=0)[-3:]
    scores = 0.8 * best[-1] + 0.2 * best.mean(axis=0)
    return {(fact.entity, fact.field): float(score) for fact, score in zip(facts, scores, strict=True)}
