"""Runs a graph from one pause to the next, and commits what it approved at each."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, cast

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command
from langsmith import tracing_context

from aida.agents.runtime.checkpoints import Checkpoints
from aida.agents.runtime.state import Context, Graph, Inputs, RunState
from aida.agents.runtime.tasks import drop_used_tasks, pause_for_tasks
from aida.agents.runtime.upgrade import RENAMED_GRAPHS
from aida.judges.language_model import VerdictsNeeded
from aida.primitives.changes.journal import open_journal
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import ACT_NOW, Audience, Person
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import Options
from aida.primitives.core.questions import Answer, checked_answers

_PACKAGE = "aida.agents."
_MAX_STEPS_BETWEEN_PAUSES = 200


@dataclass(frozen=True)
class Workflow(Generic[Inputs]):
    """Decorates the function that builds a command's graph, so that the graph can be started and found again."""

    build: Callable[[], Graph[Any, Inputs]]

    @property
    def name(self) -> str:
        """What a paused run stores."""
        return f"{self.build.__module__}.{self.build.__name__}".removeprefix(_PACKAGE)

    def start(self, command: str, root: Path, inputs: Inputs, options: Options, audience: Audience) -> Outcome:
        with Run(root, command, dry_run=options.dry_run, progress=audience.progress) as run:
            run.record.saved = {"inputs": inputs, "options": asdict(options)}
            return _drive(self, run, options, {}, audience.person)


class _State(RunState):
    report: dict[str, Any]


def resume(root: Path, run_id: str, answers: Mapping[str, Any], now: Options, audience: Audience) -> Outcome:
    with Run.reopen(root, run_id, dry_run=now.dry_run, progress=audience.progress) as run:
        if run.record.status not in ("paused", "interrupted"):
            raise AidaError(f"Run {run.id} is {run.record.status}; there is nothing to resume.")
        own = Options(**run.record.saved["options"])
        options = replace(own, yes=own.yes or now.yes, dry_run=now.dry_run)
        return _drive(_find_workflow(run.record.saved["graph"]), run, options, answers, audience.person)


def _find_workflow(name: str) -> Workflow[Any]:
    module, _, attribute = (_PACKAGE + RENAMED_GRAPHS.get(name, name)).rpartition(".")
    try:
        found = getattr(import_module(module), attribute, None)
    except ModuleNotFoundError as error:
        if not str(error.name).startswith(_PACKAGE):
            raise
        found = None
    if not isinstance(found, Workflow):
        raise AidaError(f"This aida has no graph `{name}`; a newer one began the run. Upgrade aida.")
    return found


def _drive(
    workflow: Workflow[Any], run: Run, options: Options, given: Mapping[str, Any], person: Person | None
) -> Outcome:
    run.record.saved["graph"] = workflow.name
    try:
        return _go_to_next_pause(workflow, run, options, given, person)
    except VerdictsNeeded as needed:
        return pause_for_tasks(run, needed)


def _go_to_next_pause(
    workflow: Workflow[Any], run: Run, options: Options, given: Mapping[str, Any], person: Person | None
) -> Outcome:
    with ExitStack() as resources:
        # LangSmith's variables in the environment must not send anyone's notes to a tracing service.
        resources.enter_context(tracing_context(enabled=False))
        execution = _Execution(workflow.build(), Context(run, run.record.saved["inputs"], options, resources))
        state = execution.open()
        answers = run.record.saved.get("answers", {}) | checked_answers(state["questions"], given)
        if options.yes:
            answers = {
                one["id"]: {"choice": "yes"} for one in state["questions"] if one.get("kind") == "safe"
            } | answers
        if state["questions"] and (answers or run.dry_run):
            state = execution.go_on(answers)
        while state["questions"] and person and not run.dry_run:
            answers, more = {}, None
            for more in person.answer(state["questions"], run.proposals):
                answers |= more
                execution.keep(answers)
            has_stopped = len(answers) < len(state["questions"]) and not (answers and more is ACT_NOW)
            state = execution.go_on(answers) if answers else state
            if has_stopped:
                break
        questions = [*state.get("would_ask", []), *state["questions"]]
        return Outcome.of(run, state["report"], questions, failed=state["failed"])


class _Execution:
    def __init__(self, graph: Graph[Any, Any], context: Context[Any]) -> None:
        self._context, self._run = context, context.run
        self._checkpoints = context.resources.enter_context(closing(Checkpoints(self._run)))
        self._graph = graph.compile(checkpointer=self._checkpoints.saver)
        self._config = RunnableConfig(
            configurable={"thread_id": self._run.id}, recursion_limit=_MAX_STEPS_BETWEEN_PAUSES
        )

    def open(self) -> _State:
        """The state at the run's pause; a run that has not paused yet goes from its start."""
        if self._run.record.commits:
            if not self._graph.get_state(self._config).interrupts:
                raise AidaError(f"Run {self._run.id} has lost its checkpoint. Run its command again.")
            return self._state()
        try:
            return self._advance(RunState(failed=False, questions=[], answered=[], asked=0))
        except AidaError:
            if self._run.is_remembered and self._run.record.status != "paused":  # else it has verdicts to lose
                with open_journal(self._run.root) as journal:
                    journal.forget(self._run.id)
            raise

    def keep(self, answers: dict[str, Answer]) -> None:
        """Answers are stored before they are acted on, so a kill loses none."""
        self._run.record.saved["answers"] = answers
        self._run.remember()

    def go_on(self, answers: dict[str, Answer]) -> _State:
        self.keep(answers)
        self._context.is_resuming = True
        return self._advance(Command(resume={"answers": answers}))

    def _advance(self, start: RunState | Command[Any]) -> _State:
        values = self._graph.invoke(start, self._config, context=self._context, durability="exit")
        state = self._state()
        state["would_ask"] = values.get("would_ask", [])  # untracked, so not in the checkpoint
        if not self._run.dry_run:
            if state["questions"]:
                self._run.lock()
                self._checkpoints.store_next()
            self._run.commit("paused" if state["questions"] else "done")
            self._checkpoints.drop_outdated()
            drop_used_tasks(self._run.root, self._run.id)
        return state

    def _state(self) -> _State:
        return cast(_State, self._graph.get_state(self._config).values)
