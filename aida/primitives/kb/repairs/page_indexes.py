"""Index pages that list notes under headings, such as the index of a plain folder."""

import posixpath
from collections import defaultdict
from collections.abc import Sequence

from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.stamps import stamped_lines
from aida.primitives.core.text import escape_markdown
from aida.primitives.kb.base import Base
from aida.primitives.kb.instruction_files import in_assistant_folder
from aida.primitives.kb.repairs.link_writing import LinkWriter
from aida.primitives.kb.repairs.listing_page import summary_of, with_sections, without_own_lines
from aida.primitives.kb.resolver import folder_of
from aida.primitives.markdown.markup import within


def listed_by_a_person(base: Base, index: str) -> set[str]:
    own = stamped_lines(base.read(index)) if index in base.notes else []
    return {found[0] for ref, found in base.links.get(index, []) if found and not within(own, ref.start)}


def rewritten_index(base: Base, index: str, title: str, sections: dict[str, list[str]]) -> bytes:
    present = base.read(index) if index in base.notes else b""
    return with_sections(without_own_lines(present) or f"# {escape_markdown(title)}\n".encode(), sections)


def index_change(base: Base, index: str, after: bytes) -> list[Change]:
    present = base.read(index) if index in base.notes else None
    is_unreadable = present is not None and base.notes[index].problem and not base.notes[index].lines
    return (
        []
        if after == present or is_unreadable
        else [Change("Bring the index up to date", (Edit.to(index, present, after),))]
    )


def index_of_folder(base: Base, folder: str) -> str | None:
    names = (posixpath.join(folder, name) for name in ("index.md", "_index.md", "Index.md"))
    return next((name for name in names if name in base.notes), None)


def nearest_indexed_folder(base: Base, path: str) -> str:
    """The root, if no folder above the note has an index."""
    folder = folder_of(path)
    while folder and not index_of_folder(base, folder):
        folder = folder_of(folder)
    return folder


def plain_index(base: Base, folder: str, only: Sequence[str] | None = None) -> list[Change]:
    """Of the notes in and under a folder; or, with `only`, of those and whatever aida has listed before."""
    index = index_of_folder(base, folder) or posixpath.join(folder, "index.md")
    theirs, writer = listed_by_a_person(base, index), LinkWriter(base)
    wanted = None if only is None else {*only, *base.outbound.get(index, ())}
    sections: defaultdict[str, list[str]] = defaultdict(list)
    for path in base.notes:
        is_left_out = (
            path == index or path in theirs or base.is_template(path) or base.is_log(path) or in_assistant_folder(path)
        )
        if path.startswith(f"{folder}/".lstrip("/")) and not is_left_out and (wanted is None or path in wanted):
            chapter = folder_of(path).removeprefix(folder).strip("/") or "Notes"
            summary = summary_of(base, path)
            sections[chapter].append(
                f"- {writer.to(index, path)}" + f": {summary}" * (summary != escape_markdown(base.title(path)))
            )
    ordered = dict(sorted(sections.items(), key=lambda item: (item[0] != "Notes", item[0])))
    return index_change(base, index, rewritten_index(base, index, posixpath.basename(folder) or "Index", ordered))
