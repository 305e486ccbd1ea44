"""The changes that would make an agent's marked sections equal to their sources."""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.changes.disk import why_unwritable
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.verdicts import dismissed
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import appended, count, digest, escape_markdown, in_style_of
from aida.primitives.core.urls import page_name, url_key
from aida.primitives.knowledge.decisions import DecisionLog
from aida.primitives.knowledge.sync_items import SyncItem, target_of
from aida.primitives.markdown.markup import scan
from aida.primitives.markdown.prose import plain_text
from aida.primitives.markdown.sections import (
    END_MARKER,
    Section,
    find_sections,
    inert,
    section_body,
    start_marker,
    text_digest,
)

TextOf = Callable[[SyncItem, int], str | None]
"""An item's Markdown under a heading of that level; None once it has marked the item as failed."""


@dataclass
class Planned:
    change: Change
    items: list[SyncItem] = field(default_factory=list)
    refusal: tuple[str, str] | None = None
    """The id and text digest under which a person's no to it is remembered."""


def refusal_key(file: str, section: Section) -> str:
    return f"sync:{file}#{section.name}"


class SyncPlanner:
    def __init__(
        self, files: Draft, log: DecisionLog, text_of: TextOf, is_copy: Callable[[SyncItem, str], bool]
    ) -> None:
        """`is_copy` tells whether a text is the item's present source as another tool would write it."""
        self._is_copy = is_copy
        self._files, self._log, self._text_of = files, log, text_of
        self._refused = dismissed(files)
        self._planned: list[Planned] = []

    def plan(self, items: list[SyncItem]) -> list[Planned]:
        """Sets the status of every item."""
        by_file: defaultdict[str, list[SyncItem]] = defaultdict(list)
        for item in items:
            if item.status is None and item.file:
                by_file[item.file].append(item)
        for file, group in by_file.items():
            self._plan_note(file, group)
        for name in self._log.agent.note_names(self._files.root):
            with suppress(FileError, UnicodeDecodeError):  # a broken note is reported by the items that need it
                self._plan_removals(self._files.writable(self._log.agent.knowledge(name)), items)
        return self._planned

    def _plan_note(self, file: str, items: list[SyncItem]) -> None:
        try:
            data = self._files.read(file)
            sections = {section.name: section for section in find_sections(_utf8(data or b"", file), file)}
        except FileError as error:
            for item in items:
                item.fail("marker-error", str(error))
            return
        splices, changed, additions = [], [], []
        for item in items:
            section = sections.get(item.section or "")
            if section is None and not item.is_curated:
                _missing(item, has_note=data is not None)
            elif (text := self._text_of(item, _level(item, section, data))) is None:
                continue
            elif section is None:
                additions.append((item, inert(text)))
            elif splice := self._replacement(data or b"", item, section, inert(text)):
                splices.append(splice)
                changed.append(item)
        if additions:
            splices.append(self._addition(file, data, additions))
            changed += [item for item, _ in additions]
        if changed and (reason := why_unwritable(self._files.root, file)):
            for item in changed:
                item.fail("write-error", f"{file} {reason}. Make it writable and sync again.")
        elif changed:
            summary = f"Sync {count(len(changed), 'section')}: {', '.join(item.section or '' for item in changed)}"
            self._planned.append(Planned(Change(summary, (Edit(file, data, tuple(splices)),)), changed))

    def _replacement(self, data: bytes, item: SyncItem, section: Section, text: str) -> Splice | None:
        """The splice for a section that is aida's. One that holds a person's words becomes a change of its own."""
        is_current = text_digest(text) == text_digest(section.text)
        if item.url and section.source and url_key(section.source) != url_key(item.url):
            said, says = (plain_text(one.encode()).split() for one in (section.text, text))
            item.moved = "same-text" if said == says else "new-text"
        if (is_current and not item.moved) or (
            section.text and not section.stamp and self._is_copy(item, section.text)
        ):
            item.status = "unchanged"
            return None
        item.status = "would-change"
        splice = Splice(
            section.inner_start, section.inner_end, in_style_of(data, section_body(item.url or item.path or "", text))
        )
        if section.is_aidas and not item.doubt:
            return splice
        summary = f"Replace the section {section.name}, which holds words that aida did not write, with {item.url or item.path}"
        if section.is_aidas:
            summary = f"Replace the section {section.name}, though {item.url} may be an error or maintenance page: {item.doubt}"
        change = Change(summary, (Edit(item.file or "", data, (splice,)),), overrules=True)
        if not self._ask(change, section, text, [item]):
            item.status, item.message = "unchanged", "It keeps its text, as you decided."
        return None

    def _addition(self, file: str, data: bytes | None, additions: list[tuple[SyncItem, str]]) -> Splice:
        name = PurePosixPath(file).name
        titled = [(page_title(item, text), item, text) for item, text in additions]
        titled.sort(key=lambda entry: (not entry[1].leads, _reading_order(entry[0])))
        subject = re.sub(r"[-_]+", " ", re.sub(r"(?<=\D)\.", ": ", name[:-3]))
        blocks = [] if data else [f"# {escape_markdown(subject[:1].upper() + subject[1:])}"]
        for _, item, text in titled:
            item.status = "would-change"
            blocks.append(start_marker(item.section or "") + section_body(item.url or "", text) + END_MARKER)
        data = data or b""
        closing = inert(data.decode())[len(data.decode()) :] if b"upstream:" not in data else ""
        return Splice(
            len(data),
            len(data),
            in_style_of(data, closing) + appended(data + closing.encode(), "\n\n".join(blocks) + "\n"),
        )

    def _plan_removals(self, file: str, items: list[SyncItem]) -> None:
        data = self._files.read(file) or b""
        wanted = {(item.file, item.section) for item in items if not item.is_gone}
        gone = {item.url: item for item in items if item.is_gone}
        synced = {item.url: item.file for item in items if item.status in ("unchanged", "would-change")}
        aimed = {(target_of(self._log, d.target_file), d.target_section): d for d in self._log if d.target_file}
        for section in find_sections(data, file):
            decision = self._log.of_source(section.source) if section.source else aimed.get((file, section.name))
            if decision is None or (file, section.name) in wanted:
                continue
            if decision.status == "rejected" or decision.url in gone or (decision.url in synced and section.source):
                hint = f"to keep it here, say no and promote it with --file {PurePosixPath(file).name}"
                why = "was rejected" if decision.status == "rejected" else "is gone upstream"
                if decision.url in synced and decision.status != "rejected":
                    why = f"now goes to {synced[decision.url]} ({hint})"
                blank_lines = re.compile(rb"(?:\r?\n){0,2}").match(data, section.end)
                splice = Splice(section.start, blank_lines.end() if blank_lines else section.end, b"")
                summary = f"Remove the section {section.name}, whose page {why}: {decision.url}"
                edit = Edit(file, data, (splice,))
                if item := gone.get(decision.url):
                    if not self._ask(Change(summary, (edit,), overrules=True), section, "", [item]):
                        item.status, item.message = (
                            "unchanged",
                            "The page is gone upstream. Its text stays, as you decided.",
                        )
                    continue
                # The reason lies in the decisions, so the proposal lapses if they change while it waits.
                reason = Edit(self._log.file, self._files.read(self._log.file))
                self._ask(Change(summary, (edit, reason)), section, "", [])

    def _ask(self, change: Change, section: Section, text: str, items: list[SyncItem]) -> bool:
        refusal = (refusal_key(change.files[0], section), digest(text_digest(section.text) + text_digest(text), 16))
        if self._refused.get(refusal[0], {}).get("text") == refusal[1]:
            return False
        self._planned.append(Planned(change, items, refusal))
        return True


