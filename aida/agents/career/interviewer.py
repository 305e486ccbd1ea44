"""The interviewer: ask after the most valuable gap, read the answer, and in the end show the edits and save them."""

from typing import Any, Literal

from langgraph.graph import END, START

from aida.agents.career.job_fit import job_gaps
from aida.agents.career.record_keeping import conflict_question, reindex
from aida.agents.runtime.approval import add_approval, asking, offer
from aida.agents.runtime.state import Context, Graph, Scope, State, Update, new_graph
from aida.judges.interview import RuleInterviewer, Topic
from aida.judges.undecided import Undecided
from aida.primitives.career.record.answers import is_fragment
from aida.primitives.career.record.completeness import completeness
from aida.primitives.career.record.editor import Conflict, Editor
from aida.primitives.career.record.gaps import Gap, find_gaps
from aida.primitives.career.record.prompting import question_about
from aida.primitives.career.record.record import load_record, read_record
from aida.primitives.career.record.transcript import Said, completed, enter, replay
from aida.primitives.changes.verdicts import dismissed, dismissing
from aida.primitives.core.errors import FileError
from aida.primitives.core.questions import SKIP, Question

MOST_QUESTIONS = 10
# Asking where each skill of a long list was used would be a chore.
_MOST_ABOUT_SKILLS = 2


def interview_graph() -> Graph:
    graph = new_graph().add_sequence([prepare, ask]).add_node(listen).add_node(propose_edits).add_node(close)
    add_approval(graph, act="listen", then="close", through="propose_edits")
    graph.add_conditional_edges("listen", _after_listening).add_conditional_edges("ask", _after_asking)
    return graph.add_edge(START, "prepare").add_edge("close", END)


def _after_listening(state: State) -> Literal["approve", "ask"]:
    return "approve" if state["questions"] or state["memory"]["is_saving"] else "ask"


def _after_asking(state: State) -> Literal["approve", "propose_edits"]:
    return "approve" if state["questions"] else "propose_edits"


def prepare(state: State, runtime: Scope) -> Update:
    context = runtime.context
    record = load_record(context.run.files)
    person = record.person(state["inputs"]["person"])
    unmet, relevance = job_gaps(record, person, state["inputs"]["job"], context.root, context.options, context.progress)
    memory = {"person": person.id, "unmet": unmet, "relevance": relevance, "said": [], "topics": [], "skipped": []}
    report = {"person": person.id, "asked": 0, "score_before": round(completeness(record, person)), "lapsed": []}
    return {
        "memory": memory | {"follow_up": None, "is_over": False, "is_saving": False},
        "report": report | context.judge.report(0),
    }


def ask(state: State, runtime: Scope) -> Update:
    context, memory, number = runtime.context, state["memory"], state["report"]["asked"] + 1
    editor, _ = _editor(state, context)
    if memory["is_over"] or number > MOST_QUESTIONS:
        return {}
    if memory["follow_up"]:
        topic = memory["follow_up"] | {"is_follow_up": True}
    elif gap := _next_gap(state, context, editor):
        draft = Topic(
            editor.record,
            memory["person"],
            gap.entity,
            gap.field,
            question_about(editor.record, gap),
            context.options.day,
        )
        worded = context.judge.interviewer().word(draft)
        if isinstance(worded, Undecided):
            context.progress.notice(f"The judge could not word this question ({worded.reason}), so it is put plainly.")
        text = draft.question if isinstance(worded, Undecided) else worded
        topic = {"entity": gap.entity.id, "field": gap.field, "key": gap.key, "text": text, "is_follow_up": False}
    else:
        return {}
    path = editor.record.paths[topic["entity"]]
    about = {"entity": path, "field": topic["field"], "number": number, "of": MOST_QUESTIONS}
    question = Question(id="", text=topic["text"], choices=None, file=path, about=about, private={"topic": topic})
    memory = memory | {"follow_up": None, "topics": [*memory["topics"], _name(topic["entity"], topic["key"])]}
    return {"memory": memory, "report": _with_usage(state, context) | {"asked": number}} | asking(state, [question])


def listen(state: State, runtime: Scope) -> Update:
    context, memory, conflicts = runtime.context, dict(state["memory"]), list[Question]()
    for entry in state["answered"]:
        private, text = entry["question"].get("private", {}), entry["answer"].get("text", "")
        if "conflict" in private and entry["answer"]["choice"] == "replace":
            _replace(context, memory, private["said"] | {"replaces": private["conflict"]})
        elif "topic" in private and text.lower().rstrip(".!") == "stop":
            memory["is_over"] = True
        elif "topic" in private and entry["answer"].get("choice") == SKIP:
            memory["skipped"] = [*memory["skipped"], _name(private["topic"]["entity"], private["topic"]["key"])]
        elif "topic" in private:
            conflicts += _hear(_editor(state, context)[0], context, memory, private["topic"], text)
    return {"memory": memory, "report": _with_usage(state, context)} | asking(state, conflicts)


