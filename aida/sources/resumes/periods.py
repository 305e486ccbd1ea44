"""Dates that only their place in a CV makes plain, rewritten as `find_dates` reads them."""

import re
from contextlib import suppress
from datetime import date

from aida.primitives.career.record.doubts import quoted
from aida.primitives.career.record.entities import ONGOING
from aida.primitives.career.record.reading import MONTH, dates_in, is_only_dates
from aida.primitives.core.dates import DateError, parse_date
from aida.sources.resumes.lines import Line

_SLASHED = re.compile(r"\b(\d\d?)/(\d\d?)/(\d{4})\b")
_SHORT_YEAR = re.compile(
    rf"(?:(?<![\d/.])(?P<figures>0[1-9]|1[0-2])[/.]|\b(?P<month>{MONTH})(?:,? ?['’‘`]|[ -])|(?<=[a-z. ])['’‘])"
    r"(?P<year>\d\d)(?![\w/%]|\.\d)"
)


def has_period(text: str) -> bool:
    dates = dates_in(text)
    return bool(dates and dates.is_range)


def with_plain_dates(lines: list[Line]) -> tuple[list[Line], list[str]]:
    """The document's other dates tell whether the day comes first; if none does, only the year is sure."""
    slashed = [found for line in lines for found in _SLASHED.finditer(line.text)]
    orders = {"dmy" if int(found[1]) > 12 else "mdy" for found in slashed if max(int(found[1]), int(found[2])) > 12}
    order, unsure = orders.pop() if len(orders) == 1 else "", list[str]()

    def plain(found: re.Match[str]) -> str:
        with suppress(DateError):
            return str(parse_date(found[0], order))
        unsure.append(found[0])
        return found[3]

    def mended(line: Line) -> Line:
        cells = (_with_centuries(as_period(cell)) for cell in _SLASHED.sub(plain, line.text).split("\t"))
        return line._replace(text="\t".join(cells))

    lines = [line._replace(is_bullet=False) if is_only_dates(line.text) else line for line in lines]
    lines = [line if line.is_bullet else mended(line) for line in lines]
    return lines, [f"Only the year is taken of {quoted(unsure)}: day and month could be either way."] * bool(unsure)


def _with_centuries(cell: str) -> str:
    """Two figures are a year where that makes a period or a cell of dates, but not in `June 20 - 30`."""

    def with_century(found: re.Match[str]) -> str:
        latest = date.today().year + 10
        month = f"{found['figures']}/" if found["figures"] else f"{found['month']} " if found["month"] else ""
        return f"{month}{latest - (latest - int(found['year'])) % 100}"

    has_days = re.search(rf"{MONTH} \d\d(?:\W*$|\W+\d)", cell) and len(_SHORT_YEAR.findall(cell)) < 2
    if has_days or has_period(cell) or is_only_dates(cell):
        return cell
    longer = _SHORT_YEAR.sub(with_century, cell)
    return longer if has_period(longer) or is_only_dates(longer) else cell


def as_period(cell: str) -> str:
    """Two dates alone in a cell are a period, whatever parts them. Some fonts' dash stands for no character."""
    first = dates_in(cell)
    if first is None or first.is_range:
        return cell
    before, own, after = cell[: first.span[0]], cell[slice(*first.span)], cell[first.span[1] :]
    if ONGOING.fullmatch(re.sub(r"\W+$", "", before)) and not after:  # a timeline names the end first
        return f"{own} – present"
    rest = re.sub(r"^[^\w,(]+", "", after)
    if not rest or rest == after or not is_only_dates(period := f"{before}{own} – {rest}"):
        return cell
    dates = dates_in(period)
    return f"{rest} – {own}" if dates and dates.end and dates.end < dates.start[: len(dates.end)] else period
