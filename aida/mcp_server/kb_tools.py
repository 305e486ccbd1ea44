"""Tools for a folder of notes. `dismiss` is a person's verdict, so there is none for it."""

from typing import Any, Literal

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import InputRequiredResult

from aida.api import kb
from aida.mcp_server import hints
from aida.mcp_server.results import CheckResult, LinkResult, RunResult
from aida.mcp_server.session import Session, ToolContext
from aida.primitives.changes.person import Audience


def add_kb_tools(server: MCPServer, session: Session) -> None:
    root, options, paths = session.root, session.options, session.paths

    @server.tool(annotations=hints.READS)
    async def kb_check(
        path: str | None = None,
        only: tuple[str, ...] = (),
        contradictions: bool = False,
        limit: int = 200,
        since: str | None = None,
    ) -> CheckResult:
        """Report on the notes' links, frontmatter, age and duplicates: the `limit` worst findings. `only` names rules.

        `contradictions` adds the search for statements that conflict; `only: ["contradiction"]` reports those alone.
        `since`, a git commit, looks for contradictions with what has changed after it.
        """

        def check(audience: Audience) -> dict[str, Any]:
            report = kb.check(
                root, paths(path), options(), audience, only=only, contradictions=contradictions, since=since
            ).to_json()
            faults_first = sorted(report["findings"], key=lambda finding: "unwritten" in finding)
            return report | {"findings": faults_first[:limit], "total_findings": len(faults_first)}

        return await session.read(CheckResult, check)

    @server.tool(annotations=hints.ASKS)
    async def kb_fix(
        context: ToolContext,
        path: str | None = None,
        dead_links: Literal["delink", "stub", "keep"] | None = None,
        yes: bool = False,
        dry_run: bool = False,
    ) -> RunResult | InputRequiredResult:
        """Repair links, frontmatter, indexes and placement."""
        chosen = options(yes=yes, dry_run=dry_run)
        return await session.run(
            context, RunResult, lambda to: kb.fix(root, paths(path), chosen, to, dead_links=dead_links)
        )

    @server.tool(annotations=hints.ADDS)
    async def kb_link(
        context: ToolContext, path: str | None = None, apply: bool = False, yes: bool = False
    ) -> LinkResult | InputRequiredResult:
        """Suggest missing links with their evidence; with `apply`, add the certain ones."""
        return await session.run(
            context, LinkResult, lambda to: kb.link(root, paths(path), options(yes=yes), to, apply=apply)
        )

    @server.tool(annotations=hints.ASKS)
    async def kb_move(context: ToolContext, old: str, new: str) -> RunResult | InputRequiredResult:
        """Propose moving a note, attachment or folder so that every link follows. The person decides."""
        return await session.run(context, RunResult, lambda to: kb.move(root, old, new, options(), to, typed=False))

    @server.tool(annotations=hints.ADDS)
    async def kb_index(
        context: ToolContext, folder: str | None = None, yes: bool = False
    ) -> RunResult | InputRequiredResult:
        """Refresh the indexes, and give `folder` one."""
        return await session.run(context, RunResult, lambda to: kb.index(root, paths(folder), options(yes=yes), to))

    @server.tool(annotations=hints.ASKS)
    async def kb_dream(
        context: ToolContext,
        part: Literal["ingest", "lint", "consolidate", "index"] | None = None,
        contradictions: bool = False,
        yes: bool = False,
    ) -> RunResult | InputRequiredResult:
        """The maintenance pass: the person settles what is stale or doubled.

        Only with `contradictions` are they asked about those, also ones that `kb_check` found. The embedded judge may
        then download a large model.
        """
        return await session.run(
            context, RunResult, lambda to: kb.dream(root, part, options(yes=yes), to, contradictions=contradictions)
        )

    @server.tool(annotations=hints.ASKS)
    async def kb_report(context: ToolContext, out: str = "aida-report.html") -> RunResult | InputRequiredResult:
        """Write the base's health as one HTML page."""
        if not out.lower().endswith(".html"):
            raise ToolError("The report is an HTML page. Give `out` a name that ends in .html.")
        return await session.run(context, RunResult, lambda to: kb.report(root, session.path(out), options(), to))
