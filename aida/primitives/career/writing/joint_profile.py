"""A tandem's joint document: the letter, who covers what, and the time model. No fact moves between the partners."""

from collections.abc import Sequence

from aida.primitives.career.record.entities import WEEKDAYS, Period, Tandem
from aida.primitives.career.writing.document import Document, Fact, Line, Section, joined, line
from aida.primitives.career.writing.facts import Facts, Match
from aida.primitives.career.writing.letter import Letter, Partner
from aida.primitives.career.writing.letterhead import Occasion, letterhead, postal_address
from aida.primitives.career.writing.phrases import as_bullet, percent, phrase
from aida.primitives.career.writing.prose import word_count
from aida.primitives.career.writing.time_model import PER_DAY, TimeModel
from aida.primitives.language.qualifications import languages_named

_NOTHING = "–"
_MOST_SKILLS = 10
_MOST_WORDS_OF_A_CELL = 16


class JointComposer:
    def __init__(self, partners: Sequence[Partner], tandem: Tandem, time: TimeModel, occasion: Occasion) -> None:
        self._partners, self._tandem, self._time, self._occasion = partners, tandem, time, occasion
        self._facts, self._lang = partners[0].facts, partners[0].facts.lang

    def compose(self) -> Document:
        lang, names = self._lang, joined((one.name for one in self._partners), phrase("and", self._lang))
        reach = [
            joined(
                [
                    *postal_address(one.facts),
                    one.facts.of(one.facts.person, "email"),
                    one.facts.of(one.facts.person, "phone"),
                ]
            )
            for one in self._partners
        ]
        coverage = self._coverage()
        profile = [one for one in (coverage, self._complement(), self._time_section()) if one]
        profile[0].new_page = bool(coverage)  # the rest alone would leave a page nearly empty
        letter = Letter(self._partners, self._tandem, self._time)
        sections = [Section("", letter.paragraphs(self._occasion, has_coverage=bool(coverage))), *profile]
        name = f"{'-and-'.join(self._tandem.people)}-joint"
        sender = max((one.facts for one in self._partners), key=lambda facts: len(postal_address(facts)))
        head = letterhead(sender, self._occasion, "letter joint subject", "letter enclosures")
        first, second = ([one] if one else [] for one in reach)  # a line for each
        title = line(phrase("tandem", lang))
        return Document("joint", name, lang, names, title, first, sections, details=second, letter=head)

    def _coverage(self) -> Section:
        rows = []
        for requirement in self._partners[0].fit.matches:
            matches = [partner.fit.matches[requirement] for partner in self._partners]
            if any(one.evidence for one in matches):
                rows.append([line(requirement), *map(self._cited, self._partners, matches)])
        header = [line(phrase("requirement", self._lang)), *(one.name for one in self._partners)]
        return Section(phrase("coverage", self._lang), table=[header, *rows] if rows else [])

    def _cited(self, partner: Partner, match: Match) -> Line:
        if not match.evidence:
            return line(_NOTHING)
        cells = [self._with_place(partner.facts, one) for one in match.evidence]
        # One deed is enough, while short lines such as languages each show a part.
        shown = cells[:1] if word_count(cells) > _MOST_WORDS_OF_A_CELL else cells
        return line(phrase("in part", self._lang) if match.status == "partial" else None, joined(shown, "; "))

    @staticmethod
    def _with_place(facts: Facts, evidence: Line) -> Line:
        best, *more = evidence.facts
        if more:
            return evidence
        owner = next((one for one in facts.own() if facts.record.path(one) == best.entity), None)
        place = facts.employer(owner) if isinstance(owner, Period) else None
        return line(best._replace(text=as_bullet(best.text).rstrip(".")), line(" (", place, ")") if place else None)

    def _complement(self) -> Section:
        first, second = (
            {fact.text.casefold(): fact for fact in one.narrator.skills()}
            | {" ".join(languages_named(fact.text)) or fact.text.casefold(): fact for fact in one.facts.languages()}
            for one in self._partners
        )
        both = [
            Line(fact.text, (fact, second[name]._replace(text=fact.text)))
            for name, fact in first.items()
            # A language that both speak, but not equally, is neither one's addition nor the same.
            if name in second and fact.text.casefold() == second[name].text.casefold()
        ]
        rows: list[tuple[Line, Sequence[Fact | Line]]] = [
            (self._partners[0].name, [fact for name, fact in first.items() if name not in second]),
            (self._partners[1].name, [fact for name, fact in second.items() if name not in first]),
            (line(phrase("both", self._lang)), both),
        ]
        pairs = [[label, joined(skills[:_MOST_SKILLS])] for label, skills in rows if skills]
        return Section(phrase("complement", self._lang), pairs=pairs)

    def _time_section(self) -> Section:
        lang, tandem = self._lang, self._tandem
        proposal = line(phrase("proposed days" if tandem.shares == self._time.shares else "proposed shares", lang))
        agreed = {name: self._facts.of(tandem, name) for name in ("handover", "cover")}
        return Section(
            phrase("time", lang),
            paragraphs=[] if tandem.schedule else [proposal],
            pairs=[[line(phrase(name, lang)), line(fact)] for name, fact in agreed.items() if fact],
            table=self._week(),
        )

    def _week(self) -> list[list[Line]]:
        lang, time, tandem = self._lang, self._time, self._tandem
        names = dict(zip(WEEKDAYS, phrase("weekdays", lang).split(), strict=True))
        week = [day for day in WEEKDAYS if day in WEEKDAYS[:5] or any(day in own for own in time.days.values())]
        rows = [
            [line(text) for text in ("", *(names[day] for day in week), phrase("days", lang), phrase("share", lang))]
        ]
        for partner in self._partners:
            own = time.days[partner.facts.person.id]
            cells = [self._days(own.get(day, 0), is_stored=bool(tandem.schedule)) for day in week]
            total = self._days(time.shares[partner.facts.person.id] / PER_DAY)
            rows.append([partner.name, *cells, total, partner.share(tandem, time)])
        whole = sum(time.shares.values())
        daily = [self._days(sum(own.get(day, 0) for own in time.days.values())) for day in week]
        return [
            *rows,
            [line(phrase("together", lang)), *daily, self._days(whole / PER_DAY), line(percent(whole, lang))],
        ]

    def _days(self, amount: float, *, is_stored: bool = False) -> Line:
        if not amount:
            return line(_NOTHING)
        text = f"{round(amount, 2):g}".replace(".", phrase("decimal mark", self._lang))
        return line(self._facts.of(self._tandem, "schedule", text) if is_stored else text)
