"""Title, organization, place and dates from the lines that open a job, a degree or a project, in any order."""

import re
from typing import Any, NamedTuple

from aida.primitives.career.record.reading import DURATION, URL, dates_in, split_list
from aida.primitives.language.career_words import (
    EMPLOYER_LABEL,
    FIRM_WORD,
    JOB_WORD,
    LEGAL_FORM,
    PLACE,
    PLACE_LABEL,
    TERMS_OF_WORK,
    TITLE_LABEL,
)

_DEGREE = re.compile(
    r"\b(?:[BM]\.? ?(?:Sc|SC|A|S|Eng|ENG|Ed|Tech|E)\.?|Dipl\.(?:-\w+\.?)?|MBA|LL\.?[BM]\.?|Ph\.? ?D\.?|Dr\."
    r"|(?i:bachelor|master|diplom|doctor|abitur|associate|promotion|ausbildung|a-level|matura)[\w'’]*)(?!\w)"
)
_SCHOOL = re.compile(
    r"universi|college|school|institut|academy|gymnasium|schule|akademie|polytech|\b(?:TU|FH|ETH|MIT)\b", re.IGNORECASE
)
_GRADE = re.compile(r"\(?\b(?:grade|gpa|note|abschlussnote):? (\d[\d.,/ ]*(?<=\d)|(?<=: )[^|\t·)]+)\)?", re.IGNORECASE)
_SEPARATOR = re.compile(r"\s(?:[–—@-]|//)\s(?![^()]*\))|\s{2,}|[|·•]")
_COMMA = re.compile(rf",\s(?!{LEGAL_FORM.pattern}|[A-Z]{{2}}$)")
_AT = re.compile(r"\s(?:at|bei)\s(?:the |der )?")
_LEFT_BY_A_DATE = re.compile(
    r"(?:\(|\b(?:in|graduated|grad\.|expected(?: graduation:?)?|spring|summer|autumn|fall|winter))\s*$", re.IGNORECASE
)


class _Part(NamedTuple):
    text: str
    row: int
    is_aside: bool
    """In a further cell of its line, where places and dates usually stand."""


def read_entry_head(lines: list[str], kind: str, *, employer_first: bool = False) -> dict[str, Any]:
    """Only the fields that the lines give. The kind `role` is a job whose employer is named above it.

    `employer_first` decides for a job in which no word tells the title from the employer."""
    fields: dict[str, Any] = {}
    parts: list[_Part] = []
    for row, line in enumerate(lines):
        cells = _without_marked_values(line, kind, fields).split("\t")
        is_dated_first = not cells[0].strip(" |") and row == 0
        for number, cell in enumerate(cells[is_dated_first:]):
            texts = (piece.strip().strip(" ,;:–—-/") for piece in _SEPARATOR.split(cell))
            parts += [_Part(text, row, number > 0) for text in texts if re.search(r"\w", text)]
    if kind in ("experience", "role"):
        parts = [part for part in parts if not TERMS_OF_WORK.fullmatch(part.text)] if len(parts) > 2 else parts
    if parts and kind == "experience":
        fields = _job(parts, employer_first, fields) | fields
    elif parts:
        fields = {"project": _project, "education": _degree, "role": _role}[kind]([one.text for one in parts]) | fields
    if not fields.get("location") and "," in fields.get("organization", ""):
        fields["organization"], *place = _at_commas([fields["organization"]])
        fields["location"] = ", ".join(place)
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
        line = DURATION.sub("", line)
    for name, label in (("organization", EMPLOYER_LABEL), ("title", TITLE_LABEL), ("location", PLACE_LABEL)):
        if (found := re.search(rf"(?i)(?:^|(?<=\t))(?:{label})(?::[\s|]*|\t| \| )([^\t]+)", line)) and (
            kind != "project" and name not in fields and (":" in found[0] or name == "organization" or "\t" in found[0])
        ):
            fields[name], line = found[1].strip(" |"), _cut(line, found.span())
    return line


def _cut(line: str, span: tuple[int, int]) -> str:
    return f"{_LEFT_BY_A_DATE.sub('', line[: span[0]])} | {line[span[1] :].removeprefix(')')}"


def _at_commas(parts: list[str]) -> list[str]:
    return [piece for part in parts for piece in _COMMA.split(part)]


def _as_title(text: str) -> float:
    """How much its words speak for a job title."""
    agent_noun = re.search(r"(?i)\w{3}(?:er|or|ist|ant|ian|ent|erin|eur)$", text)
    signs = (JOB_WORD.search(text), agent_noun, LEGAL_FORM.search(text), FIRM_WORD.search(text), PLACE.fullmatch(text))
    weights = (4, 0.6, -5, -1.5, -3)
    return sum(weight for sign, weight in zip(signs, weights, strict=True) if sign) - 3 * is_prose(text)


def _as_employer(part: _Part) -> float:
    text = part.text
    signs = (
        LEGAL_FORM.search(text),
        FIRM_WORD.search(text),
        PLACE.fullmatch(text),
        JOB_WORD.search(text),
        part.is_aside,
    )
    weights = (3, 1.2, -3, -0.7, -1)
    return sum(weight for sign, weight in zip(signs, weights, strict=True) if sign) - 3 * is_prose(text)


