"""Title, organization, place and dates from the lines that open a job, a degree or a project, in any order."""

import re
from typing import Any

from aida.primitives.career.record.reading import URL, dates_in, split_list

JOB_WORD = re.compile(
    r"\b(?:engineer|developer|manager|director|lead|head|analyst|designer|consultant|intern|officer|scientist|architect"
    r"|founder|researcher|assistant|specialist|teacher|nurse|coordinator|president|owner|editor|administrator|associate"
    r"|programmer|accountant|technician|lecturer|professor|fellow|writer|advis[eo]r|supervisor|trainee|apprentice|coach"
    r"|volunteer|planner|representative|executive|clerk|tutor|mentor|partner|c[etfo]o|vp)\b"
    r"|(?:leiter|entwickler|berater|ingenieur|referent|arbeiter|praktikant|analyst|manager|student|lehrer)(?:in)?\b",
    re.IGNORECASE,
)
_LEGAL_FORM = r"(?:Inc|Ltd|LLC|LLP|GmbH|AG|SE|KG|[Pp]lc|Corp|e\.V|B\.V|S\.A)\b\.?"
_DEGREE = re.compile(
    r"\b(?:[BM]\.? ?(?:Sc|A|S|Eng|Ed)\.?|MBA|LL\.?[BM]\.?|Ph\.? ?D\.?|Dr\."
    r"|(?i:bachelor|master|diplom|doctor|abitur|associate)[\w'’]*)(?!\w)"
)
_SCHOOL = re.compile(
    r"universi|college|school|institut|academy|hochschule|gymnasium|polytech|\b(?:TU|FH|ETH|MIT)\b", re.IGNORECASE
)
_GRADE = re.compile(r"\(?\b(?:grade|gpa|note|abschlussnote):? (\d[\d.,/ ]*(?<=\d)|(?<=: )[^|\t·)]+)\)?", re.IGNORECASE)
_SEPARATOR = re.compile(r"\s[–—@-]\s|\s{2,}|[\t|·•]")
_COMMA = re.compile(rf",\s(?!{_LEGAL_FORM}|[A-Z]{{2}}$)")
_AT = re.compile(r"\s(?:at|bei)\s(?:the )?")
_LEFT_BY_A_DATE = re.compile(r"(?:\(|\b(?:in|graduated|expected|spring|summer|autumn|fall|winter))\s*$", re.IGNORECASE)


def read_entry_head(lines: list[str], kind: str, *, employer_first: bool = False) -> dict[str, Any]:
    """Only the fields that the lines give. The kind `role` is a job whose employer is named above it.

    `employer_first` decides for a job in which no word tells the title from the employer."""
    fields: dict[str, Any] = {}
    rows: list[list[str]] = []
    for line in lines:
        rest = _without_marked_values(line, kind, fields)
        if parts := [part for piece in _SEPARATOR.split(rest) if (part := piece.strip(" ,:–—-"))]:
            rows.append(parts)
    reader = {"project": _project, "education": _degree, "role": _role}.get(kind)
    if rows:
        fields |= reader(rows) if reader else _job(rows, employer_first)
    return {name: value for name, value in fields.items() if value}


def _without_marked_values(line: str, kind: str, fields: dict[str, Any]) -> str:
    """Moves values that a pattern recognises into `fields`: a web address, a grade, the dates."""
    url = URL.search(line)
    if url and "url" not in fields and re.match(r"https?:|www\.|.*/", url[0]):  # a bare domain may be a firm's name
        fields["url"], line = url[0], _cut(line, url.span())
    if kind == "education" and (grade := _GRADE.search(line)):
        fields["grade"], line = grade[1].strip(), _cut(line, grade.span())
    if "end" not in fields and (dates := dates_in(line)):
        is_graduation = kind == "education" and not dates.is_range
        fields["start"] = None if is_graduation else dates.start
        fields["end"] = dates.end if dates.is_range else dates.start
        line = _cut(line, dates.span)
    return line


def _cut(line: str, span: tuple[int, int]) -> str:
    return f"{_LEFT_BY_A_DATE.sub('', line[: span[0]])} | {line[span[1] :].removeprefix(')')}"


def _at_commas(parts: list[str]) -> list[str]:
    return [piece for part in parts for piece in _COMMA.split(part)]


def _job(rows: list[list[str]], employer_first: bool) -> dict[str, Any]:
    parts = [part for row in rows for part in row]
    if spoken := next((part for part in parts if _AT.search(part)), None):
        title, employer = _AT.split(spoken, maxsplit=1)
        rest = [employer, *(part for part in parts if part is not spoken)]
    else:
        # On a line of its own, a title may hold a comma: `Director, Data Platform`.
        parts = parts if len(rows) > 1 else _at_commas(parts)
        unlike_firms = [part for part in parts if not re.search(rf"\b{_LEGAL_FORM}", part)]
        opens_with_firm = employer_first or parts[0] not in unlike_firms
        others = [part for part in unlike_firms if part not in rows[0]] if opens_with_firm else []
        guess = next(iter(others or unlike_firms), "")
        title = next((part for part in unlike_firms if JOB_WORD.search(part)), guess)
        rest = [part for part in parts if part is not title]
    organization, *place = _at_commas(rest) or [""]
    if not place and (bracketed := re.fullmatch(r"(.+) \(([^()]*[a-z][^()]*)\)", organization)):
        organization, place = bracketed[1], [bracketed[2]]
    return {"title": title, "organization": organization, "location": ", ".join(place)}


def _role(rows: list[list[str]]) -> dict[str, Any]:
    title, *place = (part for row in rows for part in row)
    return {"title": title, "location": ", ".join(place)}


def _degree(rows: list[list[str]]) -> dict[str, Any]:
    parts: list[str] = []
    for part in _at_commas([part for row in rows for part in row]):
        is_sentence = _DEGREE.search(part) or not _SCHOOL.match(part)  # unlike `University of Texas at Austin`
        parts += re.split(r"\s(?:at|from|an der)\s(?:the )?", part, maxsplit=1) if is_sentence else [part]
    title = next((part for part in parts if _DEGREE.search(part)), "")
    school = next((part for part in parts if part is not title and _SCHOOL.search(part)), "")
    rest = [part for part in parts if part is not title and part is not school]
    if not title and rest and (school or len(rest) > 1) and rest[0] is parts[0]:
        title = rest.pop(0)
    follows_title = bool(title and rest) and parts.index(rest[0]) == parts.index(title) + 1
    title, _, subject = title.partition(" in ")
    degree = _DEGREE.match(title)
    if not subject and degree and not re.match(r" (?:of|degree)\b|-", title[degree.end() :]):
        title, subject = degree[0], title[degree.end() :].strip()
    if not subject and follows_title and (school or len(rest) > 1):
        subject = rest.pop(0)
    school = school or (rest.pop(0) if rest else "")
    return {"title": title, "subject": subject, "organization": school, "location": ", ".join(rest)}


def _project(rows: list[list[str]]) -> dict[str, Any]:
    title, *rest = (part for row in rows for part in row)
    lists = [part for part in rest if ", " in part and all(len(item.split()) <= 3 for item in split_list(part))]
    return {
        "title": title,
        "keywords": [item for part in lists for item in split_list(part)],
        "summary": " ".join(part for part in rest if part not in lists),
    }
