"""Where each entry of a section begins, and which of its lines are its head."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from aida.primitives.career.record.entry_head import TOLD_ROLE
from aida.primitives.career.record.phrase_kinds import is_prose
from aida.primitives.career.record.reading import URL, dates_in, find_dates, is_only_dates
from aida.primitives.language.career_words import EMPLOYER_LABEL, PLACE, TITLE_LABEL
from aida.sources.resumes.forms import without_labels
from aida.sources.resumes.lines import Line
from aida.sources.resumes.periods import has_period

_LONGEST_HEAD = 160
_MOST_HEAD_LINES = 3
_LABELLED = re.compile(
    rf"(?!(?:{EMPLOYER_LABEL}|{TITLE_LABEL}|note|grade|gpa|location|ort)\b)[^\W\d]+(?: \w+)?:(?: |$)", re.I
)


@dataclass
class Block:
    head: list[Line]
    body: list[Line] = field(default_factory=list)
    is_joined: bool = False
    """Its first line was two, which may not belong together."""


def read_blocks(lines: list[Line]) -> list[Block]:
    """Raises DateError for a date that is impossible or ambiguous."""
    lines = [line._replace(level=0) if len(line.text) > _LONGEST_HEAD else line for line in lines]
    lines = _without_entry_bullets(without_labels(lines))
    if all(line.is_bullet for line in lines):
        return [Block([line]) for line in lines]
    return [block for stretch in _stretches(lines) for block in _by_dates(stretch, is_one=stretch is not lines)]


def _without_entry_bullets(lines: list[Line]) -> list[Line]:
    """Where a section opens with a bullet and has more than one kind of line, the outer bullets open its entries."""
    if lines and not lines[0].is_bullet:  # an employer's roles may be listed under it, each with its period
        return [line._replace(is_bullet=False) if _ends_in_period(line) else line for line in lines]
    if not lines:
        return lines
    outer = [line.is_bullet and line.indent < lines[0].indent + 1 and line.look == lines[0].look for line in lines]
    if all(outer):
        return lines
    return [line._replace(is_bullet=False) if is_outer else line for line, is_outer in zip(lines, outer, strict=True)]


def _ends_in_period(line: Line) -> bool:
    text, _, last = line.text.rpartition("\t")
    return bool(text) and has_period(last) and is_only_dates(last) and not is_prose(text)


def _is_head(line: Line) -> bool:
    if line.level or line.is_bullet or (_LABELLED.match(line.text) and "\t" not in line.text):
        return bool(line.level)
    dates = dates_in(line.text)
    if dates and ((dates.is_range and not dates.span[0]) or any(map(is_only_dates, line.text.split("\t")))):
        return True
    if dates and dates.is_range and TOLD_ROLE.match(line.text):
        return True
    words = len(line.text.split())
    is_sentence = (
        line.text.endswith(".") and words > 3 and not re.search(r"\b(?:Inc|Ltd|Co|Corp|V|\w\.\w)\.$", line.text)
    )
    has_columns = re.search(r"\t| [|·–—] ", line.text)
    return not is_sentence and len(line.text) <= _LONGEST_HEAD and bool(has_columns or words <= 14)


def is_dated(line: Line) -> bool:
    """A year in the middle of a phrase does not date an entry."""
    dates = find_dates(line.text) if _is_head(line) else None
    if dates is None:
        return False
    before = line.text[: dates.span[0]].rstrip(" ")
    if not before and not dates.is_range:
        return not is_prose(line.text.partition("\t")[0])
    return dates.is_range or before.endswith((*"\t(,|·–—-:", "Graduated", "Expected", "Grad."))


def _stretches(lines: list[Line]) -> list[list[Line]]:
    """Cut at each line that is set as the first is, if that gives about one date to each stretch."""

    def setting(line: Line) -> tuple[object, ...]:
        return line.look, line.level, bool((dates := dates_in(line.text)) and not dates.span[0])

    if not lines[0].runs:
        return [lines]
    starts = [at for at, line in enumerate(lines) if setting(line) == setting(lines[0]) and not line.is_bullet]
    # A head may have two lines in that setting.
    starts = [
        at for at in starts if not at or at - 1 not in starts or (is_dated(lines[at - 1]) and is_dated(lines[at]))
    ]
    for number in range(1, len(starts)):  # a date that floats above its entry
        above = lines[starts[number - 1] : starts[number]]
        starts[number] -= is_only_dates(above[-1].text) and any(map(is_dated, above[:-1]))
    stretches = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    dated = sum(any(map(is_dated, stretch)) for stretch in stretches)
    is_telling = dated >= 0.66 * len(stretches) or (not dated and len(stretches) > 1)
    return stretches if starts[:1] == [0] and is_telling and all(_is_head(one[0]) for one in stretches) else [lines]


def _by_dates(lines: list[Line], *, is_one: bool) -> list[Block]:
    """An entry is a few short lines, at most one of them dated, and then its prose and bullets."""
    dated = [is_dated(line) for line in lines]
    is_one = is_one and sum(dated) < 2
    # The first entry shows how many lines stand above the date in each.
    lead = min(dated.index(True), _MOST_HEAD_LINES) if any(dated) else 0
    has_headings = any(line.level for line in lines[:2]) and not is_one
    blocks: list[Block] = []
    for index, line in enumerate(lines):
        if not blocks or (line.level and has_headings and not _goes_on(blocks[-1], line, lines)):
            blocks.append(Block([line]))
            continue
        block = blocks[-1]
        has_date = any(map(is_dated, block.head))
        is_closed = has_date or bool(block.body)
        ahead = range(index, min(len(lines), index + 1 + (0 if has_headings else lead)))
        opens_dated = any(dated[at] and all(map(_is_head, lines[index:at])) for at in ahead)
        follows_body = bool(block.body) and not has_headings and (block.body[-1].is_bullet or not any(dated))
        if (dated[index] and not has_date and (is_one or is_only_dates(line.text))) or (
            not opens_dated and _ends_head(block, line)
        ):
            block.head.append(line)
        elif (
            not is_one
            and _is_head(line)
            and (
                (is_closed and opens_dated)
                or (follows_body and not is_prose(line.text) and not URL.fullmatch(line.text))
            )
        ):
            blocks.append(Block([line]))
        elif _is_head(line) and not block.body and _has_room(block, line, has_date):
            block.head.append(line)
        else:
            block.body.append(line)
    return blocks


def _ends_head(block: Block, line: Line) -> bool:
    """A sentence about the employer may stand between its line and the title, which is set off from that."""
    if len(block.head) > 1 or not 0 < len(block.body) < 3 or any(one.is_bullet for one in block.body):
        return False
    is_set_off = all(line.look != one.look for one in block.body)
    return is_set_off and is_dated(block.head[0]) and _is_head(line) and not (line.level or is_prose(line.text))


def _goes_on(block: Block, line: Line, lines: list[Line]) -> bool:
    """A lesser heading right under an entry's is its second line, unless some entry has several of them."""
    ranks = [one.level for one in lines if one.level in (line.level, block.head[0].level)]
    is_repeated = any(first == second == line.level for first, second in pairwise(ranks))
    return 0 < block.head[0].level < line.level and not block.body and not is_repeated and bool(line.runs)


def _has_room(block: Block, line: Line, has_date: bool) -> bool:
    if PLACE.fullmatch(line.text) or (len(block.head) == 1 and re.match(r"(?:at|bei) ", line.text)):
        return True
    worded = [one.look for one in block.head if not is_only_dates(one.text)]
    is_one_wrapped = len(worded) == _MOST_HEAD_LINES and len(set(worded)) == 1 and line.look != worded[0]
    return (len(worded) < _MOST_HEAD_LINES or is_one_wrapped) and not (has_date and is_prose(line.text))
