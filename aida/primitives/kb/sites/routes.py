"""Where the links of one site lead, and how to write one that leads to a given file."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from urllib.parse import quote

from aida.primitives.kb.link_paths import relative
from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import composed, decoded_path, folder_of
from aida.primitives.kb.sites.site import MenuEntry, Site, Target, inside, joined, without_ending, words_of
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.note import Note

_LEFT_OUT = ("", *(stem + end for stem in ("", "/index", "/_index") for end in (".md", ".js", ".jsx", ".ts", ".tsx")))
"""What a template or a bundler may add to the name of a file."""


class Routes:
    def __init__(self, site: Site, listing: Listing, notes: Mapping[str, Note]) -> None:
        self.site, self.notes, self._listing = site, notes, listing
        self._files = {composed(path): path for path in (*listing.notes, *listing.attachments, *listing.unread)}
        self.pages = {path: note for path, note in notes.items() if site.holds(path)}
        self.addresses = {path: found for path, note in self.pages.items() if (found := site.address(path, note))}
        self._served = {_output(address): file for address, file in site.fixed.items()}
        for path, note in self.pages.items():
            self._served |= {_output(alias): path for alias in site.aliases(path, note)}
        blank = Note({}, [], "", [], [], [], 0)
        for path in self._files.values():
            if path not in self.pages:
                address = site.address(path, blank) if is_note(path) and site.holds(path) else site.file_address(path)
                self.addresses |= {path: address} if address else {}
        self._served |= {_output(address): path for path, address in self.addresses.items()}
        self._located: dict[tuple[str, str, Style], Target] = {}

    @cached_property
    def named(self) -> Mapping[str, list[str]]:
        """The pages by each of `Site.names`."""
        pages = defaultdict(list)
        for path, note in self.pages.items():
            for name in self.site.names(path, note):
                pages[name].append(path)
        return dict(pages)

    def locate(self, source: str, written: str, style: Style) -> Target:
        if (key := (source, written, style)) not in self._located:
            self._located[key] = self._locate(source, decoded_path(written), style)
        return self._located[key]

    def menu(self) -> Iterator[tuple[MenuEntry, str, str]]:
        """Each entry that leads to a file, with its path as written and that file."""
        for file, data in self.site.menus.items():
            settled = set()  # of several readings of one entry, the first that leads somewhere holds
            for entry in self.site.menu_entries(file, data):
                if entry.span in settled:
                    continue
                written = data[entry.span[0] : entry.span[1]].decode(errors="replace").partition("#")[0]
                if written and (target := self.locate(file, entry.prefix + written, entry.style).file):
                    settled.add(entry.span)
                    yield entry, written, target

    def dead_menu_entries(self) -> Iterator[tuple[str, int, str]]:
        """The file, offset and path of each. Where most entries of a file lead nowhere, a template completes them."""
        sound = {(entry.file, entry.span) for entry, _, _ in self.menu()}
        for file, data in self.site.menus.items():
            entries = list(self.site.menu_entries(file, data))
            dead = {one.span: data[slice(*one.span)].decode(errors="replace") for one in entries if one.is_sure}
            for entry in entries:
                written = dead.get(entry.span, "").partition("#")[0]
                target = self.locate(file, entry.prefix + written, entry.style)
                if (file, entry.span) in sound or target.doubt or not written or _is_comment(data, entry.span[0]):
                    dead.pop(entry.span, None)
            if len(dead) <= sum(one == file for one, _ in sound):
                yield from ((file, span[0], written) for span, written in sorted(dead.items()))

    def translations(self, path: str, to: str) -> Iterator[tuple[str, str]]:
        """The page in each other language, with its place after the move; that is empty if the page leaves its own."""
        language, page = self.site.language_of(path)
        new_language, new_page = self.site.language_of(to) if self.site.holds(to) else (None, "")
        for other in self._by_page.get(page, ()) if page else ():
            if (code := self.site.language_of(other)[0]) != language:
                yield other, self.site.translated(other, code, new_page) if new_language == language else ""

    @cached_property
    def _by_page(self) -> Mapping[str, list[str]]:
        pages = defaultdict(list)
        for path in self.pages:
            pages[self.site.language_of(path)[1]].append(path)
        return pages

    def readdressed(self, path: str, target: str) -> str | None:
        """The path of a whole URL that leads to the target, with the ending that `path` has."""
        forms = filter(None, _address_forms(self.public_address(target)))
        ranked = sorted(forms, key=lambda one: _shape(one) != _shape(path))
        return next((escaped(one) for one in ranked if self.file_on_host(one) == target), None)

    def file_on_host(self, path: str) -> str | None:
        path, base = decoded_path(path), self.site.base
        return self.file_at(f"/{path[len(base) :]}") if f"{path}/".startswith(base) else None

    def files_named(self, arguments: list[str]) -> list[str]:
        """Those that a template may find by one of its arguments, wherever it looks for them."""
        tails = [re.sub(r"^(?:\.{0,2}/|@site/)+", "", one) for one in arguments if re.search(r"/|\.\w+$", one)]
        endings = tuple(f"/{tail}{ending}" for tail in tails for ending in _LEFT_OUT)
        return [file for file in self._files.values() if f"/{file}".endswith(endings)]

    def public_address(self, path: str) -> str | None:
        return self.site.base + self.addresses[path][1:] if path in self.addresses else None

    def spellings(self, source: str, target: str) -> list[str | None]:
        """Every way to write the link, whether it works or not. One place in the list is always one manner."""
        site, note = self.site, self.pages.get(target)
        in_content, in_site = (site.in_content(target) or ("", None))[1], inside(target, site.folder)
        paths = [relative(source, target), in_content and f"/{in_content}", in_content, in_site]
        paths += [in_site and f"/{in_site}", f"@site/{relative(joined(site.folder, 'x'), target)}"]
        paths += [in_content and f"@/{in_content}", posixpath.basename(target)]
        forms = [form for path in paths for form in _file_forms(path)]
        address, own = self.addresses.get(target), self.addresses.get(source)
        for path in (self.public_address(target), address, address and own and _between(own, address)):
            forms += _address_forms(path)
        return [*forms, address and address[1:], *(site.names(target, note) if note else ())]

    def spelling(
        self,
        source: str,
        target: str,
        like: str,
        style: Style,
        manners: tuple[int, ...] = (),
        prefix: str = "",
        *,
        as_address: bool = False,
    ) -> str | None:
        """A path that is seen to lead to the target: in one of the `manners` if it can, else the most like `like`."""
        old = decoded_path(like)

        def difference(option: tuple[int, str]) -> tuple[bool, ...]:
            return option[0] not in manners, *(a != b for a, b in zip(_shape(option[1]), _shape(old), strict=True))

        options = [(number, path) for number, path in enumerate(self.spellings(source, target)) if path]
        for _, path in sorted(options, key=difference):
            if not path.startswith(prefix):
                continue
            path = path.removeprefix(prefix)
            needs_dot = old.startswith("./") or (old.startswith("../") and style == "include") or ":" in path
            path = f"./{path}" if needs_dot and not path.startswith(("/", "./", "../", "@")) else path
            path = escaped(path) if style in ("inline", "definition", "html") else path
            if path and self.leads_to(source, prefix + path, style, target, as_address=as_address):
                return path
        return None

    def leads_to(self, source: str, written: str, style: Style, target: str, *, as_address: bool = False) -> bool:
        """With `as_address`, also if the generator leaves the link to the browser."""
        is_found = self.locate(source, written, style).file == target
        return is_found and (not as_address or self._by_address(source, decoded_path(written), style).file == target)

    def manners(self, source: str, target: str, written: str) -> tuple[int, ...]:
        path = decoded_path(written).removeprefix("./")
        return tuple(number for number, one in enumerate(self.spellings(source, target)) if one == path)

    def _locate(self, source: str, path: str, style: Style) -> Target:
        site = self.site
        if not path:
            return Target(source)
        places = site.named_files(self, source, path, style)
        if file := next(filter(None, (self._files.get(composed(place)) for place in places)), None):
            return Target(file)
        served = site.served_as(path, style)
        found = self._by_address(source, served, style) if served is not None else Target()
        if found.file or found.doubt:
            return found
        if any(map(self._is_beyond_listing, places)):
            return found._replace(doubt="the target is ignored by git, unreadable, hidden or outside the root")
        is_open = site.adds_files or (served is not None and not is_note(path))
        gaps = (gap for gap in site.gaps if is_open and self._may_provide(gap, found.address))
        return found._replace(doubt=next(gaps, "") or site.may_be_built(source, path, style) or "")

    def _may_provide(self, gap: str, address: str) -> bool:
        """A plugin does not add a page among those of a section, unless it names the section or numbers its pages."""
        words = self.site.plugin_words.get(gap)
        if words is None or self.site.adds_files or posixpath.splitext(address)[1] not in ("", ".html"):
            return True
        parts = address.removesuffix(".html").strip("/").split("/")
        known = max((at for at in range(1, len(parts)) if "/".join(parts[:at]) in self._sections), default=0)
        return not known or parts[-1].isdigit() or any(words_of(one) <= words for one in parts[known - 1 : known + 1])

    @cached_property
    def _sections(self) -> set[str]:
        """Each page's address, and those above it."""
        paths = (self.addresses[path].strip("/").split("/") for path in self.pages if path in self.addresses)
        return {"/".join(parts[: at + 1]) for parts in paths for at in range(len(parts))}

    def _is_beyond_listing(self, place: str) -> bool:
        if place.startswith(".") or "/." in place or "node_modules/" in place:
            return place.startswith("../") or os.path.exists(self.site.root / place)
        return self._listing.would_ignore(place) or any(inside(place, one) for one in self._listing.unlistable)

    def _by_address(self, source: str, path: str, style: Style) -> Target:
        base = self.site.base
        if style == "address" or (path.startswith("/") and self.site.prepends_base and style != "html"):
            path = path if f"{path}/".startswith(base) and self.file_at(path) is None else base + path.lstrip("/")
        elif not path.startswith("/"):
            if source not in self.addresses:
                return Target(
                    doubt="" if is_note(path) else "the address of the page itself is not known", is_address=True
                )
            path = posixpath.join(posixpath.dirname(base + self.addresses[source][1:]), path)
        whole = posixpath.normpath(path).replace("//", "/") + "/" * path.endswith(("/", "/.", "/.."))
        if not f"{whole}/".startswith(base):
            if self.site.may_be_at_root and self.file_at(whole):
                return Target(doubt="it works if the site is served at the root of its host", is_address=True)
            is_own = is_note(whole) or self.file_at(whole)
            return Target(doubt="" if is_own else "it leads to another site on the same host", is_address=True)
        address = f"/{whole[len(base) :]}".replace("//", "/")
        file = self.file_at(address)
        is_built = file == "" or (file is None and f"{address}/".startswith(tuple(self.site.open)))
        if (is_built and not is_note(address)) or (file is None and self._may_be_ignored(address)):
            return Target(doubt="the build or the host provides that address", is_address=True)
        return Target(file or "", is_address=True, address=address)

    def file_at(self, address: str) -> str | None:
        """Empty where the build serves something that has no file."""
        bare = address.rstrip("/") if self.site.trims_slash else address
        tried = (_output(address), f"{composed(address)}/index.html", f"{composed(bare)}.html")
        return next((self._served[one] for one in tried if one in self._served), None)

    def _may_be_ignored(self, address: str) -> bool:
        """Whether git ignores a file that would be served there, which a step before the build may write."""
        page = address.removesuffix(".html").rstrip("/")
        places = [joined(folder, page + ending) for folder in self.site.content for ending in (".md", "/index.md")]
        return any(map(self._listing.would_ignore, [*places, *(joined(one, address) for one in self.site.static)]))


