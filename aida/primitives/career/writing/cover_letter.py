"""One person's cover letter. What it says of them is the record's; why they apply is their own answer."""

from collections.abc import Sequence

from aida.primitives.career.writing.document import Document, Line, Section, joined, line
from aida.primitives.career.writing.facts import Facts, Fit
from aida.primitives.career.writing.letterhead import (
    Occasion,
    greeting,
    letterhead,
    motivation_paragraphs,
    postal_address,
)
from aida.primitives.career.writing.phrases import phrase
from aida.primitives.career.writing.prose import sentence
from aida.primitives.career.writing.sentences import Narrator
from aida.primitives.career.writing.story import Story

_MOST_HIGHLIGHTS = 5
_MOST_QUALIFICATIONS = 3


def compose_letter(facts: Facts, fit: Fit, occasion: Occasion, written: Sequence[Line] = ()) -> Document:
    """`written` are a judge's paragraphs about the person. Without them, the record's own words are used."""
    lang, person = facts.lang, facts.person
    opening = phrase("letter I apply" if occasion.position else "letter I apply open", lang).format(occasion.position)
    why, *more = motivation_paragraphs(occasion) or [Line()]
    paragraphs = [
        greeting(occasion.addressee, lang),
        joined([opening, why], " "),
        *more,
        *(written or _from_the_record(Narrator(facts, fit, first_person=True), fit)),
        line(phrase("letter I invite", lang)),
        line(phrase("letter closing", lang)),
        facts.name(),
    ]
    contact = [joined(postal_address(facts)), line(facts.of(person, "email")), line(facts.of(person, "phone"))]
    return Document(
        "letter",
        f"{person.id}-letter",
        lang,
        facts.name(),
        line(facts.of(person, "headline")),
        [one for one in contact if one],
        [Section("", paragraphs)],
        letter=letterhead(facts, occasion, "letter subject", "letter enclosure"),
    )


def _from_the_record(narrator: Narrator, fit: Fit) -> list[Line]:
    highlights = [one for one in narrator.highlights_for_the_job(_MOST_HIGHLIGHTS) if one.clause]
    now = [one for one in highlights if one.owner is narrator.current]
    story = Story(narrator)
    present = story.told(narrator.identity(), [], now)
    past = story.told(Line(), [], [one for one in highlights if one not in now], narrator.earlier_roles()[:1])
    cited = {one.facts[0].entity for match in fit.matches.values() for one in match.evidence}
    qualified = [narrator.studies(), *narrator.events(cited)[:_MOST_QUALIFICATIONS], narrator.strengths()]
    paragraphs = (joined((sentence(one) for one in part if one), " ") for part in (present, past, qualified))
    return [one for one in paragraphs if one]
