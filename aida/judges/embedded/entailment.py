"""Whether a line follows from its source, by natural language inference."""

import math
import re
from collections.abc import Sequence

from aida.judges.embedded.nli import Nli
from aida.primitives.language.casing import capitalised
from aida.primitives.language.languages import cv_languages

SURE = 2.0
"""The log odds from which a line counts as following."""
# To the model, whoever helped to do a thing did it.
_OPENS_WITH_HELP = re.compile(r"(?:Helped|Assisted|Supported|Half|Unterstützte)\b|Co-")
_HELP = re.compile(
    r"(?i)\b(?:help|assist|support|aid|contribut|participat|part (?:in|of)|co-|joint|together|half|unterstütz|mitge)"
)


def entailment(pairs: Sequence[tuple[str, str]], nli: Nli, label: str | None) -> list[float]:
    """For each source and line, the log odds that the line follows."""
    plain = [(_impersonal(source), _impersonal(text)) for source, text in pairs]
    odds = {pair: math.inf for pair in plain if pair[0] == pair[1]}
    odds |= {pair: -math.inf for pair in plain if _OPENS_WITH_HELP.match(pair[0]) and not _HELP.search(pair[1])}
    asked = [pair for pair in plain if pair not in odds]
    found = nli.infer(asked, label)
    odds |= {pair: one.entailment for pair, one in zip(asked, found, strict=True)}
    return [odds[pair] for pair in plain]


def _impersonal(text: str) -> str:
    """Without an opening pronoun: to the model, `She built it` adds to `Built it` that the builder is a woman."""
    pronouns = "|".join(word for one in cv_languages() for word in (one.first_person, *one.pronouns.values()))
    bare = re.sub(rf"(?i)^(?:{pronouns}) (?:(?:am|is|was) (?=an? |currently )|habe |hat )?", "", text.strip())
    return capitalised(bare).rstrip(".") + "."
