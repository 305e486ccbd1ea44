"""The findings that a repair of the indexes settles, and replacing a summary in an index."""

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.kb.base import Base
from aida.primitives.kb.repairs.listing_page import summary_of

RULES = ("unindexed", "missing-index", "stale-index", "ghost-entry", "orphan")


def summary_replacement(base: Base, index: str, note: str) -> Change | None:
    for entry in base.entries.get(index, []):
        if entry.target == note and (cell := entry.cells.get("summary")) and cell.text:
            splice = Splice(cell.start, cell.end, summary_of(base, note).encode())
            return Change(
                f"Replace the summary of {note} with the note's own",
                (Edit(index, base.read(index), (splice,)),),
                overrules=True,
            )
    return None
