"""A tandem's joint document: the letter, who covers what, and the time model. No fact moves between the partners."""

from collections.abc import Sequence
from typing import NamedTuple

from aida.primitives.career.entities import WEEKDAYS, Period, Tandem
from aida.primitives.writing.document import Document, Fact, Line, Section, joined, line
from aida.primitives.writing.facts import Facts, Fit
from aida.primitives.writing.intro import Polish
from aida.primitives.writing.phrases import phrase
from aida.primitives.writing.sentences import Narrator, sentence
from aida.primitives.writing.time_model import PER_DAY, TimeModel

_LETTER = {
    "greeting": ("Dear hiring team,", "Sehr geehrte Damen und Herren,"),
    "for": (
        "We are applying together, as a job-sharing tandem, for the position “{}”",
        "wir bewerben uns gemeinsam als Jobsharing-Tandem auf die Stelle „{}“",
    ),
    "open": (
        "We are applying together to share one position",
        "wir bewerben uns gemeinsam darum, uns eine Stelle zu teilen",
    ),
    "would work": (" would work ", " würde mit "),
    "week": (" of a full week", " einer vollen Woche arbeiten"),
    "next": (
        "The joint profile that follows shows who brings what and how we would "
        "divide the week. We would be glad to talk it through with you.",
        "Das folgende gemeinsame Profil zeigt, wer was mitbringt und wie wir die "
        "Woche aufteilen würden. Wir freuen uns auf ein Gespräch.",
    ),
    "closing": ("Kind regards,", "Mit freundlichen Grüßen"),
}


class Partner(NamedTuple):
    facts: Facts
    fit: Fit
    polish: Polish

    @property
    def name(self) -> Line:
        return line(self.facts.of(self.facts.person, "name"))

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.facts, self.fit, by_name=True)


class JointComposer:
    def __init__(self, partners: Sequence[Partner], tandem: Tandem, time: TimeModel, job_title: str) -> None:
        self._partners, self._tandem, self._time, self._job_title = partners, tandem, time, job_title
        self._facts, self._lang = partners[0].facts, partners[0].facts.lang

    def compose(self) -> Document:
        lang, names = self._lang, joined((one.name for one in self._partners), phrase("and", self._lang))
        reach = [
            joined([one.facts.of(one.facts.person, "email"), one.facts.of(one.facts.person, "phone")])
            for one in self._partners
        ]
        profile = [one for one in (self._coverage(), self._complement(), self._time_section()) if one]
        profile[0].new_page = True
        sections = [Section("", self._letter(names)), *profile]
        name = f"{'-and-'.join(self._tandem.people)}-joint"
        return Document(
            "joint", name, lang, names, line(phrase("tandem", lang)), [one for one in reach if one], sections
        )

    def _words(self, name: str) -> str:
        return _LETTER[name][self._lang == "de"]

    def _own(self, name: str) -> Line:
        return line(self._facts.of(self._tandem, name))

    def _share(self, person: str) -> Line:
        text = f"{self._time.shares[person]}{' ' * (self._lang == 'de')}%"
        return line(self._facts.of(self._tandem, "shares", text) if self._tandem.shares == self._time.shares else text)

    def _letter(self, names: Line) -> list[Line]:
        opening = (self._words("for").format(self._job_title) if self._job_title else self._words("open")) + "."
        paragraphs = [
            line(self._words("greeting")),
            joined([opening, *(sentence(one) for one in (self._own("pitch"), self._own("history")) if one)], " "),
        ]
        for partner in self._partners:
            narrator, told, last = partner.narrator, [partner.narrator.identity() or sentence(partner.name)], None
            for owner, fact in narrator.achievements()[:2]:
                told.append(narrator.achievement(owner, fact, follows_on=owner is last))
                last = owner
            paragraphs.append(joined(partner.polish([one for one in (*told, narrator.strengths()) if one]), " "))
        shares = [line(one.name, self._words("would work"), self._share(one.facts.person.id)) for one in self._partners]
        week = sentence(joined(shares, phrase("and", self._lang)), self._words("week"))
        return [*paragraphs, joined([week, self._words("next")], " "), line(self._words("closing")), names]

    def _coverage(self) -> Section:
        rows = [
            [
                line(requirement),
                *(
                    self._cited(partner, next(iter(partner.fit.evidence[requirement]), None))
                    for partner in self._partners
                ),
            ]
            for requirement in self._partners[0].fit.evidence
            if any(partner.fit.evidence[requirement] for partner in self._partners)
        ]
        header = [line(phrase("requirement", self._lang)), *(one.name for one in self._partners)]
        return Section(phrase("coverage", self._lang), table=[header, *rows] if rows else [])

    @staticmethod
    def _cited(partner: Partner, fact: Fact | None) -> Line:
        if fact is None:
            return line("–")
        owner = next((one for one in partner.facts.own() if partner.facts.record.path(one) == fact.entity), None)
        place = partner.facts.employer(owner) if isinstance(owner, Period) else None
        return line(fact._replace(text=fact.text.rstrip(".")), line(" (", place, ")") if place else None)

    def _complement(self) -> Section:
        skills = [
            {fact.text.casefold(): fact for fact in [*one.narrator.skills(), *one.facts.languages()]}
            for one in self._partners
        ]
        both = [
            Line(fact.text, (fact, skills[1][name]._replace(text=fact.text)))
            for name, fact in skills[0].items()
            if name in skills[1]
        ]
        pairs = [
            [partner.name, joined([fact for name, fact in own.items() if name not in other][:10])]
            for partner, own, other in zip(self._partners, skills, skills[::-1], strict=True)
        ]
        pairs.append([line(phrase("both", self._lang)), joined(both[:10])])
        return Section(phrase("complement", self._lang), pairs=[pair for pair in pairs if pair[1]])

    def _time_section(self) -> Section:
        lang, time, tandem = self._lang, self._time, self._tandem
        week = [day for index, day in enumerate(WEEKDAYS) if index < 5 or any(day in own for own in time.days.values())]

        def amount(days: float) -> Line:
            return line(
                f"{days:.2f}".rstrip("0").rstrip(".").replace(".", "," if lang == "de" else ".") if days else "–"
            )

        names = dict(zip(WEEKDAYS, phrase("weekdays", lang).split(), strict=True))
        table = [
            [line(text) for text in ("", *(names[day] for day in week), phrase("days", lang), phrase("share", lang))]
        ]
        for partner in self._partners:
            person = partner.facts.person.id
            cells = [amount(time.days[person].get(day, 0)) for day in week]
            cells = [
                line(self._facts.of(tandem, "schedule", cell.text)) if tandem.schedule and cell.text != "–" else cell
                for cell in cells
            ]
            table.append([partner.name, *cells, amount(time.shares[person] / PER_DAY), self._share(person)])
        whole, daily = sum(time.shares.values()), [sum(own.get(day, 0) for own in time.days.values()) for day in week]
        table.append(
            [
                line(phrase("together", lang)),
                *map(amount, daily),
                amount(whole / PER_DAY),
                line(f"{whole}{' ' * (lang == 'de')}%"),
            ]
        )
        remark = (
            [] if tandem.schedule else [line(phrase("proposed days" if tandem.shares else "proposed shares", lang))]
        )
        pairs = [[line(phrase(name, lang)), self._own(name)] for name in ("handover", "cover") if self._own(name)]
        return Section(phrase("time", lang), paragraphs=remark, pairs=pairs, table=table)
