"""From a response's bytes to text, and to an HTML tree."""

import codecs
import re
from typing import Literal

from lxml import etree, html

from aida.primitives.core.text import BOM, marked_encoding
from aida.sources.response import FetchError, NotAPageError, Response

_HTML_START = re.compile(
    rb"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype\s+html|html|head|body)\b", re.I | re.S
)
_HEADER_CHARSET = re.compile(r"""charset\s*=\s*["']?([\w.:-]+)""", re.IGNORECASE)
_META_CHARSET = re.compile(rb"""<(?:meta[^>]+?charset|\?xml[^>]+?encoding)\s*=\s*["']?([\w.:-]+)""", re.IGNORECASE)
# Browsers read these labels as their Windows supersets, and pages rely on it.
_SUPERSETS = {"iso8859-1": "cp1252", "ascii": "cp1252", "shift_jis": "cp932", "gb2312": "gb18030", "euc_kr": "cp949"}
_CHARACTER_REFERENCE = re.compile(r"&#(?:x0*([0-9a-f]{1,4})(?![0-9a-f])|0*([0-9]{1,5})(?![0-9]));?", re.IGNORECASE)
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\ufffe\uffff\ud800-\udfff]")


def looks_like_html(body: bytes) -> bool:
    return bool(_HTML_START.match(body.removeprefix(BOM)[:4096]))


def kind_of(response: Response) -> Literal["html", "text"]:
    media = response.media_type
    if media in ("text/html", "application/xhtml+xml"):
        return "html"
    if media in ("text/markdown", "text/x-markdown", "text/plain", "text/x-rst"):
        return "text"
    if media in ("", "application/octet-stream") and (
        marked_encoding(response.body) or b"\0" not in response.body[:4096]
    ):
        return "html" if looks_like_html(response.body) else "text"
    raise NotAPageError(media)


def decoded(response: Response) -> str:
    """The charset comes from the BOM, then the header, then the page itself."""
    body = response.body
    header = _HEADER_CHARSET.search(response.content_type)
    meta = "html" in response.media_type and _META_CHARSET.search(body[:4096])
    own = meta[1].decode() if meta and not meta[1].lower().startswith(b"utf-16") else None
    for label in filter(None, (marked_encoding(body), header and header[1], own)):
        try:
            name = codecs.lookup(label).name
            text = body.decode(_SUPERSETS.get(name, name), errors="replace")
            break
        except (LookupError, UnicodeError):
            continue
    else:
        try:
            text = body.decode()
        except UnicodeDecodeError:
            text = body.decode("cp1252", errors="replace")
    return _NOT_IN_XML.sub("", re.sub(r"\r\n?", "\n", text))


def parse_html(response: Response) -> html.HtmlElement:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    text = _CHARACTER_REFERENCE.sub(_unless_unprintable, decoded(response))
    try:
        return html.document_fromstring(text.replace("\f", " ").encode(), parser=parser)
    except etree.ParserError:
        raise FetchError("fetch-error", "the page is empty") from None


def _unless_unprintable(reference: re.Match[str]) -> str:
    """The parser would accept such a character, and then refuse every change to the text that holds it."""
    character = chr(int(reference[1], 16) if reference[1] else int(reference[2]))
    return " " if character == "\f" or _NOT_IN_XML.match(character) else reference[0]
