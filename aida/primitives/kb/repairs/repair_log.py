"""The profile's log of what aida changed."""

from collections.abc import Sequence

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.changes.draft import Draft
from aida.primitives.core.text import appended, in_style_of
from aida.primitives.kb.base import Base
from aida.primitives.kb.repairs.new_notes import new_note
from aida.primitives.kb.repairs.page_text import as_page_text
from aida.primitives.kb.repairs.upkeep import upkeep_of


def logging(base: Base, files: Draft, done: Sequence[tuple[str, str]], *, kind: str, continues: bool) -> Change | None:
    """`continues` says that this run has written to the log before, so that today's heading may be its own."""
    file = base.profile.log
    if not (file and done):
        return None
    present = files.read(file)
    upkeep = upkeep_of(base)
    heading, lines = upkeep.log_entry(base, done, kind)
    data = new_note(base, file, upkeep.log_title, "note") if present is None else present
    entries = "".join(f"- {as_page_text(line)}\n" for line in lines)
    is_open = (
        continues and data.endswith(b"\n") and (b"\n" + data).rpartition(b"\n## ")[2].startswith(heading[3:].encode())
    )
    added = in_style_of(data, entries) if is_open else appended(data, f"{heading}\n\n{entries}")
    edit = (
        Edit.to(file, None, data + added)
        if present is None
        else Edit(file, data, (Splice(len(data), len(data), added),))
    )
    return Change("Log the changes", (edit,))
