"""The degrees or projects of one section of a CV, and the text under any entry's head."""

import re
from itertools import pairwise
from typing import Any

from aida.primitives.career.record.doubts import quoted
from aida.primitives.career.record.entry_head import read_entry_head
from aida.primitives.career.record.phrase_kinds import Sense, is_prose
from aida.primitives.career.record.reading import split_list
from aida.sources.resumes.blocks import Block, read_blocks
from aida.sources.resumes.lines import Line

DOUBTS = "doubts"
"""The key under which an entry's fields may carry doubts."""
_INHERITED = "its school is taken from the entry above"
_COURSES = re.compile(r"(?:relevant )?(?:courses|coursework|kurse): (.+)", re.IGNORECASE)


def read_entries(lines: list[Line], kind: str, sense: Sense) -> list[dict[str, Any]]:
    """Raises DateError for a date that is impossible or ambiguous."""
    blocks = read_blocks(lines)
    entries = []
    for block in blocks:
        fields = read_entry_head(list(map(_parted, block.head)), kind, sense)
        if kind == "education" and (left := fields.get("summary")) and not is_prose(left):
            fields[DOUBTS] = [f"{quoted([left])} found no field, and is put in the summary"]
        entries.append(with_body(fields, block, kind))
    for (first, above), (second, entry) in pairwise(zip(blocks, entries, strict=True)):
        has_lost_a_line = len(second.head) < len(first.head) or _INHERITED in above.get(DOUBTS, [])
        if has_lost_a_line and "organization" in above and "organization" not in entry and "title" in entry:
            entry |= {"organization": above["organization"], DOUBTS: [*entry.get(DOUBTS, []), _INHERITED]}
    return entries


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


def with_body(fields: dict[str, Any], block: Block, kind: str) -> dict[str, Any]:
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
    body = {"summary": " ".join(prose).strip(), "achievements": points}
    return fields | {name: value for name, value in body.items() if value}
