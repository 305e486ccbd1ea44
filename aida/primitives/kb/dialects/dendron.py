"""A Dendron workspace or vault: one flat folder, where the dots in a note's name give its place in the tree."""

import re
from collections.abc import Mapping
from pathlib import Path

from aida.primitives.core.errors import FileError
from aida.primitives.kb.listing import Listing
from aida.primitives.kb.resolver import Resolver, folded, folder_of, stem_of
from aida.primitives.kb.target_last import TargetLast
from aida.primitives.markdown.note import Note, Ref

# An embed may name a range, `#first,1:#last`, or an end of the note.
_NO_HEADING = re.compile(r"(?:,\d+)?(?::#.*)?$|^(?:\^begin|\^end|\*).*")


class _VaultResolver(Resolver):
    def __init__(self, root: Path, listing: Listing) -> None:
        super().__init__(root, listing)
        self.notes = listing.notes

    def elsewhere(self, source: str, path: str) -> list[str]:
        """`/assets/` is the vault's, which need not be the root."""
        return self.markdown(source, f"./{path.lstrip('/')}") if path.startswith("/") and folder_of(source) else []


class Dendron(TargetLast):
    profile = "dendron"
    allows_unwritten_notes = True

    @classmethod
    def matches(cls, root: Path) -> bool:
        is_dendrons = any((root / name).is_file() for name in ("dendron.yml", "root.schema.yml"))
        return is_dendrons and not (root / ".obsidian").is_dir()

    def wikilink(self, ref: Ref, last: str) -> Ref | None:
        link = super().wikilink(ref, last)
        if link is None or "*" in link.written:
            return None
        return link._replace(fragment=_NO_HEADING.sub("", link.fragment))

    def resolver(self, listing: Listing, notes: Mapping[str, Note], names: Mapping[str, str]) -> Resolver:
        return _VaultResolver(self.root, listing)

    def is_unwritten(self, ref: Ref) -> bool:
        return ref.style == "wiki" and not (ref.embed or ref.fragment)

    def navigation(self, resolver: Resolver) -> set[str]:
        """The tree lists every note."""
        assert isinstance(resolver, _VaultResolver)
        return set(resolver.notes)

    def page_link(self, target: str, note: Note, words: str | None) -> str | None:
        name = stem_of(target)
        return f"[[{words}|{name}]]" if words and words != name else f"[[{name}]]"

    def refuse_moves(self, moves: Mapping[str, str], notes: Mapping[str, Note]) -> None:
        named = {folded(ref.written) for note in notes.values() for ref in note.refs if ref.style == "wiki"}
        for old in moves:
            if folded(stem_of(old)) in named:
                problem = "`[[wikilinks]]` name it, and aida does not write Dendron's `[[words|note]]`"
                raise FileError(old, None, problem, "Use Dendron's Rename Note, which rewrites them.")
