"""Import: read a CV, let the person correct the reading, merge it into the record, and ask about each value that differs."""

from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import NotRequired, TypedDict

from langgraph.graph import END, START

from aida.agents.career.record_keeping import conflict_question, reindex
from aida.agents.runtime.approval import add_approval, asking, offer
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Context, Graph, JudgeReport, Lapsed, RunState, Scope, new_graph, with_judge
from aida.judges.embedded.cv_phrases import load_sense
from aida.judges.resume import read_resume_lines
from aida.judges.undecided import Undecided
from aida.primitives.career.record.editor import Conflict, Editor
from aida.primitives.career.record.merging import Resume, merge_resume
from aida.primitives.career.record.privacy import may_hold_private
from aida.primitives.career.record.record import load_record
from aida.primitives.career.record.understood import EntryRow, all_doubts, as_rows, corrected, described, from_rows
from aida.primitives.changes.verdicts import dismissed, dismissing
from aida.primitives.core.errors import AidaError, FileError
from aida.primitives.core.questions import SKIP, Detail, Question
from aida.sources.resumes.importing import read_resume
from aida.sources.resumes.layout import read_layout
from aida.sources.resumes.lines import Line, as_text
from aida.sources.resumes.withholding import with_withheld, withhold


class ImportInputs(TypedDict):
    file: str
    person: str | None
    review: NotRequired[bool]


class ImportReport(JudgeReport, total=False):
    person: str
    lapsed: list[Lapsed]
    doubts: list[str]
    understood: list[EntryRow]


class ImportState(RunState, total=False):
    conflicts: list[Question]
    """Not asked yet."""
    unplaced: list[str] | None
    """While the person reviews the reading: the doubts that concern no entry."""
    report: ImportReport


@Workflow
def import_graph() -> Graph[ImportState, ImportInputs]:
    graph = new_graph(ImportState, ImportInputs).add_sequence([read, ask_conflicts])
    graph.add_sequence([settle_conflicts, correct])
    add_approval(graph, act="settle_conflicts", then=END, through="ask_conflicts")
    return graph.add_edge(START, "read").add_edge("correct", "ask_conflicts")


def read(state: ImportState, runtime: Scope[ImportInputs]) -> ImportState:
    context = runtime.context
    resume = read_resume(Path(context.inputs["file"]), partial(_read_document, context))
    if resume.is_guessed and context.inputs.get("review") and not (context.options.yes or context.run.dry_run):
        return _review(state, context, resume)
    return _merge(state, context, resume, is_approved=False)


def _read_document(context: Context[ImportInputs], lines: list[Line], file: str) -> Resume:
    if (model := context.judge.language_model) is None:
        return _read_by_layout(context, lines, file)
    if may_hold_private(load_record(context.run.files), "\n".join(map(as_text, lines)), context.inputs["person"]):
        reason = "This CV may hold what the record marks as private, so no judge is sent it"
    else:
        context.progress.notice(
            f"The judge {context.judge.name} is given the text of {Path(file).name}, without what reads as an email, "
            "phone, address or date of birth. --judge embedded keeps all of it on this machine."
        )
        withheld = withhold(lines)
        judged = read_resume_lines(model, withheld.texts, file)
        if not isinstance(judged, Undecided):
            return with_withheld(judged, withheld)
        reason = f"The judge could not read this CV ({judged.reason})"
    resume = _read_by_layout(context, lines, file)
    resume.doubts.insert(0, f"{reason}. It is read by its layout.")
    return resume


def _read_by_layout(context: Context[ImportInputs], lines: list[Line], file: str) -> Resume:
    try:
        sense = load_sense(context.progress)
    except AidaError as error:
        context.progress.notice(str(error))
        resume = read_layout(lines, file)
        resume.doubts.insert(0, "The embedded model is missing, so titles and employers are told apart less well.")
        return resume
    return read_layout(lines, file, sense)


def _report(state: ImportState, context: Context[ImportInputs], resume: Resume, person: str) -> ImportReport:
    report = ImportReport(person=person, lapsed=[], doubts=all_doubts(resume))
    if not resume.is_guessed:
        return report
    report["understood"] = as_rows(resume)
    return {**state["report"], **report} if "report" in state else with_judge(report, context.judge, 1)


def _review(state: ImportState, context: Context[ImportInputs], resume: Resume) -> ImportState:
    """Nothing is proposed until the person has accepted the reading."""
    files = context.run.files
    person = merge_resume(Editor(files, load_record(files)), resume, context.inputs["person"])
    entry = Detail(name="entry", prompt="Which entry (its number)", kind="text", required=True)
    field = Detail(name="field", prompt="Which field (title, organization, start, end …)", kind="text", required=True)
    value = Detail(name="value", prompt="Its value (Enter clears it)", kind="text", required=False)
    line = Detail(name="value", prompt="The role, as in: Baker at Crumbs, 2019 to 2022", kind="text", required=True)
    question = Question(
        id="",
        text="\n".join(["Is this your CV as it should be recorded?", *described(as_rows(resume), resume.doubts)]),
        choices=["yes", "edit", "drop", "add", "no"],
        file=None,
        details={"edit": [entry, field, value], "drop": [entry], "add": [line]},
    )
    report = _report(state, context, resume, person)
    return {"report": report, "conflicts": [], "unplaced": resume.doubts, **asking(state, [question])}


def correct(state: ImportState, runtime: Scope[ImportInputs]) -> ImportState:
    context, unplaced = runtime.context, state.get("unplaced")
    if unplaced is None:
        return {}
    answer = state["answered"][0]["answer"]
    resume = from_rows(state["report"]["understood"], unplaced, context.inputs["file"])
    if answer["choice"] in ("no", SKIP):
        return {"unplaced": None}
    if answer["choice"] == "yes":
        return {"unplaced": None, **_merge(state, context, resume, is_approved=True)}
    try:
        return _review(state, context, corrected(deepcopy(resume), answer))
    except AidaError as error:
        context.progress.notice(f"Not changed: {error}")
        return _review(state, context, resume)


def _merge(state: ImportState, context: Context[ImportInputs], resume: Resume, *, is_approved: bool) -> ImportState:
    run, path = context.run, Path(context.inputs["file"])
    editor = Editor(run.files, load_record(run.files))
    person = merge_resume(editor, resume, context.inputs["person"])
    changes = editor.changes()
    proposals, questions = [run.propose(change) for change in changes], []
    # New files from a structured source are just what was asked for. A guess, or an edit to a person's file, is shown first.
    if resume.is_guessed or any(change.edits[0].before is not None for change in changes):
        questions = offer(context, proposals, "Import", yes=is_approved)
        if resume.is_guessed and questions:
            questions[0]["text"] += "\n" + "\n".join(described(as_rows(resume), resume.doubts))
    else:
        for proposal in proposals:
            run.accept(proposal.id)
    kept = dismissed(run.files)
    conflicts = [
        conflict_question(editor, one, path.name)
        for one in sorted(editor.conflicts, key=lambda one: one.resolution_order)
    ]
    conflicts = [one for one in conflicts if kept.get(one["private"]["key"], {}).get("text") != one["private"]["text"]]
    return {"report": _report(state, context, resume, person), "conflicts": conflicts, **asking(state, questions)}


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
