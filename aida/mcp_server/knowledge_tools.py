"""Tools for an agent's knowledge. `promote` is a person's verdict, so there is none for it."""

from typing import Literal

from mcp.server.mcpserver import MCPServer
from mcp.types import InputRequiredResult

from aida.api import knowledge
from aida.mcp_server import hints
from aida.mcp_server.results import AuditResult, CurateResult, IndexResult, RunResult, SearchResult, SyncResult
from aida.mcp_server.session import Session, ToolContext


def add_knowledge_tools(server: MCPServer, session: Session) -> None:
    root, options = session.root, session.options

    @server.tool(annotations=hints.ADDS)
    async def knowledge_init(
        agent: str,
        description: str = "",
        urls: tuple[str, ...] = (),
        max_urls: int | None = None,
        ref: str | None = None,
        path: str | None = None,
        include: tuple[str, ...] = (),
        exclude: tuple[str, ...] = (),
        selector: str | None = None,
        skill: bool = False,
        layout: int | None = None,
        max_tokens: int | None = None,
    ) -> RunResult:
        """Create an agent's knowledge folder. Pages are judged by `description`; `urls` are where discovery starts.

        Each is a site, a folder of the workspace, or a git repository with `ref` and `path`. `include` and `exclude`
        are patterns as in .gitignore; `selector` is CSS.
        """
        return await session.read(
            RunResult,
            lambda to: knowledge.init(
                root,
                agent,
                description,
                urls,
                options(),
                to,
                max_urls=max_urls and max(1, max_urls),
                ref=ref,
                path=path,
                include=include,
                exclude=exclude,
                selector=selector,
                skill=skill,
                layout=layout,
                max_tokens=max_tokens,
            ).to_json(),
        )

    @server.tool(annotations=hints.READS)
    async def knowledge_search(agent: str, query: str, max_tokens: int = 2000) -> SearchResult:
        """Look a question up in an agent's documentation: the best passages, each with its source, file and line."""
        return await session.read(
            SearchResult, lambda to: knowledge.search(root, agent, query, to, max_tokens=max_tokens)
        )

    @server.tool(annotations=hints.READS_THE_WEB)
    async def knowledge_index(agent: str | None = None) -> IndexResult:
        """Prepare search by meaning, when a search says `by_meaning: false`. It may download a model of 24 MB."""
        return await session.read(IndexResult, lambda to: knowledge.index(root, agent, to))

    @server.tool(annotations=hints.ADDS)
    async def knowledge_wire(agent: str | None = None) -> RunResult:
        """Add the lines that tell an agent, or all, where its knowledge is and how to search it."""
        return await session.read(RunResult, lambda to: knowledge.wire(root, agent, options(), to).to_json())

    @server.tool(annotations=hints.ADDS_FROM_THE_WEB)
    async def knowledge_discover(agent: str) -> RunResult:
        """Find the pages under the agent's roots, and add the new ones as pending."""
        return await session.read(RunResult, lambda to: knowledge.discover(root, agent, options(), to).to_json())

    @server.tool(annotations=hints.ADDS_FROM_THE_WEB)
    async def knowledge_curate(agent: str, dry_run: bool = False, rejudge: bool = False) -> CurateResult:
        """Judge each pending page against the agent's purpose. `rejudge` adds those judged for an earlier one."""
        return await session.read(
            CurateResult,
            lambda to: knowledge.curate(root, agent, options(dry_run=dry_run), to, rejudge=rejudge).to_json(),
        )

    @server.tool(annotations=hints.ADDS)
    async def knowledge_review(
        context: ToolContext,
        agent: str,
        urls: tuple[str, ...] = (),
        status: Literal["in-use", "rejected"] | None = None,
        locked: bool = False,
    ) -> RunResult | InputRequiredResult:
        """Have the person confirm or override the verdicts, the least certain first.

        To correct a verdict, name its page in `urls`. `locked` includes the verdicts that people gave.
        """
        return await session.run(
            context,
            RunResult,
            lambda to: knowledge.review(root, agent, options(), to, urls=urls, status=status, locked=locked),
        )

    @server.tool(annotations=hints.ASKS_AND_FETCHES)
    async def knowledge_sync(
        context: ToolContext, agent: str | None = None, yes: bool = False
    ) -> SyncResult | InputRequiredResult:
        """Make the notes' marked sections equal to their pages, for one agent or all."""
        return await session.run(context, SyncResult, lambda to: knowledge.sync(root, agent, options(yes=yes), to))

    @server.tool(annotations=hints.ASKS_AND_FETCHES)
    async def knowledge_refresh(
        context: ToolContext, agent: str | None = None, yes: bool = False, rejudge: bool = False
    ) -> SyncResult | InputRequiredResult:
        """Discover, curate and sync as one run, for one agent or all."""
        return await session.run(
            context, SyncResult, lambda to: knowledge.refresh(root, agent, options(yes=yes), to, rejudge=rejudge)
        )

    @server.tool(annotations=hints.READS_THE_WEB)
    async def knowledge_status(agent: str | None = None) -> SyncResult:
        """Show what sync would change."""
        return await session.read(SyncResult, lambda to: knowledge.status(root, agent, options(), to).to_json())

    @server.tool(annotations=hints.READS)
    async def knowledge_audit(agent: str | None = None) -> AuditResult:
        """List pending pages, old verdicts and pages never synced."""
        return await session.read(AuditResult, lambda to: knowledge.audit(root, agent, options(), to))
