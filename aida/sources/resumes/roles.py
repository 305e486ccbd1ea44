"""The jobs of one section of a CV. Its entries vote on where the title stands and where the employer."""

import math
import re
from collections import Counter
from collections.abc import Hashable
from itertools import zip_longest
from typing import Any

from aida.primitives.career.record.doubts import quoted
from aida.primitives.career.record.entry_head import job_fields, take_marked_values
from aida.primitives.career.record.job_head import JobReading, Row, job_readings
from aida.primitives.career.record.phrase_kinds import Sense, kinds_of
from aida.primitives.language.career_words import BREAK, JOB_WORD
from aida.sources.resumes.blocks import Block, read_blocks
from aida.sources.resumes.entries import DOUBTS, with_body
from aida.sources.resumes.lines import Line

_CLOSE_CALL = 1.0
"""A reading whose score is this near to the best is named in a doubt."""
_MOST_FROM_A_VOTE = 4.0


class _Job:
    def __init__(self, block: Block, sense: Sense) -> None:
        self.block, self._sense = block, sense
        self.marked, self._rows = take_marked_values([_row(line) for line in block.head], "experience")
        self.readings = job_readings(self._rows, sense)

    @property
    def best(self) -> JobReading:
        return self.readings[0]

    @property
    def level(self) -> int:
        return self.block.head[0].level

    @property
    def is_titled(self) -> bool:
        return bool(self.best.title) and kinds_of(self.best.title, self._sense).title > math.log(0.3)

    @property
    def is_whole(self) -> bool:
        """It reads as a title at an employer, and not as an employer in a town."""
        return self.is_titled and kinds_of(self.best.employer, self._sense).place < math.log(0.5)

    def fields(self) -> dict[str, Any]:
        best, fields = self.best, with_body(job_fields(self.best, self.marked), self.block, "experience")
        rival = next((one for one in self.readings if (one.title, one.employer) != (best.title, best.employer)), None)
        if rival and rival.title and rival.employer and best.score - rival.score < _CLOSE_CALL:
            fields[DOUBTS] = [f"it could also be “{rival.title}” at “{rival.employer}”"]
        elif best.strays:
            fields[DOUBTS] = [f"{quoted(best.strays)} may belong to the title or the employer"]
        return fields

    def as_role(self) -> dict[str, Any]:
        """With no employer of its own."""
        reading = job_readings(self._rows, self._sense, has_employer=False)[0]
        return with_body(job_fields(reading, self.marked), self.block, "experience")

    def as_employer(self) -> dict[str, Any]:
        reading = next((one for one in self.readings if not one.title), self.best)
        fields = with_body(job_fields(reading, self.marked), self.block, "experience")
        names = {"organization": "organization", "location": "location", "about": "summary"}
        return {name: fields[key] for name, key in names.items() if key in fields}


def read_roles(lines: list[Line], sense: Sense) -> list[dict[str, Any]]:
    """An employer may be named once, above several roles: as a heading, or in the first line of the newest.

    Raises DateError for a date that is impossible or ambiguous."""
    jobs = _without_false_starts([_Job(block, sense) for block in read_blocks(lines)], sense)
    _vote(jobs)
    roles: list[dict[str, Any]] = []
    above: _Job | None = None
    is_heading = False
    for job, below in zip_longest(jobs, jobs[1:]):
        if below and _is_employer_heading(job, below):
            above, is_heading = job, True
        elif above and (_is_under_heading(job, above) if is_heading else _shares_employer(job, above)):
            shared = above.as_employer() if is_heading else _employer_of(above)
            is_sure = is_heading and not job.best.employer
            doubts = {} if is_sure else {DOUBTS: ["its employer is taken from the entry above"]}
            roles.append(shared | job.as_role() | doubts)
        else:
            above, is_heading = job, False
            roles.append(job.fields())
    return [role for role in roles if role]


def _without_false_starts(jobs: list[_Job], sense: Sense) -> list[_Job]:
    """Among dated entries, an undated one that has neither a title nor an employer is text of the one above."""
    kept: list[_Job] = []
    for job in jobs:
        kinds = kinds_of(job.block.head[0].text.partition("\t")[0], sense)
        is_text = kinds.other == max(kinds) and not job.marked.keys() - {"url"} and job.best.score < -3
        has_title = any(JOB_WORD.search(line.text) for line in job.block.head)
        is_text = is_text or bool(
            job.block.body and not has_title and not job.marked.keys() - {"url"} and not job.level
        )
        is_empty = not (job.best.title or job.best.employer or job.marked.keys() - {"url"})
        is_set_apart = bool(kept) and job.block.head[0].look != kept[0].block.head[0].look
        if kept and "start" in kept[-1].marked and (is_empty or (is_text and is_set_apart)):
            kept[-1].block.body += [*job.block.head, *job.block.body]
        else:
            kept.append(job)
    return kept


