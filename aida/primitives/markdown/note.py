"""What the rules need to know of one note. It depends on the note's bytes alone, which is what lets it be cached."""

import re
from collections.abc import Callable
from typing import NamedTuple

from aida.primitives.core.text import MIB, line_at, marked_encoding
from aida.primitives.markdown.fields import Fields, FrontmatterError, read_fields, text_of, values_of
from aida.primitives.markdown.forge_addresses import forge_addresses
from aida.primitives.markdown.links import Link, Style
from aida.primitives.markdown.markup import Markup, scan, within

MAX_NOTE_BYTES = 8 * MIB
MAX_BRACKETS = 100_000
_EXTERNAL = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:(?!\s)|//")
_WIKI_EXTERNAL = re.compile(r"://|^file:")
_PLACEHOLDER = re.compile(r"\{\{|<%|\{%|\$\{|^\$[A-Z_]+$")
_MAY_BE_NO_FILE = re.compile(r"[:{<$]|//")
_BLOCK_ID = re.compile(rb"\^(?<![^\s\]]\^)([A-Za-z0-9-]+)[ \t|]*(?:[\r\n]|\Z)")
_CONFLICT_MARK = re.compile(rb"(?:\A(?:\xef\xbb\xbf)?|[\r\n])(<{7}|>{7})(?![^ \r\n])")
_HTML_ID = re.compile(rb"""\b(?:id|name)\s*=\s*["']?([^"'\s>]+)""")
_BLOCK_LABEL = re.compile(rb"^(?:\{:? ?#([^\s{}]+)[^{}\n]*\}|\(([^\s()]+)\)=)[ \t]*\r?$", re.MULTILINE)
_INLINE_TAG = re.compile(rb"#(?<!\S#)([A-Za-z_\x80-\xff][\w/\x80-\xff-]*)")


class Ref(NamedTuple):
    """A link to something in the base."""

    line: int
    start: int
    style: Style
    written: str
    """The file part, without fragment or alias; empty for a link within the note."""
    fragment: str
    embed: bool
    in_frontmatter: bool
    fallback: str
    """For a wikilink, the destination of a link definition of the same name, as Foam writes them."""


class Note(NamedTuple):
    fields: Fields
    refs: list[Ref]
    title: str
    """The `title` field, else the first H1."""
    headings: list[str]
    anchors: list[str]
    """`^block` ids, HTML ids, ids on a line above their block, and the source of each heading with a link."""
    tags: list[str]
    lines: int
    problem: tuple[int, str] | None = None
    conflicts: tuple[int, ...] = ()
    """The lines on which git's conflict markers open."""
    addresses: tuple[tuple[int, str], ...] = ()
    """The offset and the text of each web address that names a file in a repository."""


def unreadable(problem: str, line: int = 1) -> Note:
    return Note({}, [], "", [], [], [], 0, (line, problem))


def read_note(
    data: bytes,
    *,
    links_only: bool = False,
    unless: tuple[bytes, ...] = (),
    own_scan: Callable[[bytes], Markup] | None = None,
) -> Note:
    """With `links_only`, the rest is left empty, unless the frontmatter holds one of the words in `unless`."""
    if len(data) > MAX_NOTE_BYTES:
        return unreadable(f"The note is over the limit of {MAX_NOTE_BYTES // MIB} MiB, and was not read. Split it.")
    if len(data) > MAX_BRACKETS and data.count(b"[") > MAX_BRACKETS:
        return unreadable(f"The note has over {MAX_BRACKETS:,} opening brackets, and was not read. Split it.")
    if b"\0" in data:
        kind = "UTF-16 or UTF-32" if marked_encoding(data) else "binary data"
        return unreadable(f"The note is {kind}. Save it as UTF-8 text.")
    try:
        markup = own_scan(data) if own_scan else scan(data, web_links=False)
    except UnicodeDecodeError as error:
        return unreadable("The note is not UTF-8. Save it as UTF-8.", line_at(data, error.start))
    if links_only and not any(map(data[: markup.body].__contains__, unless)):
        return Note({}, _refs(data, markup), "", [], [], [], 1, addresses=forge_addresses(data, markup))
    fields, problem = Fields(), None
    if markup.frontmatter:
        try:
            fields = read_fields(data, markup.frontmatter)
        except FrontmatterError as error:
            problem = (error.line, f"The frontmatter is not valid YAML: {error}.")
    title = text_of(fields, "title") or next((heading.text for heading in markup.headings if heading.level == 1), "")
    lines = (line_at(data, len(data)) if b"\r" in data else data.count(b"\n") + 1) - data.endswith((b"\n", b"\r"))
    headings = [heading.text for heading in markup.headings]
    return Note(
        fields,
        _refs(data, markup),
        title,
        headings,
        _anchors(data, markup),
        _tags(data, markup, fields),
        lines,
        problem,
        _conflicts(data, markup) if b"<<<<<<<" in data else (),
        forge_addresses(data, markup),
    )


