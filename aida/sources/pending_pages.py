"""Fetching the pages that await a verdict."""

from collections import Counter, defaultdict

from aida.primitives.core.progress import Progress
from aida.primitives.knowledge.addresses import clean_address, site_of
from aida.primitives.knowledge.curation_queue import CurationQueue, Ruling
from aida.primitives.knowledge.reopening import EXCLUDED, is_excluded
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.sources.outages import MANY, Arrival, site_is_up, stand_ins
from aida.sources.pages.selecting import narrowed
from aida.sources.pages.whole_page import whole_page
from aida.sources.response import BusyError, FetchError, NotAskedError, UnreachableError
from aida.sources.web.fetcher import ONE_DAY, Fetcher


def read_pending(queue: CurationQueue, fetcher: Fetcher, progress: Progress) -> None:
    """Fill the queue with the pages to judge, and rule on those that cannot be fetched."""
    for url in filter(queue.chosen_by_hand, queue.pending()):
        # A judge that rejected it as covered would suppress the very source that covers it.
        queue.rulings[url] = Ruling("Chosen by hand in sources.yml.", keep=True)
    for url in queue.pending():
        if url not in queue.rulings and is_excluded(queue.listed, url):
            queue.rulings[url] = Ruling(EXCLUDED, keep=False)
    urls = [url for url in queue.pending() if url not in queue.rulings]
    with progress.task("Reading pages", len(urls)) as advance:

        def read(url: str) -> Arrival:
            advance(1)
            if clean_address(url) is None:
                raise FetchError("fetch-error", "it is not an http or https address")
            response = fetcher.get(url, max_age=ONE_DAY)
            return Arrival(whole_page(url, narrowed(response, queue.listed.selector_for(url))), response.url)

        results = fetcher.each(urls, read)
    arrivals = [result for result in results.values() if isinstance(result, Arrival)]
    for url, reason in stand_ins(fetcher, arrivals, queue.listed).items():
        remedy = "Try again later; if it stays so, `exclude` or promote it"
        results[url] = error = NotAskedError(f"{reason}, as an error, login or maintenance page does. {remedy}")
        fetcher.disown(url, error)
    by_site: defaultdict[str, dict[str, Arrival | FetchError]] = defaultdict(dict)
    for url, result in results.items():
        by_site[site_of(url)][url] = result
    waiting = {url for group in by_site.values() for url in _caught_in_an_outage(group, fetcher, queue.listed)}
    for url, result in results.items():
        if isinstance(result, Arrival):
            queue.pages.append(result.page)
            continue
        queue.failures[url] = str(result)
        if url not in waiting and url not in queue.reopened and not isinstance(result, NotAskedError):
            queue.rulings[url] = Ruling(f"{result}.", keep=False)


def _caught_in_an_outage(results: dict[str, Arrival | FetchError], fetcher: Fetcher, listed: SourcesFile) -> list[str]:
    """Of one site's pages, those whose failure says nothing about them."""
    errors = {url: result for url, result in results.items() if isinstance(result, FetchError)}
    if len(errors) == len(results):
        first = next(iter(errors))
        if all(isinstance(error, UnreachableError) for error in errors.values()):
            return list(errors)
        if len(errors) > 1 and not (
            all(error.is_gone for error in errors.values()) and site_is_up(fetcher, first, listed)
        ):
            return list(errors)
    refused = Counter(error.reason for error in errors.values() if not error.is_gone and _is_the_servers(error))
    return [url for url, error in errors.items() if refused[error.reason] >= MANY]


def _is_the_servers(error: FetchError) -> bool:
    return isinstance(error, BusyError | UnreachableError) or error.status == "source-missing"
