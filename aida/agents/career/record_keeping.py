"""What the career graphs share: conflicts as questions, and the index after a write."""

from aida.agents.runtime.state import Context
from aida.primitives.career.derived import GRAPH_INDEX
from aida.primitives.career.record.editor import Conflict, Editor
from aida.primitives.career.record.entities import Tandem
from aida.primitives.career.record.graph_index import reindexing
from aida.primitives.career.record.record import Record
from aida.primitives.career.record.transcript import TranscriptEntry, read_back, replay
from aida.primitives.core.errors import AidaError
from aida.primitives.core.questions import Detail, Question
from aida.primitives.core.text import digest


def conflict_question(editor: Editor, conflict: Conflict, source: str) -> Question:
    entity = editor.record.entities[conflict.entity]
    stored, new = (editor.shown(conflict.field, value) for value in (conflict.stored, conflict.new))
    return Question(
        id="",
        text=f"{editor.record.label(entity)}: `{conflict.field}` differs.\nkeep:    {stored}\nreplace: {new}  (from {source})",
        choices=["keep", "replace"],
        file=editor.record.path(entity),
        kind="destructive",
        about={"entity": editor.record.path(entity), "field": conflict.field, "stored": stored, "new": new},
        private={
            "conflict": vars(conflict),
            "key": f"conflict:{conflict.entity}.{conflict.field}",
            "text": digest(f"{stored}\0{new}", 16),
        },
    )


def read_back_question(noted: list[str], conflicts: list[Question]) -> Question:
    return Question(
        id="",
        text="\n".join(["This would be recorded:", *(f"  {one}" for one in noted)]),
        choices=["keep", "edit", "drop", "back"],
        file=None,
        details={"edit": [Detail(name="value", prompt="As it should stand in a CV", kind="text", required=True)]},
        about={"noted": noted},
        private={"waiting": conflicts},
    )


def list_answers(saving: Question, editor: Editor, person: str, transcript: list[TranscriptEntry]) -> None:
    """Only a terminal shows the diffs of safe changes, so the question itself says what a yes records."""
    noted = [read_back(editor.record, one) for one in transcript if not replay(editor, person, [one])]
    saving["text"] = "\n".join([saving["text"], *(f"  {one}" for one in noted)])
    saving["about"] = {"noted": noted}


def reindex(context: Context[object]) -> None:
    if any(path.startswith("kb/") for path, _ in context.run.files.changed()):
        change, _ = reindexing(context.run.files)
        # Schemas that only an upgrade has outdated wait for `aida career index`, or for the next change to the index.
        if change and any(edit.file == GRAPH_INDEX or edit.before is None for edit in change.edits):
            context.run.apply_safe(change)


def tandem_of(
    context: Context[object], record: Record, people: list[str], shares: list[int] | None
) -> tuple[Record, Tandem]:
    """The two people's tandem, made if there is none. Stored shares stay, whatever this run is given."""
    if people[0] == people[1]:
        raise AidaError("A tandem is two different people. Name a second one.")
    editor, given = Editor(context.run.files, record), dict(zip(people, shares, strict=True)) if shares else {}
    known = next((one for one in record.of(people[0], Tandem) if people[1] in one.people), None)
    tandem = known or editor.create("tandem", " and ".join(people), {"people": people, "shares": given})
    if known and given and known.shares != given:
        context.progress.notice(f"These documents use --shares; {record.path(known)} keeps what it has.")
    for change in editor.changes():
        context.run.apply_safe(change)
    assert isinstance(tandem, Tandem)
    return editor.record, tandem
