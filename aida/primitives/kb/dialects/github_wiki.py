"""A clone of a GitHub or GitLab wiki, where a page is reached by its name and `[[words|Page]]` has the target last."""

import re
from collections.abc import Mapping
from pathlib import Path

from aida.primitives.core.errors import FileError
from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import Resolver, folded, stem_of
from aida.primitives.kb.target_last import TargetLast
from aida.primitives.markdown.note import Note, Ref

_OTHER_PAGES = (".mediawiki", ".wiki", ".rst", ".org", ".asciidoc", ".adoc", ".textile", ".creole", ".rdoc", ".pod")
_FRAMES = ("_sidebar", "_footer", "_header")


def _page_key(name: str) -> str:
    return folded(name).replace(" ", "-").replace("\u2010", "-")


class _WikiResolver(Resolver):
    def __init__(self, root: Path, listing: Listing) -> None:
        super().__init__(root, listing)
        pages = [
            path for path in (*listing.attachments, *listing.notes) if is_note(path) or path.endswith(_OTHER_PAGES)
        ]
        self.pages = {_page_key(path.rpartition("/")[2].rpartition(".")[0]): path for path in pages}

    def wiki(self, source: str, written: str) -> list[str]:
        page = self.pages.get(_page_key(written.replace("/", "-")))
        return [page] if page else super().wiki(source, written)

    def elsewhere(self, source: str, path: str) -> list[str]:
        """The home page lies one step above the others, so people write both `wiki/Page` and `../wiki/Page`."""
        name = path.rstrip("/").rpartition("wiki/")[2].removeprefix("./")
        return [page] if (page := self.pages.get(_page_key(name))) else [name] * self.exists(name)


class GithubWiki(TargetLast):
    profile = "github-wiki"

    @classmethod
    def matches(cls, root: Path) -> bool:
        is_framed = (root / "Home.md").is_file() and any(
            (root / name).is_file() for name in ("_Sidebar.md", "_Footer.md")
        )
        return (is_framed or bool(re.search(r"\.wiki\b", root.name))) and not (root / ".obsidian").is_dir()

    def wikilink(self, ref: Ref, last: str) -> Ref | None:
        has_options = "=" in last  # as an image has after its bar
        return super().wikilink(ref, "" if has_options else last)

    def resolver(self, listing: Listing, notes: Mapping[str, Note], names: Mapping[str, str]) -> Resolver:
        return _WikiResolver(self.root, listing)

    def may_work(self, source: str, ref: Ref) -> str | None:
        if ref.style == "wiki":
            return super().may_work(source, ref)
        return "it may name a page of the wiki's repository" if ref.written.startswith(("../", "/")) else None

    def is_frame(self, path: str) -> bool:
        return _page_key(stem_of(path)) in _FRAMES

    def navigation(self, resolver: Resolver) -> set[str]:
        assert isinstance(resolver, _WikiResolver)
        return {resolver.pages[name] for name in _FRAMES if name in resolver.pages}

    def link_path(
        self, source: str, target: str, like: str = "x.md", *, from_root: bool = False, angled: bool = False
    ) -> str:
        """A path that ends in `.md` would show the page's source."""
        if is_note(target):
            return super().link_path("", stem_of(target).replace(" ", "-"), "x", angled=angled)
        return super().link_path("", target, like, from_root=True, angled=angled)

    def refuse_moves(self, moves: Mapping[str, str], notes: Mapping[str, Note]) -> None:
        named = {_page_key(stem_of(ref.written)) for note in notes.values() for ref in note.refs if ref.style == "wiki"}
        for old, new in moves.items():
            if _page_key(stem_of(old)) in named and (stem_of(old) != stem_of(new) or not is_note(old)):
                problem = "`[[wikilinks]]` name it, and aida does not write a wiki's `[[words|Page]]`"
                raise FileError(old, None, problem, "Write those as `[words](Page)` first, or rename it by hand.")
