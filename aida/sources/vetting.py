"""Before sync writes: is what came really the page, and is a missing page really gone?"""

from contextlib import suppress

from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.addresses import file_place, site_of
from aida.primitives.knowledge.likeness import likeness, phrases, words_of
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.primitives.knowledge.sync_items import SyncItem
from aida.primitives.markdown.prose import plain_text
from aida.sources.outages import MANY, NOTICE_CHARACTERS, Arrival, site_is_up, stand_ins
from aida.sources.pages.page import read_page
from aida.sources.pages.selecting import narrowed
from aida.sources.response import FetchError, Response, UnreachableError
from aida.sources.web.fetcher import Fetcher

_UNLIKE = 0.2
_COLLAPSED = 0.25
_LEAST_TO_COLLAPSE = 100
"""Words."""


class Vetting:
    def __init__(self, fetcher: Fetcher, listed: SourcesFile, stored: dict[str, str]) -> None:
        self._fetcher, self._listed, self._stored = fetcher, listed, stored
        self._turned: list[Arrival] = []
        self._unknown: list[Arrival] = []
        self._healthy: set[str] = set()

    def look_at(self, item: SyncItem, response: Response, text: str) -> None:
        url = item.url or ""
        before = self._stored.get(url_key(url))
        if file_place(url) or before == text.strip():
            self._healthy.add(site_of(url))
            return
        old, new = plain_text((before or "").encode()), plain_text(text.encode())
        old_words, new_words = words_of(old), words_of(new)
        is_unlike = likeness(phrases(old), phrases(new)) < _UNLIKE
        is_short_of_it = len(new_words) < len(old_words) and old_words[: len(new_words) - 1] == new_words[:-1]
        if is_short_of_it and not response.has_length and not response.body.rstrip().lower().endswith(b"</html>"):
            self._refuse(item, "the reply has no length and ends early, so it was cut off")
            return
        if len(old_words) >= _LEAST_TO_COLLAPSE and len(new_words) < _COLLAPSED * len(old_words):
            item.doubt = f"its text fell from {len(old_words):,} words to {len(new_words):,}"
        if not is_unlike:
            self._healthy.add(site_of(url))
            return
        with suppress(FetchError):
            arrival = Arrival(read_page(url, narrowed(response, item.selector)), response.url)
            if arrival.page.digest == item.judged_digest and not before:
                return  # it was vetted on its way to the judge
            (self._turned if before else self._unknown).append(arrival)
            is_retitled = words_of(old.partition("\n")[0]) != words_of(new.partition("\n")[0])
            if before and arrival.left_its_page:
                item.doubt = f"it redirects to {response.url}, which has another text"
            elif before and is_retitled and len(new) < NOTICE_CHARACTERS:
                item.doubt = item.doubt or f"it is now a short page with another text and title, “{arrival.page.title}”"

    def conclude(self, items: list[SyncItem], gone: list[SyncItem]) -> None:
        reasons = stand_ins(self._fetcher, self._turned, self._listed, 2)
        reasons |= stand_ins(self._fetcher, self._unknown, self._listed, MANY)
        for item in items:
            if item.url in reasons and item.status is None:
                self._refuse(item, f"{reasons[item.url]}, so this is an error, login or maintenance page")
        for item in gone:
            url = item.url or ""
            item.is_gone = site_of(url) in self._healthy or site_is_up(self._fetcher, url, self._listed)

    def _refuse(self, item: SyncItem, reason: str) -> None:
        self._fetcher.disown(item.url or "", UnreachableError(reason))
        item.fail("fetch-error", f"{item.url}: {reason}. The section stays; sync again later.")
