"""The interviewer: ask after the most valuable gap, read the answer, and in the end show the edits and save them."""

from operator import or_
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from langgraph.graph import END, START

from aida.agents.career.job_fit import job_gaps
from aida.agents.career.record_keeping import conflict_question, list_answers, read_back_question, reindex
from aida.agents.runtime.approval import add_approval, asking, offer
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Context, Graph, JudgeReport, RunState, Scope, new_graph, with_judge
from aida.judges.interview import Topic, interpret_answer, read_by_rule, word_question
from aida.judges.undecided import Undecided
from aida.primitives.career.record.answers import Reading, Value, is_fragment
from aida.primitives.career.record.completeness import completeness
from aida.primitives.career.record.editor import Conflict, Editor
from aida.primitives.career.record.gaps import Gap, find_gaps
from aida.primitives.career.record.prompting import ASK_AGAIN, question_about
from aida.primitives.career.record.reading import split_points
from aida.primitives.career.record.record import load_record, read_record
from aida.primitives.career.record.transcript import (
    AskedTopic,
    TranscriptEntry,
    Turn,
    completed,
    enter,
    read_back,
    replay,
)
from aida.primitives.changes.verdicts import dismissed, dismissing
from aida.primitives.core.errors import FileError
from aida.primitives.core.questions import SKIP, Answer, Question
from aida.primitives.language.talk import command_in

MOST_QUESTIONS = 10
# Asking where each skill of a long list was used would be a chore.
_MOST_ABOUT_SKILLS = 2
_FIRST_FIELDS = ("title", "organization", "start")


class InterviewInputs(TypedDict):
    person: str
    job: str | None
    read_back: NotRequired[bool]
    """Whether each answer waits for keep, edit or drop. Otherwise the next question shows what was noted."""


class InterviewReport(JudgeReport, total=False):
    person: str
    asked: int
    score_before: int
    score_after: int
    lapsed: list[dict[str, str]]


class InterviewState(RunState, total=False):
    person: str
    unmet: list[str]
    """The job's requirements that have no evidence."""
    relevance: dict[str, float]
    """How near each entity is to the job."""
    said: list[TranscriptEntry]
    """The answers, which are saved only in the end."""
    topics: list[str]
    """Asked so far."""
    skipped: list[str]
    follow_up: AskedTopic | None
    turns: list[Turn]
    is_going_back: bool
    is_over: bool
    is_saving: bool
    report: Annotated[InterviewReport, or_]


@Workflow
def interview_graph() -> Graph[InterviewState, InterviewInputs]:
    graph = (
        new_graph(InterviewState, InterviewInputs)
        .add_sequence([prepare, ask])
        .add_node(listen)
        .add_node(propose_edits)
        .add_node(close)
    )
    add_approval(graph, act="listen", then="close", through="propose_edits")
    graph.add_conditional_edges("listen", _after_listening).add_conditional_edges("ask", _after_asking)
    return graph.add_edge(START, "prepare").add_edge("close", END)


def _after_listening(state: InterviewState) -> Literal["approve", "ask"]:
    return "approve" if state["questions"] or state["is_saving"] else "ask"


def _after_asking(state: InterviewState) -> Literal["approve", "propose_edits"]:
    return "approve" if state["questions"] else "propose_edits"


def prepare(state: InterviewState, runtime: Scope[InterviewInputs]) -> InterviewState:
    context = runtime.context
    record = load_record(context.run.files)
    person = record.person(context.inputs["person"])
    unmet, relevance = job_gaps(record, person, context.inputs["job"], context.root, context.options, context.progress)
    report = InterviewReport(person=person.id, asked=0, score_before=round(completeness(record, person)), lapsed=[])
    return {
        "person": person.id,
        "unmet": unmet,
        "relevance": relevance,
        "said": [],
        "topics": [],
        "skipped": [],
        "follow_up": None,
        "is_over": False,
        "is_saving": False,
        "report": with_judge(report, context.judge, 0),
    }


