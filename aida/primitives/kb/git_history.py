"""The git history of a base, read in one pass. Without git, or outside a repository, that is nothing."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from aida.primitives.kb.note_cache import CacheFile

_TIMEOUT_SECONDS = 60
_SURELY_THE_SAME = 75
_EMPTY_BLOBS = ("e69de29bb2d1d643", "473a0f4c3be8a936")  # by SHA-1 and by SHA-256
# A repository's own configuration must not get to run a program, nor a partial clone to fetch what it lacks.
_QUIET = ("-c", "core.fsmonitor=false", "-c", "log.showSignature=false", "-c", "protocol.allow=never")
_RAW = ("--no-ext-diff", "--no-textconv", "--no-color", "--raw", "--no-abbrev", "--relative", "-z")


class Life(NamedTuple):
    """Of one file, through its renames."""

    created: str
    changed: str
    """The day of the last commit that changed its bytes."""
    committed: str
    """The day of its last commit, which may only have moved it."""
    blob: str
    is_created_known: bool
    is_changed_known: bool
    """A shallow clone starts with a commit that seems to add every file. The true day is that one or earlier."""


class _Record(NamedTuple):
    commit: str
    day: str
    status: str
    old_blob: str
    blob: str
    names: list[str]
    similarity: int
    """Of a rename, in percent."""


def repository_top(root: Path) -> Path | None:
    return next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), None)


class History:
    def __init__(self, root: Path, *, cached: bool = True) -> None:
        self._root, self._cached = root, cached
        self.has_failed = False
        """Whether there is a repository that git could not read, or not in time."""

    @property
    def was_read(self) -> bool:
        return "_log" in vars(self)

    @cached_property
    def stamp(self) -> str:
        """It changes whenever any answer of this class may."""
        return repr((self._head, self._cut_commits, self._staged))

    @cached_property
    def lives(self) -> dict[str, Life]:
        lives = {path: Life._make(life) for path, life in self._log["lives"].items()}
        return lives | {new: lives[old] for old, new in self._staged.items() if old in lives}

    @cached_property
    def renames(self) -> dict[str, str]:
        """Each former path, and the newest that its file was given."""
        return {old: self._staged.get(new, new) for old, new in self._log["renames"].items()} | self._staged

    @cached_property
    def guessed_renames(self) -> set[str]:
        """Former paths that git may have paired with an unrelated file, since it goes by content alone."""
        return set(self._log["guessed"])

    @cached_property
    def removed(self) -> dict[str, str]:
        """Each path that a commit deleted or renamed, and the last day on which one did."""
        return dict(self._log["removed"])

    def life_of_unchanged(self, path: str, data: bytes) -> Life | None:
        """None for a file that is new or edited since its last commit."""
        life = self.lives.get(path)
        kind = "sha1" if life and len(life.blob) == 40 else "sha256"
        forms = (data, data.replace(b"\r\n", b"\n"))  # git may convert line ends on checkout
        blobs = (hashlib.new(kind, b"blob %d\0%b" % (len(form), form)).hexdigest() for form in forms)
        return life if life and life.blob in blobs else None

    @cached_property
    def _head(self) -> list[str]:
        """The commit, and the file that lists where a shallow clone is cut off."""
        if repository_top(self._root) is None:
            return []
        return (self._git("rev-parse", "HEAD", "--git-path", "shallow") or "").splitlines()

    @cached_property
    def _cut_commits(self) -> list[str]:
        file = self._root / self._head[1] if self._head else None
        return file.read_text(errors="replace").split() if file and file.is_file() else []

    @cached_property
    def _staged(self) -> dict[str, str]:
        output = self._git("diff", "--cached", "-M", "--diff-filter=R", *_RAW) if self._head else ""
        return {record.names[0]: record.names[1] for record in _records(output or "")}

    @cached_property
    def _log(self) -> dict[str, dict[str, Any]]:
        file, key = CacheFile(self._root, "history", enabled=self._cached), (self._head, self._cut_commits)
        if (stored := file.load()) and stored[0] == key:
            return dict(stored[1])
        output: str | None = ""
        if self._head:
            # A merge is listed with the files that differ from every parent, which no other commit has.
            log = ("log", "--format=%x01%H %as", "--root", "--diff-merges=combined", *_RAW)
            # A partial clone lacks the old bytes by which git finds a file that was renamed and edited.
            output = self._git(*log, "-M") or self._git(*log, "-M100%")
        self.has_failed = output is None
        digest = _digested(_records(output or ""), set(self._cut_commits))
        if output:
            file.store((key, digest))
        return digest

    def _git(self, *arguments: str) -> str | None:
        output = run_git(self._root, *arguments)
        return None if output is None else output.decode(errors="surrogateescape")


def git_text(root: Path, *arguments: str) -> str:
    """Empty if git fails."""
    return (run_git(root, *arguments) or b"").decode(errors="replace").strip()


def run_git(root: Path, *arguments: str) -> bytes | None:
    """What it prints; None if it fails."""
    import subprocess

    try:
        done = subprocess.run(
            ["git", *_QUIET, *arguments],
            cwd=root,
            capture_output=True,
            stdin=subprocess.DEVNULL,
            timeout=_TIMEOUT_SECONDS,
            env=os.environ | {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""},
        )
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return None
    return done.stdout if done.returncode == 0 else None


def _digested(records: Iterator[_Record], cut_commits: set[str]) -> dict[str, dict[str, Any]]:
    """The records come newest first."""
    lives: dict[str, Life] = {}
    renames: dict[str, str] = {}
    removed: dict[str, str] = {}
    name_today: dict[str, str] = {}
    holders: defaultdict[str, set[str]] = defaultdict(set)
    moves: list[_Record] = []
    for record in records:
        commit, day, status, old_blob, blob, names, _ = record
        path = name_today.get(names[-1], names[-1])
        holders[old_blob if status == "D" else blob].add(path)
        if status in "DR":
            removed.setdefault(names[0], day)
        if status == "R":
            name_today[names[0]] = path
            moves += [record] * (names[0] not in renames)
            renames.setdefault(names[0], renames.get(names[1], names[1]))
        if status == "D":
            continue
        is_known = commit not in cut_commits
        life = lives.get(path) or Life(day, "", day, blob, is_known, is_known)
        if not life.changed and blob != old_blob:
            life = life._replace(changed=day, is_changed_known=is_known)
        lives[path] = life._replace(created=min(day, life.created), is_created_known=is_known)
    guessed: dict[str, bool] = {}
    for move in moves:
        if move.names[1] in guessed or _is_a_guess(move, is_shared=len(holders[move.old_blob]) > 1):
            guessed[move.names[0]] = True
    stored = {path: tuple(life) for path, life in lives.items()}
    return {"lives": stored, "renames": renames, "removed": removed, "guessed": guessed}


def _is_a_guess(move: _Record, *, is_shared: bool) -> bool:
    """Empty notes, and those that hold little but a template, all look alike to git."""
    old, new = (name.rpartition("/")[2].lower() for name in move.names)
    return old != new and (is_shared or move.old_blob.startswith(_EMPTY_BLOBS) or move.similarity < _SURELY_THE_SAME)


def _records(output: str) -> Iterator[_Record]:
    commit, day, rest = "", "", iter(output.split("\0"))
    for field in map(str.strip, rest):
        if field.startswith("\x01"):
            commit, _, day = field[1:].partition(" ")
        elif field.startswith(":"):
            *_, old_blob, blob, status = field.split()
            is_merge = field.startswith("::")
            names = [next(rest, "") for _ in range(2 if status[0] in "RC" and not is_merge else 1)]
            kind = "M" if is_merge and status[0] != "D" else status[0]
            yield _Record(commit, day, kind, old_blob, blob, names, int(status[1:]) if kind == "R" else 0)
