"""Whether a line follows from its source, by natural language inference."""

import math
import re
from collections.abc import Sequence

from aida.judges.embedded.nli import Nli
from aida.primitives.language.casing import capitalised
from aida.primitives.language.languages import cv_languages
from aida.primitives.language.sentences import split_sentences

SURE = 2.0
"""The log odds from which a line counts as following."""
# To the model, whoever helped to do a thing did it.
_HAD_A_PART = re.compile(
    r"(?i)\b(?:(?:helped|assisted|supported|unterstützte?)\b(?! \d)|contributed to|participated|(?:took|taken) part"
    r"|part of (?:an?|the) (?:\w+ ){0,2}team|involved in|jointly|co-(?!ordinat|operat)\w+ed\b|(?-i:^Half|half) (?:bei|mit|de[mnr])"
    r"|(?:mit)?geholfen|mitgewirkt|mitgearbeitet|beteiligt|(?:mitwirkung|mitarbeit|beteiligung|unterstützung) (?:an|am|bei|beim)\b)"
)
_SAYS_SO = re.compile(
    r"(?i)\b(?:help|assist|support|aid|contribut|participat|involved|(?:part|hand|role) (?:in|of)|co-|joint|together|member"
    r"|one of|work\w* (?:on|with|in)|half|geholfen|behilflich|unterstütz|beteilig|gemeinsam|wirkte|mit(?:ge|wirk|arbeit(?!e[nr])))"
    r"|\bmit\.$"
)
_NEW_CLAUSE = re.compile(r"[,;:] | (?:and|und|sowie) ")


def entailment(pairs: Sequence[tuple[str, str]], nli: Nli, label: str | None) -> list[float]:
    """For each source and line, the log odds that the line follows."""
    plain = [(_impersonal(source), _impersonal(text)) for source, text in pairs]
    plain = [(source if _SAYS_SO.search(text) else _own_deeds(source), text) for source, text in plain]
    odds = {pair: math.inf if pair[0] else -math.inf for pair in plain if pair[0] in (pair[1], "")}
    asked = [pair for pair in plain if pair not in odds]
    found = nli.infer(asked, label)
    odds |= {pair: one.entailment for pair, one in zip(asked, found, strict=True)}
    return [odds[pair] for pair in plain]


def only_had_a_part(deed: str) -> bool:
    return not _own_deeds(deed)


def _own_deeds(source: str) -> str:
    """Each sentence up to the clause in which the person only had a part."""
    kept = []
    for sentence in split_sentences(source):
        if part := _HAD_A_PART.search(sentence):
            ends = [found.start() for found in _NEW_CLAUSE.finditer(sentence, 0, part.start())]
            kept += [f"{sentence[:end]}." for end in ends[-1:]]
        else:
            kept.append(sentence)
    return " ".join(kept)


def _impersonal(text: str) -> str:
    """Without an opening pronoun: to the model, `She built it` adds to `Built it` that the builder is a woman."""
    pronouns = "|".join(word for one in cv_languages() for word in (one.first_person, *one.pronouns.values()))
    bare = re.sub(rf"(?i)^(?:{pronouns}) (?:(?:am|is|was) (?=an? |currently )|habe |hat )?", "", text.strip())
    bare = re.sub(r" (?:by (?:me|her|him)(?=[.,]|$| (?:in|at|for|to|and)\b)|von mir\b)", "", bare)
    return capitalised(bare).rstrip(".") + "."
