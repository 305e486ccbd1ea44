"""Finding the pending pages that are decided pages under a new name, or parts of them."""

from collections import defaultdict
from contextlib import suppress

from aida.primitives.core.text import slugify
from aida.primitives.core.urls import page_name, url_key
from aida.primitives.knowledge.curation_queue import CurationQueue
from aida.primitives.knowledge.decisions import Decision
from aida.primitives.knowledge.likeness import Phrases, likeness, phrases
from aida.primitives.markdown.prose import plain_text
from aida.sources.pages.markdown import page_markdown
from aida.sources.pages.page import KEPT_CHARACTERS, read_page
from aida.sources.response import BusyError, FetchError, UnreachableError
from aida.sources.web.fetcher import Fetcher

_SAME_PAGE = 0.4
_SAME_PAGE_BY_NAME = 0.1
"""For a page that keeps its name in another folder: it may have been much rewritten meanwhile."""
_PART = 0.2


def find_renames(queue: CurationQueue, stored: dict[str, str], fetcher: Fetcher) -> dict[str, str]:
    """New URL by old. The text must have arrived at the new address, and have left the old one."""
    listed = set(map(url_key, queue.found))
    candidates = [
        decision
        for decision in queue.log
        if (decision.status == "in-use" or (decision.status == "rejected" and decision.is_persons))
        and not queue.chosen_by_hand(decision.url)
    ]
    arrived = {page.url: phrases(page.text) for page in queue.pages if page.url not in queue.reopened}
    by_name: defaultdict[str, set[str]] = defaultdict(set)
    for url in arrived:
        by_name[slugify(page_name(url))].add(url)
    pairs = []
    for decision in candidates if arrived else ():
        key = url_key(decision.url)
        before = (
            phrases(_text_before(decision, stored.get(key), fetcher))
            if key in stored or key not in listed
            else frozenset()
        )
        shares = {url: likeness(before, text) for url, text in arrived.items()}
        namesakes = by_name[slugify(page_name(decision.url))]
        close = [
            (share, url)
            for url, share in shares.items()
            if share >= (_SAME_PAGE_BY_NAME if url in namesakes else _SAME_PAGE)
        ]
        if close and _has_left(decision.url, before, fetcher):
            pairs += [(share, decision.url, url) for share, url in close]
    renames: dict[str, str] = {}
    for _, old, new in sorted(pairs, key=lambda pair: (-pair[0], len(pair[2]), pair)):
        if old not in renames and new not in renames.values():
            renames[old] = new
    return renames


def find_splits(queue: CurationQueue, stored: dict[str, str], fetcher: Fetcher) -> list[str]:
    """The pages in use that have lost text to a pending page. Their sections are about to lose it too."""
    arrived, split = [phrases(page.text) for page in queue.pages], []
    for decision in queue.log if arrived else ():
        if decision.status != "in-use" or not (text := stored.get(url_key(decision.url))):
            continue
        before = phrases(plain_text(text.encode()))
        if not (parts := [one & before for one in arrived if len(one & before) > _PART * len(one)]):
            continue
        try:
            now = phrases(plain_text(page_markdown(fetcher.get(decision.url)).encode()))
        except FetchError as error:
            split += [decision.url] * error.is_gone
        else:
            split += [decision.url] * any(len(part & now) < len(part) / 2 for part in parts)
    return split


def _text_before(decision: Decision, stored: str | None, fetcher: Fetcher) -> str:
    if stored:
        return plain_text(stored.encode())[:KEPT_CHARACTERS]
    with suppress(FetchError):
        if copy := fetcher.earlier_copy(decision.url):
            return read_page(decision.url, copy).text
    return ""


def _has_left(url: str, before: Phrases, fetcher: Fetcher) -> bool:
    try:
        response = fetcher.get(url)
        now = read_page(url, response)
    except (UnreachableError, BusyError):
        return False
    except FetchError as error:
        return error.is_gone or error.status == "fetch-error"  # the latter is a stub that redirects by script
    return url_key(response.url) != url_key(url) or likeness(before, phrases(now.text)) < _SAME_PAGE / 4
