"""A PDF's lines: column by column, with wrapped lines joined and the dates of a margin beside their entry."""

import re
from itertools import pairwise

from aida.primitives.career.record.entities import ONGOING
from aida.primitives.career.record.phrase_kinds import is_prose
from aida.primitives.career.record.reading import DURATION, MONTH, dates_in, is_only_dates
from aida.sources.resumes.lines import Line, Run, joined, line_of
from aida.sources.resumes.pdf_columns import Row, read_columns
from aida.sources.resumes.pdf_words import CELL_GAP, Span, read_pages
from aida.sources.resumes.periods import as_period, has_period
from aida.sources.resumes.sections import section_kind

_LONGEST_PERIOD = 36
_JOINS = re.compile(r"[a-zäöü]{1,3} |with |from ")
_OPENS_PERIOD = re.compile(rf"(?:since|seit)\b|{MONTH}", re.IGNORECASE)


def pdf_lines(data: bytes, file: str) -> list[Line]:
    lines: list[Line] = []
    for column in read_columns(read_pages(data, file)):
        rows = _with_whole_periods([_cells(row) for row in column])
        if own := _column_lines(_with_whole_cells(_with_margins_first(rows))):
            lines += [own[0]._replace(opens_column=bool(lines)), *own[1:]]
    # A broken word whose rest was not found keeps the hyphen that the page shows.
    return [line._replace(text=line.text.replace("\xad", "-")) for line in lines]


def _cells(row: Row) -> Row:
    """Spans that were drawn apart but stand together are one cell, and so are a bullet and its text."""
    cells: Row = []
    for span in row:
        last = cells[-1] if cells else None
        if last and (span.left - last.right < 0.6 * CELL_GAP * span.size or not line_of(f"{last.text} ").text):
            last.runs += span.runs
            last.links += span.links
            last.right = span.right
        else:
            cells.append(span)
    return cells


def _with_whole_periods(rows: list[Row]) -> list[Row]:
    """A period that wraps, in a narrow margin or at the end of a line, is put together in its first row."""
    for number, row in enumerate(rows):
        for cell in row:
            dates = dates_in(cell.text)
            start = cell.text[dates.span[0] :] if dates and len(cell.text) > _LONGEST_PERIOD / 2 else cell.text
            if len(start) > _LONGEST_PERIOD or not (dates or _OPENS_PERIOD.match(start) or ONGOING.fullmatch(start)):
                continue
            under = [
                (below, one)
                for below in rows[number + 1 : number + 5]
                for one in below
                if one.left < cell.right and cell.left < one.right
            ][:2]
            if under and has_period(under[0][1].text):  # the next entry's
                continue
            while under and not _is_period(" ".join([start, *(one.text for _, one in under)])):
                under.pop()
            for below, one in under:
                cell.runs += one.runs
                below.remove(one)
    return [row for row in rows if row]


def _with_margins_first(rows: list[Row]) -> list[Row]:
    """An entry's head may run down the margin, at a spacing of its own. Its lines go before the text beside them."""
    at = 0
    while at < len(rows):
        stack, start = _margin_stack(rows[at : at + 10]), None
        if sum(is_only_dates(cell.text) for _, cell in stack) == 1:
            beside = (one for one in range(at + 1, at + stack[-1][0] + 1) if rows[one][-1].left > stack[0][1].right)
            start = next((one for one in beside if _is_text(rows[one][-1])), None)
        if start is not None:
            lifted = [cell for step, cell in stack if at + step >= start]
            rows[start:] = [[cell] for cell in lifted] + [
                rest
                for row in rows[start:]
                if (rest := [one for one in row if all(one is not cell for cell in lifted)])
            ]
        at += 1
    return rows


def _margin_stack(rows: list[Row]) -> list[tuple[int, Span]]:
    """The first cell and those close under it, each with the number of its row."""
    if len(rows[0]) < 2 or _line(rows[0]).is_bullet or section_kind(rows[0][0].text):
        return []
    stack = [(0, rows[0][0])]
    for number, (cell, *_) in enumerate(rows[1:], 1):
        last = stack[-1][1]
        if cell.left < rows[0][1].left - 2:
            is_flush = min(abs(cell.left - last.left), abs(cell.right - last.right)) < 1
            is_close = cell.base - last.base < 1.7 * last.size and cell.right < rows[0][1].left
            if not (is_flush and is_close) or _is_text(cell):
                break
            stack.append((number, cell))
    return stack


def _with_whole_cells(rows: list[Row]) -> list[Row]:
    """In an entry that is set as a table, a title or a name wraps within its cell."""
    for number, row in enumerate(rows):
        if not any(is_only_dates(one.text) for near in rows[number : number + 5] for one in near):
            continue
        for cell, beside in pairwise(row):
            last = cell
            for below in rows[number + 1 : number + 3]:
                more = next((one for one in below if _goes_on(last, one, beside.left)), None)
                others = [one for one in below if one is not more]
                if more is None or not all(_is_text(one) or one.left < cell.left for one in others):
                    break
                cell.runs += more.runs
                below.remove(last := more)
    return [row for row in rows if row]


def _goes_on(cell: Span, below: Span, limit: float) -> bool:
    """Whether it is set alike right under the cell, where its first word had no room."""
    if " " not in cell.text or dates_in(cell.text) or dates_in(below.text) or _line([below]).is_bullet:
        return False
    is_under = abs(below.left - cell.left) < 1 and below.base - cell.base < 1.5 * cell.size and below.right < limit
    first_word = (below.right - below.left) * (len(below.text.split()[0]) + 1) / len(below.text)
    is_alike = {run.look for run in cell.runs + below.runs} == {cell.runs[0].look}
    return is_under and is_alike and cell.right + first_word + 2 * cell.size > limit and not cell.text.endswith(":")


