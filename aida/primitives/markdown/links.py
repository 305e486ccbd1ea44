"""Links and headings, and the bytes that each of their parts takes up."""

import re
from typing import Literal, NamedTuple

Span = tuple[int, int]
Style = Literal[
    "wiki", "inline", "reference", "definition", "related", "html", "address", "file", "label", "include", "menu"
]
SITE_STYLES = ("html", "address", "file", "label", "include", "menu")
"""Only sites have these: an HTML attribute; a template tag that takes an address from the site's base, a source file
or a label, or that inserts a file; and a menu's entry."""

_LONGEST_WIKILINK = 2000
_WIKI_PARTS = re.compile(rb"\s*(.*?)\s*(?:(\\?\|)|\Z)", re.DOTALL)
_DESTINATION_GAP = re.compile(rb"[ \t]*(?:(?:\r\n?|\n)[ \t>]*)?")
_DEFINITION_LABEL = re.compile(rb"\[(?:\\.|[^\]\\])*\]:", re.DOTALL)
_ANGLED = re.compile(rb"<((?:\\.|[^>\\])*)>")
_BARE_STOPS = re.compile(rb"\\[!-~]|[()\x00- ]")
_YAML_WIKILINK = re.compile(rb"!?\[\[[^\[\]\r\n]+\]\]")
_YAML_COMMENT = re.compile(rb"""(?:"(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|\[\[[^\[\]]*\]\]|[^#"]|(?<=\S)#)*+#""")
_RELATED = re.compile(rb"(?:^|(?<=[\r\n]))(?i:related)[ \t]*:((?:[^\r\n]*)(?:[\r\n]+[ \t\-#\]][^\r\n]*)*)")
_RELATED_ENTRY = re.compile(
    rb"""(?<![^\s])\#[^\r\n]* | \[\[[^\[\]\r\n]*\]\] | "([^"\r\n]*)" | '([^'\r\n]*)' | -(?=\s)
       | ([^\s,\[\]"'\#](?:[^\r\n,\[\]\#]|(?<=\S)\#)*)""",
    re.VERBOSE,
)
_RELATED_ITEM = re.compile(rb"""(?:^|[\r\n])[ \t]*-[ \t]+([^\s\["'#](?:[^\r\n\[#]|(?<=\S)#)*)(?![^\r\n#])""")


class Heading(NamedTuple):
    level: int
    text: str
    start: int
    end: int


class Link(NamedTuple):
    start: int
    end: int
    style: Style
    embed: bool
    destination: str
    """What it points at, with Markdown's escapes resolved and any fragment still on."""
    destination_start: int
    destination_end: int
    label_start: int
    label_end: int
    """The words that a reader sees. In `[[note]]` they are the destination itself."""

    @property
    def has_label(self) -> bool:
        return self.label_start != self.destination_start


def wikilink(data: bytes, start: int, end: int) -> Link | None:
    embed = data[start] == 0x21
    first, last = start + 2 + embed, end - 2
    parts = _WIKI_PARTS.match(data, first, last) if last - first <= _LONGEST_WIKILINK else None
    if not parts or not parts[1] or b"\n" in parts[0]:
        return None
    left, right = parts.span(1)
    label = (parts.end(), last) if parts[2] else (left, right)
    return Link(start, end, "wiki", embed, parts[1].decode(), left, right, *label)


def inline_link(data: bytes, start: int, end: int, label_end: int, destination: str, *, by_reference: bool) -> Link:
    embed = data[start] == 0x21
    label_start = start + 1 + embed
    label_end = data.find(b"]" if by_reference else b"](", max(label_end, label_start), end)
    if by_reference:
        end += 2 * (data[end : end + 2] == b"[]")
        return Link(start, end, "reference", embed, destination, end, end, label_start, label_end)
    left, right = _destination_span(data, label_end + 2, end - 1)
    return Link(start, end, "inline", embed, destination, left, right, label_start, label_end)


def definition_link(data: bytes, start: int, end: int, destination: str) -> Link:
    label = _DEFINITION_LABEL.match(data, start)
    after = label.end() if label else start
    left, right = _destination_span(data, after, end)
    return Link(start, end, "definition", False, destination, left, right, start + 1, after - 2)


def frontmatter_links(data: bytes, start: int, end: int) -> list[Link]:
    """Found in the text rather than the values, so that broken and template YAML give up their links too."""
    links = []
    if data.find(b"[[", start, end) >= 0:
        for found in _YAML_WIKILINK.finditer(data, start, end):
            line = data[max(start, found.start() - 1000, data.rfind(b"\n", start, found.start()) + 1) : found.start()]
            is_list = not line.endswith((b'"', b"'")) and re.fullmatch(
                rb"""\[\[(?:[\d\s,.-]*,[\d\s.-]*|["'].*)\]\]""", found[0]
            )
            if not is_list and not (b"#" in line and _YAML_COMMENT.match(line)):
                links.append(wikilink(data, *found.span()))
    if data.find(b"elated", start, end) >= 0 and (related := _RELATED.search(data, start, end)):
        links += _related_entries(data, *related.span(1))
    return [link for link in links if link]


def _related_entries(data: bytes, start: int, end: int) -> list[Link]:
    # In a block list a comma is part of the name; in a flow list it parts two.
    whole_items = [item.span(1) for item in _RELATED_ITEM.finditer(data, start, end)]
    spans = [
        entry.span(entry.lastindex)
        for entry in _RELATED_ENTRY.finditer(data, start, end)
        if entry.lastindex and not any(left <= entry.start() < right for left, right in whole_items)
    ]
    links = []
    for left, right in [*whole_items, *spans]:
        name = data[left:right].rstrip()
        if name and b"[[" not in name and name not in (b"null", b"~"):
            span = (left, left + len(name))
            links.append(Link(*span, "related", False, name.decode(), *span, *span))
    return links


def _destination_span(data: bytes, start: int, limit: int) -> tuple[int, int]:
    gap = _DESTINATION_GAP.match(data, start, limit)
    start = gap.end() if gap else start
    if angled := _ANGLED.match(data, start, limit):
        return angled.span(1)
    for stop in _BARE_STOPS.finditer(data, start, limit):
        if stop[0] <= b" ":
            return start, stop.start()
    return start, limit
