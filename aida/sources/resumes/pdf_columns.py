"""The columns of a PDF, in reading order. A margin of dates or of headings is no column: it is read with its rows."""

import re
from collections import Counter
from statistics import median
from typing import NamedTuple

from aida.primitives.career.record.reading import EMAIL, dates_in, is_only_dates
from aida.sources.resumes.pdf_words import Span
from aida.sources.resumes.sections import section_kind

Row = list[Span]
_FEWEST_IN_A_COLUMN = 4
_MOST_SPANS = 1500
_PAGE_NUMBER = re.compile(
    r"(?:.{0,60}[–|·-] )?(?:(?:page |seite )?\d{1,2} ?(?:/|of|von) ?\d{1,2}|(?:page |seite )?\d{1,2})", re.IGNORECASE
)
_PAGE_WORD = re.compile(r"\b(?:page|seite)\W{1,3}\d", re.IGNORECASE)


class _Split(NamedTuple):
    gutter: float
    above: list[Span]
    left: list[Span]
    right: list[Span]
    below: list[Span]


def rows_of(spans: list[Span]) -> list[Row]:
    rows: list[Row] = []
    for span in sorted(spans, key=lambda span: span.base):
        if rows and span.base - rows[-1][0].base < 0.45 * min(span.size, rows[-1][0].size) + 0.5:
            rows[-1].append(span)
        else:
            rows.append([span])
    return [sorted(row, key=lambda span: span.left) for row in rows]


def read_columns(pages: list[list[Span]]) -> list[list[Row]]:
    """A column that goes on over the page is one."""
    columns: list[list[Row]] = [[]]
    gutter = None
    bodies = _without_furniture(pages)
    for page in bodies:
        split = _split(page, gutter)
        if split and gutter is not None and not split.above and not _changes_side(columns[-1], split.left):
            columns[-2] += rows_of(split.left)
            columns[-1] += rows_of(split.right)
        elif split:
            columns[-1] += _column_rows(split.above)
            columns += [_column_rows(split.left), _column_rows(split.right)]
        elif gutter is not None and page:
            # The longer column goes on alone.
            is_right = min(span.left for span in page) >= gutter - 1
            is_left = max(span.right for span in page) <= gutter
            lengths = [sum(len(span.text) for row in column for span in row) for column in columns[-2:]]
            columns[-1 if is_right or (not is_left and lengths[1] > lengths[0]) else -2] += rows_of(page)
        else:
            columns[-1] += rows_of(page)
        gutter = split.gutter if split else gutter
        if split and split.below:
            columns.append(_column_rows(split.below))
            gutter = None
    return [_one_below_the_other(column) for column in [*columns, _contact_foot(pages, bodies)] if column]


def _one_below_the_other(rows: list[Row]) -> list[Row]:
    """Two periods in a row belong to entries that stand side by side, as far as no text crosses between them."""
    for at, row in enumerate(rows):
        periods = [span for span in row if (dates := dates_in(span.text)) and dates.is_range and _is_date(span)]
        if len(periods) != 2:
            continue
        near = [span for one in rows[max(at - 2, 0) : at + 3] for span in one]
        gutter = min(span.left for span in near if span.left > periods[0].right or span is periods[1]) - 1
        is_parted = [
            not any(span.left < gutter < span.right or section_kind(span.text) for span in one) for one in rows
        ]
        start = next((one + 1 for one in range(at, -1, -1) if not is_parted[one]), 0)
        end = next((one for one in range(at, len(rows)) if not is_parted[one]), len(rows))
        spans = [span for one in rows[start:end] for span in one]
        left, right = [one for one in spans if one.left < gutter], [one for one in spans if one.left >= gutter]
        if not all(map(_is_date, left)) and not all(map(_is_date, right)):
            return [*rows[:start], *rows_of(left), *rows_of(right), *_one_below_the_other(rows[end:])]
    return rows


def _changes_side(right: list[Row], left: list[Span]) -> bool:
    """Whether the next page's left column repeats a heading of the right one, and so goes on from there."""
    first = rows_of(left)[0][0].text
    return bool(section_kind(first)) and any(row[0].text == first for row in right)


def _contact_foot(pages: list[list[Span]], bodies: list[list[Span]]) -> list[Row]:
    """A repeated foot is read once, if nothing else gives an email."""
    foot = [span for page in pages[:1] for span in page if span not in bodies[0]]
    is_needed = not any(EMAIL.search(span.text) for body in bodies for span in body)
    is_needed = is_needed and any(EMAIL.search(span.text) for span in foot)
    return rows_of([span for span in foot if is_needed and not _PAGE_NUMBER.fullmatch(span.text)])


def _without_furniture(pages: list[list[Span]]) -> list[list[Span]]:
    """Without page numbers, and without the head or foot that pages repeat."""

    def mark(span: Span) -> tuple[str, int]:
        return re.sub(r"\b\d\b", "", span.text), round(span.base)

    edges = [[span for row in rows[:1] + rows[1:][-1:] for span in row] for rows in map(rows_of, pages)]
    repeats = Counter(one for edge in edges for one in set(map(mark, edge)))
    feet = [[span for row in rows[1:][-3:] for span in row] for rows in map(rows_of, pages)]
    everywhere = set.intersection(*(set(map(mark, foot)) for foot in feet)) if len(pages) > 1 else set()

    def is_repeated(span: Span, edge: list[Span]) -> bool:
        """With its whole row: two pages may open with entries that share a title or a town."""
        row = [one for one in edge if abs(one.base - span.base) < 2 and not _PAGE_NUMBER.fullmatch(one.text)]
        return all(repeats[mark(one)] > 1 for one in row)

    kept = []
    for number, (page, edge) in enumerate(zip(pages, edges, strict=True)):
        furniture = [
            span
            for span in edge
            if _PAGE_NUMBER.fullmatch(span.text)
            or any(abs(one.base - span.base) < 2 and _PAGE_WORD.search(one.text) for one in edge)
            or (is_repeated(span, edge) and (number or span.base > 400) and not section_kind(span.text))
        ]
        furniture += [span for span in feet[number] if mark(span) in everywhere]
        kept.append([span for span in page if span not in furniture and not re.match("(?i)last update", span.text)])
    return kept


