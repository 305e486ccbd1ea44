"""Dead links that are reported, but whose address no repair changes or removes without a person's answer."""

import posixpath
import re

from aida.primitives.kb.base import Base
from aida.primitives.kb.conventions import FAILS_ALIKE, Conventions, with_conventions
from aida.primitives.kb.doubts import AS_A_FOLDER, works_from_a_folder
from aida.primitives.kb.resolver import LINE_SUFFIX, decoded_path, folder_of
from aida.primitives.kb.rules.links import broken_link
from aida.primitives.markdown.links import Link

_PAGE_OR_NO_ENDING = re.compile(r"(?:^|/)[^/.]*$|\.(?:html?|php|aspx?)$|/[^/]*\.\d+$|^\.\.$", re.IGNORECASE)
_HOST_OR_MAILBOX = re.compile(
    r"www\.|[^/]*@[^/]+$|[\w-]+(?:\.[\w-]+)*\.(?:[a-z]{2,6}/|(?:com|org|net|io|dev|edu|gov)$)"
)
_NOTES_THAT_SHOW_A_HABIT = 3


def caution(base: Base, source: str, link: Link, written: str, label: str) -> str | None:
    """The reason, as a clause."""
    path = written if link.style == "wiki" else decoded_path(written)
    if posixpath.normpath(posixpath.join(folder_of(source), path)).startswith("../"):
        return "it leads out of the root, and may be sound where the whole project is checked out"
    if "://" in written:
        return "it holds a web address, which would be lost"
    if LINE_SUFFIX.search(written) and "." in written:
        return "it is a file:line address"
    if base.sites and (source, written) in base.view(_following_a_convention):
        return "many links fail alike, so the build may make them work"
    if base.dialect.allows_unwritten_notes and not _HOST_OR_MAILBOX.match(path):
        return None  # the tool finds a note by its name, and has no routes
    if link.style == "wiki":
        label = label.strip().partition("#")[0]
        is_reversed = label and label != written and not label.isdigit() and base.resolver.wiki(source, label)
        return "its label names a note, and some wikis write the target last" if is_reversed else None
    if link.style == "related":
        return None
    if _HOST_OR_MAILBOX.match(path) or _may_be_a_host(base, path):
        return "it may be a web or mail address that lacks its scheme"
    is_for_a_folder = _is_for_a_folder(base, source, written) and base.view(_links_as_from_folders)
    if is_for_a_folder and not base.view(Conventions).has_worked(source, written):
        return AS_A_FOLDER
    if path.startswith("/") or _PAGE_OR_NO_ENDING.search(path):
        return "it may be a route of a site that publishes these notes"
    return _unproven(base, source, written)


def _may_be_a_host(base: Base, path: str) -> bool:
    """A name with a country's ending, which no file of the base has."""
    name = re.fullmatch(r"[a-z\d-]+(?:\.[a-z\d-]+)*(\.(?!md)[a-z]{2})", path)
    return bool(name and not any(one.endswith(name[1]) for one in base.listing.attachments))


def _following_a_convention(base: Base) -> set[tuple[str, str | None]]:
    return {
        (one.file, one.target)
        for one in with_conventions(base, "broken-link", broken_link.check(base))
        if one.message.endswith(FAILS_ALIKE)
    }


def _unproven(base: Base, source: str, written: str) -> str | None:
    """Where a build may make a link work, only git can show that it is broken."""
    conventions = base.view(Conventions)
    if conventions.has_worked(source, written):
        return None
    if conventions.is_partly_read(source):
        return "the site's build has steps that aida does not read, and git does not show that the link once worked"
    if not base.history.lives:
        return None
    if conventions.may_be_copied(source):
        return "a script may take this note into the site, and git does not show that the link once worked"
    if conventions.is_habit(source, written):
        return "several notes write links so, and git does not show that they once worked: a build may make them work"
    return None


def _is_for_a_folder(base: Base, source: str, written: str) -> bool:
    """Of a page in a known site, its generator tells."""
    return base.dialect_of(source) is base.dialect and works_from_a_folder(base.resolver, source, written)


def _links_as_from_folders(base: Base) -> bool:
    """One or two such notes were more likely moved up a folder."""
    dead = ((path, ref) for path, links in base.links.items() for ref, found in links if not found)
    notes = {path for path, ref in dead if ref.style != "wiki" and _is_for_a_folder(base, path, ref.written)}
    return len(notes) >= _NOTES_THAT_SHOW_A_HABIT
