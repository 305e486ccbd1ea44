"""Polite fetching: redirects, pauses, retries, revalidation and robots.txt."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from pathlib import Path
from typing import TypeVar

from tenacity import Retrying, retry_if_exception, stop_after_attempt

from aida.primitives.core.retry_after import asked_or_doubling, http_time, is_worth_waiting, seconds_asked
from aida.primitives.core.text import MIB
from aida.primitives.core.urls import clean_url, origin
from aida.primitives.knowledge.addresses import file_place, site_of
from aida.sources.files.reader import FileReader
from aida.sources.guard import RefusedError
from aida.sources.response import (
    BusyError,
    FailureStatus,
    FetchError,
    NotAskedError,
    Response,
    UnreachableError,
    too_large,
)
from aida.sources.web.connection import Connections, Reply, is_cut_off
from aida.sources.web.page_cache import PageCache
from aida.sources.web.robots import Robots

PAGE_LIMIT = 2 * MIB
DEFAULT_DELAY = 0.5
MAX_REDIRECTS = 5
MAX_TRIES = 3
ONE_DAY = 86_400
_FAILURES_BEFORE_GIVING_UP = 3
_ACCEPT = "text/markdown, text/html;q=0.9, application/xhtml+xml;q=0.9, text/plain;q=0.8, */*;q=0.1"
Result = TypeVar("Result")


@dataclass
class _Host:
    turn: threading.Lock = field(default_factory=threading.Lock)
    last_request: float = float("-inf")
    failures: list[FetchError] = field(default_factory=list)
    """Since its last answer."""
    robots: Robots | FetchError | None = None


class Fetcher:
    def __init__(
        self,
        connections: Connections,
        delay: float | None = None,
        sleep: Callable[[float], None] = time.sleep,
        files: FileReader | None = None,
    ) -> None:
        """With no `delay`, the pause is the default or the site's Crawl-delay, whichever is longer."""
        self._connections = connections
        self._delay = delay
        self._sleep = sleep
        self.files = files or FileReader(Path.cwd(), (), connections.guard)
        self._cache = PageCache(self.files.root)
        self._replaced: dict[str, Response] = {}
        self._hosts: defaultdict[str, _Host] = defaultdict(_Host)
        self._fetched: set[str] = set()
        self._failed: dict[str, FetchError] = {}
        self._closed = False

    def close(self) -> None:
        self._closed = True
        self._connections.close()
        self._cache.close()

    def get(self, url: str, *, max_age: float = 0, limit: int = PAGE_LIMIT, obey_robots: bool = True) -> Response:
        """A cached copy younger than `max_age` costs no request, nor does one that this fetcher has just fetched."""
        if place := file_place(url):
            if url in self._fetched and (fresh := self._cache.get(url)):
                return fresh
            return self._keep(url, self.files.get(place, limit), self._cache.get(url))
        url = clean_url(url) or url
        if url in self._failed and obey_robots:
            raise self._failed[url]
        cached = self._cache.get(url)
        if cached and (url in self._fetched or 0 <= time.time() - cached.fetched_at < max_age):
            self._check_still_admitted(url, cached.url)
            if len(cached.body) > limit:
                raise too_large(limit)
            return cached
        try:
            response = self._follow(url, cached, limit, obey_robots)
        except FetchError as error:
            self._failed[url] = error
            raise
        return self._keep(url, response, cached)

    def earlier_copy(self, url: str) -> Response | None:
        """The page as it was before this run, if the cache has it."""
        url = clean_url(url) or url
        return self._replaced.get(url) or self._cache.get(url)

    def disown(self, url: str, error: FetchError) -> None:
        """What came was not the page. It fails for the rest of the run, and no later run finds it in the cache."""
        url = clean_url(url) or url
        self._failed[url] = error
        self._fetched.discard(url)
        if url in self._replaced:
            self._cache.put(url, replace(self._replaced[url], url=url, fetched_at=0))
        else:
            self._cache.forget(url)

    def _keep(self, url: str, response: Response, cached: Response | None) -> Response:
        if cached and cached.body != response.body:
            self._replaced.setdefault(url, cached)
        self._cache.put(url, response)
        self._fetched.update((url, response.url))
        return response

    def each(self, urls: Iterable[str], work: Callable[[str], Result]) -> dict[str, Result | FetchError]:
        """Do `work` for every URL: hosts in parallel, one host's pages in turn."""
        order = list(dict.fromkeys(urls))
        by_host: defaultdict[str, list[str]] = defaultdict(list)
        for url in order:
            by_host[site_of(url)].append(url)
        results: dict[str, Result | FetchError] = {}

        def serve(host: str) -> None:
            for url in by_host[host]:
                try:
                    if not self._closed:
                        results[url] = work(url)
                except FetchError as error:
                    results[url] = error

        pool = ThreadPoolExecutor(8)
        try:
            list((pool.map if len(by_host) > 1 else map)(serve, by_host))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return {url: results[url] for url in order}

    def robots(self, url: str) -> Robots:
        """By RFC 9309, a missing robots.txt allows all, and one that cannot be reached allows nothing."""
        host = self._hosts[origin(url)]
        if host.robots is None:
            try:
                host.robots = Robots(self._follow(f"{origin(url)}/robots.txt", None, PAGE_LIMIT, False).body)
            except UnreachableError as error:
                host.robots = error
            except BusyError as error:
                host.robots = UnreachableError(f"robots.txt cannot be read ({error.reason}), so nothing may be fetched")
            except FetchError as error:
                unread = UnreachableError(f"robots.txt cannot be read ({error.reason})")
                host.robots = unread if error.status == "too-large" else Robots(b"")
        if isinstance(host.robots, FetchError):
            raise host.robots
        return host.robots

    def _check_still_admitted(self, *urls: str) -> None:
        try:
            for url in urls:
                self._connections.guard.addresses(url)
        except RefusedError:
            raise
        except UnreachableError:
            return  # offline, where the cached copy is all there is

    def _follow(self, url: str, cached: Response | None, limit: int, obey_robots: bool) -> Response:
        for _ in range(MAX_REDIRECTS + 1):
            if obey_robots and not self.robots(url).allows(url):
                raise FetchError("fetch-error", "robots.txt does not allow it")
            if url in self._fetched and (fresh := self._cache.get(url)):
                return fresh
            known = cached if cached and cached.url == url else None
            reply = self._request(url, {"Accept": _ACCEPT, **_validators(known)}, limit)
            if reply.status == HTTPStatus.NOT_MODIFIED and known:
                return replace(known, fetched_at=time.time())
            if 200 <= reply.status < 300:
                return _response(url, reply)
            if reply.status >= 400 or "location" not in reply.headers:
                status: FailureStatus = "source-missing" if reply.status >= 400 else "fetch-error"
                raise FetchError(status, f"HTTP {reply.status}", is_gone=reply.status in (404, 410))
            target = clean_url(reply.headers["location"], url)
            if target is None:
                raise FetchError("fetch-error", "it redirects to an address that is not http or https")
            url = target
        raise FetchError("fetch-error", f"it redirects more than {MAX_REDIRECTS} times")

    def _request(self, url: str, headers: dict[str, str], limit: int) -> Reply:
        host = self._hosts[origin(url)]
        with host.turn:
            recent = host.failures[-_FAILURES_BEFORE_GIVING_UP:]
            is_failing = len(recent) == _FAILURES_BEFORE_GIVING_UP
            if recent and not is_worth_waiting(recent[-1]):
                raise NotAskedError(f"the host asked for a long pause ({recent[-1].reason}); try again later")
            if is_failing and all(isinstance(error, UnreachableError) for error in recent):
                raise NotAskedError(recent[-1].reason)
            retrying = Retrying(
                retry=retry_if_exception(lambda error: isinstance(error, BusyError) and is_worth_waiting(error)),
                wait=asked_or_doubling(0.5),
                stop=stop_after_attempt(1 if is_failing and not getattr(recent[-1], "retry_after", 0) else MAX_TRIES),
                sleep=self._sleep,
                reraise=True,
            )
            try:
                reply: Reply = retrying(self._attempt, host, url, headers, limit)
            except (BusyError, UnreachableError) as error:
                host.failures.append(error)
                raise
            host.failures.clear()
            return reply

    def _attempt(self, host: _Host, url: str, headers: dict[str, str], limit: int) -> Reply:
        asked = host.robots.delay if isinstance(host.robots, Robots) else 0
        pause = max(DEFAULT_DELAY, asked) if self._delay is None else self._delay
        if (rest := host.last_request + pause - time.monotonic()) > 0:
            self._sleep(rest)
        try:
            reply = self._connections.request(url, headers, limit)
        finally:
            host.last_request = time.monotonic()
        if is_cut_off(reply):
            raise BusyError("the reply was cut off")
        if reply.status == HTTPStatus.TOO_MANY_REQUESTS or reply.status >= 500:
            raise BusyError(f"HTTP {reply.status}", seconds_asked(reply.headers.get("retry-after")))
        return reply


def _validators(cached: Response | None) -> dict[str, str]:
    headers = {"If-None-Match": cached.etag, "If-Modified-Since": cached.last_modified} if cached else {}
    return {name: value for name, value in headers.items() if value and value.isascii()}


def _response(url: str, reply: Reply) -> Response:
    modified = reply.headers.get("last-modified")
    # Last-Modified counts in seconds: a page served in the second of its edit may change again under the same stamp.
    age = (http_time(reply.headers.get("date")) or time.time()) - (http_time(modified) or 0)
    content_type = reply.headers.get("content-type", "")
    etag = reply.headers.get("etag")
    return Response(url, reply.body, content_type, etag, modified if age > 1 else None, time.time(), reply.has_length)
