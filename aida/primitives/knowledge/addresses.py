"""The address of a page on a site, in a folder (`file:docs/a.md`) or in git (`git+https://host/repo@REF/docs/a.md`)."""

import posixpath
import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from aida.primitives.core.urls import clean_url, folder_of, is_under, origin, url_key

_GIT = re.compile(r"git\+(.+)@([^/@]+)/([^@]*)")


class FilePlace(NamedTuple):
    path: str
    repository: str | None = None
    """An http(s) or `file:` address."""
    ref: str = "HEAD"

    @property
    def address(self) -> str:
        path = quote(self.path, errors="surrogateescape")
        return f"git+{self.repository}@{quote(self.ref, safe='')}/{path}" if self.repository else f"file:{path}"


def file_place(address: str) -> FilePlace | None:
    """None for a page on a site."""
    if found := _GIT.fullmatch(address):
        return FilePlace(_plain(found[3]), found[1], unquote(found[2]))
    return FilePlace(_plain(re.sub(r"^file:(?://(?=/))?", "", address))) if address.startswith("file:") else None


def _plain(path: str) -> str:
    return posixpath.normpath(unquote(path, errors="surrogateescape").replace("\\", "/"))


def clean_address(address: str) -> str | None:
    place = file_place(address.strip())
    return place.address if place else clean_url(address)


def linked_address(link: str, place: FilePlace) -> str | None:
    """Where a relative link in a file leads. One from the site's top says nothing about the files."""
    path, mark, fragment = link.partition("#")
    if path.startswith("/") or ":" in path:
        return None
    target = _plain(posixpath.join(quote(posixpath.dirname(place.path), errors="surrogateescape"), path))
    return place._replace(path=target).address + mark + quote(fragment, safe="%")


def site_of(address: str) -> str:
    """What goes down as one: a host, a repository, or the disk."""
    place = file_place(address)
    return (place.repository or "file:") if place else origin(clean_url(address) or "")


def path_under(address: str, root: str) -> str | None:
    """The page's path from the folder of a root; None if it lies elsewhere."""
    page, top = file_place(address), file_place(root)
    if page and top and page[1:] == top[1:]:
        if top.path == "." and not page.path.startswith(("../", "/")):
            return page.path
        if page.path == top.path:
            return posixpath.basename(page.path)
        return page.path.removeprefix(f"{top.path}/") if page.path.startswith(f"{top.path}/") else None
    if page or top or not is_under(address, folder_of(root)):
        return None
    return url_key(address).removeprefix(url_key(folder_of(root))).lstrip("/")
