"""A judge's wording of a person's lines, behind the fact gate."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from aida.judges.choice import Judge
from aida.judges.undecided import Undecided
from aida.judges.writing import Purpose, reword
from aida.primitives.career.writing.document import Line, line
from aida.primitives.career.writing.fact_gate import objection
from aida.primitives.career.writing.facts import Facts
from aida.primitives.career.writing.prose import retraced
from aida.sources.resumes.adverts import Advert

_COPIED_FIELDS = ("name", "title", "headline", "subject", "venue")


@dataclass
class Rewording:
    judge: Judge
    advert: Advert
    people: Sequence[Facts]
    judged: int = 0
    stopped: list[dict[str, str]] = field(default_factory=list)
    failure: str | None = None

    def of_achievements(self, facts: Facts) -> Facts:
        own = [fact for fact in facts.evidence() if fact.field.startswith("achievements")]
        texts = self._gated(facts, [line(fact) for fact in own], "cv")
        return replace(facts, reworded={(fact.entity, fact.field): text for fact, text in zip(own, texts, strict=True)})

    def of_prose(self, facts: Facts, lines: Sequence[Line]) -> list[Line]:
        texts = self._gated(facts, lines, "prose")
        return [retraced(text, source.facts) for source, text in zip(lines, texts, strict=True)]

    def _gated(self, facts: Facts, lines: Sequence[Line], purpose: Purpose) -> list[str]:
        """The judge's wording of each line where the gate lets it pass, and else the line itself."""
        sources = [one.text for one in lines]
        if self.failure or not sources:
            return sources
        texts = reword(self.judge, sources, purpose, self.advert.requirements)
        self.judged += len(sources)
        if isinstance(texts, Undecided):
            self.failure = texts.reason
            return sources
        partners = (one for one in self.people if one.person.id != facts.person.id)
        foreign = [self.advert.text, *(fact.text for partner in partners for fact in partner.evidence())]
        return [self._passed(source, text, foreign) for source, text in zip(lines, texts, strict=True)]

    def _passed(self, source: Line, text: str, foreign: Sequence[str]) -> str:
        if text == source.text:
            return text
        reason = objection(text, [source.text], foreign) or _uncopied(source, text)
        if reason:
            self.stopped.append({"source": source.text, "reason": reason})
        return source.text if reason else text


def _uncopied(source: Line, text: str) -> str | None:
    for fact in source.facts:
        if fact.field in _COPIED_FIELDS and fact.text.casefold() not in text.casefold():
            return f"“{fact.text}” must be copied as it is"
    return None
