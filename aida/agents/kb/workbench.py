"""What the graphs that work on a knowledge base share: the base, questions whose change follows the answer, the log."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from aida.agents.runtime.approval import asking, offer
from aida.agents.runtime.state import Context, State, Update
from aida.primitives.changes.change import Change
from aida.primitives.changes.trail import StaleError, fingerprint
from aida.primitives.changes.verdicts import dismissing
from aida.primitives.core.errors import FileError
from aida.primitives.core.questions import SKIP, Answer, Question
from aida.primitives.core.root import VERDICTS_FILE
from aida.primitives.kb.base import Base
from aida.primitives.kb.checking import verdict_on
from aida.primitives.kb.opening import Opener
from aida.primitives.kb.repairs.repair import Ask, Repairs
from aida.primitives.kb.repairs.repair_log import logging


def open_base(state: State, context: Context) -> Base:
    """The base with the run's approved changes in it."""
    run, inputs = context.run, state["inputs"]
    if context.scratch.get("draft") is not run.files:
        opener = Opener(run.root, context.options.day, inputs.get("profile"), stale_days=inputs.get("stale_days"))
        context.scratch |= {"draft": run.files, "opener": opener, "position": None}
    if context.scratch["position"] != run.trail.position:
        context.scratch |= {"base": context.scratch["opener"].open(run.files), "position": run.trail.position}
    base: Base = context.scratch["base"]
    return base


@dataclass
class Reply:
    """An answer to an `Ask` whose files nobody else has touched."""

    state: State
    context: Context
    question: Question
    answer: Answer
    files: list[str]
    """Under their present names."""
    follow_ups: list[Ask]

    @property
    def choice(self) -> str:
        return str(self.answer.get("choice") or self.answer["text"])

    @property
    def arguments(self) -> dict[str, Any]:
        arguments: dict[str, Any] = self.question["private"]["arguments"]
        return arguments

    @property
    def base(self) -> Base:
        return open_base(self.state, self.context)

    def apply(self, changes: Iterable[Change | None]) -> None:
        """The answer is the person's yes to these very changes."""
        run, previews = self.context.run, list(self.question["private"].get("shows", []))
        for change in filter(None, changes):
            proposal = run.propose(change, in_place_of=previews.pop() if previews else None)
            run.accept(proposal.id)

    def dismiss(self) -> None:
        reason = {"reason": self.answer["reason"]} if self.answer.get("reason") else {}
        for name, entry in self.question["private"].get("verdicts", {}).items():
            self.context.scratch.setdefault("dismissals", {})[name] = entry | reason


Action = Callable[[Reply], None]


def put_forward(state: State, context: Context, repairs: Repairs, title: str) -> Update:
    """Propose the changes and open the questions."""
    approvals = offer(context, [context.run.propose(change) for change in repairs.changes], title)
    questions = [*approvals, *(question_for(context, ask) for ask in repairs.asks)]
    return {"report": with_left(state["report"], repairs)} | asking(state, questions)


def with_left(report: dict[str, Any], repairs: Repairs) -> dict[str, Any]:
    left = [finding.to_json() | {"why": why} for finding, why in repairs.left]
    return report | {"left": [*report.get("left", []), *left]}


def question_for(context: Context, ask: Ask) -> Question:
    run = context.run
    private = {"action": ask.action, "arguments": ask.arguments, "since": run.trail.position}
    private["files"] = {file: fingerprint(run.files.read(file)) for file in ask.files}
    question = Question(id="", text=ask.text, choices=ask.choices, file=ask.files[0], private=private)
    if ask.finding:
        private["verdicts"] = {one.id: verdict_on(one, context.options.day, None) for one in (ask.finding, *ask.also)}
        shown = {
            key: value
            for key, value in ask.finding.to_json().items()
            if key in ("rule", "line", "target", "field", "quote", "other")
        }
        question["about"] = shown | {"finding": ask.finding.id} | ({"subject": ask.subject} if ask.subject else {})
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


def carry_out(state: State, context: Context, actions: Mapping[str, Action]) -> Update:
    """Act on the latest answers. One whose note was edited meanwhile lapses, and the run says so."""
    run, lapsed, follow_ups = context.run, list(state["report"].get("lapsed", [])), list[Ask]()
    for entry in state["answered"]:
        question, private = entry["question"], entry["question"].get("private", {})
        if "action" in private and entry["answer"].get("choice") != SKIP:
            run.lock()
            try:
                files = [
                    run.trail.follow(file, mark, private["since"], run.files)[0]
                    for file, mark in private["files"].items()
                ]
                if all(
                    run.files.exists(file) or mark is None
                    for file, mark in zip(files, private["files"].values(), strict=True)
                ):
                    actions[private["action"]](Reply(state, context, question, entry["answer"], files, follow_ups))
            except (StaleError, FileError) as error:
                if entry["answer"].get("choice") not in ("keep", "no"):
                    lapsed.append({"question": question["id"], "file": question["file"], "reason": str(error)})
        for number in private.get("shows", []):
            if run.proposals[number].state == "open":
                run.proposals[number].state = "declined"
    if dismissals := context.scratch.pop("dismissals", None):
        run.apply_safe(dismissing(run.files, dismissals, "Remember what was turned down"))
    questions = asking(state, [question_for(context, ask) for ask in follow_ups])
    return {"report": state["report"] | {"lapsed": lapsed}, "failed": state["failed"] or bool(lapsed)} | questions


def keep_log(state: State, context: Context, kind: str = "fix") -> Update:
    """Log what has been applied since the last time."""
    run, logged = context.run, set(state["memory"].get("logged", []))
    new = [
        one
        for one in run.proposals.values()
        if one.state == "applied" and one.id not in logged and one.files != [VERDICTS_FILE]
    ]
    if not new:
        return {}
    base = context.scratch.get("base") or open_base(state, context)  # only its profile is needed
    change = logging(base, run.files, [(one.files[0], one.summary) for one in new], kind=kind, continues=bool(logged))
    done = [*logged, *(one.id for one in new), *([run.apply_safe(change).id] if change else [])]
    return {"memory": state["memory"] | {"logged": done}}
