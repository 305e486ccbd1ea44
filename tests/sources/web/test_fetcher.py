import gzip
import zlib

import pytest

from aida.sources.response import FetchError, UnreachableError
from aida.sources.web.robots import Robots
from tests.support.site import Reply


def test_retries_wait_as_long_as_the_server_asks(site, new_fetcher, slept):
    site.pages["/a"] = [Reply("", 429, {"Retry-After": "7"}), Reply("", 503), "at last"]
    assert new_fetcher().get(f"{site.url}/a").body == b"at last"
    assert slept == [7, 1]
    assert site.requests[-1].headers["accept"].startswith("text/markdown")


def test_a_host_that_asks_for_an_hour_is_left_alone(site, new_fetcher):
    site.pages["/a"] = Reply("", 429, {"Retry-After": "3600"})
    results = (fetcher := new_fetcher()).each([f"{site.url}/a", f"{site.url}/b"], fetcher.get)
    assert all(isinstance(result, FetchError) for result in results.values())
    assert (site.hits("/a"), site.hits("/b")) == (1, 0)


def test_a_cached_page_is_revalidated_unless_young_enough(site, new_fetcher):
    site.pages["/a"] = lambda request: (
        Reply("", 304) if request.headers["if-none-match"] else Reply("v1", 200, {"ETag": '"1"'})
    )
    bodies = [new_fetcher().get(f"{site.url}/a", max_age=age).body for age in (0, 60, 0)]
    assert (bodies, site.hits("/a")) == ([b"v1"] * 3, 2)


@pytest.mark.parametrize(
    "reply",
    [Reply(b"x" * 3_000_000), Reply(gzip.compress(b"x" * 3_000_000), 200, {"Content-Encoding": "gzip"})],
)
def test_the_limit_holds_after_decompression(site, new_fetcher, reply):
    site.pages["/a"] = reply
    with pytest.raises(FetchError, match="too-large"):
        new_fetcher().get(f"{site.url}/a")


def test_deflate_and_unannounced_gzip_are_read(site, new_fetcher):
    site.pages |= {"/a": Reply(zlib.compress(b"a"), 200, {"Content-Encoding": "deflate"}), "/b": gzip.compress(b"b")}
    assert [new_fetcher().get(f"{site.url}/{name}").body for name in "ab"] == [b"a", b"b"]


def test_robots_rules_and_crawl_delay(site, new_fetcher, slept):
    rules = "\ufeffUser-agent: *\nDisallow: /\n\nUser-agent: AIDA\nDisallow: /d/\nAllow: /d/ok$\nCrawl-delay: 20\n"
    site.pages |= {"/robots.txt": rules, "/d/ok": "fine"}
    fetcher = new_fetcher(delay=None)
    assert fetcher.get(f"{site.url}/d/ok").body == b"fine"
    assert slept[0] > 1
    with pytest.raises(FetchError, match=r"robots\.txt"):
        fetcher.get(f"{site.url}/d/secret")
    assert site.hits("/d/secret") == 0


@pytest.mark.parametrize(("agent", "applies"), [("ai", False), ("aida-bot", False), ("Aida/1.0", True), ("*", True)])
def test_a_robots_group_applies_by_its_whole_product_token(agent, applies):
    assert Robots(f"User-agent: {agent}\nDisallow: /".encode()).allows("http://x/a") != applies


def test_a_failing_robots_file_forbids_everything(site, new_fetcher):
    site.pages |= {"/robots.txt": Reply("", 500), "/a": "a"}
    with pytest.raises(UnreachableError):
        new_fetcher().get(f"{site.url}/a")
