"""A page for both the judge and the search index."""

from contextlib import closing
from dataclasses import replace

from aida import __version__
from aida.primitives.core.cache import Cache
from aida.primitives.core.text import digest
from aida.primitives.knowledge.page import PageFacts
from aida.sources.pages.markdown import page_markdown
from aida.sources.pages.page import read_page
from aida.sources.response import Response


def whole_page(url: str, response: Response) -> PageFacts:
    """Converting costs most, and a run that an assistant judges reads its pages at every resume, so it is cached."""
    page = read_page(url, response)
    if page.is_contents or not page.text:
        return page
    key = f"{__version__} {response.url} {digest(response.body)}"
    with closing(Cache("markdown")) as cache:
        if (stored := cache.get(key)) is None:
            cache.put(key, stored := page_markdown(response, titled=True).encode(errors="replace"))
    return replace(page, markdown=stored.decode(errors="replace"))
