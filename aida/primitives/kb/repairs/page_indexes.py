"""Datarim's `index.md`, and the index of a plain folder."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Sequence

from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.derived import INDEX_FIGURES
from aida.primitives.core.text import escape_markdown
from aida.primitives.kb.base import Base
from aida.primitives.kb.index_entries import DATARIM_INDEX
from aida.primitives.kb.repairs.link_writing import LinkWriter
from aida.primitives.kb.repairs.listing_page import summary_of, with_sections, without_own_lines
from aida.primitives.kb.resolver import folder_of, stem_of
from aida.primitives.kb.rules.freshness import latest
from aida.primitives.markdown.markup import within
from aida.primitives.markdown.stamps import stamped_lines

_RECENT = 10


def _listed_by_a_person(base: Base, index: str) -> set[str]:
    own = stamped_lines(base.read(index)) if index in base.notes else []
    return {found[0] for ref, found in base.links.get(index, []) if found and not within(own, ref.start)}


def _rewritten(base: Base, index: str, title: str, sections: dict[str, list[str]]) -> bytes:
    present = base.read(index) if index in base.notes else b""
    return with_sections(without_own_lines(present) or f"# {escape_markdown(title)}\n".encode(), sections)


def _change(base: Base, index: str, after: bytes) -> list[Change]:
    present = base.read(index) if index in base.notes else None
    is_unreadable = present is not None and base.notes[index].problem and not base.notes[index].lines
    return (
        []
        if after == present or is_unreadable
        else [Change("Bring the index up to date", (Edit.to(index, present, after),))]
    )


def datarim_index(base: Base) -> list[Change]:
    index, writer, documents = DATARIM_INDEX, LinkWriter(base), base.tasks.documents
    if not documents and index not in base.notes:
        return []
    theirs = _listed_by_a_person(base, index)
    by_kind, by_tag = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for path, document in documents.items():
        if path not in theirs:
            by_kind[document.kind or "other"].append(f"- {writer.to(index, path)}: {summary_of(base, path)}")
        for tag in base.notes[path].tags:
            by_tag[tag].append(writer.to(index, path, escape_markdown(stem_of(path))))
    dated = sorted(
        ((day[0], path) for path in documents if (day := latest(base, path, ("created", "updated", "started")))),
        reverse=True,
    )
    sections = {
        "By Type": [line for kind, lines in sorted(by_kind.items()) for line in ("", f"### {kind}", "", *lines)][1:],
        "By Tag": [f"- {escape_markdown(tag)}: {', '.join(links)}" for tag, links in sorted(by_tag.items())]
        or ["No document has tags."],
        "Recent Activity": [f"- {day}: {writer.to(index, path)}" for day, path in dated[:_RECENT]]
        or ["No document is dated."],
    }
    present = base.read(index) if index in base.notes else b""
    stated = {found[1].lower()[:4] for found in INDEX_FIGURES.finditer(without_own_lines(present))}

    def page(day: str) -> bytes:
        figures = {b"last": ("Last updated", day), b"tota": ("Total documents", str(len(documents)))}
        opening = [f"- {name}: {value}" for key, (name, value) in figures.items() if key not in stated]
        text = _rewritten(base, index, "Index", {"": opening} | sections)
        return INDEX_FIGURES.sub(lambda found: found[1] + figures[found[1].lower()[:4]][1].encode(), text)

    # The date moves only when something else does, so that a second run changes nothing.
    last = re.search(rb"(?i)last updated\W*(\d{4}-\d\d-\d\d)", present)
    return [] if last and page(last[1].decode()) == present else _change(base, index, page(base.today.isoformat()))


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
    theirs, writer = _listed_by_a_person(base, index), LinkWriter(base)
    wanted = None if only is None else {*only, *base.outbound.get(index, ())}
    sections: defaultdict[str, list[str]] = defaultdict(list)
    for path in base.notes:
        is_left_out = path == index or path in theirs or base.is_template(path) or base.is_log(path)
        if path.startswith(f"{folder}/".lstrip("/")) and not is_left_out and (wanted is None or path in wanted):
            chapter = folder_of(path).removeprefix(folder).strip("/") or "Notes"
            summary = summary_of(base, path)
            sections[chapter].append(
                f"- {writer.to(index, path)}" + f": {summary}" * (summary != escape_markdown(base.title(path)))
            )
    ordered = dict(sorted(sections.items(), key=lambda item: (item[0] != "Notes", item[0])))
    return _change(base, index, _rewritten(base, index, posixpath.basename(folder) or "Index", ordered))
