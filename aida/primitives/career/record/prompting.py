"""The interview question for a gap."""

from aida.primitives.career.record.entities import Entity, Period, Profile, in_language
from aida.primitives.career.record.gaps import Gap
from aida.primitives.career.record.record import Record

ASK_AGAIN = "So:"
"""Ends a follow-up after which the question is put once more."""
_ABOUT_THE_PERSON = {
    "headline": "What job title should stand under your name?",
    "summary": "In two or three sentences: what do you do, for whom, and what are you known for?",
    "email": "Which email address should employers use?",
    "phone": "Which phone number should employers use?",
    "location": "Where do you live? A city is enough.",
    "languages": "Which languages do you speak, and how well? For example: German (native), English C1",
    "links": "Where can someone see your work? Give one or more web addresses.",
    "skills": "Which skills and tools should a CV list? Separate them with commas.",
    "experience": "What is the title of your current or latest job? For example: Data analyst",
    "education": "What is your highest degree or training? For example: MSc in Physics",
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
_MEANINGS = {
    "headline": "It is the line under your name, usually the job that you have or want, such as: Head of Marketing.",
    "summary": "It is two or three sentences on your work: what you do, for whom, and at what scale.",
    "achievements": "It is something that is better because of you, best with a number, such as: Cut waiting times by 20%.",
    "requirement": "The words in quotes are the advert's, and nothing in your record shows them yet. If you have done "
    "something of that kind, say what and for which employer. If they mean nothing to you, skip this.",
    "evidence": "Your record lists this skill, but no role shows it. Name the employer or project where you used it.",
    "skills": "These are the tools, methods and abilities that an advert might ask for, such as: Excel, budgeting.",
    "location": "It is the town where you yourself were, or the word Remote.",
    "timeline": "Your record has no role or education in that time. A break is a fine answer, and no CV will show it.",
    "education": "It is a degree, an apprenticeship or a course that you would list in a CV.",
    "organization": "It is the name of the employer or school, as a reader would know it.",
    "title": "It is what the job or degree was called, as in your contract or certificate.",
    "experience": "It is what your job is called; the employer and the dates come next.",
}


def explanation(field: str) -> str:
    """For a person who asks what is meant."""
    meaning = _MEANINGS.get("achievements" if field == "outcome" else field)
    return f"{meaning or 'Give it as it should stand in a CV; for a date, the year is enough.'} {ASK_AGAIN}"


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
