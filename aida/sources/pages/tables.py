"""Making HTML tables fit for Markdown, whose cells hold one line and span nothing."""

import copy

from lxml.html import Element, HtmlElement

from aida.sources.pages.main_content import HEADINGS, text_of

_WIDEST_SPAN = 50


def prepare_tables(content: HtmlElement) -> None:
    for table in reversed(list(content.iter("table"))):
        rows = [row for row in table.xpath("./tr | ./*/tr") if _cells(row)]
        _fill_spans(rows)
        holds_blocks = next(table.iter("pre", *HEADINGS), None) is not None or table.find(".//table") is not None
        if holds_blocks or max((len(_cells(row)) for row in rows), default=0) < 2:
            _unfold(table, rows)


def _cells(row: HtmlElement) -> list[HtmlElement]:
    return [cell for cell in row if cell.tag in ("td", "th")]


def _span(cell: HtmlElement, name: str) -> int:
    written = cell.attrib.pop(name, "1").strip()
    return max(1, min(int(written[:4]), _WIDEST_SPAN)) if written.isdecimal() else 1


def _fill_spans(rows: list[HtmlElement]) -> None:
    """A cell that spans rows is repeated in each, so that every row reads on its own."""
    carried: dict[int, tuple[int, HtmlElement]] = {}
    for row in rows:
        own, filled = _cells(row), list[HtmlElement]()
        while own or any(column >= len(filled) for column in carried):
            if len(filled) in carried:
                left, cell = carried.pop(len(filled))
                if left > 1:
                    carried[len(filled)] = (left - 1, cell)
                filled.append(copy.deepcopy(cell) if len(text_of(cell)) < 200 else Element(cell.tag))
            elif own:
                cell = own.pop(0)
                down = _span(cell, "rowspan")
                for part in [cell, *(Element(cell.tag) for _ in range(_span(cell, "colspan") - 1))]:
                    if down > 1:
                        carried[len(filled)] = (down - 1, part)
                    filled.append(part)
            else:
                filled.append(Element("td"))
        row[:] = filled
    width = max(map(len, rows), default=0)
    for row in rows[:1]:
        row.extend(Element(row[0].tag) for _ in range(width - len(row)))


def _unfold(table: HtmlElement, rows: list[HtmlElement]) -> None:
    """Write each row as blocks, each cell under its column's name."""
    has_header = len(rows) > 1 and len(rows[0]) > 1 and all(cell.tag == "th" for cell in rows[0])
    names = [text_of(cell) for cell in rows[0]] if has_header else []
    if has_header:
        rows[0].drop_tree()
    for row in rows[has_header:]:
        for name, cell in zip(names, _cells(row), strict=False):
            if name and text_of(cell):
                label = Element("b")
                label.text, label.tail, cell.text = f"{name}:", f" {cell.text or ''}", None
                cell.insert(0, label)
    for part in [table, *table.xpath("./thead | ./tbody | ./tfoot"), *rows, *(c for row in rows for c in _cells(row))]:
        part.tag = "div"
