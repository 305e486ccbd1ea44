"""Putting notes and fetched pages into the search index."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from aida.primitives.changes.change import Splice, spliced
from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError
from aida.primitives.core.root import inside
from aida.primitives.core.text import decode, line_at
from aida.primitives.knowledge.agent import Agent
from aida.primitives.knowledge.decisions import Decision, DecisionLog
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.knowledge.parts import page_words
from aida.primitives.knowledge.search.index import SearchIndex, with_index
from aida.primitives.knowledge.search.passages import passages_of
from aida.primitives.markdown.sections import Section, find_sections


def is_searched(decision: Decision) -> bool:
    """A judge's rejection may be wrong, so it does not hide a page."""
    return decision.status != "rejected" or not (
        decision.is_persons or decision.is_fetch_failure or decision.is_screened
    )


def index_pages(root: Path, agent: Agent, pages: Iterable[PageFacts]) -> None:
    cut = [(page, passages_of(page.markdown)) for page in pages]

    def put(index: SearchIndex) -> None:
        with index.writing():
            for page, passages in cut:
                index.put_page(page.url, None, page.title, passages)
            index.put_file(agent.knowledge("decisions.json"), "outdated")

    if cut:
        with_index(root, agent, put)


def index_files(index: SearchIndex, root: Path, agent: Agent, stamps: Mapping[str, str]) -> None:
    files, decisions = Draft(root), agent.knowledge("decisions.json")
    with index.writing():
        known = index.stamps()
        for file in known.keys() - stamps.keys():
            index.put_file(file, None)
        for file, stamp in stamps.items():
            if known.get(file) != stamp and file != decisions:
                index.put_file(file, stamp)
                try:
                    _index_note(index, file, decode(files.read(inside(root, file)) or b"", file))
                except FileError as error:
                    index.put_file(file, stamp, str(error))
        log, problem = [], None
        try:
            log = list(DecisionLog(files, agent))
        except FileError as error:
            problem = str(error)
        index.put_file(decisions, stamps.get(decisions), problem)
        index.show_fetched({one.url: one.status == "in-use" for one in log if is_searched(one)})
        index.mark_rejected({one.url: one.is_persons for one in log if one.status == "rejected"})


def _index_note(index: SearchIndex, file: str, text: str) -> None:
    """Each synced section is a page, and so is all that stands around them."""
    data, sections = re.sub(r"\r\n?", "\n", text).encode(), list[Section]()
    with suppress(FileError):  # with broken markers it is one page
        sections = find_sections(data, file)
    for section in sections:
        inner = data[section.inner_start : section.inner_end].decode()
        if section.is_aidas:
            inner = inner.replace(section.text, page_words(section.text))
        _put(index, section.source, file, inner, line_at(data, section.inner_start))
    blanked = [Splice(one.start, one.end, b"\n" * data.count(b"\n", one.start, one.end)) for one in sections]
    _put(index, None, file, spliced(data, blanked).decode(), 1)


def _put(index: SearchIndex, url: str | None, file: str, text: str, first_line: int) -> None:
    if passages := [replace(one, line=one.line + first_line - 1) for one in passages_of(text)]:
        index.put_page(url, file, passages[-1].title or Path(file).stem, passages)
