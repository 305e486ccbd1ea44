"""Sentences about a person, each made of the record's own words."""

import re

from aida.primitives.career.entities import Education, Entity, Event, Experience, Project, Skill
from aida.primitives.career.reading import has_outcome
from aida.primitives.career.record import newest_first
from aida.primitives.writing.document import Fact, Line, Piece, joined, line
from aida.primitives.writing.facts import Facts, Fit
from aida.primitives.writing.phrases import phrase
from aida.primitives.writing.third_person import Voice, capitalised, is_first_person, uncapitalised, with_article

_EVENT_FRAMES = {
    "talk": ("{subject} gave the talk “", "” at ", "{Subject} hielt den Vortrag „", "“ bei "),
    "publication": ("{subject} published “", "” with ", "{Subject} veröffentlichte „", "“ bei "),
    "award": ("{subject} received the award “", "” from ", "{Subject} erhielt die Auszeichnung „", "“ von "),
    "certification": ("{subject} earned the certification “", "” from ", "{Subject} erwarb das Zertifikat „", "“ bei "),
}


def sentence(*pieces: Piece) -> Line:
    whole = line(*pieces)
    text = capitalised(whole.text) + "." * (not whole.text.endswith((".", "!", "?")))
    return Line(
        text, tuple(fact if fact.text in text else fact._replace(text=capitalised(fact.text)) for fact in whole.facts)
    )


