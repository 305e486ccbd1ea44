"""Keeping current the pages that search knows and no note holds."""

import time
from collections import Counter
from pathlib import Path

from aida.primitives.core.progress import Progress
from aida.primitives.core.urls import page_name
from aida.primitives.knowledge.curation_queue import CurationQueue
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.knowledge.search.index import SearchIndex, with_index
from aida.primitives.knowledge.search.indexing import index_pages, is_searched
from aida.sources.pages.selecting import narrowed
from aida.sources.pages.whole_page import whole_page
from aida.sources.web.fetcher import Fetcher

STALE_AFTER = 6 * 24 * 3600  # under a week, so that a weekly refresh renews them


def renew_rejected(root: Path, queue: CurationQueue, fetcher: Fetcher, progress: Progress) -> None:
    """Fetch those that the index lacks, as in a fresh clone, or has had for long."""
    log = queue.log
    stored, now = with_index(root, log.agent, SearchIndex.stored_at), time.time()
    rejected = [one for one in log if one.status == "rejected" and is_searched(one)]
    urls = [one.url for one in rejected if now - stored.get(one.url, 0) > STALE_AFTER]
    with progress.task("Renewing pages for search", len(urls)) as advance:

        def read(url: str) -> PageFacts:
            advance(1)
            return whole_page(url, narrowed(fetcher.get(url, max_age=STALE_AFTER), queue.listed.selector_for(url)))

        pages = [page for page in fetcher.each(urls, read).values() if isinstance(page, PageFacts)]
    # A login or error page stands at many addresses, or the address leads away to it. The old text then stays.
    alike = Counter(page.digest for page in pages)
    sound = [page for page in pages if alike[page.digest] == 1 and not _leads_away(page)]
    index_pages(root, log.agent, sound)


def _leads_away(page: PageFacts) -> bool:
    return page_name(page.same_as or page.url) != page_name(page.url)
