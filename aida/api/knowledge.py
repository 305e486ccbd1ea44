"""Growing and refreshing an agent's knowledge. Where `agent` may be None, that means every agent."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from aida.api.knowledge_search import prepare_search
from aida.api.knowledge_search import search as search
from aida.api.reports import Audit
from aida.api.workspace import RootPath, open_root
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import AidaError, FileError
from aida.primitives.core.options import DEFAULTS, Options
from aida.primitives.core.text import count, one_line
from aida.primitives.core.urls import url_key
from aida.primitives.knowledge import ruling
from aida.primitives.knowledge.addresses import clean_address
from aida.primitives.knowledge.agent import Agent, all_agents, find_agent, known_agent, new_agent, note_name
from aida.primitives.knowledge.audit import often_found, overdue, oversized, to_remove
from aida.primitives.knowledge.briefing import read_brief, read_purpose
from aida.primitives.knowledge.budget import requeue_left_out
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.index_file import listing
from aida.primitives.knowledge.moves import follow_roots
from aida.primitives.knowledge.note_settings import setting
from aida.primitives.knowledge.placement import Placer
from aida.primitives.knowledge.reopening import judged_for_another, purpose_digest
from aida.primitives.knowledge.roots_edit import root_of, typed_root
from aida.primitives.knowledge.scaffold import scaffold
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.primitives.knowledge.sync_items import has_failures
from aida.primitives.knowledge.wiring import is_wired, wiring
from aida.primitives.markdown.sections import SECTION_NAME

if TYPE_CHECKING:
    from aida.agents.knowledge.syncer import AgentInputs
    from aida.agents.runtime.runner import Workflow


def init(
    root: RootPath,
    agent: str,
    description: str = "",
    urls: Sequence[str] = (),
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    max_depth: int | None = None,
    max_urls: int | None = None,
    ref: str | None = None,
    path: str | None = None,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
    keep: Sequence[str] = (),
    selector: str | None = None,
    skill: bool = False,
    layout: int | None = None,
    max_tokens: int | None = None,
) -> Outcome:
    """Create what is missing of an agent's or a skill's folder, add roots, and set the notes' layout and budget."""
    with _run(root, f"init {agent}", options, audience) as run:
        target = known_agent(run.root, agent) or new_agent(run.root, agent, skill=skill)
        is_new = not any(run.files.exists(target.knowledge(name)) for name in ("sources.yml", "decisions.json"))
        if not target.is_loaded and not run.files.exists(target.definition):
            audience.progress.notice(
                f"Claude Code will load {agent} once you move {target.folder} into .claude/agents/."
            )
        given = {"ref": ref, "path": path, "include": [*include], "exclude": [*exclude], "keep": [*keep]}
        others = {"selector": selector, "max_depth": max_depth, "max_urls": max_urls}
        settings = {name: value for name, value in (given | others).items() if value not in (None, [])}
        entries = [typed_root(url, settings, run.root) for url in urls]
        if not urls and any([*given.values(), selector]):
            raise AidaError(
                f"These settings belong to a root. Give its --url, or edit {target.knowledge('sources.yml')}."
            )
        for change in scaffold(run.files, target, description, entries):
            run.apply_safe(change)
        _set_notes(run, target, layout or (2 if is_new else None), max_tokens)
        if description and read_purpose(run.files, target)[0] != one_line(description):
            audience.progress.notice(f"The agent keeps the description it has. To change it, edit {target.definition}.")
        roots = SourcesFile(run.files, target).roots
        typed = {url_key(root_of(entry).address) for entry in entries}
        for kept in (one for one in roots if url_key(one.address) in typed):
            if any(getattr(kept, name) != value for name, value in settings.items()):
                audience.progress.notice(
                    f"{kept.url} keeps its limits and patterns. To change them, edit {target.knowledge('sources.yml')}."
                )
        run.commit()
        return Outcome.of(run, {"agents": [target.name], "folder": target.folder, "roots": [one.url for one in roots]})


def index(root: RootPath, agent: str | None, audience: Audience = NOBODY) -> dict[str, dict[str, int]]:
    """Prepare search by meaning, with a download of its model if need be."""
    found = open_root(root, audience)
    agents = _agents(found, agent)
    return {"passages": {one.name: prepare_search(found, one, audience.progress, download=True) for one in agents}}


