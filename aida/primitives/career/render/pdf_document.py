"""A document as PDF, through Typst."""

import io
import json
import re
from datetime import UTC, date, datetime, time
from functools import cache
from pathlib import Path
from typing import Any

import pypdf
import typst

from aida.primitives.career.render.template_choice import USERS_FOLDER, template_for
from aida.primitives.career.writing.document import Document
from aida.primitives.core.errors import AidaError, FileError


def to_pdf(document: Document, root: Path, day: date) -> bytes:
    # PDF/A-2u demands that all text maps to Unicode, so Typst refuses a letter that no font has rather than draw a box.
    return _compile(document, root, pdf_standards="a-2u", timestamp=datetime.combine(day, time(), UTC))


def count_pages(document: Document, root: Path) -> int:
    return len(pypdf.PdfReader(io.BytesIO(_compile(document, root, pdf_tags=False))).pages)


@cache
def _fonts(folder: Path) -> typst.Fonts:
    return typst.Fonts(font_paths=[str(folder)] if folder.is_dir() else [])


def _compile(document: Document, root: Path, **options: Any) -> bytes:
    template, inputs = template_for(root, document.kind, "typ"), {"document": json.dumps(document.to_data())}
    try:
        pdf = typst.compile(
            str(template),
            root=str(template.parent),
            font_paths=_fonts(root / USERS_FOLDER),
            sys_inputs=inputs,
            **options,
        )
    except typst.TypstError as error:
        if missing := re.search(r'the text `"(.*?)"` could not be displayed', str(error)):
            raise AidaError(
                f"No font on this machine has “{missing[1]}”, so the PDF would show empty boxes. Install a font for that script "
                f"(Noto has them all), or put one in {USERS_FOLDER}/. Markdown and DOCX need none."
            ) from None
        raise FileError(str(template), None, f"the template fails ({error})", "Mend it, or remove it.") from None
    assert isinstance(pdf, bytes)
    return pdf
