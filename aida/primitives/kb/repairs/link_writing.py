"""Writing a link's destination in the style in which the link was written, and writing new links."""

import posixpath
import re
from collections import Counter

from aida.primitives.changes.change import Splice
from aida.primitives.core.text import escape_markdown
from aida.primitives.kb.base import Base
from aida.primitives.kb.link_paths import relative
from aida.primitives.kb.resolver import LINE_SUFFIX, Resolver, composed, decoded_path, folder_of
from aida.primitives.markdown.links import Link
from aida.primitives.markdown.markup import split_frontmatter
from aida.primitives.markdown.note import read_note
from aida.primitives.markdown.site_markup import fragment_after_tag

_NOT_IN_A_WIKILINK = re.compile(r"[\[\]|#^\n]")
# A wikilink's label has no escapes. One `$` or `%` is plain text, while two may open math or a comment.
_MARKUP_IN_A_LABEL = re.compile(r"[\[\]|`<>\\]|%(?=%)|\$(?!\d)")


def wiki_name(resolver: Resolver, source: str, target: str, like: str = "") -> str | None:
    """The shortest name in the manner of `like` that means the target and nothing else; None if there is none."""
    path = target if like.lower().endswith(".md") else target.removesuffix(".md")
    parts, beside = path.split("/"), relative(source, path)
    dotted = beside if beside.startswith("../") else f"./{beside}"
    options = ["/".join(parts[-length:]) for length in range(min(like.count("/") + 1, len(parts)), len(parts) + 1)]
    options = [dotted] if like.startswith(("./", "../")) else [f"/{path}"] if like.startswith("/") else options
    usable = (name for name in (*options, f"/{path}", target) if not _NOT_IN_A_WIKILINK.search(name))
    return next((name for name in usable if resolver.wiki(source, name) == [target]), None)


def is_from_root(source: str, written: str, target: str) -> bool:
    """Whether a Markdown link reaches its target from the root rather than from its note."""
    path = composed(decoded_path(written))
    beside = posixpath.normpath(posixpath.join(folder_of(source), path))
    return composed(target) not in (beside, f"{beside}.md") and composed(target) in (path.rstrip("/"), f"{path}.md")


def repointed(
    data: bytes, link: Link, *, file: str | None = None, fragment: str | None = None, keep_words: bool = True
) -> list[Splice]:
    """Replace a link's file part, its fragment, or both. An unlabelled wikilink gets its old words as its label."""
    old = data[link.destination_start : link.destination_end]
    old_file, mark, old_fragment = old.partition(b"#")
    if fragment is not None and (span := fragment_after_tag(data, link)):
        return [*repointed(data, link, file=file), Splice(*span, fragment.encode())]
    query = b"" if link.style == "wiki" else b"".join(old_file.partition(b"?")[1:])
    if link.style != "wiki" and (line := LINE_SUFFIX.search(old_file.decode())):
        query = query or line[0].encode()
    new = old_file if file is None else file.encode(errors="surrogateescape") + query
    new += mark + old_fragment if fragment is None else b"#" + fragment.encode()
    if new == old:
        return []
    if link.style == "wiki" and keep_words and not link.has_label and not link.embed:
        new += bar_at(data, link.start) + old
    if (
        link.style == "related"
        and data[link.start - 1] not in b"\"'"
        and re.search(rb"^\W|[,:#\[\]{}]", new.lstrip(b"./"))
    ):
        new = b'"' + new + b'"'
    splice = Splice(link.destination_start, link.destination_end, new)
    return [splice, *_double_quotes_around(data, link)] if b"'" in new else [splice]


def _double_quotes_around(data: bytes, link: Link) -> list[Splice]:
    """An apostrophe would end a YAML value in single quotes."""
    is_single_quoted = data[link.start - 1 : link.start] == data[link.end : link.end + 1] == b"'"
    if not is_single_quoted or link.start >= split_frontmatter(data)[1]:
        return []
    return [Splice(link.start - 1, link.start, b'"'), Splice(link.end, link.end + 1, b'"')]


def breaks_frontmatter(before: bytes, after: bytes) -> bool:
    return bool(read_note(after).problem) and not read_note(before).problem


def bar_at(data: bytes, offset: int) -> bytes:
    """In a table a bare bar would end the cell."""
    start, end = data.rfind(b"\n", 0, offset) + 1, data.find(b"\n", offset)
    line = re.sub(rb"\[\[.*?\]\]|`.*?`", b"", data[start : end if end >= 0 else None])
    block = data[:start].replace(b"\r", b"").rpartition(b"\n\n")[2]
    is_row = line.lstrip(b"> \t").startswith(b"|") or (b"|" in line and re.search(rb"-:? *\| *:?-", block))
    return b"\\|" if is_row else b"|"


class LinkWriter:
    """New links, in the profile's style or else the one that the base mostly uses."""

    def __init__(self, base: Base) -> None:
        self._base = base
        styles = Counter(ref.style for note in base.notes.values() for ref in note.refs if not ref.embed)
        self._style = base.profile.link_style or ("wiki" if styles["wiki"] > styles["inline"] else "markdown")

    def to(self, source: str, target: str, words: str | None = None, bar: str = "|") -> str:
        """`words` are Markdown already; by default they are the target's title."""
        if target in self._base.notes and (
            own := self._base.dialect.page_link(target, self._base.notes[target], words)
        ):
            return own
        title = (
            self._base.title(target) if target in self._base.notes else posixpath.basename(target).removesuffix(".md")
        )
        label = words or _MARKUP_IN_A_LABEL.sub("", " ".join(title.split())) or "note"
        if self._style == "wiki-path":
            name = None if _NOT_IN_A_WIKILINK.search(target) else target
        else:
            name = wiki_name(self._base.resolver, source, target) if self._style == "wiki" else None
        if name and not re.search(r"[\[\]|\n]", label):
            return f"[[{name}]]" if name == label else f"[[{name}{bar}{label}]]"
        return f"[{words or escape_markdown(title)}]({self._base.dialect.link_path(source, target)})"
