"""The name of the product that a site documents. It is on page after page, so it says nothing about any of them."""

import re
from collections import Counter
from collections.abc import Sequence
from urllib.parse import urlsplit

from aida.primitives.knowledge.addresses import file_place
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.language.keywords import STOP_WORDS, words

_LEAST_SHARE = 0.25
_MOST_PAGES = 0.7
_LOWER_IN_CODE = 4
_IN_MID_SENTENCE = re.compile(r"(?<=[\w,] )[^\W\d_]+")
_WORD = re.compile(r"[^\W\d_]{3,}")
_HOST_WORDS = frozenset({"www", "docs", "doc", "api", "dev", "developer", "help", "support", "wiki", "localhost"})


def product_names(description: str, pages: Sequence[PageFacts]) -> set[str]:
    """Those words of the description that name the site's host, or are the proper name on most of its pages."""
    named = set(words(description)) - STOP_WORDS
    hosts = {urlsplit(page.url).hostname or "" for page in pages}
    in_host = {label for host in hosts for label in host.split(".")[:-1] if not label.isdigit()} - _HOST_WORDS
    written = [_WORD.findall(f"{page.title} {page.text}") for page in pages]
    times = Counter(word for page in written for word in page)
    # Code samples write the name in lower case, so where the description has it as a name, fewer capitals suffice.
    as_names = set(_IN_MID_SENTENCE.findall(description))
    proper = {
        word: spread
        for word, spread in Counter(word for page in written for word in set(page)).items()
        if word not in (word.lower(), word.upper())
        and word.lower() not in STOP_WORDS
        and times[word.lower()] < times[word] * (_LOWER_IN_CODE if word in as_names else 1)
    }
    least = max(max(proper.values(), default=0) * 0.8, len(pages) * _LEAST_SHARE)
    everywhere = {word for word, spread in proper.items() if spread >= least}
    # A description that has "code" does not mean the "VS Code" of the pages, but "postgresql" can mean nothing else.
    spelled = {word.casefold() for word in everywhere if word in description or not word.istitle()}
    return named & (in_host | spelled | _lower_case_names(named, pages))


def _lower_case_names(named: set[str], pages: Sequence[PageFacts]) -> set[str]:
    """A name such as `uv` shows as that of the repository, or as a title with no capital."""
    repositories = {place.repository for page in pages if (place := file_place(page.url)) and place.repository}
    names = {one.rstrip("/").rpartition("/")[2].removesuffix(".git").lower() for one in repositories}
    return {
        name
        for name in named & (names | {page.title for page in pages})
        if sum(name in words(page.text) for page in pages) >= _MOST_PAGES * len(pages)
    }
