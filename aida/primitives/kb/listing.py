"""Which files a knowledge base has."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from aida.primitives.kb.ignoring import Patterns, is_ignored
from aida.primitives.kb.instruction_files import (
    ASSISTANT_FOLDERS,
    RULE_FILES,
    in_assistant_folder,
    is_passed_over,
    is_rule_file,
)

MAX_UNREAD_FILES = 200_000
_NEVER_ENTERED = ("node_modules", "__pycache__")
_ALWAYS_READ = {*ASSISTANT_FOLDERS, *RULE_FILES}
_NO_NOTES_IN = {".git", ".aida", ".obsidian", ".venv", ".vscode", ".idea"}
_TOOL_FOLDER_MARKERS = {"pyvenv.cfg", "CACHEDIR.TAG"}
_VENDOR_MARKERS = ("autoload.php", "modules.txt")  # what Composer and Go put beside the packages of others
_Ignores = tuple[Patterns, ...]


def is_note(path: str) -> bool:
    return path.lower().endswith((".md", ".markdown", ".mdx"))


def _is_read(path: str) -> bool:
    return is_note(path) or is_rule_file(path)


@dataclass
class Listing:
    notes: list[str] = field(default_factory=list)
    attachments: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Ignored files and those behind symlinks. They are not checked, but a link to one is sound."""
    folders: list[str] = field(default_factory=list)
    empty_folders: list[str] = field(default_factory=list)
    unlistable: dict[str, str] = field(default_factory=dict)
    hidden: list[str] = field(default_factory=list)
    """Hidden folders that were not entered."""
    gitignores: dict[str, list[str]] = field(default_factory=dict)
    """The lines of each .gitignore, by its folder and a slash."""
    symlinks: list[str] = field(default_factory=list)
    submodules: list[str] = field(default_factory=list)
    """Those that are not checked out."""

    def _has_top_of(self, path: str) -> bool:
        return in_assistant_folder(path) or path.partition("/")[0] in self.folders

    def would_ignore(self, path: str) -> bool:
        """Whether git would ignore a file or a folder there, as it does what a build makes."""
        ignores = [
            patterns for patterns in self._ignores if path.startswith(patterns.prefix) and patterns.may_match(path)
        ]
        return is_ignored(ignores, path) or ("." not in path.rpartition("/")[2] and is_ignored(ignores, f"{path}/"))

    @cached_property
    def _ignores(self) -> _Ignores:
        return tuple(Patterns(prefix, lines) for prefix, lines in sorted(self.gitignores.items()))

    def updated(self, changes: Iterable[tuple[str, bool]]) -> "Listing":
        """As it will be once these files exist, or no longer do."""
        exists = {path: present for path, present in changes if path[0] != "." or self._has_top_of(path)}
        added = [path for path, present in exists.items() if present]
        parents = {parent.as_posix() for path in added for parent in Path(path).parents} - {"."}
        return Listing(
            sorted({*(path for path in self.notes if exists.get(path, True)), *filter(_is_read, added)}),
            sorted({*(p for p in self.attachments if exists.get(p, True)), *(p for p in added if not _is_read(p))}),
            [path for path in self.unread if path not in exists],
            sorted({*self.folders, *parents}),
            [folder for folder in self.empty_folders if folder not in parents],
            self.unlistable,
            self.hidden,
            self.gitignores,
            self.symlinks,
            self.submodules,
        )


