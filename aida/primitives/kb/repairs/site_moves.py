"""What a move means for the published sites of a base: their links, their menus and their addresses."""

import glob
import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from aida.primitives.changes.change import Edit, Splice
from aida.primitives.core.text import line_at
from aida.primitives.kb.base import Base
from aida.primitives.kb.link_paths import markdown_path, relative
from aida.primitives.kb.listing import is_note
from aida.primitives.kb.repairs.link_writing import is_from_root
from aida.primitives.kb.repairs.old_names import OldNames, page_name
from aida.primitives.kb.resolver import Resolver, decoded_path, folder_of
from aida.primitives.kb.sites.published import MARKDOWN_STYLES, Published
from aida.primitives.kb.sites.routes import Routes, escaped
from aida.primitives.kb.sites.site import joined, without_ending
from aida.primitives.markdown.links import Link, Style
from aida.primitives.markdown.markup import Markup
from aida.primitives.markdown.tag_values import Value, tag_values

_MOST_NAMED = 10
_DOTTED_PATH = re.compile(rb"(?<![\w./-])(?:\.\.?/)+[\w./@-]*\w")
_IS_DIRECTIVE = re.compile(rb"(?:`{3,}|~{3,})[ \t]*(?:\{[^{}\n]*\}|[^\n]*(?:file|include)=)")
_VALUE_STYLES: tuple[Style, ...] = ("html", "inline", "file", "menu", "address")


