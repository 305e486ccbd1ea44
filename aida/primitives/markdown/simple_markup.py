"""A shortcut past the parser for notes whose markup can be read in only one way.

Turning every parser event into Python objects takes most of a check's time. This reads plain links, headings and code
directly, and gives up at the first sign of anything else. A property test holds it equal to the parser.
"""

import re

from aida.primitives.markdown.links import Heading, Link, Span

_NEEDS_THE_PARSER = (b"<", b"$", b"\\", b"\r", b"\t", b"%%", b"\x0b", b"\x0c")
_INLINE = re.compile(
    rb"""\[ (?: \[ ([^\[\]`|\s] (?:[^\[\]`|\n]{0,300} [^\[\]`|\s])?) (?:\| ([^\[\]`\n]{1,300}))? \]\] (?![(\[:])
              | (?!\^) ([^\[\]`\n]*) \]\( ([^\[\]()`&\x00-\x20\x7f]+) \)
              | (?=[ xX]\][ ])()
              | )""",
    re.VERBOSE,
)
_CODE_SPAN = re.compile(rb"`(?:([^`\n]+)`(?!`)|)")
# A line that is no paragraph, table row, quotation or list item of plain text; and which of the simple kinds it is.
_OTHER_LINE = re.compile(
    rb"""\n (?! [A-Za-z\n] | [ ]{0,3} (?:(?:[-*+>]|\d{1,9}[.)])[ ])* (?:[A-Za-z\[|!"(\x80-\xff] | \*\*[A-Za-z] | `[^`]) | \Z)
         (?: (\#{1,6}) [ ] ([^\s\#*_`\[&] (?:[^\n\#*_`\[&]* [^\s\#*_`\[&])?) (?=\n)
           | (```) [^`\n]* (?:\n(?![ ]{0,3}```)[^\n]*)*+ \n``` (?=\n)
           | )""",
    re.VERBOSE,
)
_new = tuple.__new__  # a named tuple's own constructor is three times slower


def read_simple(data: bytes, body: int) -> tuple[list[Link], list[Heading], list[Span]] | None:
    """The body's links, headings and code; None if it needs the parser."""
    for sign in _NEEDS_THE_PARSER:
        if sign[0] in data and sign in data:
            return None
    # A line break before the body lets its first line be found like any other. Offsets shift by `shift`.
    text, shift = b"\n" + data[body:], body - 1
    headings, code = [], []
    for line in _OTHER_LINE.finditer(text):
        start, end = line.span()
        if line[1]:
            headings.append(_new(Heading, (len(line[1]), line[2].decode(), start + body, end + body)))
        elif line[3]:
            code.append((start + body, end + shift))
            text = text[:start] + b" " * (end - start) + text[end:]
        else:
            return None
    if b"`" in text:
        for span in list(_CODE_SPAN.finditer(text)):
            start, end = span.span()
            if not span[1]:
                return None
            code.append((start + shift, end + shift))
            text = text[:start] + b"`" * (end - start) + text[end:]
        code.sort()
    links = _links(text, shift)
    return None if links is None else (links, headings, code)


def _links(text: bytes, shift: int) -> list[Link] | None:
    links = []
    for found in _INLINE.finditer(text):
        kind = found.lastindex
        if kind is None:
            return None
        if kind == 5:
            continue
        start, end = found.span()
        embed = text[start - 1] == 0x21
        style, destination, label = ("inline", 4, 3) if kind == 4 else ("wiki", 1, kind)
        (left, right), (first, last) = found.span(destination), found.span(label)
        parts = (start + shift - embed, end + shift, style, embed, found[destination].decode())
        links.append(_new(Link, (*parts, left + shift, right + shift, first + shift, last + shift)))
    return links
