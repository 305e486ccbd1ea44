"""Turning suggestions into links, without changing a word."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from aida.primitives.changes.change import Change, Edit, Splice, difference
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import appended, count, in_style_of, shorten
from aida.primitives.kb.base import Base
from aida.primitives.kb.repairs.link_writing import LinkWriter, bar_at
from aida.primitives.kb.repairs.suggestions import Suggestion
from aida.primitives.markdown.frontmatter_edit import with_item
from aida.primitives.markdown.markup import scan, within
from aida.primitives.markdown.zones import appended_as_markdown, merged, section_end, synced_spans, timeline_spans

Spans = dict[str, tuple[int, int] | None]


def adding_links(base: Base, suggestions: Iterable[Suggestion], *, both_ways: bool | None = None) -> list[Change]:
    """One change per note."""
    wanted: defaultdict[str, Spans] = defaultdict(dict)
    for one in suggestions:
        is_taken = one.span in wanted[one.file].values()
        wanted[one.file].setdefault(one.target, None if is_taken else one.span)
    for path, target in [(path, target) for path, own in wanted.items() for target in own]:
        has_link = any(found[:1] == [path] and not ref.in_frontmatter for ref, found in base.links[target])
        if (base.profile.links_back if both_ways is None else both_ways) and not has_link and not base.is_index(path):
            wanted[target].setdefault(path, None)
    writer = LinkWriter(base)
    return [_linked(base, writer, path, own) for path, own in wanted.items() if base.notes[path].lines]


def _linked(base: Base, writer: LinkWriter, path: str, targets: Spans) -> Change:
    data = base.read(path)
    splices = [
        Splice(*span, writer.to(path, target, data[slice(*span)].decode(), bar_at(data, span[0]).decode()).encode())
        for target, span in targets.items()
        if span
    ]
    if items := [f"- {writer.to(path, target)}" for target, span in targets.items() if not span]:
        splices.append(_in_related_section(data, items))
    if base.layout.lists_links_in_related and (body := scan(data).body) > 3:
        named = {found[0] for ref, found in base.links[path] if found and ref.in_frontmatter}
        with suppress(FileError):  # the links in the body matter more than their copies in broken YAML
            head = data[:body]
            for target in (target for target in targets if target not in named):
                head = with_item(head, path, "related", target)
            splices += [difference(data[:body], head)] * (head != data[:body])
    return Change(
        f"Add {count(len(targets), 'link')}: {shorten(', '.join(targets), 200)}", (Edit(path, data, tuple(splices)),)
    )


def _in_related_section(data: bytes, items: list[str]) -> Splice:
    markup = scan(data)
    closed = merged([*timeline_spans(data, markup), *synced_spans(data, markup)])
    named = (one for one in markup.headings if re.fullmatch(r"related(?: \w+)?|see also", one.text, re.IGNORECASE))
    if heading := next((one for one in named if not within(closed, one.start)), None):
        end = min([section_end(data, markup, heading), *(start for start, _ in closed if start > heading.start)])
        end = len(re.sub(rb"(?:\s*\n---+)?\s*\Z", b"", data[:end]))
        gap = "" if data[:end].rpartition(b"\n")[2].lstrip().startswith(b"- ") else "\n"
        return Splice(end, end, in_style_of(data, gap + "".join(f"\n{item}" for item in items)))
    return section_before_timeline(data, "\n".join(["## Related", "", *items, ""]))


def section_before_timeline(data: bytes, block: str) -> Splice:
    """New text is current, not history, so it goes above a Timeline and the line before that."""
    timeline = timeline_spans(data, scan(data))
    if not timeline:
        return Splice(len(data), len(data), appended_as_markdown(data, block))
    rule = re.search(rb"(?<=\n\n)---+\s*\Z|(?<=\n\r\n)---+\s*\Z", data[: timeline[0][0]])
    at = rule.start() if rule else timeline[0][0]
    return Splice(at, at, appended(data[:at], block) + in_style_of(data, "\n"))
