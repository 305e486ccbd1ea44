"""A document as DOCX, in Word's own styles so that a user's template restyles it."""

import io
import zipfile
from pathlib import Path
from typing import Any

import docx
from docx.document import Document as WordFile
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.opc.exceptions import OpcError
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Length, Pt, RGBColor
from docx.text.paragraph import Paragraph

from aida.primitives.career.render.template_choice import template_for
from aida.primitives.career.writing.document import Document, Entry, Letterhead, Line, Section
from aida.primitives.core.errors import FileError

# A theme's font, its accent, and whether its head is centred.
_THEMES = {
    "classic": ("Cambria", RGBColor(0x1F, 0x44, 0x68), False),
    "modern": ("Calibri", RGBColor(0x0B, 0x5C, 0x63), False),
    "academic": ("Times New Roman", RGBColor(0, 0, 0), True),
}
_PAPERS = {"a4": (Cm(21), Cm(29.7)), "letter": (Cm(21.59), Cm(27.94))}
_PHOTO_HEIGHT = Cm(3.9)
# Size, and the space before and after.
_STYLES = {
    "Normal": (10.5, 0, 3),
    "Title": (24, 0, 2),
    "Subtitle": (13, 0, 4),
    "Heading 1": (12.5, 12, 3),
    "Heading 2": (10.5, 7, 0),
    "Heading 3": (10.5, 6, 0),
}


def to_docx(document: Document, root: Path) -> bytes:
    template, stream = template_for(root, document.kind, "docx"), io.BytesIO()
    try:
        file = _emptied(docx.Document(str(template))) if template.is_file() else _styled(docx.Document(), document)
        _write(file, document)
    except (KeyError, ValueError, OpcError, zipfile.BadZipFile) as error:
        remedy = "Start it from a DOCX that aida wrote, which has every style that is needed."
        raise FileError(str(template), None, f"the template fails ({error})", remedy) from None
    file.save(stream)
    return _without_times(stream)


