"""The present text of each source that sync keeps current."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aida.primitives.changes.disk import why_unwritable
from aida.primitives.changes.proposal import Proposal
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import FileError
from aida.primitives.core.progress import Progress
from aida.primitives.core.root import inside
from aida.primitives.knowledge.agent import Agent
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.layout import lay_out
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.primitives.knowledge.stored_text import stored_texts
from aida.primitives.knowledge.sync_items import SyncItem, sync_items
from aida.primitives.knowledge.sync_plan import SyncPlanner, TextOf
from aida.primitives.knowledge.wiring import wiring
from aida.sources.core_text import is_cores_copy
from aida.sources.pages.markdown import page_markdown
from aida.sources.response import FetchError, Response, too_large
from aida.sources.vetting import Vetting
from aida.sources.web.fetcher import ONE_DAY, PAGE_LIMIT, Fetcher


class Upstream:
    def __init__(self, root: Path, fetcher: Fetcher) -> None:
        self._root, self._fetcher = root, fetcher
        self._texts: dict[tuple[str | None, str | None, str | None, int, bool], str] = {}

    def vet(self, items: list[SyncItem], vetting: Vetting) -> None:
        """Mark the items whose page is gone, in doubt, or replaced by an outage's page."""
        gone = []
        for item in [item for item in items if item.url and item.status is None]:
            try:
                vetting.look_at(item, self._response(item), self._markdown(item, 1))
            except FetchError as error:
                gone += [item] * (error.is_gone and item.is_curated)
        vetting.conclude(items, gone)

    def is_copy(self, item: SyncItem, text: str) -> bool:
        return is_cores_copy(text, self._response(item), item.selector)

    def fetch(self, items: list[SyncItem], progress: Progress) -> None:
        """Do the waiting now, with hosts in parallel, so that `text_of` finds every page at hand."""
        by_url = {item.url: item for item in items if item.url and item.status is None}
        with progress.task("Fetching sources", len(by_url)) as advance:

            def fetch_one(url: str) -> None:
                advance(1)
                self._response(by_url[url])

            self._fetcher.each(by_url, fetch_one)

    def text_of(self, item: SyncItem, level: int) -> str | None:
        try:
            item.etag = self._response(item).etag
            return self._markdown(item, level)
        except FetchError as error:
            item.fail(
                error.status, f"{item.url or item.path}: {error.reason}" + ", so it is gone upstream" * item.is_gone
            )
            return None

    def _markdown(self, item: SyncItem, level: int) -> str:
        key = (item.url, item.path, item.selector, level, item.is_curated)
        if key not in self._texts:
            self._texts[key] = page_markdown(self._response(item), item.selector, level, titled=item.is_curated)
        return self._texts[key]

    def _response(self, item: SyncItem) -> Response:
        if item.url is None:
            return self._local(item.path or "")
        # robots.txt speaks to crawlers; a page that a person named is no crawl.
        age = ONE_DAY if item.max_age is None else item.max_age
        return self._fetcher.get(item.url, max_age=age, obey_robots=item.is_curated)

    def _local(self, file: str) -> Response:
        try:
            path = self._root / inside(self._root, file.replace("\\", "/"))
            if not path.is_file():
                raise FetchError("source-missing", "there is no such file; `path` counts from the root")
            if path.stat().st_size > PAGE_LIMIT:
                raise too_large(PAGE_LIMIT)
            return Response("", path.read_bytes(), "text/html" if path.suffix.lower() in (".html", ".htm") else "")
        except FileError as error:
            raise FetchError("source-missing", f"it {error.problem}. {error.remedy}") from None
        except OSError as error:
            raise FetchError("fetch-error", f"it cannot be read ({error.strerror})") from None


@dataclass
class SyncProposal:
    results: list[dict[str, Any]] = field(default_factory=list)
    proposals: list[Proposal] = field(default_factory=list)
    refusals: dict[str, list[str]] = field(default_factory=dict)
    """By change id: what to remember if the person says no."""


def fetch_sources(run: Run, logs: list[DecisionLog], fetcher: Fetcher) -> None:
    items = [item for log in logs for item in sync_items(run.files, log)]
    Upstream(run.root, fetcher).fetch(items, run.progress)


def propose_sync(run: Run, agents: list[Agent], fetcher: Fetcher) -> SyncProposal:
    fetch_sources(run, [DecisionLog(run.files, agent) for agent in agents], fetcher)
    run.lock()
    proposed = SyncProposal()
    for agent in agents:
        log = DecisionLog(run.files, agent)
        items, changes = sync_items(run.files, log), dict[int, str]()
        upstream, listed = Upstream(run.root, fetcher), SourcesFile(run.files, agent)
        upstream.vet(items, Vetting(fetcher, listed, stored_texts(run.files, log)))
        text_of: TextOf = upstream.text_of
        if listed.layout == 2:
            items, text_of = lay_out(run.files, items, text_of)
        for planned in SyncPlanner(run.files, log, text_of, upstream.is_copy).plan(items):
            proposal = run.propose(planned.change)
            proposed.proposals.append(proposal)
            changes |= {id(item): proposal.id for item in planned.items}
            if planned.refusal:
                proposed.refusals[proposal.id] = list(planned.refusal)
        # Offered with the first sync alone, so that lines that a person has removed stay away.
        is_first = changes and not any(decision.last_synced for decision in log)
        if is_first and not why_unwritable(run.root, agent.definition) and (change := wiring(run.files, agent)):
            proposed.proposals.append(run.propose(change))
        for item in items:
            always = {"agent": agent.name} | {
                key: getattr(item, key) for key in ("name", "url", "file", "section", "status")
            }
            extras = {"path": item.path, "message": item.message, "etag": item.etag, "change": changes.get(id(item))}
            signs = {"gone": item.is_gone, "doubt": item.doubt, "moved": item.moved}
            proposed.results.append(always | {key: value for key, value in (extras | signs).items() if value})
    return proposed