def wire(root: RootPath, agent: str | None, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Outcome:
    """Add the lines that tell an agent where its knowledge is and how to search it."""
    with _run(root, f"wire {agent or '--all'}", options, audience) as run:
        agents = _agents(run.root, agent)
        run.lock()
        for target in agents:
            if change := wiring(run.files, target):
                run.apply_safe(change)
        unwired = [one.definition for one in agents if not is_wired(run.files, one)]
        run.commit()
        return Outcome.of(run, {"agents": [one.name for one in agents], "not_wired": unwired}, failed=bool(unwired))


def discover(root: RootPath, agent: str, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Outcome:
    """Add the pages under the agent's roots as pending."""
    from aida.sources.site_survey import survey_roots
    from aida.sources.web.session import open_fetcher

    with _run(root, f"discover {agent}", options, audience) as run:
        target = find_agent(run.root, agent)
        listed = SourcesFile(run.files, target)
        DecisionLog(run.files, target)  # a fault in it should stop the run before the crawl, not after
        if not listed.roots:
            raise FileError(
                listed.file, None, "it names no roots", f"Add one: aida knowledge init {target.name} --url URL"
            )
        with open_fetcher(run.root, options) as fetcher:
            survey = survey_roots(fetcher, listed, audience.progress)
        run.lock()
        log = DecisionLog(run.files, target)
        moved = follow_roots(log, listed, survey.roots_by_url)
        new = ruling.add_pending(log, survey.roots_by_url)
        _record(run, log, f"Add {count(len(new), 'pending page')}")
        report = {
            "new": new,
            "moved": moved,
            "known": len(survey.roots_by_url) - len(new),
            "errors": survey.errors,
            "roots": survey.roots,
        }
        return Outcome.of(run, report | {"agents": [target.name]}, failed=bool(survey.errors))


def curate(
    root: RootPath, agent: str, options: Options = DEFAULTS, audience: Audience = NOBODY, *, rejudge: bool = False
) -> Outcome:
    """Have a judge decide each pending page; with `rejudge`, also those that it decided for another description."""
    from aida.agents.knowledge.curator import curate_graph

    return _for_agents(curate_graph, "curate", root, agent, options, audience, rejudge)


def sync(root: RootPath, agent: str | None, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Outcome:
    """Make the marked sections equal to their sources."""
    from aida.agents.knowledge.syncer import sync_graph

    return _for_agents(sync_graph, "sync", root, agent, options, audience)


def refresh(
    root: RootPath,
    agent: str | None,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    rejudge: bool = False,
) -> Outcome:
    """Discover, curate and sync, as one run."""
    from aida.agents.knowledge.curator import refresh_graph

    return _for_agents(refresh_graph, "refresh", root, agent, options, audience, rejudge)


def review(
    root: RootPath,
    agent: str,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    locked: bool = False,
    requeue_failed: bool = False,
    status: str | None = None,
    urls: Sequence[str] = (),
) -> Outcome:
    """Ask a person about the judge's verdicts."""
    from aida.agents.knowledge.reviewer import ReviewInputs, review_graph

    inputs = ReviewInputs(agent=agent, locked=locked, requeue_failed=requeue_failed, status=status, urls=list(urls))
    return review_graph.start(f"knowledge review {agent}", open_root(root, audience), inputs, options, audience)


def status(root: RootPath, agent: str | None, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Outcome:
    """What sync would change."""
    from aida.sources.upstream import propose_sync
    from aida.sources.web.session import open_fetcher

    with _run(root, f"status {agent or '--all'}", replace(options, dry_run=True), audience) as run:
        agents = _agents(run.root, agent)
        with open_fetcher(run.root, options) as fetcher:
            results = propose_sync(run, agents, fetcher).results
        return Outcome.of(
            run, {"results": results, "agents": [one.name for one in agents]}, failed=has_failures(results)
        )


def audit(
    root: RootPath, agent: str | None, options: Options = DEFAULTS, audience: Audience = NOBODY, *, online: bool = False
) -> Audit:
    """List what is overdue; with `online`, also the pages that are new upstream."""
    run = _run(root, "audit", options, audience)
    agents = _agents(run.root, agent)
    report = Audit(
        pending=[],
        stale=[],
        never_synced=[],
        no_target=[],
        new_upstream=[],
        often_found=[],
        to_remove=[],
        oversized=[],
        not_wired=[],
        redescribed=[],
        errors=[],
        agents=[one.name for one in agents],
    )
    for target in agents:
        log, listed = DecisionLog(run.files, target), SourcesFile(run.files, target)
        for key, urls in overdue(log, options.day).items():
            report[key] += urls
        report["often_found"] += often_found(run.root, log)
        report["to_remove"] += to_remove(run.files, log)
        report["oversized"] += oversized(run.files, target)
        report["not_wired"] += [] if is_wired(run.files, target) else [target.definition]
        report["redescribed"] += judged_for_another(log, purpose_digest(run.files, target))
        if online:
            from aida.sources.site_survey import survey_roots
            from aida.sources.web.session import open_fetcher

            with open_fetcher(run.root, options) as fetcher:
                survey = survey_roots(fetcher, listed, audience.progress)
            report["new_upstream"] += [url for url in survey.roots_by_url if log.get(url) is None]
            report["errors"] += survey.errors
    return report


def promote(
    root: RootPath,
    agent: str,
    url: str,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    file: str | None = None,
    section: str | None = None,
    reason: str | None = None,
) -> Outcome:
    """Put a page in use on a person's word."""
    address, note = clean_address(url), note_name(file) if file else None
    if address is None:
        raise AidaError(
            f"`{url}` is not an http or https address. Write it in full, such as https://example.org/docs/a."
        )
    if section is not None and not SECTION_NAME.fullmatch(section):
        raise AidaError(f"`{section}` cannot name a section. Use only letters, digits, - and _.")
    with _run(root, f"promote {agent}", options, audience) as run:
        target = find_agent(run.root, agent)
        run.lock()
        log = DecisionLog(run.files, target)
        decision = ruling.promote(
            log, Placer(run.files, log), address, note, section, reason or "Promoted by a person."
        )
        _record(run, log, f"Put {decision.url} in use")
        return Outcome.of(run, decision.to_json() | {"agents": [target.name]})


def regenerate_md(root: RootPath, agent: str, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Outcome:
    """Write decisions.md afresh from decisions.json."""
    with _run(root, f"regenerate-md {agent}", options, audience) as run:
        target = find_agent(run.root, agent)
        run.lock()
        _record(run, DecisionLog(run.files, target), "Write decisions.md afresh", refresh_page=True)
        return Outcome.of(run, {"agents": [target.name]})


def _run(root: RootPath, command: str, options: Options, audience: Audience) -> Run:
    return Run(open_root(root, audience), f"knowledge {command}", dry_run=options.dry_run, progress=audience.progress)


def _set_notes(run: Run, agent: Agent, layout: int | None, max_tokens: int | None) -> None:
    if change := setting(SourcesFile(run.files, agent), "layout", layout):
        run.apply_safe(change)
        if change := listing(run.files, agent, agent.note_names(run.root)):
            run.apply_safe(change)
    if change := setting(SourcesFile(run.files, agent), "max_tokens", max_tokens):
        run.apply_safe(change)
    log = DecisionLog(run.files, agent)
    if max_tokens and (change := log.change(f"Judge {count(requeue_left_out(log), 'page')} again for the new budget")):
        run.apply_safe(change)
    SourcesFile(run.files, agent)  # refuses a value that is out of range


def _record(run: Run, log: DecisionLog, summary: str, *, refresh_page: bool = False) -> None:
    if change := log.change(summary, refresh_page=refresh_page):
        run.apply_safe(change)
    run.commit()


def _agents(root: Path, name: str | None) -> list[Agent]:
    if name is not None:
        return [find_agent(root, name)]
    if agents := [agent for agent in all_agents(root) if (root / agent.knowledge("")).is_dir()]:
        return agents
    raise AidaError(f"No agent in {root} has a knowledge folder. Make one with `aida knowledge init`, or give --root.")


def _for_agents(
    graph: "Workflow[AgentInputs]",
    command: str,
    root: RootPath,
    agent: str | None,
    options: Options,
    audience: Audience,
    rejudge: bool = False,
) -> Outcome:
    from aida.agents.runtime.superseding import close_earlier_runs

    found = open_root(root, audience)
    agents = _agents(found, agent)
    faults = {one.name: fault for one in agents if agent is None and (fault := _fault_of(found, one, command))}
    if len(faults) == len(agents):
        raise AidaError("\n".join(faults.values()))
    inputs: AgentInputs = {"agents": [one.name for one in agents if one.name not in faults], "rejudge": rejudge}
    for name, fault in faults.items():
        audience.progress.notice(f"{name} is left out: {fault}")
    outcome = graph.start(f"knowledge {command} {agent or '--all'}", found, inputs, options, audience)
    close_earlier_runs(found, outcome, audience.progress)
    # Now, so that the next search need not.
    for one in agents if not options.dry_run else ():
        if one.name not in faults:
            prepare_search(found, one, audience.progress)
    broken = [{"agent": name, "reason": fault} for name, fault in faults.items()]
    return replace(outcome, report=outcome.report | {"broken": broken}, has_failures=True) if broken else outcome


def _fault_of(root: Path, agent: Agent, command: str) -> str | None:
    """What would stop a run over every agent on this one's account."""
    files = Draft(root)
    try:
        log, listed = DecisionLog(files, agent), SourcesFile(files, agent)
        if command == "refresh" and (listed.roots or any(decision.status == "pending" for decision in log)):
            read_brief(files, agent, log)
    except AidaError as error:
        return str(error)
    return None
