"""The part of an HTML page that is the page, without the site around it."""

import re
import warnings

from lxml import html
from lxml.html import HtmlElement

from aida.primitives.core.text import one_line
from aida.sources.pages.banner import below_banner

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_MARKED_CONTAINERS = (
    "//main[not(@hidden)] | //*[@role='main']",
    "//article[not(ancestor::article)]",
    "//*[@id='main-content' or @id='content' or @id='main' or @itemprop='articleBody']",
)
_NEVER_TEXT = frozenset(
    [
        "script",
        "style",
        "template",
        "noscript",
        "svg",
        "canvas",
        "iframe",
        "object",
        "embed",
        "select",
        "input",
        "dialog",
        "nav",
    ]
)
_CHROME_ROLES = frozenset(
    ["navigation", "banner", "contentinfo", "search", "dialog", "alertdialog", "menubar", "toolbar"]
)
_CHROME_CLASS = re.compile(
    r"nav(?:header|footer|bar)|(?:[\w-]+[-_])?(?:breadcrumbs?|pagination|toc|toc-mobile)"
    r"|table-?of-?contents|toctree-wrapper"
    r"|skip[-_]?(?:link|nav|to)[\w-]*|(?:cookie|consent|gdpr)[-_](?:banner|consent|notice|bar|popup)"
    r"|sphinxsidebar"
    r"|headerlink|hash-link|header-anchor|viewcode-link|sr-only|visually-hidden|prev-next[\w-]*|[\w-]*edit-this-page"
    r"|mw-editsection|copybtn|copy-?button|katex-html|md-source-file|md-content__button|theme-doc-(?:footer|version-badge)",
    re.IGNORECASE,
)
# These names are as often content (a DocBook sidebar, a section about menus), so they go only when mostly links.
_MAYBE_CHROME = re.compile(r"sidebar|menu|nav|header|footer|related|contents|toolbar|pager|^toc$", re.IGNORECASE)
_STRAY_TEXT_BEFORE_TITLE = 60


def main_content(page: HtmlElement) -> HtmlElement:
    """Changes the tree."""
    body = page.body if page.find("body") is not None else page
    for query in _MARKED_CONTAINERS:
        marked = [element for element in page.xpath(query) if element.tag not in HEADINGS and text_of(element)]
        outermost = [element for element in marked if not any(parent in marked for parent in element.iterancestors())]
        if len(outermost) == 1 and (query is _MARKED_CONTAINERS[0] or _holds_all_code(outermost[0], body)):
            return without_chrome(outermost[0])
    if (own := below_banner(body, one_line(page.findtext(".//title") or ""))) is not None:
        return without_chrome(own, is_whole_page=True)
    content = without_chrome(body, is_whole_page=True)
    _drop_links_above_title(content)
    return content if _opens_with_title(content) else _narrowed(content)


def without_chrome(content: HtmlElement, *, is_whole_page: bool = False) -> HtmlElement:
    waiting = list(content)
    while waiting:
        element = waiting.pop()
        if _is_chrome(element, is_whole_page):
            element.drop_tree()
        else:
            waiting.extend(element)
    return content


def text_of(element: HtmlElement) -> str:
    return one_line(element.text_content())


def link_share(element: HtmlElement) -> float:
    linked = sum(len(text_of(link)) for link in element.iter("a") if link.get("href"))
    return linked / max(1, len(text_of(element)))


def _is_chrome(element: HtmlElement, is_whole_page: bool) -> bool:
    tag, classes = element.tag, element.get("class", "").split()
    if tag in _NEVER_TEXT:
        return True
    if tag == "button":
        # A tab's or an accordion's button names the text under it.
        return element.get("role") != "tab" and element.getparent().tag not in HEADINGS
    if tag == "a" and element.get("href", "").startswith("#") and text_of(element) in ("¶", "#", "§", "🔗", "\u200b"):
        return True
    if element.get("role") in _CHROME_ROLES or any(map(_CHROME_CLASS.fullmatch, classes)):
        return not _holds_content(element)
    names = f"{' '.join(classes)} {element.get('id', '')}".strip()
    if tag in ("header", "footer", "aside") or (tag in ("div", "ul", "table") and _MAYBE_CHROME.search(names)):
        in_text = not is_whole_page or any(parent.tag in ("article", "section") for parent in element.iterancestors())
        frames_page = tag in ("header", "footer") or bool({"header", "footer"} & set(names.lower().split()))
        return not _holds_content(element) and (link_share(element) > 0.6 or (frames_page and not in_text))
    return False


def _holds_content(element: HtmlElement) -> bool:
    return any(child.tag != "h1" or link_share(child) < 1 for child in element.iter("h1", "pre", "main"))


def _holds_all_code(element: HtmlElement, body: HtmlElement) -> bool:
    return (
        len(element.findall(".//pre")) == len(body.findall(".//pre")) and len(text_of(element)) > len(text_of(body)) / 5
    )


def _drop_links_above_title(content: HtmlElement) -> None:
    """Menus and breadcrumbs that no markup names as such."""
    above = content.xpath("(.//h1)[1]/ancestor-or-self::*[ancestor::body]/preceding-sibling::*")
    lengths = [len(text_of(element)) for element in above]
    linked = sum(link_share(element) * length for element, length in zip(above, lengths, strict=True))
    if linked > 0.6 * sum(lengths) and not any(map(_holds_content, above)):
        for element in above:
            element.drop_tree()


def _opens_with_title(content: HtmlElement) -> bool:
    title = next(content.iter(*HEADINGS), None)
    return title is not None and 0 <= text_of(content).find(text_of(title)) <= _STRAY_TEXT_BEFORE_TITLE


def _narrowed(content: HtmlElement) -> HtmlElement:
    """Where the markup gives no sign, trafilatura says which text is the main one; its own output would damage code."""
    with warnings.catch_warnings(action="ignore"):  # it warns of download features that aida does not use
        import trafilatura
        from trafilatura.settings import use_config

    config = use_config()
    config.set("DEFAULT", "MIN_EXTRACTED_SIZE", "1")
    source = f"<html>{html.tostring(content, encoding='unicode')}</html>"
    main_text = "".join((trafilatura.extract(source, config=config, include_comments=False, fast=True) or "").split())
    kept = [element for element in content.iter("p", "td", "dd") if _is_in(element, main_text)]
    if not kept:
        return content
    kept += content.iter("pre", "h1")
    shared = set.intersection(*({*element.iterancestors()} for element in kept))
    container = next((parent for parent in kept[0].iterancestors() if parent in shared), content)
    while container.tag in ("tr", "tbody", "thead", "table", "dl", "ul", "ol", "li"):
        container = container.getparent()
    return container


def _is_in(element: HtmlElement, main_text: str) -> bool:
    text = "".join(element.text_content().split())
    return len(text) > 20 and text[:200] in main_text and element.find(".//p") is None
