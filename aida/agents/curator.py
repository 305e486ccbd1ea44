"""The curator: read the pending pages, judge them, and record the verdicts. Refresh puts discover and sync around it."""

from typing import Any

from langgraph.graph import END, START

from aida.agents.state import Context, Graph, Scope, State, Update, new_graph
from aida.agents.syncer import add_sync
from aida.judges.undecided import Undecided
from aida.primitives.knowledge.agent import Agent, find_agent
from aida.primitives.knowledge.briefing import read_brief, read_purpose
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.docket import Docket, Ruling
from aida.primitives.knowledge.ruling import add_pending
from aida.primitives.knowledge.screening import screen
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.sources.pending_pages import read_pending
from aida.sources.site_survey import survey_roots
from aida.sources.upstream import fetch_sources


def curate_graph() -> Graph:
    graph = new_graph().add_sequence([open_dockets, read_pages, judge_pages, record_verdicts])
    return graph.add_edge(START, "open_dockets").add_edge("record_verdicts", END)


def refresh_graph() -> Graph:
    graph = new_graph().add_sequence([open_dockets, discover, revalidate, read_pages, judge_pages, record_verdicts])
    add_sync(graph, after="record_verdicts")
    return graph.add_edge(START, "open_dockets")


def open_dockets(state: State, runtime: Scope) -> Update:
    """Every file is read now, so that a fault in one stops the run before any page is fetched."""
    context, files = runtime.context, runtime.context.run.files
    context.scratch["dockets"] = [
        Docket(DecisionLog(files, agent), SourcesFile(files, agent)) for agent in _agents(state, context)
    ]
    for docket in _dockets(context):
        if docket.pending() or docket.listed.roots:
            read_purpose(files, docket.log.agent)
    return {"report": context.judge.report(judged=0)}


def discover(state: State, runtime: Scope) -> Update:
    context, new, errors, known = runtime.context, list[str](), list[dict[str, str]](), 0
    for docket in _dockets(context):
        survey = survey_roots(context.fetcher, docket.listed, context.progress)
        docket.found = survey.roots_by_url
        added = add_pending(docket.log, docket.found)
        new, errors, known = [*new, *added], [*errors, *survey.errors], known + len(docket.found) - len(added)
    return {"report": state["report"] | {"new": new, "known": known, "errors": errors}, "failed": bool(errors)}


def revalidate(state: State, runtime: Scope) -> Update:
    """The synced pages are asked after now, so that the root is not locked while aida waits for the network."""
    fetch_sources(runtime.context.run, _agents(state, runtime.context), runtime.context.fetcher)
    return {}


def read_pages(state: State, runtime: Scope) -> Update:
    context = runtime.context
    for docket in _dockets(context):
        if docket.pending():
            context.run.remember()
            read_pending(docket, context.fetcher, context.progress)
    return {}


def judge_pages(state: State, runtime: Scope) -> Update:
    context, judged = runtime.context, 0
    for docket in _dockets(context):
        for url, reason in screen(docket.pages, docket.log).items():
            docket.rulings[url] = Ruling(reason, keep=False, certainty=0.9)
        pages = [page for page in docket.pages if page.url not in docket.rulings]
        if not pages:
            continue
        brief, judged = read_brief(context.run.files, docket.log.agent, docket.log), judged + len(pages)
        with context.progress.task(f"Judging pages ({context.judge.name})", len(pages)) as advance:
            verdicts = context.judge.curator().judge_pages(brief, pages, advance)
        for page, verdict in zip(pages, verdicts, strict=True):
            if isinstance(verdict, Undecided):
                docket.failures[page.url] = verdict.reason
            else:
                docket.rulings[page.url] = Ruling(
                    verdict.reason, verdict.keep, verdict.certainty, verdict.note, page.digest
                )
    return {"report": state["report"] | context.judge.report(judged)}


def record_verdicts(state: State, runtime: Scope) -> Update:
    run = runtime.context.run
    report: dict[str, Any] = {"decided": [], "failed": [], "skipped": 0, "agents": state["inputs"]["agents"]}
    for docket in _dockets(runtime.context):
        if docket.rulings or docket.found:
            run.lock()
        for key, value in docket.record(run).items():
            report[key] += value
    return {"report": state["report"] | report, "failed": state["failed"] or bool(report["failed"])}


def _agents(state: State, context: Context) -> list[Agent]:
    return [find_agent(context.root, name) for name in state["inputs"]["agents"]]


def _dockets(context: Context) -> list[Docket]:
    dockets: list[Docket] = context.scratch["dockets"]
    return dockets
