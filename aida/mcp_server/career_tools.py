"""Tools for the career record. The calling model is remote, so it is never given a private value."""

from typing import Any, Literal

from mcp.server.mcpserver import MCPServer
from mcp.types import InputRequiredResult

from aida.api import career
from aida.mcp_server import hints
from aida.mcp_server.results import DocumentsResult, Findings, Result, ReviewResult, RunResult
from aida.mcp_server.session import Session, ToolContext
from aida.primitives.language.languages import DEFAULT_LANGUAGE, LanguageCode

Formats = tuple[Literal["md", "pdf", "docx"], ...]


def add_career_tools(server: MCPServer, session: Session) -> None:
    root, options = session.root, session.options

    async def write(
        context: ToolContext, kind: str, people: list[str], job: str | None, out: str, **how: Any
    ) -> DocumentsResult | InputRequiredResult:
        return await session.run(
            context,
            DocumentsResult,
            lambda to: career.write(
                root, kind, people, options(), to, job=session.job(job), out=session.path(out), **how
            ),
        )

    @server.tool(annotations=hints.ADDS)
    async def career_init(name: str) -> RunResult:
        """Start a person's career record."""
        return await session.read(RunResult, lambda to: career.init(root, name, options(), to).to_json())

    @server.tool(annotations=hints.ASKS)
    async def career_import(
        context: ToolContext, file: str, person: str | None = None
    ) -> RunResult | InputRequiredResult:
        """Take in a CV that lies under the root: JSON Resume, RenderCV, LinkedIn's export, PDF, DOCX or Markdown."""
        return await session.run(
            context,
            RunResult,
            lambda to: career.import_resume(root, session.path_with_members(file), options(), to, person=person),
        )

    @server.tool(annotations=hints.READS)
    async def career_export(person: str) -> Result:
        """A person's record as JSON Resume, without what is private."""
        return await session.read(Result, lambda to: career.export(root, person, to))

    @server.tool(annotations=hints.READS)
    async def career_validate() -> Findings:
        """Report every fault in the record's files."""
        return await session.read(Findings, lambda to: career.validate(root, options(), to))

    @server.tool(annotations=hints.READS_THE_WEB)
    async def career_review(person: str, job: str | None = None) -> ReviewResult:
        """Score a record and list its gaps. `job` is an advert's file or URL."""
        return await session.read(
            ReviewResult, lambda to: career.review(root, person, options(), to, job=session.job(job), private=False)
        )

    @server.tool(annotations=hints.ASKS_AND_FETCHES)
    async def career_interview(
        context: ToolContext, person: str, job: str | None = None
    ) -> RunResult | InputRequiredResult:
        """Have the person answer up to ten questions about the record's gaps. If it pauses, `resume` goes on."""
        return await session.run(
            context, RunResult, lambda to: career.interview(root, person, options(), to, job=session.job(job))
        )

    @server.tool(annotations=hints.ASKS_AND_FETCHES)
    async def career_cv(
        context: ToolContext,
        person: str,
        job: str | None = None,
        pages: int | None = None,
        formats: Formats = ("md",),
        lang: LanguageCode = DEFAULT_LANGUAGE,
        out: str = "documents",
    ) -> DocumentsResult | InputRequiredResult:
        """Write a CV, tailored to the advert `job`, with the source of every line."""
        return await write(context, "cv", [person], job, out, pages=pages, formats=formats, lang=lang)

    @server.tool(annotations=hints.ASKS_AND_FETCHES)
    async def career_tandem(
        context: ToolContext,
        first: str,
        second: str,
        job: str | None = None,
        shares: list[int] | None = None,
        formats: Formats = ("md",),
        lang: LanguageCode = DEFAULT_LANGUAGE,
        out: str = "documents",
    ) -> DocumentsResult | InputRequiredResult:
        """Write a job-sharing application: two CVs and a joint profile. `shares` are two percentages of a week."""
        return await write(context, "tandem", [first, second], job, out, shares=shares, formats=formats, lang=lang)

    @server.tool(annotations=hints.ASKS)
    async def career_intro(
        context: ToolContext,
        person: str,
        talk: str | None = None,
        audience: str | None = None,
        lang: LanguageCode = DEFAULT_LANGUAGE,
        out: str = "documents",
    ) -> DocumentsResult | InputRequiredResult:
        """Write a speaker's introduction in four lengths."""
        return await write(context, "intro", [person], None, out, talk=talk, listeners=audience, lang=lang)
