"""What a move means for the published sites of a base: their links, their menus and their addresses."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from aida.primitives.changes.change import Edit, Splice, spliced
from aida.primitives.core.text import MIB, line_at
from aida.primitives.kb.base import Base
from aida.primitives.kb.link_paths import markdown_path, relative
from aida.primitives.kb.repairs.link_writing import is_from_root
from aida.primitives.kb.resolver import Resolver, decoded_path, folder_of
from aida.primitives.kb.sites.published import Published
from aida.primitives.kb.sites.routes import Routes, escaped
from aida.primitives.markdown.links import Link

_MOST_NAMED = 10


class SiteMove:
    def __init__(self, base: Base, before: Published, resolver: Resolver, moves: Mapping[str, str]) -> None:
        """The `resolver` is for the base as the move leaves it."""
        after = resolver.overlay
        assert isinstance(after, Published)
        self._base, self._before, self._moves = base, before, moves
        self._after = dict(zip(before.routes, after.routes, strict=True))
        self._published_after = after
        self._unfollowed: list[str] = []

    def holds(self, path: str) -> bool:
        return self._before.routes_of(path) is not None

    def is_affected(self, path: str) -> bool:
        """An address may lead to a moved page without sharing its name."""
        return self.holds(path) and any(found[0] in self._moves for _, found in self._base.links[path] if found)

    def new_name(self, path: str, data: bytes, link: Link, written: str) -> str | None:
        """The path that keeps a page's link true; None if it needs none, or none can."""
        before, source = self._before.routes_of(path), self._moves.get(path, path)
        assert before is not None
        old, now = before.locate(path, written, link.style), self._published_after.routes_of(source)
        in_repository = self._base.resolver.markdown(path, written) if link.style in ("inline", "definition") else []
        if not (old.file or in_repository):
            if path in self._before.included:
                return None
            return self._rebased(before, path, written, is_address=old.is_address) if link.style != "label" else None
        target = self._moves.get(was := old.file or in_repository[0], was)
        if old.file and now:
            if now.locate(source, written, link.style).file == target:
                return None
            if name := now.spelling(source, target, written, link.style, before.manners(path, was, written)):
                return name
        if (source, target) == (path, was):
            return None
        if old.file and now:
            self._unfollowed.append(
                f"{source}:{line_at(data, link.start)} links to {target}, which has no known address on that site"
            )
        if link.style not in ("inline", "definition"):
            return None
        like = written if in_repository else posixpath.basename(target)
        return markdown_path(source, target, like, from_root=is_from_root(path, written, was))

    def _rebased(self, before: Routes, path: str, written: str, *, is_address: bool) -> str | None:
        """A relative link to what only the build knows must lead to the same place from the page's new one."""
        source, name = self._moves.get(path, path), decoded_path(written)
        if source == path or name.startswith(("/", "@")):
            return None
        old, new = before.public_address(path), self._after[before].public_address(source)
        if is_address and not name.endswith((".md", ".mdx")):
            if not (old and new):
                self._unfollowed.append(f"{source} links to {written}, an address that aida cannot follow")
                return None
            # Padding keeps the steps that lead above the site.
            path, source = (f"{'_/' * name.count('../')}{one[1:]}" for one in (old, new))
        meant = posixpath.normpath(posixpath.join(folder_of(path), name))
        padding = "_/" * meant.count("../")
        moved = relative(padding + source, posixpath.normpath(padding + meant)) + "/" * name.endswith("/")
        return escaped(f"./{moved}" if name.startswith("./") and not moved.startswith(".") else moved)

    def menu_edits(self) -> Iterator[Edit]:
        splices: dict[str, dict[int, Splice]] = {}
        menus: dict[str, bytes] = {}
        for before, after in self._after.items():
            menus |= before.site.menus
            for entry, written, was in before.menu():
                target, start = self._moves.get(was, was), entry.span[0]
                if target == was or after.locate(entry.file, entry.prefix + written, entry.style).file == target:
                    continue
                manners = before.manners(entry.file, was, entry.prefix + written)
                name = after.spelling(entry.file, target, written, entry.style, manners, entry.prefix)
                if name and not re.search(r"""['"`\\#]|: """, name):
                    splice = Splice(start, start + len(written.encode()), name.encode())
                    splices.setdefault(entry.file, {})[start] = splice
                else:
                    line = line_at(menus[entry.file], start)
                    self._unfollowed.append(f"{entry.file}:{line} lists {written}; change that entry by hand")
        for file, own in splices.items():
            yield Edit(file, menus[file], tuple(sorted(own.values())))

    def warnings(self, rewritten: Mapping[str, list[Splice]]) -> list[str]:
        """Call it once the edits are made."""
        changed: dict[str, str] = {}
        for before, after in self._after.items():
            for path, to in self._moves.items():
                old, new = before.public_address(path), after.public_address(to)
                if path in before.pages and old is None:
                    changed[f"\0{path}"] = (
                        f"The public address of {path} may change, and links by address do not follow"
                    )
                elif path in before.pages and old and old != new:
                    what = f"changes to {new}" if new else "is no longer published"
                    changed[old] = f"The public address {old} {what}; add a redirect for links from elsewhere"
        for path in self._moves.keys() & self._base.notes.keys():
            parts = {found[0] for ref, found in self._base.links[path] if found and ref.style == "include"} | {path}
            for part in sorted(parts & self._before.included & self._base.notes.keys()):
                if any(ref.written[:1] not in ("", "/") for ref in self._base.notes[part].refs):
                    self._unfollowed.append(f"{part} is shown within another page; check its relative links there")
        notes = list(changed.values())
        more = [f"{len(notes) - _MOST_NAMED} more public addresses change"] * (len(notes) > _MOST_NAMED)
        return [
            *notes[:_MOST_NAMED],
            *more,
            *dict.fromkeys(self._unfollowed),
            *self._mentions([*changed, *self._old_names()], rewritten),
        ]

    def _old_names(self) -> Iterator[str]:
        """A template may ask for a page by a name that is not its address."""
        for routes in self._after:
            for path in self._moves.keys() & routes.pages.keys():
                yield from filter(None, routes.site.names(path, routes.pages[path]))

    def _mentions(self, addresses: list[str], rewritten: Mapping[str, list[Splice]]) -> Iterator[str]:
        """Where an old address still stands: in a whole URL, in frontmatter, or in code."""
        names = [quote(one.removesuffix(".html").rstrip("/"), errors="replace") for one in addresses if one[0] == "/"]
        if not any(names):
            return
        either = "|".join(re.escape(name) for name in names if name)
        pattern = re.compile(rf"""(?:://[^/\s]+|["'(\s])({either})(?:\.html|/)?(?=["')#?\s]|\Z)""".encode())
        menus = (file for routes in self._after for file in routes.site.menus)
        for path in dict.fromkeys((*self._base.listing.notes, *self._base.listing.attachments, *menus)):
            file = self._base.root / path
            try:
                data = file.read_bytes() if file.stat().st_size < MIB else b""
            except OSError:
                continue
            if found := pattern.search(data := spliced(data, rewritten.get(path, []))):
                yield f"{self._moves.get(path, path)}:{line_at(data, found.start(1))} still names {found[1].decode()}"
