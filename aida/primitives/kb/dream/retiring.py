"""Archiving and deleting notes, and linking an orphan in again. Each takes all the notes of one round of answers."""

import posixpath
from collections.abc import Mapping, Sequence
from itertools import chain, count

from aida.primitives.changes.change import Change, Edit
from aida.primitives.core.text import shorten
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.repairs.address_links import left_behind, link_around
from aida.primitives.kb.repairs.dead_links import LinkMender
from aida.primitives.kb.repairs.field_repairs import setting_fields
from aida.primitives.kb.repairs.linking import adding_links
from aida.primitives.kb.repairs.moving import Mover
from aida.primitives.kb.repairs.page_indexes import nearest_indexed_folder, plain_index
from aida.primitives.kb.repairs.repair import Repairs
from aida.primitives.kb.repairs.suggestions import Suggestion, suggest_links
from aida.primitives.markdown.frontmatter_edit import with_item
from aida.primitives.markdown.note import read_note


def marking_archived(base: Base, path: str, data: bytes) -> Change:
    """A list of statuses is the person's own vocabulary, so it is added to."""
    if isinstance(read_note(data).fields.get("status"), list):
        return Change("Set status: archived", (Edit.to(path, data, with_item(data, path, "status", "archived")),))
    return setting_fields(base, path, data, {"status": "archived"})


def archiving(base: Base, paths: Sequence[str]) -> Repairs:
    taken, moves = {path.casefold() for path in (*base.notes, *base.listing.unread)}, {}
    for path in paths:
        names = chain([posixpath.basename(path), path], (f"{path[:-3]}-{number}.md" for number in count(2)))
        moves[path] = next(to for name in names if (to := f"{base.profile.archive}/{name}").casefold() not in taken)
        taken.add(moves[path].casefold())
    mover = Mover(base, moves)
    change = mover.change(f"Archive {shorten(', '.join(paths), 300)} in {base.profile.archive}/")
    return Repairs([change], left=[left_behind(base, one, "archived") for one in mover.stranded()])


def deleting(base: Base, paths: Sequence[str]) -> Repairs:
    """Links to the notes are de-linked first. Those that no repair may touch are named as left."""
    deleted, listed = set(paths), {(index, entry.start): entry for index, own in base.entries.items() for entry in own}
    pointers = [
        Finding(source, ref.line, f"{found[0]} was deleted", target=ref.written, start=ref.start, rule="broken-link")
        for source, links in base.links.items()
        for ref, found in links
        if found
        and found[0] in deleted
        and source not in deleted
        and (source, ref.start) not in listed
        and base.in_scope(source)
    ]
    pointers += [
        Finding(index, entry.line, f"{entry.target} was deleted", target=entry.written, start=start, rule="ghost-entry")
        for (index, start), entry in listed.items()
        if entry.target in deleted
    ]
    left = []
    for address in (one for path in paths for one in base.addresses_to.get(path, ()) if one.source not in deleted):
        finding, why = left_behind(base, address, "deleted")
        if address.branch and base.in_scope(address.source) and (link := link_around(base, address)):
            pointers.append(finding._replace(start=link.start))
        else:
            left.append((finding, why))
    repairs = LinkMender(base, "delink", chosen="").mend(pointers)
    repairs.left += left
    repairs.changes += [Change(f"Delete {path}", (Edit(path, base.read(path), deletes=True),)) for path in paths]
    return repairs


def reconnecting(base: Base, sources: Mapping[str, str | None]) -> tuple[list[Change], list[str]]:
    """Link each orphan from the note named, else from the one with the best evidence. Also returns those with none."""
    best: dict[str, Suggestion] = {}
    for suggestion in suggest_links(base, base.in_scope):
        if (
            suggestion.target in sources
            and suggestion.tier != "medium"
            and sources[suggestion.target] in (None, suggestion.file)
        ):
            best.setdefault(suggestion.target, suggestion)
    best |= {
        path: Suggestion(source, 1, path, "certain", "")
        for path, source in sources.items()
        if source and path not in best
    }
    return adding_links(base, best.values()), [path for path in sources if path not in best]


def into_an_index(base: Base, paths: Sequence[str]) -> list[Change]:
    """The nearest index, else a new one at the root. A layout's own indexes list every note anyway."""
    by_folder: dict[str, list[str]] = {}
    for path in () if base.layout.keeps_indexes else paths:
        by_folder.setdefault(nearest_indexed_folder(base, path), []).append(path)
    return [change for folder, notes in by_folder.items() for change in plain_index(base, folder, notes)]
