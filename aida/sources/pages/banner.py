"""Sites put their own name on every page: in its tab, and some as a heading above its title."""

import re

from lxml.html import HtmlElement

from aida.primitives.core.text import one_line
from aida.primitives.core.urls import clean_url, folder_of, is_under, url_key

_SENTENCE = 60
_SEPARATOR = re.compile(r"( (?:[-|–—·•»]|::) )")


def tab_title_of(page: HtmlElement, url: str) -> str:
    """Without the site's name, which is the part at either end that a link to a folder above the page repeats."""
    parts = _SEPARATOR.split(one_line(page.findtext(".//title") or ""))
    for name, rest in ((parts[-1], parts[:-2]), (parts[0], parts[2:])) if len(parts) > 1 else ():
        links = page.xpath("//a[normalize-space() = $name or @title = $name]/@href", name=name)
        if any(_leads_home(link, url) for link in links):
            return "".join(rest)
    return "".join(parts)


def _leads_home(link: str, url: str) -> bool:
    if not (home := clean_url(link, url)):
        return False
    return url_key(home) == url_key(folder_of(home)) != url_key(url) and is_under(url, folder_of(home))


def below_banner(body: HtmlElement, tab_title: str) -> HtmlElement | None:
    """The page's own part, or None when it has no banner. Changes the tree."""
    headings = [heading for heading in body.iter("h1", "h2") if _text(heading)]
    if len(headings) < 2 or not _is_banner(headings[0], headings[1], tab_title):
        return None
    banner, title = headings[:2]
    above_title = set(title.iterancestors())
    frame = next(part for part in (banner, *banner.iterancestors()) if part.getparent() in above_title)
    (banner if _holds_text(frame) else frame).drop_tree()
    parts = [title, *body.iter("h1", "pre"), *(part for part in body.iter("p", "li", "td") if _is_sentence(part))]
    shared = set.intersection(*({*part.iterancestors()} for part in parts))
    return next(parent for parent in title.iterancestors() if parent in shared and parent.tag not in ("tr", "tbody"))


def drop_masthead(title: HtmlElement, url: str) -> None:
    """Above the title, a logo that leads to a folder above the page, with the motto beside it."""
    for block in title.xpath("ancestor-or-self::*/preceding-sibling::*[not(descendant-or-self::pre)]"):
        logos = block.xpath("descendant-or-self::a[img][not(normalize-space())]/@href")
        if any(_leads_home(link, url) for link in logos) and not _is_sentence(block):
            block.drop_tree()


def _is_banner(first: HtmlElement, second: HtmlElement, tab_title: str) -> bool:
    """The tab names the second heading, and the first is a link to another page or a name that the tab only appends."""
    name, title = _text(first), _text(second).rstrip("¶#§ ")
    leads_away = any(
        _text(link) == name and not link.get("href", "#").startswith("#")
        for link in (*first.iter("a"), *first.iterancestors("a"))
    )
    if leads_away and first.tag == second.tag == "h1":
        return True
    stands_apart = first.getparent() not in second.iterancestors()
    is_named = bool(title) and title != name and title in tab_title
    return (
        is_named and not tab_title.startswith(name) and (leads_away or (stands_apart and tab_title.startswith(title)))
    )


def _holds_text(frame: HtmlElement) -> bool:
    return frame.find(".//pre") is not None or sum(map(_is_sentence, frame.iter("p"))) > 1


def _is_sentence(element: HtmlElement) -> bool:
    return len(_text(element)) - sum(len(_text(link)) for link in element.iter("a")) > _SENTENCE


def _text(element: HtmlElement) -> str:
    return one_line(element.text_content())
