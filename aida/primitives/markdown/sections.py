"""The marked sections of a note that sync keeps equal to a page."""

import re
from dataclasses import dataclass

from aida.primitives.core.errors import FileError
from aida.primitives.core.text import digest, line_at
from aida.primitives.markdown.markup import Markup, scan, within

SECTION_NAME = re.compile(r"[A-Za-z0-9_-]+")
END_MARKER = "<!-- upstream:end -->"
_MARKER = re.compile(rb"(?<!\\)<!--[ \t]*upstream:(start|end)\b([^\r\n]{0,300}?)-->")
_NAME = re.compile(rb"""\s+name\s*=\s*["']([A-Za-z0-9_-]+)["']\s*""")
_STAMP = re.compile(r"\s*<!-- source: (\S+) sha256:([0-9a-f]+) -->\n?")


@dataclass(frozen=True)
class Section:
    name: str
    line: int
    start: int
    """Of the start marker."""
    inner_start: int
    inner_end: int
    end: int
    level: int
    """Of the heading that the section stands under; 0 when there is none."""
    source: str | None
    """The URL in its first comment."""
    stamp: str | None
    text: str

    @property
    def is_aidas(self) -> bool:
        """Empty, or exactly as sync left it. Any other section holds a person's words."""
        return not self.text or self.stamp == text_digest(self.text)


def text_digest(text: str) -> str:
    # Editors trim line ends and git converts them; neither makes the text a person's.
    return digest("\n".join(line.rstrip() for line in text.strip().split("\n")), 16)


def start_marker(name: str) -> str:
    return f'<!-- upstream:start name="{name}" -->'


def section_body(source: str, text: str) -> str:
    """What goes between the markers."""
    address = re.sub(r"[\s<>]", lambda found: f"%{ord(found[0]):02X}", source)
    return f"\n<!-- source: {address} sha256:{text_digest(text)} -->\n\n{text.strip(chr(10))}\n\n"


def find_sections(data: bytes, file: str, markup: Markup | None = None) -> list[Section]:
    if b"upstream:" not in data:
        return []
    markup = markup or scan(data)
    sections: list[Section] = []
    opened: re.Match[bytes] | None = None
    for marker in _MARKER.finditer(data, markup.body):
        if within(markup.code, marker.start()):
            continue
        if marker[1] == b"end" and opened:
            sections.append(_section(data, file, opened, marker, markup, sections))
            opened = None
        elif marker[1] == b"end":
            remedy = f"Remove it, or put {start_marker('NAME')} where the section begins."
            raise FileError(file, line_at(data, marker.start()), "this end marker closes no section", remedy)
        elif opened:
            break
        else:
            opened = marker
    if opened:
        remedy = f"Put {END_MARKER} where it ends, outside any code block."
        raise FileError(file, line_at(data, opened.start()), "this section is never closed", remedy)
    return sections


def inert(text: str) -> str:
    """Upstream text that cannot end its section early, open another, or swallow the end marker."""
    data = text.encode()
    if b"upstream:" in data:
        code = scan(b"\n" + data).code
        data = _MARKER.sub(lambda found: found[0] if within(code, found.start() + 1) else b"&lt;" + found[0][1:], data)
    probe = b"\n" + data + b"\n\n" + END_MARKER.encode()
    for start, end in scan(probe).code[-1:]:
        if end > len(data) + 3 and (fence := re.match(rb" *(`{3,}|~{3,})", probe[start:])):
            data += b"\n" + fence[1]
    return data.decode()


def _section(
    data: bytes, file: str, opening: re.Match[bytes], closing: re.Match[bytes], markup: Markup, earlier: list[Section]
) -> Section:
    line = line_at(data, opening.start())
    named = _NAME.fullmatch(opening[2])
    if not named:
        remedy = f"Write it as {start_marker('NAME')}, with only letters, digits, - and _ in the name."
        raise FileError(file, line, "this start marker has no valid name", remedy)
    name = named[1].decode()
    if twin := next((section for section in earlier if section.name == name), None):
        raise FileError(file, line, f"the section `{name}` also stands on line {twin.line}", "Rename one of the two.")
    inner = re.sub(r"\r\n?", "\n", data[opening.end() : closing.start()].decode())
    stamp = _STAMP.match(inner)
    synced = [(section.start, section.end) for section in earlier]
    above = (h for h in reversed(markup.headings) if h.start < opening.start() and not within(synced, h.start))
    return Section(
        name=name,
        line=line,
        start=opening.start(),
        inner_start=opening.end(),
        inner_end=closing.start(),
        end=closing.end(),
        level=next((heading.level for heading in above), 0),
        source=stamp[1] if stamp else None,
        stamp=stamp[2] if stamp else None,
        text=inner[stamp.end() if stamp else 0 :].strip(),
    )
