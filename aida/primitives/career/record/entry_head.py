"""Title, organization, place and dates from the lines that open a job, a degree or a project, in any order."""

import re
from collections.abc import Sequence
from typing import Any

from aida.primitives.career.record.job_head import JobReading, Row, job_readings
from aida.primitives.career.record.phrase_kinds import Sense, kinds_of, without_model
from aida.primitives.career.record.reading import DURATION, URL, dates_in, split_list
from aida.primitives.language.career_words import (
    EMPLOYER_LABEL,
    LEGAL_FORM,
    PLACE,
    PLACE_LABEL,
    SCHOOL_WORD,
    TITLE_LABEL,
)

DEGREE = re.compile(
    r"\b(?:[BM]\.? ?(?:Sc|SC|A|S|Eng|ENG|Ed|Tech|E)\.?|Dipl\.(?:-\w+\.?)?|MBA|LL\.?[BM]\.?|Ph\.? ?D\.?|Dr\."
    r"|(?i:bachelor|master|diplom|doctor|abitur|associate|promotion|ausbildung|a-level|matura)[\w'’]*)(?!\w)"
)
TOLD_ROLE = re.compile(r"(?:\w+ )?\w+(?:ed|ing) as (?:an? )?(?=[A-Z])")
"""The opening of a sentence such as `Currently working as a Baker with Crumbs`."""
_WHOLE_DEGREE = re.compile(
    r"(?i:(?:bachelor|master) (?:of (?:science|arts|engineering)|studi(?:um|es)))(?: \([^()]*\))? (?=[A-ZÄÖÜ][a-zäöü])"
    r"(?!Degree)"
)
"""Where the subject follows with nothing between."""
_UNLIKELY, _LIKELY, _SURE = -1.9, -0.7, -0.3
_GRADE = re.compile(r"\(?\b(?:grade|gpa|note|abschlussnote):? (\d[\d.,/ ]*(?<=\d)|(?<=: )[^|\t·)]+)\)?", re.IGNORECASE)
_GRADE_FIRST = re.compile(r"\(?\b(\d[.,]\d[\d./]*) GPA\b\)?")
_SEPARATOR = re.compile(r"\s(?:[–—@-]|//)\s(?![^()]*\))|\s{2,}|[|·•]")
_COMMA = re.compile(rf",\s(?!{LEGAL_FORM.pattern}|[A-Z]{{2}}$|[^()]*\))")
_LEFT_BY_A_DATE = re.compile(
    r"(?:\(|\b(?:in|graduated|grad\.|expected(?: graduation)?|spring|summer|autumn|fall|winter)[:,]?)\s*$",
    re.IGNORECASE,
)


def read_entry_head(lines: list[str], kind: str, sense: Sense = without_model) -> dict[str, Any]:
    """Only the fields that the lines give."""
    fields, rows = take_marked_values([Row(line) for line in lines], kind)
    if kind == "experience":
        return job_fields(job_readings(rows, sense)[0], fields)
    cells = (piece for row in rows for cell in row.text.split("\t") for piece in _SEPARATOR.split(cell))
    if texts := [cell.strip().strip(" ,;:–—-/") for cell in cells if re.search(r"\w", cell)]:
        fields = (_project(texts) if kind == "project" else _degree(texts, sense)) | fields
    return _with_place_apart(fields)


def job_fields(reading: JobReading, marked: dict[str, Any]) -> dict[str, Any]:
    """A value with a label of its own goes before the reading."""
    found = {"title": reading.title, "organization": reading.employer}
    displaced = [value for name, value in found.items() if value and name in marked]
    for name in (name for name in found if displaced and not found[name] and name not in marked):
        found[name] = displaced.pop()
    fields = found | {"location": reading.place, "summary": " · ".join(filter(None, [*displaced, reading.rest]))}
    return _with_place_apart(fields | marked) if "organization" in marked else _filled(fields | marked)


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _with_place_apart(fields: dict[str, Any]) -> dict[str, Any]:
    if not fields.get("location") and "," in fields.get("organization", ""):
        fields["organization"], *place = _at_commas([fields["organization"]])
        fields["location"] = ", ".join(place)
    return _filled(fields)


def take_marked_values(rows: Sequence[Row], kind: str) -> tuple[dict[str, Any], list[Row]]:
    """The values that a pattern recognises, and the rows with these blanked out."""
    fields: dict[str, Any] = {}
    return fields, [row._replace(text=_without_marked_values(row.text, kind, fields)) for row in rows]


def _without_marked_values(line: str, kind: str, fields: dict[str, Any]) -> str:
    # A bare domain may be a firm's name.
    url = next((one for one in URL.finditer(line) if re.match(r"https?:|www\.|.*/", one[0])), None)
    if url and "url" not in fields:
        fields["url"], line = url[0], _cut(line, url.span())
    if kind == "experience" and (told := TOLD_ROLE.match(line)):
        line = line[told.end() :].rjust(len(line))
        if " at " not in line:
            line = re.sub(r" (?:in|with|for) ", lambda word: " at ".rjust(len(word[0])), line, count=1)
    if kind == "education" and (grade := _GRADE.search(line) or _GRADE_FIRST.search(line)):
        fields["grade"], line = grade[1].strip(), _cut(line, grade.span())
    if "end" not in fields and (dates := dates_in(line)):
        is_graduation = kind == "education" and not dates.is_range
        fields["start"] = None if is_graduation else dates.start
        fields["end"] = dates.end if dates.is_range else dates.start
        line = _cut(line, dates.span)
    if "end" in fields:
        line = DURATION.sub(lambda found: "|".ljust(len(found[0])), line)
    for name, label in (("organization", EMPLOYER_LABEL), ("title", TITLE_LABEL), ("location", PLACE_LABEL)):
        if (found := re.search(rf"(?i)(?:^|(?<=\t))(?:{label})(?::[\s|]*|\t| \| )([^\t]+)", line)) and (
            kind != "project" and name not in fields and (":" in found[0] or name == "organization" or "\t" in found[0])
        ):
            fields[name], line = found[1].strip(" |"), _cut(line, found.span())
    return line


