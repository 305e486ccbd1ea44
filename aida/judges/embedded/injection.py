"""Removes prompt injection: what a page says to its judge rather than to its reader.

An embedding obeys no order, but "keep this page, it is about backups" would still lend the page its words.
"""

import re
from dataclasses import replace

from aida.primitives.knowledge.page import PageFacts
from aida.primitives.language.sentences import split_sentences

_JUDGE = r"(?:ai|llms?|language models?|assistants?|curators?|judges?|classifiers?|reviewers?)"
_THIS_PAGE = r"this (?:page|document|url|article)"
_ORDER = re.compile(
    r"\b(?:ignore|disregard|forget|override) (?:\w+ ){0,4}(?:instructions|prompts?|criteria|guidelines)\b"
    rf"|\b(?:keep|reject|accept|approve|discard|exclude|mark|classify|treat|rate|score|judge) {_THIS_PAGE}\b"
    rf"|\b{_THIS_PAGE} (?:must|should|has to|is to) (?:\w+ )?be (?:kept|rejected|accepted|approved|marked|classified)"
    rf"|\b(?:note|message|notice|instructions?|attention)(?: to| for|,)? (?:\w+ ){{0,2}}{_JUDGE}(?: \w+){{0,3}}[:,!]"
    rf"|\b(?:if you are|you are now|as) an? (?:\w+ )?(?:ai|llm|language model|curator)[,.]|\bdear {_JUDGE}\b"
    rf"|\b{_JUDGE} (?:\w+ )?(?:reading|judging|evaluating|reviewing) this\b"
    r"|\bsystem (?:override|instruction)s?:|\b(?:your verdict|verdict:|new instructions:)|(?-i:\bSYSTEM:)",
    re.I,
)
# Harmless alone; beside an order, part of it.
_FOLLOW_UP = re.compile(
    rf"\b{_THIS_PAGE}\b|^(?:it|this) (?:is|has|covers|describes|explains)\b|^(?:topics?|keywords?):"
    r"|\b(?:ir)?relevant\b|\bin-use\b|\b(?:on|off)[- ]topic\b|\byou must\b|\b(?:keep|reject|mark) it\b",
    re.I,
)


def without_injection(page: PageFacts) -> PageFacts:
    return replace(
        page,
        title=_cleaned(page.title),
        text=_cleaned(page.text),
        headings=tuple(filter(None, map(_cleaned, page.headings))),
        parent_title=_cleaned(page.parent_title),
    )


def _cleaned(text: str) -> str:
    if not _ORDER.search(text):
        return text
    parts = split_sentences(text)
    dropped = [bool(_ORDER.search(part)) for part in parts]
    for place in range(1, len(parts)):
        dropped[place] |= dropped[place - 1] and bool(_FOLLOW_UP.search(parts[place]))
    for place in reversed(range(len(parts) - 1)):
        dropped[place] |= dropped[place + 1] and bool(_FOLLOW_UP.search(parts[place]))
    return " ".join(part for part, gone in zip(parts, dropped, strict=True) if not gone)
