"""What a person has said in an interview, and entering it in the record."""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

from aida.primitives.career.record.editor import Conflict, Editor, is_same
from aida.primitives.career.record.entities import Skill
from aida.primitives.career.record.record import Record
from aida.primitives.core.errors import FileError


class TranscriptEntry(TypedDict):
    entity: str
    field: str
    value: Any
    source: dict[str, str]
    replaces: dict[str, Any] | None
    """The conflict that the person settled in this value's favour."""


class AskedTopic(TypedDict):
    """What a question is about."""

    entity: str
    field: str
    key: str
    text: str
    is_follow_up: bool
    opening: NotRequired[str]
    """The question that a follow-up follows."""
    completes: NotRequired[bool]
    """Whether the answer may be the rest of the one before."""


class Turn(TypedDict):
    """An answered question, and how things stood before it."""

    topic: AskedTopic
    said: list[TranscriptEntry]
    skipped: list[str]


def enter(editor: Editor, person: str, said: TranscriptEntry) -> bool:
    """Returns whether the record gained anything; a value that differs is added to the editor's conflicts."""
    entity, field, value = said["entity"], said["field"], said["value"]
    if entity.startswith("+"):
        employer = {"organization": editor.organization(value["organization"])} if "organization" in value else {}
        name = f"{person} {value.get('organization', '')} {value.get('title', '')}"
        skills = {"skills": [editor.skill(person, one) for one in value["skills"]]} if "skills" in value else {}
        editor.cite(
            editor.create(entity[1:], name, value | employer | skills | {"people": [person]}).id, said["source"]
        )
        return True
    if entity not in editor.record.entities:
        raise FileError(entity, None, "it is no longer in the record", "")
    if field == "skills":
        # A role can only name a skill that has a file. Otherwise a group's keyword is enough.
        listed = [word for one in editor.record.of(person, Skill) for word in one.keywords] if entity == person else []
        value = [editor.skill(person, name) for name in value if not any(is_same(one, name) for one in listed)]
    elif field == "organization":
        value = editor.organization(value)
    if said["replaces"]:
        editor.resolve(Conflict(**said["replaces"]))
    elif field == "confirmed":
        editor.replace(entity, field, value)
    elif (field, entity) != ("skills", person) and not editor.offer(entity, field, value):
        return False
    editor.cite(entity, said["source"])
    return True


def completed(transcript: Sequence[TranscriptEntry], entity: str, fragment: str) -> list[TranscriptEntry] | None:
    """With `by 40%` joined to the vague achievement that was said last; None if something else was."""
    if not transcript or (transcript[-1]["entity"], transcript[-1]["field"]) != (entity, "achievements"):
        return None
    last = transcript[-1].copy()
    *others, vague = last["value"]
    last["value"] = [*others, f"{vague.rstrip('.')}, {fragment[0].lower()}{fragment[1:]}"]
    return [*transcript[:-1], last]


def read_back(record: Record, said: TranscriptEntry) -> str:
    """One line that says what would be recorded, and where."""
    entity, value = record.entities.get(said["entity"]), said["value"]
    if said["entity"].startswith("+"):
        return f"New {said['entity'][1:]}: {' | '.join(f'{name}: {as_typed(one)}' for name, one in value.items())}"
    return f"{record.label(entity) if entity else said['entity']}, {said['field']}: {as_typed(value)}"


def as_typed(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(map(as_typed, value.values()))
    return "; ".join(map(as_typed, value)) if isinstance(value, list) else str(value)


def replay(editor: Editor, person: str, transcript: Sequence[TranscriptEntry]) -> list[dict[str, str]]:
    """Enter everything. Returns, with their words, the answers that an edit to the files has since overtaken."""
    lost = []
    for said in transcript:
        editor.conflicts.clear()
        try:
            enter(editor, person, said)
            problem = "it has another value now" if editor.conflicts else None
        except FileError as error:
            problem = error.problem
        if problem:
            reason = f"“{said['value']}” was not saved as `{said['field']}` of {said['entity']}: {problem}"
            lost.append(
                {
                    "question": said["source"]["question"],
                    "file": editor.record.paths.get(said["entity"], ""),
                    "reason": reason,
                }
            )
    editor.conflicts.clear()
    return lost
