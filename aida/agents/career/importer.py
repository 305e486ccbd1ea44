"""Import: merge a CV into the record, and ask about each value that differs."""

from pathlib import Path
from typing import TypedDict

from langgraph.graph import END, START

from aida.agents.career.record_keeping import conflict_question, reindex
from aida.agents.runtime.approval import add_approval, asking, offer
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Graph, Lapsed, RunState, Scope, new_graph
from aida.primitives.career.record.editor import Conflict, Editor
from aida.primitives.career.record.merging import merge_resume
from aida.primitives.career.record.record import load_record
from aida.primitives.changes.verdicts import dismissed, dismissing
from aida.primitives.core.errors import FileError
from aida.primitives.core.questions import Question
from aida.sources.resumes.importing import read_resume


class ImportInputs(TypedDict):
    file: str
    person: str | None


class ImportReport(TypedDict):
    person: str
    lapsed: list[Lapsed]


class ImportState(RunState, total=False):
    conflicts: list[Question]
    """Not asked yet."""
    report: ImportReport


@Workflow
def import_graph() -> Graph[ImportState, ImportInputs]:
    graph = new_graph(ImportState, ImportInputs).add_sequence([merge, ask_conflicts]).add_node(settle_conflicts)
    add_approval(graph, act="settle_conflicts", then=END, through="ask_conflicts")
    return graph.add_edge(START, "merge").add_edge("settle_conflicts", "ask_conflicts")


def merge(state: ImportState, runtime: Scope[ImportInputs]) -> ImportState:
    context, run, path = runtime.context, runtime.context.run, Path(runtime.context.inputs["file"])
    resume = read_resume(path)
    editor = Editor(run.files, load_record(run.files))
    person = merge_resume(editor, resume, context.inputs["person"])
    changes = editor.changes()
    proposals, questions = [run.propose(change) for change in changes], []
    # New files from a structured source are just what was asked for. A guess, or an edit to a person's file, is shown first.
    if resume.is_guessed or any(change.edits[0].before is not None for change in changes):
        questions = offer(context, proposals, "Import")
    else:
        for proposal in proposals:
            run.accept(proposal.id)
    kept = dismissed(run.files)
    conflicts = [
        conflict_question(editor, one, path.name)
        for one in sorted(editor.conflicts, key=lambda one: one.resolution_order)
    ]
    conflicts = [one for one in conflicts if kept.get(one["private"]["key"], {}).get("text") != one["private"]["text"]]
    return {"report": {"person": person, "lapsed": []}, "conflicts": conflicts, **asking(state, questions)}


def ask_conflicts(state: ImportState, runtime: Scope[ImportInputs]) -> ImportState:
    """Only once the additions are settled, since a conflict may refer to one of them."""
    reindex(runtime.context)
    if state["questions"]:
        return {}
    was_declined = any(one.state == "declined" for one in runtime.context.run.proposals.values())
    return {"conflicts": [], **asking(state, [] if was_declined else state["conflicts"])}


def settle_conflicts(state: ImportState, runtime: Scope[ImportInputs]) -> ImportState:
    run, lapsed, kept = runtime.context.run, list(state["report"]["lapsed"]), {}
    for entry in (entry for entry in state["answered"] if "private" in entry["question"]):
        private = entry["question"]["private"]
        if entry["answer"]["choice"] == "keep":
            kept[private["key"]] = {"text": private["text"], "on": runtime.context.options.day.isoformat()}
        elif entry["answer"]["choice"] == "replace":
            run.lock()
            editor, conflict = Editor(run.files, load_record(run.files)), Conflict(**private["conflict"])
            try:
                editor.resolve(conflict)
            except FileError as error:
                lapsed.append({"question": entry["question"]["id"], "file": error.file, "reason": error.problem})
            for change in editor.changes():
                run.accept(run.propose(change).id)
    if kept:
        run.apply_safe(dismissing(run.files, kept, "Remember which values to keep"))
    return {"report": {**state["report"], "lapsed": lapsed}, "failed": bool(lapsed)}
