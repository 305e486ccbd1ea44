"""Single statements about a person, each made of the record's own words. They have no full stop yet."""

import re
from collections.abc import Container
from typing import NamedTuple

from aida.primitives.career.record.entities import Education, Entity, Event, Experience, Period, Project, Skill
from aida.primitives.career.record.reading import has_outcome
from aida.primitives.career.record.record import newest_first
from aida.primitives.career.writing.document import Fact, Line, joined, line
from aida.primitives.career.writing.facts import Facts, Fit, is_break, is_current
from aida.primitives.career.writing.phrases import standing_alone
from aida.primitives.core.dates import parse_date
from aida.primitives.language.casing import capitalised
from aida.primitives.language.cv_language import FIRST_PERSON, Person, name_parts
from aida.primitives.language.languages import cv_language, cv_languages, language_of, read_pronoun
from aida.primitives.language.qualifications import APPRENTICESHIP, DOCTORATE, degree_held
from aida.primitives.language.sentences import split_sentences

_FEWEST_HIGHLIGHTS = 3
_ASIDE = re.compile(r"(?<=[.!?])\s+\([^()]*[.!?]\)(?=\s)")  # a whole sentence in brackets


class Highlight(NamedTuple):
    """An achievement that can be told in the third person."""

    owner: Entity
    fact: Fact
    clause: Line
    """Empty for a text without a verb to conjugate, which can only be listed."""


