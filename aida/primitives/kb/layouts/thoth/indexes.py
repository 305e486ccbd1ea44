"""Thoth's `_index.md` tables and registries. Rows and lines are added, and empty summaries filled; none is replaced."""

import posixpath
from collections.abc import Callable, Iterator

from aida.primitives.changes.change import Change, Edit, Splice, spliced
from aida.primitives.core.text import appended, count, escape_markdown, in_style_of
from aida.primitives.kb.base import Base
from aida.primitives.kb.layouts.thoth.places import FOLDER_INDEX, HEMISPHERES, REGISTRY, hemisphere_notes
from aida.primitives.kb.layouts.thoth.rules import is_old, miscounts, unlisted_hemispheres
from aida.primitives.kb.repairs.link_writing import LinkWriter
from aida.primitives.kb.repairs.listing_page import summary_of
from aida.primitives.kb.repairs.new_notes import new_note
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.rules.indexes import unindexed_notes
from aida.primitives.markdown.frontmatter_edit import with_fields
from aida.primitives.markdown.markup import scan
from aida.primitives.markdown.tables import cells_of
from aida.primitives.markdown.zones import section_end

_COLUMNS = ("name", "file", "summary", "status", "tags")
Wanted = Callable[[str], bool]


def folder_indexes(base: Base, is_wanted: Wanted) -> Iterator[Change]:
    writer = LinkWriter(base)
    for index, missing in unindexed_notes(base).items():
        present = base.read(index) if index in base.notes else None
        if not is_wanted(index) or (present is not None and base.notes[index].problem and not base.notes[index].lines):
            continue
        data = new_note(base, index, _folder_title(index), "index") if present is None else present
        entries = base.entries.get(index, [])
        blank = [e for e in entries if e.target in base.notes and "summary" in e.cells and not e.cells["summary"].text]
        splices = [Splice(*e.cells["summary"][:2], summary_of(base, e.target or "").encode()) for e in blank]
        if missing:
            splices.append(_new_rows(base, index, data, missing, writer))
        if splices:
            summary = " and ".join(
                [f"list {count(len(missing), 'note')}"] * bool(missing)
                + [f"fill {count(len(blank), 'summary', 'summaries')}"] * bool(blank)
            )
            edit = (
                Edit.to(index, None, spliced(data, splices)) if present is None else Edit(index, data, tuple(splices))
            )
            yield Change(summary.capitalize(), (edit,))


def _folder_title(index: str) -> str:
    return posixpath.basename(folder_of(index)).replace("-", " ").capitalize()


def _new_rows(base: Base, index: str, data: bytes, notes: list[str], writer: LinkWriter) -> Splice:
    columns, end = _table(data)
    as_links = any(entry.is_link for entry in base.entries.get(index, []))
    rows = []
    for path in notes:
        name = posixpath.basename(path)
        file = writer.to(index, path, bar="\\|") if as_links or set(name) & set("[]|`") else name
        fields = {column: escape_markdown(base.field(path, column)) for column in columns}
        cells = fields | {"name": escape_markdown(base.title(path)), "file": file, "summary": summary_of(base, path)}
        rows.append("| " + " | ".join(cells[column] for column in columns) + " |")
    if end:
        return Splice(end, end, in_style_of(data, "".join(f"\n{row}" for row in rows)))
    header = ["| " + " | ".join(map(str.capitalize, columns)) + " |", "| --- " * len(columns) + "|"]
    return Splice(len(data), len(data), appended(data, "\n".join([*header, *rows, ""])))


def _table(data: bytes) -> tuple[list[str], int]:
    """The columns of the first table that has a File column, and where its last row ends; 0 with no such table."""
    columns, end, at = list[str](), 0, 0
    for line in data.splitlines(keepends=True):
        names = [cell.text.strip("* ").lower() for cell in cells_of(data, at, at + len(line))]
        if columns and not names:
            break
        columns = columns or (names if "file" in names else [])
        end, at = at + len(line.rstrip(b"\r\n")) if columns else 0, at + len(line)
    return columns or list(_COLUMNS), end


def registries(base: Base, is_wanted: Wanted, *, complete: bool) -> Iterator[Change]:
    """Unless `complete`, a registry that exists gains only what the check asks of it."""
    for hemisphere in HEMISPHERES:
        registry, notes = f"{hemisphere}/{REGISTRY}", hemisphere_notes(base, hemisphere)
        present = base.read(registry) if registry in base.notes else None
        if (
            not is_wanted(registry)
            or (present is None and not notes)
            or (present is not None and base.notes[registry].problem)
        ):
            continue
        data = (
            new_note(base, registry, f"{hemisphere.capitalize()} registry", "registry") if present is None else present
        )
        if present is not None:
            counts = miscounts(base, registry)
            data = spliced(
                data, [Splice(*found.span(found.lastindex or 0), b"%d" % right) for found, _, right in counts]
            )
        lines = [
            f"- [[{path}]] - {summary}"
            for path, summary in _unlisted(base, registry, notes, complete or present is None)
        ]
        data = _under_contents(data, lines) if lines else data
        if present is not None and is_old(base, registry):
            data = with_fields(data, registry, {"updated": base.today.isoformat()})
        if data != present:
            added = f", with {count(len(lines), 'new line')}" if lines else ""
            yield Change(f"Bring the registry up to date{added}", (Edit.to(registry, present, data),))


def _unlisted(base: Base, registry: str, notes: list[str], complete: bool) -> list[tuple[str, str]]:
    entries = base.entries.get(registry, [])
    listed = {entry.target for entry in entries} | base.outbound.get(registry, set())
    at_top = [path for path in notes if folder_of(path) == folder_of(registry)]
    if not complete:
        wanted = [path for path in at_top if not base.inbound.get(path)]
    elif (
        entries
        and all(entry.target not in notes or entry.target in at_top for entry in entries)
        and any(e.target not in notes for e in entries)
    ):
        folders = (f"{folder_of(path)}/{FOLDER_INDEX}" for path in notes)
        wanted = [
            *at_top,
            *(index for index in dict.fromkeys(folders) if index in base.notes and folder_of(index) not in listed),
        ]
    else:
        wanted = notes
    lines = [(path, summary_of(base, path)) for path in wanted if path not in listed and not set(path) & set("[]|#^")]
    if registry.startswith("kernel/"):
        absent = (
            unlisted_hemispheres(base)
            if registry in base.notes
            else [n for n in HEMISPHERES[1:] if hemisphere_notes(base, n)]
        )
        lines += [
            (f"{name}/{REGISTRY}" if f"{name}/{REGISTRY}" in base.notes else name, f"The {name} hemisphere")
            for name in absent
        ]
    return lines


def _under_contents(data: bytes, lines: list[str]) -> bytes:
    markup = scan(data)
    heading = next((one for one in markup.headings if one.text.lower() == "contents"), None)
    if heading is None:
        return data + appended(data, "\n".join(["## Contents", "", *lines, ""]))
    end = len(data[: section_end(data, markup, heading)].rstrip())
    gap = "" if data[:end].rpartition(b"\n")[2].lstrip().startswith((b"- ", b"* ")) else "\n"
    return data[:end] + in_style_of(data, gap + "".join(f"\n{line}" for line in lines)) + data[end:]
