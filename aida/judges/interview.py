"""The judgments of an interview: how to put a question, and what an answer says."""

from dataclasses import dataclass
from datetime import date
from typing import Protocol

from aida.judges.undecided import Undecided
from aida.primitives.career.record.answers import Reading, read_answer
from aida.primitives.career.record.entities import Entity
from aida.primitives.career.record.record import Record


@dataclass(frozen=True)
class Topic:
    record: Record
    person: str
    entity: Entity
    field: str
    question: str
    today: date


class InterviewJudge(Protocol):
    def word(self, topic: Topic) -> str | Undecided: ...

    def read(self, topic: Topic, answer: str) -> Reading | Undecided: ...


class RuleInterviewer:
    """Needs no model: it keeps the question as drafted, and reads one field from each answer."""

    def word(self, topic: Topic) -> str:
        return topic.question

    def read(self, topic: Topic, answer: str) -> Reading:
        return read_answer(topic.record, topic.person, topic.entity, topic.field, answer, topic.today)
