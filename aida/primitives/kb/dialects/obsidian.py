"""An Obsidian vault."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from aida.primitives.core.text import MIB, read_limited
from aida.primitives.kb.dialect import Dialect
from aida.primitives.kb.listing import Listing
from aida.primitives.kb.profile import Profile
from aida.primitives.kb.resolver import Resolver, folder_of
from aida.primitives.markdown.note import Note, Ref

_TEMPLATE_SETTINGS = ".obsidian/templates.json"
_TEMPLATE_FOLDER = re.compile(rb'"folder"\s*:\s*"(?:[^"]*/)?([^"/]+)/?"')
_ATTACHMENT = re.compile(
    r"\.(?:png|jpe?g|gif|bmp|svg|webp|avif|pdf|mp[34]|m4a|wav|ogg|flac|webm|mov|mkv|canvas|base|excalidraw)$",
    re.IGNORECASE,
)


class _VaultResolver(Resolver):
    def wiki(self, source: str, written: str) -> list[str]:
        """Obsidian stops a `../` too many at the top of the vault, and takes what remains as the end of a path."""
        found = super().wiki(source, written)
        if found or not written.startswith(("./", "../")):
            return found
        place = posixpath.normpath(f"/{folder_of(source)}/{written}").lstrip("/")
        return super().wiki(source, place) if place else []

    def elsewhere(self, source: str, path: str) -> list[str]:
        """A Markdown link finds a note by its name, as a wikilink does."""
        return self.wiki(source, path)


class Obsidian(Dialect):
    profile = "obsidian"
    allows_unwritten_notes = True
    is_vault = True

    @classmethod
    def matches(cls, root: Path) -> bool:
        return (root / ".obsidian").is_dir()

    @classmethod
    def matches_notes(cls, listing: Listing, notes: Mapping[str, Note]) -> bool:
        """A vault in git often leaves its settings out."""
        if not any(".obsidian" in line for line in listing.gitignores.get("", [])):
            return False
        refs = [ref.style == "wiki" for note in notes.values() for ref in note.refs]
        return 2 * sum(refs) > len(refs)

    def configured(self, profile: Profile) -> Profile:
        file = self.root / _TEMPLATE_SETTINGS
        if file.is_file() and (named := _TEMPLATE_FOLDER.search(read_limited(file, 64 * MIB, _TEMPLATE_SETTINGS))):
            return replace(profile, templates=(*profile.templates, named[1].decode(errors="replace").lower()))
        return profile

    def is_unwritten(self, ref: Ref) -> bool:
        """Nobody embeds a note, or names its heading, before it is written."""
        return ref.style == "wiki" and not (ref.embed or ref.fragment or _ATTACHMENT.search(ref.written))

    def config_files(self) -> list[str]:
        return [f".obsidian/{path.name}" for path in self.root.glob(".obsidian/*.json") if "workspace" not in path.name]

    def resolver(self, listing: Listing, notes: Mapping[str, Note], names: Mapping[str, str]) -> Resolver:
        return _VaultResolver(self.root, listing, names)
