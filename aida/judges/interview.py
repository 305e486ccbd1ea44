"""The judgments of an interview: how to put a question, and what an answer says.

Code keeps only what the answer's own words back. With no language model, the question stays as drafted, and rules
read one field from each answer.
"""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from aida.judges.choice import Judge
from aida.judges.task import Schema, Task
from aida.judges.undecided import Undecided
from aida.primitives.career.record.answers import Reading, Value, read_answer
from aida.primitives.career.record.entities import Entity, Period, Profile, Tandem
from aida.primitives.career.record.privacy import is_private, public_view
from aida.primitives.career.record.reading import is_no_answer
from aida.primitives.career.record.record import Record
from aida.primitives.core.text import one_line, shorten

# The rules read these, since their answers make new entries or go to another entity.
_READ_BY_RULE = ("experience", "education", "timeline", "requirement", "evidence", "shares", "schedule", "end")


@dataclass(frozen=True)
class Topic:
    record: Record
    person: str
    entity: Entity
    field: str
    question: str
    today: date


class Wording(Schema):
    reasoning: str
    question: str


class Finding(Schema):
    field: Literal[
        "achievements", "summary", "skills", "title", "organization", "location", "start", "end", "subject", "date", "venue",
        "headline", "email", "phone", "languages", "links",
    ]  # fmt: skip
    quote: str


class Findings(Schema):
    reasoning: str
    findings: list[Finding]
    follow_up: str


@dataclass(frozen=True)
class QuestionTask(Task[Wording]):
    kind = "interview-question"
    template = "interview_question"
    schema = Wording

    entry: dict[str, Any]
    field: str
    question: str


@dataclass(frozen=True)
class AnswerTask(Task[Findings]):
    kind = "interview-answer"
    template = "interview_answer"
    schema = Findings

    entry: dict[str, Any]
    field: str
    question: str
    answer: str


def word_question(judge: Judge, topic: Topic) -> str | Undecided:
    if judge.language_model is None or _is_secret(topic):
        return topic.question
    (reply,) = judge.language_model.ask([QuestionTask(_entry(topic), topic.field, topic.question)])
    if isinstance(reply, Undecided):
        return reply
    return shorten(reply.question, 500) or Undecided("the judge gave no question")


def read_by_rule(topic: Topic, answer: str) -> Reading:
    return read_answer(topic.record, topic.person, topic.entity, topic.field, answer, topic.today)


def interpret_answer(judge: Judge, topic: Topic, answer: str) -> Reading | Undecided:
    if judge.language_model is None or _is_secret(topic) or topic.field in _READ_BY_RULE or is_no_answer(answer):
        return read_by_rule(topic, answer)
    (reply,) = judge.language_model.ask([AnswerTask(_entry(topic), topic.field, topic.question, answer)])
    if isinstance(reply, Undecided):
        return reply
    values: list[Value] = []
    for finding in reply.findings:
        words = _quoted(finding.quote, answer)
        if words and _has_field(topic.entity, finding.field):
            values += read_answer(topic.record, topic.person, topic.entity, finding.field, words, topic.today).values
    if reply.findings and not values:
        return Undecided("nothing that the judge read is in the answer")
    return Reading(values, one_line(reply.follow_up)[:500] or None)


def _quoted(quote: str, answer: str) -> str | None:
    """The answer's own spelling of the quote. It may not cut a word or a number: `5%` is not in `2.5%`."""
    pattern = r"\s+".join(map(re.escape, quote.split()))
    found = re.search(rf"(?<!\w)(?<!\d[.,]){pattern}(?![\w+#%]|[.,]\d)", answer, re.IGNORECASE) if pattern else None
    return found[0] if found else None


def _has_field(entity: Entity, field: str) -> bool:
    return field in type(entity).model_fields or (field == "skills" and isinstance(entity, Profile))


def _is_secret(topic: Topic) -> bool:
    """The drafted question names the entry and its employer, and may quote an achievement."""
    entity, shown = topic.entity, public_view(topic.record).entities.get(topic.entity.id)
    if shown is None or topic.field == "timeline" or is_private(entity, topic.field):
        return True
    if isinstance(entity, Tandem):
        return True  # its questions name the partner, and rules read the answers anyway
    if isinstance(entity, Profile):
        return False
    named = ("title", "organization", "start", "end", "achievements") if isinstance(entity, Period) else ("title",)
    return any(getattr(shown, name) != getattr(entity, name) for name in named)


def _entry(topic: Topic) -> dict[str, Any]:
    public = public_view(topic.record)
    entity = public.entities[topic.entity.id]
    wanted = (
        "type",
        "title",
        "headline",
        "summary",
        "achievements",
        "start",
        "end",
        "subject",
        "location",
        "venue",
        "date",
    )
    return {name: value for name, value in entity.to_data().items() if name in wanted} | {
        "organization": public.employer(entity)
    }
