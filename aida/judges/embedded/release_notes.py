"""Release notes mention every subject of a product and explain none."""

import re

from aida.judges.embedded.purpose import Purpose
from aida.judges.embedded.reading import unnumbered
from aida.primitives.knowledge.page import PageFacts

_TITLE = re.compile(
    r"(?:\S+ ){0,3}(?:release notes|release history|change ?log)(?: (?:for )?v?\d\S*)?"
    r"|what['’]s new(?: in .*\d.*)?"
    r"|(?:release|version) v?\d[\d.]*|(?:\S+ ){0,2}v?\d+\.[\d.]+\W+(?:\w+ )?\d{4}-\d\d-\d\d\)?",
    re.I,
)
_ASKED_FOR = re.compile(r"\b(?:releases?|change ?logs?|versions?|upgrad\w+|migrat\w+|deprecat\w+|new)\b", re.I)


def is_unwanted_release_note(page: PageFacts, purpose: Purpose) -> bool:
    is_one = any(_TITLE.fullmatch(unnumbered(title)) for title in (page.title, page.parent_title))
    return is_one and not purpose.is_whole_product and not _ASKED_FOR.search(purpose.whole)
