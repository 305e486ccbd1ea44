"""What a CV's section holds, by its title, and the one-line entries of such sections."""

import re
from typing import Any

from aida.primitives.career.record.reading import dates_in, split_list

EVENTS = ("award", "certification", "publication", "talk")
_KINDS = {
    "volunteer": r"volunt\w+(?: (?:work|experience))?|ehrenamt\w*",
    "experience": (
        r"(?:work |professional |relevant |industry |research |teaching )?experience|experiences|employment"
        r"|work(?: history)?|career(?: history)?|(?:professional|employment) (?:history|background)|positions(?: held)?"
        r"|internships?|berufs(?!\w*bildung|ziel)\w+|beruf|werdegang|(?:arbeits|praxis)?erfahrung(?:en)?|praktika"
        r"|(?:berufliche|praktische)r? (?:werdegang|erfahrung(?:en)?|laufbahn|stationen|tätigkeit(?:en)?|praxis)"
    ),
    "education": r"education(?: (?:and|&) training)?|academic background|(?:schul|berufs"
    r"|hochschul)?(?:aus)?bildung\w*|studium|schule|schulisch\w+|akademische\w?",
    "project": r"(?:selected |side |personal )?proje[ck]t[es]*",
    "skill": (
        r"(?:technical |core |key )?(?:skills|competenc\w+)(?: (?:and|&) \w+)?"
        r"|technologies|tools|expertise|kenntnisse|fähigkeiten|kompetenzen"
    ),
    "languages": r"languages|sprachen|sprachkenntnisse",
    "award": r"(?:selected )?(?:awards|honou?rs)(?: (?:and|&) \w+)?|auszeichnungen",
    "certification": r"certifi\w+(?: (?:and|&) \w+)?|(?:weiter|fort)bildung(?:en)?|licen[cs]es(?: (?:and|&) \w+)?|zertifi\w+",
    "publication": r"(?:selected )?publications|publikationen|veröffentlichungen",
    "talk": r"(?:invited |selected )?(?:talks|presentations)|speaking|vorträge",
    "summary": (
        r"(?:professional |executive |career |personal )?(?:summary(?: of \w+)?|profile?|statement)"
        r"|about(?: me)?|objective|kurzprofil"
    ),
    "contact": r"contact(?: \w+)?|links|zur person|persönliches|personal (?:details|information|data)"
    r"|kontakt\w*|persönliche (?:daten|angaben)",
    "other": r"interests|hobbies|references|referees|patents|interessen|hobbys|memberships|strengths|coursework|activities",
}
_TITLE = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_DATE = r"(?P<date>(?:[^\W\d]{3,9}\.? (?:\d\d?, )?|\d\d?[./ ]){0,2}\d{4}(?:-\d\d){0,2})"
_DATE_LAST = re.compile(rf"(?P<rest>.+?)(?: \(|, |(?<!\d{{4}}) [–—] | [|·] ){_DATE}\)?\.?")
_DATE_FIRST = re.compile(rf"{_DATE}\s*[|–—·:]\s+(?P<rest>(?:\D|\d+[a-z]).*)")


def section_kind(title: str) -> str | None:
    """For a title that is a usual one, word for word."""
    words = " ".join(title.replace("_", " ").strip(" :").lower().split())
    found = _TITLE.fullmatch(words)
    return found.lastgroup if found else None


def heading_kind(title: str) -> str | None:
    """For a line that is set as a heading. The last noun of its first phrase tells: `Clinical experience`."""
    for phrase in re.split(r"\s(?:and|und|&)\s|[/,(|]", title, flags=re.IGNORECASE):
        words = re.findall(r"[^\W\d]+", phrase)
        compound = [words[-1][at:] for at in range(2, len(words[-1]) - 6)] if words else []
        options = [" ".join(words), *(word for word in words if section_kind(word) == "volunteer"), *words[::-1]]
        if kind := next(filter(None, map(section_kind, [*options, *compound])), None):
            is_project = kind == "experience" and section_kind(words[0]) in ("project", "education")
            return section_kind(words[0]) if is_project else kind
    return None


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
