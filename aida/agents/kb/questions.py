"""Questions about a knowledge base whose change follows from the answer, and acting on those answers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from aida.agents.kb.state import KbInputs, latest_base, open_base
from aida.agents.runtime.approval import asking, offer
from aida.agents.runtime.state import Context, Lapsed, RunState, State
from aida.primitives.changes.change import Change
from aida.primitives.changes.run import Run
from aida.primitives.changes.trail import StaleError, fingerprint
from aida.primitives.changes.verdicts import dismissing
from aida.primitives.core.errors import FileError
from aida.primitives.core.questions import SKIP, Answer, Question
from aida.primitives.kb.base import Base
from aida.primitives.kb.checking import verdict_on
from aida.primitives.kb.finding import SEVERITIES, Finding
from aida.primitives.kb.note_facts import facts_about
from aida.primitives.kb.repairs.repair import Ask, Repairs

_MOST_NOTES_SHOWN = 9


@dataclass
class Reply:
    """An answer to an `Ask` whose files nobody else has touched."""

    state: RunState
    context: Context[KbInputs]
    question: Question
    answer: Answer
    files: list[str]
    """Under their present names."""
    follow_ups: list[Ask]
    dismissals: dict[str, dict[str, Any]]

    @property
    def choice(self) -> str:
        return str(self.answer.get("choice") or self.answer["text"])

    @property
    def arguments(self) -> dict[str, Any]:
        arguments: dict[str, Any] = self.question["private"]["arguments"]
        return arguments

    @property
    def base(self) -> Base:
        return open_base(self.context)

    def apply(self, changes: Iterable[Change | None]) -> None:
        """The answer is the person's yes to these very changes."""
        run, previews = self.context.run, list(self.question["private"].get("shows", []))
        for change in filter(None, changes):
            proposal = run.propose(change, in_place_of=previews.pop() if previews else None)
            run.accept(proposal.id)

    def dismiss(self) -> None:
        reason = {"reason": self.answer["reason"]} if self.answer.get("reason") else {}
        for name, entry in self.question["private"].get("verdicts", {}).items():
            self.dismissals[name] = entry | reason


Action = Callable[[Reply], None]


def propose_repairs(state: State, context: Context[KbInputs], repairs: Repairs, title: str) -> State:
    """Propose the changes and open the questions."""
    approvals = offer(context, [context.run.propose(change) for change in repairs.changes], title)
    questions = [*approvals, *(question_for(context, ask) for ask in repairs.asks)]
    return asking(state, questions)


def question_for(context: Context[KbInputs], ask: Ask) -> Question:
    run = context.run
    private = {"action": ask.action, "arguments": ask.arguments, "since": run.trail.position}
    private["files"] = {file: fingerprint(run.files.read(file)) for file in ask.files}
    question = Question(id="", text=ask.text, choices=ask.choices, file=ask.files[0], private=private)
    if ask.finding:
        private["verdicts"] = {one.id: verdict_on(one, context.options.day, None) for one in (ask.finding, *ask.also)}
        shown = {
            key: value
            for key, value in ask.finding.to_json().items()
            if key in ("rule", "line", "target", "field", "quote", "other", "reason", "places")
        }
        question["about"] = shown | {"finding": ask.finding.id} | ({"subject": ask.subject} if ask.subject else {})
        private |= _for_a_terminal(latest_base(context), ask, ask.finding)
    if ask.leads_on:
        private["leads_on"] = True
    if ask.follow_ups:
        private["follow_ups"] = {
            choice: [{"closed": one} if isinstance(one, str) else question_for(context, one) for one in own]
            for choice, own in ask.follow_ups.items()
        }
    if ask.draft:
        question["about"] = {"draft": ask.draft}
        private["opens"] = [[ask.files[0], ask.arguments.get("lines", [1])[0]]]
    if ask.preview:
        preview = run.propose(ask.preview)
        private["shows"] = [preview.id]
        if preview.kind == "destructive":
            question["kind"] = preview.kind
    if ask.details:
        question["details"] = ask.details
    if ask.group:
        question["group"] = ask.group
    return question


def _for_a_terminal(base: Base, ask: Ask, finding: Finding) -> dict[str, Any]:
    """Contradictions come first, as the judge ordered them. Then severity counts, and how much links to the notes."""
    notes = {file: facts_about(base, file) for file in ask.files[:_MOST_NOTES_SHOWN] if file in base.notes}
    gravity = SEVERITIES.index(finding.severity or "warning") + 1
    rank = [0] if finding.rule == "contradiction" else [gravity, -sum(one["links"] for one in notes.values())]
    private: dict[str, Any] = {"notes": notes, "rank": rank, "is_info": finding.severity == "info"}
    if finding.target and ask.also:
        private["opens"] = [[one.file, one.line] for one in (finding, *ask.also)]
    return private


def _present_names(run: Run, private: Mapping[str, Any], answer: Answer) -> list[str]:
    """A person who edited a note from within the question has answered about the text that they left, at the pause."""
    seen = answer.get("seen", {})
    return [
        run.trail.follow(file, seen[file], run.record.saved["trail"]["position"], run.files)[0]
        if file in seen
        else run.trail.follow(file, mark, private["since"], run.files)[0]
        for file, mark in private["files"].items()
    ]


def act_on_answers(
    state: State, context: Context[KbInputs], actions: Mapping[str, Action]
) -> tuple[State, list[Lapsed]]:
    """Act on the latest answers. Returns the follow-up questions, and the answers whose note was edited meanwhile."""
    run, lapsed, follow_ups = context.run, list[Lapsed](), list[Ask]()
    dismissals: dict[str, dict[str, Any]] = {}
    for entry in state["answered"]:
        question, private = entry["question"], entry["question"].get("private", {})
        if "action" in private and entry["answer"].get("choice") != SKIP:
            run.lock()
            try:
                files = _present_names(run, private, entry["answer"])
                if all(
                    run.files.exists(file) or mark is None
                    for file, mark in zip(files, private["files"].values(), strict=True)
                ):
                    actions[private["action"]](
                        Reply(state, context, question, entry["answer"], files, follow_ups, dismissals)
                    )
            except (StaleError, FileError) as error:
                if entry["answer"].get("choice") not in ("keep", "no"):
                    lapsed.append({"question": question["id"], "file": question["file"], "reason": str(error)})
        for number in private.get("shows", []):
            if run.proposals[number].state == "open":
                run.proposals[number].state = "declined"
    if dismissals:
        run.apply_safe(dismissing(run.files, dismissals, "Remember what was turned down"))
    following = [question_for(context, ask) for ask in follow_ups]
    for question in following:
        question["private"]["is_follow_up"] = True
    update = asking(state, following)
    update["failed"] = state["failed"] or bool(lapsed)
    return update, lapsed
