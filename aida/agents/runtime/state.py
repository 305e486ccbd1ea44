"""What every graph carries in its checkpoint, and what it is handed beside that."""

from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypedDict

from langgraph.graph import StateGraph
from langgraph.runtime import Runtime

from aida.judges.choice import Judge
from aida.primitives.changes.run import Run
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.core.questions import Answer, Question

if TYPE_CHECKING:
    from aida.sources.web.fetcher import Fetcher


class Answered(TypedDict):
    question: Question
    answer: Answer


class State(TypedDict):
    """Plain JSON values only: ids and short texts, never a page or a note."""

    inputs: dict[str, Any]
    """The command's arguments."""
    memory: dict[str, Any]
    """What the graph must still know after a pause."""
    report: dict[str, Any]
    failed: bool
    questions: list[Question]
    """Open ones."""
    answered: list[Answered]
    """In the latest round."""
    asked: int


Update = dict[str, Any]


@dataclass
class Context:
    """Lives for one process."""

    run: Run
    options: Options
    resources: ExitStack
    scratch: dict[str, Any] = field(default_factory=dict)
    """Bulky values passed between nodes that no pause comes between."""

    @property
    def root(self) -> Path:
        return self.run.root

    @property
    def progress(self) -> Progress:
        return self.run.progress

    @cached_property
    def judge(self) -> Judge:
        return self.resources.enter_context(closing(Judge(self.root, self.options, self.progress)))

    @cached_property
    def fetcher(self) -> "Fetcher":
        from aida.sources.web.session import open_fetcher

        return self.resources.enter_context(open_fetcher(self.root, self.options))


Graph = StateGraph[State, Context, State, State]
Scope = Runtime[Context]


class Node(Protocol):
    def __call__(self, state: State, runtime: Scope) -> Update: ...


def new_graph() -> Graph:
    return StateGraph(State, context_schema=Context)
