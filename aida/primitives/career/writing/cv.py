"""A CV: roles in reverse date order, and within that whatever is most relevant first."""

import re
from collections.abc import Collection, Iterable
from itertools import groupby
from typing import NamedTuple, TypeVar

from aida.primitives.career.record.entities import (
    Education,
    Entity,
    Event,
    Experience,
    Owned,
    Period,
    Project,
    Skill,
    in_language,
)
from aida.primitives.career.record.record import newest_first
from aida.primitives.career.writing.document import Document, Entry, Fact, Line, Look, Section, joined, line
from aida.primitives.career.writing.facts import Facts, Fit, Key
from aida.primitives.career.writing.letterhead import postal_address
from aida.primitives.career.writing.phrases import as_bullet, phrase
from aida.primitives.career.writing.selection import WHOLE
from aida.primitives.core.text import one_line

Kind = TypeVar("Kind", bound=Owned)


class CvStyle(NamedTuple):
    look: Look = Look()
    shows_address: bool = False
    shows_birth: bool = False


PLAIN = CvStyle()


def contact_lines(facts: Facts, style: CvStyle) -> list[Line]:
    person = facts.person
    links = [
        facts.of(person, f"links[{n}]", link.url or ": ".join(filter(None, [link.network, link.username])))
        for n, link in enumerate(person.links)
    ]
    place = joined(postal_address(facts)) if style.shows_address else facts.place()
    return [
        line(one) for one in (place, *(facts.of(person, name) for name in ("email", "phone", "url")), *links) if one
    ]


