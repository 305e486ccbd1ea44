"""The pages in use beside which others are judged again, as after a move to a new version."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.page import PageFacts
from aida.sources.pages.page import read_page
from aida.sources.response import FetchError, Response

_MANY = 10


def rest_of_site(log: DecisionLog, pending: Sequence[PageFacts], stored: Mapping[str, str]) -> tuple[PageFacts, ...]:
    """From the notes. None for a few new pages: the site would seem to be all on the subject."""
    roots = {found.source_root for page in pending if (found := log.get(page.url))}
    own = {url_key(page.url) for page in pending}
    urls = [one.url for one in log if one.status == "in-use" and one.source_root in roots]
    if len(pending) < max(_MANY, len(urls) / 2):
        return ()
    pages = []
    for url in urls:
        if url_key(url) not in own and (text := stored.get(url_key(url))):
            with suppress(FetchError):
                pages.append(read_page(url, Response(url, text.encode(), "text/markdown; charset=utf-8")))
    return tuple(pages)
