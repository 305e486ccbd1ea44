"""Markdown as a site's generator reads it: with links in indented blocks, in HTML and in template tags."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from html import unescape
from itertools import accumulate
from typing import NamedTuple

from aida.primitives.core.text import BOM, without_lone_returns
from aida.primitives.markdown.links import Link, Span, Style
from aida.primitives.markdown.markup import Markup, scan, split_frontmatter, within
from aida.primitives.markdown.zones import merged

_LINE = re.compile(rb"([ \t]*)([^\r\n]*)(?:\r\n?|\n|\Z)")
_FENCE = re.compile(rb"(?:(?:[-*+:]|\d+[.)])[ \t]+|>[ \t]*)*(`{3,}(?=[^`]*$)|~{3,})[ \t]*(.*)")
_HTML_COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)", re.DOTALL)
_HTML_LINK = re.compile(rb"""<[A-Za-z][^<>]{0,2000}>""")
_ATTRIBUTE = re.compile(rb"""\s(href|src|to)\s*=\s*(?:"([^"]+)"|'([^']+)')""")
_LINKS_BY_ATTRIBUTE = re.compile(rb"<(?:[a-z][a-z0-9]*|Link)\s")
_FRAGMENT = re.compile(rb"""#[^\s"'()<>{}]+(?=[\s"')>]|\Z)""")
_DEFINITION = re.compile(
    rb"""^[ \t]*\[([^\[\]^\r\n][^\[\]\r\n]*)\]:[ \t]*([^\s<>{}]+)(?=[ \t]*(?:["'(\r\n]|\Z))""", re.MULTILINE
)
TOML_FRONTMATTER = re.compile(rb"(?:\xef\xbb\xbf)?\+\+\+[ \t]*\r?\n(.*?)^\+\+\+[ \t]*(?:\r?\n|\Z)", re.DOTALL | re.M)


class Tag(NamedTuple):
    style: Style
    pattern: re.Pattern[bytes]
    """The last group that takes part in a match is the destination."""
    runs_in_code: bool = False
    inside: re.Pattern[bytes] | None = None
    """If given, only the first group of its matches is searched."""


class Syntax(NamedTuple):
    tags: tuple[Tag, ...] = ()
    indents_code: bool = True
    containers: re.Pattern[bytes] | None = None
    """A line whose body is indented by four spaces, and is Markdown."""
    prose_fences: re.Pattern[bytes] | None = None
    """What follows the backticks of a fence that holds Markdown."""
    wrappers: re.Pattern[bytes] | None = None
    """An HTML tag after which Markdown goes on without a blank line."""
    hidden: re.Pattern[bytes] | None = None
    """Comments, and code between template tags."""
    verbatim: re.Pattern[bytes] | None = None
    """Where template tags are not run."""


def scan_page(data: bytes, syntax: Syntax) -> Markup:
    """Raises UnicodeDecodeError unless the page is UTF-8."""
    data.isascii() or data.decode()
    toml = TOML_FRONTMATTER.match(data)
    frontmatter, body = (None, toml.end()) if toml else split_frontmatter(data)
    has_bom, data = data.startswith(BOM), with_first_line(data)
    indents, fences, marks = _blocks(data, body, syntax)
    hidden = [span for span in _spans(syntax.hidden, data, body) if not within(fences, span[0])]
    plain = bytearray(BOM + data[len(BOM) :] if has_bom else data)
    for start, end in [*fences, *marks, *hidden, (0, body if toml else 0)]:
        plain[start:end] = re.sub(rb"[^\r\n]", b" ", data[start:end])
    for start, end in _spans(syntax.wrappers, bytes(plain), body):
        plain[start:end] = re.sub(rb"[^\r\n]", b"x", data[start:end])
    found = _scan_without(bytes(plain), indents)
    code = merged([*found.code, *fences])
    hidden += [span for span in _spans(_HTML_COMMENT, data, body) if not within(code, span[0])]
    hidden = merged(hidden)
    tagged = list(_tagged(data, body, syntax, code, hidden))
    taken = sorted((link.destination_start, link.destination_end) for link in tagged)
    skipped = merged([*code, *hidden])
    links = [
        link
        for link in (*found.links, *_html_links(data, body, skipped), *_other_definitions(data, found, body, skipped))
        if not within(taken, link.destination_start) and not within(hidden, link.start)
    ]
    return Markup(frontmatter, body, sorted({*links, *tagged}), found.headings, code, found.html, hidden)


def with_first_line(data: bytes) -> bytes:
    """Line feeds in place of a BOM or a lone CR, so that `^` matches after them. Offsets stay the same."""
    data = without_lone_returns(data)
    return b"\n\n\n" + data[len(BOM) :] if data.startswith(BOM) else data


def _spans(pattern: re.Pattern[bytes] | None, data: bytes, start: int) -> list[Span]:
    return [found.span() for found in pattern.finditer(data, start)] if pattern else []


