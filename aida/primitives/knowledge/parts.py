"""Where the parts of a page lie that its own note has no room for, and the lines that lead to them."""

import re
from contextlib import suppress
from itertools import count
from urllib.parse import quote

from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import escape_markdown
from aida.primitives.markdown.sections import Section, find_sections

_POINTER = re.compile(r"## [^\n]*\n\nThis page is in \[[^\n]*\)\.")
_ONWARD = re.compile(r"\n\nContinued in \[[^\n]*\)\.\Z")
_PART_NAME = re.compile(r".+--\d+")


def part_place(file: str, section: str, number: int) -> tuple[str, str]:
    """The note and the section of a part. Part 0 is the page's own section."""
    if number == 0:
        return file, section
    page = "" if file[:-3].endswith(f"/{section}") else f".{section}"
    return f"{file[:-3]}{page}{f'.{number}' * (number > 1 or not page)}.md", f"{section}--{number}"


def is_part(section: Section) -> bool:
    return bool(_PART_NAME.fullmatch(section.name))


def pointer(title: str, file: str) -> str:
    return f"## {escape_markdown(title)}\n\nThis page is in {_link(file)}."


def is_pointer(text: str) -> bool:
    return bool(_POINTER.fullmatch(text))


def leading_on(text: str, file: str) -> str:
    return f"{text}\n\nContinued in {_link(file)}."


def page_words(text: str) -> str:
    """A section's text without the lines that only lead elsewhere."""
    return "" if is_pointer(text) else _ONWARD.sub("", text)


def stored_parts(files: Draft, file: str, section: str) -> list[str]:
    """The text of each part as the notes have it now, from part 0."""
    texts = []
    for number in count():
        note, name = part_place(file, section, number)
        text, data = None, files.read(note) or b""
        with suppress(FileError, UnicodeDecodeError):  # sync reports these
            text = next((one.text for one in find_sections(data, note) if one.name == name), None)
        if text is None:
            break
        texts.append(text)
    return texts


def _link(file: str) -> str:
    name = file.rpartition("/")[2]
    return f"[{escape_markdown(name)}]({quote(name)})"
