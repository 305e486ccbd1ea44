"""The lists that a site publishes of its own pages: sitemaps and llms.txt."""

import re
from typing import NamedTuple

from lxml import etree

from aida.primitives.core.text import BOM, MIB, marked_encoding
from aida.primitives.core.urls import clean_url
from aida.primitives.markdown.markup import scan
from aida.sources.pages.decoding import decoded, looks_like_html
from aida.sources.response import FetchError, Response

SITEMAP_LIMIT = 50 * MIB
MAX_SITEMAP_TAGS = 2_000_000
_LLMS_FILE = re.compile(r"/llms(?:-\w+)?\.txt$")


class Listing(NamedTuple):
    pages: list[str]
    more: list[str]
    """Further lists of the same kind."""


def read_llms_txt(response: Response) -> Listing:
    if looks_like_html(response.body):
        raise FetchError("fetch-error", "it is an HTML page, not an llms.txt")
    text = decoded(response)
    written = [link.destination for link in scan(text.encode()).links if not link.embed]
    urls = _absolute(written or re.findall(r"https?://[^\s<>]+[^\s<>.,:;)]", text), response.url)
    return Listing(
        [url for url in urls if not _LLMS_FILE.search(url)], [url for url in urls if url.endswith("/llms.txt")]
    )


def read_sitemap(response: Response) -> Listing:
    body = response.body.removeprefix(BOM).lstrip().removeprefix(BOM)
    if looks_like_html(body):
        raise FetchError("fetch-error", "it is an HTML page, not a sitemap")
    if body.startswith((b"http://", b"https://")):
        return Listing(_absolute(body.decode(errors="replace").split(), response.url), [])
    if not marked_encoding(body):
        # A bare & is the commonest fault in a sitemap, and its meaning is plain.
        body = re.sub(rb"(<!\[CDATA\[[^\]]*\]\]>)|&(?!#?\w+;)", lambda found: found[1] or b"&amp;", body)
    if body.count(b"<") > MAX_SITEMAP_TAGS:
        raise FetchError(
            "too-large", f"it has over {MAX_SITEMAP_TAGS:,} tags, where a sitemap lists 50,000 pages at most"
        )
    entries = _Entries()
    try:
        parser = etree.XMLParser(target=entries, resolve_entities=False, no_network=True)  # type: ignore[arg-type]
        etree.fromstring(body, parser)
    except etree.XMLSyntaxError as error:
        raise FetchError("fetch-error", f"it is not a well-formed sitemap ({error.msg})") from None
    return Listing(_absolute(entries.pages, response.url), _absolute(entries.more, response.url))


class _Entries:
    """Takes the addresses from a sitemap, a sitemap index, RSS or Atom as they are parsed; no tree is built."""

    def __init__(self) -> None:
        self.pages: list[str] = []
        self.more: list[str] = []
        self._open: list[str] = []
        self._text: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append(tag.rpartition("}")[2])
        self._text.clear()
        if self._open[-2:] == ["entry", "link"] and attributes.get("rel", "alternate") == "alternate":
            # With entities left unresolved, an & in an attribute arrives as &#38;.
            self.pages += filter(None, [attributes.get("href", "").replace("&#38;", "&")])

    def data(self, text: str) -> None:
        self._text.append(text)

    def end(self, tag: str) -> None:
        if self._open[-2:] in (["url", "loc"], ["item", "link"], ["sitemap", "loc"]):
            (self.more if self._open[-2] == "sitemap" else self.pages).extend(
                filter(None, ["".join(self._text).strip()])
            )
        self._open.pop()

    def close(self) -> None:
        """The parser asks for a result; the lists are it."""


def _absolute(written: list[str], base: str) -> list[str]:
    return [url for address in written if (url := clean_url(address, base))]