class CvComposer:
    def __init__(self, facts: Facts, fit: Fit, left_out: Collection[Key] = (), style: CvStyle = PLAIN) -> None:
        self._style = style
        self._facts, self._fit, self._left_out, self._lang = facts, fit, set(left_out), facts.lang

    def compose(self) -> Document:
        facts, person = self._facts, self._facts.person
        roles = sorted(self._kept(Experience), key=newest_first)
        sections = [
            self._section(
                "profile", paragraphs=self._lines(facts.each(person, "summary")), bullets=self._achievements(person)
            ),
            self._section("experience", entries=self._employers([one for one in roles if one.kind != "volunteer"])),
            self._section("project", entries=[self._project(one) for one in self._by_relevance(self._kept(Project))]),
            self._section(
                "education", entries=[self._degree(one) for one in sorted(self._kept(Education), key=newest_first)]
            ),
            self._skills(),
            self._section("languages", paragraphs=self._lines([joined(facts.languages())])),
            *(
                self._section(kind, bullets=self._events(kind))
                for kind in ("certification", "publication", "talk", "award")
            ),
            self._section("volunteer", entries=self._employers([one for one in roles if one.kind == "volunteer"])),
            *self._further_sections(),
        ]
        return Document(
            "cv",
            f"{person.id}-cv",
            self._lang,
            facts.name(),
            line(facts.of(person, "headline")),
            contact_lines(facts, self._style),
            [one for one in sections if one],
            details=[facts.birth()] if self._style.shows_birth else [],
            look=self._style.look,
        )

    def _section(self, name: str, **parts: list[Line] | list[Entry] | list[list[Line]]) -> Section:
        return Section(phrase(name, self._lang), **parts)  # type: ignore[arg-type]

    def _kept(self, kind: type[Kind]) -> list[Kind]:
        record = self._facts.record
        return [
            one for one in record.of(self._facts.person.id, kind) if (record.path(one), WHOLE) not in self._left_out
        ]

    def _by_relevance(self, entities: list[Kind]) -> list[Kind]:
        return sorted(
            sorted(entities, key=newest_first), key=lambda one: -self._fit.of_file(self._facts.record.path(one))
        )

    def _lines(self, pieces: Iterable[Fact | Line]) -> list[Line]:
        return [
            line(one)
            for one in pieces
            if one.text and (isinstance(one, Line) or (one.entity, one.field) not in self._left_out)
        ]

    def _achievements(self, entity: Entity) -> list[Line]:
        ranked = self._fit.ranked(self._facts.each(entity, "achievements"))
        kept = (fact for fact in ranked if (fact.entity, fact.field) not in self._left_out)
        return [self._bullet(entity, fact) for fact in kept]

    def _bullet(self, entity: Entity, fact: Fact) -> Line:
        """Further lines of it are its sub-points."""
        stored = in_language(vars(entity)["achievements"][int(fact.field[len("achievements[") : -1])], self._lang)
        first, *points = map(one_line, re.split(r"\n\s*[-*•] ", stored))
        texts = [as_bullet(first), *points] if points else [as_bullet(fact.text)]
        return joined((fact._replace(text=text) for text in texts), "\n")

    def _entry(self, entity: Period, title: Line, subtitle: Line) -> Entry:
        facts = self._facts
        text = joined(self._lines(facts.each(entity, "summary")))
        place = line(facts.of(entity, "location"))
        return Entry(
            title or subtitle,
            facts.period(entity),
            subtitle if title else Line(),
            place,
            text,
            self._achievements(entity),
        )

    def _employers(self, roles: list[Experience]) -> list[Entry]:
        facts, entries = self._facts, []
        runs = [list(members) for _, members in groupby(roles, key=lambda one: one.organization or one.id)]
        # Once one employer heads its roles, all do; a title in that place would read as one more role under it.
        employers_lead = len(runs) < len(roles)
        for own in runs:
            employer = line(facts.employer(own[0]))
            if len(own) == 1 and not (employers_lead and employer and own[0].title):
                entries.append(self._entry(own[0], line(facts.of(own[0], "title")), employer))
            else:
                entries.append(
                    Entry(employer, roles=[self._entry(one, line(facts.of(one, "title")), Line()) for one in own])
                )
        return entries

    def _project(self, project: Project) -> Entry:
        facts = self._facts
        about = joined(
            [
                facts.employer(project),
                joined(self._fit.ranked(facts.each(project, "keywords"))),
                facts.of(project, "url"),
            ],
            " · ",
        )
        return self._entry(project, line(facts.of(project, "title")), about)

    def _degree(self, degree: Education) -> Entry:
        facts = self._facts
        entry = self._entry(
            degree, joined([facts.of(degree, "title"), facts.of(degree, "subject")]), line(facts.employer(degree))
        )
        if grade := facts.of(degree, "grade"):
            entry.subtitle = joined([entry.subtitle, line(phrase("grade", self._lang), grade)], " · ")
        if degree.courses and (facts.record.path(degree), "courses") not in self._left_out:
            entry.bullets.append(
                line(phrase("courses", self._lang), joined(self._fit.ranked(facts.each(degree, "courses"))))
            )
        return entry

    def _skills(self) -> Section:
        facts, skills = self._facts, self._by_relevance(self._kept(Skill))
        groups = [
            [line(facts.of(one, "title")), joined(self._fit.ranked(facts.each(one, "keywords")))]
            for one in skills
            if one.keywords
        ]
        grouped = {fact.text.casefold() for _, keywords in groups for fact in keywords.facts}
        titles = (facts.of(one, "title") for one in skills if not one.keywords)
        others = joined(title for title in titles if title and title.text.casefold() not in grouped)
        if groups and others:
            return self._section("skill", pairs=[*groups, [line(phrase("other skills", self._lang)), others]])
        return self._section("skill", paragraphs=self._lines([others]), pairs=groups)

    def _events(self, kind: str) -> list[Line]:
        facts, lines = self._facts, []
        for one in sorted((one for one in self._kept(Event) if one.type == kind), key=newest_first):
            day, doi, url = facts.day(one, "date"), facts.of(one, "doi"), facts.of(one, "url")
            parts = [facts.of(one, "title"), joined(facts.each(one, "authors")), facts.of(one, "venue")]
            dated = line(joined(parts, " · "), line(" (", day, ")") if day else None)
            lines.append(joined([dated, None if doi and url and doi.text in url.text else doi, url], " · "))
        return self._lines(lines)

    def _further_sections(self) -> list[Section]:
        facts, person = self._facts, self._facts.person
        return [
            Section(
                title,
                bullets=[
                    line(facts.of(person, f"sections.{title}[{n}]", text)) for n, text in enumerate(texts) if text
                ],
            )
            for title, texts in person.sections.items()
            if (facts.record.path(person), f"sections.{title}") not in self._left_out
        ]
