"""Fetching the pages that await a verdict."""

from collections import defaultdict

from aida.primitives.knowledge.docket import Docket, Ruling
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.progress import Progress
from aida.primitives.urls import clean_url, origin
from aida.sources.pages.page import read_page
from aida.sources.web.fetcher import ONE_DAY, Fetcher
from aida.sources.web.response import BusyError, FetchError, NotAskedError, UnreachableError


def read_pending(docket: Docket, fetcher: Fetcher, progress: Progress) -> None:
    """Fill the docket with the pages to judge, and rule on those that cannot be fetched."""
    for url in filter(docket.chosen_by_hand, docket.pending()):
        # A judge that rejected it as covered would suppress the very source that covers it.
        docket.rulings[url] = Ruling("Chosen by hand in sources.yml.", keep=True)
    urls = [url for url in docket.pending() if url not in docket.rulings]
    with progress.task("Reading pages", len(urls)) as advance:

        def read(url: str) -> PageFacts:
            advance(1)
            if clean_url(url) is None:
                raise FetchError("fetch-error", "it is not an http or https address")
            return read_page(url, fetcher.get(url, max_age=ONE_DAY))

        results = fetcher.each(urls, read)
    by_host: defaultdict[str, list[PageFacts | FetchError]] = defaultdict(list)
    for url, result in results.items():
        by_host[origin(clean_url(url) or "")].append(result)
    down = {host for host, group in by_host.items() if _is_down(group)}
    for url, result in results.items():
        if isinstance(result, PageFacts):
            docket.pages.append(result)
            continue
        docket.failures[url] = str(result)
        if origin(clean_url(url) or "") not in down and not isinstance(result, NotAskedError):
            docket.rulings[url] = Ruling(f"{result}.", keep=False)


def _is_down(results: list[PageFacts | FetchError]) -> bool:
    outages = (UnreachableError, BusyError) if len(results) > 1 else UnreachableError
    return all(isinstance(result, outages) for result in results)