def propose_edits(state: State, runtime: Scope) -> Update:
    context, memory = runtime.context, state["memory"]
    editor, lost = _editor(state, context)
    proposals = [context.run.propose(change) for change in editor.changes()]
    if memory["skipped"]:
        entries = {name: {"on": context.options.day.isoformat()} for name in memory["skipped"]}
        context.run.apply_safe(dismissing(context.run.files, entries, "Remember the skipped questions"))
    questions = offer(context, proposals, "Save your answers")
    reindex(context)
    return {
        "memory": memory | {"is_saving": True},
        "report": state["report"] | {"lapsed": lost},
        "failed": bool(lost),
    } | asking(state, questions)


def close(state: State, runtime: Scope) -> Update:
    reindex(runtime.context)
    record, _, _ = read_record(runtime.context.run.files)
    score = completeness(record, record.person(state["memory"]["person"]))
    return {"report": state["report"] | {"score_after": round(score)}}


def _replace(context: Context, memory: dict[str, Any], said: Said) -> None:
    """The person has seen both values and chosen, so the file is changed without asking again."""
    context.run.lock()
    editor = Editor(context.run.files, load_record(context.run.files))
    try:
        enter(editor, memory["person"], said)
    except FileError:  # the value that it replaces is an earlier answer, which is not saved yet
        memory["said"] = [*memory["said"], said]
        return
    for change in editor.changes():
        context.run.accept(context.run.propose(change).id)


def _name(entity: str, key: str) -> str:
    return f"interview:{entity}.{key}"


def _editor(state: State, context: Context) -> tuple[Editor, list[dict[str, str]]]:
    """The record as its files are now, with the answers so far; and the answers that no longer fit it."""
    editor = Editor(context.run.files, load_record(context.run.files))
    return editor, replay(editor, state["memory"]["person"], state["memory"]["said"])


def _with_usage(state: State, context: Context) -> dict[str, Any]:
    """The judge counts for one process; the run may span several."""
    spent, counted = context.judge.report(0)["usage"], context.scratch.get("counted", {})
    context.scratch["counted"] = spent
    usage = {key: state["report"]["usage"].get(key, 0) + value - counted.get(key, 0) for key, value in spent.items()}
    return state["report"] | {"usage": state["report"]["usage"] | usage | {"judged": state["report"]["asked"]}}


def _next_gap(state: State, context: Context, editor: Editor) -> Gap | None:
    memory, record = state["memory"], editor.record
    gaps = find_gaps(record, record.person(memory["person"]), context.options.day, memory["unmet"], memory["relevance"])
    asked = {*memory["topics"], *(name.replace(".achievements", ".outcome") for name in memory["topics"])}
    fresh = [gap for gap in gaps if _name(gap.entity.id, gap.key) not in asked]
    if sum(name.endswith(".evidence") for name in memory["topics"]) >= _MOST_ABOUT_SKILLS:
        fresh = [gap for gap in fresh if gap.field != "evidence"]
    skipped = dismissed(context.run.files)
    # What was skipped before comes last, and never first.
    return next(
        (gap for gap in fresh if _name(gap.entity.id, gap.key) not in skipped), fresh[0] if fresh and asked else None
    )


def _hear(editor: Editor, context: Context, memory: dict[str, Any], asked: dict[str, Any], text: str) -> list[Question]:
    if asked["entity"] not in editor.record.entities:
        context.progress.notice(f"{asked['entity']} has left the record, so this answer has no place: {text}")
        return []
    if asked.get("completes") and is_fragment(text) and (whole := completed(memory["said"], asked["entity"], text)):
        memory["said"] = whole
        return []
    topic = Topic(
        editor.record,
        memory["person"],
        editor.record.entities[asked["entity"]],
        asked["field"],
        asked["text"],
        context.options.day,
    )
    reading = context.judge.interviewer().read(topic, text)
    if isinstance(reading, Undecided):
        context.progress.notice(f"The judge could not read this answer ({reading.reason}), so it is taken as typed.")
        reading = RuleInterviewer().read(topic, text)
    follow_up, conflicts, said_before = reading.follow_up, list[tuple[Conflict, Said]](), len(memory["said"])
    for value in reading.values:
        source = {
            "field": asked["key"] if ":" in asked["key"] else value.field,
            "date": str(topic.today),
            "question": asked.get("opening", asked["text"]),
        }
        said = Said(entity=value.entity, field=value.field, value=value.value, source=source, replaces=None)
        editor.conflicts.clear()
        try:
            if enter(editor, memory["person"], said):
                memory["said"] = [*memory["said"], said]
        except FileError as error:
            follow_up = f"That does not fit the record: {error.problem}. Once more?"
        conflicts += [(conflict, said) for conflict in editor.conflicts]
    if follow_up and not asked["is_follow_up"]:
        completes = len(memory["said"]) > said_before and asked["field"] in ("achievements", "outcome")
        memory["follow_up"] = asked | {"text": follow_up, "opening": asked["text"], "completes": completes}
    elif not reading.values:
        memory["skipped"] = [*memory["skipped"], _name(asked["entity"], asked["key"])]
        context.progress.notice("Nothing is recorded from that answer.")
    elif follow_up and len(memory["said"]) == said_before:
        context.progress.notice(f"Nothing is recorded from that answer. {follow_up.removesuffix(' Once more?')}")
    questions = []
    for conflict, said in sorted(conflicts, key=lambda pair: pair[0].turn):
        questions.append(conflict_question(editor, conflict, "your answer"))
        questions[-1]["private"]["said"] = said
    return questions
