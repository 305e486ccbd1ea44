"""Dead links that are reported, but whose address no repair changes or removes without a person's answer."""

import posixpath
import re

from aida.primitives.kb.base import Base
from aida.primitives.kb.resolver import LINE_SUFFIX, decoded_path, folder_of
from aida.primitives.markdown.links import Link

_PAGE_OR_NO_ENDING = re.compile(r"(?:^|/)[^/.]*$|\.(?:html?|php|aspx?)$|/[^/]*\.\d+$|^\.\.$", re.IGNORECASE)
_HOST_OR_MAILBOX = re.compile(
    r"www\.|[^/]*@[^/]+$|[\w-]+(?:\.[\w-]+)*\.(?:[a-z]{2,6}/|(?:com|org|net|io|dev|edu|gov)$)"
)


def caution(base: Base, source: str, link: Link, written: str, label: str) -> str | None:
    """The reason, as a clause."""
    path = written if link.style == "wiki" else decoded_path(written)
    if posixpath.normpath(posixpath.join(folder_of(source), path)).startswith("../"):
        return "it leads out of the root, and may be sound where the whole project is checked out"
    if "://" in written:
        return "it holds a web address, which would be lost"
    if LINE_SUFFIX.search(written) and "." in written:
        return "it is a file:line address"
    if base.dialect.allows_unwritten_notes and not _HOST_OR_MAILBOX.match(path):
        return None  # the tool finds a note by its name, and has no routes
    if link.style == "wiki":
        label = label.strip().partition("#")[0]
        is_reversed = label and label != written and not label.isdigit() and base.resolver.wiki(source, label)
        return "its label names a note, and some wikis write the target last" if is_reversed else None
    if link.style == "related":
        return None
    if _HOST_OR_MAILBOX.match(path):
        return "it may be a web or mail address that lacks its scheme"
    if path.startswith("/") or _PAGE_OR_NO_ENDING.search(path):
        return "it may be a route of a site that publishes these notes"
    return None
