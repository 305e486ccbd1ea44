"""One thing that a note asserts."""

from typing import NamedTuple

from aida.primitives.core.dates import PartialDate


class Claim(NamedTuple):
    file: str
    line: int
    quote: str
    """As it stands in the file, markup included, starting on `line`."""
    text: str
    """Without markup but for backticks. A field or a table cell is put as a sentence."""
    title: str
    headings: tuple[str, ...] = ()
    """Those above it, outermost first, and last the line or term that introduces its list."""
    context: str = ""
    """Its paragraph, or its table's header."""
    attribute: str = ""
    """The name of a field, a label or a column. Empty for a sentence."""
    value: str = ""
    """What the attribute is set to. `text` ends with it, and a full stop."""
    row: str = ""
    """What a table row is about, where that is not the note's own subject."""
    date: PartialDate | None = None
    """When it was written or held, as well as the note tells."""
    is_record: bool = False
    """It tells how things stood on `date`: the sentence, a heading or the note's name says so."""

    date_order: str = ""
    """How its base reads `03/04/2026`."""
    among: int = 1
    """How many claims its note makes."""
