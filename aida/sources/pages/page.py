"""What a judge is told about a page, and the links that a crawl follows."""

import re

from lxml.html import HtmlElement

from aida.primitives.core.text import digest, one_line, shorten
from aida.primitives.core.urls import clean_url, page_name
from aida.primitives.knowledge.page import BEFORE_TITLE, PageFacts
from aida.primitives.markdown.markup import scan
from aida.primitives.markdown.prose import plain_text
from aida.sources.pages.banner import tab_title_of
from aida.sources.pages.decoding import decoded, kind_of, parse_html
from aida.sources.pages.main_content import HEADINGS, link_share, main_content, text_of
from aida.sources.response import FetchError, Response

KEPT_CHARACTERS = 6000
_BLOCKS = (*HEADINGS, "p", "div", "li", "dt", "dd", "td", "th", "pre", "br", "section", "summary")
_SHELL_TEXT = re.compile(
    r"loading|enable javascript|requires? javascript|javascript (?:is )?(?:required|disabled)|redirecting", re.I
)
_LEAST_PROSE = 120


def links_of(response: Response) -> list[str]:
    if kind_of(response) == "text":
        base, written = (
            response.url,
            [link.destination for link in scan(decoded(response).encode()).links if not link.embed],
        )
    else:
        page = parse_html(response)
        base, written = base_url(page, response.url), page.xpath("//a/@href | //frame/@src")
        refresh = page.xpath("//meta[translate(@http-equiv, 'R', 'r') = 'refresh']/@content")
        written += [content.partition("=")[2].strip("'\" ") for content in refresh]
    pages = dict.fromkeys(str(address).partition("#")[0] for address in written)
    return [url for address in pages if address and (url := clean_url(address, base))]


def base_url(page: HtmlElement, url: str) -> str:
    return next(filter(None, (clean_url(address, url) for address in page.xpath("//base/@href"))), url)


def refuse_shell(text: str, has_scripts: bool) -> None:
    if has_scripts and (not text or (len(text) < 120 and _SHELL_TEXT.search(text))):
        raise FetchError("fetch-error", "the page is an empty JavaScript shell; look for its llms.txt or Markdown form")


def read_page(url: str, response: Response) -> PageFacts:
    return _read_text(url, response) if kind_of(response) == "text" else _read_html(url, response)


def _read_html(url: str, response: Response) -> PageFacts:
    page = parse_html(response)
    base, has_scripts = base_url(page, response.url), page.find(".//script") is not None
    tab_title = tab_title_of(page, response.url)
    canonical = [clean_url(address, base) for address in page.xpath("//link[@rel='canonical']/@href")]
    parent_url, parent_title = _parent(page, base)
    link_count = len(page.xpath("//a[@href]"))
    content = main_content(page)
    for block in content.iter(*_BLOCKS):
        block.text, block.tail = f" {block.text or ''}", f" {block.tail or ''}"
    headings = [text for heading in content.iter(*HEADINGS) if (text := text_of(heading))]
    text = text_of(content)
    refuse_shell(text, has_scripts)
    if not text and not link_count:
        raise FetchError("fetch-error", "the page has no text")
    has_title = bool(headings) and text.find(headings[0]) < BEFORE_TITLE
    title = headings.pop(0) if has_title else tab_title or page_name(url)
    if tab_title and len(title.split()) == 1 and title not in tab_title and content.find(".//h1") is None:
        title = tab_title  # the first heading was only "Name" or "Synopsis"
    text = text.removeprefix(title).strip()
    prose = len(text) * (1 - link_share(content))
    return PageFacts(
        url=url,
        title=shorten(title, 200),
        text=text[:KEPT_CHARACTERS],
        headings=tuple(shorten(heading, 120) for heading in headings[:40]),
        digest=digest(text),
        same_as=next(filter(None, canonical), response.url),
        parent_url=parent_url,
        parent_title=shorten(parent_title, 120),
        is_contents=_is_contents(prose, len(text), link_count, has_code=content.find(".//pre") is not None),
    )


def _is_contents(prose: float, length: int, links: int, *, has_code: bool) -> bool:
    return not has_code and links >= 3 and (length < 20 or prose < min(length * 0.4, max(_LEAST_PROSE, length * 0.25)))


def _parent(page: HtmlElement, base: str) -> tuple[str | None, str]:
    """The chapter that a page says it belongs to: its `up` link, or the last link of its breadcrumbs."""
    crumbs = "//*[contains(translate(concat(@class, @aria-label), 'B', 'b'), 'breadcrumb')]//a[@href]"
    for link in [
        *page.xpath("//link[@rel='up'] | //a[@rel='up' or @accesskey='u' or @accesskey='U']"),
        *reversed(page.xpath(crumbs)),
    ]:
        url = clean_url(link.get("href", ""), base)
        if url and url != base:
            return url, one_line(link.get("title") or link.text_content())
    return None, ""


def _read_text(url: str, response: Response) -> PageFacts:
    data = decoded(response).encode()
    markup = scan(data)
    headings = [heading.text for heading in markup.headings if heading.text]
    text = one_line(plain_text(data))
    if not text:
        raise FetchError("fetch-error", "the page has no text")
    named = re.search(r"^title:[ \t]*(.+)$", data[: markup.body].decode(), re.MULTILINE)
    title = (
        named[1].strip("'\" ")
        if named
        else headings.pop(0)
        if headings and text.find(headings[0]) < BEFORE_TITLE
        else page_name(url)
    )
    text = text.removeprefix(title).strip()
    linked = sum(link.label_end - link.label_start for link in markup.links)
    return PageFacts(
        url=url,
        title=shorten(title, 200),
        text=text[:KEPT_CHARACTERS],
        headings=tuple(shorten(heading, 120) for heading in headings[:40]),
        digest=digest(text),
        same_as=response.url,
        is_contents=_is_contents(len(text) - linked, len(text), len(markup.links), has_code=b"```" in data),
    )
