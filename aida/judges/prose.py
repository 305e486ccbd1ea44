"""The judgment of how to tell of a person in a letter or an intro. Every sentence cites statements of the record."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from aida.judges.citing import refuse, unknown_statements
from aida.judges.task import Schema, Task
from aida.primitives.career.writing.fact_gate import objection
from aida.primitives.career.writing.statements import ShownStatement, with_heads
from aida.primitives.language.languages import cv_language, language_of

Form = Literal["letter", "partner", "intro"]
_PARAGRAPHS = {"letter": (1, 3), "partner": (1, 1), "intro": (4, 4)}
_MOST_WORDS = {"letter": 280, "partner": 130, "intro": 260}


class Sentence(Schema):
    sources: list[int]
    answers: list[int]
    text: str


class Paragraph(Schema):
    sentences: list[Sentence]


class Prose(Schema):
    plan: str
    paragraphs: list[Paragraph]


@dataclass(frozen=True)
class ProseTask(Task[Prose]):
    kind = "prose"
    template = "prose"
    schema = Prose

    form: Form
    lang: str
    name: str
    pronoun: str
    """`she`, `he`, `they`, or empty."""
    record: list[ShownStatement]
    aims: list[dict[str, Any]]
    """The requirements that the record meets, each with its place in this list as `id`."""
    setting: list[str]
    """What is true beside the record, such as the talk's title."""
    job: list[str] = field(default_factory=list)
    """The advert's other requirements. They show what matters, and are no source."""

    def sources(self, sentence: Sentence) -> list[str]:
        asked = (f"the advert asks for: {self.aims[one]['text']}" for one in sentence.answers)
        return [f"name: {self.name}", *self.setting, *with_heads(self.record, sentence.sources), *asked]

    def check(self, verdict: Prose) -> None:
        fewest, most = _PARAGRAPHS[self.form]
        if not fewest <= len(verdict.paragraphs) <= most or not all(one.sentences for one in verdict.paragraphs):
            refuse([f"give {fewest} to {most} paragraphs, each with a sentence or more"])
        sentences = (one for paragraph in verdict.paragraphs for one in paragraph.sentences)
        faults = [f"“{one.text}”: {fault}" for one in sentences if (fault := self._fault(one))]
        texts = [" ".join(one.text for one in paragraph.sentences) for paragraph in verdict.paragraphs]
        lengths = [len(text.split()) for text in texts]
        if (max(lengths) if self.form == "intro" else sum(lengths)) > _MOST_WORDS[self.form]:
            faults.append(f"it is longer than {_MOST_WORDS[self.form]} words")
        if language_of(" ".join(texts)) not in (self.lang, None):
            faults.append(f"it is not in the language `{self.lang}`")
        if self.form != "letter" and not all(self.name in text for text in texts):
            faults.append(f"each paragraph must have the name “{self.name}”")
        if self.form == "intro" and not lengths[0] < lengths[1] < lengths[2]:
            faults.append("the first three paragraphs must rise in length")
        refuse(faults)

    def reply_tokens(self) -> int:
        return 1800 if self.form == "intro" else 900

    def _fault(self, sentence: Sentence) -> str | None:
        if unknown := unknown_statements(sentence.sources, len(self.record)):
            return unknown[0]
        if not set(sentence.answers) <= set(range(len(self.aims))):
            return "`answers` has an id that is not among the aims"
        if not sentence.sources and not self.setting:
            return "it cites no statement"
        others = (word for name, word in cv_language(self.lang).pronouns.items() if name not in (self.pronoun, "they"))
        if self.form != "letter" and re.split(r"\W", sentence.text.lower())[0] in others:
            return "the record does not give that pronoun"
        sources = self.sources(sentence)
        if not (reason := objection(sentence.text, sources)):
            return None
        mending = [
            str(one["id"])
            for one in self.record
            if not objection(sentence.text, [*sources, *with_heads(self.record, [one["id"]])])
        ]
        return f"{reason}; if statement {' or '.join(mending[:3])} bears it out, cite that too" if mending else reason
