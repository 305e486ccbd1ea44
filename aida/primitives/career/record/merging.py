"""Taking an imported CV into the record. Importing it twice changes nothing."""

import unicodedata
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from aida.primitives.career.record.editor import Editor, is_same
from aida.primitives.career.record.entities import MODELS, Owned, Profile, in_language
from aida.primitives.core.errors import FileError, raise_together
from aida.primitives.core.validation import LineOf, file_errors


@dataclass
class Incoming:
    """An entity as an importer reads it; `organization` is still a name."""

    kind: str
    fields: dict[str, Any]
    file: str
    line_of: LineOf = lambda path: None
    doubts: list[str] = field(default_factory=list)


@dataclass
class Resume:
    profile: Incoming
    entries: list[Incoming] = field(default_factory=list)
    is_guessed: bool = False
    """Read from a document's layout, so a person should look it over."""
    doubts: list[str] = field(default_factory=list)
    """Those that concern no single entry, such as text that found no place."""


# From the strictest way to match an entry to the loosest.
_MATCHES = (("organization", "title", "start", "date"), ("organization", "title"), ("organization", "start"))
# The person may have corrected the title or the employer that a document was read to have, or both.
_MATCHES_OF_A_GUESS = (("title", "start"), ("achievements", "start"), ("end", "start"))


def merge_resume(editor: Editor, resume: Resume, person: str | None) -> str:
    for one in (resume.profile, *resume.entries):
        one.fields = _composed(one.fields)
    checked = [_checked(one) for one in (resume.profile, *resume.entries)]
    raise_together([error for result in checked if isinstance(result, list) for error in result])
    profile, *entries = (result for result in checked if isinstance(result, dict))
    person = _merge_profile(editor, profile, person)
    employers = {editor.record.employer(one) for one in editor.record.of(person, Owned)}
    for fields, incoming in zip(entries, resume.entries, strict=True):
        if name := incoming.fields.get("organization"):
            is_new_to_them = not any(is_same(employer, name) for employer in employers)
            keeps_spelling = is_new_to_them or name in employers
            fields["organization"] = editor.organization(str(name), keeps_spelling=keeps_spelling)
    waiting = dict(enumerate(zip(resume.entries, entries, strict=True)))
    unmatched = editor.record.of(person, Owned)
    for names in _MATCHES + _MATCHES_OF_A_GUESS * resume.is_guessed:
        for number, (incoming, fields) in list(waiting.items()):
            if twin := next(
                (one for one in unmatched if one.type == incoming.kind and _agrees(one, fields, names)), None
            ):
                unmatched.remove(twin)
                del waiting[number]
                for name in sorted(fields, key=lambda name: name != "start"):
                    editor.offer(twin.id, name, fields[name])
    for number, (incoming, fields) in waiting.items():
        name = (
            f"{person} {incoming.fields.get('organization') or ''} {in_language(fields.get('title')) or incoming.kind}"
        )
        editor.create(incoming.kind, name, fields | {"people": [person], "order": number + 1})
    return person


def _composed(value: Any) -> Any:
    """Some programs save `é` as two characters. It must match, sort and print as the one that people type."""
    if isinstance(value, dict):
        return {_composed(key): _composed(one) for key, one in value.items()}
    if isinstance(value, list):
        return list(map(_composed, value))
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def _checked(incoming: Incoming) -> dict[str, Any] | list[FileError]:
    model = MODELS[incoming.kind]
    fields = {
        name: value
        for name, value in incoming.fields.items()
        if name != "organization" and value not in (None, "", [], {})
    }
    stand_ins = {"id": "x", "type": incoming.kind} | ({} if model is Profile else {"people": ["x"]})
    if not isinstance(incoming.fields.get("organization") or "", str | int):
        line = incoming.line_of(["organization"])
        return [FileError(incoming.file, line, "`organization` is not text", "Write its name.", field="organization")]
    try:
        return {
            name: value
            for name, value in model.model_validate(fields | stand_ins).to_data().items()
            if name not in stand_ins
        }
    except ValidationError as error:
        return file_errors(model, error, incoming.file, incoming.line_of)


def _merge_profile(editor: Editor, fields: dict[str, Any], person: str | None) -> str:
    people = [one for one in editor.record.entities.values() if isinstance(one, Profile)]
    twins = [one for one in people if (one.id == person if person else is_same(one.name, fields["name"]))]
    if not twins:
        return editor.create("profile", person or fields["name"], fields).id
    known = twins[0] if person else editor.record.person(twins[0].name)
    for name, value in fields.items():
        editor.offer(known.id, name, value)
    return known.id


def _agrees(stored: Owned, fields: dict[str, Any], names: tuple[str, ...]) -> bool:
    data = stored.to_data()
    if names[-1] == "start" and not all(name in fields for name in names):
        return False
    starts = [str(one.get("start", ""))[:4] for one in (data, fields)]
    if names[-1] == "title" and all(starts) and stored.type == "experience" and _are_separate_periods(data, fields):
        return False  # the same job, held a second time
    return all(is_same(data.get(name), fields.get(name)) for name in names)


def _are_separate_periods(first: dict[str, Any], second: dict[str, Any]) -> bool:
    return any(str(one.get("end", "9")) < str(other["start"]) for one, other in ((first, second), (second, first)))
