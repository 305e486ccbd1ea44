"""What the state of every graph has, and the context that a node gets beside it."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Generic, Self, TypedDict, TypeVar, cast

from langgraph.channels import UntrackedValue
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


class RunState(TypedDict, total=False):
    """A graph's state extends this with a `report` and its own keys. A node returns the keys that it sets.

    A key is stored at each pause, so it holds plain JSON and keeps its name. A key annotated with `UntrackedValue` may
    hold anything, but is gone after a pause. A `report` annotated with `or_` is merged from the parts that nodes return.
    """

    failed: bool
    questions: list[Question]
    """Open ones."""
    answered: list[Answered]
    """In the latest round."""
    asked: int
    would_ask: Annotated[list[Question], UntrackedValue]
    """The questions that a dry run passed over."""


class JudgeReport(TypedDict, total=False):
    judge: str
    model: str | None
    usage: dict[str, int]


class Lapsed(TypedDict):
    """An answer that could not be acted on."""

    question: str
    file: str | None
    reason: str


State = TypeVar("State", bound=RunState)
Inputs = TypeVar("Inputs")
Inputs_co = TypeVar("Inputs_co", covariant=True)
_Report = TypeVar("_Report", bound=JudgeReport)
_Helper = TypeVar("_Helper")


@dataclass
class Context(Generic[Inputs_co]):
    """Lives for one process."""

    run: Run
    inputs: Inputs_co
    """The command's arguments. The journal stores them, so they are plain JSON."""
    options: Options
    resources: ExitStack
    is_resuming: bool = False
    """Answers are on their way to the approval node."""
    _helpers: dict[object, Any] = field(default_factory=dict)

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

    def cached(self, make: Callable[[Self], _Helper]) -> _Helper:
        """The process's one instance of a cache or a counter. Another process starts with a new one."""
        if make not in self._helpers:
            self._helpers[make] = make(self)
        return cast(_Helper, self._helpers[make])


Graph = StateGraph[State, Context[Inputs], State, State]
Scope = Runtime[Context[Inputs]]


def new_graph(state: type[State], inputs: type[Inputs]) -> Graph[State, Inputs]:
    return StateGraph(state, context_schema=Context)


def with_judge(report: _Report, judge: Judge, judged: int) -> _Report:
    """The report, and which judge was used for how many items."""
    return cast(_Report, {**report, **judge.report(judged)})


def no_update(state: RunState) -> RunState:
    """A node for a place where the graph only branches or joins."""
    return {}
