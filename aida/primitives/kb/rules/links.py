"""Links that lead nowhere, or to more than one place."""

import re
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import unquote

from aida.primitives.core.text import line_at
from aida.primitives.kb.base import Base
from aida.primitives.kb.dead_addresses import dead_address_anchors, dead_addresses
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.resolver import decoded_path, folded, stem_of
from aida.primitives.kb.rules.rule import rule
from aida.primitives.kb.unwritten import as_intended
from aida.primitives.markdown.note import Ref

_MAILBOX_OR_HANDLE = re.compile(r"([\w.+-]+@[\w.-]+\.(?:com|org|net|edu|gov|(?!md)[a-z]{2}))|@[\w-]+")


def dead_links(base: Base) -> Iterator[tuple[str, Ref]]:
    """But for those that `ghost-entry` reports."""
    ghosts = {(index, entry.start) for index, entries in base.entries.items() for entry in entries if entry.is_ghost}
    sites = base.published
    for path, links in base.links.items():
        for ref, found in links:
            if not found and (path, ref.start) not in ghosts and not (sites and sites.doubt(path, ref)):
                yield path, ref


def _dead_on_the_site(base: Base) -> Iterator[Finding]:
    """Links that work only where the repository is browsed."""
    sites = base.published
    for path, links in base.links.items() if sites else ():
        for ref, found in links:
            if found and sites and sites.is_dead(path, ref):
                message = f"The built site has nothing at {ref.written}, though the repository has {found[0]}"
                yield Finding(path, ref.line, message, ref.written, target=ref.written, start=ref.start)


@rule(
    "broken-link",
    "links",
    "error",
    finds="A link to a file that does not exist.",
    remedy="Point it at the right file; `aida kb fix` finds moved and renamed ones, and asks about misspelt ones.",
    failing={"a.md": "See [[kiln]] and [the log](logs/firing.md).", "kiln.md": "# Kiln"},
    passing={"logs/firing.md": "# Firing log"},
)
def broken_link(base: Base) -> Iterator[Finding]:
    yield from _dead_on_the_site(base)
    yield from dead_addresses(base)
    for path, ref in dead_links(base):
        near = [] if ref.style == "wiki" else base.resolver.wiki(path, decoded_path(ref.written))
        hint = f" Is it {near[0]}?" if len(near) == 1 else ""
        if ref.style != "wiki" and not near and (address := _MAILBOX_OR_HANDLE.fullmatch(ref.written)):
            hint = " A mail address needs `mailto:`." if address[1] else " A profile needs its whole web address."
        what = base.layout.id_noun if ref.style == "related" and "." not in ref.written else "file"
        what = "block" if ref.written.startswith("((") else what
        what = "label" if ref.style == "label" else what
        finding = Finding(
            path,
            ref.line,
            f"No such {what}: {ref.written}{hint and '.'}{hint}",
            ref.written,
            target=ref.written,
            start=ref.start,
        )
        yield as_intended(base, ref, finding)


@rule(
    "broken-anchor",
    "links",
    "warning",
    finds="A link to a heading or block that its note does not have.",
    remedy="Name a heading that exists; `aida kb fix` finds reworded ones.",
    failing={"a.md": "See [[kiln#Cooling]].", "kiln.md": "# Kiln\n\n## Loading"},
    passing={"kiln.md": "# Kiln\n\n## Loading\n\n## Cooling"},
)
def broken_anchor(base: Base) -> Iterator[Finding]:
    yield from dead_address_anchors(base)
    sites = base.published
    for path, links in base.links.items():
        for ref, found in links:
            if not (ref.fragment and found and found[0] in base.notes and base.notes[found[0]].lines):
                continue
            if sites and (sites.routes_of(path) or path in sites.included):
                is_missing = sites.has_anchor(path, ref, found[0]) is False
            else:
                is_missing = not any(
                    base.dialect.has_anchor(base.notes[one], ref) for one in found if one in base.notes
                )
            if is_missing:
                what = "block" if unquote(ref.fragment).startswith("^") else "heading"
                message = f"No {what} #{ref.fragment} in {found[0] if ref.written else 'this note'}"
                # With no words it cannot be clicked. Some tools use it as a mark.
                severity = "info" if not ref.written and base.read(path).startswith(b"[](", ref.start) else ""
                key = f"{ref.written}#{ref.fragment}"
                yield Finding(path, ref.line, message, key, severity, target=ref.written, start=ref.start)


@rule(
    "dead-menu-entry",
    "links",
    "warning",
    finds="An entry in a site's menu or sidebar that leads to no page.",
    remedy="Name a page that exists, or remove the entry.",
    failing={"mkdocs.yml": "nav:\n  - index.md\n  - kiln.md\n", "docs/index.md": "# Studio"},
    passing={"docs/kiln.md": "# Kiln"},
)
def dead_menu_entry(base: Base) -> Iterator[Finding]:
    for routes in base.published.routes if base.published else ():
        for file, start, written in routes.dead_menu_entries():
            yield Finding(file, line_at(routes.site.menus[file], start), f"No such page: {written}", written)


@rule(
    "ambiguous-link",
    "links",
    "info",
    finds="A wikilink that several notes match, none of them by its whole path or from the same folder.",
    remedy="Add enough of the path to tell them apart.",
    failing={"a.md": "See [[shino]].", "clays/shino.md": "# Clay", "glazes/shino.md": "# Glaze"},
    passing={"a.md": "See [[glazes/shino]]."},
)
def ambiguous_link(base: Base) -> Iterator[Finding]:
    for path, links in base.links.items():
        for ref, found in links:
            if len(found) > 1:
                message = f"{ref.written} matches {len(found)} files: {', '.join(found[:4])}" + ", …" * (len(found) > 4)
                yield Finding(path, ref.line, message, ref.written, target=ref.written, start=ref.start)


@rule(
    "missing-page",
    "links",
    "info",
    finds="One absent note that several notes link to.",
    remedy="Write it; `aida kb fix --dead-links stub` starts it.",
    failing={"a.md": "See [[Raku]].", "b.md": "Also [[raku]]."},
    passing={"Raku.md": "# Raku"},
)
def missing_page(base: Base) -> Iterator[Finding]:
    wanted: defaultdict[str, dict[str, Ref]] = defaultdict(dict)
    for path, ref in dead_links(base):
        if base.in_scope(path) and not base.is_log(path):
            wanted[
                folded(stem_of(ref.written if ref.style == "wiki" else decoded_path(ref.written).rstrip("/")))
            ].setdefault(path, ref)
    for name, sources in wanted.items():
        if len(sources) > 1:
            path, ref = next(iter(sources.items()))
            yield Finding(
                path,
                ref.line,
                f"{len(sources)} notes link to {ref.written}, which does not exist",
                name,
                target=ref.written,
            )