def is_prose(text: str) -> bool:
    """Names are mostly capitalized; a sentence is not, even one without its full stop."""
    words = text.split()
    return len(words) > 3 and sum(word.strip(",.").isalpha() and word.islower() for word in words) > len(words) / 2


def _job(parts: list[_Part], employer_first: bool, labelled: dict[str, Any]) -> dict[str, Any]:
    if "title" in labelled or "organization" in labelled:
        name = "organization" if "title" in labelled else "title"
        rest = [part.text for part in parts]
        return ({} if name in labelled else {name: rest.pop(0)}) | ({"summary": " ".join(rest)} if rest else {})
    spoken = next((part for part in parts if _AT.search(part.text) and not _SCHOOL.match(part.text)), None)
    before, after = _AT.split(spoken.text, maxsplit=1) if spoken else ("", "")
    if spoken and (len(parts) == 1 or _as_title(before) >= max(_as_title(part.text) for part in parts)):
        return _placed(before, after, [part for part in parts if part is not spoken])

    def best_title() -> _Part:
        def score(part: _Part) -> float:
            return _as_title(part.text) - 0.5 * part.is_aside + (part is parts[0]) * (-0.8 if employer_first else 0.8)

        return max(parts, key=score)

    title = best_title()
    others = [part for part in parts if part is not title]
    # `Director, Data Platform` is one title, unless nothing else could be the employer.
    if max(map(_as_employer, others), default=-1) < -0.8:
        parts = [
            part._replace(text=text)
            for part in parts
            for text in (_at_commas([part.text]) if part is title else [part.text])
        ]
        title = best_title()
        others = [part for part in parts if part is not title]
    if not others and (LEGAL_FORM.search(title.text) or _as_title(title.text) < -1):
        return {"organization": title.text}
    employer = max(others, key=_as_employer, default=None)
    if employer is None or (PLACE.fullmatch(employer.text) and employer.is_aside):
        return _placed(title.text, "", others)
    return _placed(title.text, employer.text, [part for part in others if part is not employer])


def _placed(title: str, employer: str, rest: list[_Part]) -> dict[str, Any]:
    """What is left is the place, as far as it can be one, and else the start of the summary."""
    organization, *place = _at_commas([employer])
    if not place and (bracketed := re.fullmatch(r"(.+) \(([^()]*[a-z][^()]*)\)", organization)):
        organization, place = bracketed[1], [bracketed[2]]
    sure = [part for part in rest if PLACE.fullmatch(part.text)]
    likely = sure or [part for part in rest if len(part.text.split()) < 5 and not JOB_WORD.search(part.text)]
    return {
        "title": title,
        "organization": organization,
        "location": ", ".join([*place, *(part.text for part in likely)]).rstrip("."),
        "summary": " ".join(part.text for part in rest if part not in likely),
    }


def _role(texts: list[str]) -> dict[str, Any]:
    return {"title": texts[0], "location": ", ".join(texts[1:])}


def _degree(texts: list[str]) -> dict[str, Any]:
    parts: list[str] = []
    places = [text for text in texts if PLACE.fullmatch(text) and not _SCHOOL.search(text) and not _DEGREE.search(text)]
    for part in _at_commas([text for text in texts if text not in places]):
        is_sentence = _DEGREE.search(part) or not _SCHOOL.match(part)  # unlike `University of Texas at Austin`
        parts += re.split(r"\s(?:at|from|an der)\s(?:the )?", part, maxsplit=1) if is_sentence else [part]
    title = next((part for part in parts if _DEGREE.search(part)), "")
    school = next((part for part in parts if part is not title and _SCHOOL.search(part)), "")
    rest = [part for part in parts if part is not title and part is not school]
    if not title and rest and (school or len(rest) > 1) and rest[0] is parts[0]:
        title = rest.pop(0)
    follows_title = bool(title and rest) and parts.index(rest[0]) == parts.index(title) + 1
    title, subject = [*re.split(" (?:in|IN) ", title, maxsplit=1), ""][:2]
    degree = _DEGREE.match(title)
    if not subject and degree and not re.match(r" (?:of|degree)\b|-", title[degree.end() :]):
        title, subject = degree[0], title[degree.end() :].strip()
    if not subject and rest and (follows_title or (title and places)) and (school or len(rest) > 1):
        subject = rest.pop(0)
    school = school or (rest.pop(0) if rest else "")
    place = places or [part for part in rest if len(part.split()) < 4 and not re.search(r"\d", part)]
    summary = ", ".join(part for part in rest if part not in place)
    return {
        "title": title,
        "subject": subject,
        "organization": school,
        "location": ", ".join(place),
        "summary": summary,
    }


def _project(texts: list[str]) -> dict[str, Any]:
    title, *rest = texts
    lists = [part for part in rest if ", " in part and all(len(item.split()) <= 3 for item in split_list(part))]
    return {
        "title": title,
        "keywords": [item for part in lists for item in split_list(part)],
        "summary": " ".join(part for part in rest if part not in lists),
    }
