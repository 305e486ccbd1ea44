"""Removes a page's quotation of the agent's description, which would match that agent whatever the page is about."""

import re
from dataclasses import replace

from aida.primitives.core.text import one_line
from aida.primitives.knowledge.page import PageFacts

_WORD = re.compile(r"[^\W_]+")
_RUN = 6  # words in a row; an honest page shares shorter phrases with a description
_PLAINLY_QUOTED = 12


def without_quotation(page: PageFacts, description: str) -> PageFacts:
    said = [word.casefold() for word in _WORD.findall(description)]
    runs = {tuple(said[start : start + _RUN]) for start in range(len(said) - _RUN + 1)}
    found = list(_WORD.finditer(page.text))
    written = [word[0].casefold() for word in found]
    openings = {run[0] for run in runs}
    starts = [at for at, word in enumerate(written) if word in openings and tuple(written[at : at + _RUN]) in runs]
    quoted = {start + step for start in starts for step in range(_RUN)}
    if not quoted or len(quoted) < min(_PLAINLY_QUOTED, len(said) / 2):
        return page
    letters = list(page.text)
    for start in starts:
        first, last = found[start].start(), found[start + _RUN - 1].end()
        letters[first:last] = " " * (last - first)
    return replace(page, text=one_line("".join(letters)))
