"""What the calling model is shown of a run. It is remote, so it gets no more than a remote judge would."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from aida.judges.interview import Topic, is_secret
from aida.primitives.career.record.record import read_record
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.outcome import Outcome

_FOR_RELAY = "Put the question to the person, and pass their own words to `career_answer`."
_NEVER_PRIVATE = (
    *("run", "status", "person", "asked", "score_before", "score_after"),
    *("judge", "model", "usage", "advice", "tasks", "refused"),
)


def for_the_model(root: Path, outcome: Outcome) -> dict[str, Any]:
    """A diff may show any file, and an import or an interview may quote private fields: both are held back."""
    shown = outcome.to_json()
    shown["changes"] = [{key: value for key, value in one.items() if key != "diff"} for one in shown["changes"]]
    if not outcome.command.startswith(("career import", "career interview")):
        return shown
    relayed = questions_to_relay(root, outcome)
    questions = [
        {
            "id": one["id"],
            "text": relayed.get(one["id"], "For the person alone."),
            "choices": one["choices"],
            "file": None,
        }
        for one in outcome.questions
    ]
    kept = {name: shown[name] for name in _NEVER_PRIVATE if name in shown} | ({"next": _FOR_RELAY} if relayed else {})
    return kept | {"changes": [], "questions": questions, "withheld": "Changes and notices may quote private values."}


def past_run_for_the_model(details: Mapping[str, Any]) -> dict[str, Any]:
    """Only a note's diff is shown. That of a career file, or of an undo, may hold private values."""
    is_about_notes = details["command"].startswith(("kb ", "knowledge "))
    changes = [
        one if is_about_notes and one["file"].lower().endswith((".md", ".mdx")) else one | {"diff": None}
        for one in details["changes"]
    ]
    return {**details, "changes": changes}


def questions_to_relay(root: Path, outcome: Outcome) -> dict[str, str]:
    """By id, an interview's free-text questions that a remote judge may see; each without the last answer's read-back."""
    if outcome.command.split()[:2] != ["career", "interview"] or outcome.status != "paused":
        return {}
    record, _, _ = read_record(Draft(root))
    found = {}
    for question in outcome.questions:
        if question["choices"] is None and (topic := question.get("private", {}).get("topic")):
            entity = record.entities.get(topic["entity"])
            if entity is None:  # made by this interview's answers, unless its file is there and cannot be read
                is_open = not (root / question["about"]["entity"]).exists()
            else:
                is_open = not is_secret(
                    Topic(record, outcome.report["person"], entity, topic["field"], "", date.today())
                )
            if is_open:
                found[question["id"]] = topic["text"]
    return found
