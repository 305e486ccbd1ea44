"""The lists that a site publishes of its own pages: sitemaps and llms.txt."""

import io
import re
from typing import NamedTuple

from lxml import etree

from aida.primitives.notes.markup import scan
from aida.primitives.text import BOM, MIB, marked_encoding
from aida.primitives.urls import clean_url
from aida.sources.pages.decoding import decoded, looks_like_html
from aida.sources.web.response import FetchError, Response

SITEMAP_LIMIT = 50 * MIB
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
    found: dict[str, list[str]] = {"url": [], "sitemap": []}
    reader = etree.iterparse(io.BytesIO(body), tag=("{*}url", "{*}sitemap"), resolve_entities=False, no_network=True)
    try:
        for _, entry in reader:
            if (address := entry.findtext("{*}loc")) and address.strip():
                found[entry.tag.rpartition("}")[2]].append(address)
            entry.clear()
    except etree.XMLSyntaxError as error:
        raise FetchError("fetch-error", f"it is not a well-formed sitemap ({error.msg})") from None
    return Listing(_absolute(found["url"], response.url), _absolute(found["sitemap"], response.url))


def _absolute(written: list[str], base: str) -> list[str]:
    return [url for address in written if (url := clean_url(address, base))]
