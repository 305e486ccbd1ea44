"""What is unsure in a CV that was read from a document."""

import math
import re
from collections.abc import Sequence

from anyascii import anyascii

from aida.primitives.career.record.merging import Incoming, Resume
from aida.primitives.career.record.phrase_kinds import Sense, is_prose, kinds_of
from aida.primitives.career.record.reading import dates_in
from aida.primitives.core.dates import parse_date
from aida.primitives.core.text import one_line, shorten
from aida.primitives.language.career_words import BREAK, FIRM_WORD, JOB_WORD, LEGAL_FORM, PLACE, SCHOOL_WORD

_UNSURE, _UNLIKELY = math.log(0.5), math.log(0.15)
_NEEDED = {
    "experience": {"title": "title", "organization": "employer", "start": "date"},
    "education": {"title": "degree", "organization": "school"},
}


def quoted(texts: Sequence[str]) -> str:
    return ", ".join(f"“{shorten(one_line(text), 90)}”" for text in texts)


def guess_doubts(entry: Incoming, sense: Sense) -> list[str]:
    """For values that were told apart by their place, look and sound alone."""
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
        elif re.search(r"[,:] |\d{4}| [–—|•·-] ", title):
            doubts.append(f"“{title}” may hold more than the job title")
        kinds = kinds_of(employer, sense)
        if employer and (
            max(kinds.title, kinds.place) > _UNSURE or is_prose(employer) or re.search(r"\d{4}", employer)
        ):
            doubts.append(f"“{employer}” may not be the employer")
        elif re.search(r", (?!.{,5}$)|: | [–—-] | in [A-Z]", employer) or len(employer.split()) > 6:
            doubts.append(f"“{employer}” may be more or less than the employer")
        if fields.get("start") and fields["start"] == fields.get("end"):
            doubts.append("only one date was read, and is taken as both start and end")
    elif employer and not SCHOOL_WORD.search(employer) and kinds_of(employer, sense).employer < _UNSURE:
        doubts.append(f"“{employer}” may not be the school")
    is_odd = (
        place
        and not PLACE.fullmatch(place)
        and (len(place.split()) > 3 or (" " in place and "," not in place) or not employer)
    )
    if is_odd or FIRM_WORD.search(place) or re.search(r"\d", place):
        doubts.append(f"“{place}” may not be the place")
    texts = [fields.get("summary", ""), *fields.get("achievements", [])]
    if hidden := [text[slice(*dates.span)] for text in texts if (dates := dates_in(text)) and dates.is_range]:
        doubts.append(f"its text holds {quoted(hidden)}, which may belong to another entry")
    return doubts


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
