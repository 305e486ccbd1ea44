"""Fetching the pages that await a verdict."""

from collections import defaultdict

from aida.primitives.core.progress import Progress
from aida.primitives.core.urls import clean_url, origin
from aida.primitives.knowledge.addresses import clean_address
from aida.primitives.knowledge.curation_queue import CurationQueue, Ruling
from aida.primitives.knowledge.page import PageFacts
from aida.sources.pages.selecting import narrowed
from aida.sources.pages.whole_page import whole_page
from aida.sources.response import BusyError, FetchError, NotAskedError, UnreachableError
from aida.sources.web.fetcher import ONE_DAY, Fetcher


def read_pending(queue: CurationQueue, fetcher: Fetcher, progress: Progress) -> None:
    """Fill the queue with the pages to judge, and rule on those that cannot be fetched."""
    for url in filter(queue.chosen_by_hand, queue.pending()):
        # A judge that rejected it as covered would suppress the very source that covers it.
        queue.rulings[url] = Ruling("Chosen by hand in sources.yml.", keep=True)
    urls = [url for url in queue.pending() if url not in queue.rulings]
    with progress.task("Reading pages", len(urls)) as advance:

        def read(url: str) -> PageFacts:
            advance(1)
            if clean_address(url) is None:
                raise FetchError("fetch-error", "it is not an http or https address")
            return whole_page(url, narrowed(fetcher.get(url, max_age=ONE_DAY), queue.listed.selector_for(url)))

        results = fetcher.each(urls, read)
    by_host: defaultdict[str, list[PageFacts | FetchError]] = defaultdict(list)
    for url, result in results.items():
        by_host[origin(clean_url(url) or "")].append(result)
    down = {host for host, group in by_host.items() if _is_down(group)}
    for url, result in results.items():
        if isinstance(result, PageFacts):
            queue.pages.append(result)
            continue
        queue.failures[url] = str(result)
        if origin(clean_url(url) or "") not in down and not isinstance(result, NotAskedError):
            queue.rulings[url] = Ruling(f"{result}.", keep=False)


def _is_down(results: list[PageFacts | FetchError]) -> bool:
    outages = (UnreachableError, BusyError) if len(results) > 1 else UnreachableError
    return all(isinstance(result, outages) for result in results)
