"""Values that lead to a page although they are no link: the arguments of tags and components, and frontmatter."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aida.primitives.markdown.links import Span
from aida.primitives.markdown.markup import Markup, within

_TAG = re.compile(rb"\{\{.{0,4000}?\}\}|\{%.{0,4000}?%\}|<[A-Za-z](?:=>|[^<>]){0,4000}>", re.DOTALL)
_PATH = rb"""[\w./@][^\s"'`#?:{}<>|,\[\]]*"""
_QUOTED = re.compile(rb"""(?:(?<![\w-])([\w-]+)\s*[=:]\s*\{?\s*)?(["'`])(?P<path>%b)(?:[#?][^\s"'`]*)?\2""" % _PATH)
_BARE = re.compile(rb"""(?<=\s)(?:([\w-]+)=)?(?P<path>\.{0,2}/%b|[\w-]+/%b)(?=[\s#])""" % (_PATH, _PATH))
_FIELD = re.compile(
    rb"""^[ \t-]*(?:([\w-]+)[ \t]*[:=][ \t]*)?["']?(?P<path>%b)(?:#[^\s"']*)?["']?[ \t]*\r?$""" % _PATH, re.M
)
# A layout may show a field as Markdown.
_LINK_IN_FIELD = re.compile(rb"""(\])(?:\(|:[ ]+)(?P<path>/[\w./%-]+)(?=[#)\s])""")
_LINK_KEY = re.compile(rb"(?i)(?:.*[_-])?(?:link|href|url|to|prev|previous|next)|\]")
_PAGE_KEY = re.compile(rb"(?i)(?:.*[_-])?(?:page|ref|path|file|src|docid)")
_OWN_ADDRESS = rb"(?ms)^(?:%b)[ \t]*[:=].*?(?=^\w|\Z)"


class Templating(NamedTuple):
    runs_in_code: bool = False
    shown_only: re.Pattern[bytes] = re.compile(rb"(?!)")
    """What looks like a tag, and is text."""
    own_address: bytes = b"url|slug|permalink|aliases|redirect_from"
    """The fields that set a page's addresses."""


class Value(NamedTuple):
    span: Span
    text: str
    is_link: bool
    """Whether its key says so. Of any other only the template knows what it means."""


def tag_values(data: bytes, markup: Markup, templating: Templating) -> Iterator[Value]:
    """Each that has the form of a path, or a key that asks for a page."""
    own = [one.span() for one in re.finditer(_OWN_ADDRESS % templating.own_address, data[: markup.body])]
    found = [one for one in _FIELD.finditer(data, 0, markup.body) if not within(own, one.start("path"))]
    found += _LINK_IN_FIELD.finditer(data, 0, markup.body)
    for tag in _TAG.finditer(data, markup.body):
        is_template = tag[0].startswith(b"{")
        is_code = within(markup.code, tag.start()) and not (templating.runs_in_code and is_template)
        if not (is_code or templating.shown_only.match(tag[0])):
            found += _QUOTED.finditer(data, *tag.span())
            found += _BARE.finditer(data, *tag.span()) if is_template else ()
    links = sorted((link.destination_start, link.destination_end) for link in markup.links)
    for one in found:
        key, path = one[1] or b"", one["path"]
        is_link = bool(_LINK_KEY.fullmatch(key))
        is_first = not key and one.start() > markup.body
        is_meant = is_link or is_first or _PAGE_KEY.fullmatch(key) or re.search(rb"/|\.md", path)
        if is_meant and not within(links, one.start("path")):
            yield Value(one.span("path"), path.decode(errors="replace"), is_link)
