"""What a page said when it was last fetched. No request is made."""

from contextlib import closing
from pathlib import Path

from aida.sources.pages.page import read_page
from aida.sources.response import FetchError
from aida.sources.web.page_cache import PageCache


def page_opening(root: Path, url: str) -> list[str] | None:
    """Its title and the start of its text; None if the cache does not hold a readable copy."""
    with closing(PageCache(root)) as cache:
        response = cache.get(url)
    try:
        page = response and read_page(url, response)
    except FetchError:
        return None
    return [*filter(None, [page.title, page.sample])] if page else None
