"""Every page under an agent's roots."""

from dataclasses import dataclass, field
from typing import Any

from aida.primitives.core.progress import Progress
from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.sources.web.discovery import Discovery, discover_pages
from aida.sources.web.fetcher import Fetcher


@dataclass
class Survey:
    roots_by_url: dict[str, str] = field(default_factory=dict)
    errors: list[dict[str, str]] = field(default_factory=list)
    roots: list[dict[str, Any]] = field(default_factory=list)


def survey_roots(fetcher: Fetcher, listed: SourcesFile, progress: Progress) -> Survey:
    found: dict[int, Discovery] = {}
    with progress.task("Discovering pages") as advance:

        def explore(url: str) -> None:
            for index, root in enumerate(listed.roots):
                if root.url == url:
                    found[index] = discover_pages(fetcher, url, root.max_depth, root.max_urls, advance)

        fetcher.each([root.url for root in listed.roots], explore)
    survey, seen = Survey(), set[str]()
    for index, root in enumerate(listed.roots):
        discovery, name = found[index], root.name or root.url
        survey.roots_by_url |= {url: name for url in discovery.pages.values() if url_key(url) not in seen}
        seen.update(discovery.pages)
        survey.errors += [{"url": url, "reason": reason, "root": name} for url, reason in discovery.errors.items()]
        survey.roots.append(
            {"name": name, "method": discovery.method, "pages": len(discovery.pages), "truncated": discovery.was_cut}
        )
        if discovery.was_cut:
            place = f"{listed.file}:{listed.yaml.line(['roots', index, 'max_urls'])}"
            progress.notice(f"The list of {name} was cut at max_urls = {root.max_urls}. For more, raise it in {place}.")
    return survey