class SiteMove:
    def __init__(self, base: Base, before: Published, resolver: Resolver, moves: Mapping[str, str]) -> None:
        """The `resolver` is for the base as the move leaves it."""
        after = resolver.overlay
        assert isinstance(after, Published)
        self._base, self._before, self._moves = base, before, moves
        self._after = dict(zip(before.routes, after.routes, strict=True))
        self._published_after = after
        self._broken: dict[str, str] = {}

    def holds(self, path: str) -> bool:
        return self._before.routes_of(path) is not None

    def is_affected(self, path: str) -> bool:
        """An address may lead to a moved page without sharing its name."""
        return self.holds(path) and (
            any(found[0] in self._moves for _, found in self._base.links[path] if found)
            or bool(self._last_parts.search(self._base.read(path)))
        )

    @cached_property
    def _last_parts(self) -> re.Pattern[bytes]:
        """Of every name and address of the moved pages."""
        names = {page_name(path) for path in self._moves}
        for routes in self._before.routes:
            for path in self._moves.keys() & routes.pages.keys():
                own = (routes.addresses.get(path, ""), *routes.site.names(path, routes.pages[path]))
                names |= {posixpath.basename(one.removesuffix(".html").rstrip("/")) for one in own}
        either = b"|".join(re.escape(one.encode(errors="replace")) for one in names if one)
        return re.compile(either or b"(?!)", re.IGNORECASE)

    def new_values(self, path: str, data: bytes, markup: Markup) -> Iterator[tuple[Value, str | None]]:
        """Each value of a tag or field that leads somewhere, with its new text if it needs one and is surely a link."""
        before, source = self._before.routes_of(path), self._moves.get(path, path)
        if before is None:
            return
        after = self._after[before]
        for value in tag_values(data, markup, before.site.templating):
            readings = {style: file for style in _VALUE_STYLES if (file := before.locate(path, value.text, style).file)}
            name = None
            if readings:
                # The template may read it in any of these ways, so each must hold.
                wanted = {style: self._moves.get(file, file) for style, file in readings.items()}
                style, was = next(iter(readings.items()))
                is_kept = _leads_to(after, source, value.text, wanted)
                if value.is_link and not is_kept:
                    manners = before.manners(path, was, value.text)
                    name = after.spelling(source, wanted[style], value.text, style, manners)
                    name = name if name and _leads_to(after, source, name, wanted) else None
            elif os.path.isfile(self._base.root / (beside := joined(folder_of(path), value.text))):
                is_kept = joined(folder_of(source), value.text) == self._moves.get(beside, beside)
            elif value.is_link and value.text.startswith(("./", "../")):
                is_kept, name = True, self._rebased(before, path, line_at(data, value.span[0]), value.text, True)
            else:
                continue
            name = None if re.search(r"""[\s'"`\\#:]""", name or "") else name
            if not (is_kept or name):
                self._broken[f"{source}:{line_at(data, value.span[0])}"] = f"gives {value.text} to a template"
            yield value, name

    def new_urls(self, path: str, data: bytes, markup: Markup) -> Iterator[Splice]:
        """A page goes out together with the move, so its whole URLs can follow. Those of a README would be early."""
        if (before := self._before.routes_of(path)) is None:
            return
        after, urls = self._after[before], before.site.whole_urls
        for link in markup.links:
            is_plain = link.style in ("definition", "html") or (link.style == "inline" and link.has_label)
            if is_plain and (url := urls.match(data, link.destination_start, link.destination_end)):
                target = self._moves.get(before.file_on_host(old := url[1].decode()) or "")
                if target and after.file_on_host(old) != target and (new := after.readdressed(old, target)):
                    yield Splice(*url.span(1), new.encode())

    def new_name(self, path: str, data: bytes, link: Link, written: str) -> str | None:
        """The path that keeps a page's link true; None if it needs none, or none can."""
        before, source = self._before.routes_of(path), self._moves.get(path, path)
        assert before is not None
        old, now = before.locate(path, written, link.style), self._published_after.routes_of(source)
        # An address that may work on the site is not a file's path, however much it looks like one.
        is_path = link.style in MARKDOWN_STYLES and not (old.is_address and old.doubt and not is_note(written))
        in_repository = self._base.resolver.markdown(path, written) if is_path else []
        if not (old.file or in_repository):
            if path in self._before.included:
                return None
            line = line_at(data, link.start)
            return self._rebased(before, path, line, written, old.is_address) if link.style != "label" else None
        target = self._moves.get(was := old.file or in_repository[0], was)
        leaves = was in before.pages and not self._published_after.routes_of(target) and link.style != "include"
        if old.file and now and not leaves:
            is_unsure = before.site.guesses_lookup and link.style in (*MARKDOWN_STYLES, "html")
            as_address = is_unsure and before.leads_to(path, written, link.style, was, as_address=True)
            if now.leads_to(source, written, link.style, target, as_address=as_address):
                return None
            manners = before.manners(path, was, written)
            if name := now.spelling(source, target, written, link.style, manners, as_address=as_address):
                return name
        if (source, target) == (path, was):
            return None
        if old.file and (now or link.style not in MARKDOWN_STYLES):
            place = f"{source}:{line_at(data, link.start)}"
            self._broken[place] = f"links to {target}, which has no known address on that site"
        if link.style not in MARKDOWN_STYLES:
            return None
        like = written if in_repository else posixpath.basename(target)
        return markdown_path(source, target, like, from_root=is_from_root(path, written, was))

    def _rebased(self, before: Routes, path: str, line: int, written: str, is_address: bool) -> str | None:
        """A relative link to what only the build knows must lead to the same place from the page's new one."""
        source, name = self._moves.get(path, path), decoded_path(written)
        if source == path or name.startswith(("/", "@")):
            return None
        old, new = before.public_address(path), self._after[before].public_address(source)
        if is_address and not name.endswith((".md", ".mdx")):
            if not (old and new):
                if folder_of(source) != folder_of(path) or _is_index(source) != _is_index(path):
                    self._broken[f"{source}:{line}"] = f"links to {written}, an address that aida cannot follow"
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
                    self._broken[f"{entry.file}:{line}"] = f"lists {written}; change that entry by hand"
        for file, own in splices.items():
            yield Edit(file, menus[file], tuple(sorted(own.values())))

    def breaks(self, rewritten: Mapping[str, list[Splice]]) -> dict[str, str]:
        """Each place that leads to a moved page and cannot follow, with what it says. Call it once the edits are made."""
        broken = dict(self._broken)
        for before, after in self._after.items():
            for path in sorted(self._moves.keys() & before.pages.keys()):
                broken = dict(self._stranded(before, path, rewritten.get(path, []))) | broken
            broken |= OldNames(self._base, before, after, self._moves).places(rewritten)
            for path in sorted(self._moves.keys() & before.pages.keys()):
                for other, _ in before.translations(path, self._moves[path]):
                    if other not in self._moves:
                        broken[other] = f"is a translation of {path}, and cannot follow it"
        return broken

    def _stranded(self, before: Routes, path: str, splices: list[Splice]) -> Iterator[tuple[str, str]]:
        """Paths in a syntax that aida does not know, such as a plugin's, which reach a file only from the old folder."""
        source, data = self._moves[path], self._base.read(path)
        if folder_of(source) == folder_of(path) or not before.pages[path].lines:
            return
        markup = before.site.scan(data)
        shown = [one for one in markup.code if not _IS_DIRECTIVE.match(data, one[0])]
        known = [*(one[:2] for one in splices), *((one.destination_start, one.destination_end) for one in markup.links)]
        for found in _DOTTED_PATH.finditer(data):
            was, now = (joined(folder_of(one), found[0].decode()) for one in (path, source))
            is_lost = self._names_a_file(was) and now != self._moves.get(was, was)
            is_seen = any(start < found.end() and found.start() < end for start, end in (*known, *shown))
            if is_lost and not is_seen:
                yield f"{source}:{line_at(data, found.start())}", f"names {found[0].decode()} from its old folder"

    def _names_a_file(self, path: str) -> bool:
        """Also as an import does, which leaves out the ending or the `index`."""
        whole = str(self._base.root / path)
        return os.path.isfile(whole) or any(glob.glob(glob.escape(whole) + rest) for rest in (".*", "/index.*"))

    def warnings(self) -> list[str]:
        """The public addresses that change, and what a person should look over."""
        changed, doubts = [], []
        for before, after in self._after.items():
            for path in filter(before.pages.__contains__, self._moves):
                old, new = before.public_address(path), after.public_address(self._moves[path])
                if old is None:
                    changed.append(f"The public address of {path} is not known, and may change")
                elif old != new:
                    what = f"changes to {new}" if new else "is no longer published"
                    changed.append(f"The public address {old} {what}; add a redirect for links from elsewhere")
        for path in self._moves.keys() & self._base.notes.keys():
            parts = {found[0] for ref, found in self._base.links[path] if found and ref.style == "include"} | {path}
            for part in sorted(parts & self._before.included & self._base.notes.keys()):
                if any(ref.written[:1] not in ("", "/") for ref in self._base.notes[part].refs):
                    doubts.append(f"{part} is shown within another page; check its relative links there")
        more = [f"{len(changed) - _MOST_NAMED} more public addresses change"] * (len(changed) > _MOST_NAMED)
        return [*changed[:_MOST_NAMED], *more, *dict.fromkeys(doubts)]


def _is_index(path: str) -> bool:
    return page_name(path) != posixpath.basename(without_ending(path))


def _leads_to(routes: Routes, source: str, written: str, wanted: Mapping[Style, str]) -> bool:
    return all(routes.locate(source, written, style).file == file for style, file in wanted.items())
