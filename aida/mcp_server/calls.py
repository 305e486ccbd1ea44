"""What happens around every tool call: its result is bounded, its progress is reported, and it can be cancelled."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

import anyio
import anyio.to_thread
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, TextContent

from aida.mcp_server.paging import Pages, as_text
from aida.primitives.changes.person import Audience
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Advance, Progress

Value = TypeVar("Value")
ToolContext = Context[Any, Any]
PAGING_TOOL = "more"
_REPORT_SECONDS = 0.25
# A client gives up on a silent call, so work that counts nothing is reported too.
_QUIET_REPORTS = 20
_MOST_ERROR_CHARACTERS = 8000
# Where a tool lacks these, it goes on without them: the person is then asked.
_APPROVALS = ("yes", "answers")


class _Cancelled(BaseException):
    """Like Ctrl-C, it passes every handler on its way out."""


class Call(Progress):
    """The operation's threads count their steps here, and the event loop reports them."""

    def __init__(self, context: ToolContext | None) -> None:
        self.notices: list[str] = []
        self._context = context
        self._is_cancelled = False
        self._guard = threading.Lock()
        self._steps, self._reports, self._message = 0, 0, "Working"

    @property
    def can_ask(self) -> bool:
        """Whether the client shows forms."""
        capabilities = self._context.client_capabilities if self._context else None
        offered = capabilities.elicitation if capabilities else None
        return offered is not None and (offered.form is not None or offered.url is None)

    def notice(self, text: str) -> None:
        self.notices.append(text)

    def stop_if_cancelled(self) -> None:
        if self._is_cancelled:
            raise _Cancelled

    @contextmanager
    def task(self, label: str, total: int | None = None) -> Iterator[Advance]:
        start = self._steps

        def advance(steps: int) -> None:
            self.stop_if_cancelled()
            with self._guard:
                self._steps += steps
                self._message = f"{label}: {self._steps - start:,}" + (f" of {total:,}" if total else "")

        advance(0)
        yield advance
        self._message = "Working"

    async def work(self, operation: Callable[[Audience], Value]) -> Value:
        """Run the operation in a thread. A cancelled one stops at its next step, and before it writes."""
        results: list[Value] = []
        errors: list[BaseException] = []
        async with anyio.create_task_group() as group:
            group.start_soon(self._watch, results)
            try:
                results.append(await anyio.to_thread.run_sync(operation, Audience(self)))
            except (Exception, BaseExceptionGroup, _Cancelled) as error:
                errors.append(error)  # raised in here, it would leave as a group
            group.cancel_scope.cancel()
        await anyio.lowlevel.checkpoint()
        if errors:
            raise errors[0]
        return results[0]

    async def _watch(self, results: list[Any]) -> None:
        said, quiet = None, 0
        try:
            while True:
                await anyio.sleep(_REPORT_SECONDS)
                quiet += 1
                if self._context and (self._message != said or quiet >= _QUIET_REPORTS):
                    said, quiet, self._reports = self._message, 0, self._reports + 1
                    # The number must rise with every report, and no total is known for a run of several stages.
                    await self._context.report_progress(self._steps + self._reports, None, said)
        finally:
            self._is_cancelled = not results


current_call: ContextVar[Call] = ContextVar("current_call")


class Server(MCPServer):
    def __init__(self, name: str, **settings: Any) -> None:
        super().__init__(name, **settings)
        self.pages = Pages()

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: ToolContext | None = None
    ) -> CallToolResult | InputRequiredResult:
        token = current_call.set(Call(context))
        try:
            await self._check_names(name, arguments)
            result = await super().call_tool(name, arguments, context)
        except ToolError as error:
            if isinstance(error.__cause__, AidaError | OSError):
                raise ToolError(_bounded(f"Error executing tool {name}: {error.__cause__}")) from None
            error.args = (_bounded(str(error)),)
            raise
        finally:
            current_call.reset(token)
        if isinstance(result, InputRequiredResult) or name == PAGING_TOOL:
            return result
        page = self.pages.first(result.structured_content)
        return CallToolResult(content=[TextContent(type="text", text=as_text(page))], structured_content=page)

    async def _check_names(self, name: str, arguments: dict[str, Any]) -> None:
        """The SDK drops an unknown argument, so a tool that has no `dry_run` would write in spite of one."""
        for tool in await self.list_tools():
            if tool.name == name:
                known = list(tool.input_schema["properties"])
                unknown = [one for one in arguments if one not in known]
                if wrong := [one for one in unknown if one not in _APPROVALS]:
                    raise ToolError(
                        f"`{name}` has no argument `{wrong[0]}`, and did nothing. "
                        f"It takes {', '.join(known) or 'none'}."
                    )
                for one in unknown:
                    current_call.get().notice(f"`{one}` was ignored: `{name}` takes no approval from you.")


def _bounded(message: str) -> str:
    return message if len(message) <= _MOST_ERROR_CHARACTERS else f"{message[:_MOST_ERROR_CHARACTERS]} … (cut)"
