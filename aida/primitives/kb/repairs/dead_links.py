"""Phase one: broken links, broken anchors and ghost entries."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from urllib.parse import unquote

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.changes.stamps import stamped_lines
from aida.primitives.core.file_names import is_file_name
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.index_entries import MISSING_MARK
from aida.primitives.kb.instruction_files import is_instruction
from aida.primitives.kb.repairs.candidates import SIMILAR, Candidates, Guess, guess_heading
from aida.primitives.kb.repairs.cautions import caution
from aida.primitives.kb.repairs.new_notes import new_note
from aida.primitives.kb.repairs.note_links import NoteLinks
from aida.primitives.kb.repairs.repair import Ask, Repairs
from aida.primitives.kb.resolver import decoded_path, folded, folder_of, stem_of
from aida.primitives.markdown.links import Link
from aida.primitives.markdown.markup import within

RULES = ("broken-link", "broken-anchor", "ghost-entry")


class LinkMender:
    def __init__(self, base: Base, policy: str, chosen: str | None = None, *, on_sites: bool = False) -> None:
        """`policy` is for links with no new target. `chosen` is a person's answer, which holds for every finding given."""
        self._base, self._policy, self._chosen = base, policy, chosen
        self._on_sites = on_sites
        """Whether the policy holds in the pages of a site too, as it does when a person names it."""
        self._repairs = Repairs()
        self._stubs: dict[str, str] = {}
        self._unsure: defaultdict[tuple[str, str, tuple[str, ...]], list[Finding]] = defaultdict(list)

    def mend(self, findings: Sequence[Finding]) -> Repairs:
        by_file: defaultdict[str, list[Finding]] = defaultdict(list)
        for finding in findings:
            by_file[finding.file].append(finding)
        for path, own in by_file.items():
            note, mended = NoteLinks(self._base, path), list[Finding]()
            for finding in own:
                if reason := self._mend_one(note, finding):
                    self._repairs.left.append((finding, reason))
                elif note.mend_count > len(mended):
                    mended.append(finding)
            self._repairs.left += [
                (mended[number], "mending it would change how the note is read") for number in note.drop_harmful()
            ]
            if change := note.change():
                self._repairs.changes.append(change)
        self._repairs.changes += [self._stub_change(path) for path in self._stubs.values()]
        self._repairs.asks += [self._ask(options, own) for (_, _, options), own in self._unsure.items()]
        return self._repairs

    @cached_property
    def _candidates(self) -> Candidates:
        return Candidates(self._base)

    def _mend_one(self, note: NoteLinks, finding: Finding) -> str | None:
        """Returns the reason why a finding is left as it is."""
        link, is_ghost = note.link_at(finding.start), finding.rule == "ghost-entry"
        if note.is_protected(finding.start) or (self._base.is_template(note.path) and not self._chosen):
            return "it stands in a timeline, a quotation, a synced section or a template"
        if is_ghost and within(stamped_lines(note.data), finding.start):
            return None  # aida's own line, which goes when the index is refreshed
        if self._chosen is None and (doubt := self._doubt(note.path, finding)):
            return doubt
        if link is None and finding.start in dict(self._base.notes[note.path].addresses):
            return "it is a web address, which only a person changes"
        if link is None and not is_ghost:
            return "the note changed while it was read"
        guess = self._guess(note, finding, link)
        is_open = link and finding.rule == "broken-link" and self._chosen is None
        reason = (
            caution(self._base, note.path, link, finding.target or "", note.label(link)) if link and is_open else None
        )
        if guess.is_convincing and not reason:
            return self._point(note, finding, link, guess)
        if len(guess.options) > 1 or (guess.options and (self._policy != "keep" or guess.why != SIMILAR)):
            self._unsure[finding.rule, finding.key, tuple(guess.options)].append(finding)
            return None
        if finding.rule == "broken-anchor":
            return "no heading is like it"
        if is_open and self._policy == "delink" and is_instruction(note.path):
            return "an assistant reads the path itself, which de-linking would remove"
        return reason or self._give_up(note, finding, link)

    def _doubt(self, path: str, finding: Finding) -> str | None:
        is_page = self._base.dialect_of(path) is not self._base.dialect
        dead = (ref for ref, found in self._base.links[path] if ref.start == finding.start and (is_page or not found))
        return next((self._base.may_work(path, ref) for ref in dead), None)

    def _guess(self, note: NoteLinks, finding: Finding, link: Link | None) -> Guess:
        if self._chosen is not None:
            return Guess([self._chosen], "your choice", True) if self._chosen else Guess([])
        if finding.rule == "broken-anchor" and link:
            target = next(found[0] for ref, found in self._base.links[note.path] if ref.start == link.start)
            fragment = unquote(link.destination.partition("#")[2])
            return Guess([]) if fragment.startswith("^") else guess_heading(self._base.notes[target].headings, fragment)
        written = finding.target or ""
        path = decoded_path(written) if link and link.style != "wiki" else written
        return self._candidates.guess(note.path, path, note.label(link) if link else "")

    def _point(self, note: NoteLinks, finding: Finding, link: Link | None, guess: Guess) -> str | None:
        target = guess.options[0]
        if link and finding.rule == "broken-anchor":
            note.reanchor(link, target, guess.why)
        elif link:
            return None if note.retarget(link, target, guess.why) else f"a wikilink cannot name {target}"
        elif not (finding.target or "").endswith(".md"):
            return self._give_up(note, finding, link)
        else:
            name = posixpath.basename(target) if folder_of(target) == folder_of(note.path) else target
            start = note.data.index((finding.target or "").encode(), finding.start)
            splice = Splice(start, start + len((finding.target or "").encode()), name.encode())
            note.add([splice], "retarget", f"{finding.target} → {target} ({guess.why})")
        return None

    def _give_up(self, note: NoteLinks, finding: Finding, link: Link | None) -> str | None:
        if link is None:
            cell = re.compile(rb"[^|\r\n]*?(?=[ \t]*(?:[|\r\n]|\Z))").match(note.data, finding.start)
            at = cell.end() if cell else finding.start
            note.add([Splice(at, at, f" {MISSING_MARK}".encode())], "mark as missing", finding.target or "")
            return None
        is_ghost = finding.rule == "ghost-entry"
        if self._policy == "keep" and not is_ghost:
            return "dead links are kept (--dead-links)"
        if self._chosen is None and not self._on_sites and self._base.dialect_of(note.path) is not self._base.dialect:
            return "in a site dead links are kept, since the build may make the page (--dead-links)"
        if self._policy == "stub" and not is_ghost:
            return self._stub(note.path, link, finding.target or "")
        if reason := note.why_not_delink(link):
            return reason
        note.delink(link, mark_missing=is_ghost)
        return None

    def _stub(self, source: str, link: Link, written: str) -> str | None:
        is_wiki = link.style in ("wiki", "related")
        name = written if is_wiki else decoded_path(written)
        from_root = name.startswith("/") or (is_wiki and "/" in name and not name.startswith("."))
        path = posixpath.normpath(name.lstrip("/") if from_root else posixpath.join(folder_of(source), name))
        path += "" if path.lower().endswith(".md") else ".md"
        is_note = not name.endswith("/") and not re.search(r"\.(?!md$)[a-z][a-z0-9]{1,5}$", name)
        is_sound = all(is_file_name(re.sub(r"""[^<>:"\\|?*.\x00-\x1f \w]|_""", "x", part)) for part in path.split("/"))
        parents = (self._base.root / path).parents
        is_free = not (self._base.root / path).exists() and not any(
            one.is_symlink() or one.is_file() for one in parents
        )
        if not (is_note and is_sound and is_free and self._base.in_scope(path)):
            return "no note can be made under that name"
        if folded(path) not in map(folded, self._stubs.values()):
            self._stubs.setdefault(folded(stem_of(path)) if is_wiki and "/" not in name else folded(path), path)
        return None

    def _stub_change(self, path: str) -> Change:
        return Change(
            "Start the note that a link names",
            (Edit.to(path, None, new_note(self._base, path, stem_of(path), "note")),),
        )

    def _ask(self, options: tuple[str, ...], findings: list[Finding]) -> Ask:
        first, files = findings[0], list(dict.fromkeys(finding.file for finding in findings))
        where = f"{first.file}:{first.line}" + (f" and {len(findings) - 1} more" if len(findings) > 1 else "")
        last_resorts = ["keep"] if first.rule == "broken-anchor" else ["delink", "keep"]
        text = f"{where}: {first.key} does not exist. Which was meant?"
        return Ask(
            text,
            [*options, *last_resorts],
            files,
            "relink",
            {"rule": first.rule, "key": first.key},
            finding=first,
            also=findings[1:],
        )