def escaped(path: str) -> str:
    return re.sub(r"""[%#?<>&\\ ()\[\]"`$|]""", lambda found: quote(found[0]), path)


def _is_comment(data: bytes, at: int) -> bool:
    line = data[data.rfind(b"\n", 0, at) + 1 : at]
    is_open = any(data.rfind(a, 0, at) > data.rfind(z, 0, at) for a, z in ((b" /*", b"*/"), (b"<!--", b"-->")))
    return is_open or bool(re.search(rb"(?:^|\s)(?:#|//)", line))


def _output(address: str) -> str:
    return composed(f"{address}index.html" if address.endswith("/") else address)


def _between(source: str, target: str) -> str:
    path = posixpath.relpath(target, posixpath.dirname(source))
    if path.rpartition("/")[2] in (".", "..") and not target.endswith("/"):
        return f"{path}/../{posixpath.basename(target)}".removeprefix("./")
    return path + "/" * target.endswith("/")


def _file_forms(path: str | None) -> list[str | None]:
    if not path:
        return [None] * 5
    stem = without_ending(path) if is_note(path) else path
    page = folder_of(stem) if posixpath.basename(stem).lower() in ("index", "_index", "readme") else stem
    return [path, page, f"{page or ('' if path[0] == '/' else '.')}/", stem, f"{stem}.html"]


def _address_forms(address: str | None) -> list[str | None]:
    if not address:
        return [None] * 4
    bare = address.removesuffix(".html").rstrip("/")
    return [address, bare, f"{bare}/", _output(address)]


def _shape(path: str) -> tuple[object, ...]:
    return path[:1] in "/@" and path[:1], is_note(path), path.endswith("/"), path.endswith(".html")
