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
Theme = Literal["classic", "modern", "academic"]
Paper = Literal["a4", "letter"] | None
Extras = tuple[Literal["photo", "address", "born"], ...]


def add_career_tools(server: MCPServer, session: Session) -> None:
    root, options = session.root, session.options

    async def write(
        context: ToolContext, kind: str, people: list[str], job: str | None, out: str, **how: Any
    ) -> DocumentsResult | InputRequiredResult:
        return await session.run(
            context,
            DocumentsResult,
            lambda audience: career.write(
                root, kind, people, options(), audience, job=session.job(job), out=session.path(out), **how
            ),
        )

    @server.tool(annotations=hints.ADDS)
    async def career_init(name: str) -> RunResult:
        """Start a person's career record."""
        return await session.read(RunResult, lambda to: career.init(root, name, options(), to).to_json())

    @server.tool(annotations=hints.ASKS)
    async def career_import(
        context: ToolContext, file: str, person: str | None = None, review: bool = False
    ) -> RunResult | InputRequiredResult:
        """Take in a CV that lies under the root: JSON Resume, RenderCV, LinkedIn's export, PDF, DOCX or Markdown.

        With `review` the person can correct how a document was read.
        """
        return await session.run(
            context,
            RunResult,
            lambda to: career.import_resume(
                root, session.path_with_members(file), options(), to, person=person, review=review
            ),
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
        context: ToolContext, person: str, job: str | None = None, relay: bool = False, read_back: bool = False
    ) -> RunResult | InputRequiredResult:
        """Have the person answer up to ten questions about the record's gaps. If it pauses, `resume` goes on.

        With `relay` you get the questions, put them in the chat, and pass the person's words to `career_answer`.
        Without it, `read_back` lets the person keep, edit or drop each answer.
        """
        return await session.run(
            context,
            RunResult,
            lambda to: career.interview(
                root, person, options(), to, job=session.job(job), read_back=read_back and not relay
            ),
            relay=relay,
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
        theme: Theme = "classic",
        paper: Paper = None,
        show: Extras = (),
    ) -> DocumentsResult | InputRequiredResult:
        """Write a CV, tailored to the advert `job`, with the source of every line."""
        look = {"theme": theme, "paper": paper, "show": show}
        return await write(context, "cv", [person], job, out, pages=pages, formats=formats, lang=lang, **look)

    @server.tool(annotations=hints.ASKS_AND_FETCHES)
    async def career_apply(
        context: ToolContext,
        person: str,
        job: str,
        to: str | None = None,
        position: str | None = None,
        pages: int | None = None,
        formats: Formats = ("md",),
        lang: LanguageCode = DEFAULT_LANGUAGE,
        out: str = "applications",
        theme: Theme = "classic",
        paper: Paper = None,
        show: Extras = (),
    ) -> RunResult | InputRequiredResult:
        """Write a CV and a cover letter for the advert `job`. The person is asked why they apply.

        `to` is the employer's address, with `;` between its lines, and `position` the job's title, if the advert lacks them."""
        how = {"to": to, "position": position, "theme": theme, "paper": paper, "show": show}
        return await write(context, "apply", [person], job, out, pages=pages, formats=formats, lang=lang, **how)

    @server.tool(annotations=hints.ASKS_AND_FETCHES)
    async def career_match(
        context: ToolContext, person: str, job: str, review: bool = False
    ) -> RunResult | InputRequiredResult:
        """Which requirements of the advert `job` the record meets, and by which lines.

        With `review`, the person pins or rejects each."""
        return await session.run(
            context,
            RunResult,
            lambda to: career.match(root, person, session.job(job) or job, options(), to, review=review),
        )

    @server.tool(annotations=hints.READS)
    async def career_verify(person: str, file: str) -> Result:
        """The claims of a CV or letter under the root that the record does not bear out. Run it on any that you write."""
        return await session.read(
            Result, lambda to: career.verify(root, person, session.path(file), options(), to, private=False).to_json()
        )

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
        to: str | None = None,
        position: str | None = None,
        theme: Theme = "classic",
        paper: Paper = None,
        show: Extras = (),
    ) -> DocumentsResult | InputRequiredResult:
        """Write a job-sharing application: two CVs and a joint profile. `shares` are two percentages of a week."""
        how = {"formats": formats, "lang": lang, "to": to, "theme": theme, "paper": paper, "show": show}
        return await write(context, "tandem", [first, second], job, out, shares=shares, position=position, **how)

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