def _split(page: list[Span], gutter_before: float | None) -> _Split | None:
    """At the gutter that parts most text into two columns."""
    if len(page) > _MOST_SPANS:
        return None
    splits = [split for gutter in sorted({round(span.left) - 1 for span in page}) for split in _bands(page, gutter)]

    def goes_on(split: _Split) -> bool:
        return gutter_before is not None and abs(split.gutter - gutter_before) < 12 and not split.above

    splits.sort(key=lambda one: (len(one.above + one.below), not goes_on(one), -_width(one)))
    for split in splits:
        if goes_on(split):
            return split
        if _are_columns(split.left, split.right):
            return _from_its_headings(split)
    return None


def _from_its_headings(split: _Split) -> _Split:
    """Columns that open with headings side by side do not reach up into the dated rows above them."""
    tops = [
        right.base - right.size
        for right in split.right
        if section_kind(right.text)
        and any(abs(left.base - right.base) < 2 and section_kind(left.text) for left in split.left)
    ]
    top = min(tops, default=0)
    earlier = [one for one in split.right if one.base < top]
    if not earlier or not all(len(one.text) < 36 for one in earlier) or not any(map(_is_date, earlier)):
        return split
    above = [*split.above, *earlier, *(one for one in split.left if one.base < top)]
    left, right = ([one for one in side if one.base >= top] for side in (split.left, split.right))
    return _Split(split.gutter, above, left, right, split.below)


def _is_date(span: Span) -> bool:
    return is_only_dates(span.text)


def _column_rows(spans: list[Span]) -> list[Row]:
    """A column may hold two of its own for a stretch, each under a heading."""
    split = _split(spans, None) if any(_are_headings(row) for row in rows_of(spans)) else None
    if split is None or not any(_are_headings(row) for row in rows_of(split.left + split.right)):
        return rows_of(spans)
    top = next(row[0].base - 2 for row in rows_of(split.left + split.right) if _are_headings(row))
    later = (one.base - 2 for one in split.left if one.base > top + 4 and section_kind(one.text))
    bottom = min([*later, *(one.base - 2 for one in split.below)], default=1e6)
    parts = [
        [one for one in spans if one.base < top],
        *([one for one in side if top <= one.base < bottom] for side in (split.left, split.right)),
        [one for one in spans if one.base >= bottom],
    ]
    return [row for part in parts for row in rows_of(part)]


def _are_headings(row: Row) -> bool:
    return len(row) == 2 and all(section_kind(span.text) for span in row)


def _width(split: _Split) -> float:
    """How many lines start at the gutter; then how wide it is."""
    flush = sum(span.left - split.gutter < 3 for span in split.right)
    return split.gutter - max(span.right for span in split.left) + 3 * flush


def _bands(page: list[Span], gutter: float) -> list[_Split]:
    """The stretches of the page in which no text crosses the gutter."""
    crossing = sorted(span.base for span in page if span.left < gutter < span.right + 3)
    bands = []
    for top, bottom in zip([-1e6, *crossing], [*crossing, 1e6], strict=True):
        inside = [span for span in page if top + 2 < span.base < bottom - 2]
        left, right = [one for one in inside if one.left < gutter], [one for one in inside if one.left >= gutter]
        if left and right and len(inside) >= 2 * _FEWEST_IN_A_COLUMN:
            above, below = [one for one in page if one.base <= top + 2], [one for one in page if one.base >= bottom - 2]
            bands.append(_Split(gutter, above, left, right, below))
    return bands


def _are_columns(left: list[Span], right: list[Span]) -> bool:
    """Each side has headings of its own, or the lines of one ignore those of the other."""
    fewer, more = sorted((left, right), key=len)
    if len(fewer) < _FEWEST_IN_A_COLUMN or sum(bool(section_kind(one.text)) for one in fewer) > 0.6 * len(fewer):
        return False
    level = sum(any(abs(one.base - other.base) < 1.2 for other in more) for one in fewer) / len(fewer)
    body = median(span.size for span in left + right)
    known = {span.runs[0].look for span in left + right if section_kind(span.text) and span.size > 1.15 * body}
    sizes = [
        {one.size for one in side if section_kind(one.text) or (one.runs[0].look in known and not dates_in(one.text))}
        for side in (left, right)
    ]
    is_margin = sum(bool(dates_in(one.text) or section_kind(one.text)) for one in fewer) > 0.4 * len(fewer)
    if all(sizes):
        return bool(sizes[0] & sizes[1]) or (level < 0.7 and not is_margin)
    has_periods = sum(map(_is_date, left)) > max(1, 0.1 * len(left))
    if has_periods and not sizes[1] and sum(len(one.text) for one in left) < sum(len(one.text) for one in right):
        return False  # the entries' heads stand in a margin, beside their text
    is_dated = sum(bool(dates_in(one.text)) for one in fewer) > 0.2 * len(fewer)
    return level < 0.4 and not is_margin and not is_dated and len(fewer) >= 2 * _FEWEST_IN_A_COLUMN