def list_files(
    root: Path, always: Sequence[str] = (), exclude: Sequence[str] = (), named: Sequence[str] = ()
) -> Listing:
    """`always` names folders that are read even when git ignores them; `exclude` takes .gitignore patterns.

    A path that the user `named` is read even if it is hidden.
    """
    unhidden = [f"{path}/" for path in named if path != "." and "/." in f"/{path}"]
    always = [*always, *(path.rstrip("/") + "/" * (root / path).is_dir() for path in unhidden)]
    listing, entered = Listing(), {str(root)}
    excluded: _Ignores = (Patterns("", exclude),) if exclude else ()
    waiting: list[tuple[str, _Ignores, bool]] = [("", (), False)]
    while waiting:
        prefix, ignores, is_unread = waiting.pop()
        entries = _entries(root, prefix, is_unread, listing)
        names, is_assistants = {entry.name for entry in entries}, in_assistant_folder(prefix)
        if prefix and (names & _TOOL_FOLDER_MARKERS or (is_unread and len(listing.unread) > MAX_UNREAD_FILES)):
            continue
        is_unread = is_unread or (f"/{prefix}".endswith("/vendor/") and not names.isdisjoint(_VENDOR_MARKERS))
        if ".gitignore" in names and not is_unread:
            listing.gitignores[prefix] = _lines(root / prefix / ".gitignore")
            ignores = (*ignores, Patterns(prefix, listing.gitignores[prefix]))
        # A folder that is read has passed the patterns, unless it was named. So only a last name can match one.
        suspects = [patterns.names_in(prefix) for patterns in (*excluded, *ignores)]
        for entry in entries:
            path, is_folder = prefix + entry.name, entry.is_dir(follow_symlinks=False)
            if entry.name in _NEVER_ENTERED or (is_assistants and is_passed_over(path)):
                continue
            if entry.name[0] == "." and entry.name not in _ALWAYS_READ and not _leads_to(path, unhidden):
                if is_folder and not is_unread and entry.name not in _NO_NOTES_IN:
                    listing.hidden.append(path)
                continue
            if not (is_folder or entry.is_file(follow_symlinks=False) or entry.is_symlink()):
                continue  # a pipe, a socket or a device
            leads_elsewhere = entry.is_symlink() and os.path.exists(entry.path)
            is_folder = is_folder or (leads_elsewhere and entry.is_dir())
            if leads_elsewhere and not is_unread:
                listing.symlinks.append(path)
            skipped = is_unread or leads_elsewhere
            if not skipped and suspects and (always or any(one.match(entry.name) for one in suspects)):
                shown = path + "/" * is_folder
                is_named = any(shown.startswith(name) or name.startswith(shown) for name in always)
                skipped = is_ignored(excluded, shown) or (not is_named and is_ignored(ignores, shown))
            if not is_folder:
                (listing.unread if skipped else listing.notes if _is_read(path) else listing.attachments).append(path)
                continue
            listing.folders.append(path)
            if not leads_elsewhere or _may_follow(entry.path, path, entered, listing):
                waiting.append((f"{path}/", ignores, skipped))
    declared = {line.partition("=")[2].strip() for line in _lines(root / ".gitmodules")}
    listing.submodules = sorted(declared.intersection(listing.empty_folders))
    listing.empty_folders = [folder for folder in listing.empty_folders if folder not in declared]
    for paths in (
        listing.notes,
        listing.attachments,
        listing.unread,
        listing.folders,
        listing.empty_folders,
        listing.hidden,
    ):
        paths.sort()
    return listing


def _leads_to(path: str, wanted: Sequence[str]) -> bool:
    return any(one.startswith(f"{path}/") for one in wanted)


def _entries(root: Path, prefix: str, is_unread: bool, listing: Listing) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(root / prefix) as found:
            entries = list(found)
    except OSError as error:
        if not is_unread:
            listing.unlistable[prefix[:-1] or "."] = f"The folder cannot be read ({error.strerror})."
        return []
    if prefix and not is_unread and all(entry.name == ".DS_Store" for entry in entries):
        listing.empty_folders.append(prefix[:-1])
    return entries


def _may_follow(link: str, path: str, entered: set[str], listing: Listing) -> bool:
    real = os.path.realpath(link)
    if Path(os.path.realpath(os.path.dirname(link))).is_relative_to(real):
        listing.unlistable[path] = "This symbolic link leads back to a folder that holds it, and is not followed."
        return False
    is_new = real not in entered
    entered.add(real)
    return is_new


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace").splitlines() if path.is_file() else []
    except OSError:
        return []