def ask(state: InterviewState, runtime: Scope[InterviewInputs]) -> InterviewState:
    context, is_going_back = runtime.context, state.get("is_going_back", False)
    number = state["report"]["asked"] + (not is_going_back)
    editor, _ = _editor(state, context)
    if state["is_over"] or number > MOST_QUESTIONS:
        return {}
    if follow_up := state["follow_up"]:
        topic: AskedTopic = follow_up
    elif gap := _next_gap(state, context, editor):
        draft = Topic(
            editor.record,
            state["person"],
            gap.entity,
            gap.field,
            question_about(editor.record, gap),
            context.options.day,
        )
        worded = word_question(context.judge, draft)
        if isinstance(worded, Undecided):
            context.progress.notice(f"The judge could not word this question ({worded.reason}), so it is put plainly.")
        text = draft.question if isinstance(worded, Undecided) else worded
        topic = {"entity": gap.entity.id, "field": gap.field, "key": gap.key, "text": text, "is_follow_up": False}
    else:
        return {}
    path = editor.record.paths[topic["entity"]]
    about: dict[str, Any] = {"entity": path, "field": topic["field"], "number": number, "of": MOST_QUESTIONS}
    turns = [] if is_going_back else state.get("turns", [])
    noted = [read_back(editor.record, one) for turn in turns[-1:] for one in state["said"] if one not in turn["said"]]
    text, about["noted"] = topic["text"], noted
    if noted and not context.inputs.get("read_back"):
        text = "\n".join(
            [
                text,
                "Noted from your last answer (`drop` removes it, `back` asks again):",
                *(f"  {one}" for one in noted),
            ]
        )
    question = Question(id="", text=text, choices=None, file=path, about=about, private={"topic": topic})
    return {
        "follow_up": None,
        "is_going_back": False,
        "topics": [*state["topics"], _name(topic["entity"], topic["key"])],
        "report": {"usage": _usage(state, context), "asked": number},
        **asking(state, [question]),
    }


def listen(state: InterviewState, runtime: Scope[InterviewInputs]) -> InterviewState:
    context, questions = runtime.context, list[Question]()
    update = InterviewState(
        person=state["person"], said=state["said"], skipped=state["skipped"], turns=state.get("turns", [])
    )
    for entry in state["answered"]:
        private, answer = entry["question"].get("private", {}), entry["answer"]
        if "conflict" in private and answer["choice"] == "replace":
            _replace(context, update, private["said"] | {"replaces": private["conflict"]})
        elif "waiting" in private:
            questions += _settle(context, update, answer, private["waiting"])
        elif "topic" in private and (command := answer.get("choice") or command_in(answer["text"])):
            _obey(context, update, private["topic"], command)
        elif "topic" in private:
            update["turns"] = [
                *update["turns"],
                Turn(topic=private["topic"], said=state["said"], skipped=state["skipped"]),
            ]
            editor = _editor(state, context)[0]
            conflicts = _read_answer(editor, context, update, private["topic"], answer["text"])
            noted = [read_back(editor.record, one) for one in update["said"] if one not in state["said"]]
            questions += (
                [read_back_question(noted, conflicts)] if noted and context.inputs.get("read_back") else conflicts
            )
    if update.get("is_going_back"):  # the question that was left may come again
        update["topics"] = state["topics"][:-1]
    return {**update, "report": {"usage": _usage(state, context)}, **asking(state, questions)}


def _settle(
    context: Context[InterviewInputs], update: InterviewState, answer: Answer, conflicts: list[Question]
) -> list[Question]:
    """Act on keep, edit, drop or back. Returns the conflicts of what is kept."""
    if answer["choice"] == "keep":
        return conflicts
    turn = update["turns"][-1]
    update["said"], update["follow_up"] = turn["said"], None
    if answer["choice"] == "back":
        _obey(context, update, turn["topic"], "back")
    elif answer["choice"] == "edit":
        topic: AskedTopic = {**turn["topic"], "completes": False}
        return _read_answer(_editor(update, context)[0], context, update, topic, answer["value"], is_final=True)
    return []


