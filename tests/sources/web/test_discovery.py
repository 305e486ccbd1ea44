import gzip

import pytest

from aida.sources.web.discovery import discover_pages
from tests.support.site import Reply, html_page


def sitemap(kind, *urls):
    entries = "".join(f"<{kind}><loc> {url} </loc></{kind}>" for url in urls)
    return f'<?xml version="1.0"?><set xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</set>'


@pytest.fixture
def discover(site, new_fetcher):
    def run(path="/docs/", max_depth=3, max_urls=200):
        found = discover_pages(new_fetcher(), site.url + path, max_depth, max_urls, lambda steps: None)
        return found, [url.removeprefix(site.url) for url in found.pages.values()]

    return run


def test_llms_txt_comes_first(site, discover):
    site.pages["/llms.txt"] = "# Site\n- [A](/docs/a.md): about a\n- [Blog](/blog/x.md)\n- [Old](/docs-old/a.md)"
    site.pages["/sitemap.xml"] = sitemap("url", f"{site.url}/docs/b")
    assert discover()[1] == ["/docs/a.md"]


def test_sitemaps_as_sites_really_serve_them(site, discover):
    site.pages["/docs/llms.txt"] = html_page("Not found", "Sorry", ["/docs/bogus"])
    site.pages["/robots.txt"] = f"User-agent: *\nDisallow: /docs/private\nSitemap: {site.url}/all.xml"
    site.pages["/all.xml"] = "\ufeff\n  " + sitemap("sitemap", f"{site.url}/all.xml", f"{site.url}/part")
    pages = ["a#top", "a?utm_source=x", "b/", "b/index.html", "c?x=1&y=2", "private", "../out", "logo.png"]
    site.pages["/part"] = gzip.compress(sitemap("url", *(f"{site.url}/docs/{page}" for page in pages)).encode())
    found, paths = discover()
    assert (paths, found.method, found.errors) == (["/docs/a", "/docs/b/", "/docs/c?x=1&y=2"], "sitemap", {})


def test_an_html_page_named_as_the_sitemap_is_a_failure(site, discover):
    site.pages["/sitemap.xml"] = html_page("Oops", "No such page", ["/a"])
    found, paths = discover("/sitemap.xml")
    assert paths == []
    assert "HTML page" in found.errors[f"{site.url}/sitemap.xml"]


def test_a_crawl_keeps_to_its_depth_and_says_when_it_was_cut(site, discover):
    site.pages["/start"] = Reply("", 301, {"Location": "/docs/"})
    for path, links in {"": ["a", "/elsewhere", "mailto:x@y"], "a": ["b", "./#x"], "b": ["c"]}.items():
        site.pages[f"/docs/{path}"] = html_page(path, "text", links)
    assert discover("/start", max_depth=0)[1] == ["/docs/"]
    assert discover(max_depth=2)[1] == ["/docs/", "/docs/a", "/docs/b"]
    assert site.hits("/docs/b") == 0
    assert [discover(max_urls=limit)[0].was_cut for limit in (3, 4)] == [True, False]


@pytest.mark.parametrize(
    "feed",
    [
        "<rss><channel><link>/home</link><item><link>/a?x=1&amp;y=2</link></item></channel></rss>",
        '<feed xmlns="http://www.w3.org/2005/Atom"><entry><link href="/a?x=1&amp;y=2"/><link rel="edit" href="/e"/></entry></feed>',
    ],
)
def test_a_feed_is_a_sitemap(site, discover, feed):
    site.pages["/feed.xml"] = feed
    assert discover("/feed.xml")[1] == ["/a?x=1&y=2"]


def test_a_sitemap_of_millions_of_tags_is_refused(site, discover):
    site.pages["/sitemap.xml"] = gzip.compress(b"<urlset>" + b"<a/>" * 2_000_000)
    assert "too-large" in discover("/sitemap.xml")[0].errors[f"{site.url}/sitemap.xml"]
