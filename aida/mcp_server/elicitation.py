"""A run's questions as a form for the person, and the filled form as answers. The calling model sees neither."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from mcp.types import ElicitRequestFormParams

from aida.primitives.changes.outcome import Outcome
from aida.primitives.core.errors import AidaError
from aida.primitives.core.questions import SKIP, Question, checked_answer

QUESTIONS_PER_FORM = 10
_SAFE_DIFF_CHARACTERS = 4000


def form_for(outcome: Outcome) -> ElicitRequestFormParams:
    """No field has a default, so that nothing is approved by pressing Enter."""
    changes, parts, fields = {change.id: change for change in outcome.changes}, [], {}
    for question in outcome.questions[:QUESTIONS_PER_FORM]:
        shown = question.get("changes") or question.get("private", {}).get("shows", [])
        diff = "\n".join(changes[number].diff() for number in shown)
        is_cut = question.get("kind") == "safe" and len(diff) > _SAFE_DIFF_CHARACTERS
        warning = "Destructive. " * (question.get("kind") == "destructive")
        parts.append(
            f"{question['id']}: {warning}{question['text']}\n{diff[:_SAFE_DIFF_CHARACTERS] + ' …' if is_cut else diff}".strip()
        )
        choices = {"enum": list(dict.fromkeys([*question["choices"], SKIP]))} if question["choices"] else {}
        fields[question["id"]] = {"type": "string", "title": question["id"], "description": question["text"], **choices}
        for choice, details in question.get("details", {}).items():
            for detail in details:
                fields[f"{question['id']}.{choice}.{detail['name']}"] = {
                    "type": "string",
                    "title": f"For {choice}: {detail['prompt']}",
                }
    message = "\n\n".join([f"aida {outcome.command} needs your answer. What you leave empty stays open.", *parts])
    return ElicitRequestFormParams(message=message, requested_schema={"type": "object", "properties": fields})


def answers_in(content: Mapping[str, Any], questions: list[Question]) -> dict[str, Any]:
    """An answer that lacks what its choice needs is left out, so its question stays open."""
    answers = {}
    for question in questions[:QUESTIONS_PER_FORM]:
        if given := content.get(question["id"]):
            prefix = f"{question['id']}.{given}."
            details = {name.removeprefix(prefix): value for name, value in content.items() if name.startswith(prefix)}
            with suppress(AidaError):
                answers[question["id"]] = checked_answer(question, {"choice": given, **details})
    return answers
