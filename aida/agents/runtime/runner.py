"""Runs a graph from one pause to the next, and commits what it approved at each."""

from collections.abc import Mapping
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from importlib import import_module
from pathlib import Path
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command
from langsmith import tracing_context

from aida.agents.runtime.checkpoints import Checkpoints
from aida.agents.runtime.state import Context, Graph, State
from aida.primitives.changes.journal import open_journal
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import Audience, Person
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import Options
from aida.primitives.core.questions import Answer, checked_answers

# A paused run stores its graph's name, and its checkpoint the names of nodes: neither may change.
GRAPHS = {
    "curate": "knowledge.curator.curate_graph",
    "refresh": "knowledge.curator.refresh_graph",
    "review": "knowledge.reviewer.review_graph",
    "sync": "knowledge.syncer.sync_graph",
    "fix": "kb.gardener.fix_graph",
    "plan": "kb.gardener.plan_graph",
    "move": "kb.gardener.move_graph",
    "index": "kb.gardener.index_graph",
    "link": "kb.linker.link_graph",
    "dream": "kb.dreamer.dream_graph",
    "import": "career.importer.import_graph",
    "interview": "career.interviewer.interview_graph",
    "write": "career.cv_writer.writer_graph",
    "report": "kb.reporter.report_graph",
    "undo": "runtime.undoer.undo_graph",
}
_MAX_STEPS_BETWEEN_PAUSES = 200


def load_graph(name: str) -> Graph:
    if name not in GRAPHS:
        raise AidaError(f"This aida has no graph `{name}`; a newer one began the run. Upgrade aida.")
    module, _, builder = GRAPHS[name].rpartition(".")
    graph: Graph = getattr(import_module(f"aida.agents.{module}"), builder)()
    return graph


def start(
    graph: str, command: str, root: Path, inputs: dict[str, Any], options: Options, audience: Audience
) -> Outcome:
    with Run(root, command, dry_run=options.dry_run, progress=audience.progress) as run:
        run.record.saved = {"graph": graph, "inputs": inputs, "options": asdict(options)}
        return _drive(run, options, {}, audience.person)


def resume(root: Path, run_id: str, answers: Mapping[str, Any], now: Options, audience: Audience) -> Outcome:
    with Run.reopen(root, run_id, dry_run=now.dry_run, progress=audience.progress) as run:
        if run.record.status not in ("paused", "interrupted"):
            raise AidaError(f"Run {run.id} is {run.record.status}; there is nothing to resume.")
        own = Options(**run.record.saved["options"])
        return _drive(run, replace(own, yes=own.yes or now.yes, dry_run=now.dry_run), answers, audience.person)


def _drive(run: Run, options: Options, given: Mapping[str, Any], person: Person | None) -> Outcome:
    with ExitStack() as resources:
        # LangSmith's variables in the environment must not send anyone's notes to a tracing service.
        resources.enter_context(tracing_context(enabled=False))
        execution = _Execution(Context(run, options, resources))
        state = execution.open()
        answers = run.record.saved.get("answers", {}) | checked_answers(state["questions"], given)
        if options.yes:
            answers = {
                one["id"]: {"choice": "yes"} for one in state["questions"] if one.get("kind") == "safe"
            } | answers
        if state["questions"] and (answers or run.dry_run):
            state = execution.go_on(answers)
        while state["questions"] and person and not run.dry_run:
            answers = {}
            for more in person.answer(state["questions"], run.proposals):
                answers |= more
                execution.keep(answers)
            has_stopped = len(answers) < len(state["questions"])
            state = execution.go_on(answers) if answers else state
            if has_stopped:
                break
        questions = [*execution.context.scratch.get("would_ask", []), *state["questions"]]
        return Outcome.of(run, state["report"], questions, failed=state["failed"])


class _Execution:
    def __init__(self, context: Context) -> None:
        self.context, self._run = context, context.run
        self._checkpoints = context.resources.enter_context(closing(Checkpoints(self._run)))
        self._graph = load_graph(self._run.record.saved["graph"]).compile(checkpointer=self._checkpoints.saver)
        self._config = RunnableConfig(
            configurable={"thread_id": self._run.id}, recursion_limit=_MAX_STEPS_BETWEEN_PAUSES
        )

    def open(self) -> State:
        """The state at the run's pause; a run that has not paused yet goes from its start."""
        if self._run.record.sitting:
            if not self._graph.get_state(self._config).interrupts:
                raise AidaError(f"Run {self._run.id} has lost its checkpoint. Run its command again.")
            return self._state()
        inputs = self._run.record.saved["inputs"]
        try:
            return self._advance(
                State(inputs=inputs, memory={}, report={}, failed=False, questions=[], answered=[], asked=0)
            )
        except AidaError:
            if self._run.is_remembered:
                with open_journal(self._run.root) as journal:
                    journal.forget(self._run.id)
            raise

    def keep(self, answers: dict[str, Answer]) -> None:
        """Answers are stored before they are acted on, so a kill loses none."""
        self._run.record.saved["answers"] = answers
        self._run.remember()

    def go_on(self, answers: dict[str, Answer]) -> State:
        self.keep(answers)
        self.context.scratch["is_resuming"] = True
        return self._advance(Command(resume={"answers": answers}))

    def _advance(self, start: State | Command[Any]) -> State:
        self._graph.invoke(start, self._config, context=self.context, durability="exit")
        state = self._state()
        if not self._run.dry_run:
            if state["questions"]:
                self._run.lock()
                self._checkpoints.store_next()
            self._run.commit("paused" if state["questions"] else "done")
            self._checkpoints.drop_outdated()
        return state

    def _state(self) -> State:
        return cast(State, self._graph.get_state(self._config).values)
