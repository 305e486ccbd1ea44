"""A person's record as short statements, which is how judges read it and cite it."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

from aida.primitives.career.record.entities import Certification, Education, Entity, Event, Owned, Period, Skill
from aida.primitives.career.record.record import newest_first
from aida.primitives.career.writing.document import Fact, Line, joined, line
from aida.primitives.career.writing.facts import Facts, is_break, is_current
from aida.primitives.core.dates import parse_date

Span = tuple[date, date]
_DAYS_A_YEAR = 365
_SENTENCES = {
    "experience": "I have worked as {}.",
    "headline": "I work as {}.",
    "education": "I have completed this education: {}.",
    "certification": "I hold this certificate or licence: {}.",
    "talk": "I spoke in public, giving a talk at a conference: {}.",
    "publication": "I published this: {}.",
    "award": "I won this award: {}.",
    "languages": "I speak {}.",
    "location": "I live in {}.",
    "name": "My name is {}.",
    "courses": "I took a course in {}.",
    **dict.fromkeys(("skill", "keywords", "skills"), "I have skills and experience in {}."),
}


class Statement(NamedTuple):
    kind: str
    """An entity's type, for the statement that names it; else the field's name."""
    line: Line
    """Its first fact is the field that stands for it."""
    owner: Entity
    head: int | None = None
    """The number of the statement that names the role, degree or project that this one belongs to."""
    span: Span | None = None
    """The owner's time so far."""
    note: str = ""
    """What code knows of it beside its words."""
    is_void: bool = False
    """An expired licence, or a degree that is not finished."""

    @property
    def fact(self) -> Fact:
        return self.line.facts[0]

    @property
    def name(self) -> str:
        """Without dates and places."""
        wanted = ("title", "subject", "name") if self.kind == "experience" else ("title", "subject")
        return ", ".join(fact.text for fact in self.line.facts if fact.field in wanted) or self.fact.text

    def as_sentence(self, *, in_full: bool = False) -> str:
        """For a model of inference, which needs to be told what a bare title means."""
        text = self.line.text.replace(" · ", " at ", 1).replace(" · ", ", ") if in_full else self.name
        is_ongoing = in_full and self.kind == "experience" and isinstance(self.owner, Period) and is_current(self.owner)
        return ("I am currently {}." if is_ongoing else _SENTENCES.get(self.kind, "In my job: {}.")).format(
            text.rstrip(".")
        )


ShownStatement = dict[str, Any]
"""A statement as a prompt has it: `id`, `kind` and `text`, and perhaps `of` and `note`."""


def statements(facts: Facts, today: date) -> list[Statement]:
    """A statement's number is its place in the list."""
    person = facts.person
    found = [
        Statement(name, line(fact), person)
        for name in ("headline", "summary", "achievements")
        for fact in facts.each(person, name)
    ]
    for entity in sorted(facts.own(), key=newest_first):
        span, head = None if is_break(entity) else _span(entity, today), None
        if title := _title(facts, entity):
            head = len(found)
            kind = (
                "talk" if getattr(entity, "kind", None) == "talk" else entity.type
            )  # JSON Resume keeps talks as projects
            found.append(Statement(kind, title, entity, None, span, *_standing(entity, span, today)))
        found += [Statement(name, line(fact), entity, head, span) for name, fact in _details(facts, entity)]
    found += [Statement("languages", line(fact), person) for fact in facts.languages()]
    for heading, texts in person.sections.items():
        further = (facts.of(person, f"sections.{heading}[{n}]", text) for n, text in enumerate(texts))
        found += [Statement("sections", line(fact), person, note=heading) for fact in further if fact]
    return found


def shown(record: Iterable[Statement]) -> list[ShownStatement]:
    """For a prompt."""
    listed: list[ShownStatement] = []
    for number, one in enumerate(record):
        listed.append({"id": number, "kind": one.kind, "text": one.line.text})
        if one.head is not None:
            listed[-1]["of"] = one.head
        if one.note:
            listed[-1]["note"] = one.note
    return listed


def with_heads(record: list[ShownStatement], numbers: Iterable[int]) -> list[str]:
    """The cited statements in full, each after the one that it belongs to."""
    cited = dict.fromkeys(one for number in numbers for one in (record[number].get("of"), number) if one is not None)
    return ["; ".join(filter(None, [_labelled(record[one]), record[one].get("note")])) for one in cited]


def _labelled(statement: ShownStatement) -> str:
    return f"{statement['kind']}: {statement['text']}"


def years_of(spans: Iterable[Span | None]) -> float:
    """Time in two roles at once counts once."""
    days, reached = 0, date.min
    for start, end in sorted(filter(None, spans)):
        days += max(0, (end - max(start, reached)).days)
        reached = max(reached, end)
    return days / _DAYS_A_YEAR


def _span(entity: Owned, today: date) -> Span | None:
    if not isinstance(entity, Period) or not entity.start or not (entity.end or is_current(entity)):
        return None
    start, end = parse_date(entity.start), parse_date(entity.end) if entity.end else None
    # A bare year is taken at its middle, so that 2019 to 2020 is one year and not two.
    first = start.first_day if start.month else date(start.year, 7, 1)
    last = today if end is None else min(end.last_day, today) + timedelta(1) if end.month else date(end.year, 7, 1)
    return first, max(first, min(last, today))


def _standing(entity: Owned, span: Span | None, today: date) -> tuple[str, bool]:
    if isinstance(entity, Certification) and entity.expires and parse_date(entity.expires).last_day < today:
        return f"expired {entity.expires}", True
    if isinstance(entity, Education):
        is_open = is_current(entity) or bool(entity.end and parse_date(entity.end).first_day > today)
        return "not finished" * is_open, is_open
    years = int(years_of([span]))
    return f"{years} full year{'s' * (years > 1)}" if years else "", False


def _title(facts: Facts, entity: Owned) -> Line:
    name = joined([facts.of(entity, "title"), facts.of(entity, "subject")])
    if isinstance(entity, Period):
        return joined([name, facts.employer(entity), facts.of(entity, "location"), facts.period(entity)], " · ")
    if isinstance(entity, Event):
        return joined([name, facts.of(entity, "venue"), facts.day(entity, "date")], " · ")
    return joined([name, facts.of(entity, "level")], " · ")


def _details(facts: Facts, entity: Owned) -> Iterator[tuple[str, Fact]]:
    for name in ("about", "summary", "achievements", "keywords", "courses", "grade"):
        yield from ((name, fact) for fact in facts.each(entity, name))
    for number, name in enumerate(getattr(entity, "skills", [])):
        skill = facts.record.entities.get(name)
        if isinstance(skill, Skill) and skill.title and (fact := facts.of(entity, f"skills[{number}]", skill.title)):
            yield "skills", fact
