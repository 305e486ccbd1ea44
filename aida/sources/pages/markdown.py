"""A page as Markdown that says what the page says."""

import re
from typing import Any
from urllib.parse import quote, urljoin

from lxml import html
from lxml.html import HtmlElement
from lxml.html.builder import H1
from markdownify import MarkdownConverter

from aida.primitives.changes.change import Splice, spliced
from aida.primitives.knowledge.addresses import file_place, linked_address
from aida.primitives.knowledge.page import BEFORE_TITLE
from aida.primitives.markdown.escaping import as_text, without_block_start
from aida.primitives.markdown.markup import scan
from aida.sources.pages.banner import drop_masthead, tab_title_of
from aida.sources.pages.code_blocks import PLACEHOLDER, drop_gutters, lift_code, mark_diffs, restore_code
from aida.sources.pages.decoding import decoded, kind_of, parse_html
from aida.sources.pages.main_content import HEADINGS, main_content, text_of, without_chrome
from aida.sources.pages.page import base_url, refuse_shell
from aida.sources.pages.tables import prepare_tables
from aida.sources.pages.widgets import nest_definitions, spell_out_widgets
from aida.sources.response import FetchError, Response

_CALLOUT = frozenset(["admonition", "note", "tip", "warning", "caution", "important", "callout", "alert"])


def page_markdown(
    response: Response, selector: str | None = None, under_level: int = 1, *, titled: bool = False
) -> str:
    """Markdown and plain text pass through. The headings of HTML start one level below `under_level`.

    With `titled`, a whole HTML page that opens without a heading gets that of its tab.
    """
    if kind_of(response) == "text":
        text = _passed_through(response)
    else:
        try:
            text = _convert(parse_html(response), response.url, selector, under_level, titled)
        except RecursionError:
            raise FetchError("fetch-error", "its HTML nests too deeply") from None
    if not text.strip():
        raise FetchError("fetch-error", "the page has no text")
    return text


def _passed_through(response: Response) -> str:
    """As it is, but for what would mean something else inside a note: its frontmatter, and relative links."""
    data = decoded(response).encode()
    markup = scan(data)
    links = [link for link in markup.links if link.style in ("inline", "definition") and link.start >= markup.body]
    splices = [Splice(0, markup.body, b"")]
    for link in links if response.url else ():
        if not re.match(r"#|[\w+.-]+:|$", link.destination) and (address := _absolute(link.destination, response.url)):
            splices.append(Splice(link.destination_start, link.destination_end, address.encode()))
    return spliced(data, splices).decode().strip("\n")


def _absolute(written: str, base: str) -> str | None:
    if place := file_place(base):
        return linked_address(written, place)
    try:
        address = urljoin(base, written) if written else ""
    except ValueError:
        return None
    return (
        quote(address, safe="%/:?#@!$&'*+,;=~[]") if re.match(r"https?:|mailto:|ftp:", address, re.IGNORECASE) else None
    )


def _convert(page: HtmlElement, url: str, selector: str | None, under_level: int, titled: bool) -> str:
    has_scripts, base = page.find(".//script") is not None, base_url(page, url)
    tab_title = tab_title_of(page, url)
    spell_out_widgets(page)
    content = html.Element("div")
    chosen = page.cssselect(selector) if selector else []
    outermost = [part for part in chosen if not any(parent in chosen for parent in part.iterancestors())]
    for part in map(without_chrome, outermost) if outermost else [main_content(page)]:
        part.tail = None
        part.tag = "div" if part.tag in ("html", "body", "main", "td", "span") else part.tag
        content.append(part)
    refuse_shell(text_of(content), has_scripts)
    for head in content.findall(".//head"):
        head.drop_tree()
    if titled and tab_title and not outermost:
        _add_title(content, tab_title, base)
    _make_links_absolute(content, base)
    nest_definitions(content)
    _mark_titles(content)
    for numbered in content.xpath(".//ol[@start]"):
        numbered.set("start", "".join(re.findall("^[0-9]{1,9}", numbered.get("start").strip())) or "1")
    drop_gutters(content)
    mark_diffs(content)
    prepare_tables(content)
    fenced = lift_code(content)
    _nest_headings(content, under_level, tab_title)
    converter = _Converter(heading_style="atx", bullets="-", keep_inline_images_in=["td", "th", "a"])
    return restore_code(converter.convert(html.tostring(content, encoding="unicode")), fenced)


def _add_title(content: HtmlElement, title: str, url: str) -> None:
    """Else the index and the search would name the page by one of its chapters."""
    text, first = text_of(content), next(filter(None, map(text_of, content.iter(*HEADINGS))), None)
    if (own := _title_line(content, title)) is not None and text.find(text_of(own)) < BEFORE_TITLE:
        drop_masthead(own, url)
        own.tag = own.tag if own.tag in HEADINGS else "h1"
    elif text and (first is None or text.find(first) >= BEFORE_TITLE):
        content.insert(0, H1(title))


