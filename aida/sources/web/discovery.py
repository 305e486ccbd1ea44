"""Finding the current manual under a root: by llms.txt, by sitemaps, and by a crawl where they are not the whole."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from aida.primitives.core.progress import Advance
from aida.primitives.core.urls import clean_url, folder_of, is_under, origin, url_key
from aida.primitives.knowledge.editions import Edition, edition_of, edition_rank, in_any_edition, without_ending
from aida.primitives.knowledge.sources_file import Root
from aida.sources.pages.page import links_of
from aida.sources.response import FetchError, NotAPageError, Response, UnreachableError
from aida.sources.web.fetcher import Fetcher
from aida.sources.web.listings import SITEMAP_LIMIT, Listing, read_llms_txt, read_sitemap

MAX_LISTS = 200
MAX_LISTED = 200_000
_SHARED_BY_EDITIONS = 0.3
_VISITS_PER_PAGE = 5
_ASSET = re.compile(
    r"\.(?:png|jpe?g|gif|svg|webp|avif|ico|css|m?js|map|json|xml|rss|atom|pdf|epub|zip|gz|tgz|bz2|xz|7z|tar|whl|jar"
    r"|exe|msi|dmg|deb|rpm|woff2?|ttf|mp[34]|webm|mov|inv)$|/_(?:sources|static|images|downloads|modules|print)/",
    re.IGNORECASE,
)
_VIEW = re.compile(r"[?&](?:print\w*|highlight|view|format|amp)(?:=[^&]*)?(?=&|$)|/amp$", re.IGNORECASE)


@dataclass
class Discovery:
    method: str = "crawl"
    pages: dict[str, str] = field(default_factory=dict)
    """By `url_key`."""
    errors: dict[str, str] = field(default_factory=dict)
    was_cut: bool = False
    other_editions: list[str] = field(default_factory=list)
    """The versions and translations that were left out."""


class _Explorer:
    def __init__(self, fetcher: Fetcher, root: Root, advance: Advance) -> None:
        self.fetcher, self.root, self.advance = fetcher, root, advance
        self.url = clean_url(root.url) or root.url
        self.folder = folder_of(self.url)
        self.found = Discovery()
        self._forms: set[str] = set()
        """Of the pages met, each without its ending."""
        self._subjects: set[str] = set()
        """Of the pages met, each without its edition."""
        self._copied: set[str] = set()
        """The folders that are known to hold editions."""

    def explore(self) -> None:
        path = urlsplit(self.url).path.lower()
        if re.search(r"/llms(?:-\w+)?\.txt$", path):
            listed = self._read_lists("llms.txt", [self.url], read_llms_txt, named=True)
        elif re.search(r"\.(?:xml(?:\.gz)?|rss|atom)$|sitemap[^/]*\.(?:txt|gz)$", path):
            listed = self._read_lists("sitemap", [self.url], read_sitemap, named=True)
        else:
            self._explore_folder()
            return
        if listed and all(map(self._is_front, listed)):
            self.url = min(listed, key=lambda url: edition_rank(edition_of(url), Edition()))
            self._take(self._sitemaps() if self.found.method == "llms.txt" else listed, then_crawl=True)
        else:
            self._take(listed)

    def _explore_folder(self) -> None:
        listed = self._lists()
        try:
            front = self.fetcher.get(self.url)
        except FetchError:
            if not listed:
                raise
            self._take(listed, then_crawl=all(map(self._is_front, listed)))
            return
        if not listed and not is_under(front.url, self.folder):
            self.folder = folder_of(front.url)
            listed = self._lists()
        linked: set[str] = set()
        if is_under(front.url, self.folder):
            self.url = front.url
            with suppress(FetchError):
                linked = {in_any_edition(url) for url in links_of(front) if self._is_page(url)}
        unlisted = linked - set(map(in_any_edition, listed))
        self._take(listed, then_crawl=all(map(self._is_front, listed)) or len(unlisted) > len(listed))

    def _lists(self) -> list[str]:
        chosen = self._first_list("llms.txt", read_llms_txt)
        mapped = self._sitemaps()
        is_thin = all(map(self._is_front, chosen)) or len(chosen) * 2 < len(set(map(in_any_edition, mapped)))
        if chosen and not (is_thin and mapped):
            self.found.method, self.found.errors = "llms.txt", {}
            return chosen
        return [*chosen, *mapped]

    def _sitemaps(self) -> list[str]:
        named = [url for entry in self.fetcher.robots(self.url).sitemaps if (url := clean_url(entry, self.url))]
        listed = self._read_lists("sitemap", named, read_sitemap, named=True)
        if all(map(self._is_front, listed)):
            listed += self._first_list("sitemap.xml", read_sitemap)
        return listed

    def _first_list(self, name: str, read: Callable[[Response], Listing]) -> list[str]:
        folders = dict.fromkeys([self.folder, origin(self.folder) + "/"])
        lists = (self._read_lists(name.removesuffix(".xml"), [folder + name], read) for folder in folders)
        return next(filter(None, lists), [])

    def _read_lists(
        self, method: str, urls: list[str], read: Callable[[Response], Listing], named: bool = False
    ) -> list[str]:
        """A list that was only guessed at may well be absent; one that was named is an error when it fails."""
        waiting, seen, pages = deque(urls), set(urls), list[str]()
        while waiting and len(pages) < MAX_LISTED:
            url = waiting.popleft()
            try:
                response = self.fetcher.get(url, limit=SITEMAP_LIMIT)
                listing = read(response)
            except FetchError as error:
                if named or url not in urls:
                    self.found.errors[url] = str(error)
                continue
            if url == self.url:
                self.folder = folder_of(response.url)
            pages += filter(self._is_page, listing.pages)
            more = [url for url in dict.fromkeys(listing.more) if url not in seen]
            more = [url for url in more if method == "sitemap" or is_under(url, self.folder)]
            if len(seen) + len(more) > MAX_LISTS:
                self.found.errors[url] = (
                    f"too-large: only {MAX_LISTS} nested lists are read; name a narrower one as the root"
                )
            waiting.extend(more[: max(0, MAX_LISTS - len(seen))])
            seen.update(more)
        if pages:
            self.found.method = method
        return pages

    def _take(self, listed: list[str], then_crawl: bool = False) -> None:
        """An edition at a time, the current one first. One that repeats the pages already met is left out."""
        editions: defaultdict[Edition, deque[tuple[str, int]]] = defaultdict(deque)
        seen, start, visits = set[str](), edition_of(self.url), self.root.max_urls * _VISITS_PER_PAGE
        taken: set[Edition] = set()

        def meet(urls: Iterable[str], depth: int) -> None:
            for url in urls:
                if url_key(url) not in seen and self._is_page(url) and not self.root.excludes(url, self.folder):
                    seen.add(url_key(url))
                    editions[edition_of(url)].append((url, depth))

        meet(sorted(listed, key=lambda url: bool(_VIEW.search(url))), 0)
        if then_crawl:
            self.found.method = "crawl"
            meet([self.url], 0)
        while editions and not self.found.was_cut:
            edition = min(editions, key=lambda one: (one not in taken, edition_rank(one, start)))
            waiting = editions[edition]
            if edition in taken or not self._is_copy(edition, [url for url, _ in waiting], then_crawl):
                taken.add(edition)
                while waiting and not self.found.was_cut:
                    url, depth = waiting.popleft()
                    if self._add(url) and then_crawl and depth < self.root.max_depth:
                        meet(self._visit(url), depth + 1)
                        visits -= 1
                        self.found.was_cut |= visits < 0
            elif edition.folder not in self.found.other_editions:
                self.found.other_editions.append(edition.folder)
            del editions[edition]

    def _is_copy(self, edition: Edition, urls: list[str], may_look: bool) -> bool:
        if not (edition.folder and self._subjects):
            return False
        holder = in_any_edition(edition.folder)
        if holder in self._copied:
            return True
        if may_look:
            with suppress(FetchError):
                urls = [*urls, *(url for url in links_of(self.fetcher.get(urls[0])) if edition_of(url) == edition)]
        # Their front pages prove nothing: /releases/1.1/ and /releases/1.2/ are two pages.
        subjects = {in_any_edition(url) for url in urls if self._is_page(url)} - {holder}
        if subjects and len(subjects & self._subjects) >= _SHARED_BY_EDITIONS * len(subjects):
            self._copied.add(holder)
        return holder in self._copied

    def _visit(self, url: str) -> list[str]:
        try:
            response = self.fetcher.get(url)
            links = links_of(response)
        except NotAPageError:
            self.found.pages.pop(url_key(url), None)
            return []
        except FetchError as error:
            # A dead link stays listed: curate rejects it once, where an error here would return on every run.
            if error.status == "fetch-error":
                self.found.errors[url] = str(error)
            return []
        if url_key(response.url) != url_key(url):
            self.found.pages.pop(url_key(url), None)
            self._forms.discard(_form(url))
            if not (self._is_page(response.url) and self._add(response.url)):
                return []
        return links

    def _is_page(self, url: str) -> bool:
        return is_under(url, self.folder) and not _ASSET.search(urlsplit(url).path)

    def _is_front(self, url: str) -> bool:
        return in_any_edition(url) == in_any_edition(self.folder)

    def _add(self, url: str) -> bool:
        """Whether it is a new page. One outside `include` is not listed, but its links are followed."""
        try:
            if _form(url) in self._forms or not self.fetcher.robots(url).allows(url):
                return False
        except UnreachableError as error:
            self.found.errors[origin(url)] = str(error)
            return False
        self._forms.add(_form(url))
        self._subjects.add(in_any_edition(url))
        if self.root.takes(url, self.folder):
            if len(self.found.pages) >= self.root.max_urls:
                self.found.was_cut = True
                return False
            self.found.pages[url_key(url)] = url
            self.advance(1)
        return True


def _form(url: str) -> str:
    """Equal for a page, its Markdown form and its print view."""
    return without_ending(_VIEW.sub("", url_key(url)))


def discover_pages(fetcher: Fetcher, root: Root, advance: Advance) -> Discovery:
    explorer = _Explorer(fetcher, root, advance)
    try:
        explorer.explore()
    except FetchError as error:
        explorer.found.errors[root.url] = str(error)
    return explorer.found
