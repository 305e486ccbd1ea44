"""Eleventy."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatch
from urllib.parse import unquote

from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.config_files import read_script, setting, table, text
from aida.primitives.kb.sites.liquid import LIQUID_BLOCKS, LIQUID_RAW, filtered_address
from aida.primitives.kb.sites.site import Lookup, MenuEntry, Site, as_folder, inside, joined, without_ending
from aida.primitives.markdown.fields import text_of, values_of
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.note import Note, Ref
from aida.primitives.markdown.site_markup import Syntax, Tag
from aida.primitives.markdown.tag_values import Templating

_TEMPLATES = (".njk", ".html", ".liquid", ".webc", ".hbs", ".11ty.js")
_PERMALINK = re.compile(rb"^permalink:(.*\{.*)", re.MULTILINE)
_ADDRESS_IN_TAG = rb"""(?:\]\(|\]:[ ]|=")\s*\{%%-?\s*(?:%b)\s+["']([^"'{}]+)["']\s*-?%%\}"""
_TAKES_ADDRESS = re.compile(rb"""(?:\]\(|\]:[ ]|=")\s*\{%-?\s*(\w+)\s+["']/""")
_REDIRECTS = re.compile(rb"\bdata\.(?:redirect_from|aliases)\b")
_PAGE_VALUE = re.compile(r"\{\{-?\s*page\.(fileSlug|filePathStem)\s*-?\}\}")


def _page_value(name: str, stem: str) -> str:
    undated = re.sub(r"\d{4}-\d\d-\d\d-(?=[^/]+$)", "", stem)
    return f"/{undated}" if name == "filePathStem" else posixpath.basename(re.sub(r"(^|/)index$", "", undated))


class Eleventy(Site):
    name = "Eleventy"
    step_settings = (b"addtransform", b"amendlibrary", b"setlibrary", b"addpreprocessor")
    templating = Templating(runs_in_code=True)
    prepends_base = True
    syntax = Syntax(
        tags=(
            filtered_address("url"),
            Tag("address", re.compile(_ADDRESS_IN_TAG % rb"\w+")),
        ),
        indents_code=False,
        hidden=LIQUID_BLOCKS,
        verbatim=LIQUID_RAW,
    )
    inserts = re.compile(rb"""\{%-?\s*(?:include\s+["'](?:[^"']*/)?([\w-]+)[\w.]*["']|(?:include|render\w*|for)\b)""")

    def configure(self, listing: Listing) -> None:
        data = self.read(self.config)
        script = read_script(data)
        folders = table(setting(script, "dir"))
        called = re.search(rb"""setInputDirectory\(\s*["']([^"']+)""", data)
        flag = re.search(rb"--input[= ]([\w./-]+)", self.read(self.at("package.json")))
        source = self.at(text(folders.get("input"), given[1].decode() if (given := called or flag) else ""))
        self.content, self.base = [source], as_folder(text(setting(script, "pathPrefix")))
        self.static = dict.fromkeys([source, *[self.at("public")] * (b"public" in data), self.folder], "/")
        self.knows_slugs = False
        has_own_rule = re.search(rb"""\bslugify\s*[,(}=]|\bslugify\s*:(?!\s*\w+\.getFilter\(["']slug)""", data)
        self._lowers_ids = bool(re.search(rb"markdown-it-anchor|IdAttributePlugin", data)) and not has_own_rule
        self._follows_files = b"InputPathToUrl" in data
        parts = [joined(source, text(folders.get(key), f"_{key}")) for key in ("includes", "layouts", "data")]
        ignored = self.read(self.at(".eleventyignore")).decode(errors="replace").split()
        self._excluded = [*parts, self.at(text(folders.get("output"), "_site")), *map(self.at, ignored)]
        self._computed: list[str] = []
        """Folders whose data files set permalinks."""
        self._tagged: list[str] = []
        for file in self.files_in(listing, source, (".json", ".11tydata.js", ".11tydata.cjs", ".11tydata.mjs")):
            if ".11tydata." in file or without_ending(file).endswith(f"/{posixpath.basename(folder_of(file))}"):
                self._computed += [folder_of(file)] * (b"permalink" in (own := self.read(file)))
                self._tagged += [folder_of(file)] * (b"tags" in own)
        self.read_templates(listing, *parts[:2])
        self.add_menus(self.files_in(listing, parts[2], (".json", ".yml", ".yaml", ".js")))
        if b"permalink" in b"".join(v for file, v in self.menus.items() if inside(file, parts[2]) and ".js" in file):
            self._computed.append(source)
        self.gaps += [f"data files compute the addresses in {one or 'the root'}" for one in self._computed]
        if not isinstance(folders.get("input", ""), str) or b"addTemplate(" in data:
            self.gaps.append("code computes where its pages come from")
        for file in filter(self._is_source, self.files_in(listing, source, _TEMPLATES)):
            self.menus[file] = self.read(file)
            if address := self.address(file, self.read_note(self.menus[file], links_only=False, unless=())):
                self.fixed[address] = file
        self._find_address_tags([*self.menus.values(), *map(self.read, filter(self.holds, listing.notes))])

    def _find_address_tags(self, sources: list[bytes]) -> None:
        """A shortcode that is given a path from the top somewhere takes addresses. Another may take any name."""
        self._address_tags = sorted({name for data in sources for name in _TAKES_ADDRESS.findall(data)})
        own = Tag("address", re.compile(_ADDRESS_IN_TAG % (b"|".join(self._address_tags) or b"(?!)")))
        self.syntax = self.syntax._replace(tags=(*self.syntax.tags[:-1], own))

    def has_anchor(self, note: Note, ref: Ref) -> bool:
        is_given = ref.fragment in note.anchors or ref.fragment in self.layout_ids or ref.style == "wiki"
        has_capitals = (fragment := unquote(ref.fragment).partition(":~:")[0]) != fragment.lower()
        return (is_given or not (self._lowers_ids and has_capitals)) and super().has_anchor(note, ref)

    def _is_source(self, path: str) -> bool:
        return not any(fnmatch(path, one) or inside(path, one) for one in self._excluded if one)

    def holds(self, path: str) -> bool:
        return super().holds(path) and self._is_source(path)

    def read_note(self, data: bytes, *, links_only: bool, unless: tuple[bytes, ...]) -> Note:
        """Fields keep no template tag's words, and a permalink's are needed."""
        note = super().read_note(data, links_only=links_only, unless=unless)
        if "{" in text_of(note.fields, "permalink") and (found := _PERMALINK.search(data)):
            return note._replace(fields={**note.fields, "permalink": found[1].decode().strip().strip("\"'")})
        return note

    def address(self, path: str, note: Note) -> str | None:
        stem = without_ending(inside(path, self.content[0]) or "").removesuffix(".11ty")
        permalink = _PAGE_VALUE.sub(lambda found: _page_value(found[1], stem), text_of(note.fields, "permalink"))
        if "{" in permalink or {"pagination", "eleventycomputed"} & note.fields.keys():
            # One that only serves the redirects of other pages adds no address that `aliases` lacks.
            if not (permalink.lstrip("/").startswith("{") and _REDIRECTS.search(self.menus.get(path, b""))):
                self.open.append("/" + permalink.partition("{")[0].lstrip("/"))
            return None
        if permalink:
            return None if permalink == "false" else re.sub("/+", "/", f"/{permalink}")
        if any(inside(path, folder) for folder in self._computed):
            return None
        is_index = posixpath.basename(stem) in ("index", posixpath.basename(folder_of(stem)))
        return as_folder(folder_of(stem) if is_index else stem)

    def aliases(self, path: str, note: Note) -> list[str]:
        return [as_folder(one) for key in ("redirect_from", "aliases") for one in values_of(note.fields, key)]

    def named_files(self, routes: Lookup, source: str, path: str, style: Style) -> list[str]:
        if not self._follows_files and (is_note(path) or path.startswith("/") or style == "address"):
            return []
        return [joined(folder_of(source), path), joined(self.content[0], path)]

    def may_be_built(self, source: str, path: str, style: Style) -> str | None:
        is_asset = posixpath.splitext(path.rstrip("/"))[1] not in ("", ".md", ".html")
        return "the configuration's code copies files" if is_asset else None

    def menu_entries(self, file: str, data: bytes) -> Iterator[MenuEntry]:
        yield from super().menu_entries(file, data)
        tags = (one for one in self.syntax.tags[-1].pattern.finditer(data) if b":" not in one[1])
        yield from (MenuEntry(file, one.span(1), "address", is_sure=True) for one in tags)

    def is_listed(self, path: str, note: Note) -> bool:
        return bool({"tags", "eleventynavigation"} & note.fields.keys()) or any(inside(path, f) for f in self._tagged)