def _title_line(content: HtmlElement, title: str) -> HtmlElement | None:
    """The first heading; or a line above it that repeats the tab, and that only its style makes a title."""
    line = None
    for element in content.iterdescendants(*HEADINGS, "div", "p"):
        if element.tag in HEADINGS and (heading := text_of(element)):
            return element if line is None or heading in title else line
        if (line is None or line in element.iterancestors()) and _is_line(element, title):
            line = element
    return line


def _is_line(element: HtmlElement, text: str) -> bool:
    return next(element.iter("a", "pre", "table"), None) is None and text_of(element) == text


def _make_links_absolute(content: HtmlElement, base: str) -> None:
    for element in content.iter("a", "img"):
        name = "href" if element.tag == "a" else "src"
        written = element.attrib.pop(name, "").strip()
        element.attrib.pop("title", None)
        # An API page links each mention of a name to itself, which would double the length of its code spans.
        names_itself = written.startswith("#") and (
            element.find("code") is not None or element.getparent().tag in HEADINGS
        )
        if not names_itself and (address := _absolute(written, base)):
            element.set(name, address)


def _mark_titles(content: HtmlElement) -> None:
    """The title of a note, a warning or a fold becomes a bold line: it is no part of the page's outline."""
    for element in list(content.iterdescendants(*HEADINGS, "p", "div", "summary", "button")):
        parent = element.getparent()
        in_callout = element.getprevious() is None and _CALLOUT & set(parent.get("class", "").split())
        is_title = element.tag in HEADINGS[2:] or re.search("title|Heading", element.get("class", ""))
        if (in_callout and is_title) or element.tag == "summary" or element.get("role") == "tab":
            element.tag = "dt"
            parent.tag = "blockquote" if in_callout else parent.tag
    for element in content.iter(
        "details", "aside", "figure", "header", "footer", "address", "form", "fieldset", "center"
    ):
        element.tag = "div"


def _nest_headings(content: HtmlElement, under_level: int, tab_title: str) -> None:
    headings = list(content.iter(*HEADINGS))
    ranks = [int(heading.tag[1]) for heading in headings]
    if headings and ranks[0] == min(ranks) and text_of(headings[0]) in tab_title:
        ranks[0] = 0  # some generators give the title the same tag as the parts under it
    levels = sorted(set(ranks))
    for heading, rank in zip(headings, ranks, strict=True):
        heading.tag = f"h{min(6, under_level + 1 + levels.index(rank))}"


class _Converter(MarkdownConverter):
    """markdownify, but for CommonMark: it has no definition lists, and code stays at the margin, exactly as given."""

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return as_text(text)

    def process_text(self, el: Any, parent_tags: set[str] | None = None) -> str:
        text = re.sub(r"\s*\n\s*", " ", super().process_text(el, parent_tags))  # type: ignore[misc]
        opens_line = (el.previous_sibling is None or el.previous_sibling.name == "br") and el.parent.name != "a"
        if opens_line and not {"_noformat", "_inline"} & (parent_tags or set()):
            return without_block_start(text)
        return text

    def convert_dt(self, el: Any, text: str, parent_tags: set[str]) -> str:
        if "sig" in el.get("class", []):
            text = self.convert_code(el, " ".join(el.get_text().split()), set())  # type: ignore[attr-defined]
        elif text.strip() and "**" not in text and not PLACEHOLDER.search(text):
            text = f"**{' '.join(text.split())}**"
        return self.convert_dd(el, text, parent_tags)

    def convert_dd(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return f" {text.strip()} " if "_inline" in parent_tags else f"\n\n{text.strip()}\n\n"

    def convert_li(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return self._indent_up_to_code(super().convert_li, el, text, parent_tags)  # type: ignore[misc]

    def convert_blockquote(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return self._indent_up_to_code(super().convert_blockquote, el, text, parent_tags)  # type: ignore[misc]

    def convert_td(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return " " + " ".join(text.split()).replace("|", "\\|") + " |"

    convert_th = convert_td

    def convert_a(self, el: Any, text: str, parent_tags: set[str]) -> str:
        if PLACEHOLDER.search(text):
            return text
        if text.count("[") != text.count("]") or text.startswith("["):
            text = re.sub(r"(`+).*?\1|(?<!\\)[\[\]]", lambda found: found[0] if found[1] else f"\\{found[0]}", text)
        return str(super().convert_a(el, re.sub(r"\s*\n\s*", " ", text), parent_tags))  # type: ignore[misc]

    def convert_img(self, el: Any, text: str, parent_tags: set[str]) -> str:
        words = re.sub(r"[\[\]<`]", r"\\\g<0>", " ".join(el.get("alt", "").split()))
        return f"![{words}]({el['src']})" if el.get("src") else words

    def convert_sup(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return (
            f"<{el.name}>{text}</{el.name}>"
            if text.strip() and not el.find("a") and "_noformat" not in parent_tags
            else text
        )

    convert_sub = convert_sup

    @staticmethod
    def _indent_up_to_code(convert: Any, el: Any, text: str, parent_tags: set[str]) -> str:
        code = PLACEHOLDER.search(text)
        if code is None:
            return str(convert(el, text, parent_tags))
        return f"{convert(el, text[: code.start()], parent_tags)}\n\n{text[code.start() :].strip()}\n\n"
