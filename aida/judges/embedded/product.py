"""The name of the product that a site documents. It is on page after page, so it says nothing about any of them."""

import re
from collections import Counter
from collections.abc import Sequence
from urllib.parse import urlsplit

from aida.judges.embedded.keywords import STOP_WORDS, words
from aida.primitives.knowledge.page import PageFacts

_LEAST_SHARE = 0.25
_WORD = re.compile(r"[^\W\d_]{3,}")
_HOST_WORDS = frozenset({"www", "docs", "doc", "api", "dev", "developer", "help", "support", "wiki", "localhost"})


def product_names(description: str, pages: Sequence[PageFacts]) -> set[str]:
    """Those words of the description that name the site's host, or are the proper name on most of its pages."""
    named = set(words(description)) - STOP_WORDS
    hosts = {urlsplit(page.url).hostname or "" for page in pages}
    in_host = {label for host in hosts for label in host.split(".")[:-1] if not label.isdigit()} - _HOST_WORDS
    spellings = Counter(word for page in pages for word in set(_WORD.findall(f"{page.title} {page.text}")))
    proper = {
        word.casefold(): spread
        for word, spread in spellings.items()
        if word not in (word.lower(), word.upper())
        and word.lower() not in STOP_WORDS
        and spellings[word.lower()] * 2 < spread
        and (len(pages) > 2 or word in description)
    }
    widest = max(proper.values(), default=0)
    everywhere = {word for word, spread in proper.items() if spread >= max(widest * 0.8, len(pages) * _LEAST_SHARE)}
    return named & (in_host | everywhere)
