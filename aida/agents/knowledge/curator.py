"""The curator: read the pending pages, judge them, and record the verdicts. Refresh puts discover and sync around it."""

from typing import Any

from langgraph.graph import END, START

from aida.agents.knowledge.syncer import add_sync
from aida.agents.runtime.state import Context, Graph, Scope, State, Update, new_graph
from aida.judges.undecided import Undecided
from aida.primitives.knowledge.agent import Agent, find_agent
from aida.primitives.knowledge.briefing import read_brief, read_purpose
from aida.primitives.knowledge.curation_queue import CurationQueue, Ruling
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.ruling import add_pending
from aida.primitives.knowledge.screening import screen
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.sources.pending_pages import read_pending
from aida.sources.site_survey import survey_roots
from aida.sources.upstream import fetch_sources


def curate_graph() -> Graph:
    graph = new_graph().add_sequence([open_queues, read_pages, judge_pages, record_verdicts])
    return graph.add_edge(START, "open_queues").add_edge("record_verdicts", END)


def refresh_graph() -> Graph:
    graph = new_graph().add_sequence([open_queues, discover, revalidate, read_pages, judge_pages, record_verdicts])
    add_sync(graph, after="record_verdicts")
    return graph.add_edge(START, "open_queues")


def open_queues(state: State, runtime: Scope) -> Update:
    """Every file is read now, so that a fault in one stops the run before any page is fetched."""
    context, files = runtime.context, runtime.context.run.files
    context.scratch["queues"] = [
        CurationQueue(DecisionLog(files, agent), SourcesFile(files, agent)) for agent in _agents(state, context)
    ]
    for queue in _queues(context):
        if queue.pending() or queue.listed.roots:
            read_purpose(files, queue.log.agent)
    return {"report": context.judge.report(judged=0)}


def discover(state: State, runtime: Scope) -> Update:
    context, new, errors, known = runtime.context, list[str](), list[dict[str, str]](), 0
    for queue in _queues(context):
        survey = survey_roots(context.fetcher, queue.listed, context.progress)
        queue.found = survey.roots_by_url
        added = add_pending(queue.log, queue.found)
        new, errors, known = [*new, *added], [*errors, *survey.errors], known + len(queue.found) - len(added)
    return {"report": state["report"] | {"new": new, "known": known, "errors": errors}, "failed": bool(errors)}


def revalidate(state: State, runtime: Scope) -> Update:
    """The synced pages are asked after now, so that the root is not locked while aida waits for the network."""
    fetch_sources(runtime.context.run, _agents(state, runtime.context), runtime.context.fetcher)
    return {}


def read_pages(state: State, runtime: Scope) -> Update:
    context = runtime.context
    for queue in _queues(context):
        if queue.pending():
            context.run.remember()
            read_pending(queue, context.fetcher, context.progress)
    return {}


def judge_pages(state: State, runtime: Scope) -> Update:
    context, judged = runtime.context, 0
    for queue in _queues(context):
        for url, reason in screen(queue.pages, queue.log).items():
            queue.rulings[url] = Ruling(reason, keep=False, certainty=0.9)
        pages = [page for page in queue.pages if page.url not in queue.rulings]
        if not pages:
            continue
        brief, judged = read_brief(context.run.files, queue.log.agent, queue.log), judged + len(pages)
        with context.progress.task(f"Judging pages ({context.judge.name})", len(pages)) as advance:
            verdicts = context.judge.curator().judge_pages(brief, pages, advance)
        for page, verdict in zip(pages, verdicts, strict=True):
            if isinstance(verdict, Undecided):
                queue.failures[page.url] = verdict.reason
            else:
                queue.rulings[page.url] = Ruling(
                    verdict.reason, verdict.keep, verdict.certainty, verdict.note, page.digest
                )
    return {"report": state["report"] | context.judge.report(judged)}


def record_verdicts(state: State, runtime: Scope) -> Update:
    run = runtime.context.run
    report: dict[str, Any] = {"decided": [], "failed": [], "skipped": 0, "agents": state["inputs"]["agents"]}
    for queue in _queues(runtime.context):
        if queue.rulings or queue.found:
            run.lock()
        for key, value in queue.record(run).items():
            report[key] += value
    return {"report": state["report"] | report, "failed": state["failed"] or bool(report["failed"])}


def _agents(state: State, context: Context) -> list[Agent]:
    return [find_agent(context.root, name) for name in state["inputs"]["agents"]]


def _queues(context: Context) -> list[CurationQueue]:
    queues: list[CurationQueue] = context.scratch["queues"]
    return queues
