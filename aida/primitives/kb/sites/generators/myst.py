"""MyST, under Sphinx, Jupyter Book or mystmd."""

import re
from collections.abc import Iterator
from pathlib import Path

from aida.primitives.kb.listing import Listing, is_note
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.sites.site import Lookup, MenuEntry, Site, holds_word, inside, joined, without_ending
from aida.primitives.markdown.links import Style
from aida.primitives.markdown.markup import Markup, within
from aida.primitives.markdown.note import Note, Ref
from aida.primitives.markdown.site_markup import Syntax, Tag

_LABEL = re.compile(rb"^[ \t]*(?:\(([^()\r\n]+)\)=|:?(?:name|label):[ \t]*(\S+)|\.\. _([^:\r\n]+):)[ \t]*\r?$", re.M)
_OPENING = rb"^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(?:`{3,}|:{3,}|~{3,})[ \t]*"
_TOC_ENTRY = re.compile(rb"^[ \t]*(?:[^\n<]*<([^\s<>*]+)>|(?!self\s)([^\s:<>*#%-][^\s:<>*]*))[ \t]*\r?$", re.MULTILINE)
_RST_ENTRY = re.compile(rb"^[ \t]+(?:[^\n<]*<)?([\w./-]+)>?[ \t]*\r?$", re.MULTILINE)
_RST_DOC = re.compile(rb":doc:`(?:[^`<]*<)?([^`<>]+)")
_RST_DIRECTIVE = re.compile(rb"\.\. (?:(?:literal)?include|image|figure):: +(\S+)")
_OPTION = re.compile(rb"^[ \t]*:(?:link|file|img-top|img-bottom|img-background):[ \t]+(\S+)[ \t]*\r?$", re.MULTILINE)
_YAML_ENTRY = re.compile(rb"""\b(?:file|root):[ \t]*["']?([^\s"']+)""")
_ENDINGS = ("", ".md", ".rst", ".ipynb")


def _directive(names: bytes) -> re.Pattern[bytes]:
    return re.compile(_OPENING + rb"\{(?:%b)\}[^\n]*\n(.*?)^[ \t]*(?:```|:::|~~~)" % names, re.DOTALL | re.MULTILINE)


def _role(names: bytes) -> re.Pattern[bytes]:
    return re.compile(rb"(?<!`)\{(?:%b)\}`(?:[^`<]*<([^`<>]+)>|([^`<>]+))`" % names)


class Myst(Site):
    name = "MyST"
    step_settings = (b"def setup(", b"plugins:")
    step_files = re.compile(r".+\.(?:ipynb|rst)")  # pages whose labels aida does not read
    syntax = Syntax(
        tags=(
            Tag("file", _role(b"doc|download")),
            Tag("label", _role(b"ref|numref")),
            Tag("file", _TOC_ENTRY, runs_in_code=True, inside=_directive(b"toctree")),
            Tag("include", re.compile(_OPENING + rb"\{(?:(?:literal)?include|image|figure)\}[ \t]+(\S+)", re.M)),
            Tag("include", _RST_DIRECTIVE, runs_in_code=True, inside=_directive(rb"eval-rst")),
            Tag("file", _RST_DOC, runs_in_code=True, inside=_directive(rb"eval-rst")),
            Tag("file", _OPTION),
            Tag("file", _OPTION, runs_in_code=True, inside=_directive(rb"csv-table|raw")),
        ),
        prose_fences=re.compile(
            rb"\{(?:note|tip|hint|warning|caution|danger|error|important|attention|seealso|admonition|figure|image"
            rb"|(?:literal)?include|toctree|version\w+|deprecated|dropdown|tab.*|card|grid.*|margin|sidebar|list-table)\}"
        ),
        hidden=re.compile(rb"^%[^\r\n]*", re.MULTILINE),
    )
    inserts = re.compile(rb"\{(?:include|eval-rst|auto\w+|glossary)\}")

    @classmethod
    def is_configured_by(cls, root: Path, config: str) -> bool:
        return not config.endswith(".py") or holds_word(root / config, b"myst")

    def configure(self, listing: Listing) -> None:
        settings = self.read(self.config) + self.read(self.at("_config.yml"))
        self.knows_slugs = False
        only_by_name = re.search(rb"""intersphinx_disabled_reftypes *= *\[\s*["']\*""", settings)
        self._has_other_labels = bool(re.search(rb"auto(?:doc|api|section)|references:", settings))
        self._has_other_labels |= b"intersphinx" in settings and not only_by_name
        # A page that the configuration writes is not listed, and nor are its labels.
        self._has_other_labels |= bool(re.search(rb"""\.write(?:_text)?\(|def setup""", settings))
        self._generates = bool(re.search(rb"auto(?:doc2|api|summary)|apidoc|gallery|def setup", settings))
        self.add_menus([self.at("_toc.yml"), self.at("myst.yml"), *self.files_in(listing, self.folder, (".rst",))])
        self._labelled = {label: file for file, data in self.menus.items() for _, label in _labels(data)}
        self._labelled |= dict.fromkeys(("genindex", "modindex", "search"), self.config)
        pages = [self.read(path) for path in listing.notes if inside(path, self.folder)]
        self.lists_every_page = any(b":glob:" in data or b"glob:" in data for data in (*pages, *self.menus.values()))

    def address(self, path: str, note: Note) -> str | None:
        return f"/{without_ending(inside(path, self.folder) or '')}.html"

    def file_address(self, path: str) -> str | None:
        page = inside(path, self.folder)
        return page and "/" + re.sub(r"\.(?:rst|ipynb)$", ".html", page)

    def given_ids(self, data: bytes, markup: Markup) -> Iterator[str]:
        yield from super().given_ids(data, markup)
        yield from (label for at, label in _labels(data) if not within(markup.comments, at))

    def names(self, path: str, note: Note) -> list[str]:
        return [f"#{label.lower()}" for label in note.anchors]

    def named_files(self, routes: Lookup, source: str, path: str, style: Style) -> list[str]:
        label = " ".join(path.lower().split())
        labelled = [*routes.named.get(f"#{label}", ()), *filter(None, [self._labelled.get(label)])]
        if style in ("label", "html"):
            return labelled if style == "label" else []
        place = joined(self.folder if path.startswith("/") else folder_of(source), path)
        return [*(place + ending for ending in _ENDINGS), *labelled]

    def may_be_built(self, source: str, path: str, style: Style) -> str | None:
        may_be_a_label = style == "label" or (style != "include" and "/" not in path and not is_note(path))
        if (self._has_other_labels and may_be_a_label) or ":" in path:
            return "an extension provides further labels"
        return "an extension writes further pages" if self._generates and not is_note(path) else None

    def served_as(self, path: str, style: Style) -> str | None:
        """A card's `:link:` may be an address."""
        return path if style == "file" and path.endswith((".html", "/")) else super().served_as(path, style)

    def may_add_id(self, note: Note, ref: Ref) -> bool:
        return super().may_add_id(note, ref) or (self._has_other_labels and not ref.written.endswith(".md"))

    def menu_entries(self, file: str, data: bytes) -> Iterator[MenuEntry]:
        patterns = (_RST_ENTRY, _RST_DOC) if file.endswith(".rst") else (_YAML_ENTRY,)
        spans = (found.span(1) for pattern in patterns for found in pattern.finditer(data))
        return (MenuEntry(file, span, is_sure=file.endswith(".yml")) for span in spans)


def _labels(data: bytes) -> list[tuple[int, str]]:
    return [(one.start(), one[one.lastindex or 0].decode(errors="replace").lower()) for one in _LABEL.finditer(data)]