def _obey(context: Context[InterviewInputs], update: InterviewState, asked: AskedTopic, command: str) -> None:
    turns = update["turns"]
    if command == "stop":
        update["is_over"] = True
    elif command == SKIP:
        update["turns"] = [*turns, Turn(topic=asked, said=update["said"], skipped=update["skipped"])]
        update["skipped"] = [*update["skipped"], _name(asked["entity"], asked["key"])]
    elif not turns:
        context.progress.notice("There is no earlier answer.")
        update["follow_up"] = asked
    else:
        update["turns"], update["said"], update["skipped"] = turns[:-1], turns[-1]["said"], turns[-1]["skipped"]
        if command == "back":
            update["follow_up"] = turns[-1]["topic"]
        elif not asked["is_follow_up"] and asked["entity"] in _editor(update, context)[0].record.entities:
            update["follow_up"] = asked
        update["is_going_back"] = True


def propose_edits(state: InterviewState, runtime: Scope[InterviewInputs]) -> InterviewState:
    context = runtime.context
    record, (editor, lost) = load_record(context.run.files), _editor(state, context)
    proposals = [context.run.propose(change) for change in editor.changes()]
    if state["skipped"]:
        entries = {name: {"on": context.options.day.isoformat()} for name in state["skipped"]}
        context.run.apply_safe(dismissing(context.run.files, entries, "Remember the skipped questions"))
    questions = offer(context, proposals, "Save your answers")
    if questions:
        list_answers(questions[0], Editor(context.run.files, record), state["person"], state["said"])
    reindex(context)
    return {"is_saving": True, "report": {"lapsed": lost}, "failed": bool(lost), **asking(state, questions)}


def close(state: InterviewState, runtime: Scope[InterviewInputs]) -> InterviewState:
    reindex(runtime.context)
    record, _, _ = read_record(runtime.context.run.files)
    score = completeness(record, record.person(state["person"]))
    return {"report": {"score_after": round(score)}}


def _replace(context: Context[InterviewInputs], update: InterviewState, said: TranscriptEntry) -> None:
    """The person has seen both values and chosen, so the file is changed without asking again."""
    context.run.lock()
    editor = Editor(context.run.files, load_record(context.run.files))
    try:
        enter(editor, update["person"], said)
    except FileError:  # the value that it replaces is an earlier answer, which is not saved yet
        update["said"] = [*update["said"], said]
        return
    for change in editor.changes():
        context.run.accept(context.run.propose(change).id)


def _name(entity: str, key: str) -> str:
    return f"interview:{entity}.{key}"


def _editor(state: InterviewState, context: Context[InterviewInputs]) -> tuple[Editor, list[dict[str, str]]]:
    """The record as its files are now, with the answers so far; and the answers that no longer fit it."""
    editor = Editor(context.run.files, load_record(context.run.files))
    return editor, replay(editor, state["person"], state["said"])


class _UsageMeter:
    """The judge counts for one process; the run may span several."""

    def __init__(self, context: Context[InterviewInputs]) -> None:
        self._judge, self._counted = context.judge, dict[str, int]()

    def since_last_reading(self) -> dict[str, int]:
        before, self._counted = self._counted, self._judge.report(0)["usage"]
        return {key: value - before.get(key, 0) for key, value in self._counted.items()}


def _usage(state: InterviewState, context: Context[InterviewInputs]) -> dict[str, int]:
    so_far, more = state["report"]["usage"], context.cached(_UsageMeter).since_last_reading()
    return (
        so_far | {key: so_far.get(key, 0) + value for key, value in more.items()} | {"judged": state["report"]["asked"]}
    )


def _next_gap(state: InterviewState, context: Context[InterviewInputs], editor: Editor) -> Gap | None:
    record = editor.record
    gaps = find_gaps(record, record.person(state["person"]), context.options.day, state["unmet"], state["relevance"])
    asked = {*state["topics"], *(name.replace(".achievements", ".outcome") for name in state["topics"])}
    fresh = [gap for gap in gaps if _name(gap.entity.id, gap.key) not in asked]
    if sum(name.endswith(".evidence") for name in state["topics"]) >= _MOST_ABOUT_SKILLS:
        fresh = [gap for gap in fresh if gap.field != "evidence"]
    # An entry that was begun with one field is finished first.
    begun = [
        gap for gap in fresh if gap.field in _FIRST_FIELDS and not context.run.files.exists(record.path(gap.entity))
    ]
    fresh = sorted(begun, key=lambda gap: _FIRST_FIELDS.index(gap.field)) or fresh
    skipped = dismissed(context.run.files)
    # What was skipped before comes last, and never first.
    return next(
        (gap for gap in fresh if _name(gap.entity.id, gap.key) not in skipped), fresh[0] if fresh and asked else None
    )


