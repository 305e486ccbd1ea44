"""Every page under an agent's roots."""

from dataclasses import dataclass, field
from typing import Any

from aida.primitives.core.progress import Progress
from aida.primitives.core.text import shorten
from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.addresses import FilePlace, file_place
from aida.primitives.knowledge.sources_file import Root, SourcesFile
from aida.sources.response import FetchError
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

        def explore(address: str) -> None:
            for index, root in enumerate(listed.roots):
                if root.address == address:
                    place = file_place(address)
                    found[index] = (
                        _list_files(fetcher, root, place) if place else discover_pages(fetcher, root, advance)
                    )

        fetcher.each([root.address for root in listed.roots], explore)
    survey, seen = Survey(), set[str]()
    for index, root in enumerate(listed.roots):
        discovery, name = found[index], root.label
        survey.roots_by_url |= {url: name for url in discovery.pages.values() if url_key(url) not in seen}
        seen.update(discovery.pages)
        survey.errors += [{"url": url, "reason": reason, "root": name} for url, reason in discovery.errors.items()]
        survey.roots.append(
            {"name": name, "method": discovery.method, "pages": len(discovery.pages), "truncated": discovery.was_cut}
        )
        if discovery.was_cut:
            place = f"{listed.file}:{listed.yaml.line(['roots', index, 'max_urls'])}"
            progress.notice(f"The list of {name} was cut at max_urls = {root.max_urls}. For more, raise it in {place}.")
        if others := discovery.other_editions:
            progress.notice(
                f"Left out of {name} as other versions or translations: {shorten(', '.join(others), 200)}. "
                "To take one, make it a root."
            )
        if root.include and not (discovery.pages or discovery.errors):
            progress.notice(f"No page of {name} matches `include`. Its patterns count from {root.address}.")
    return survey


def _list_files(fetcher: Fetcher, root: Root, top: FilePlace) -> Discovery:
    method = "git" if top.repository else "folder"
    try:
        pages = list(filter(root.takes, fetcher.files.pages(top)))
    except FetchError as error:
        return Discovery(method, errors={root.url: str(error)})
    return Discovery(method, {url_key(url): url for url in pages[: root.max_urls]}, was_cut=len(pages) > root.max_urls)
