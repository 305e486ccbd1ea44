"""Single statements about a person, each made of the record's own words. They have no full stop yet."""

import re
from typing import NamedTuple

from aida.primitives.career.record.entities import Education, Entity, Event, Experience, Period, Project, Skill
from aida.primitives.career.record.reading import has_outcome
from aida.primitives.career.record.record import newest_first
from aida.primitives.career.writing.casing import article, as_skill, uncapitalised
from aida.primitives.career.writing.document import Fact, Line, joined, line
from aida.primitives.career.writing.facts import Facts, Fit, is_current
from aida.primitives.career.writing.german import FIRST_PERSON, language_of
from aida.primitives.career.writing.phrases import phrase
from aida.primitives.career.writing.third_person import Voice

_SENTENCE_END = re.compile(r"(?<=[a-zäöüß)]{2}[.!?])(?<![DM]r\.)\s+(?:\([^()]*[.!?]\)\s+)?(?=[A-ZÄÖÜ])")
# In a project, `Deployed to 400 students` is said of the project and not of the person.
_SAID_OF_THE_THING = re.compile(r"(?!Contributed|Worked|Helped|Collaborated)[\w-]+ (?:with|to|in|on|at|for|as|using)\b")


class Deed(NamedTuple):
    owner: Entity
    fact: Fact
    clause: Line
    """Empty for German without a verb to conjugate, which can only be listed."""


class Narrator:
    def __init__(self, facts: Facts, fit: Fit, *, avoid_they: bool = False) -> None:
        self.facts, self._fit, self.lang = facts, fit, facts.lang
        self.voice = Voice.of(facts.person, avoid_they=avoid_they)
        self.subject = self.voice.subject(self.lang)
        self.name = line(facts.of(facts.person, "name"))
        paid = (one for one in facts.record.of(facts.person.id, Experience) if one.kind != "volunteer")
        self.roles = sorted(paid, key=newest_first)
        self.current = next(filter(is_current, self.roles), None)

    def words(self, name: str) -> str:
        return phrase(name, self.lang)

    def occupation(self) -> Fact | None:
        title = self.facts.of(self.current, "title") if self.current else None
        return title or self.facts.of(self.facts.person, "headline")

    def titled(self, title: Fact) -> Line:
        if self.lang == "de":
            return line(title)
        needed = article(title.text)
        return line(needed, title._replace(text=uncapitalised(title.text)) if needed else title)

    def at(self, role: Entity | None) -> Line:
        employer = self.facts.employer(role) if role else None
        return line(self.words("at"), employer) if employer else Line()

    def identity(self) -> Line:
        title, place = self.occupation(), self.at(self.current)
        if title is None:
            return line(self.name, self.words("works"), place) if place else Line()
        if title.field == "headline" and re.search(r"[|•·]|^\w+ing (?:the|an?|\w+s)\b|^(?:I|Ich)\b", title.text):
            return line(self.name, ": ", title)  # a slogan, not an occupation
        return line(self.name, self.words("is"), self.titled(title), place)

    def summary(self) -> list[Line]:
        turn = self.voice.german_clause if self.lang == "de" else self.voice.description
        told: list[Line] = []
        for fact in self.facts.each(self.facts.person, "summary"):
            for number, text in enumerate(_SENTENCE_END.split(fact.text)):
                # A sentence may lean on the one before, unless it starts afresh.
                can_stand = len(told) == number or text.startswith(("I ", "Ich "))
                if can_stand and (clause := turn(text)):
                    told.append(line(fact._replace(text=clause)))
        return told

    def deeds(self) -> list[Deed]:
        """Those that can be told, the most relevant first; without a topic, those with a result, the newest first."""
        owners = [*self.roles, *self.facts.record.of(self.facts.person.id, Project), self.facts.person]
        found = (self._deed(owner, fact) for owner in owners for fact in self.facts.each(owner, "achievements"))
        return sorted(
            filter(None, found), key=lambda one: -self._fit.score(one.fact) - 0.05 * has_outcome(one.fact.text)
        )

    def _deed(self, owner: Entity, fact: Fact) -> Deed | None:
        is_list = fact.text.count(" - ") > 1
        if is_list or language_of(fact.text) not in (self.lang, None):
            return None
        if self.lang == "de":
            clause = self.voice.german_clause(fact.text)
            if not clause and language_of(fact.text) and not FIRST_PERSON.search(fact.text):
                return Deed(owner, fact, Line())
        elif isinstance(owner, Project) and _SAID_OF_THE_THING.match(fact.text):
            return None
        else:
            clause = self.voice.clause(fact.text, is_over=isinstance(owner, Period) and not is_current(owner))
        return Deed(owner, fact, line(fact._replace(text=clause))) if clause else None

    def earlier_roles(self) -> list[Experience]:
        """The latest at each employer."""
        latest: dict[str | None, Experience] = {}
        for role in self.roles:
            if role is not self.current and role.title and self.facts.employer(role):
                latest.setdefault(role.organization, role)
        return list(latest.values())

    def stations(self, roles: list[Experience]) -> Line:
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
                verb = self._present("study") if is_current(degree) else self.words("studied")
                return line(f"{self.subject} {verb} ", subject, self._at_school(school))
        return Line()

    def _at_school(self, school: Fact) -> Line:
        if self.lang == "en":
            return line(" at the " if re.match(r"\w+ of ", school.text) else " at ", school)
        # The article depends on the name's gender, which only these words give away.
        is_feminine = re.search(r"(?i)universit|schule|akademie|^(?:TU|FH|LMU|RWTH|ETH)\b", school.text)
        return line(" an der ", school) if is_feminine else line(" (", school, ")")

    def skills(self) -> list[Fact]:
        skills = self.facts.record.of(self.facts.person.id, Skill)
        named = [fact for one in skills for fact in self.facts.each(one, "keywords" if one.keywords else "title")]
        return self._fit.ranked(named)

    def strengths(self) -> Line:
        best = self.skills()[:4]
        if not best:
            return Line()
        if self.lang == "de":
            return line(f"{self.subject} {self.words('knows')} ", joined(best, last=" und "))
        named = joined((one._replace(text=as_skill(one.text)) for one in best), last=" and ")
        return line(f"{self.voice.pronouns.possessive} {self.words('knows')} ", named)

    def events(self) -> list[Line]:
        """Of each kind, the most relevant, or else the newest."""
        facts = self.facts
        events = sorted(facts.record.of(facts.person.id, Event), key=newest_first)
        told: dict[str, Line] = {}
        for event in sorted(events, key=lambda one: -self._fit.of_file(facts.record.path(one))):
            if event.type not in told and (title := facts.of(event, "title")):
                verb, before_venue, after_venue = self.words(f"told {event.type}").split("{}")
                if re.search(r"(?i)\b(?:award|prize|medal|fellowship|scholarship)\b", title.text):
                    verb = verb.replace("the award", "the")
                venue = facts.of(event, "venue")
                where = line(before_venue, venue, after_venue) if venue else None
                told[event.type] = line(f"{self.subject} {verb}", self.quoted(title), where)
        return list(told.values())

    def quoted(self, title: Fact | str) -> Line:
        opening, closing = self.words("quotes").split()
        return line(opening, title, closing)

    def home(self) -> Line:
        place = self.facts.place()
        if place is None or place.text.casefold() == "remote":
            return Line()
        return line(f"{self.subject} {self._present('live')} in ", place)

    def _present(self, verb: str) -> str:
        return self.words(verb) if self.lang == "de" else self.voice.verb(verb)
