"""The repairs that a person declined in a dream, which a later dream leaves out."""

from datetime import date

from aida.agents.kb.state import KbInputs
from aida.agents.runtime.state import Context, RunState
from aida.primitives.changes.change import Change
from aida.primitives.changes.verdicts import dismissed, dismissing
from aida.primitives.core.questions import Question
from aida.primitives.core.text import digest


def not_declined(context: Context[KbInputs], changes: list[Change]) -> list[Change]:
    verdicts = dismissed(context.run.files)
    return [change for change in changes if _repair_id(change, context.options.day) not in verdicts]


def remembering_a_no(context: Context[KbInputs], question: Question) -> Question:
    """An approval, with the verdicts that a `no` will store."""
    day, proposals = context.options.day, [context.run.proposals[number] for number in question.get("changes", [])]
    verdicts = {
        _repair_id(one.change, day): {"file": one.files[0], "message": one.summary, "on": day.isoformat()}
        for one in proposals
        if one.change
    }
    return {**question, "private": {"declines": verdicts}} if verdicts else question


def record_declined(state: RunState, context: Context[KbInputs]) -> None:
    refused = (entry["question"] for entry in state["answered"] if entry["answer"].get("choice") == "no")
    if verdicts := {name: one for q in refused for name, one in q.get("private", {}).get("declines", {}).items()}:
        context.run.lock()
        context.run.apply_safe(dismissing(context.run.files, verdicts, "Remember the declined repairs"))


def _repair_id(change: Change, day: date) -> str:
    """From the text that goes and comes. It outlasts edits elsewhere in the note, and a new day in what is written."""
    edits = [
        (edit.file, (edit.before or b"")[start:end], text.replace(day.isoformat().encode(), b""))
        for edit in change.edits
        for start, end, text in edit.splices
    ]
    return f"repair:{digest(repr((change.files, edits)), 16)}"
