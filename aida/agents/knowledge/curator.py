"""The curator: read the pending pages, judge them, and record the verdicts. Refresh puts discover and sync around it."""

from dataclasses import replace
from operator import or_
from typing import Annotated, Any

from langgraph.channels import UntrackedValue
from langgraph.graph import END, START

from aida.agents.knowledge.syncer import AgentInputs, SyncReport, add_sync
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Context, Graph, JudgeReport, RunState, Scope, new_graph, with_judge
from aida.judges import curation
from aida.judges.undecided import Undecided
from aida.primitives.knowledge.agent import Agent, find_agent
from aida.primitives.knowledge.briefing import read_brief, read_purpose
from aida.primitives.knowledge.budget import within_budget
from aida.primitives.knowledge.curation_queue import CurationQueue, Ruling
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.moves import follow_roots
from aida.primitives.knowledge.reopening import is_kept_whole, judged_for_another, purpose_digest, to_reopen
from aida.primitives.knowledge.ruling import add_pending
from aida.primitives.knowledge.screening import screen
from aida.primitives.knowledge.search.indexing import index_pages
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.primitives.knowledge.stored_text import stored_texts, without_pages
from aida.sources.pending_pages import read_pending
from aida.sources.renames import find_renames, find_splits
from aida.sources.rest_of_site import rest_of_site
from aida.sources.search_pages import renew_rejected
from aida.sources.site_survey import survey_roots
from aida.sources.upstream import fetch_sources


class CurateReport(JudgeReport, total=False):
    decided: list[dict[str, Any]]
    failed: list[dict[str, Any]]
    left_out: list[dict[str, Any]]
    renamed: list[dict[str, str]]
    redescribed: list[str]
    """The pages whose verdicts were given for an earlier description."""
    skipped: int
    agents: list[str]


class CurateState(RunState, total=False):
    queues: Annotated[list[CurationQueue], UntrackedValue]
    report: Annotated[CurateReport, or_]


class RefreshReport(CurateReport, SyncReport, total=False):
    new: list[str]
    known: int
    moved: list[dict[str, Any]]
    errors: list[dict[str, str]]


class RefreshState(RunState, total=False):
    """The keys of `CurateState` and `SyncState`."""

    queues: Annotated[list[CurationQueue], UntrackedValue]
    refusals: dict[str, list[str]]
    report: Annotated[RefreshReport, or_]


@Workflow
def curate_graph() -> Graph[CurateState, AgentInputs]:
    graph = new_graph(CurateState, AgentInputs).add_sequence([open_queues, read_pages, judge_pages, record_verdicts])
    return graph.add_edge(START, "open_queues").add_edge("record_verdicts", END)


@Workflow
def refresh_graph() -> Graph[RefreshState, AgentInputs]:
    graph = new_graph(RefreshState, AgentInputs).add_node(open_queues).add_sequence([discover, revalidate])
    graph.add_sequence([read_pages, judge_pages, record_verdicts])
    graph.add_edge("open_queues", "discover").add_edge("revalidate", "read_pages")
    add_sync(graph, after="record_verdicts")
    return graph.add_edge(START, "open_queues")


def open_queues(state: CurateState, runtime: Scope[AgentInputs]) -> CurateState:
    """Every file is read now, so that a fault in one stops the run before any page is fetched."""
    context, files = runtime.context, runtime.context.run.files
    queues = [CurationQueue(DecisionLog(files, agent), SourcesFile(files, agent)) for agent in _agents(context)]
    for queue in queues:
        if queue.pending() or queue.listed.roots:
            read_purpose(files, queue.log.agent)
    return {"queues": queues, "report": with_judge(CurateReport(), context.judge, 0)}


def discover(state: RefreshState, runtime: Scope[AgentInputs]) -> RefreshState:
    context, queues, new, errors, known = runtime.context, [], list[str](), list[dict[str, str]](), 0
    moved: list[dict[str, Any]] = []
    for queue in state["queues"]:
        survey = survey_roots(context.fetcher, queue.listed, context.progress)
        queues.append(replace(queue, found=survey.roots_by_url))
        moved += follow_roots(queue.log, queue.listed, survey.roots_by_url)
        added = add_pending(queue.log, survey.roots_by_url)
        new, errors, known = [*new, *added], [*errors, *survey.errors], known + len(survey.roots_by_url) - len(added)
    report = RefreshReport(new=new, known=known, moved=moved, errors=errors)
    return {"queues": queues, "report": report, "failed": bool(errors)}


