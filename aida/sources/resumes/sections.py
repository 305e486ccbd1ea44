"""What a CV's section holds, by its title, and the one-line entries of such sections."""

import re
from typing import Any

from aida.primitives.career.record.reading import dates_in, split_list

_KINDS = {
    "volunteer": r"volunt\w+(?: (?:work|experience))?|ehrenamt\w*",
    "experience": (
        r"(?:work |professional |relevant |industry |research |teaching )?experience|employment(?: history)?"
        r"|work(?: history)?|career(?: history)?|berufs\w+|beruflicher werdegang|werdegang|erfahrung"
    ),
    "education": r"education(?: (?:and|&) training)?|academic background|ausbildung|bildung\w*|studium",
    "project": r"(?:selected |side |personal )?proje[ck]t[es]*",
    "skill": (
        r"(?:technical |core |key )?(?:skills|competenc\w+)(?: (?:and|&) \w+)?"
        r"|technologies|kenntnisse|fähigkeiten|kompetenzen"
    ),
    "languages": r"languages|sprachen|sprachkenntnisse",
    "award": r"(?:selected )?(?:awards|honou?rs)(?: (?:and|&) \w+)?|auszeichnungen",
    "certification": r"certifi\w+(?: (?:and|&) \w+)?|licen[cs]es(?: (?:and|&) \w+)?|zertifi\w+",
    "publication": r"(?:selected )?publications|publikationen|veröffentlichungen",
    "talk": r"(?:invited |selected )?(?:talks|presentations)|speaking|vorträge",
    "summary": (
        r"(?:professional |executive |career |personal )?(?:summary(?: of \w+)?|profile?|statement)"
        r"|about(?: me)?|objective|kurzprofil"
    ),
    "contact": r"contact(?: \w+)?|personal (?:details|information|data)|kontakt\w*|persönliche (?:daten|angaben)",
    "other": r"interests|hobbies|references|patents|interessen|memberships",
}
_DATE = r"(?P<date>(?:[^\W\d]{3,9}\.? (?:\d\d?, )?|\d\d?[./ ]){0,2}\d{4}(?:-\d\d){0,2})"
_DATE_LAST = re.compile(rf"(?P<rest>.+?)(?: \(|, |(?<!\d{{4}}) [–—] | [|·] ){_DATE}\)?\.?")
_DATE_FIRST = re.compile(rf"{_DATE}\s*[|–—·:]\s+(?P<rest>\D.*)")


def section_kind(title: str) -> str | None:
    words = " ".join(title.replace("_", " ").strip(" :").lower().split())
    return next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, words)), None)


def read_event(line: str) -> dict[str, Any]:
    """`Title — Venue (2024)`. A period stays in the title, since an event has one date."""
    date = None
    if found := _DATE_LAST.fullmatch(line) or _DATE_FIRST.fullmatch(line):
        dates = dates_in(found["date"])
        if dates and not dates.is_range and dates.span == (0, len(found["date"])):
            line, date = found["rest"], dates.start
    title, *venue = re.split(r"\s[—–|·]\s(?![^()]*\))", line, maxsplit=1)
    return {"title": title, "venue": "".join(venue), "date": date}


def read_skills(line: str) -> list[dict[str, Any]]:
    label, colon, details = line.partition(": ")
    return (
        [{"title": label, "keywords": split_list(details)}] if colon else [{"title": name} for name in split_list(line)]
    )