class Narrator:
    def __init__(self, facts: Facts, fit: Fit, *, by_name: bool = False) -> None:
        self._facts, self._fit, self._lang = facts, fit, facts.lang
        self._voice = Voice.of(facts.person, by_name=by_name)
        self._subject, self._is_german = self._voice.subject(self._lang), facts.lang == "de"
        self._roles = sorted(
            (one for one in facts.record.of(facts.person.id, Experience) if one.kind != "volunteer"), key=newest_first
        )
        self._current = next(
            (one for one in self._roles if one.start and not one.end and "end" not in str(one.private)), None
        )

    def identity(self) -> Line:
        facts, role = self._facts, self._current
        title = (facts.of(role, "title") if role else None) or facts.of(facts.person, "headline")
        employer = facts.employer(role) if role else None
        if title is None:
            works = line(" arbeitet bei " if self._is_german else " works at ", employer)
            return sentence(facts.of(facts.person, "name"), works) if employer else Line()
        at = line(" bei " if self._is_german else " at ", employer) if employer else None
        return sentence(facts.of(facts.person, "name"), " ist " if self._is_german else " is ", self._titled(title), at)

    def summary(self) -> list[Line]:
        parts = [
            fact._replace(text=text)
            for fact in self._facts.each(self._facts.person, "summary")
            for text in re.split(r"(?<=[a-z)][.!?])\s+(?=[A-ZÄÖÜ])", fact.text)
        ]
        turn = self._voice.german_clause if self._is_german else self._voice.description
        return [sentence(part._replace(text=clause)) for part in parts if (clause := turn(part.text))]

    def achievements(self) -> list[tuple[Entity, Fact]]:
        """Those that can be told, the most relevant first; without a topic, those with a result, the newest first."""
        owners = [*self._roles, *self._facts.record.of(self._facts.person.id, Project), self._facts.person]
        told = [
            (one, fact)
            for one in owners
            for fact in self._facts.each(one, "achievements")
            if self.achievement(one, fact)
        ]
        return sorted(told, key=lambda pair: -self._fit.score(pair[1]) - 0.05 * has_outcome(pair[1].text))

    def achievement(self, owner: Entity, fact: Fact, *, follows_on: bool = False) -> Line:
        """`follows_on` when the sentence before was about the same place."""
        is_project = isinstance(owner, Project)
        place = None if follows_on else self._facts.of(owner, "title") if is_project else self._facts.employer(owner)
        if self._is_german:
            return self._german_achievement(
                fact, line("im Projekt " if is_project else "bei ", place) if place else Line()
            )
        setting = line("In the project " if is_project else "At ", place, ", ") if place else None
        if clause := self._voice.clause(fact.text):
            also = re.sub(rf"^({re.escape(self._subject)}) (?=\w+ed\b)", r"\1 also ", clause) if follows_on else clause
            return sentence(setting, fact._replace(text=also))
        return Line()

    def career(self) -> Line:
        facts = self._facts
        earlier = {
            one.organization: one
            for one in reversed(self._roles)
            if one is not self._current and one.title and facts.employer(one)
        }
        at = " bei " if self._is_german else " at "
        stations = [
            line(self._titled(title), at, facts.employer(one))
            for one in sorted(earlier.values(), key=newest_first)[:2]
            if (title := facts.of(one, "title"))
        ]
        if self._is_german:
            opening = f"Zuvor war {self._subject} " if self._current else f"{self._subject} war "
        else:
            opening = (
                f"Earlier, {self._subject} worked as "
                if self._current
                else f"{self._subject} {self._voice.verb('have')} worked as "
            )
        return sentence(opening, joined(stations, last=phrase("and", self._lang))) if stations else Line()

    def studies(self) -> Line:
        facts = self._facts
        for one in sorted(facts.record.of(facts.person.id, Education), key=newest_first):
            if (subject := facts.of(one, "subject")) and (school := facts.employer(one)):
                goes_on = one.start and not one.end
                verb = (
                    ("studiert" if goes_on else "studierte")
                    if self._is_german
                    else self._voice.verb("study")
                    if goes_on
                    else "studied"
                )
                the = "the " * bool(re.match(r"\w+ of ", school.text))
                return sentence(
                    f"{self._subject} {verb} ",
                    subject,
                    *((" (", school, ")") if self._is_german else (f" at {the}", school)),
                )
        return Line()

    def skills(self) -> list[Fact]:
        skills = self._facts.record.of(self._facts.person.id, Skill)
        return self._fit.ranked(
            [fact for one in skills for fact in self._facts.each(one, "keywords" if one.keywords else "title")]
        )

    def strengths(self) -> Line:
        named = joined(self.skills()[:4], last=phrase("and", self._lang))
        opening = (
            f"{self._subject} hat Kenntnisse in " if self._is_german else f"{self._voice.forms[2]} skills include "
        )
        return sentence(opening, named) if named else Line()

    def events(self) -> list[Line]:
        facts, told = self._facts, []
        events = sorted(facts.record.of(facts.person.id, Event), key=newest_first, reverse=True)
        for one in {
            one.type: one for one in sorted(events, key=lambda one: self._fit.of_file(facts.record.path(one)))
        }.values():
            opening, link = _EVENT_FRAMES[one.type][2 * self._is_german :][:2]
            if title := facts.of(one, "title"):
                venue = facts.of(one, "venue")
                told.append(
                    sentence(
                        opening.format(subject=self._subject, Subject=self._subject),
                        title,
                        line(link, venue) if venue else link[0],
                    )
                )
        return told

    def home(self) -> Line:
        place = self._facts.place()
        return (
            sentence(f"{self._subject} {'lebt' if self._is_german else self._voice.verb('live')} in ", place)
            if place
            else Line()
        )

    def _titled(self, title: Fact) -> Line:
        article = "" if self._is_german else with_article(title.text).removesuffix(title.text)
        return line(
            article,
            title
            if self._is_german
            else title._replace(text=uncapitalised(title.text) if " " in title.text else title.text),
        )

    def _german_achievement(self, fact: Fact, place: Line) -> Line:
        if clause := self._voice.german_clause(fact.text):
            subject, verb, rest = clause.split(" ", 2)
            return sentence(
                joined([place, verb, subject] if place else [subject, verb], " "), " ", fact._replace(text=rest)
            )
        if is_first_person(fact.text):
            return Line()
        return sentence(
            "Ein Ergebnis ",
            joined([f"von {self._voice.first_name}", place], " "),
            ": ",
            fact._replace(text=fact.text.rstrip(".")),
        )