def split_destination(link: Link) -> tuple[str, str] | None:
    """The file part and the fragment; None for a link that leaves the base or is a template's placeholder."""
    destination = link.destination
    is_external = _WIKI_EXTERNAL.search(destination) if link.style == "wiki" else _EXTERNAL.match(destination)
    if is_external or not destination or _PLACEHOLDER.search(destination):
        return None
    written, _, fragment = destination.partition("#")
    return written.strip(), fragment.strip()


def definition_key(label: bytes) -> str:
    return " ".join(label.decode().casefold().split())


def _refs(data: bytes, markup: Markup) -> list[Ref]:
    links, fallbacks = _without_references(data, markup.links) if b"]:" in data else (markup.links, {})
    refs, line, counted, has_returns = [], 1, 0, b"\r" in data
    for link in links:
        start, _, style, embed, destination, at = link[:6]
        if not destination or (_MAY_BE_NO_FILE.search(destination) and not split_destination(link)):
            continue
        if at < counted:  # an image inside a link has its path before the link's
            line, counted = 1, 0
        line += line_at(data[counted:at], at) - 1 if has_returns else data.count(b"\n", counted, at)
        counted = at
        written, _, fragment = destination.partition("#")
        parts = (
            line,
            start,
            style,
            written.strip(),
            fragment.strip(),
            embed,
            at < markup.body,
            fallbacks.get(start, ""),
        )
        refs.append(tuple.__new__(Ref, parts))
    return refs


def _without_references(data: bytes, links: list[Link]) -> tuple[list[Link], dict[int, str]]:
    """A reference is reported where its path is written, and a definition that nothing uses is no link."""
    used = {link.destination for link in links if link.style == "reference"}
    defined = {
        definition_key(data[k.label_start : k.label_end]): k.destination for k in links if k.style == "definition"
    }
    fallbacks = {
        k.start: defined.get(definition_key(data[k.start + 2 + k.embed : k.end - 2]), "")
        for k in links
        if k.style == "wiki"
    }
    return [
        k for k in links if k.style != "reference" and (k.style != "definition" or k.destination in used)
    ], fallbacks


def _conflicts(data: bytes, markup: Markup) -> tuple[int, ...]:
    """One marker of a pair is enough: a conflict may open before a code block and close inside it."""
    lines, opening = [], None
    for mark in _CONFLICT_MARK.finditer(data):
        if mark[1].startswith(b"<"):
            opening = mark.start(1)
        elif opening is not None:
            if not (within(markup.code, opening) and within(markup.code, mark.start(1))):
                lines.append(line_at(data, opening))
            opening = None
    return tuple(lines)


def _anchors(data: bytes, markup: Markup) -> list[str]:
    blocks = [b"^" + name for name in _BLOCK_ID.findall(data, markup.body)] if b"^" in data else []
    if b"}" in data or b")=" in data:
        labels = _BLOCK_LABEL.finditer(data, markup.body)
        blocks += [found[1] or found[2] for found in labels if not within(markup.code, found.start())]
    # Obsidian names a heading by all that is written in it, a link's target too.
    blocks += [data[one.start : one.end] for one in markup.headings if data.find(b"]", one.start, one.end) >= 0]
    html = b"> ".join([data[start:end] for start, end in markup.html])
    return [name.decode() for name in blocks + (_HTML_ID.findall(html) if b"id" in html or b"name" in html else [])]


def _tags(data: bytes, markup: Markup, fields: Fields) -> list[str]:
    tags = [part for tag in values_of(fields, "tags") for part in (tag.split() if " #" in tag else [tag])]
    for found in _INLINE_TAG.finditer(data, markup.body):
        at = found.start()
        if not (within(markup.code, at) or within(markup.html, at) or within(markup.comments, at)):
            tags.append(found[1].decode())
    return list(dict.fromkeys(tag.lstrip("#").casefold() for tag in tags))
