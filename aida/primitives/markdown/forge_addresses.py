"""Web addresses of a repository's files, as GitHub and GitLab write them."""

import re

from aida.primitives.markdown.markup import Markup, within

_UP_TO_THE_REVISION = re.compile(
    rb"://(?:raw\.githubusercontent\.com/[\w.-]+/[\w.-]+|[\w.-]++(?:/[\w.-]++){2,8}?/(?:blob|tree|raw))/"
)
_BARE = re.compile(rb"""(?:\\[!-~]|[^\s()<>\[\]"`|\\]++|\([^\s()]*\))*""")
_BY_OPENING = {b"<": re.compile(rb"[^<>\r\n]*(?=>)"), b"'": re.compile(rb"[^\s']*")}
_IN_AN_ATTRIBUTE = re.compile(rb'[^"<>\r\n]*(?=")')
# As in GitHub's autolinks, these end the sentence and not the address.
_PUNCTUATION = b".,:;!?*_~'"


def forge_addresses(data: bytes, markup: Markup) -> tuple[tuple[int, str], ...]:
    """Each one outside code and comments, from its host on, with the offset of that."""
    if not (b"/blob/" in data or b"/tree/" in data or b"/raw" in data):
        return ()
    addresses, end, may_hide = [], 0, markup.code or markup.comments or b"<!--" in data
    for found in _UP_TO_THE_REVISION.finditer(data):
        at = found.start()
        before = data[max(0, at - 8) : at].removesuffix(b"s").removesuffix(b"http")
        # One that follows a slash or stands in a query is part of another address, such as an archive's.
        if at < end or before.endswith((b"/", b"=")) or (may_hide and _is_hidden(data, markup, at)):
            continue
        pattern = _IN_AN_ATTRIBUTE if before.endswith(b'="') else _BY_OPENING.get(before[-1:], _BARE)
        rest = pattern.match(data, found.end()) or _BARE.match(data, found.end())
        assert rest is not None
        is_delimited = rest.re is not _BARE or before.endswith(b"](")
        end = found.end() + len(rest[0] if is_delimited else rest[0].rstrip(_PUNCTUATION))
        addresses.append((at + 3, data[at + 3 : end].decode()))
    return tuple(addresses)


def _is_hidden(data: bytes, markup: Markup, at: int) -> bool:
    is_in_html_comment = data.rfind(b"<!--", 0, at) > data.rfind(b"-->", 0, at) and within(markup.html, at)
    return is_in_html_comment or within(markup.code, at) or within(markup.comments, at)
