"""Giving a page that is in use its note and a section name of its own."""

from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import AidaError, FileError
from aida.primitives.core.file_names import NOT_NOTES, is_file_name
from aida.primitives.core.text import slugify
from aida.primitives.core.urls import page_name, url_key
from aida.primitives.knowledge.decisions import Decision, DecisionLog
from aida.primitives.knowledge.parts import is_part
from aida.primitives.knowledge.sources_file import SourcesFile
from aida.primitives.markdown.sections import Section, find_sections

_MOST_PAGES = 40


class Placer:
    def __init__(self, files: Draft, log: DecisionLog) -> None:
        self._files, self._log = files, log
        self._spellings = {name.casefold(): name for name in log.agent.note_names(files.root)}
        self._owners: dict[tuple[str, str], str] = {}
        self._sections: dict[str, list[Section]] = {}
        listed = SourcesFile(files, log.agent)
        self._layout = listed.layout
        for source in listed.sources:
            self._claim(source.target.file, source.target.section, source.url or source.name)
        for decision in log:
            if decision.target_file and decision.target_section:
                self._claim(decision.target_file, decision.target_section, decision.url)

    def place(self, decision: Decision, note: str | None = None, section: str | None = None) -> None:
        """Without a note, a page keeps the one it had, else gets one named after it."""
        had = PurePosixPath(decision.target_file).name if decision.target_file else None
        note = (
            note
            or had
            or next(iter(decision.informs), None)
            or self._neighbours_note(decision)
            or _note_for(decision.url)
        )
        note = self._spellings.setdefault(note.casefold(), note)
        if section and (owner := self._owners.get((note.casefold(), section))) not in (None, "", url_key(decision.url)):
            raise AidaError(f"The section `{section}` of {note} already holds {owner}. Choose another with --section.")
        if note != had:
            decision.target_file, decision.last_synced, decision.last_etag = f"knowledge/{note}", None, None
            decision.informs = [name for name in decision.informs if name != had]
        if section or note != had or not decision.target_section:
            decision.target_section = section or self._free_name(note, decision.url)
        self._claim(note, decision.target_section or "", decision.url)
        decision.informs = list(dict.fromkeys([*decision.informs, note]))

    def with_room(self, note: str | None) -> str | None:
        """In place of a judge's note that is the rest of a long page, or that has too many pages to list."""
        if note is None or self._layout == 1:
            return note
        if any(map(is_part, self._sections_of(note))):
            note = f"{note.partition('.')[0]}.md"
        load = Counter(name for name, _ in self._owners)
        names = (note if number == 1 else f"{note[:-3]}-{number}.md" for number in count(1))
        return next(name for name in names if load[name.casefold()] < _MOST_PAGES)

    def _sections_of(self, note: str) -> list[Section]:
        if note not in self._sections:
            self._sections[note] = []
            with suppress(FileError, UnicodeDecodeError):  # sync reports these
                self._sections[note] = find_sections(self._files.read(self._log.agent.knowledge(note)) or b"", note)
        return self._sections[note]

    def _neighbours_note(self, decision: Decision) -> str | None:
        """Pages whose addresses differ only after a hyphen, as backup-dump and backup-file do, share a subject."""

        def family(url: str) -> tuple[str, str]:
            return url_key(url).rpartition("/")[0], page_name(url).partition("-")[0]

        in_use = (other for other in self._log if other.status == "in-use" and other.informs and other is not decision)
        return next((other.informs[0] for other in in_use if family(other.url) == family(decision.url)), None)

    def _claim(self, file: str, section: str, url: str) -> None:
        self._owners.setdefault((PurePosixPath(file).name.casefold(), section), url_key(url))

    def _free_name(self, note: str, url: str) -> str:
        for section in self._sections_of(note):
            self._claim(note, section.name, section.source or "")
        short = slugify(page_name(url)) or "page"
        long = slugify(f"{PurePosixPath(urlsplit(url).path).parent.name} {short}")
        names = (short if number == 0 else long if number == 1 else f"{short}-{number}" for number in count())
        return next(name for name in names if self._owners.get((note.casefold(), name), url_key(url)) == url_key(url))


def _note_for(url: str) -> str:
    name = slugify(page_name(url)) or "reference"
    return f"{name}.md" if is_file_name(name) and f"{name}.md" not in NOT_NOTES else f"{name}-notes.md"
