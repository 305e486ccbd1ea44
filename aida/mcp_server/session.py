"""Running an operation for a tool call: within the root, and with the person as the only one who answers."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import anyio.to_thread
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ElicitRequest, ElicitResult, InputRequiredResult

from aida.api import runs
from aida.mcp_server.elicitation import answers_in, form_for
from aida.mcp_server.results import Result
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import Audience
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.core.root import inside

Shape = TypeVar("Shape", bound=Result)
Value = TypeVar("Value")
ToolContext = Context[Any, Any]
# From this revision on, a server asks by returning its question, and the client calls again with the answer.
_ASKS_BY_RETURNING = "2026-07-28"
# Clients give up on a call after some such rounds. The run then stays paused, and the `resume` tool goes on.
_MOST_ROUNDS = 8


class _Notices(Progress):
    def __init__(self) -> None:
        self.said: list[str] = []

    def notice(self, text: str) -> None:
        self.said.append(text)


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
        notices = _Notices()
        return shape.model_validate({**await _call(lambda: operation(Audience(notices))), "notices": notices.said})

    async def run(
        self, context: ToolContext, shape: type[Shape], operation: Callable[[Audience], Outcome]
    ) -> Shape | InputRequiredResult:
        notices, rounds = _Notices(), 0
        audience = Audience(notices)
        if context.request_state:
            run, _, asked = context.request_state.partition(" ")
            outcome, rounds = await _call(lambda: runs.resume(self.root, run, {}, self.options(), audience)), int(asked)
            outcome, goes_on = await self._answered(outcome, (context.input_responses or {}).get("answers"), audience)
        else:
            outcome, goes_on = await _call(lambda: operation(audience)), _can_ask(context)
        while goes_on and outcome.status == "paused" and rounds < _MOST_ROUNDS:
            form = form_for(outcome)
            if (context.protocol_version or "") >= _ASKS_BY_RETURNING:
                return InputRequiredResult(
                    input_requests={"answers": ElicitRequest(params=form)}, request_state=f"{outcome.run} {rounds + 1}"
                )
            reply = await context.session.elicit_form(form.message, form.requested_schema, context.request_id)
            outcome, goes_on = await self._answered(outcome, reply, audience)
        return shape.model_validate(_for_the_model(outcome, notices.said))

    async def _answered(self, outcome: Outcome, reply: object, audience: Audience) -> tuple[Outcome, bool]:
        content = reply.content if isinstance(reply, ElicitResult) and reply.action == "accept" else None
        answers = answers_in(content or {}, outcome.questions)
        if not answers:
            return outcome, False
        return await _call(lambda: runs.resume(self.root, outcome.run, answers, self.options(), audience)), True


def _for_the_model(outcome: Outcome, notices: list[str]) -> dict[str, Any]:
    """A diff may show any file, and an import's or interview's questions quote private fields: both are held back."""
    shown = outcome.to_json()
    shown["changes"] = [{key: value for key, value in one.items() if key != "diff"} for one in shown["changes"]]
    if not outcome.command.startswith(("career import", "career interview")):
        return shown | {"notices": notices}
    kept = {
        name: shown[name]
        for name in ("run", "status", "person", "asked", "score_before", "score_after")
        if name in shown
    }
    questions = [
        {"id": one["id"], "text": "For the person alone.", "choices": one["choices"], "file": None}
        for one in outcome.questions
    ]
    return kept | {"changes": [], "questions": questions}


def _can_ask(context: ToolContext) -> bool:
    offered = context.client_capabilities.elicitation if context.client_capabilities else None
    return offered is not None and (offered.form is not None or offered.url is None)


async def _call(operation: Callable[[], Value]) -> Value:
    try:
        return await anyio.to_thread.run_sync(operation)
    except (AidaError, OSError) as error:
        raise ToolError(str(error)) from None
