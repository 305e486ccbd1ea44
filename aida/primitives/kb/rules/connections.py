"""Notes that the link graph leaves out, or joins in one direction only."""

import re
from collections.abc import Iterator

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.named_paths import Repository, named_paths
from aida.primitives.kb.resolver import stem_of
from aida.primitives.kb.rules.rule import rule
from aida.primitives.markdown.bare_paths import CANVAS_PATH

# People reach these by their name or their date, not by a link.
_ENTRY_POINT = re.compile(
    r"home|start|inbox|summary|licen[cs]e|changelog|contributing|code[-_]of[-_]conduct|security|claude|agents|gemini|skill|404"
    r"|client-profile|\d{4}-(?:\d\d-\d\d|W\d\d|\d\d)",
    re.IGNORECASE,
)


@rule(
    "orphan",
    "links",
    "warning",
    finds="A note that no other note links to. Indexes, templates, daily and archived notes and the likes of LICENSE are exempt.",
    remedy="Link to it from a related note or an index; `aida kb link` suggests where.",
    failing={"index.md": "# Studio", "kiln.md": "# Kiln"},
    passing={"index.md": "# Studio\n\n- [[kiln]]"},
)
def orphan(base: Base) -> Iterator[Finding]:
    listed = {entry.target for entries in base.entries.values() for entry in entries}
    listed |= base.layout.reached(base) | base.dialect.navigation(base.resolver)
    listed |= base.published.navigation() if base.published else set()
    listed |= {one.target for one in base.addresses if one.target != one.source}
    listed.update(filter(None, (base.view(Repository).find(named) for named in base.view(named_paths))))
    for canvas in (base.root / path for path in base.listing.attachments if path.endswith(".canvas")):
        listed.update(
            name.decode(errors="replace")
            for name in CANVAS_PATH.findall(canvas.read_bytes() if canvas.is_file() else b"")
        )
    for path in base.content:
        is_reached = base.inbound.get(path) or path in listed or _ENTRY_POINT.fullmatch(stem_of(path))
        if not is_reached and not _is_in_a_collection(base, path):
            yield Finding(path, 1, "No note links here")


def _is_in_a_collection(base: Base, path: str) -> bool:
    """Its properties name a note that embeds an Obsidian Base, which lists it without a link."""
    homes = (found[0] for ref, found in base.links[path] if ref.in_frontmatter and found and found[0] in base.notes)
    return any(ref.embed and ref.written.endswith(".base") for home in homes for ref in base.notes[home].refs)


@rule(
    "one-way-link",
    "links",
    "warning",
    finds="A link with no link back. Links from and to an index need none.",
    remedy="Add the link back; `aida kb link --apply` does.",
    failing={"work/a.md": "With [[b]].", "work/b.md": "Alone."},
    passing={"work/b.md": "With [[a]]."},
    profile="thoth",
    by_default=False,
)
def one_way_link(base: Base) -> Iterator[Finding]:
    for path, target, line in one_way_links(base):
        yield Finding(path, line, f"{target} does not link back", target, other={"file": target, "line": 1})


def one_way_links(base: Base) -> Iterator[tuple[str, str, int]]:
    def takes_part(path: str) -> bool:
        return base.in_scope(path) and not base.is_housekeeping(path) and not base.layout.is_register(path)

    for path, links in base.links.items():
        first_lines = {found[0]: ref.line for ref, found in reversed(links) if found and not ref.embed}
        for target in sorted(base.outbound[path] & first_lines.keys()) if takes_part(path) else ():
            answered = path in base.outbound[target] or (base.layout.relates(base, target, path))
            if not answered and takes_part(target):
                yield path, target, first_lines[target]


@rule(
    "related-not-linked",
    "links",
    "warning",
    finds="A note that is in `related:` but is not linked in the body.",
    remedy="Link it in the text; `aida kb link --apply` does.",
    failing={"work/a.md": "---\nrelated: [b.md]\n---\nNo link.", "work/b.md": "# B"},
    passing={"work/a.md": "---\nrelated: [b.md]\n---\nSee [[b]]."},
    profile="thoth",
    by_default=False,
)
def related_not_linked(base: Base) -> Iterator[Finding]:
    for path, target, line in unlinked_relations(base):
        yield Finding(
            path,
            line,
            f"{target} is in `related` but not linked in the body",
            target,
            other={"file": target, "line": 1},
        )


def unlinked_relations(base: Base) -> Iterator[tuple[str, str, int]]:
    for path, links in base.links.items():
        if related := base.field(path, "related"):
            seen = {path, *(found[0] for ref, found in links if found and not ref.in_frontmatter)}
            for ref, found in links:
                is_related = ref.style == "related" or (ref.in_frontmatter and ref.written in related)
                if is_related and found and found[0] in base.notes and found[0] not in seen:
                    seen.add(found[0])
                    yield path, found[0], ref.line
