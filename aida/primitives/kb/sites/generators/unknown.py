"""A site whose addresses aida cannot work out. Only a link to a Markdown file beside the page is checked."""

import posixpath
import re
from pathlib import Path

from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.generators.docusaurus import MDX
from aida.primitives.kb.sites.site import Lookup, Site, holds_word, inside, joined
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.note import Note

# Names that other tools use too, and a word that only a generator's file holds.
_SIGNS = {"config.toml": b"base_url", "docs.json": b"navigation", "config.rb": b"activate"}
_APPLICATION = re.compile(r"(?:next|nuxt|svelte)\.config")
_FOR_THE_REPOSITORY = re.compile(r"[A-Z_-]+(?:\.[\w-]+)?\.md")
_CHECKED = "Only its links to Markdown files are checked, and no address is repaired or follows a move."


class Unknown(Site):
    name = "unknown"
    syntax = MDX._replace(wrappers=None)
    inserts: re.Pattern[bytes] | None = re.compile(rb"^import\s|\{[{%]|<[A-Z]|^:::", re.MULTILINE)

    @classmethod
    def is_configured_by(cls, root: Path, config: str) -> bool:
        sign = _SIGNS.get(posixpath.basename(config))
        return not sign or holds_word(root / config, sign)

    def configure(self, listing: Listing) -> None:
        self.knows_slugs, self.lists_every_page = False, True
        self.gaps.append("aida does not know the site's generator")
        self.notice = f"{self.config} belongs to a site generator that aida does not know."
        self.only_mdx = False
        if _APPLICATION.match(posixpath.basename(self.config)):
            self.content = [self.at(one) for one in ("content", "pages", "app", "src", "posts", "_posts", "data")]
        self._is_empty = not any(map(self.holds, listing.notes))

    def holds(self, path: str) -> bool:
        if self.only_mdx:
            return path.endswith(".mdx")
        return super().holds(path) and not _FOR_THE_REPOSITORY.fullmatch(inside(path, self.folder) or "")

    def named_files(self, routes: Lookup, source: str, path: str, style: Style) -> list[str]:
        return [] if path.startswith("/") else [joined(folder_of(source), path)]

    def may_be_built(self, source: str, path: str, style: Style) -> str | None:
        return None if path.startswith(("./", "../")) and is_note(path) else self.gaps[0]

    def hides_headings(self, note: Note) -> bool:
        return super().hides_headings(note) or not note.headings

    def left_unread(self) -> list[str]:
        return [] if self._is_empty and not self.only_mdx else [f"{self.notice} {_CHECKED}"]


def sites_without_configuration(root: Path, listing: Listing, known: list[Site], enclosing: list[Site]) -> list[Site]:
    """For a root that lies inside a site, and for MDX pages that belong to none."""
    site = Unknown(root, "", listing)
    for outer in enclosing:
        seen_from_there = root.relative_to(outer.root).as_posix()
        if any(outer.holds(f"{seen_from_there}/{path}") for path in listing.notes):
            config = posixpath.relpath(outer.root / outer.config, root)
            site.notice = f"The root lies inside the site of {config}; choose a root that holds that file."
            site.syntax, site.inserts = outer.syntax, outer.inserts
            return [site]
    site.only_mdx, site.notice = True, "Some .mdx pages belong to no site generator that aida knows."
    return (
        [site] if any(site.holds(path) and not any(one.holds(path) for one in known) for path in listing.notes) else []
    )