def _blocks(data: bytes, body: int, syntax: Syntax) -> tuple[list[Span], list[Span], list[Span]]:
    """The indentation that makes no code, the fenced code, and the fence lines around Markdown."""
    indents: list[Span] = []
    fences: list[Span] = []
    marks: list[Span] = []
    containers: list[int] = []
    prose: list[bytes] = []
    opened, opened_at = b"", 0
    for line in _LINE.finditer(data, body):
        text, width = line[2].rstrip(), len(line[1].expandtabs(4))
        if opened:
            if (bare := text.lstrip(b"> \t")).startswith(opened) and not bare.strip(opened[:1]):
                fences.append((opened_at, line.end(2)))
                opened = b""
            continue
        if not text:
            continue
        while containers and width < containers[-1]:
            containers.pop()
        cut = (containers[-1] if containers else 0) if syntax.indents_code else width
        if cut:
            indents.append((line.start(), line.start() + len(line[1]) - min(width - cut, len(line[1]))))
        if fence := _FENCE.match(text):
            if prose and not fence[2] and fence[1].startswith(prose[-1]):
                prose.pop()
                marks.append(line.span(2))
            elif syntax.prose_fences and syntax.prose_fences.match(fence[2]):
                prose.append(fence[1])
                marks.append(line.span(2))
            else:
                opened, opened_at = fence[1], line.start(2) + fence.start(1)
        elif syntax.containers and syntax.containers.match(text):
            containers.append(width + 4)
    return indents, [*fences, (opened_at, len(data))] if opened else fences, marks


def _scan_without(data: bytes, cuts: list[Span]) -> Markup:
    """Read as if the cuts were not there, with offsets into all of `data`."""
    if not cuts:
        return scan(data)
    removed = [0, *accumulate(end - start for start, end in cuts)]
    places = [start - before for (start, _), before in zip(cuts, removed, strict=False)]
    kept = zip([0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(data)], strict=True)
    found = scan(b"".join(data[start:end] for start, end in kept))

    def span(start: int, end: int) -> Span:
        first = start + removed[bisect_right(places, start)]
        return first, max(first, end + removed[bisect_right(places, end - 1)])

    return found._replace(
        links=[
            Link(*span(*k[:2]), k.style, k.embed, k.destination, *span(*k[5:7]), *span(*k[7:])) for k in found.links
        ],
        headings=[one._replace(start=(at := span(*one[2:]))[0], end=at[1]) for one in found.headings],
        code=[span(*one) for one in found.code],
        html=[span(*one) for one in found.html],
    )


def bare_link(data: bytes, span: Span, style: Style, *, embed: bool = False) -> Link:
    """A link that is nothing but its destination."""
    written = data[span[0] : span[1]].decode(errors="replace")
    return Link(*span, style, embed, unescape(written) if style == "html" else written, *span, *span)


def fragment_after_tag(data: bytes, link: Link) -> Span | None:
    """Where the fragment stands if it follows the tag that holds the path."""
    fragment = link.destination.partition("#")[2].encode()
    if link.style not in ("file", "address") or not fragment or b"#" in data[link.start : link.end]:
        return None
    start = data.index(b"#", link.end) + 1
    return start, start + len(fragment)


def _tagged(data: bytes, body: int, syntax: Syntax, code: list[Span], hidden: list[Span]) -> Iterator[Link]:
    verbatim = _spans(syntax.verbatim, data, body)
    for tag in syntax.tags:
        regions = [one.span(1) for one in tag.inside.finditer(data, body)] if tag.inside else [(body, len(data))]
        for found in (found for region in regions for found in tag.pattern.finditer(data, *region)):
            at = found.start()
            is_hidden = within(hidden, at) and not tag.runs_in_code
            if not (within(verbatim, at) or is_hidden or (within(code, at) and not tag.runs_in_code)):
                link = bare_link(data, found.span(found.lastindex or 0), tag.style, embed=tag.style == "include")
                after = _FRAGMENT.match(data, found.end()) if found[0].endswith(b"}") else None
                is_its_own = tag.style in ("file", "address") and "#" not in link.destination
                yield link._replace(destination=link.destination + after[0].decode()) if after and is_its_own else link


def _other_definitions(data: bytes, markup: Markup, body: int, skipped: list[Span]) -> Iterator[Link]:
    """CommonMark passes over a label's second definition, and one that interrupts a paragraph. Generators may not."""
    known = merged([link[:2] for link in markup.links if link.style == "definition"])
    for found in _DEFINITION.finditer(data, body):
        if not (within(known, found.start(1)) or within(skipped, found.start(1))):
            whole = (found.start(1) - 1, found.end(2))
            yield Link(*whole, "definition", False, found[2].decode(), *found.span(2), *found.span(1))


def _html_links(data: bytes, body: int, skipped: list[Span]) -> Iterator[Link]:
    for tag in _HTML_LINK.finditer(data, body):
        if not within(skipped, tag.start()) and _LINKS_BY_ATTRIBUTE.match(tag[0]):
            for found in _ATTRIBUTE.finditer(data, *tag.span()):
                yield bare_link(data, found.span(found.lastindex or 0), "html", embed=found[1] == b"src")
