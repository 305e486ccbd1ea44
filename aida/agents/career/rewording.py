"""A judge's wording of a person's lines, and its prose about them, behind the fact gate."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from aida.judges.choice import Judge
from aida.judges.entailment import Claim, gate
from aida.judges.prose import Form, ProseTask
from aida.judges.undecided import Undecided
from aida.judges.writing import reword
from aida.primitives.career.writing.document import Line, joined
from aida.primitives.career.writing.facts import Facts, Fit
from aida.primitives.career.writing.prose import retraced
from aida.primitives.career.writing.statements import shown, statements
from aida.primitives.core.text import one_line
from aida.primitives.language.languages import read_pronoun


@dataclass
class Rewording:
    judge: Judge
    aims: Sequence[str]
    today: date
    judged: int = 0
    stopped: list[dict[str, str]] = field(default_factory=list)
    failure: str | None = None

    def of_achievements(self, facts: Facts) -> Facts:
        """With the judge's wording of each where the gate lets it pass."""
        own = [fact for fact in facts.evidence() if fact.field.startswith("achievements")]
        if self.failure or not own:
            return facts
        texts = reword(self.judge, [fact.text for fact in own], self.aims)
        self.judged += len(own)
        if isinstance(texts, Undecided):
            self.failure = texts.reason
            return facts
        changed = {fact: text for fact, text in zip(own, texts, strict=True) if text != fact.text}
        passed = self._passed([Claim(text, [fact.text]) for fact, text in changed.items()])
        kept = zip(changed.items(), passed, strict=True)
        return replace(facts, reworded={(fact.entity, fact.field): text for (fact, text), is_kept in kept if is_kept})

    def prose(self, form: Form, facts: Facts, fit: Fit, setting: Sequence[str] = ()) -> list[Line]:
        """The judge's paragraphs. There are none without a language model, or if the gate leaves nothing of one."""
        record, model = statements(facts, self.today), self.judge.language_model
        if model is None or self.failure or not record:
            return []
        numbers = {one.line: number for number, one in enumerate(record)}
        met = [(text, match) for text, match in fit.matches.items() if match.status == "met"]
        aims = [
            {"id": number, "text": text, "shown_by": [numbers[one] for one in match.evidence]}
            for number, (text, match) in enumerate(met)
        ]
        pronoun = read_pronoun(facts.person.pronouns or "") or ""
        pronoun = "" if (form, pronoun) == ("partner", "they") else pronoun  # it would be read as both
        job = [text for text, match in fit.matches.items() if match.status != "met"]
        task = ProseTask(form, facts.lang, facts.name().text, pronoun, shown(record), aims, list(setting), job)
        (reply,) = model.ask([task])
        if isinstance(reply, Undecided):
            self.failure = reply.reason
            return []
        claims = [
            Claim(
                one_line(one.text), task.sources(one), " ".join(before.text for before in paragraph.sentences[:place])
            )
            for paragraph in reply.paragraphs
            for place, one in enumerate(paragraph.sentences)
        ]
        self.judged += len(claims)
        verdicts, paragraphs = zip(claims, self._passed(claims), strict=True), []
        for paragraph in reply.paragraphs:
            told, is_cut = list[Line](), False
            for sentence, (claim, has_passed) in zip(paragraph.sentences, verdicts, strict=False):
                # What follows a stopped sentence may lean on it, as `There I …` does.
                is_cut |= not has_passed
                cited = [fact for number in sentence.sources for fact in record[number].line.facts]
                cited += facts.name().facts if task.name in claim.text else ()
                told += [] if is_cut else [retraced(claim.text, cited)]
            paragraphs.append(joined(told, " "))
        return paragraphs if all(paragraphs) else []

    def _passed(self, claims: Sequence[Claim]) -> list[bool]:
        reasons = gate(self.judge, claims)
        for claim, reason in zip(claims, reasons, strict=True):
            if isinstance(reason, Undecided):
                self.failure = reason.reason
            elif reason:
                self.stopped.append({"source": claim.sources[-1], "text": claim.text, "reason": reason})
        return [reason is None for reason in reasons]
