"""A tandem's covering letter. Each partner has a paragraph, made of that partner's record alone."""

from collections.abc import Sequence
from typing import NamedTuple

from aida.primitives.career.record.entities import WEEKDAYS, Tandem
from aida.primitives.career.writing.document import Line, joined, line
from aida.primitives.career.writing.facts import Facts, Fit
from aida.primitives.career.writing.letterhead import Occasion, greeting, motivation_paragraphs
from aida.primitives.career.writing.phrases import percent, phrase
from aida.primitives.career.writing.prose import sentence
from aida.primitives.career.writing.sentences import Narrator
from aida.primitives.career.writing.story import Story
from aida.primitives.career.writing.time_model import TimeModel

_HIGHLIGHTS_EACH = 3


class Partner(NamedTuple):
    facts: Facts
    fit: Fit
    written: Sequence[Line]
    """A judge's paragraph about them, if there is one."""

    @property
    def name(self) -> Line:
        return self.narrator.name

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.facts, self.fit, avoid_they=True)

    def share(self, tandem: Tandem, time: TimeModel) -> Line:
        """Traced to the tandem's file, unless it comes from --shares or is a proposal."""
        text = percent(time.shares[self.facts.person.id], self.facts.lang)
        return line(self.facts.of(tandem, "shares", text) if tandem.shares == time.shares else text)


class Letter:
    def __init__(self, partners: Sequence[Partner], tandem: Tandem, time: TimeModel) -> None:
        self._partners, self._tandem, self._time = partners, tandem, time
        self._facts, self._lang = partners[0].facts, partners[0].facts.lang

    def paragraphs(self, occasion: Occasion, *, has_coverage: bool) -> list[Line]:
        own_words = [sentence(fact) for name in ("pitch", "history") if (fact := self._facts.of(self._tandem, name))]
        opening = self._phrase("for", line(occasion.position)) if occasion.position else self._phrase("open")
        ending = [self._week(), self._phrase("coverage" if has_coverage else "week"), self._phrase("invitation")]
        return [
            greeting(occasion.addressee, self._lang),
            joined([opening, *own_words], " "),
            *motivation_paragraphs(occasion),
            *filter(None, map(self._partner_paragraph, self._partners)),
            joined(ending, " "),
            self._phrase("closing"),
            joined((one.name for one in self._partners), phrase("and", self._lang)),
        ]

    def _phrase(self, name: str, *values: Line) -> Line:
        text = phrase(f"letter {name}", self._lang).format(*(one.text for one in values))
        return Line(text, line(*values).facts)

    @staticmethod
    def _partner_paragraph(partner: Partner) -> Line:
        if partner.written:
            return joined(partner.written, " ")
        narrator = partner.narrator
        identity, highlights = narrator.identity(), narrator.highlights_for_the_job(_HIGHLIGHTS_EACH)
        earlier = [] if highlights else narrator.earlier_roles()[:2]
        clauses = Story(narrator).told(identity, [], highlights, earlier)
        told = [sentence(one) for one in (*clauses, narrator.strengths()) if one]
        heading = line(partner.name, ":") if told and not identity else None
        return joined([heading, *told], " ")

    def _week(self) -> Line:
        first, second = self._partners
        shares = [one.share(self._tandem, self._time) for one in self._partners]
        is_equal = shares[0].text == shares[1].text
        if is_equal:
            amounts = self._phrase("equal", shares[0])
        else:
            amounts = self._phrase("unequal", first.name, shares[0], second.name, shares[1])
        names = zip(WEEKDAYS, phrase("full weekdays", self._lang).split(), strict=True)
        shared = [name for day, name in names if all(day in own for own in self._time.days.values())]
        # Only days that the record gives: two proposed half days need not overlap.
        if not (shared and self._tandem.schedule):
            return sentence(amounts)
        days = line(self._facts.of(self._tandem, "schedule", joined(shared, last=phrase("and", self._lang)).text))
        return sentence(amounts, self._phrase("overlap" if is_equal else "unequal overlap", days))
