"""The lines of a PDF, DOCX, Markdown or text file."""

import io
import logging
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from aida.primitives.core.errors import FileError
from aida.primitives.core.text import MIB, decode
from aida.primitives.markdown.markup import split_frontmatter

MAX_DOCUMENT_BYTES = 20 * MIB
MAX_PAGES = 40
_SHORTEST_WRAPPED = 45
_COLUMN_NAMES = re.compile(
    r"(?:(?:years?|dates?|period|when|degree|school|institution|role|title|position|company|employer|location|grade"
    r"|language|level|zeitraum|abschluss|firma|ort)\b[ |]*)+",
    re.IGNORECASE,
)
_PAGE_FURNITURE = re.compile(
    r"(?:.{0,60}[–|·-] )?(?:page |seite )?\d{1,2} ?(?:/|of|von) ?\d{1,2}|last updated.*", re.IGNORECASE
)
_BULLET = re.compile(r"\s*(?:[•▪●◦‣·\uf0b7]\s*|[-*+–]\s+|\d{1,2}[.)]\s+(?!\d))")


class Line(NamedTuple):
    text: str
    level: int = 0
    """Of a heading."""
    is_bullet: bool = False


def read_lines(data: bytes, file: str) -> list[Line]:
    if data[:1024].lstrip().startswith(b"%PDF"):
        lines = list(_pdf(data, file))
        if sum(len(line.text) for line in lines) < 20:
            raise FileError(
                file,
                None,
                "the PDF has no text; it is probably a scan",
                "Run OCR on it (ocrmypdf does), or give the DOCX.",
            )
        return lines
    if file.lower().endswith(".pdf"):
        raise FileError(file, None, "this is not a PDF", "Check that the download is whole.")
    return list(_docx(data, file)) if data.startswith(b"PK") else markdown_lines(decode(data, file))


def markdown_lines(text: str) -> list[Line]:
    data = text.encode()
    body = re.sub(r"<!--.*?-->", "", data[split_frontmatter(data)[1] :].decode(), flags=re.DOTALL)
    lines: list[Line] = []
    for above, written in pairwise(["", *body.splitlines()]):
        if re.fullmatch(r"[\s|:=*_-]*", written):
            if "|" in written and lines and _COLUMN_NAMES.fullmatch(lines[-1].text):
                lines.pop()
            is_underline = above.strip() and re.fullmatch(r"(?:={3,}|-{3,})\s*", written)
            if is_underline and lines and not (lines[-1].is_bullet or lines[-1].level):
                lines[-1] = lines[-1]._replace(level=1 if written.startswith("=") else 2)
            continue
        heading = re.match(r"(#{1,6})\s+", written)
        line = _line(written[heading.end() :], len(heading[1])) if heading else _line(written)
        line = line._replace(text=_without_markup(line.text))
        _add(lines, line, is_wrapped=bool(above.strip()) and (written[:1].isspace() or written[:1].islower()))
    return lines


def _without_markup(text: str) -> str:
    """A link keeps its address."""
    text = re.sub(
        r"!?\[([^\]]*)\]\((?:mailto:|tel:)?([^)]*)\)",
        lambda link: link[2] if link[1] in link[2] else f"{link[1]} ({link[2]})",
        text,
    )
    text = re.sub(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)(.+?)(?<=[^\s\\])\1(?!\w)", r"\2", text)
    text = re.sub(r"<(\S+[@:]\S+)>", r"\1", re.sub(r"\s*<br ?/?>\s*", " | ", text))
    return re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", text).strip("| \\")


def _line(text: str, level: int = 0, is_bullet: bool = False) -> Line:
    bullet = None if level else _BULLET.match(text)
    return Line(text[bullet.end() if bullet else 0 :].replace("\xa0", " ").strip(), level, is_bullet or bool(bullet))


def _add(lines: list[Line], line: Line, *, is_wrapped: bool) -> None:
    """Joins a line to the one that it continues."""
    stands_alone = line.is_bullet or line.level or re.search(r"[@\t]", line.text)
    if is_wrapped and not stands_alone and lines and not lines[-1].level and len(lines[-1].text) > _SHORTEST_WRAPPED:
        before = lines[-1].text
        gap = "" if re.search(r"\w[-\xad]$", before) else " "
        lines[-1] = lines[-1]._replace(text=before.rstrip("\xad") + gap + line.text)
    elif line.text:
        lines.append(line)


def _pdf(data: bytes, file: str) -> Iterator[Line]:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.ERROR)
    try:
        pages = pypdf.PdfReader(io.BytesIO(data)).pages
        if len(pages) > MAX_PAGES:
            raise FileError(file, None, f"it has over {MAX_PAGES} pages", "Give just the pages that matter.")
        texts = [page.extract_text(extraction_mode="layout") if "/Contents" in page else "" for page in pages]
    except (pypdf.errors.PyPdfError, pypdf.errors.DependencyError, ValueError, LookupError, TypeError) as error:
        raise FileError(
            file, None, f"the PDF cannot be read ({error})", "Remove any password, or save it again."
        ) from None
    lines: list[Line] = []
    bullet_indent = -1
    for written in unicodedata.normalize("NFKC", "\n".join(texts)).splitlines():
        line, indent = _line(re.sub(r" {4,}", "\t", written.strip())), len(written) - len(written.lstrip())
        line = line._replace(text=re.sub(" +", " ", line.text))
        if not line.text or _PAGE_FURNITURE.fullmatch(line.text):
            continue
        above = lines[-1].text if lines else ""
        hangs_under_bullet = 0 <= bullet_indent < indent
        breaks_a_sentence = bullet_indent < 0 and len(above) > 85 and not re.search(r"[\t|·]|[.!?:]$", above)
        _add(
            lines,
            line,
            is_wrapped=line.text[0].islower() or hangs_under_bullet or (breaks_a_sentence and line.text.endswith(".")),
        )
        if line.is_bullet or not lines[-1].is_bullet:
            bullet_indent = indent if line.is_bullet else -1
    yield from lines


def _docx(data: bytes, file: str) -> Iterator[Line]:
    import docx
    from docx.table import Table

    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > 5 * MAX_DOCUMENT_BYTES:
            raise FileError(file, None, "it unpacks to over 100 MiB", "Remove its pictures.")
        document = docx.Document(io.BytesIO(data))
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, SyntaxError) as error:
        raise FileError(file, None, f"this is not a Word document ({error})", "Save it as .docx.") from None
    paragraphs = [*document.sections[0].header.paragraphs] if document.sections else []
    for part in document.iter_inner_content():
        if isinstance(part, Table):
            # A merged cell comes once for each place that it covers.
            cells = {cell._tc: cell for row in part.rows for cell in row.cells}
            paragraphs += [paragraph for cell in cells.values() for paragraph in cell.paragraphs]
        else:
            paragraphs.append(part)
    for paragraph in paragraphs:
        style = (paragraph.style.name if paragraph.style else "") or ""
        level = 1 if style == "Title" else int(style[-1]) + 1 if re.fullmatch(r"Heading \d", style) else 0
        is_item = "List" in style or bool(paragraph._p.xpath("./w:pPr/w:numPr"))
        yield from (_line(text, level, is_item and not level) for text in paragraph.text.split("\n") if text.strip())
