"""A Word document's lines, with its tables, text boxes, list levels and links."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

from aida.primitives.core.errors import FileError
from aida.primitives.core.text import MIB
from aida.sources.resumes.lines import Line, Look, Run, joined, line_of
from aida.sources.resumes.sections import section_kind

_MAX_UNPACKED_BYTES = 100 * MIB
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_LINK_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


def docx_lines(data: bytes, file: str) -> list[Line]:
    import docx

    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _MAX_UNPACKED_BYTES:
            raise FileError(file, None, "it unpacks to over 100 MiB", "Remove its pictures.")
        document = docx.Document(io.BytesIO(data))
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, SyntaxError) as error:
        raise FileError(file, None, f"this is not a Word document ({error})", "Save it as .docx.") from None
    lines: list[Line] = []
    for section in document.sections[:1]:
        header = section.first_page_header if section.different_first_page_header_footer else section.header
        lines += _blocks(header._element, header)
    return [*lines, *_blocks(document.element.body, document)]


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost descendants with these tags. Content controls and tracked insertions wrap them."""
    for child in element:
        if child.tag in [_W + tag for tag in tags]:
            yield child
        elif not str(child.tag).endswith(("}Fallback", "}del", "}moveFrom")):
            yield from _within(child, *tags)


def _blocks(element: Any, owner: Any) -> Iterator[Line]:
    for block in _within(element, "p", "tbl"):
        if block.tag == _W + "p":
            yield from _paragraph(block, owner)
            for box in _within(block, "txbxContent"):
                yield from _blocks(box, owner)
        else:
            for row in _within(block, "tr"):
                yield from _row([lines for cell in _within(row, "tc") if (lines := list(_blocks(cell, owner)))])


def _row(cells: list[list[Line]]) -> list[Line]:
    """Cells that hold sections are columns. Otherwise the row is one entry, and the cells' first lines stand together."""
    if len(cells) < 2 or any(len(cell) > 2 and any(section_kind(line.text) for line in cell) for cell in cells[1:]):
        return [line._replace(opens_column=len(cells) > 1 and not at) for cell in cells for at, line in enumerate(cell)]
    for cell in cells:
        # Where each value has a cell of its own, two lines in one look are one value.
        is_one = len(cells) > 3 and len(cell) == 2 and cell[0].look == cell[1].look and not cell[1].is_bullet
        if is_one or (len(cell) > 1 and re.search(r"\d\s*(?:[-–—]|bis|to)$", cell[0].text)):
            cell[:2] = [joined(cell[0], cell[1])]
    is_margin_heading = cells[0][0].level and len(cells) == 2 and len(cells[1]) > 1
    if section_kind(cells[0][0].text) and (len(cells[0]) > 2 or is_margin_heading):
        return [line for cell in cells for line in cell]
    firsts = [cell.pop(0) for cell in cells if not cell[0].is_bullet]
    rest = [line for cell in sorted(cells, key=len) for line in cell]
    if not firsts:
        return rest
    runs = [run for line in firsts for run in (*line.runs, Run("\t", line.look))]
    links = tuple(link for line in firsts for link in line.links)
    return [firsts[0]._replace(text="\t".join(line.text for line in firsts), runs=tuple(runs[:-1]), links=links), *rest]


def _paragraph(element: Any, owner: Any) -> Iterator[Line]:
    from docx.text.paragraph import Paragraph
    from docx.text.run import Run as WordRun

    paragraph = Paragraph(element, owner)
    style = paragraph.style
    name = (style.name if style else "") or ""
    level = 1 if name == "Title" else int(name[-1]) + 1 if re.fullmatch(r"Heading \d", name) else 0
    numbering = element.xpath("./w:pPr/w:numPr/w:numId/@w:val") or (
        style.element.xpath("./w:pPr/w:numPr/w:numId/@w:val") if style else []
    )
    is_item = numbering != ["0"] and bool(numbering or re.match("List(?! Paragraph)", name))
    depth = int(next(iter(element.xpath("./w:pPr/w:numPr/w:ilvl/@w:val")), 0)) + bool(re.match(r"List.* \d", name))
    rows: list[list[Run]] = [[]]
    links: dict[str, str] = {}
    for piece in _within(element, "r"):
        run = WordRun(piece, paragraph)
        size = run.font.size or (style.font.size if style else None)
        own_style = "" if piece.getparent().tag == _W + "hyperlink" else piece.style or ""
        font = f"{name}{own_style}{' bold' * bool(run.bold)}{' italic' * bool(run.italic)}"
        look = Look(font, size.pt if size else 11)
        first, *more = re.sub(r" {4,}", "\t", run.text).split("\n")
        rows[-1].append(Run(first, look))
        rows += [[Run(text, look)] for text in more]
        if target := owner.part.rels.get(piece.getparent().get(_LINK_ID)):
            links[target.target_ref] = links.get(target.target_ref, "") + run.text
    for runs in rows:
        line = line_of(re.sub(r"\s*\t\s*", "\t", "".join(run.text for run in runs)), level, is_item and not level)
        if line.text:
            own = tuple((words, address) for address, words in links.items() if words.strip() in line.text)
            yield line._replace(indent=depth, runs=tuple(runs), links=own)
