"""What is unsure in a CV that was read from a document."""

import math
import re
from collections.abc import Sequence

from anyascii import anyascii

from aida.primitives.career.record.entities import ONGOING
from aida.primitives.career.record.entry_head import DEGREE
from aida.primitives.career.record.merging import Incoming, Resume
from aida.primitives.career.record.phrase_kinds import Sense, is_prose, kinds_of
from aida.primitives.career.record.reading import MONTH, dates_in
from aida.primitives.core.dates import parse_date
from aida.primitives.core.text import one_line, shorten
from aida.primitives.language.career_words import BREAK, FIRM_WORD, JOB_WORD, LEGAL_FORM, PLACE, SCHOOL_WORD

_SURE, _UNSURE, _UNLIKELY = math.log(0.9), math.log(0.5), math.log(0.15)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_NEEDED = {
    "experience": {"title": "title", "organization": "employer", "start": "date"},
    "education": {"title": "degree", "organization": "school"},
}


def quoted(texts: Sequence[str]) -> str:
    return ", ".join(f"“{shorten(one_line(text), 90)}”" for text in texts)


def guess_doubts(entry: Incoming, sense: Sense, *, has_periods: bool = False) -> list[str]:
    """For values that were told apart by their place, look and sound alone.

    Where the CV's other roles have periods, a single date is a short job, and not just its start."""
    fields, doubts = entry.fields, []
    title, employer, place = (fields.get(name, "") for name in ("title", "organization", "location"))
    if entry.kind == "profile":
        name = fields["name"]
        # The model knows few of the world's names, so one that recurs in an address is taken at its word.
        addresses = anyascii(f"{fields.get('email', '')} {fields.get('links', '')}").casefold()
        recurs = any(len(word) > 3 and word in addresses for word in anyascii(name).casefold().split())
        is_odd_name = kinds_of(name, sense).person < _UNLIKELY and not recurs
        if is_odd_name or JOB_WORD.search(name) or not 1 < len(name.split()) < 6:
            doubts.append(f"“{name}” may not be the name")
    if entry.kind not in _NEEDED:
        return doubts
    if entry.kind == "experience":
        if title and (kinds_of(title, sense).title < _UNSURE or LEGAL_FORM.search(title) or is_prose(title)):
            doubts.append(f"“{title}” may not be the job title")
        elif _YEAR.search(title) or _holds_employer(title, sense):
            doubts.append(f"“{title}” may hold more than the job title")
        kinds = kinds_of(employer, sense)
        may_be_swapped = kinds.title > _UNSURE and (kinds_of(title, sense).title < _SURE or JOB_WORD.search(employer))
        is_town = kinds.place > _UNSURE or (kinds.employer < _SURE and " " not in employer and _is_country(place))
        if employer and (may_be_swapped or is_town or is_prose(employer) or _YEAR.search(employer)):
            doubts.append(f"“{employer}” may not be the employer")
        elif re.search(r", .*, |: | [–—-] | in [A-Z]", employer) or len(employer.split()) > 9:
            doubts.append(f"“{employer}” may be more or less than the employer")
        elif _may_be_campus(employer, place):
            doubts.append(f"“{place.partition(',')[0]}” may belong to the employer's name")
        beside = f"{place} {fields.get('summary', '')[:30]}"
        has_more = not has_periods or re.search(rf"(?i){_YEAR.pattern}|\b(?:{MONTH}|{ONGOING.pattern})", beside)
        if fields.get("start") and fields["start"] == fields.get("end") and has_more:
            doubts.append("only one date was read, and is taken as both start and end")
    else:
        doubts += _degree_doubts(entry, sense)
    is_odd = (
        place
        and not PLACE.fullmatch(place)
        and (len(place.split()) > 3 or (" " in place and "," not in place) or not employer)
    )
    is_known = entry.kind == "experience" and kinds_of(place, sense).place > _UNSURE
    if ((is_odd or FIRM_WORD.search(place)) and not is_known) or re.search(r"\d", place):
        doubts.append(f"“{place}” may not be the place")
    texts = [fields.get("summary", ""), *fields.get("achievements", [])]
    if hidden := [text[slice(*dates.span)] for text in texts if (dates := dates_in(text)) and dates.is_range]:
        doubts.append(f"its text holds {quoted(hidden)}, which may belong to another entry")
    return doubts


def _degree_doubts(entry: Incoming, sense: Sense) -> list[str]:
    title, subject, school = (entry.fields.get(name, "") for name in ("title", "subject", "organization"))
    doubts = []
    if school and not SCHOOL_WORD.search(school) and kinds_of(school, sense).employer < _UNSURE:
        doubts.append(f"“{school}” may not be the school")
    elif school and " " not in school and SCHOOL_WORD.search(school) and (subject or entry.fields.get("location")):
        doubts.append(f"“{school}” may be only a part of the school's name")
    if title and not DEGREE.search(title):
        doubts.append(f"“{title}” may not be the degree")
    if subject and max(kinds_of(subject, sense)[2:4]) > _UNSURE:
        doubts.append(f"“{subject}” may not be the subject")
    if _may_be_campus(school, place := entry.fields.get("location", "")):
        doubts.append(f"“{place.partition(',')[0]}” may belong to the school's name")
    if not (entry.fields.get("start") or entry.fields.get("end")):
        doubts.append("no date was found")
    return doubts


def _is_country(place: str) -> bool:
    """Alone, so its town may have been taken for something else."""
    return "," not in place and bool(PLACE.fullmatch(f"Town, {place}"))


def _may_be_campus(name: str, place: str) -> bool:
    """As in `University of California, Davis`: a town without its region, or one that a second town follows."""
    is_town = place.count(",") in (0, 2) and not PLACE.fullmatch(place) and place.partition(",")[0] not in name
    return is_town and name.casefold().startswith(("university of", "the university of"))


def _holds_employer(title: str, sense: Sense) -> bool:
    """Or a place. A further title or a field of work, as in `Analyst, Payments`, belongs to it."""
    parts = re.split(r"[,:] | [–—|•·/-] ", title)
    return len(parts) > 1 and any(max(kinds_of(part, sense)[1:3]) > _UNSURE for part in parts)


def settle(resume: Resume) -> Resume:
    """Adds the doubts that hold whoever read the document, and takes out what the record would refuse."""
    for entry in list(resume.entries):
        fields = entry.fields
        start, end = fields.get("start"), fields.get("end")
        if start and end and parse_date(start).first_day > parse_date(end).last_day:
            entry.doubts.append(f"it would end in {end}, before it starts in {start}, so neither date is taken")
            del fields["start"], fields["end"]
        if entry.kind == "experience" and BREAK.fullmatch(fields.get("title", "")) and not fields.get("organization"):
            period = " to ".join(filter(None, [start, end]))
            resume.profile.fields.setdefault("breaks", []).append(", ".join(filter(None, [fields["title"], period])))
            resume.entries.remove(entry)
        elif missing := [word for name, word in _NEEDED.get(entry.kind, {}).items() if not fields.get(name)]:
            entry.doubts.append(f"no {' and no '.join(missing)} was found")
    if not any(entry.kind == "experience" for entry in resume.entries):
        resume.doubts.append("No role was found.")
    return resume
