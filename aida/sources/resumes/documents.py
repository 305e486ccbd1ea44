"""The lines of a PDF, DOCX, Markdown or text file."""

import re
from itertools import pairwise

from aida.primitives.core.errors import FileError
from aida.primitives.core.text import MIB, decode
from aida.primitives.markdown.markup import split_frontmatter
from aida.sources.resumes.docx_lines import docx_lines
from aida.sources.resumes.lines import Line as Line
from aida.sources.resumes.lines import joined, line_of
from aida.sources.resumes.pdf_lines import pdf_lines

MAX_DOCUMENT_BYTES = 20 * MIB
_SHORTEST_WRAPPED = 45
_COLUMN_NAMES = re.compile(
    r"(?:(?:years?|dates?|period|when|degree|school|institution|role|title|position|company|employer|location|grade"
    r"|language|level|zeitraum|abschluss|firma|ort)\b[ |]*)+",
    re.IGNORECASE,
)


def read_lines(data: bytes, file: str) -> list[Line]:
    if data[:1024].lstrip().startswith(b"%PDF"):
        lines = pdf_lines(data, file)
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
    return docx_lines(data, file) if data.startswith(b"PK") else markdown_lines(decode(data, file))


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
        line = line_of(written[heading.end() :], len(heading[1])) if heading else line_of(written)
        line = line._replace(text=_without_markup(line.text), indent=len(written) - len(written.lstrip()))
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


def _add(lines: list[Line], line: Line, *, is_wrapped: bool) -> None:
    """Joins a line to the one that it continues."""
    stands_alone = line.is_bullet or line.level or re.search(r"[@\t]", line.text)
    if is_wrapped and not stands_alone and lines and not lines[-1].level and len(lines[-1].text) > _SHORTEST_WRAPPED:
        lines[-1] = joined(lines[-1], line)
    elif line.text:
        lines.append(line)