def _utf8(data: bytes, file: str) -> bytes:
    try:
        data.decode()
    except UnicodeDecodeError as error:
        raise FileError(
            file, data.count(b"\n", 0, error.start) + 1, "this is not UTF-8 text", "Save it as UTF-8."
        ) from None
    return data


def _missing(item: SyncItem, *, has_note: bool) -> None:
    markers = f"{start_marker(item.section or '')} and {END_MARKER}"
    if has_note:
        item.fail(
            "missing-section", f"{item.file} has no section `{item.section}`. Add {markers} where the text belongs."
        )
    else:
        item.fail("target-missing", f"{item.file} does not exist. Create it, with {markers}.")


def _level(item: SyncItem, section: Section | None, data: bytes | None) -> int:
    """A curated page is a chapter of its note, unless a person has put it straight under a heading of theirs."""
    if section is None or data is None:
        return 1
    line_above = data[: section.start].rstrip().rpartition(b"\n")[2]
    return section.level if not item.is_curated or line_above.startswith(b"##") else 1


def page_title(item: SyncItem, text: str) -> str:
    return next(
        (heading.text for heading in scan(text[:4000].encode()).headings if heading.text), page_name(item.url or "")
    )


def _reading_order(title: str) -> list[int]:
    """Numbered pages go in the manual's order; the others keep theirs, after them."""
    numbered = re.match(r"(?:\w+\s)?(\d+(?:\.\d+)*)\.?\s", title)
    return [0, *map(int, numbered[1].split("."))] if numbered else [1]
