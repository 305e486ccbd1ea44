"""Finding the pages under a root: by llms.txt, else by sitemaps, else by a crawl."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from aida.primitives.core.progress import Advance
from aida.primitives.core.urls import clean_url, folder_of, is_under, origin, url_key
from aida.sources.pages.page import links_of
from aida.sources.response import FetchError, NotAPageError, Response, UnreachableError
from aida.sources.web.fetcher import Fetcher
from aida.sources.web.listings import SITEMAP_LIMIT, Listing, read_llms_txt, read_sitemap

MAX_LISTS = 200
_ASSET = re.compile(
    r"\.(?:png|jpe?g|gif|svg|webp|avif|ico|css|m?js|map|json|xml|rss|atom|pdf|epub|zip|gz|tgz|bz2|xz|7z|tar|whl|jar"
    r"|exe|msi|dmg|deb|rpm|woff2?|ttf|mp[34]|webm|mov|inv)$|/_(?:sources|static|images|downloads)/",
    re.IGNORECASE,
)


@dataclass
class Discovery:
    method: str = "crawl"
    pages: dict[str, str] = field(default_factory=dict)
    """By `url_key`."""
    errors: dict[str, str] = field(default_factory=dict)
    was_cut: bool = False


class _Explorer:
    def __init__(self, fetcher: Fetcher, url: str, max_depth: int, max_urls: int, advance: Advance) -> None:
        self.fetcher, self.url, self.max_depth, self.max_urls, self.advance = fetcher, url, max_depth, max_urls, advance
        self.folder = folder_of(url)
        self.found = Discovery()

    def explore(self) -> None:
        path = urlsplit(self.url).path.lower()
        if re.search(r"/llms(?:-\w+)?\.txt$", path):
            self._read_lists("llms.txt", [self.url], read_llms_txt, named=True)
        elif re.search(r"\.(?:xml(?:\.gz)?|rss|atom)$|sitemap[^/]*\.(?:txt|gz)$", path):
            self._read_lists("sitemap", [self.url], read_sitemap, named=True)
        elif not self._try_lists():
            folder = self.folder
            self._follow_root()
            if self.folder == folder or not self._try_lists():
                self._crawl()

    def _try_lists(self) -> bool:
        named = [url for entry in self.fetcher.robots(self.url).sitemaps if (url := clean_url(entry, self.url))]
        folders = dict.fromkeys([self.folder, origin(self.folder) + "/"])
        return (
            any(self._read_lists("llms.txt", [f"{folder}llms.txt"], read_llms_txt) for folder in folders)
            or self._read_lists("sitemap", named, read_sitemap, named=True)
            or any(self._read_lists("sitemap", [f"{folder}sitemap.xml"], read_sitemap) for folder in folders)
        )

    def _read_lists(
        self, method: str, urls: list[str], read: Callable[[Response], Listing], named: bool = False
    ) -> bool:
        """A list that was only guessed at may well be absent; one that was named is an error when it fails."""
        waiting, seen = deque(urls), set(urls)
        while waiting and not self.found.was_cut:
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
            for page in listing.pages:
                self._add(page)
            more = [url for url in dict.fromkeys(listing.more) if url not in seen]
            more = [url for url in more if method == "sitemap" or is_under(url, self.folder)]
            if len(seen) + len(more) > MAX_LISTS:
                self.found.errors[url] = (
                    f"too-large: only {MAX_LISTS} nested lists are read; name a narrower one as the root"
                )
            waiting.extend(more[: max(0, MAX_LISTS - len(seen))])
            seen.update(more)
        if self.found.pages:
            self.found.method = method
        return bool(self.found.pages)

    def _follow_root(self) -> None:
        final = self.fetcher.get(self.url).url
        if not is_under(final, self.folder):
            self.folder = folder_of(final)
        self.url = final

    def _crawl(self) -> None:
        self._add(self.url)
        waiting, seen = deque([(self.url, 0)]), {url_key(self.url)}
        while waiting and not self.found.was_cut:
            url, depth = waiting.popleft()
            for link in self._visit(url) if depth < self.max_depth else []:
                if (key := url_key(link)) not in seen:
                    seen.add(key)
                    if self._add(link):
                        waiting.append((link, depth + 1))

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
            if not self._add(response.url):
                return []
        return links

    def _add(self, url: str) -> bool:
        key = url_key(url)
        if key in self.found.pages or not is_under(url, self.folder) or _ASSET.search(urlsplit(url).path):
            return False
        try:
            if not self.fetcher.robots(url).allows(url):
                return False
        except UnreachableError as error:
            self.found.errors[origin(url)] = str(error)
            return False
        if len(self.found.pages) >= self.max_urls:
            self.found.was_cut = True
            return False
        self.found.pages[key] = url
        self.advance(1)
        return True


def discover_pages(fetcher: Fetcher, url: str, max_depth: int, max_urls: int, advance: Advance) -> Discovery:
    explorer = _Explorer(fetcher, clean_url(url) or url, max_depth, max_urls, advance)
    try:
        explorer.explore()
    except FetchError as error:
        explorer.found.errors[url] = str(error)
    return explorer.found
