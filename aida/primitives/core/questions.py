"""What a run asks a person, and what counts as an answer."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NotRequired, TypedDict

from aida.primitives.core.dates import DateError, parse_date
from aida.primitives.core.errors import AidaError, FileError, did_you_mean
from aida.primitives.core.file_names import note_name
from aida.primitives.core.text import MIB, decode, read_limited

SKIP = "skip"
Answer = dict[str, Any]
"""`choice`, or `text` for a free answer, and whatever details the choice takes."""


class Detail(TypedDict):
    """Something more that a choice takes."""

    name: str
    prompt: str
    kind: Literal["text", "date", "notes"]
    required: bool
    default: NotRequired[str]


class Question(TypedDict):
    id: str
    text: str
    choices: list[str] | None
    file: str | None
    changes: NotRequired[list[str]]
    """The changes that a yes approves."""
    kind: NotRequired[str]
    """Of those changes: safe or destructive."""
    details: NotRequired[dict[str, list[Detail]]]
    group: NotRequired[str]
    """Questions of one group may be answered together."""
    label: NotRequired[str]
    """One line that stands for the question in a list."""
    about: NotRequired[dict[str, Any]]
    """Shown among the question's own fields in JSON."""
    private: NotRequired[dict[str, Any]]
    """For the graph alone."""


class AnswerError(AidaError):
    def __init__(self, messages: dict[str, str]) -> None:
        super().__init__("\n".join(messages.values()))
        self._messages = messages

    def in_file(self, path: Path) -> AidaError:
        text = decode(path.read_bytes(), str(path))
        places = {name: re.search(rf"\b{re.escape(name)}\b", text) for name in self._messages}
        lines = {name: text.count("\n", 0, place.start() if place else 0) + 1 for name, place in places.items()}
        return AidaError("\n".join(f"{path}:{lines[name]}: {message}" for name, message in self._messages.items()))


def public(question: Question) -> dict[str, Any]:
    shown = {key: value for key, value in question.items() if key not in ("about", "private")}
    return shown | question.get("about", {})


def read_answers(path: Path) -> dict[str, Any]:
    from aida.primitives.core.json_file import JsonFile
    from aida.primitives.core.yaml_file import YamlFile

    data = read_limited(path, 8 * MIB)
    try:
        answers = JsonFile(data, str(path)).data
    except FileError:
        if path.suffix.lower() == ".json":
            raise
        answers = YamlFile(decode(data, str(path)), str(path)).data or {}
    if not isinstance(answers, dict):
        raise FileError(str(path), 1, "this is not a table of answers", 'Write it as {"q1": "yes", "q2": "skip"}.')
    return answers


def checked_answers(questions: Sequence[Question], given: Mapping[str, Any]) -> dict[str, Answer]:
    by_id = {question["id"]: question for question in questions}
    answers, errors = {}, {}
    for name, value in given.items():
        question = by_id.get(name.strip().lower())
        try:
            if question is None:
                raise AidaError(f"it is not an open question. Open: {', '.join(list(by_id)[:30]) or 'none'}.")
            if value is not None:
                answers[question["id"]] = checked_answer(question, value)
        except AidaError as error:
            errors[name] = f"The answer to {name}: {error}"
    if errors:
        raise AnswerError(errors)
    return answers


def checked_answer(question: Question, given: Any) -> Answer:
    parts = {str(key).lower(): value for key, value in given.items()} if isinstance(given, dict) else {"choice": given}
    value = parts.pop("choice", None) if "choice" in parts else parts.pop("text", "")
    if isinstance(value, bool):
        value = "yes" if value else "no"
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value).strip()
    if text.casefold() == SKIP:
        return {"choice": SKIP}
    if question["choices"] is None:
        return {"text": text} if text else {"choice": SKIP}
    choices = question["choices"]
    choice = text if text in choices else next((one for one in choices if one.casefold() == text.casefold()), None)
    if choice is None:
        raise AidaError(f"`{text}` is not a choice. {did_you_mean(text, list(dict.fromkeys([*choices, SKIP])))}")
    details = {detail["name"]: detail for detail in question.get("details", {}).get(choice, [])}
    answer: Answer = {"choice": choice}
    for name, detail in details.items():
        if parts.get(name) not in (None, ""):
            answer[name] = checked_detail(detail, parts[name])
        elif detail["required"]:
            raise AidaError(f'`{choice}` needs `{name}`. Write {{"choice": "{choice}", "{name}": "…"}}.')
    if unknown := sorted(parts.keys() - details.keys() - {"reason"}):
        raise AidaError(f"`{choice}` takes no `{unknown[0]}`. It takes: {', '.join(details) or 'nothing more'}.")
    return answer


def checked_detail(detail: Detail, value: Any) -> Any:
    if detail["kind"] == "date":
        try:
            return parse_date(str(value)).last_day.isoformat()
        except DateError as error:
            raise AidaError(f"{error}. Write it as YYYY-MM-DD.") from None
    if detail["kind"] == "notes":
        names = value if isinstance(value, list) else str(value).split(",")
        return [note_name(str(name)) for name in names if str(name).strip()]
    return str(value).strip()
