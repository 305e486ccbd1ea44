"""Edits to the links of one note, gathered into one change and checked before it is proposed."""

import re
from collections import Counter
from typing import NamedTuple
from urllib.parse import quote, unquote

from aida.primitives.changes.change import Change, Edit, Splice, spliced
from aida.primitives.changes.stamps import with_stamps_renewed
from aida.primitives.core.text import count
from aida.primitives.kb.anchors import anchor_key
from aida.primitives.kb.base import Base
from aida.primitives.kb.dialect import Dialect
from aida.primitives.kb.index_entries import MISSING_MARK
from aida.primitives.kb.repairs.candidates import guess_heading
from aida.primitives.kb.repairs.link_writing import breaks_frontmatter, repointed, wiki_name
from aida.primitives.markdown.links import SITE_STYLES, Link
from aida.primitives.markdown.markup import Markup, within
from aida.primitives.markdown.note import split_destination
from aida.primitives.markdown.zones import protected_spans

_MOST_NAMED = 4
_LIST_OR_QUOTE = re.compile(rb"^[ \t]*(?:[-*+] |\d+[.)] |>)", re.MULTILINE)


def heading_fragment(dialect: Dialect, heading: str, link: Link) -> str:
    """By its words in a wikilink and where the link used words before, else by its slug."""
    if link.style == "wiki":
        return wiki_fragment(heading)
    if exact := dialect.heading_id(heading):
        return exact
    old = link.destination.partition("#")[2]
    if "%20" in old or " " in old or old != old.lower():
        return quote(heading)
    return dialect.slug(heading)


def wiki_fragment(heading: str) -> str:
    return " ".join(re.sub(r"[\[\]|#^\\]", " ", heading).split())


class _Fix(NamedTuple):
    splices: list[Splice]
    verb: str
    what: str
    links_removed: int


def _splices_of(mends: list[_Fix]) -> tuple[Splice, ...]:
    return tuple(dict.fromkeys(splice for mend in mends for splice in mend.splices))


def _marked_up_links(markup: Markup) -> int:
    """A de-linked entry of `related` is still read as a bare one, so those are not counted."""
    return sum(link.style != "related" for link in markup.links)


class NoteLinks:
    def __init__(self, base: Base, path: str) -> None:
        self._base, self.path = base, path
        self.data = base.read(path)
        self._scan = base.dialect_of(path).scan
        self.markup = self._scan(self.data)
        self._links = {link.start: link for link in self.markup.links}
        self._protected = protected_spans(self.data, self.markup)
        self._mends: list[_Fix] = []

    @property
    def mend_count(self) -> int:
        return len(self._mends)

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
        elif routes := self._base.published and self._base.published.routes_of(self.path):
            name = routes.spelling(self.path, target, written, link.style)
        else:
            name = self._base.dialect.link_path(
                self.path, target, written.replace(".html", ".md"), angled=self.data[link.destination_start - 1] == 0x3C
            )
        if name:
            splices = repointed(self.data, link, file=name, fragment=self._mended_fragment(link, target))
            self.add(splices, "retarget", f"{written} → {target} ({why})")
        return bool(name)

    def _mended_fragment(self, link: Link, target: str) -> str | None:
        """The heading may have changed along with the file, and a second run should find nothing left."""
        fragment = unquote(link.destination.partition("#")[2])
        is_page = self._base.dialect_of(target) is not self._base.dialect
        if not fragment or fragment.startswith("^") or target not in self._base.notes or is_page:
            return None
        note = self._base.notes[target]
        if anchor_key(fragment.rpartition("#")[2]) in map(anchor_key, (*note.headings, *note.anchors)):
            return None
        guess = guess_heading(note.headings, fragment)
        return heading_fragment(self._base.dialect, guess.options[0], link) if guess.is_convincing else None

    def reanchor(self, link: Link, heading: str, why: str) -> None:
        old = link.destination.partition("#")[2]
        self.add(
            repointed(self.data, link, fragment=heading_fragment(self._base.dialect_of(self.path), heading, link)),
            "retarget",
            f"#{old} → #{heading} ({why})",
        )

    def why_not_delink(self, link: Link) -> str | None:
        uses = self._uses(link)
        if link.style in SITE_STYLES:
            return "a tag is never de-linked"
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
        removed = sum(use.style != "related" for use in self._uses(link)) + (link.style == "definition")
        self.add(splices, "de-link", link.destination, links_removed=removed)

    def add(self, splices: list[Splice], verb: str, what: str, *, links_removed: int = 0) -> None:
        self._mends.append(_Fix(splices, verb, what, links_removed))

    def drop_harmful(self) -> list[int]:
        """Take back each mend after which the note would be read differently in any other way. Returns their numbers."""
        if not self._mends or self._reads_the_same(self._mends):
            return []
        sound: list[_Fix] = []
        dropped = []
        for number, mend in enumerate(self._mends):
            if self._reads_the_same([*sound, mend]):
                sound.append(mend)
            else:
                dropped.append(number)
        self._mends = sound
        return dropped

    def change(self) -> Change | None:
        if not (splices := _splices_of(self._mends)):
            return None
        if len(self._mends) <= _MOST_NAMED:
            summary = "; ".join(dict.fromkeys(f"{mend.verb} {mend.what}" for mend in self._mends))
        else:
            verbs = Counter(mend.verb for mend in self._mends)
            summary = ", ".join(f"{verb} {count(number, 'link')}" for verb, number in verbs.items())
        edit = Edit(self.path, self.data, tuple(with_stamps_renewed(self.data, splices)))
        return Change(summary[0].upper() + summary[1:], (edit,))

    def _reads_the_same(self, mends: list[_Fix]) -> bool:
        after = spliced(self.data, _splices_of(mends))
        markup, removed = self._scan(after), sum(mend.links_removed for mend in mends)
        touches_frontmatter = any(splice.start < self.markup.body for mend in mends for splice in mend.splices)
        return (
            _marked_up_links(markup) <= _marked_up_links(self.markup) - removed
            and len(markup.headings) == len(self.markup.headings)
            and len(_LIST_OR_QUOTE.findall(after)) == len(_LIST_OR_QUOTE.findall(self.data))
            and bool(markup.frontmatter) == bool(self.markup.frontmatter)
            and not (touches_frontmatter and breaks_frontmatter(self.data, after))
        )

    def _uses(self, link: Link) -> list[Link]:
        if link.style != "definition":
            return [link]
        return [use for use in self.markup.links if use.style == "reference" and use.destination == link.destination]