class Narrator:
    def __init__(self, facts: Facts, fit: Fit, *, avoid_they: bool = False, first_person: bool = False) -> None:
        """`avoid_they` in a text about two people, where it would be read as both."""
        self.facts, self._fit, self.lang = facts, fit, facts.lang
        self.language = cv_language(self.lang)
        self.name = facts.name()
        titles, given, surname = name_parts(self.name.text)
        # Whoever has a title is not called by their first name.
        short_name = f"{titles} {surname}" if titles else given or surname
        pronoun = FIRST_PERSON if first_person else read_pronoun(facts.person.pronouns or "")
        self.person = Person(short_name, None if avoid_they and pronoun == "they" else pronoun)
        self.subject = self.language.subject(self.person)
        self.is_plural = self.subject == self.language.pronouns.get("they")
        paid = (one for one in facts.record.of(facts.person.id, Experience) if one.kind != "volunteer")
        self.roles = sorted((one for one in paid if not is_break(one)), key=newest_first)
        self.current = next(filter(is_current, self.roles), None)

    def words(self, name: str) -> str:
        return self.language.phrases[name]

    def phrase_about(self, name: str) -> str:
        return self.language.phrase_about(name, self.person)

    def occupation(self) -> Fact | None:
        title = self.facts.of(self.current, "title") if self.current else None
        return title or self.facts.of(self.facts.person, "headline")

    def titled(self, title: Fact) -> Line:
        article, text = self.language.job_title(title.text)
        return line(article, title._replace(text=text))

    def at(self, role: Entity | None) -> Line:
        employer = self.facts.employer(role) if role else None
        return line(self.language.at_employer(employer.text), employer) if employer else Line()

    def identity(self) -> Line:
        title, place = self.occupation(), self.at(self.current)
        if self.person.pronoun == FIRST_PERSON:
            is_told = title and not _is_slogan(title.text)
            return line(self._i_am(), self.titled(title), place) if title and is_told else Line()
        if title is None:
            return line(self.name, self.words("works"), place) if place else Line()
        if title.field == "headline" and _is_slogan(title.text):
            return line(self.name, ": ", title)
        return line(self.name, self.words("is"), self.titled(title), place)

    def _i_am(self) -> Line:
        start = self.current and self.current.title and self.current.start
        if not (self.current and start):
            return line(self.words("I am"))
        before, after = self.words("I am since").split("{}")
        return line(before, self.facts.of(self.current, "start", str(parse_date(start).year)), after)

    def summary(self) -> list[Line]:
        first_persons = tuple(f"{capitalised(one.first_person)} " for one in cv_languages())
        told: list[Line] = []
        for fact in self.facts.each(self.facts.person, "summary"):
            for number, text in enumerate(split_sentences(_ASIDE.sub("", fact.text), surely=True)):
                # A sentence may lean on the one before, unless it starts afresh.
                can_stand = len(told) == number or text.startswith(first_persons)
                if can_stand and (clause := self.language.description(text, self.person)):
                    told.append(line(fact._replace(text=clause)))
        return told

    def highlights(self) -> list[Highlight]:
        """Those that can be told, the most relevant first; without a topic, those with a result, the newest first."""
        owners = [*self.roles, *self.facts.record.of(self.facts.person.id, Project), self.facts.person]
        found = (self._highlight(owner, fact) for owner in owners for fact in self.facts.each(owner, "achievements"))
        return sorted(
            filter(None, found), key=lambda one: -self._fit.score(one.fact) - 0.05 * has_outcome(one.fact.text)
        )

    def highlights_for_the_job(self, most: int) -> list[Highlight]:
        """Those that are evidence. Others only fill up, and never one that merely resembles a requirement."""
        matches, highlights = self._fit.matches.values(), self.highlights()
        evidence = {one.facts[0] for match in matches for one in (*match.evidence, *match.too_brief)}
        alike = {one.facts[0] for match in matches for one in match.alike}
        shown = [one for one in highlights if one.fact in evidence]
        others = [one for one in highlights if one.fact not in evidence | alike]
        return [*shown, *others[: max(0, _FEWEST_HIGHLIGHTS - len(shown))]][:most]

    def _highlight(self, owner: Entity, fact: Fact) -> Highlight | None:
        is_list, detected = fact.text.count(" - ") > 1, language_of(fact.text)
        if is_list or detected not in (self.lang, None):
            return None
        is_over = isinstance(owner, Period) and not is_current(owner)
        if clause := self.language.clause(
            standing_alone(fact.text), self.person, is_over=is_over, in_project=isinstance(owner, Project)
        ):
            return Highlight(owner, fact, line(fact._replace(text=clause)))
        return Highlight(owner, fact, Line()) if detected and self.language.can_be_listed(fact.text) else None

    def earlier_roles(self) -> list[Experience]:
        """The latest at each employer."""
        latest: dict[str | None, Experience] = {}
        for role in self.roles:
            if role is not self.current and role.title and self.facts.employer(role):
                latest.setdefault(role.organization, role)
        return list(latest.values())

    def positions(self, roles: list[Experience]) -> Line:
        """`a nurse at A and a teacher at B`; a title that repeats is said once."""
        parts, last_title = [], ""
        for role in roles:
            if title := self.facts.of(role, "title"):
                place = self.at(role)
                said = line(self.titled(title), place) if title.text != last_title else place
                parts.append(said._replace(text=said.text.lstrip()))
                last_title = title.text
        return joined(parts, last=self.words("and"))

    def studies(self) -> Line:
        facts = self.facts
        for degree in sorted(facts.record.of(facts.person.id, Education), key=newest_first):
            if (subject := facts.of(degree, "subject")) and (school := facts.employer(degree)):
                verb = self.phrase_about(_phrase_for(degree, line(facts.of(degree, "title")).text))
                before, after = self.language.around_school(school.text)
                return line(verb, subject, before, school, after)
        return Line()

    def skills(self) -> list[Fact]:
        skills = self.facts.record.of(self.facts.person.id, Skill)
        named = [fact for one in skills for fact in self.facts.each(one, "keywords" if one.keywords else "title")]
        once: dict[str, Fact] = {}  # a role's skill may be a keyword of a group too
        for fact in self._fit.ranked(named):
            once.setdefault(fact.text.casefold(), fact)
        return list(once.values())

    def strengths(self) -> Line:
        best = self.skills()[:4]
        if not best:
            return Line()
        named = joined((one._replace(text=self.language.skill(one.text)) for one in best), last=self.words("and"))
        return line(self.phrase_about("knows"), named)

    def events(self, files: Container[str] | None = None) -> list[Line]:
        """Of each kind, the most relevant, or else the newest; only from `files`, if they are given."""
        facts = self.facts
        events = sorted(facts.record.of(facts.person.id, Event), key=newest_first)
        events = [one for one in events if files is None or facts.record.path(one) in files]
        told: dict[str, Line] = {}
        for event in sorted(events, key=lambda one: -self._fit.of_file(facts.record.path(one))):
            if event.type not in told and (title := facts.of(event, "title")):
                verb, before_venue, after_venue = self.language.event_phrase(event.type, title.text).split("{}")
                venue = facts.of(event, "venue")
                where = line(before_venue, venue, after_venue) if venue else None
                told[event.type] = line(f"{self.subject} {verb}", self.quoted(title), where)
        return list(told.values())

    def quoted(self, title: Fact | str) -> Line:
        opening, closing = self.words("quotes").split()
        is_quoted = line(title).text.startswith(('"', "“", "„"))
        return line(title) if is_quoted else line(opening, title, closing)

    def home(self) -> Line:
        place = self.facts.place()
        if place is None or place.text.casefold() == "remote":
            return Line()
        return line(self.phrase_about("lives"), place)


def _phrase_for(degree: Education, title: str) -> str:
    """Whoever learned a trade did not study it."""
    level = degree_held(title)
    if level == APPRENTICESHIP:
        return "trains" if is_current(degree) else "trained"
    return "studies" if is_current(degree) else "earned a doctorate" if level == DOCTORATE else "studied"


def _is_slogan(headline: str) -> bool:
    """As opposed to an occupation."""
    return bool(re.search("[|•·]", headline)) or any(one.is_slogan(headline) for one in cv_languages())
