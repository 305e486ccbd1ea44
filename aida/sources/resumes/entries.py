"""The jobs, degrees or projects of one section of a CV."""

import re
from itertools import pairwise, zip_longest
from typing import Any

from aida.primitives.career.record.entry_head import read_entry_head
from aida.primitives.career.record.reading import split_list
from aida.primitives.language.career_words import JOB_WORD
from aida.sources.resumes.blocks import Block, read_blocks
from aida.sources.resumes.lines import Line

DOUBTS = "doubts"
"""The key under which an entry's fields may carry doubts."""
_COURSES = re.compile(r"(?:relevant )?(?:courses|coursework|kurse): (.+)", re.IGNORECASE)


def read_entries(lines: list[Line], kind: str) -> list[dict[str, Any]]:
    """Raises DateError for a date that is impossible or ambiguous."""
    blocks = read_blocks(lines)
    return _roles(blocks) if kind == "experience" else [_entry(block, kind) for block in blocks]


def _parted(line: Line) -> str:
    """With a bar where the look changes, since a new value starts there."""
    text, at = line.text, 0
    for run, following in pairwise(run for run in line.runs if re.search(r"\w", run.text)):
        end = text.find(run.text.strip(), at)
        if end < 0:
            continue
        at = end + len(run.text.strip())
        is_joined = re.search(r"(?i)(?:\b(?:at|bei|in|of)|[:(])$", text[:at]) or re.match(
            r"(?i)\S*\w|\s*(?:(?:at|bei|in|of)\b|[(\t])", text[at:]
        )
        is_in_period = re.search(r"\d\W*$", text[:at]) or re.match(r"\W*\d", text[at:])
        if run.look != following.look and not is_joined and not is_in_period:
            text = f"{text[:at]} |{text[at:]}"
    return text


def _entry(block: Block, kind: str, *, employer_first: bool = False) -> dict[str, Any]:
    fields = read_entry_head([_parted(line) for line in block.head], kind, employer_first=employer_first)
    prose, points = [fields.get("summary", "")], list[str]()
    outer = min((line.indent for line in block.body if line.is_bullet), default=0)
    for line in block.body:
        text = line.text.replace("\t", " ")
        if kind == "education" and (courses := _COURSES.fullmatch(text)):
            fields["courses"] = split_list(courses[1])
        elif line.is_bullet and points and line.indent - outer >= (4 if line.look.colour else 1):
            points[-1] += f"\n- {text}"
        else:
            (points if line.is_bullet else prose).append(text)
    if kind == "project" and (address := next((url for line in block.head for _, url in line.links), None)):
        fields.setdefault("url", address)
    return fields | _filled(summary=" ".join(prose).strip(), achievements=points)


def _roles(blocks: list[Block]) -> list[dict[str, Any]]:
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
        names_employer = "organization" in entry and bool(
            re.search(rf"\s(?:at|bei|[@–—])\s{re.escape(entry['organization'])}", block.head[0].text)
        )
        if (employer_heading and _is_role_under(block, employer_heading)) or (
            opens_with_title and len(block.head) == lines_of_a_role and not names_employer
        ):
            roles.append(employer | _entry(block, "role") | _inherited(employer_heading, entry))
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
            roles.append(employer | entry | (_inherited(employer_heading, entry) if employer else {}))
    return roles


def _inherited(employer_heading: Block | None, entry: dict[str, Any]) -> dict[str, Any]:
    """A doubt, unless a heading of its own puts the role under the employer and the role names no other."""
    if employer_heading and "organization" not in entry:
        return {}
    return {DOUBTS: ["its employer is taken from the entry above"]}


def _employers_come_first(blocks: list[Block]) -> bool:
    """By majority of the entries that have a recognisable title."""
    orders = []
    for block, below in zip_longest(blocks, blocks[1:]):
        if block.head[0].look != blocks[0].head[0].look:
            continue
        if below and below.head[0].look != block.head[0].look and _may_be_employer_heading(block):
            orders.append(True)
        entry, head = _entry(block, "experience"), " ".join(line.text for line in block.head)
        if "organization" in entry and JOB_WORD.search(entry.get("title", "")):
            orders.append(head.find(entry["organization"]) < head.find(entry["title"]))
    return 2 * sum(orders) > len(orders)


def _filled(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _may_be_employer_heading(block: Block) -> bool:
    if block.head[0].level:
        return not any(line.is_bullet for line in block.body)
    return len(block.head) == 1 and not block.body and not JOB_WORD.search(block.head[0].text)


def _is_role_under(block: Block, employer_heading: Block) -> bool:
    """By the rank of its heading; else by lying within the employer heading's period."""
    if employer_heading.head[0].level:
        return not 0 < block.head[0].level <= employer_heading.head[0].level
    own, whole = _entry(block, "role"), _entry(employer_heading, "role")
    if "start" not in own or "start" not in whole:
        return False
    return bool(whole["start"] <= own["start"] and own.get("end", "9") <= whole.get("end", "9"))
