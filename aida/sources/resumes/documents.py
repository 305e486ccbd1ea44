"""The lines of a PDF, DOCX, Markdown or text file."""

import io
import logging
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from typing import NamedTuple

from aida.primitives.errors import FileError
from aida.primitives.notes.markup import split_frontmatter
from aida.primitives.text import MIB, decode

MAX_DOCUMENT_BYTES = 20 * MIB
MAX_PAGES = 40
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
    lines: list[Line] = []
    for written in re.sub(r"<!--.*?-->", "", data[split_frontmatter(data)[1] :].decode(), flags=re.DOTALL).splitlines():
        heading = re.match(r"(#{1,6})\s+", written)
        if re.fullmatch(r"[\s|:=*_-]*", written):
            lines[-1:] = [lines[-1]._replace(level=1)] if lines and written.startswith("===") else lines[-1:]
            continue
        line = _line(written[heading.end() :] if heading else written, len(heading[1]) if heading else 0)
        words = re.sub(
            r"!?\[([^\]]*)\]\((?:mailto:|tel:)?([^)]*)\)",
            lambda link: link[2] if link[1] in link[2] else f"{link[1]} ({link[2]})",
            line.text,
        )
        words = re.sub(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)(.+?)(?<=[^\s\\])\1(?!\w)", r"\2", words)
        line = line._replace(
            text=re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", re.sub(r"<(\S+[@:]\S+)>", r"\1", words)).strip("| \\")
        )
        _add(lines, line, is_wrapped=written[:1].isspace() or line.text[:1].islower())
    return lines


def _line(text: str, level: int = 0, is_bullet: bool = False) -> Line:
    bullet = None if level else _BULLET.match(text)
    return Line(text[bullet.end() if bullet else 0 :].replace("\xa0", " ").strip(), level, is_bullet or bool(bullet))


def _add(lines: list[Line], line: Line, *, is_wrapped: bool) -> None:
    if (
        is_wrapped
        and lines
        and not (line.is_bullet or line.level or lines[-1].level)
        and len(lines[-1].text) > 45
        and "@" not in line.text
    ):
        before = lines[-1].text
        lines[-1] = lines[-1]._replace(
            text=before + line.text
            if re.search(r"\w-$", before)
            else f"{before.rstrip(chr(0xAD))}{'' if before.endswith(chr(0xAD)) else ' '}{line.text}"
        )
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
        if not re.fullmatch(
            r"(?i)(?:.{0,60}[–|·-] )?(?:page |seite )?\d{1,2} ?(?:/|of|von) ?\d{1,2}|last updated.*", line.text
        ):
            _add(
                lines,
                line,
                is_wrapped=line.text[:1].islower() or (0 <= bullet_indent < indent and "\t" not in line.text),
            )
            bullet_indent = indent if line.is_bullet else bullet_indent if lines and lines[-1].is_bullet else -1
    yield from lines


def _docx(data: bytes, file: str) -> Iterator[Line]:
    import docx
    from docx.table import Table

    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > 5 * MAX_DOCUMENT_BYTES:
            raise FileError(file, None, "it unpacks to over 100 MiB", "Remove its pictures.")
        document = docx.Document(io.BytesIO(data))
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise FileError(file, None, f"this is not a Word document ({error})", "Save it as .docx.") from None
    paragraphs = [*document.sections[0].header.paragraphs] if document.sections else []
    for part in document.iter_inner_content():
        cells = (
            {id(cell._tc): cell for row in part.rows for cell in row.cells}.values() if isinstance(part, Table) else ()
        )
        paragraphs += (
            [paragraph for cell in cells for paragraph in cell.paragraphs] if isinstance(part, Table) else [part]
        )
    for paragraph in paragraphs:
        style = (paragraph.style.name if paragraph.style else "") or ""
        level = 1 if style == "Title" else int(style[-1]) + 1 if re.fullmatch(r"Heading \d", style) else 0
        is_item = "List" in style or bool(paragraph._p.xpath("./w:pPr/w:numPr"))
        yield from (_line(text, level, is_item and not level) for text in paragraph.text.split("\n") if text.strip())
