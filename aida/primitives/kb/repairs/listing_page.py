"""An index page whose derived lines live among a person's own."""

import re
from collections.abc import Mapping, Sequence

from aida.primitives.changes.stamps import stamped, stamped_lines
from aida.primitives.core.text import escape_markdown, in_style_of, shorten
from aida.primitives.kb.base import Base
from aida.primitives.markdown.fields import text_of
from aida.primitives.markdown.markup import scan
from aida.primitives.markdown.prose import first_sentence
from aida.primitives.markdown.zones import appended_as_markdown, section_end

_BLANK_LINES = re.compile(rb"(?:[ \t]*\r?\n)*")


def summary_of(base: Base, path: str) -> str:
    fields = base.notes[path].fields
    own = text_of(fields, "summary") or shorten(text_of(fields, "description") or _opening(base, path), 120)
    return escape_markdown(own or base.title(path))


def _opening(base: Base, path: str) -> str:
    """The name of an embedded file says nothing about the note."""
    sentence = first_sentence(base.read(path))
    is_embed = any(ref.embed and ref.written == sentence.partition("#")[0] for ref in base.notes[path].refs)
    return "" if is_embed else sentence


def without_own_lines(data: bytes) -> bytes:
    for start, end in reversed(stamped_lines(data)):
        blanks = _BLANK_LINES.match(data, end)
        follows_blank = start == 0 or data[:start].endswith((b"\n\n", b"\n\r\n"))
        data = (
            data[:start] + data[blanks.end() if blanks and follows_blank else data.find(b"\n", end) + 1 or len(data) :]
        )
    return data


def with_sections(data: bytes, sections: Mapping[str, Sequence[str]]) -> bytes:
    """Put each list of lines at the end of the H2 section of its name; those under "" go before the first."""
    for title, lines in sections.items():
        if not lines:
            continue
        markup = scan(data)
        chapters = [heading for heading in markup.headings if heading.level == 2]
        own = next((heading for heading in chapters if heading.text.casefold() == title.casefold()), None)
        block = "".join(f"{stamped(line) if line else ''}\n" for line in lines)
        if title and own is None:
            data += appended_as_markdown(data, f"## {escape_markdown(title)}\n\n{block}")
            continue
        end = section_end(data, markup, own) if own else chapters[0].start if chapters else len(data)
        head, tail = data[:end], data[end:]
        data = head + appended_as_markdown(head, block) + (in_style_of(data, "\n") if tail else b"") + tail
    return data