def _as_worded(topic: Topic, text: str) -> Reading:
    """What rules would not take is taken as it is, in a field that holds plain text."""
    reading = read_by_rule(topic, text)
    if topic.field in ("achievements", "outcome") or (topic.field == "requirement" and not reading.values):
        return Reading([Value(topic.entity.id, "achievements", split_points(text))])
    if topic.field in ("title", "organization", "location", "subject", "venue", "headline", "summary"):
        return Reading([Value(topic.entity.id, topic.field, text)])
    return reading


def _read_answer(
    editor: Editor,
    context: Context[InterviewInputs],
    update: InterviewState,
    asked: AskedTopic,
    text: str,
    *,
    is_final: bool = False,
) -> list[Question]:
    """Put what the answer says in `update`. Returns a question for each value that differs from the record's.

    `is_final` is for the person's own wording of what to record."""
    if asked["entity"] not in editor.record.entities:
        context.progress.notice(f"{asked['entity']} has left the record, so this answer has no place: {text}")
        return []
    if asked.get("completes") and is_fragment(text) and (whole := completed(update["said"], asked["entity"], text)):
        update["said"] = whole
        return []
    topic = Topic(
        editor.record,
        update["person"],
        editor.record.entities[asked["entity"]],
        asked["field"],
        asked["text"],
        context.options.day,
    )
    reading = _as_worded(topic, text) if is_final else interpret_answer(context.judge, topic, text)
    if isinstance(reading, Undecided):
        context.progress.notice(f"The judge could not read this answer ({reading.reason}), so rules read it.")
        reading = read_by_rule(topic, text)
    if reading.command:
        update["turns"] = update["turns"][:-1]  # it was no answer after all
        _obey(context, update, asked, reading.command)
        return []
    opening = asked.get("opening", asked["text"])
    if reading.follow_up and reading.follow_up.endswith(ASK_AGAIN):
        update["follow_up"] = {**asked, "text": f"{reading.follow_up} {opening}", "opening": opening}
        return []
    follow_up, conflicts, said_before = reading.follow_up, list[tuple[Conflict, TranscriptEntry]](), len(update["said"])
    for value in reading.values:
        source = {
            "field": asked["key"] if ":" in asked["key"] else value.field,
            "date": str(topic.today),
            "question": opening,
        }
        said = TranscriptEntry(entity=value.entity, field=value.field, value=value.value, source=source, replaces=None)
        editor.conflicts.clear()
        try:
            if enter(editor, update["person"], said):
                update["said"] = [*update["said"], said]
        except FileError as error:
            follow_up = f"That does not fit the record: {error.problem}. Once more?"
        conflicts += [(conflict, said) for conflict in editor.conflicts]
    if follow_up and not asked["is_follow_up"] and not (is_final and reading.values):
        completes = len(update["said"]) > said_before and asked["field"] in ("achievements", "outcome")
        update["follow_up"] = {
            **asked,
            "text": follow_up,
            "opening": opening,
            "completes": completes,
            "is_follow_up": True,
        }
        if not reading.values:
            context.progress.notice("Nothing is noted from that yet.")
    elif not reading.values:
        update["skipped"] = [*update["skipped"], _name(asked["entity"], asked["key"])]
        context.progress.notice("Nothing is recorded from that answer.")
    elif follow_up and len(update["said"]) == said_before:
        context.progress.notice(f"Nothing is recorded from that answer. {follow_up.removesuffix(' Once more?')}")
    questions = []
    for conflict, said in sorted(conflicts, key=lambda pair: pair[0].resolution_order):
        questions.append(conflict_question(editor, conflict, "your answer"))
        questions[-1]["private"]["said"] = said
    return questions
