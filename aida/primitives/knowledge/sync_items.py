"""What sync is to keep current: the sources chosen by hand, and the pages in use."""

import posixpath
from dataclasses import dataclass
from typing import Any

from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError
from aida.primitives.core.root import inside
from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.decisions import Decision, DecisionLog
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.primitives.markdown.sections import SECTION_NAME


@dataclass
class SyncItem:
    name: str
    url: str | None
    path: str | None = None
    file: str | None = None
    section: str | None = None
    is_curated: bool = False
    selector: str | None = None
    max_age: float | None = 0
    """Seconds for which a cached copy will do; None for a page that was fetched to be judged and never synced."""
    status: str | None = None
    message: str | None = None
    etag: str | None = None
    leads: bool = False
    """It is the main page of its note."""
    judged_digest: str | None = None
    """Of the text that the judge saw."""
    doubt: str | None = None
    """Why what came may not be the page. A person must then approve it."""
    is_gone: bool = False
    """The page is missing from a site that is up."""
    moved: str | None = None
    """At a new address: `same-text` or `new-text`."""

    def fail(self, status: str, message: str) -> None:
        self.status, self.message = status, message


def sync_items(files: Draft, log: DecisionLog) -> list[SyncItem]:
    listed = SourcesFile(files, log.agent)
    items: list[SyncItem] = []
    for index, source in enumerate(listed.sources):
        url, path = (None, source.path) if source.is_local else (source.url, None)
        item = SyncItem(source.name, url, path, selector=source.selector, max_age=source.cache_ttl or 0)
        if problem := _aim(files, log, item, source.target.file, source.target.section, items):
            item.fail(
                "invalid-target", f"{listed.file}:{listed.yaml.line(['sources', index, 'target', 'file'])}: {problem}"
            )
        elif url and (verdict := log.get(url)) and verdict.status == "rejected":
            remedy = f"To sync it: aida knowledge promote {log.agent.name} --url {url}"
            item.fail("conflict-suppressed", f"It is listed in sources.yml but rejected in the decisions. {remedy}")
        items.append(item)
    by_hand = {url_key(item.url) for item in items if item.url}
    for decision in log:
        if decision.status == "in-use" and url_key(decision.url) not in by_hand:
            items.append(_curated(files, log, decision, items))
            items[-1].selector = listed.selector_for(decision.url)
    return items


def target_of(log: DecisionLog, written: str) -> str:
    """A decision may name its note from the agent's folder, or by its base name."""
    written = written.replace("\\", "/")
    return posixpath.normpath(posixpath.join(log.agent.folder, written if "/" in written else f"knowledge/{written}"))


def _curated(files: Draft, log: DecisionLog, decision: Decision, earlier: list[SyncItem]) -> SyncItem:
    name, age = decision.target_section or decision.url, 0 if decision.last_synced else None
    item = SyncItem(name, decision.url, is_curated=True, max_age=age, judged_digest=decision.text_digest)
    if not (decision.target_file and decision.target_section):
        remedy = f"aida knowledge promote {log.agent.name} --url {decision.url}"
        item.fail("target-missing", f"It is in use but has no target. To give it one: {remedy}")
    elif problem := _aim(files, log, item, decision.target_file, decision.target_section, earlier):
        item.fail("invalid-target", f"{log.file}:{log.line_of(decision, 'target_file')}: {problem}")
    return item


def _aim(
    files: Draft, log: DecisionLog, item: SyncItem, file: str, section: str, earlier: list[SyncItem]
) -> str | None:
    """Set the item's target, and say what is wrong with it."""
    folder = log.agent.folder
    beside_agent = not item.is_curated and "/" not in file and files.exists(f"{folder}/{file}")
    item.file, item.section = f"{folder}/{file}" if beside_agent else target_of(log, file), section
    try:
        real, home = inside(files.root, item.file), inside(files.root, folder)
    except FileError:
        return f"the target `{file}` lies outside the root. Name a note of this agent, such as knowledge/setup.md."
    if not real.startswith(f"{home}/") or not real.lower().endswith(".md") or real.lower().endswith("/decisions.md"):
        return f"the target `{file}` is not a note in {folder}/. Name one, such as knowledge/setup.md."
    item.file = real
    if item.path and posixpath.normpath(item.path) == real:
        return "a note cannot be its own source. Name another file as `path`."
    if not SECTION_NAME.fullmatch(section):
        return f"`{section}` cannot name a section. Use only letters, digits, - and _."
    if twin := next((one for one in earlier if (one.file, one.section) == (real, section) and not one.status), None):
        return f"`{twin.name}` is synced into the same section. Give one of the two another."
    return None


def has_failures(results: list[dict[str, Any]]) -> bool:
    return any(
        result["status"] not in ("unchanged", "changed", "would-change", "conflict-suppressed") for result in results
    )
