"""What the notes hold of each page."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress

from aida.primitives.changes.change import Splice, spliced
from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError
from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.markdown.sections import Section, find_sections


def stored_texts(files: Draft, log: DecisionLog) -> dict[str, str]:
    """The Markdown that sync last wrote, by the `url_key` of the page's present address."""
    parts: defaultdict[str, list[tuple[int, str, str]]] = defaultdict(list)
    for _, sections in sourced_sections(files, log):
        for key, section in sections:
            parts[key].append((len(section.name), section.name, section.text))
    return {key: "\n\n".join(text for *_, text in sorted(found)) for key, found in parts.items()}


def without_pages(files: Draft, log: DecisionLog, urls: Collection[str]) -> Draft:
    """The notes as a judge is to see them: a page is not covered by its own copy. The draft is never written."""
    draft, keys = Draft(files.root), set(map(url_key, urls))
    for file, sections in sourced_sections(files, log) if keys else ():
        if cuts := [Splice(section.start, section.end, b"") for key, section in sections if key in keys]:
            draft.write(file, spliced(files.read(file) or b"", cuts))
    return draft


def sourced_sections(files: Draft, log: DecisionLog) -> Iterator[tuple[str, list[tuple[str, Section]]]]:
    for name in log.agent.note_names(files.root):
        sections, file = [], log.agent.knowledge(name)
        with suppress(FileError, UnicodeDecodeError):  # sync reports these
            sections = find_sections(files.read(files.writable(file)) or b"", file)
        sourced = [(log.of_source(section.source), section) for section in sections if section.source]
        yield file, [(url_key(found.url if found else section.source or ""), section) for found, section in sourced]
