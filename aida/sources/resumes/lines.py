"""A line of a document, with what its setting says about it."""

import re
import unicodedata
from typing import NamedTuple

_BULLET = re.compile(
    r"\s*(?:[•‣·∙■-◿♦➔-➾✓✔⚫∗❖→⁃⦁✦★❑]\s*|o\s+(?=[A-Z])|-(?=[A-Z][a-z])|[-*+–—]\s+|\d{1,2}[.)]\s+(?!\d|\w+\.? \d{4}))"
)


class Look(NamedTuple):
    font: str = ""
    """With its weight and slant."""
    size: float = 0
    colour: str = ""


class Run(NamedTuple):
    text: str
    look: Look


class Line(NamedTuple):
    text: str
    """A tab stands between cells."""
    level: int = 0
    """Of a heading."""
    is_bullet: bool = False
    indent: float = 0
    """In the format's own unit, so it compares only with the lines around it."""
    runs: tuple[Run, ...] = ()
    links: tuple[tuple[str, str], ...] = ()
    """The words, and the address behind them."""
    opens_column: bool = False

    @property
    def look(self) -> Look:
        return next((run.look for run in self.runs if any(map(str.isalnum, run.text))), Look())


def line_of(text: str, level: int = 0, is_bullet: bool = False) -> Line:
    """Without a bullet that is typed as a character."""
    text = unicodedata.normalize("NFC", text).lstrip("\ufffd")  # an icon that stands for no character
    bullet = None if level else _BULLET.match(text)
    return Line(text[bullet.end() if bullet else 0 :].replace("\xa0", " ").strip(), level, is_bullet or bool(bullet))


def joined(first: Line, second: Line) -> Line:
    """A line and the one that it wraps into."""
    gap = "" if re.search(r"\w[-\xad]$|\t$", first.text) else " "
    return first._replace(
        text=first.text.rstrip("\xad") + gap + second.text,
        runs=first.runs + second.runs,
        links=first.links + second.links,
    )


def split_cell(line: Line) -> tuple[Line, Line]:
    """The first cell, and the rest."""
    first, _, rest = line.text.partition("\t")
    cut = next((at + 1 for at, run in enumerate(line.runs) if "\t" in run.text), len(line.runs))
    after = line_of(rest)._replace(runs=line.runs[cut:], links=line.links, indent=line.indent)
    return line._replace(text=first, runs=line.runs[:cut], links=()), after


def as_text(line: Line) -> str:
    """For a language model: with its marks, and the addresses behind its words."""
    mark = "#" * line.level + " " if line.level else "- " * line.is_bullet
    return mark + line.text + "".join(f" <{address}>" for _, address in line.links if address not in line.text)
