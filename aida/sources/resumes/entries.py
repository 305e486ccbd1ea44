"""The jobs, degrees or projects of one section of a CV."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from aida.primitives.career.record.entry_head import JOB_WORD, read_entry_head
from aida.primitives.career.record.reading import find_dates, split_list
from aida.sources.resumes.documents import Line

_LONGEST_HEAD = 160
_MOST_HEAD_LINES = 3
_LABELLED = re.compile(r"(?:technologies|tech|stack|tools|skills|thesis|(?:relevant )?course\w+|kurse):", re.IGNORECASE)
_COURSES = re.compile(r"(?:relevant )?(?:courses|coursework|kurse): (.+)", re.IGNORECASE)


@dataclass
class _Block:
    head: list[Line]
    body: list[Line] = field(default_factory=list)


def read_entries(lines: list[Line], kind: str) -> list[dict[str, Any]]:
    """Raises DateError for a date that is impossible or ambiguous."""
    blocks = [_Block([line]) for line in lines] if all(line.is_bullet for line in lines) else _blocks(lines)
    return _roles(blocks) if kind == "experience" else [_entry(block, kind) for block in blocks]


def _is_head(line: Line) -> bool:
    if line.level or line.is_bullet or _LABELLED.match(line.text):
        return bool(line.level)
    words = len(line.text.split())
    is_sentence = line.text.endswith(".") and words > 3 and not re.search(r"\b(?:Inc|Ltd|Co|Corp|V)\.$", line.text)
    has_columns = re.search(r"\t| [|·–—] ", line.text)
    return not is_sentence and len(line.text) <= _LONGEST_HEAD and bool(has_columns or words <= 14)


def _is_prose(line: Line) -> bool:
    """Names are mostly capitalized; a sentence is not, even one without its full stop."""
    words = line.text.split()
    return len(words) > 3 and sum(word.isalpha() and word.islower() for word in words) > len(words) / 2


def _is_dated(line: Line) -> bool:
    """A year in the middle of a phrase does not date an entry."""
    dates = find_dates(line.text) if _is_head(line) else None
    if dates is None:
        return False
    before = line.text[: dates.span[0]].rstrip(" ")
    return dates.is_range or not before or before.endswith((*"\t(,|·–—-", "Graduated", "Expected"))


def _blocks(lines: list[Line]) -> list[_Block]:
    """An entry is a few short lines, at most one of them dated, and then its prose and bullets."""
    dated = [_is_dated(line) for line in lines]
    # The first entry shows how many lines stand above the date in each.
    lead = min(dated.index(True), _MOST_HEAD_LINES - 1) if any(dated) else 0
    has_headings = any(line.level for line in lines)
    blocks: list[_Block] = []
    for index, line in enumerate(lines):
        if not blocks or line.level:
            blocks.append(_Block([line]))
            continue
        block = blocks[-1]
        has_date = any(map(_is_dated, block.head))
        is_closed = has_date or bool(block.body)
        ahead = range(index, min(len(lines), index + 1 + (0 if has_headings else lead)))
        opens_dated = any(dated[at] and all(map(_is_head, lines[index:at])) for at in ahead)
        follows_body = bool(block.body) and not has_headings and (block.body[-1].is_bullet or not any(dated))
        if _is_head(line) and ((is_closed and opens_dated) or follows_body):
            blocks.append(_Block([line]))
        elif (
            _is_head(line)
            and not block.body
            and len(block.head) < _MOST_HEAD_LINES
            and not (has_date and _is_prose(line))
        ):
            block.head.append(line)
        else:
            block.body.append(line)
    return blocks


def _entry(block: _Block, kind: str, *, employer_first: bool = False) -> dict[str, Any]:
    fields = read_entry_head([line.text for line in block.head], kind, employer_first=employer_first)
    prose, points = [fields.get("summary", "")], list[str]()
    for line in block.body:
        if kind == "education" and (courses := _COURSES.fullmatch(line.text)):
            fields["courses"] = split_list(courses[1])
        else:
            (points if line.is_bullet else prose).append(line.text)
    return fields | _filled(summary=" ".join(prose).strip(), achievements=points)


def _roles(blocks: list[_Block]) -> list[dict[str, Any]]:
    """An employer may be named once, above several roles: as a heading, or in the first line of the newest."""
    roles: list[dict[str, Any]] = []
    employer: dict[str, Any] = {}
    employer_heading, lines_of_a_role = None, 0
    employer_first = _employers_come_first(blocks)
    for block, below in zip_longest(blocks, blocks[1:]):
        entry = _entry(block, "experience", employer_first=employer_first)
        if block.head[0].level and not employer_heading:  # a heading of its own is a job of its own
            employer, lines_of_a_role = {}, 0
        opens_with_title = block.head[0].text.startswith(entry.get("title", ""))
        if (employer_heading and _is_role_under(block, employer_heading)) or (
            opens_with_title and len(block.head) == lines_of_a_role
        ):
            roles.append(employer | _entry(block, "role"))
        elif below and _may_be_employer_heading(block) and _is_role_under(below, block):
            name, *place = [entry[key] for key in ("title", "organization", "location") if key in entry] or [""]
            employer_heading, employer = (
                block,
                _filled(organization=name, location=", ".join(place), about=entry.get("summary")),
            )
        elif "organization" in entry:
            first = block.head[0].text
            is_named_first = first.startswith(entry["organization"]) and entry.get("title", "") not in first
            shared = _filled(organization=entry["organization"], location=entry.get("location"))
            employer_heading, employer = None, shared if is_named_first else {}
            lines_of_a_role = len(block.head) - 1 if is_named_first else 0
            roles.append(entry)
        else:
            roles.append(employer | entry)
    return roles


def _employers_come_first(blocks: list[_Block]) -> bool:
    """By majority of the entries that open with several lines and have a recognisable title."""
    titled = [(block, _entry(block, "experience").get("title", "")) for block in blocks if len(block.head) > 1]
    orders = [title not in block.head[0].text for block, title in titled if JOB_WORD.search(title)]
    return 2 * sum(orders) > len(orders)


def _filled(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _may_be_employer_heading(block: _Block) -> bool:
    if block.head[0].level:
        return not any(line.is_bullet for line in block.body)
    return len(block.head) == 1 and not block.body and not JOB_WORD.search(block.head[0].text)


def _is_role_under(block: _Block, employer_heading: _Block) -> bool:
    """By the rank of its heading; else by lying within the employer heading's period."""
    if employer_heading.head[0].level:
        return not 0 < block.head[0].level <= employer_heading.head[0].level
    own, whole = _entry(block, "role"), _entry(employer_heading, "role")
    if "start" not in own or "start" not in whole:
        return False
    return bool(whole["start"] <= own["start"] and own.get("end", "9") <= whole.get("end", "9"))