def _is_text(cell: Span) -> bool:
    return _line([cell]).is_bullet or (len(cell.text) > 30 and is_prose(cell.text))


def _is_period(text: str) -> bool:
    dates = dates_in(text := as_period(text) if "|" in text else text)  # a timeline's stroke runs either way
    return (
        dates is not None
        and is_only_dates(text)
        and (dates.end or "9") >= dates.start[:4]
        and not DURATION.search(text)
    )


def _line(row: Row) -> Line:
    runs = [
        Run(run.text.rstrip() + "\t", run.look) if run is cell.runs[-1] and cell is not row[-1] else run
        for cell in row
        for run in cell.runs
    ]
    line = line_of(
        "".join(run.text for run in runs), is_bullet=row[0].has_dot and len(row) == 1 and not is_only_dates(row[0].text)
    )
    return line._replace(indent=row[0].left, runs=tuple(runs), links=tuple(one for cell in row for one in cell.links))


def _column_lines(rows: list[Row]) -> list[Line]:
    edge = max((cell.right for row in rows for cell in row), default=0)
    lines: list[Line] = []
    last: Span | None = None
    # Bullets in a row that each have a period are a list of roles.
    is_dated = [len(row) == 2 and has_period(row[1].text) and _line(row).is_bullet for row in rows]
    for number, row in enumerate(rows):
        is_role = is_dated[number] and sum(is_dated[max(number - 1, 0) : number + 2]) > 1
        if not is_role and (margin := _margin_cell(row, lines)):
            row.remove(margin)
            place = max(at for at, line in enumerate(lines) if not line.is_bullet)
            if len(lines[place].text) > 60 and "\t" not in lines[place].text and place:  # that is the entry's prose
                place -= 1
            lines[place] = joined(lines[place]._replace(text=lines[place].text + "\t"), _line([margin]))
        line = _line(row)
        if last and len(row) == 1 and _wraps(lines[-1], last, line, row[0], edge):
            lines[-1] = joined(lines[-1], line)
        elif line.text:
            lines.append(line)
        else:
            continue
        is_in_gutter = len(row) == 2 and (is_only_dates(row[0].text) or row[1].right - row[1].left > edge / 2)
        last = row[-1] if len(row) == 1 or is_in_gutter or row[-1].text.endswith("\xad") else None
    return lines


def _margin_cell(row: Row, lines: list[Line]) -> Span | None:
    """A date or place that stands beside a bullet. A bullet that is set as earlier entries are opens an entry."""
    head = next((line for line in reversed(lines) if not line.is_bullet), None)
    if len(row) != 2 or head is None or section_kind(head.text) or head.look.size > 1.5 * min(one.size for one in row):
        return None
    for text, margin in (row, row[::-1]):
        line, above = _line([text]), lines[-1]
        hangs = above.is_bullet and 0 < text.left - above.indent < 2 * text.size and text.text[0].islower()
        opens_entry = any(one.is_bullet and "\t" in one.text and one.look == line.look for one in lines[-40:])
        is_item = line.is_bullet and not opens_entry and text.left > head.indent - 2
        is_label = margin is row[0] and not (
            dates_in(margin.text) or DURATION.search(margin.text) or dates_in(head.text)
        )
        if (hangs or is_item) and len(margin.text) < 30 and not _line([margin]).is_bullet and not is_label:
            return margin
    return None


def _wraps(above: Line, last: Span, line: Line, cell: Span, edge: float) -> bool:
    step = cell.base - last.base
    if line.is_bullet or step > 1.9 * cell.size or abs(cell.size - last.runs[-1].look.size) > 0.6:
        return False
    if above.text.count("(") == above.text.count(")") + 1 and line.text.count(")") == line.text.count("(") + 1:
        return True
    if is_only_dates(line.text) or section_kind(above.text) or "@" in line.text.partition(" ")[0]:
        return False
    is_alike = line.look[:2] == last.runs[-1].look[:2]
    goes_on = line.text[0].islower() or bool(re.search(r"(?:[,&]|\w[-\xad]| (?:and|of|und|für|for|the))$", above.text))
    if above.is_bullet:
        is_wrapped = len(above.text) > len(last.text) + 5
        hangs = cell.left > above.indent + 2 or (last.has_dot and cell.left > above.indent - 1)
        hangs = hangs or (abs(cell.left - last.left) < 1 and is_alike and not above.text.endswith(".") and is_wrapped)
        had_room = len(last.text) < 40 and last.right + (len(line.text.split()[0]) + 8) * 0.55 * cell.size < edge
        hangs = hangs and (goes_on or not had_room)
        return (hangs and (is_alike or len(above.text) > 45) and cell.left < above.indent + 4 * cell.size) or (
            goes_on and is_alike and cell.left > above.indent - 2
        )
    first_word = len(line.text.split()[0]) * 0.55 * cell.size
    is_full = last.right + first_word + 2 * cell.size > edge
    words = last.text.split()
    is_sentence = sum(word.islower() for word in words) > len(words) / 2 and not above.text.endswith((".", ":"))
    is_aligned = abs(cell.left - last.left) < 2 or last.right > edge - 9
    is_long = len(last.text) > 45
    if goes_on:
        # A firm may write its name in lower case, under a title that had room for it.
        is_whole = all(word[0].isupper() and word[-1].isalnum() for word in words) and not _JOINS.match(line.text)
        return (is_alike or is_long) and (is_long or (is_aligned and (is_full or (len(words) > 2 and not is_whole))))
    return is_alike and is_aligned and is_full and is_sentence and len(words) > 3 and not dates_in(line.text)