def revalidate(state: RefreshState, runtime: Scope[AgentInputs]) -> None:
    """Fetch the synced pages into the cache now, so that the root is not locked while aida waits for the network."""
    for queue in () if runtime.context.run.dry_run else state["queues"]:
        renew_rejected(runtime.context.root, queue, runtime.context.fetcher, runtime.context.progress)
    fetch_sources(runtime.context.run, [queue.log for queue in state["queues"]], runtime.context.fetcher)


def read_pages(state: CurateState, runtime: Scope[AgentInputs]) -> CurateState:
    context = runtime.context
    queues = [replace(queue, pages=[], rulings={}, failures={}) for queue in state["queues"]]
    for queue in queues:
        purpose = purpose_digest(context.run.files, queue.log.agent) if context.inputs.get("rejudge") else None
        queue.reopen(to_reopen(queue.log, queue.listed, purpose))
        if queue.pending():
            context.run.remember()
            read_pending(queue, context.fetcher, context.progress)
            queue.renames = find_renames(queue, stored_texts(context.run.files, queue.log), context.fetcher)
            queue.rename_in(queue.log)
            queue.pages = [page for page in queue.pages if page.url not in queue.renames.values()]
    renamed = [{"from": old, "to": new} for queue in queues for old, new in queue.renames.items()]
    return {"queues": queues, "report": {"renamed": renamed}}


def judge_pages(state: CurateState, runtime: Scope[AgentInputs]) -> CurateState:
    context, judged = runtime.context, 0
    queues = [replace(queue, rulings=dict(queue.rulings), failures=dict(queue.failures)) for queue in state["queues"]]
    for queue in queues:
        for url, reason in screen(queue.pages, queue.log).items():
            queue.rulings[url] = Ruling(reason, keep=False, certainty=0.9)
        pages = [page for page in queue.pages if page.url not in queue.rulings]
        queue.judged = pages
        for page in [page for page in pages if is_kept_whole(queue.listed, page.url)]:
            queue.rulings[page.url] = Ruling(
                "Kept by `keep` in sources.yml.", True, text_digest=page.digest, by_person=True
            )
        pages = [page for page in pages if page.url not in queue.rulings]
        if not pages:
            continue
        stored = stored_texts(context.run.files, queue.log)
        split = find_splits(queue, stored, context.fetcher)
        notes = without_pages(context.run.files, queue.log, [*split, *(page.url for page in pages)])
        brief, judged = read_brief(notes, queue.log.agent, queue.log), judged + len(pages)
        brief = replace(brief, rest_of_site=rest_of_site(queue.log, pages, stored))
        with context.progress.task(f"Judging pages ({context.judge.name})", len(pages)) as advance:
            verdicts = curation.judge_pages(context.judge, brief, pages, advance)
        for page, verdict in zip(pages, verdicts, strict=True):
            if isinstance(verdict, Undecided):
                queue.failures[page.url] = verdict.reason
            else:
                queue.rulings[page.url] = Ruling(
                    verdict.reason, verdict.keep, verdict.certainty, verdict.note, page.digest
                )
    return {"queues": queues, "report": with_judge(CurateReport(), context.judge, judged)}


def record_verdicts(state: CurateState, runtime: Scope[AgentInputs]) -> CurateState:
    run = runtime.context.run
    report = CurateReport(
        decided=[], failed=[], left_out=[], skipped=0, redescribed=[], agents=runtime.context.inputs["agents"]
    )
    for queue in state["queues"]:
        if queue.rulings or queue.found or queue.renames:
            run.lock()
        report["left_out"] += within_budget(run.files, queue)
        recorded = queue.record(run)
        if not run.dry_run:
            index_pages(run.root, queue.log.agent, queue.judged)
        report["decided"] += recorded["decided"]
        report["failed"] += recorded["failed"]
        report["skipped"] += recorded["skipped"]
        agent = queue.log.agent
        report["redescribed"] += judged_for_another(DecisionLog(run.files, agent), purpose_digest(run.files, agent))
    return {"report": report, "failed": state["failed"] or bool(report["failed"])}


def _agents(context: Context[AgentInputs]) -> list[Agent]:
    return [find_agent(context.root, name) for name in context.inputs["agents"]]
