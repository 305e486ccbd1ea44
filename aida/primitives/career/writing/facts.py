"""A person's public record as facts, each with its file and field."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from aida.primitives.career.record.entities import Entity, Experience, Owned, Period, Profile, Tandem, in_language
from aida.primitives.career.record.privacy import is_private
from aida.primitives.career.record.record import Record
from aida.primitives.career.writing.document import Fact, Line, joined, line
from aida.primitives.career.writing.phrases import month_and_year, phrase
from aida.primitives.core.dates import parse_date
from aida.primitives.core.errors import AidaError
from aida.primitives.core.text import one_line
from aida.primitives.language.career_words import BREAK
from aida.primitives.language.languages import cv_language

Key = tuple[str, str]
"""A fact's file and field."""
Status = Literal["met", "partial", "unmet"]
_EVIDENCE = ("headline", "title", "subject", "summary", "achievements", "keywords", "courses")


@dataclass(frozen=True)
class Facts:
    record: Record
    person: Profile
    lang: str
    reworded: Mapping[Key, str] = field(default_factory=dict)
    """Texts that have passed the fact gate."""

    def own(self) -> list[Owned]:
        return [one for one in self.record.of(self.person.id, Owned) if not isinstance(one, Tandem)]

    def of(self, entity: Entity, name: str, value: Any = None) -> Fact | None:
        text = one_line(in_language(getattr(entity, name, None) if value is None else value, self.lang))
        key = (self.record.path(entity), name)
        return Fact(self.reworded.get(key, text), *key) if text else None

    def each(self, entity: Entity, name: str) -> list[Fact]:
        values = getattr(entity, name, None)
        if not isinstance(values, list):
            return list(filter(None, [self.of(entity, name)]))
        return list(filter(None, (self.of(entity, f"{name}[{index}]", value) for index, value in enumerate(values))))

    def name(self) -> Line:
        """With the academic title, unless the name has it already."""
        title, name = self.of(self.person, "academic_title"), self.of(self.person, "name")
        return line(name) if title and title.text in self.person.name else joined([title, name], " ")

    def employer(self, entity: Entity) -> Fact | None:
        organization = self.record.organization(entity)
        return self.of(organization, "name") if organization else None

    def day(self, entity: Entity, name: str) -> Fact | None:
        value = getattr(entity, name, None)
        return self.of(entity, name, month_and_year(value, self.lang)) if value else None

    def period(self, entity: Period) -> Line:
        start, end = self.day(entity, "start"), self.day(entity, "end")
        if start and end and start.text == end.text:
            return line(start)
        return joined([start, phrase("present", self.lang) if is_current(entity) else end], " – ")

    def place(self) -> Fact | None:
        return self.of(self.person, "location") or self.of(
            self.person, "address.city", self.person.address.get("city", "")
        )

    def birth(self) -> Line:
        if not self.person.born:
            return Line()
        born, place = parse_date(self.person.born), self.of(self.person, "birthplace")
        day = self.of(self.person, "born", cv_language(self.lang).full_date(born.first_day)) if born.day else None
        return line(
            phrase("born", self.lang), joined([day or self.day(self.person, "born"), place], phrase("in", self.lang))
        )

    def languages(self) -> list[Fact]:
        spoken = [
            [in_language(part, self.lang) for part in (one.language, one.fluency)] for one in self.person.languages
        ]
        texts = [f"{name} ({fluency})" if fluency else name for name, fluency in spoken]
        return [
            Fact(one_line(text), self.record.path(self.person), f"languages[{index}]")
            for index, text in enumerate(texts)
        ]

    def evidence(self) -> Iterator[Fact]:
        """All that could meet a requirement."""
        for entity in (*self.own(), self.person):
            for name in _EVIDENCE:
                yield from self.each(entity, name)
        yield from self.languages()


def public_facts(shown: Record, person: str, lang: str) -> Facts:
    """`shown` is a public view of the record."""
    if not isinstance(profile := shown.entities.get(person), Profile):
        raise AidaError(
            f"{shown.paths[person]} is private, so no document can be made of it. Name its private fields instead."
        )
    return Facts(shown, profile, lang)


def is_break(entity: Entity) -> bool:
    """Such as parental leave. It stands on a CV, but is no work."""
    return isinstance(entity, Experience) and bool(BREAK.fullmatch(in_language(entity.title)))


def is_current(entity: Period) -> bool:
    """An end that is private is missing too, but says nothing about today."""
    return bool(entity.start) and not entity.end and not is_private(entity, "end")


@dataclass(frozen=True)
class Match:
    """How a person's record answers one requirement."""

    status: Status = "unmet"
    evidence: Sequence[Line] = ()
    """The best first. The first fact of each is the field that stands for it."""
    reason: str = ""
    alike: Sequence[Line] = ()
    """Lines that only resemble it. The person sees them and may pin one; an employer never does."""
    years: float | None = None
    """In the roles that show it, where it asks for years."""
    too_brief: Sequence[Line] = ()
    """Lines that show its subject, though for too few years to be evidence."""


@dataclass(frozen=True)
class Fit:
    """How a person's facts answer a job. With no job, every score is 0 and the record's order holds."""

    scores: Mapping[Key, float] = field(default_factory=dict)
    matches: Mapping[str, Match] = field(default_factory=dict)
    """By requirement."""

    @property
    def unmet(self) -> list[str]:
        return [requirement for requirement, match in self.matches.items() if match.status == "unmet"]

    @property
    def best_evidence(self) -> list[Fact]:
        return [match.evidence[0].facts[0] for match in self.matches.values() if match.evidence]

    def score(self, fact: Fact) -> float:
        return self.scores.get((fact.entity, fact.field), 0.0)

    def of_file(self, path: str) -> float:
        return max((score for (file, _), score in self.scores.items() if file == path), default=0.0)

    def ranked(self, facts: list[Fact]) -> list[Fact]:
        return sorted(facts, key=lambda fact: -self.score(fact))
