"""Datarim's `index.md`: its documents by type and by tag, and the latest ones."""

import re
from collections import defaultdict

from aida.primitives.changes.change import Change
from aida.primitives.core.text import escape_markdown
from aida.primitives.kb.base import Base
from aida.primitives.kb.layouts.datarim.tasks import INDEX, INDEX_FIGURES, tasks_of
from aida.primitives.kb.repairs.link_writing import LinkWriter
from aida.primitives.kb.repairs.listing_page import summary_of, without_own_lines
from aida.primitives.kb.repairs.page_indexes import index_change, listed_by_a_person, rewritten_index
from aida.primitives.kb.resolver import stem_of
from aida.primitives.kb.rules.freshness import latest

_RECENT = 10


def datarim_index(base: Base) -> list[Change]:
    index, writer, documents = INDEX, LinkWriter(base), tasks_of(base).documents
    if not documents and index not in base.notes:
        return []
    theirs = listed_by_a_person(base, index)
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
        text = rewritten_index(base, index, "Index", {"": opening} | sections)
        return INDEX_FIGURES.sub(lambda found: found[1] + figures[found[1].lower()[:4]][1].encode(), text)

    # The date moves only when something else does, so that a second run changes nothing.
    last = re.search(rb"(?i)last updated\W*(\d{4}-\d\d-\d\d)", present)
    return [] if last and page(last[1].decode()) == present else index_change(base, index, page(base.today.isoformat()))