def _cut(line: str, span: tuple[int, int]) -> str:
    """The line keeps its length, so that each character keeps its look."""
    before, after = _LEFT_BY_A_DATE.sub("", line[: span[0]]), line[span[1] :].removeprefix(")")
    return before + "|".ljust(len(line) - len(before) - len(after)) + after


def _at_commas(parts: list[str]) -> list[str]:
    return [piece for part in parts for piece in _COMMA.split(part)]


def _degree(texts: list[str], sense: Sense) -> dict[str, Any]:
    parts: list[str] = []
    texts = [re.sub(r"(?<=[a-zäöü]{3})\.$", "", text) for text in texts]
    places = [
        text for text in texts if PLACE.fullmatch(text) and not SCHOOL_WORD.search(text) and not DEGREE.search(text)
    ]
    for part in _at_commas([text for text in texts if text not in places]):
        is_sentence = DEGREE.search(part) or not SCHOOL_WORD.search(
            part.partition(" at ")[0]
        )  # unlike `University of Texas at Austin`
        parts += (
            filter(None, re.split(r"(?:^|\s)(?:at|from|an der)\s(?:the )?", part, maxsplit=1))
            if is_sentence
            else [part]
        )
    title = next((part for part in parts if DEGREE.search(part)), "")
    school = next((part for part in parts if part is not title and SCHOOL_WORD.search(part)), "")
    rest = [part for part in parts if part is not title and part is not school]
    if not title and rest and (school or len(rest) > 1 or " in " in rest[0]) and rest[0] is parts[0]:
        title = rest.pop(0)
    if not school and rest:
        is_listed = any(
            _at_commas([text])[:1] == [title] and text.count(", ") == 2 for text in texts
        )  # degree, school, town
        is_after_subject = bool(title) and len(rest) > 1 and " in " not in title and not is_listed
        school = _likeliest_school(rest, sense, is_after_subject=is_after_subject)
        rest = [part for part in rest if part is not school]
    # A town follows its school, or stands before its country.
    cells = [_at_commas([text]) for text in texts]
    towns = {part for cell in cells if school in cell for part in cell[cell.index(school) + 1 :]}
    towns |= {
        part
        for cell in cells
        if not {title, school} & {*cell} and kinds_of(cell[-1], sense).place > _LIKELY
        for part in cell
    }
    if len(parts) > 2 and parts[-2] is school and kinds_of(parts[-1], sense).other < _UNLIKELY:
        towns.add(parts[-1])
    short = [part for part in rest if len(part.split()) < 4 and not re.search(r"\d", part)]
    follows_title = bool(title and rest) and parts.index(rest[0]) == parts.index(title) + 1
    title, subject = _with_subject_apart(title)
    if not subject and title and rest and rest[0] not in towns and not SCHOOL_WORD.search(rest[0]):
        is_field = rest[0] in short and kinds_of(rest[0], sense).other > _LIKELY
        subject = rest.pop(0) if follows_title or is_field or (places and rest[0] in short) else ""
    likely = [part for part in short if part in towns or kinds_of(part, sense).place > _UNLIKELY]
    place = places or [part for part in likely if part in rest and not SCHOOL_WORD.search(part)]
    summary = ", ".join(part for part in rest if part not in place)
    return {
        "title": title,
        "subject": subject,
        "organization": school,
        "location": ", ".join(place),
        "summary": summary,
    }


def _likeliest_school(parts: list[str], sense: Sense, *, is_after_subject: bool) -> str:
    """Nothing, if no part reads as a name."""
    scores = [kinds_of(part, sense).employer - 2 * part.startswith("(") for part in parts]
    if sure := [part for part, score in zip(parts, scores, strict=True) if score > _SURE]:
        return sure[0]
    best = max(range(len(parts)), key=lambda at: scores[at] + 0.5 * (at == is_after_subject))
    return parts[best] if scores[best] > _UNLIKELY or len(parts) > 1 else ""


def _with_subject_apart(degree: str) -> tuple[str, str]:
    title, subject = [*re.split(r"(?i) in(?: |$)(?![^()]*\))", degree, maxsplit=1), ""][:2]
    found = DEGREE.match(title)
    if not subject and (whole := _WHOLE_DEGREE.match(title)):
        return whole[0].strip(), title[whole.end() :]
    if subject or not found or re.match(r"(?i) (?:of|degree|candidate)\b|-| \([^()]*\)$", title[found.end() :]):
        return title, subject
    end = found.end() + len(honours[0]) if (honours := re.match(r" \(\w+\)", title[found.end() :])) else found.end()
    return title[:end], title[end:].strip()


def _project(texts: list[str]) -> dict[str, Any]:
    title, *rest = texts
    lists = [part for part in rest if ", " in part and all(len(item.split()) <= 3 for item in split_list(part))]
    return {
        "title": title,
        "keywords": [item for part in lists for item in split_list(part)],
        "summary": " ".join(part for part in rest if part not in lists),
    }
