import gzip

import pytest

from aida.primitives.knowledge.sources_file import Root
from aida.sources.web.discovery import discover_pages
from tests.support.site import Reply, html_page


def sitemap(kind, *urls):
    entries = "".join(f"<{kind}><loc> {url} </loc></{kind}>" for url in urls)
    return f'<?xml version="1.0"?><set xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</set>'


@pytest.fixture
def discover(site, new_fetcher):
    def run(path="/docs/", max_depth=3, max_urls=200, **settings):
        found = discover_pages(
            new_fetcher(),
            Root(url=site.url + path, max_depth=max_depth, max_urls=max_urls, **settings),
            lambda steps: None,
        )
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


def publish(site, folders, names=("install", "firing", "sensors")):
    """Each folder's front page links its own pages and the other folders."""
    for folder in folders:
        site.pages[folder] = html_page("Kiln", "Front", [*folders, *names])
        site.pages |= {folder + name: html_page(name, "Text", folders) for name in names}
    return [site.url + folder + name for folder in folders for name in names]


@pytest.mark.parametrize(
    ("folders", "current"),
    [
        (["/docs/0.7/", "/docs/next/", "/docs/0.8/", "/docs/"], "/docs/"),
        (["/docs/1.9/", "/docs/dev/", "/docs/1.10/", "/docs/2.0rc1/"], "/docs/1.10/"),
        (["/docs/de/stable/", "/docs/zh-hans/stable/", "/docs/en/3.0/", "/docs/en/stable/"], "/docs/en/stable/"),
        (["/docs/ja/", "/docs/pt-BR/", "/docs/"], "/docs/"),
    ],
)
def test_other_versions_and_languages_do_not_use_up_the_limit(site, discover, folders, current):
    site.pages["/sitemap.xml"] = sitemap("url", *publish(site, folders))
    found, paths = discover(max_urls=3)
    assert paths == [current + name for name in ("install", "firing", "sensors")]
    assert (found.was_cut, len(found.other_editions)) == (False, len(folders) - 1)


def test_numbered_folders_that_are_no_editions_stay(site, discover):
    pages = ["a", "releases/1.1/", "releases/1.2/", "2024/spring", "2025/autumn", "dev/testing"]
    site.pages["/sitemap.xml"] = sitemap("url", *(f"{site.url}/docs/{page}" for page in pages))
    assert sorted(discover()[1]) == sorted(f"/docs/{page}" for page in pages)


@pytest.mark.parametrize("root", ["/", "/sitemap.xml"])
def test_a_sitemap_of_version_roots_does_not_end_the_search(site, discover, root):
    folders = ["/en/latest/", "/en/stable/", "/en/1.0/"]
    publish(site, folders)
    site.pages["/"] = Reply("", 302, {"Location": "/en/stable/"})
    site.pages["/sitemap.xml"] = sitemap("url", *(site.url + folder for folder in folders))
    assert discover(root)[1] == [f"/en/stable/{name}" for name in ("", "install", "firing", "sensors")]


@pytest.mark.parametrize("has_sitemap", [True, False])
@pytest.mark.parametrize("linked", ["/docs/", "/docs/install.md"])
def test_a_thin_llms_txt_does_not_end_the_search(site, discover, linked, has_sitemap):
    pages = publish(site, ["/docs/"])
    site.pages["/llms.txt"] = f"- [Manual]({linked})"
    site.pages |= {"/sitemap.xml": sitemap("url", *pages)} if has_sitemap else {}
    names = [path.removeprefix("/docs/").removesuffix(".md") for path in discover()[1]]
    assert sorted(filter(None, names)) == ["firing", "install", "sensors"]


def test_a_crawl_passes_through_pages_outside_include_and_never_enters_exclude(site, discover):
    site.pages["/docs/"] = html_page("Front", "Text", ["about", "guides/", "guides/old/a"])
    site.pages["/docs/guides/"] = html_page("Guides", "Text", ["b", "b?print=1"])
    assert discover(include="guides/", exclude="old/")[1] == ["/docs/guides/", "/docs/guides/b"]
    assert site.hits("/docs/guides/old/a") == 0
