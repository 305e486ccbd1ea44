"""Dates, lists and job lines as people type them."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from aida.primitives.career.entities import ONGOING
from aida.primitives.dates import DateError, parse_date

_MONTH = (
    r"(?:jan|feb|mar|mär|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez)(?:uary?"
    r"|ruary?|ch|z|il|e|y|i|ust|t|tember|ober|ember)?\b\.?"
)
_YEAR = r"(?:19|20)\d\d"
_DATE = (
    rf"(?:\d{{1,2}}(?:st|nd|rd|th|\.)? (?:of )?)?\b{_MONTH},? ?(?:\d{{1,2}}(?:st|nd|rd|th)?,? )?(?:of )?{_YEAR}"
    rf"|{_YEAR}[-/]\d\d?(?!\d)(?:[-/]\d\d?(?!\d))?|(?:\d{{1,2}}[./]){{1,2}}{_YEAR}|{_YEAR}"
)
_PERIOD = re.compile(
    rf"(?<![\w.$€£])(?P<since>(?:since|seit|from|von) )?(?P<start>{_DATE})"
    rf"(?: ?(?:[-–—]+|to|until|till|through|bis) ?(?:the )?(?P<end>{_DATE}|{ONGOING.pattern}))?(?![\w%])",
    re.IGNORECASE,
)
EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
PHONE = re.compile(r"(?<![\w/])\+?\(?\d[\d ()./-]{5,}\d")
URL = re.compile(
    r"(?<![\w@.])(?:https?://|www\.|(?:[\w-]+\.)+(?:com|org|net|io|dev|me|de|eu|uk|example)\b(?![@.]\w))[^\s,|<>()]*(?<!\.)"
)
_JOB_WORD = re.compile(
    r"\b(?:engineer|developer|manager|director|lead|head|analyst|designer|consultant|intern|officer|scientist|architect|founder"
    r"|researcher|assistant|specialist|teacher|nurse|coordinator|president|owner|editor|administrator|associate|partner|c[etfo]o|vp)\b"
    r"|(?:leiter|entwickler|berater|ingenieur|referent|mitarbeiter|praktikant)(?:in)?\b",
    re.IGNORECASE,
)
_DEGREE = re.compile(
    r"\b(?:[BM]\.? ?(?:Sc|A|S|Eng|Ed)\.?|MBA|LL\.?[BM]\.?|Ph\.? ?D\.?|Dr\."
    r"|(?i:bachelor|master|diplom|doctor|abitur|associate)[\w']*)(?!\w)"
)
_SCHOOL = re.compile(
    r"universi|college|school|institut|academy|hochschule|gymnasium|polytech|\b(?:TU|FH|ETH|MIT)\b", re.IGNORECASE
)
_NO_ANSWER = re.compile(
    r"(?:no|nope|none|nothing|n/?a|pass|-+|\?+|no idea|not sure|(?:i )?(?:don['’]?t|do not|can['’]?t) (?:know|remember|recall)"
    r"|(?:i['’]d )?rather not(?: say)?|nein|keine|weiß nicht)[.!]?",
    re.IGNORECASE,
)
_OUTCOME = re.compile(
    rf"(?<![\w.])(?!{_YEAR}\b)\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|dozens?|hundreds?|thousands?|millions?|half|third"
    r"|twice|halved|doubled|tripled|won|awarded|eliminated|zero|halbiert\w*|verdoppelt\w*)\b",
    re.IGNORECASE,
)


class Dates(NamedTuple):
    start: str
    end: str | None
    is_range: bool
    span: tuple[int, int]


def find_dates(text: str) -> Dates | None:
    """The first date or period. Raises DateError for one that is impossible or ambiguous."""
    found = _PERIOD.search(text.replace("\xa0", " "))
    if found is None:
        return None
    short = re.fullmatch(rf"({_YEAR})[-/](\d\d)", found["start"])
    if short and int(short[2]) > 12:  # 2019-21
        return Dates(short[1], short[1][:2] + short[2], True, found.span())
    end = str(parse_date(found["end"])) if found["end"] and not ONGOING.fullmatch(found["end"]) else None
    return Dates(str(parse_date(found["start"])), end, bool(found["end"] or found["since"]), found.span())


def dates_in(text: str) -> Dates | None:
    try:
        return find_dates(text)
    except DateError:
        return None


def is_no_answer(text: str) -> bool:
    return bool(_NO_ANSWER.fullmatch(text.strip()))


def has_outcome(text: str) -> bool:
    """A result that can be measured or named."""
    return bool(_OUTCOME.search(text))


def split_list(text: str) -> list[str]:
    """At commas, semicolons, lines and a last `and`, but not inside brackets."""
    parts = [
        part.strip(" .*-") if not part.strip().startswith(".") else part.strip()
        for part in re.split(r"[,;\n•·|](?![^()]*\))", text)
    ]
    if parts and not re.match(r"(?:and|und) ", parts[-1]):
        parts[-1:] = re.split(r" (?:and|und) (?![^()]*\))", parts[-1], maxsplit=1)
    return [cleaned for part in parts if (cleaned := re.sub(r"^(?:and|und) ", "", part).strip())]


def split_points(text: str) -> list[str]:
    """At lines, bullets and semicolons."""
    return [
        point
        for part in re.split(r"\n|;\s|\s?•\s?", text)
        if (point := re.sub(r"^\s*(?:[-*–]|\d+[.)])\s+", "", part).strip())
    ]


def read_languages(text: str) -> list[dict[str, str]]:
    levels = (
        r"(?i:native(?: speaker)?|mother tongue|fluent(?:ly)?|basic|conversational|intermediate"
        r"|advanced|business fluent|muttersprache|fließend)|[ABC][12]"
    )
    languages = []
    for part in split_list(re.sub(r"(?i)^i speak ", "", text)):
        found = re.fullmatch(rf"(.+?)\s*(?:\((.+)\)|[:–—-]\s*(.+)|\s({levels}))", part)
        first = re.fullmatch(rf"({levels}) (?:in )?(.+)", part)
        name, fluency = (
            (first[2], first[1]) if first else (found[1], found[2] or found[3] or found[4]) if found else (part, "")
        )
        languages.append({"language": name} | ({"fluency": fluency} if fluency else {}))
    return languages


def read_entry_head(lines: list[str], kind: str) -> dict[str, Any]:
    """Title, organization, place and dates from the lines that open a job or a degree, in whichever order they come."""
    fields: dict[str, Any] = {}
    parts: list[str] = []
    for line in lines:
        if "start" not in fields and "end" not in fields and (dates := dates_in(line)):
            is_graduation = kind == "education" and not dates.is_range
            fields = (
                {"end": dates.start}
                if is_graduation
                else {"start": dates.start, "end": dates.end if dates.is_range else dates.start}
            )
            line = f"{line[: dates.span[0]]} | {line[dates.span[1] :]}"
        pieces = re.split(
            r"\s[–—|·@-]\s|\t|\s{2,}|\s(?:at|bei)\s|,\s(?!(?:Inc|Ltd|LLC|[A-Z]{2})\b\.?(?:\s*$|\s[|–—-]|\t|\s{2}))|\|",
            line,
        )
        parts += [part for piece in pieces if (part := re.sub(r"\(\s*$|^\s*\)", "", piece).strip(" ,–—-"))]
    if kind == "project":
        return fields | {"title": ", ".join(parts)}
    title = next((part for part in parts if (_DEGREE if kind == "education" else _JOB_WORD).search(part)), None)
    school = next((part for part in parts if kind == "education" and part is not title and _SCHOOL.search(part)), None)
    rest = [part for part in parts if part is not title and part is not school]
    title = title or (rest.pop(0) if rest and (len(rest) > 1 or school or kind != "education") else None)
    if kind == "education" and title:
        title, *subject = re.split(r" in ", title, maxsplit=1)
        if not subject and (degree := _DEGREE.match(title)) and not title[degree.end() :].startswith(" of "):
            title, subject = degree[0], [title[degree.end() :].strip()]
        follows_title = rest and any(part.startswith(title) and after is rest[0] for part, after in pairwise(parts))
        fields["subject"] = "".join(subject) or (rest.pop(0) if follows_title and (school or len(rest) > 1) else None)
    return fields | {
        "title": title,
        "organization": school or (rest.pop(0) if rest else None),
        "location": ", ".join(rest),
    }
