"""How much a short phrase reads as a job title, an employer, a place, a person's name or none of these."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

from aida.primitives.language.career_words import FIRM_WORD, JOB_WORD, LEGAL_FORM, PLACE, TERMS_OF_WORK


class Kinds(NamedTuple):
    """Logarithms of the chances."""

    title: float = 0
    employer: float = 0
    place: float = 0
    person: float = 0
    other: float = 0


Sense = Callable[[str], Kinds]
"""What a model makes of a phrase."""

_AGENT_NOUN = re.compile(r"(?i)\w{3}(?:er|or|ist|ant|ian|ent|erin|eur)$")


def without_model(text: str) -> Kinds:
    return Kinds(title=0.6 if _AGENT_NOUN.search(text) else 0, employer=0.3, person=-1, other=-1)


def is_prose(text: str) -> bool:
    """Names are mostly capitalized; a sentence is not, even one without its full stop."""
    words = text.split()
    return len(words) > 3 and sum(word.strip(",.").isalpha() and word.islower() for word in words) > len(words) / 2


def kinds_of(text: str, sense: Sense) -> Kinds:
    """The model's opinion, weighed with the phrase's form and its telling words."""
    signs = (
        (JOB_WORD.search(text), Kinds(title=2.5)),
        (LEGAL_FORM.search(text), Kinds(employer=4)),
        (FIRM_WORD.search(text), Kinds(employer=1.5, place=-1.5)),
        (PLACE.fullmatch(text), Kinds(place=4)),
        (TERMS_OF_WORK.fullmatch(text) or not re.search(r"[^\W\d]", text), Kinds(other=5)),
        (re.fullmatch(r"[A-Z]{3,5}", text), Kinds(employer=1, place=-2)),
        (is_prose(text), Kinds(other=3)),
        (len(text.split()) > 3, Kinds(place=-2, person=-1)),
    )
    scores = [sum(column) for column in zip(sense(text), *(weights for sign, weights in signs if sign), strict=True)]
    whole = math.log(sum(map(math.exp, scores)))
    return Kinds(*(score - whole for score in scores))
