"""The profile's log of what aida changed."""

from collections import defaultdict
from collections.abc import Sequence

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.changes.draft import Draft
from aida.primitives.core.text import appended, in_style_of, shorten
from aida.primitives.kb.base import Base
from aida.primitives.kb.repairs.new_notes import new_note
from aida.primitives.kb.repairs.page_text import as_page_text

_KINDS_OF_WORK = {
    **dict.fromkeys(("Retarget", "De-link", "Mark"), "Dead links repaired"),
    **dict.fromkeys(("Add", "Link"), "Links added"),
    "Set": "Frontmatter set",
    "Bring": "Index rebuilt",
    "Take": "Tasks taken off a list",
    "Quote": "Patterns quoted",
    "Move": "Moved",
    "Archive": "Archived",
    "Merge": "Merged",
    "Delete": "Deleted",
    "Flag": "Flagged",
    "Rewrite": "Rewritten",
}


def logging(base: Base, files: Draft, done: Sequence[tuple[str, str]], *, kind: str, continues: bool) -> Change | None:
    """`continues` says that this run has written to the log before, so that today's heading may be its own."""
    file = base.profile.log
    if not (file and done):
        return None
    present = files.read(file)
    lines = [f"{path}: {summary}" for path, summary in done]
    if base.profile.layout == "datarim":
        kinds: defaultdict[str, list[str]] = defaultdict(list)
        for path, summary in done:
            kinds[_KINDS_OF_WORK.get(summary.split()[0], summary.split()[0])].append(path)
        lines = [
            f"{work}: {len(paths)} ({shorten(', '.join(dict.fromkeys(paths)), 400)})" for work, paths in kinds.items()
        ]
        heading = f"## [{base.today}] {kind} | {'Full maintenance' if kind == 'dream' else 'Repairs'}"
    else:
        heading = f"## {base.today} - Gardener Repair Session"
    data = (
        new_note(base, file, "Activity log" if base.profile.layout == "datarim" else "Repairs", "note")
        if present is None
        else present
    )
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
