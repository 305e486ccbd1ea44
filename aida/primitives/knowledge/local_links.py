"""Links from one kept page to another, pointed at the notes that hold them."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote, unquote

from aida.primitives.changes.change import Splice, spliced
from aida.primitives.core.text import slugify
from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.addresses import file_place
from aida.primitives.markdown.markup import scan

_NOT_IN_ROUTE = re.compile(r"(?:/(?:_?index|README))?(?:\.(?:mdx?|markdown|html))?/?$", re.IGNORECASE)


class Placed(NamedTuple):
    url: str
    file: str
    text: str


class LocalLinks:
    def __init__(self, parts: Iterable[Placed]) -> None:
        self._parts: defaultdict[str, list[tuple[Placed, dict[str, str]]]] = defaultdict(list)
        self._anchors = Counter[tuple[str, str]]()
        self._places: dict[tuple[str, str], tuple[str, str] | None] = {}
        for part in parts:
            headings = [heading.text for heading in scan(part.text.encode()).headings]
            self._anchors.update((part.file, _anchor(heading)) for heading in headings)
            self._parts[url_key(part.url)].append((part, {_key(heading): _anchor(heading) for heading in headings}))
        self._routes = {page: _route(page) for page in self._parts if file_place(page)}

    def localised(self, text: str, file: str, url: str) -> str:
        """`text` is that of the page at `url`, and goes into the note `file`."""
        data, splices = text.encode(), []
        top = source._replace(path="").address if (source := file_place(url)) else ""
        for link in scan(data).links:
            is_plain = link.style in ("inline", "definition") and not link.embed
            if is_plain and (place := self._place(link.destination, top)):
                path = "" if place[0] == file and place[1] else posixpath.relpath(place[0], posixpath.dirname(file))
                address = quote(path) + (place[1] and f"#{place[1]}")
                splices.append(Splice(link.destination_start, link.destination_end, address.encode()))
        return spliced(data, splices).decode()

    def _place(self, address: str, top: str) -> tuple[str, str] | None:
        if (address, top) not in self._places:
            page, _, fragment = address.partition("#")
            parts = self._parts.get(url_key(page)) or (self._parts.get(self._published_as(page, top)) if top else None)
            self._places[address, top] = self._within(parts, unquote(fragment)) if parts else None
        return self._places[address, top]

    def _published_as(self, address: str, top: str) -> str:
        """The one file that a link means by its address on the built site: with no ending, or from the site's top.

        A lone name, as in `/setup`, would fit a file of that name in any folder.
        """
        route = _route(address)
        is_from_top = route.startswith("/") and route.count("/") > 1
        pages = [
            page
            for page, own in self._routes.items()
            if own == route or (is_from_top and own.startswith(top) and f"/{own.removeprefix(top)}".endswith(route))
        ]
        return pages[0] if len(pages) == 1 else ""

    def _within(self, parts: list[tuple[Placed, dict[str, str]]], fragment: str) -> tuple[str, str]:
        """The heading that the fragment names; else the top of the part that defines that name, or of the page."""
        names = [name for name in (_key(fragment), _key(re.split(r"[.:]", fragment)[-1])) if name]
        for name in names:
            for part, anchors in parts:
                if name in anchors and self._anchors[part.file, anchors[name]] == 1:
                    return part.file, anchors[name]
        defined = re.compile(rf"^[#*`][^\n]{{0,80}}\b{re.escape(re.split(r'[.:]', fragment)[-1])}\b", re.MULTILINE)
        part, anchors = next((one for one in parts if fragment and defined.search(one[0].text)), parts[0])
        return part.file, next(iter(anchors.values()), "")


def _route(address: str) -> str:
    return _NOT_IN_ROUTE.sub("", address)


def _anchor(heading: str) -> str:
    """As GitHub and most editors name a heading."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _key(name: str) -> str:
    return slugify(name, 200).replace("-", "") or name.casefold()
