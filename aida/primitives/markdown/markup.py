"""What a note's Markdown holds, at byte offsets into the file as it is stored."""

import re
from bisect import bisect_right
from typing import Any, NamedTuple

import pyromark

from aida.primitives.core.text import BOM, without_lone_returns
from aida.primitives.markdown.links import (
    Heading,
    Link,
    Span,
    definition_link,
    frontmatter_links,
    inline_link,
    wikilink,
)
from aida.primitives.markdown.simple_markup import read_simple

MAX_FRONTMATTER_BYTES = 64 * 1024
_LONGEST_SIMPLE_NOTE = 32 * 1024

# Tables stay off: the parser would split `[[note|alias]]` at the bar, and a table holds no links of its own.
_OPTIONS = pyromark.Options.ENABLE_WIKILINKS | pyromark.Options.ENABLE_MATH | pyromark.Options.ENABLE_FOOTNOTES
PARSER = pyromark.Markdown(options=_OPTIONS)
_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?---[ \t]*(?:\r\n?|\n)")
_CLOSING = re.compile(rb"[\r\n](?:---|\.\.\.)[ \t]*(?:\r\n?|\n|\Z)")
_PERCENTS = re.compile(rb"%%")
# `[[1]](refs.md)`, where an address follows and not a remark.
_BRACKETED_LABEL = re.compile(
    r"(?<!!)\[\[([^\[\]\n]{1,300})\]\](?=\(<?(?:\w{1,20}://|mailto:|[#/]|\.\.?/|[^\s()]{1,300}\.[A-Za-z]{2,8}[#?>) ]))"
)
_DOLLAR_IN_A_WORD = re.compile(r"\S\$[A-Za-z\d]")
_MOST_REREADINGS = 4


class Markup(NamedTuple):
    frontmatter: Span | None
    """The YAML between the dashed lines."""
    body: int
    links: list[Link]
    headings: list[Heading]
    code: list[Span]
    """Code and math."""
    html: list[Span]
    comments: list[Span]
    """`%%these%%`; an HTML comment is in `html`."""


def split_frontmatter(data: bytes) -> tuple[Span | None, int]:
    """Where the YAML lies, and where the body starts."""
    opening = _OPENING.match(data)
    closing = opening and _CLOSING.search(data, opening.end() - 1)
    if opening and closing:
        return (opening.end(), closing.start() + 1), closing.end()
    return None, len(BOM) if data.startswith(BOM) else 0


def body_text(data: bytes, body: int) -> str:
    """The body for the parser, which does not take a lone CR for a line end everywhere. Offsets stay the same."""
    return without_lone_returns(data[body:]).decode()


def scan(data: bytes, *, web_links: bool = True) -> Markup:
    """Raises UnicodeDecodeError unless the note is UTF-8. Without `web_links` it may leave those out, to be quicker."""
    frontmatter, body = split_frontmatter(data)
    data.isascii() or data.decode()
    links = frontmatter_links(data, *frontmatter) if frontmatter and body <= MAX_FRONTMATTER_BYTES else []
    if len(data) < _LONGEST_SIMPLE_NOTE and (simple := read_simple(data, body)):
        return Markup(frontmatter, body, sorted(links) + simple[0], simple[1], simple[2], [], [])
    return parse_body(data, Markup(frontmatter, body, links, [], [], [], []), web_links=web_links)


def parse_body(data: bytes, found: Markup, *, web_links: bool = True) -> Markup:
    body, text = found.body, body_text(data, found.body)
    if "](" in text:
        text = _without_false_math(_BRACKETED_LABEL.sub(r"[(\1)]", text) if "]](" in text else text)
    _read_events(data, text, found, () if web_links else ("https://", "http://"))
    if "]:" in text:
        for definition in pyromark.reference_definitions(text, options=_OPTIONS).values():
            span = definition["span"]
            found.links.append(definition_link(data, body + span["start"], body + span["end"], definition["dest"]))
    if "%%" in text:
        found.comments.extend(_percent_comments(data, body, found.code))
        found.links[:] = [link for link in found.links if not within(found.comments, link.start)]
        found.headings[:] = [heading for heading in found.headings if not within(found.comments, heading.start)]
    found.links.sort()
    return found


def _without_false_math(text: str) -> str:
    """The parser takes `[a.$on](on.md) and [a.$off]` for math. A dollar that starts a word closes none around a link."""
    for _ in range(_MOST_REREADINGS if "$" in text and _DOLLAR_IN_A_WORD.search(text) else 0):
        data = bytearray(text.encode())
        event: Any
        for event, span in PARSER.events_with_range(text):
            is_around_a_link = type(event) is dict and "](" in event.get("InlineMath", "")
            if is_around_a_link and data[span["end"] : span["end"] + 1].isalnum():
                data[span["start"]] = ord(".")
        if text == (text := data.decode()):
            break
    return text


def within(spans: list[Span], offset: int) -> bool:
    """Whether one of the sorted, separate spans covers the offset."""
    index = bisect_right(spans, (offset, float("inf")))
    return index > 0 and offset < spans[index - 1][1]


def _read_events(data: bytes, text: str, found: Markup, skipped: tuple[str, ...]) -> None:
    body = found.body
    title: list[str] | None = None
    open_links: list[Any] = []
    label_end = 0
    event: Any
    for event, span in PARSER.events_with_range(text):
        if type(event) is str:
            if title is not None:
                title.append(" ")
            label_end = span["end"]
            continue
        if "Text" in event:
            if title is not None:
                title.append(event["Text"])
            label_end = span["end"]
            continue
        if "Start" in event:
            value = event["Start"]
            if type(value) is dict:
                if "Link" in value or "Image" in value:
                    open_links.append(value)
                    label_end = span["start"]
                elif "Heading" in value:
                    title = []
                elif "CodeBlock" in value:
                    found.code.append((body + span["start"], body + span["end"]))
            elif value == "HtmlBlock":
                found.html.append((body + span["start"], body + span["end"]))
            continue
        if "End" in event:
            value = event["End"]
            if value == "Link" or value == "Image":
                tag = open_links.pop()[value]
                is_wanted = not tag["dest_url"].startswith(skipped)
                if is_wanted and (link := _link(data, tag, body + span["start"], body + span["end"], body + label_end)):
                    found.links.append(link)
            elif title is not None and type(value) is dict and "Heading" in value:
                level = int(value["Heading"][1])
                found.headings.append(Heading(level, "".join(title).strip(), body + span["start"], body + span["end"]))
                title = None
        elif "Code" in event or "InlineMath" in event or "DisplayMath" in event:
            found.code.append((body + span["start"], body + span["end"]))
            if title is not None:
                title.extend(event.values())
        elif "InlineHtml" in event:
            found.html.append((body + span["start"], body + span["end"]))
        label_end = span["end"]


def _link(data: bytes, tag: dict[str, Any], start: int, end: int, label_end: int) -> Link | None:
    style = tag["link_type"]
    if type(style) is dict:
        return wikilink(data, start, end)
    if style in ("Autolink", "Email"):
        return None
    return inline_link(data, start, end, label_end, tag["dest_url"], by_reference=style != "Inline")


def _percent_comments(data: bytes, body: int, code: list[Span]) -> list[Span]:
    marks = [mark.start() for mark in _PERCENTS.finditer(data, body)]
    if any(data.find(b"%%", start, end) >= 0 for start, end in code):
        marks = [mark for mark in marks if not within(code, mark)]
    return [(start, end + 2) for start, end in zip(marks[::2], marks[1::2], strict=False)]