def _without_times(saved: io.BytesIO) -> bytes:
    """A zip stamps its members with the clock, which would make the same document differ from run to run."""
    stream = io.BytesIO()
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(stream, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def _emptied(file: WordFile) -> WordFile:
    file.element.body.clear_content()
    return file


def _styled(file: WordFile, document: Document) -> WordFile:
    page = file.sections[0]
    font, accent, is_centred = _THEMES[document.look.theme]
    page.page_width, page.page_height = _PAPERS[document.look.paper]
    page.left_margin = page.right_margin = Cm(1.3 + 0.9 * document.density)
    page.top_margin = page.bottom_margin = Cm(0.6 + 1.3 * document.density)
    if document.letter:
        page.left_margin, page.right_margin, page.top_margin = Cm(2.5), Cm(2), Cm(1.5)
    for name, (size, before, after) in _STYLES.items():
        style: Any = file.styles[name]
        style.font.name, style.font.size = font, Pt(round(2 * (size - 3 * (1 - document.density))) / 2)
        for attribute in ("asciiTheme", "hAnsiTheme"):  # either would win over the name
            style.element.rPr.rFonts.attrib.pop(qn(f"w:{attribute}"), None)
        # Word's own rule under the title is blue in every theme, and its subtitle is spaced italics.
        for ornament in style.element.xpath("w:pPr/w:pBdr | w:rPr/w:spacing | w:rPr/w:i"):
            ornament.getparent().remove(ornament)
        style.font.bold = name.startswith("Heading") or (name == "Title" and not is_centred)
        if name == "Heading 1":
            _rule_under(style, accent)
        if is_centred and not document.look.photo and name in ("Title", "Subtitle"):
            style.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
        style.font.color.rgb = accent if name in ("Title", "Heading 1") else RGBColor(0, 0, 0)
        layout, is_prose = style.paragraph_format, name == "Normal" and document.kind != "cv"
        layout.space_before, layout.space_after, layout.line_spacing = (
            Pt(before * document.density),
            Pt(8 if is_prose else after),
            1,
        )
    return file


def _rule_under(style: Any, colour: RGBColor) -> None:
    border, rule = OxmlElement("w:pBdr"), {"val": "single", "sz": "4", "space": "1", "color": str(colour)}
    border.append(OxmlElement("w:bottom", {qn(f"w:{name}"): value for name, value in rule.items()}))
    style.element.pPr.insert_element_before(border, "w:spacing", "w:outlineLvl")


def _frame(paragraph: Paragraph, anchor: str, **lengths: Length) -> None:
    """Takes the paragraph out of the flow, to a place that counts from the `page` or the `margin`."""
    frame = {qn(f"w:{name}"): str(length.twips) for name, length in lengths.items()}
    frame |= {qn("w:hAnchor"): anchor, qn("w:vAnchor"): anchor, qn("w:wrap"): "around"}
    paragraph.paragraph_format.element.get_or_add_pPr().insert(0, OxmlElement("w:framePr", frame))


def _write(file: WordFile, document: Document) -> None:
    properties = file.core_properties
    properties.title = properties.author = document.title.text[:255]
    properties.comments, properties.language = "", document.lang
    if document.look.photo:
        picture = file.add_paragraph()
        width = Length(picture.add_run().add_picture(io.BytesIO(document.look.photo), height=_PHOTO_HEIGHT).width)
        _frame(picture, "margin", x=Length(_text_width(file) - width), y=Cm(0), w=width, hSpace=Cm(0.5))
    for text, style in (
        (document.title.text, "Title"),
        (document.subtitle.text, "Subtitle"),
        *((" · ".join(one.text for one in lines), None) for lines in (document.contact, document.details)),
    ):
        if text:
            file.add_paragraph(text, style).alignment = file.styles["Title"].paragraph_format.alignment
    if document.look.photo:
        # The first section starts below the photo. A line of the head is about 0.65 cm high.
        file.paragraphs[-1].paragraph_format.space_after = _PHOTO_HEIGHT - Cm(0.65) * (len(file.paragraphs) - 1)
    sections = document.sections
    if document.letter:
        _letter(file, document.letter, sections[0].paragraphs)
        sections = sections[1:]
    for section in sections:
        _section(file, section)


def _letter(file: WordFile, head: Letterhead, paragraphs: list[Line]) -> None:
    recipient = file.add_paragraph("\n".join(head.recipient))
    dated = file.add_paragraph(head.date)
    if head.is_din:
        # A frame holds the address where the envelope's window is, however long the head above it.
        _frame(recipient, "page", x=Cm(2.5), y=Cm(6.27), w=Cm(8), h=Cm(2.73))
        dated.alignment, dated.paragraph_format.space_before = WD_ALIGN_PARAGRAPH.RIGHT, Cm(5.4)
    else:
        recipient.paragraph_format.space_before = Pt(24)
    subject = file.add_paragraph()
    subject.add_run(head.subject).bold = True
    subject.add_run(head.reference and f"\n{head.reference}")
    subject.paragraph_format.space_before = subject.paragraph_format.space_after = Pt(16)
    *_, closing, _ = [file.add_paragraph(one.text) for one in paragraphs]
    closing.paragraph_format.space_after, closing.paragraph_format.keep_with_next = Pt(30), True
    file.add_paragraph(head.enclosures)


def _section(file: WordFile, section: Section) -> None:
    heading = file.add_paragraph(section.heading, "Heading 1" if section.heading else None)
    heading.paragraph_format.page_break_before = section.new_page
    if section.table:
        _table(file, section.table)
        if section.pairs or section.paragraphs:
            file.add_paragraph()  # a table has no space after it of its own
    for label, words in section.pairs:
        paragraph = file.add_paragraph()
        paragraph.add_run(f"{label.text}:").bold = True
        paragraph.add_run(f" {words.text}")
    for words in section.paragraphs:
        file.add_paragraph(words.text)
    for entry in section.entries:
        _entry(file, entry, "Heading 2")
    _bullets(file, section.bullets)


def _bullets(file: WordFile, bullets: list[Line]) -> None:
    for bullet in bullets:
        for number, text in enumerate(bullet.text.split("\n")):
            file.add_paragraph(text, "List Bullet 2" if number else "List Bullet")


def _text_width(file: WordFile) -> Length:
    page = file.sections[-1]
    return Length((page.page_width or Cm(21)) - (page.left_margin or 0) - (page.right_margin or 0))


def _table(file: WordFile, rows: list[list[Line]]) -> None:
    table = file.add_table(0, len(rows[0]), "Light Shading Accent 1")
    # In letters, with a margin; a column of sentences wraps, and so asks for no more than the cap.
    needs = [3 + min(30, max(len(words.text) for words in column)) for column in zip(*rows, strict=True)]
    for column, need in zip(table.columns, needs, strict=True):
        column.width = Length(_text_width(file) * need // sum(needs))
    for row in rows:
        for cell, words in zip(table.add_row().cells, row, strict=True):
            cell.text = words.text
            layout = cell.paragraphs[0].paragraph_format
            layout.space_before = layout.space_after = Pt(2)


def _entry(file: WordFile, entry: Entry, style: str) -> None:
    rows = [(entry.title.text, entry.dates.text, style), (entry.subtitle.text, entry.place.text, None)]
    if style == "Heading 3":
        rows = [(entry.title.text, " · ".join(filter(None, [entry.dates.text, entry.place.text])), style)]
    for left, right, row_style in (row for row in rows if row[0] or row[1]):
        paragraph = file.add_paragraph(style=row_style)
        paragraph.paragraph_format.tab_stops.add_tab_stop(_text_width(file), WD_TAB_ALIGNMENT.RIGHT)
        paragraph.paragraph_format.keep_with_next = bool(row_style or entry.text or entry.bullets)
        paragraph.add_run(left).italic = row_style != "Heading 2"
        paragraph.add_run(right and f"\t{right}").bold = False
    if entry.text:
        file.add_paragraph(entry.text.text)
    _bullets(file, entry.bullets)
    for role in entry.roles:
        _entry(file, role, "Heading 3")
