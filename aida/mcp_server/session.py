"""Running an operation for a tool call: within the root, and with the person as the only one who approves."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ElicitRequest, ElicitResult, InputRequiredResult

from aida.api import runs
from aida.mcp_server.calls import ToolContext, current_call
from aida.mcp_server.disclosure import for_the_model, questions_to_relay
from aida.mcp_server.elicitation import answers_in, form_for
from aida.mcp_server.results import Result
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import Audience
from aida.primitives.core.errors import PausedError
from aida.primitives.core.options import Options
from aida.primitives.core.root import inside

__all__ = ["Session", "ToolContext"]

Shape = TypeVar("Shape", bound=Result)
# From this revision on, a server asks by returning its question, and the client calls again with the answer.
_ASKS_BY_RETURNING = "2026-07-28"
# Clients give up on a call after some such rounds. The run then stays paused, and the `resume` tool goes on.
_MOST_FORMS = 8
_FOR_TASKS = "Read each task with `task`, and hand in with `submit_verdicts`. Until then the report's fields are blank."


class Session:
    def __init__(self, root: Path, options: Options) -> None:
        """The judge and the admitted hosts are the server's flags; no tool takes them."""
        self.root, self._options = root, options

    def options(self, *, yes: bool = False, dry_run: bool = False) -> Options:
        return replace(self._options, yes=yes, dry_run=dry_run or self._options.dry_run)

    def path(self, given: str) -> Path:
        return self.root / inside(self.root, given)

    def path_with_members(self, given: str) -> Path:
        """For a folder that is read whole: no symlink in it may lead out either."""
        for member in self.path(given).rglob("*"):
            inside(self.root, str(member))
        return self.path(given)

    def paths(self, given: str | None) -> list[Path]:
        return [self.path(given)] if given else []

    def job(self, given: str | None) -> str | Path | None:
        return given if not given or given.startswith(("http://", "https://")) else self.path(given)

    async def read(self, shape: type[Shape], operation: Callable[[Audience], Mapping[str, Any]]) -> Shape:
        try:
            return _result(shape, await current_call.get().work(operation))
        except PausedError as paused:
            return _result(shape, for_the_model(self.root, paused.outcome))

    async def run(
        self, context: ToolContext, shape: type[Shape], operation: Callable[[Audience], Outcome], *, relay: bool = False
    ) -> Shape | InputRequiredResult:
        """Questions go to the person as forms. With `relay`, those that the model may put to them go to the model."""
        forms = 0
        if context.request_state:
            run, _, asked = context.request_state.partition(" ")
            outcome, forms = await self._resume(run, {}), int(asked)
            outcome, goes_on = await self._answered(outcome, (context.input_responses or {}).get("answers"))
        else:
            outcome, goes_on = await _outcome(operation), current_call.get().can_ask
        while goes_on and outcome.status == "paused" and outcome.questions and forms < _MOST_FORMS:
            if relay and questions_to_relay(self.root, outcome):
                break
            form, forms = form_for(outcome), forms + 1
            if (context.protocol_version or "") >= _ASKS_BY_RETURNING:
                return InputRequiredResult(
                    input_requests={"answers": ElicitRequest(params=form)}, request_state=f"{outcome.run} {forms}"
                )
            reply = await context.session.elicit_form(form.message, form.requested_schema, context.request_id)
            outcome, goes_on = await self._answered(outcome, reply)
        return _result(shape, for_the_model(self.root, outcome))

    def relay(self, run: str, question: str, words: str, audience: Audience) -> Outcome:
        """The one answer that a model may pass on: what the person told it in an interview, which approves nothing."""
        outcome = runs.resume(self.root, run, {}, self.options(), audience)
        if question not in questions_to_relay(self.root, outcome):
            raise ToolError(f"`{question}` is no open interview question that you may relay. {_for_the_person(run)}")
        return runs.resume(self.root, run, {question: words}, self.options(), audience)

    async def _answered(self, outcome: Outcome, reply: object) -> tuple[Outcome, bool]:
        content = reply.content if isinstance(reply, ElicitResult) and reply.action == "accept" else None
        answers = answers_in(content or {}, outcome.questions)
        return (await self._resume(outcome.run, answers), True) if answers else (outcome, False)

    async def _resume(self, run: str, answers: Mapping[str, Any]) -> Outcome:
        return await _outcome(lambda audience: runs.resume(self.root, run, answers, self.options(), audience))


async def _outcome(operation: Callable[[Audience], Outcome]) -> Outcome:
    try:
        return await current_call.get().work(operation)
    except PausedError as paused:
        outcome: Outcome = paused.outcome
        return outcome


def _result(shape: type[Shape], report: Mapping[str, Any]) -> Shape:
    filled = {**report, "notices": [] if report.get("withheld") else current_call.get().notices}
    if report.get("status") == "paused":
        hint = _FOR_TASKS if report.get("tasks") else _for_the_person(report["run"])
        filled = shape.blank() | {"next": hint} | filled
    return shape.model_validate(filled)


def _for_the_person(run: str) -> str:
    form = "by a form if you call `resume`, or " * current_call.get().can_ask
    return f"Only the person can answer: {form}with `aida resume {run}` in a terminal."