def _row(line: Line) -> Row:
    """Small capitals and figures are a point smaller in the same font, which is no change of look."""
    looks: list[Hashable] = []
    last = None
    for run in line.runs:
        start = line.text.find(run.text.strip(), len(looks))
        if start >= 0 and re.search(r"\w", run.text):
            is_same = last and (run.look.font, run.look.colour) == (last.font, last.colour)
            last = last if last and is_same and abs(run.look.size - last.size) < 1.3 else run.look
            looks += [last] * (start + len(run.text.strip()) - len(looks))
    return Row(line.text, looks + looks[-1:] * (len(line.text) - len(looks)))


def _vote(jobs: list[_Job]) -> None:
    """Each reading gains by how much the other entries favour its pattern, or else its order."""
    ballots = []
    for job in jobs:
        ballot = Counter[Hashable]()
        whole = sum(math.exp(one.score - job.best.score) for one in job.readings)
        for one in (one for one in job.readings if one.title and one.employer):
            for key in _habits(one):
                ballot[key] += math.exp(one.score - job.best.score) / whole  # type: ignore[assignment]
        ballots.append(ballot)
    for job, own in zip(jobs, ballots, strict=True):
        others = sum((ballot for ballot in ballots if ballot is not own), Counter[Hashable]())

        def gain(one: JobReading, others: Counter[Hashable] = others) -> float:
            shares = [others[key] / len(jobs) for key in _habits(one)] if one.title and one.employer else [0]
            return _MOST_FROM_A_VOTE * sum(shares) / len(shares)

        rescored = [one._replace(score=one.score + gain(one)) for one in job.readings]
        job.readings = sorted(rescored, key=lambda one: -one.score)


def _habits(reading: JobReading) -> list[Hashable]:
    order = reading.pattern[2]
    return [reading.pattern, (order, reading.title_look, reading.employer_look)]


def _employer_of(job: _Job) -> dict[str, Any]:
    fields = job_fields(job.best, job.marked)
    return {name: fields[name] for name in ("organization", "location") if name in fields}


def _is_employer_heading(job: _Job, below: _Job) -> bool:
    if any(line.is_bullet for line in job.block.body) and (job.level or job.best.title):
        return False
    if job.level and below.level != job.level:
        return below.level > job.level
    has_no_title = any(not one.title and one.score > job.best.score - 1.5 for one in job.readings)
    first, second = job.block.head[0], below.block.head[0]
    if not job.block.body and first.look != second.look and not (job.best.title and job.best.employer):
        has_no_title = has_no_title or not JOB_WORD.search(first.text)
    if "start" in job.marked and "start" in below.marked and below.is_titled and not below.best.employer:
        has_no_title = has_no_title or not job.is_whole  # the employer's period spans those of its roles
    return has_no_title and "title" not in job.marked and bool(below.best.title) and _is_under_heading(below, job)


def _is_under_heading(job: _Job, heading: _Job) -> bool:
    """By the rank of its heading; else by lying within the employer's period, or by naming no employer."""
    if heading.level:
        return not 0 < job.level <= heading.level
    own, whole = job.marked, heading.marked
    is_set_alike = bool(job.block.head[0].runs) and job.block.head[0].look == heading.block.head[0].look
    if own.get("start") and whole.get("start"):
        is_within = whole["start"][:4] <= own["start"][:4] and (own["end"] or "9")[:4] <= (whole["end"] or "9")[:4]
        return is_within and not (is_set_alike and _names_employer(job))
    return not _names_employer(job) or (not is_set_alike and len(job.block.head) == 1 and bool(job.block.head[0].runs))


def _names_employer(job: _Job) -> bool:
    """Beyond doubt, since the part after a title's comma often reads like a firm."""
    alone = next((one for one in job.readings if not one.employer), job.best)
    return "organization" in job.marked or job.best.score - alone.score > 5


def _shares_employer(job: _Job, above: _Job) -> bool:
    """The entry above names its employer in a line apart from its title, and this one has a line less."""
    title_row, employer_row = above.best.pattern[:2]
    if title_row is None or employer_row is None or employer_row == title_row or job.level:
        return False
    if BREAK.fullmatch(job.best.title):
        return False
    if employer_row > title_row:  # a further role repeats only the second line
        is_second_line = job.best.title_look == above.best.employer_look != above.best.title_look
        return is_second_line and len(job.block.head) == 1 and "start" in job.marked and not job.best.employer
    if job.best.pattern[0] != 0 or "organization" in job.marked:
        return False
    if above.best.title_look != above.best.employer_look:
        looks = {look for line in job.block.head for look in _row(line).looks}
        is_titled_alike = job.best.title_look == above.best.title_look
        return not job.best.employer or (is_titled_alike and above.best.employer_look not in looks)
    return not job.best.employer or (len(job.block.head) < len(above.block.head) and not _names_employer(job))
