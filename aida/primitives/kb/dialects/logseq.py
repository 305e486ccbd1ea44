"""A Logseq graph of Markdown files."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from aida.primitives.core.dates import DateError, parse_date
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import MIB, read_limited
from aida.primitives.kb.dialect import Dialect
from aida.primitives.kb.listing import Listing
from aida.primitives.kb.profile import Profile
from aida.primitives.kb.resolver import Resolver, folded
from aida.primitives.markdown.fields import text_of
from aida.primitives.markdown.markup import split_frontmatter
from aida.primitives.markdown.note import Note, Ref

_CONFIG = "logseq/config.edn"
_COMMENT = re.compile(r'("(?:\\.|[^"\\])*")|;[^\n]*')
_BACKUPS = ("/logseq/bak/", "/logseq/version-files/")
_OTHER_PAGES = (".org", ".edn")
_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_ORG_NAMES = re.compile(r"^#\+(?:title|alias):[ \t]*(.+)", re.IGNORECASE | re.MULTILINE)


def _page_name(path: str, note: Note | None = None) -> str:
    return (note and note.title) or unquote(path.rpartition("/")[2].rpartition(".")[0].replace("___", "/"))


class _GraphResolver(Resolver):
    def __init__(self, graph: "Logseq", listing: Listing, notes: Mapping[str, Note]) -> None:
        from aida.primitives.markdown.outline import names_in

        super().__init__(graph.root, listing)
        self.notes, self._date_order = notes, graph.date_order
        files = [*notes, *graph.other_pages]
        # Later entries win: a page's own name over an alias, and that over a file name in the old format.
        self._pages = {folded(_page_name(path).replace(".", "/")): path for path in files}
        self._pages |= {folded(_page_name(path)): path for path in files}
        self._pages |= {folded(name): path for path, names in graph.other_pages.items() for name in names}
        for path, note in notes.items():
            self._pages |= {
                folded(name): path for name in (*names_in(text_of(note.fields, "alias")), *note.anchors) if name
            }
        self._pages |= {folded(_page_name(path, note)): path for path, note in notes.items()}
        self.journals = {re.sub(r"\D", "", _page_name(path)): path for path in files if path.startswith(graph.journals)}

    def wiki(self, source: str, written: str) -> list[str]:
        if page := self._pages.get(folded(written).strip("/")):
            return [page]
        with suppress(DateError):
            day = parse_date(
                re.sub(r"^(?!Ma)[MTWFS][a-z]+, |(?<=\d)(?:st|nd|rd|th)\b", "", written).replace("_", "-"),
                self._date_order,
            )
            # A day with no journal is a date, not a page that anyone means to write.
            return [self.journals.get(str(day).replace("-", ""), source)] if day.day else []
        return []

    def elsewhere(self, source: str, path: str) -> list[str]:
        """`[words](name)` names a page, and `../assets/` is the graph's from any depth."""
        _, assets, name = path.partition("../assets/")
        return [f"assets/{name}"] if assets and self.exists(f"assets/{name}") else self.wiki(source, path)


class Logseq(Dialect):
    profile = "logseq"
    allows_unwritten_notes = creates_linked_pages = True

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._config = _COMMENT.sub(lambda found: found[1] or "", self._text(_CONFIG))
        self.journals = "".join(self._setting("journals-directory") or ["journals"]) + "/"
        titles = "".join(self._setting("journal/page-title-format"))
        self.date_order = "dmy" if 0 <= titles.find("d") < titles.find("M") else "mdy"
        folders = (*(self._setting("pages-directory") or ["pages"]), self.journals, "whiteboards")
        others = sorted(
            path for folder in folders for path in (root / folder.strip("./")).glob("*") if path.suffix in _OTHER_PAGES
        )
        self.other_pages = {
            name: self._names_in(name) for name in (path.relative_to(root).as_posix() for path in others)
        }
        """Org pages and whiteboards, each with the further names and block ids by which links reach it."""

    @classmethod
    def matches(cls, root: Path) -> bool:
        return (root / _CONFIG).is_file()

    def configured(self, profile: Profile) -> Profile:
        hidden = [f"/{path.lstrip('/')}" for path in self._setting("hidden")]
        return replace(profile, exclude=(*profile.exclude, *_BACKUPS, *hidden))

    def read_note(self, data: bytes, *, links_only: bool, unless: tuple[bytes, ...]) -> Note:
        from aida.primitives.markdown.outline import read_outline

        return read_outline(data)

    def resolver(self, listing: Listing, notes: Mapping[str, Note], names: Mapping[str, str]) -> Resolver:
        return _GraphResolver(self, listing, notes)

    def is_unwritten(self, ref: Ref) -> bool:
        return not ref.written.startswith("((") if ref.style == "wiki" else not re.search(r"[./]", ref.written)

    def may_work(self, source: str, ref: Ref) -> str | None:
        if ref.written.startswith("(("):
            return "only Logseq's own history may know the block that was meant"
        return "Logseq shows a page for every name that is linked" if self.is_unwritten(ref) else None

    def navigation(self, resolver: Resolver) -> set[str]:
        """Journals, favourites, and the pages that a tag or a namespace lists."""
        assert isinstance(resolver, _GraphResolver)
        notes = resolver.notes
        spaced = {path: name for path, note in notes.items() if "/" in (name := _page_name(path, note))}
        names = {"contents", *self._setting("favorites"), *self._setting("page")}
        names |= {tag for note in notes.values() for tag in note.tags} | {
            name.partition("/")[0] for name in spaced.values()
        }
        return {*resolver.journals.values(), *spaced, *(path for name in names for path in resolver.wiki("", name))}

    def refuse_moves(self, moves: Mapping[str, str], notes: Mapping[str, Note]) -> None:
        for old, new in moves.items():
            is_page = old in notes or old in self.other_pages
            is_renamed = new in notes or folded(_page_name(old, notes.get(old))) != folded(
                _page_name(new, notes.get(old))
            )
            if is_page and (is_renamed or old.startswith(self.journals) != new.startswith(self.journals)):
                problem = "the page would lose its name, by which links, tags, properties and queries reach it"
                raise FileError(old, None, problem, "Rename or merge it in Logseq, which rewrites all of those.")

    def with_fields(self, data: bytes, file: str, fields: Mapping[str, Any]) -> bytes:
        from aida.primitives.markdown.outline import with_properties

        has_yaml = split_frontmatter(data)[0]
        return super().with_fields(data, file, fields) if has_yaml else with_properties(data, fields)

    def page_link(self, target: str, note: Note, words: str | None) -> str | None:
        name = _page_name(target, note)
        return f"[[{words or name}]]" if folded(words or name) == folded(name) else f"[{words}]([[{name}]])"

    def _setting(self, key: str) -> list[str]:
        """The text, or the list of texts, that follows the key."""
        found = re.search(rf':{re.escape(key)}\s+("[^"]*"|\[[^\]]*\])', self._config)
        return re.findall(r'"([^"]+)"', found[1]) if found else []

    def _names_in(self, file: str) -> list[str]:
        text = self._text(file)
        ids = _ID.findall(re.sub(r"\(\([\w-]+\)\)", "", text))
        names = [name.strip() for line in _ORG_NAMES.findall(text) for name in (line, *line.split(","))]
        return [*names, *(f"(({one}))" for one in ids)]

    def _text(self, file: str) -> str:
        path = self.root / file
        return read_limited(path, 64 * MIB, file).decode("utf-8-sig", errors="replace") if path.is_file() else ""
