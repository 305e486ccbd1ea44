"""The judgments of an interview: how to put a question, and what an answer says.

Code keeps only what the answer's own words back. With no language model, the question stays as drafted, and rules
read one field from each answer.
"""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from aida.judges.choice import Judge
from aida.judges.task import BadReplyError, Schema, Task, named
from aida.judges.undecided import Undecided
from aida.primitives.career.record.answers import Reading, Value, read_answer
from aida.primitives.career.record.editor import DATE_FIELDS
from aida.primitives.career.record.entities import MODELS, Entity, Experience, Period, Profile, Tandem
from aida.primitives.career.record.privacy import is_private, public_view
from aida.primitives.career.record.prompting import ASK_AGAIN
from aida.primitives.career.record.reading import (
    EMAIL,
    PHONE,
    URL,
    dates_in,
    is_no_answer,
    read_languages,
    with_plain_dates,
)
from aida.primitives.career.record.record import Record
from aida.primitives.core.text import one_line, shorten

_NEW_ENTRY = re.compile(r"new (experience|education|project) \d+")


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
    entry: str
    field: Literal[
        "achievements", "summary", "skills", "title", "organization", "location", "start", "end", "subject", "date", "venue",
        "headline", "email", "phone", "languages", "links", "breaks",
    ]  # fmt: skip
    quotes: list[str]


class Findings(Schema):
    reasoning: str
    intent: Literal["answer", "question", "nothing", "back", "stop", "skip"]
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
    others: dict[str, str]
    """The person's other roles, by the name that a finding may give."""
    field: str
    question: str
    answer: str

    def check(self, verdict: Findings) -> None:
        faults = []
        for finding in verdict.findings:
            new = _NEW_ENTRY.fullmatch(finding.entry)
            kind = (
                new[1]
                if new
                else "experience"
                if finding.entry in self.others
                else {"this": self.entry["type"], "profile": "profile"}.get(finding.entry)
            )
            if kind is None:
                faults.append(f"there is no entry `{finding.entry}`")
            elif finding.field not in MODELS[kind].model_fields and (kind, finding.field) != ("profile", "skills"):
                faults.append(f"`{finding.entry}` has no `{finding.field}`")
            faults += [f"“{one}” is not in the answer" for one in finding.quotes if not _quoted(one, self.answer)]
        if faults:
            raise BadReplyError(named(faults))


def word_question(judge: Judge, topic: Topic) -> str | Undecided:
    if judge.language_model is None or is_secret(topic):
        return topic.question
    (reply,) = judge.language_model.ask([QuestionTask(_entry(topic), topic.field, topic.question)])
    if isinstance(reply, Undecided):
        return reply
    return shorten(reply.question, 500) or Undecided("the judge gave no question")


def read_by_rule(topic: Topic, answer: str) -> Reading:
    return read_answer(topic.record, topic.person, topic.entity, topic.field, answer, topic.today)


def interpret_answer(judge: Judge, topic: Topic, answer: str) -> Reading | Undecided:
    if judge.language_model is None or is_secret(topic) or is_no_answer(answer):
        return read_by_rule(topic, answer)
    public = public_view(topic.record)
    roles = [one for one in public.of(topic.person, Experience) if one.id != topic.entity.id]
    places = {f"role {number}": one for number, one in enumerate(roles, 1)}
    others = {name: _with_years(public.label(one), one) for name, one in places.items() if one.title}
    (reply,) = judge.language_model.ask([AnswerTask(_entry(topic), others, topic.field, topic.question, answer)])
    if isinstance(reply, Undecided):
        return reply
    follow_up = shorten(one_line(reply.follow_up), 600) or None
    if reply.intent in ("back", "stop", "skip"):
        return Reading([], command=reply.intent)
    if reply.intent != "answer":
        return Reading([], f"{follow_up} {ASK_AGAIN}" if follow_up and reply.intent == "question" else None)
    ids = {name: one.id for name, one in places.items()} | {"this": topic.entity.id, "profile": topic.person}
    values, new = list[Value](), dict[str, dict[str, Any]]()
    for finding in reply.findings:
        words = " ".join(_quoted(one, answer) or "" for one in finding.quotes)
        if not (value := _value(finding.field, words, topic.today)):
            continue
        if finding.entry in ids:
            values.append(Value(ids[finding.entry], finding.field, value))
        else:
            fields = new.setdefault(finding.entry, {})
            fields[finding.field] = fields.get(finding.field, []) + value if isinstance(value, list) else value
    values += [Value(f"+{name.split()[1]}", topic.field, fields) for name, fields in new.items()]
    # That a role goes on is no value to quote.
    has_end = any((one.entity, one.field) == (topic.entity.id, "end") for one in values)
    if topic.field == "end" and not has_end and (values or not follow_up):
        values += [one for one in read_by_rule(topic, answer).values if one.field == "confirmed"]
    return Reading(values, follow_up)


def _with_years(label: str, role: Experience) -> str:
    """One may have held a title twice."""
    return f"{label}, {role.start[:4]} to {(role.end or '')[:4] or '…'}" if role.start else label


def _value(field: str, words: str, today: date) -> Any:
    """The quoted words in the form that the field has."""
    if field in DATE_FIELDS:
        dates = dates_in(with_plain_dates(words, today))
        return dates and ((field == "end" and dates.end) or dates.start)
    if field in ("email", "phone"):
        found = (EMAIL if field == "email" else PHONE).search(words)
        return found and found[0]
    if field == "links":
        return [{"url": url} for url in URL.findall(words)]
    if field == "languages":
        return read_languages(words)
    return [words] if words and field in ("achievements", "skills", "breaks") else words


def _quoted(quote: str, answer: str) -> str | None:
    """The answer's own spelling of the quote. It may not cut a word or a number: `5%` is not in `2.5%`."""
    pattern = r"\s+".join(map(re.escape, quote.split()))
    found = re.search(rf"(?<!\w)(?<!\d[.,]){pattern}(?![\w+#%]|[.,]\d)", answer, re.IGNORECASE) if pattern else None
    return found[0] if found else None


def is_secret(topic: Topic) -> bool:
    """The drafted question names the entry and its employer, and may quote an achievement."""
    entity, shown = topic.entity, public_view(topic.record).entities.get(topic.entity.id)
    if shown is None or topic.field == "timeline" or is_private(entity, topic.field):
        return True
    if isinstance(entity, Tandem):
        return True  # its questions name the partner, and rules read the answers anyway
    if isinstance(entity, Profile):
        return False
    quoted = ("title", "organization", "start", "end", "achievements") if isinstance(entity, Period) else ("title",)
    return any(getattr(shown, name) != getattr(entity, name) for name in quoted)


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
