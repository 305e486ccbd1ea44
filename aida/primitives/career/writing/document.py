"""A document before it has a format. Every line knows the fields that it states."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, NamedTuple


class Fact(NamedTuple):
    text: str
    entity: str
    """The path of the record's file."""
    field: str


class Line(NamedTuple):
    text: str = ""
    facts: tuple[Fact, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.text)


Piece = Fact | Line | str | None


def line(*pieces: Piece) -> Line:
    text, facts = "", list[Fact]()
    for piece in filter(None, pieces):
        text += piece if isinstance(piece, str) else piece.text
        if not isinstance(piece, str):
            facts += [piece] if isinstance(piece, Fact) else piece.facts
    return Line(text, tuple(facts))


def joined(pieces: Iterable[Piece], separator: str = ", ", last: str | None = None) -> Line:
    present = [piece for piece in pieces if line(piece)]
    gaps = ["", *[separator] * (len(present) - 2), last or separator]
    return line(*(part for gap, piece in zip(gaps, present, strict=False) for part in (gap, piece)))


@dataclass
class Entry:
    title: Line
    dates: Line = field(default_factory=Line)
    subtitle: Line = field(default_factory=Line)
    place: Line = field(default_factory=Line)
    text: Line = field(default_factory=Line)
    bullets: list[Line] = field(default_factory=list)
    roles: list["Entry"] = field(default_factory=list)
    """Several under one employer."""


@dataclass
class Section:
    heading: str
    paragraphs: list[Line] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    pairs: list[list[Line]] = field(default_factory=list)
    """A label and its text."""
    table: list[list[Line]] = field(default_factory=list)
    """The first row is the header."""
    bullets: list[Line] = field(default_factory=list)
    new_page: bool = False

    def __bool__(self) -> bool:
        return bool(self.paragraphs or self.entries or self.pairs or self.table or self.bullets)


@dataclass
class Letterhead:
    """What makes a document a business letter. Its first section then runs from the greeting to the signature."""

    sender: list[Line]
    """The postal address, a line each, from the name on."""
    recipient: list[str]
    date: str
    subject: str
    reference: str
    enclosures: str
    is_din: bool
    """Set by DIN 5008, form B, for a window envelope."""


@dataclass(frozen=True)
class Look:
    theme: str = "classic"
    paper: str = "a4"
    photo: bytes | None = None
    """A JPEG."""


@dataclass
class Document:
    kind: str
    name: str
    """Of its files, without the ending."""
    lang: str
    title: Line
    subtitle: Line
    contact: list[Line]
    sections: list[Section]
    density: float = 1.0
    """Below 1, the PDF is set tighter."""
    details: list[Line] = field(default_factory=list)
    """Personal ones, under the contact line."""
    letter: Letterhead | None = None
    look: Look = Look()

    def to_data(self) -> dict[str, Any]:
        """What a template is given: the same shape, with plain strings for lines."""
        data: dict[str, Any] = _plain(self)
        return data

    def trace(self) -> list[dict[str, str]]:
        return [fact._asdict() for fact in dict.fromkeys(fact for one in _lines(self) for fact in one.facts)]


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {one.name: _plain(getattr(value, one.name)) for one in fields(value)}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, bytes):
        return list(value)
    return value.text if isinstance(value, Line) else value


def _lines(value: Any) -> Iterator[Line]:
    if isinstance(value, Line):
        yield value
    elif is_dataclass(value) or isinstance(value, list):
        for part in value if isinstance(value, list) else vars(value).values():
            yield from _lines(part)
