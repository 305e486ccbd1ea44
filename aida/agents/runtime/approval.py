"""The one place where a graph waits for a person."""

from collections.abc import Sequence
from typing import Any, cast

from langgraph.types import interrupt

from aida.agents.runtime.state import Answered, Context, Graph, RunState, Scope, State
from aida.primitives.changes.proposal import Proposal
from aida.primitives.core.questions import Answer, Question
from aida.primitives.core.text import count


def add_approval(graph: Graph[Any, Any], *, act: str, then: str, through: str | None = None) -> None:
    """Add `approve`. After each round of answers the node `act` runs; when no question is open, `then`.

    `through` names the node by which `act` leads back, if it does not do so directly.
    """
    # A stored checkpoint names this node, so its name may not change.
    graph.add_node("approve", approve)
    graph.add_conditional_edges("approve", lambda state: act if state["answered"] else then, [act, then])
    graph.add_edge(through or act, "approve")


def approve(state: RunState, runtime: Scope[Any]) -> RunState:
    run, questions = runtime.context.run, state["questions"]
    if not questions:
        return {"answered": []}
    if run.dry_run and not runtime.context.is_resuming:
        return {"questions": [], "answered": [], "would_ask": [*state.get("would_ask", []), *questions]}
    # A resumed node starts again from its first line, so nothing above may have an effect.
    answers: dict[str, Answer] = interrupt([question["id"] for question in questions])["answers"]
    runtime.context.is_resuming = False
    answered = [Answered(question=one, answer=answers[one["id"]]) for one in questions if one["id"] in answers]
    for entry in answered:
        for number in entry["question"].get("changes", []):
            if entry["answer"].get("choice") == "yes":
                run.accept(number)
            else:
                run.proposals[number].state = "declined"
    return {"questions": [question for question in questions if question["id"] not in answers], "answered": answered}


def offer(context: Context[object], proposals: Sequence[Proposal], title: str, *, yes: bool = False) -> list[Question]:
    """Safe changes share one question, which --yes or `yes` answers. Each destructive one gets its own."""
    safe = [proposal for proposal in proposals if proposal.kind == "safe"]
    questions = [_approval(f"{one.summary}?", [one]) for one in proposals if one.kind == "destructive"]
    if yes or context.options.yes or context.run.dry_run:
        for proposal in safe:
            context.run.accept(proposal.id)
    elif safe:
        questions.insert(0, _approval(f"{title}: apply {count(len(safe), 'safe change')}?", safe))
    return questions


def asking(state: State, questions: Sequence[Question]) -> State:
    """The update that numbers these questions and opens them."""
    numbered: list[Question] = [
        {**question, "id": f"q{number}"} for number, question in enumerate(questions, state["asked"] + 1)
    ]
    return cast(State, RunState(questions=[*state["questions"], *numbered], asked=state["asked"] + len(numbered)))


def _approval(text: str, proposals: list[Proposal]) -> Question:
    files = {proposal.files[0] for proposal in proposals}
    return Question(
        id="",
        text=text,
        choices=["yes", "no"],
        file=files.pop() if len(files) == 1 else None,
        changes=[proposal.id for proposal in proposals],
        kind=proposals[0].kind,
    )
