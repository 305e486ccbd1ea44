"""Telling an error, login, maintenance or bot-check page by how it behaves. Its words may be in any language."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from aida.primitives.core.text import shorten
from aida.primitives.core.urls import folder_of, is_under, page_name, url_key
from aida.primitives.knowledge.addresses import file_place, site_of
from aida.primitives.knowledge.likeness import likeness, phrases
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.sources.pages.page import read_page
from aida.sources.response import FetchError
from aida.sources.web.fetcher import Fetcher

NOTICE_CHARACTERS = 2000
"""A page that stands in for others says less than this, unless it is the site's home page."""
MANY = 3
_ALIKE = 0.7


class Arrival(NamedTuple):
    page: PageFacts
    final_url: str

    @property
    def left_its_page(self) -> bool:
        """A redirect that keeps the page's name only leads to another version or spelling of it."""
        return page_name(self.final_url).casefold() != page_name(self.page.url).casefold() and not is_under(
            self.final_url, folder_of(self.page.url) if self.page.url.endswith("/") else f"{self.page.url}/"
        )


def stand_ins(fetcher: Fetcher, arrivals: Sequence[Arrival], listed: SourcesFile, least: int = MANY) -> dict[str, str]:
    """By URL, why what came is not the page. `least` is how many pages it takes to have turned alike."""
    by_site: defaultdict[str, list[Arrival]] = defaultdict(list)
    for arrival in arrivals:
        if not file_place(arrival.page.url):
            by_site[site_of(arrival.page.url)].append(arrival)
    reasons: dict[str, str] = {}
    for group in by_site.values():
        reasons |= _like_a_made_up_page(fetcher, group, listed)
        reasons |= _turned_alike(group, max(2, min(least, len(group))))
        reasons |= {
            one.page.url: f"it redirects to {_bare(one.final_url)}" for one in group if _is_sent_away(one, listed)
        }
    return reasons


def site_is_up(fetcher: Fetcher, url: str, listed: SourcesFile) -> bool:
    """Whether a root over the page answers, so that the page's absence is its own."""
    for root in listed.roots_over(url):
        with suppress(FetchError):
            if place := file_place(root.address):
                return bool(fetcher.files.pages(place))
            return is_under(fetcher.get(root.address).url, folder_of(root.address))
    return False


def _is_sent_away(arrival: Arrival, listed: SourcesFile) -> bool:
    """To a page above it, or out of the manual. A redirect to a neighbour is more often a new name."""
    url, final = arrival.page.url, arrival.final_url
    roots = [root.address for root in listed.roots_over(url)]
    if not arrival.left_its_page or url_key(url) in map(url_key, roots):
        return False
    is_outside = bool(roots) and not any(is_under(final, folder_of(root)) for root in roots)
    carries_it = bool(urlsplit(final).query) and page_name(url) in urlsplit(final).query
    return is_outside or carries_it or is_under(url, _bare(final))


def _turned_alike(arrivals: list[Arrival], least: int) -> dict[str, str]:
    by_title: defaultdict[str, list[PageFacts]] = defaultdict(list)
    for arrival in arrivals:
        if len(arrival.page.text) < NOTICE_CHARACTERS or arrival.left_its_page:
            by_title[arrival.page.title].append(arrival.page)
    reasons: dict[str, str] = {}
    for title, pages in by_title.items():
        while len(pages) >= least:
            alike = [page for page in pages if _are_alike(pages[0], page)]
            # One name in several folders is a mirror or another version.
            if len({page_name(page.url) for page in alike}) >= least:
                reason = f"{len(alike):,} pages answer alike (“{shorten(title, 60)}”)"
                reasons |= dict.fromkeys((page.url for page in alike), reason)
            pages = [page for page in pages if page not in alike]
    return reasons


def _like_a_made_up_page(fetcher: Fetcher, arrivals: list[Arrival], listed: SourcesFile) -> dict[str, str]:
    ending = re.search(r"(?:\.html?|\.md|/)?$", urlsplit(arrivals[0].page.url).path)
    made_up = urljoin(arrivals[0].page.url, f"aida-no-such-page{ending[0] if ending else ''}")
    try:
        answer = fetcher.get(made_up)
        blank = read_page(made_up, answer)
    except FetchError:
        return {}
    alike = [one.page.url for one in arrivals if _are_alike(blank, one.page)]
    # A healthy site may send unknown addresses to its front page.
    fronts = {url_key(answer.url)} | {url_key(root.address) for root in listed.roots if len(alike) < len(arrivals)}
    reason = f"a made-up address gets the same answer (“{shorten(blank.title, 60)}”)"
    return {url: reason for url in alike if url_key(url) not in fronts}


def _are_alike(first: PageFacts, second: PageFacts) -> bool:
    """Such a page may repeat the address that was asked for."""
    if first.title == second.title and first.text == second.text:
        return True
    asked = phrases(f"{first.url} {second.url}", 1)
    titles, texts = (
        [phrases(getattr(page, part), 1) - asked for page in (first, second)] for part in ("title", "text")
    )
    return titles[0] == titles[1] and likeness(*texts) >= _ALIKE


def _bare(url: str) -> str:
    return url.partition("?")[0]
