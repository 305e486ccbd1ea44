"""Links by the repository's own web address, as handbooks have them, and READMEs that are shown elsewhere too."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from aida.primitives.kb.origin import Origin
from aida.primitives.kb.resolver import Resolver, composed
from aida.primitives.markdown.links import Span
from aida.primitives.markdown.note import Note

_ADDRESS = re.compile(
    r"(?:raw\.githubusercontent\.com/(?P<raw>[^/]+/[^/]+)"
    r"|(?:www\.)?(?P<repository>[^/]++(?:/[^/]++){2,}?)(?:/-)?/(?P<view>blob|tree|raw))"
    r"/(?:refs/heads/)?(?P<rest>[^?#]*)(?P<query>[^#]*)#?(?:user-content-)?(?P<fragment>.*)"
)
_PINNED = re.compile(r"[0-9a-f]{7,64}/|refs/tags/")
_FOOTNOTE = re.compile(r"fn(?:ref)?-.+-[0-9a-f]{32}")  # GitHub makes these ids
_AS_TEXT = re.compile("plain=|raw=")
_ESCAPE = re.compile(r"\\(?=\W|_)")
_PLACEHOLDER = re.compile(r"[{}$*…]|\.\.\.")


class OwnAddress(NamedTuple):
    source: str
    start: int
    written: str
    """From the host on."""
    path: str
    """From the base's root."""
    path_span: Span
    target: str | None
    """The file or folder at that path."""
    fragment: str
    """Empty unless it names a heading or a line of the page that shows the file."""
    branch: str
    """Empty if it may not mean the files here: it names another branch or owner, or the remote is not known."""

    @property
    def end(self) -> int:
        return self.start + len(self.written.encode())

    def spelling(self, path: str) -> bytes:
        """Another path, as this address would write it."""
        has_letters_as_they_are = not self.written.isascii()
        parts = (
            char if has_letters_as_they_are and char.isalnum() else quote(char, errors="surrogateescape")
            for char in path
        )
        return "".join(parts).encode()


def own_addresses(notes: Mapping[str, Note], origin: Origin, resolver: Resolver) -> Iterator[OwnAddress]:
    """Never one of a commit or a tag, which no change here can break. An unsure one is given only if it leads to a file."""
    name = origin.repository.rpartition("/")[2]
    branches = tuple(f"{one}/" for one in (origin.checked_out, *origin.defaults, "HEAD") if one)
    tags, depth = tuple(f"{tag}/" for tag in origin.tags), origin.prefix.count("/")
    for source, note in notes.items():
        for start, written in note.addresses:
            if name not in written.lower() or not (parts := _ADDRESS.fullmatch(written)):
                continue
            raw, repository, view, rest, query, fragment = parts.groups()
            # github.dev is GitHub's editor for the same files.
            repository = (repository or f"github.com/{raw}").lower().replace("github.dev/", "github.com/")
            branch = next(filter(rest.startswith, branches), "")
            if not branch and (_PINNED.match(rest) or rest.startswith(tags)):
                continue
            rest = rest.rstrip("/")
            *folders, inner = (rest[len(branch) :] if branch else rest.partition("/")[2]).split("/", depth)
            is_inside = not depth or f"{unquote('/'.join(folders))}/" == origin.prefix
            if not (inner and is_inside) or (name and not repository.endswith(f"/{name}")):
                continue
            path, target = _located(inner, notes, resolver)
            branch = branch[:-1] if repository == origin.repository else ""
            if target or (branch and not path.startswith(("../", "/")) and not _PLACEHOLDER.search(inner)):
                end = start + len(written[: parts.start("rest") + len(rest)].encode())
                if fragment and (view in (None, "raw") or _AS_TEXT.search(query) or _FOOTNOTE.fullmatch(fragment)):
                    fragment = ""
                yield OwnAddress(
                    source, start, written, path, (end - len(inner.encode()), end), target, fragment, branch
                )


def _located(written: str, notes: Mapping[str, Note], resolver: Resolver) -> tuple[str, str | None]:
    """The path and its file. A forge takes only the whole and exact path, whatever the base's own tool would accept."""
    if (path := written.replace("%20", " ")) in notes:
        return path, path
    path = posixpath.normpath(unquote(_ESCAPE.sub("", path), errors="surrogateescape"))
    if path in notes:
        return path, path
    found = [] if path.startswith("../") else resolver.markdown("", "/" + quote(path, errors="surrogateescape"))
    return path, next((one for one in found if composed(one) == composed(path)), None)
