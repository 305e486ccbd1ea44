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
    r"|(?:www\.)?(?P<repository>[^/]+(?:/[^/]+){2,}?)(?:/-)?/(?P<view>blob|tree|raw))"
    r"/(?:refs/heads/)?(?P<rest>[^?#]*)(?P<query>[^#]*)#?(?:user-content-)?(?P<fragment>.*)"
)
_PINNED = re.compile(r"[0-9a-f]{7,64}/|refs/tags/")
_FOOTNOTE = re.compile(r"fn(?:ref)?-.+-[0-9a-f]{32}")  # GitHub makes these ids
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
    """Never one of a commit or a tag, which no change here can break. One that is unsure is given only if it leads to a file."""
    name = origin.repository.rpartition("/")[2]
    for source, note in notes.items():
        for start, written in note.addresses:
            if name in written.lower() and (parts := _ADDRESS.fullmatch(written)):
                address = _own(source, start, parts, origin, resolver)
                if address and (address.branch or address.target):
                    yield address


def _own(source: str, start: int, parts: re.Match[str], origin: Origin, resolver: Resolver) -> OwnAddress | None:
    repository, rest = (parts["repository"] or f"github.com/{parts['raw']}").lower(), parts["rest"]
    if origin.repository and posixpath.basename(repository) != posixpath.basename(origin.repository):
        return None
    branch = next((one for one in (origin.checked_out, *origin.defaults, "HEAD") if rest.startswith(f"{one}/")), "")
    if not branch and (_PINNED.match(rest) or any(rest.startswith(f"{tag}/") for tag in origin.tags)):
        return None
    revision = branch or rest.partition("/")[0]
    *folders, inner = rest[len(revision) + 1 :].rstrip("/").split("/", origin.prefix.count("/"))
    path = posixpath.normpath(unquote(re.sub(r"\\(?=\W|_)", "", inner), errors="surrogateescape"))
    is_inside = unquote("".join(f"{one}/" for one in folders)) == origin.prefix and not path.startswith(("../", "/"))
    if not (inner and is_inside):
        return None
    # A forge takes only the whole and exact path, whatever the base's own tool would accept.
    found = resolver.markdown("", "/" + quote(path, errors="surrogateescape"))
    target = next((one for one in found if composed(one) == composed(path)), None)
    if not target and _PLACEHOLDER.search(inner):
        return None
    end = start + len(parts.string[: parts.start("rest") + len(rest.rstrip("/"))].encode())
    is_page = parts["view"] in ("blob", "tree") and not re.search("plain=|raw=", parts["query"])
    return OwnAddress(
        source,
        start,
        parts.string,
        path,
        (end - len(inner.encode()), end),
        target,
        parts["fragment"] if is_page and not _FOOTNOTE.fullmatch(parts["fragment"]) else "",
        branch if repository == origin.repository else "",
    )
