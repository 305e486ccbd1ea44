"""Edits to the links of one note, gathered into one change and checked before it is proposed."""

import re
from collections import Counter
from urllib.parse import quote

from aida.primitives.changes.change import Change, Edit, Splice, spliced
from aida.primitives.notes.links import Link
from aida.primitives.notes.markup import scan, within
from aida.primitives.notes.note import read_note, split_destination
from aida.primitives.notes.zones import protected_spans
from aida.primitives.repairs.link_writing import markdown_path, repointed, wiki_name
from aida.primitives.rules.base import Base
from aida.primitives.rules.index_entries import MISSING_MARK
from aida.primitives.text import count


def heading_fragment(heading: str, link: Link) -> str:
    """As a wikilink or an Obsidian link names it, or else as GitHub's slug."""
    if link.style == "wiki":
        return " ".join(re.sub(r"[\[\]|#^\\]", " ", heading).split())
    old = link.destination.partition("#")[2]
    if "%20" in old or " " in old or old != old.lower():
        return quote(heading)
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class NoteLinks:
    def __init__(self, base: Base, path: str) -> None:
        self._base, self.path = base, path
        self.data = base.read(path)
        self.markup = scan(self.data)
        self._links = {link.start: link for link in self.markup.links}
        self._protected = protected_spans(self.data, self.markup)
        self._splices: list[Splice] = []
        self._done: list[tuple[str, str]] = []
        self._removed = 0

    @property
    def has_edits(self) -> bool:
        return bool(self._splices)

    def link_at(self, start: int) -> Link | None:
        return self._links.get(start)

    def label(self, link: Link) -> str:
        return self.data[link.label_start : link.label_end].decode() if link.has_label else ""

    def is_protected(self, start: int) -> bool:
        return within(self._protected, start)

    def retarget(self, link: Link, target: str, why: str) -> bool:
        written = (split_destination(link) or ("", ""))[0]
        if link.style in ("wiki", "related"):
            name = wiki_name(self._base.resolver, self.path, target, written)
        else:
            name = markdown_path(
                self.path, target, written.replace(".html", ".md"), angled=self.data[link.destination_start - 1] == 0x3C
            )
        if name:
            self.add(repointed(self.data, link, file=name), "retarget", f"{written} → {target} ({why})")
        return bool(name)

    def reanchor(self, link: Link, heading: str, why: str) -> None:
        old = link.destination.partition("#")[2]
        self.add(
            repointed(self.data, link, fragment=heading_fragment(heading, link)),
            "retarget",
            f"#{old} → #{heading} ({why})",
        )

    def why_not_delink(self, link: Link) -> str | None:
        uses = self._uses(link)
        if any(use.embed for use in uses):
            return "an embed is never de-linked"
        if link.start < self.markup.body and link.destination.partition("#")[0] in self._base.field(
            self.path, "related"
        ):
            is_still_a_link = self._base.profile.bare_related or link.destination.lower().endswith(".md")
            if link.style == "related" or is_still_a_link:
                return "removing an entry of `related` would lose it"
        if any(self.is_protected(use.start) for use in uses):
            return "it is used in a timeline, a quotation or a synced section"
        return "the link has no words to keep" if any(use.label_start == use.label_end for use in uses) else None

    def delink(self, link: Link, *, mark_missing: bool = False) -> None:
        title = self.data[link.destination_end : link.end].strip(b" \t\r\n<>") if link.style != "wiki" else b""
        title = (title[:-1].strip() if link.style == "inline" else title)[1:-1]
        splices = []
        for use in self._uses(link):
            ending = (
                b" (%b)" % title if title and link.style == "inline" else b""
            ) + f" {MISSING_MARK}".encode() * mark_missing
            splices += [Splice(use.start, use.label_start, b""), Splice(use.label_end, use.end, ending)]
        if link.style == "definition":
            line_end = re.compile(rb"[ \t]*(?:\r\n?|\n)?").match(self.data, link.end)
            splices.append(Splice(link.start, line_end.end() if line_end and not title else link.end, title))
        self._removed += len(self._uses(link)) + (link.style == "definition")
        self.add(splices, "de-link", link.destination)

    def add(self, splices: list[Splice], verb: str, what: str) -> None:
        self._splices += [splice for splice in splices if splice not in self._splices]
        self._done.append((verb, what))

    def change(self) -> Change | None:
        """None if there is nothing to do, or if the note would then be read differently in any other way."""
        if not self._splices:
            return None
        after = spliced(self.data, self._splices)
        markup = scan(after)
        if len(markup.links) > len(self.markup.links) - self._removed + self._bare_after_delinking(markup.links):
            return None
        if len(markup.headings) != len(self.markup.headings) or bool(markup.frontmatter) != bool(
            self.markup.frontmatter
        ):
            return None
        if (
            min(self._splices).start < self.markup.body
            and read_note(after).problem
            and not read_note(self.data).problem
        ):
            return None
        verbs = Counter(verb for verb, _ in self._done)
        summary = (
            "; ".join(f"{verb} {what}" for verb, what in dict.fromkeys(self._done))
            if len(self._done) <= 4
            else ", ".join(f"{verb} {count(n, 'link')}" for verb, n in verbs.items())
        )
        return Change(summary[0].upper() + summary[1:], (Edit(self.path, self.data, tuple(self._splices)),))

    def _bare_after_delinking(self, links: list[Link]) -> int:
        return sum(link.style == "related" for link in links) - sum(
            link.style == "related" for link in self.markup.links
        )

    def _uses(self, link: Link) -> list[Link]:
        if link.style != "definition":
            return [link]
        return [use for use in self.markup.links if use.style == "reference" and use.destination == link.destination]
