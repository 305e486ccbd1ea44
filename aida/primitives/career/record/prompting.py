"""The interview question for a gap."""

from aida.primitives.career.record.entities import Entity, Period, Profile, in_language
from aida.primitives.career.record.gaps import Gap
from aida.primitives.career.record.record import Record

_ABOUT_THE_PERSON = {
    "headline": "What job title should stand under your name?",
    "summary": "In two or three sentences: what do you do, for whom, and what are you known for?",
    "email": "Which email address should employers use?",
    "phone": "Which phone number should employers use?",
    "location": "Where do you live? A city is enough.",
    "languages": "Which languages do you speak, and how well? For example: German (native), English C1",
    "links": "Where can someone see your work? Give one or more web addresses.",
    "skills": "Which skills and tools should a CV list? Separate them with commas.",
    "experience": "What is your current or latest job? For example: Data analyst at Northwind, March 2019 to 2022",
    "education": "What is your highest degree or training? For example: MSc in Physics, University of Bonn, 2012 to 2014",
    "timeline": "What did you do from {about}? If it was a job, give it as: title at employer, from when to when.",
    "requirement": "The job asks for “{about}”. What have you done that shows it, and for which employer? Or say no.",
}
_ABOUT_AN_ENTRY = {
    "achievements": "what changed because of your work, and by how much?",
    "outcome": "you wrote “{first}”. What came of that, or of other work there? A number helps: time, money, people, errors.",
    "summary": "what were you responsible for, in a sentence or two?",
    "skills": "which skills and tools did you use most? Separate them with commas.",
    "location": "in which city was that, or was it remote?",
    "title": "what was your title?",
    "organization": "which organization was that with?",
    "start": "when did it start? A month and year, or the whole period.",
    "end": "is that still going on? Say yes, or when it ended.",
    "subject": "what was the subject?",
    "date": "when was that?",
    "venue": "who published, hosted or gave it?",
    "evidence": "in which role or project did you use it?",
    "shares": "what share of a full week does each of you work? For example: 60 and 60 ({people})",
    "schedule": "which days does each of you work? For example: Mon to Wed; Wed to Fri ({people})",
}
_BY_KIND = {
    ("education", "title"): "which degree or qualification was it?",
    ("education", "organization"): "at which school or university?",
    ("project", "summary"): "what was it, and what was your part?",
}


def question_about(record: Record, gap: Gap) -> str:
    entity = gap.entity
    if isinstance(entity, Profile):
        return _ABOUT_THE_PERSON[gap.field].format(about=gap.about)
    first = in_language(next(filter(None, getattr(entity, "achievements", [])), "")).rstrip(".")
    people = ", then ".join(
        record.label(record.entities[name]) for name in getattr(entity, "people", []) if name in record.entities
    )
    wording = _BY_KIND.get((entity.type, gap.field)) or _ABOUT_AN_ENTRY[gap.field]
    return f"{_setting(record, entity)}: {wording.format(first=first, people=people)}"


def _setting(record: Record, entity: Entity) -> str:
    if not isinstance(entity, Period):
        return "Your tandem" if entity.type == "tandem" else f"The {entity.type} “{record.label(entity)}”"
    start, end = ((day or "")[:4] for day in (entity.start, entity.end))
    if start and end:
        when = start if start == end else f"{start} to {end}"
    else:
        when = f"since {start}" if start else f"until {end}" if end else ""
    title, employer = in_language(entity.title), record.employer(entity)
    if employer:
        place = f"At {employer} ({title})" if title else f"At {employer}"
    else:
        place = f"“{title or entity.id}”"
    return ", ".join(filter(None, [place, when]))
