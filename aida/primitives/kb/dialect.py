"""A dialect says how a tool reads, resolves and writes links. Each is one module of `dialects/`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aida.primitives.kb.anchors import has_anchor
from aida.primitives.kb.link_paths import markdown_path
from aida.primitives.kb.listing import Listing
from aida.primitives.kb.profile import Profile
from aida.primitives.kb.resolver import Resolver
from aida.primitives.markdown.markup import Markup, scan
from aida.primitives.markdown.note import Note, Ref, read_note


class Dialect:
    """The defaults are plain Markdown, as GitHub shows it, with wikilinks."""

    profile = "plain"
    """The built-in profile for a base that is detected as this dialect and has no layout."""
    allows_unwritten_notes = False
    """Whether people link to notes that they only mean to write."""
    creates_linked_pages = False
    """Whether a wikilink always works, since the tool shows an empty page for any name."""
    rewrites_wikilinks = True
    """Whether aida can change a wikilink in the form that the tool reads."""
    is_vault = False
    """Whether an `obsidian://` address opens its notes."""

    def __init__(self, root: Path) -> None:
        """Keep what is read from the tool's configuration in attributes: their `repr` keys the cached report."""
        self.root = root

    @classmethod
    def matches(cls, root: Path) -> bool:
        """Whether the base is this tool's. It is asked on every run, so it must be quick."""
        return False

    @classmethod
    def matches_notes(cls, listing: Listing, notes: Mapping[str, Note]) -> bool:
        """Asked when no dialect matches by its files. Only one that reads notes as plain Markdown may say yes."""
        return False

    def configured(self, profile: Profile) -> Profile:
        """The profile with what the tool's own settings add to it."""
        return profile

    def config_files(self) -> list[str]:
        """Hidden files that may name a note. A move reports those that name its old path."""
        return []

    def scan(self, data: bytes) -> Markup:
        return scan(data)

    def read_note(self, data: bytes, *, links_only: bool, unless: tuple[bytes, ...]) -> Note:
        """The result is cached by dialect and bytes, so it may depend on nothing else."""
        return read_note(data, links_only=links_only, unless=unless)

    def resolver(self, listing: Listing, notes: Mapping[str, Note], names: Mapping[str, str]) -> Resolver:
        """For these files, which may be the base as a move would leave it. Routes can come from the `notes`."""
        return Resolver(self.root, listing, names)

    def has_anchor(self, note: Note, ref: Ref) -> bool:
        return has_anchor(note, ref)

    def is_unwritten(self, ref: Ref) -> bool:
        """Whether this dead link has the form of a plan to write a note."""
        return False

    def refuse_moves(self, moves: Mapping[str, str], notes: Mapping[str, Note]) -> None:
        """Raises FileError for a move after which aida could not keep the tool's links true."""

    def page_link(self, target: str, note: Note, words: str | None) -> str | None:
        """A new link, if the tool writes it neither as Markdown nor as Obsidian does."""
        return None

    def with_fields(self, data: bytes, file: str, fields: Mapping[str, Any]) -> bytes:
        """The note with these fields set, where the tool reads them."""
        from aida.primitives.markdown.frontmatter_edit import with_fields

        return with_fields(data, file, fields)

    def is_frame(self, path: str) -> bool:
        """Whether the tool shows this note around every page."""
        return False

    def navigation(self, resolver: Resolver) -> set[str]:
        """The notes that the tool's own menus lead to. They are not orphans."""
        return set()

    def link_path(
        self, source: str, target: str, like: str = "x.md", *, from_root: bool = False, angled: bool = False
    ) -> str:
        """The destination of a Markdown link to `target`, written in the manner of `like`."""
        return markdown_path(source, target, like, from_root=from_root, angled=angled)

    def slug(self, heading: str) -> str:
        """The fragment by which a Markdown link names a heading."""
        return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")

    def heading_id(self, heading: str) -> str | None:
        """The one fragment that leads to the heading, where the tool takes no other and aida can tell it."""
        return None

    def may_work(self, source: str, ref: Ref) -> str | None:
        """Why a link that does not resolve may work all the same, as a clause. No repair touches such a link."""
        return None

    def left_unread(self) -> list[str]:
        """Sentences on what of the tool's files was not read or not understood. Every check prints them."""
        return []
