"""What git knows of a note's lines: when each was last changed, and how the notes read at an earlier commit."""

import re
from datetime import UTC, datetime
from pathlib import Path

from aida.primitives.core.errors import AidaError
from aida.primitives.kb.git_history import run_git

_BLAME = ("blame", "--line-porcelain", "--no-textconv", "--root", "-w", "--")
_BLAMED_LINE = re.compile(rb"^([0-9a-f]{40,64}) \d+ (\d+).*?^author-time (\d+)$.*?^\t", re.MULTILINE | re.DOTALL)


def last_changed(root: Path, path: str) -> dict[int, str]:
    """The day of each committed line. It is empty outside a repository."""
    blame = run_git(root, *_BLAME, path) or b""
    shallow = run_git(root, "rev-parse", "--is-shallow-repository") == b"true\n" if blame else False
    # A shallow clone lays every older line at the door of its oldest commit.
    oldest = (run_git(root, "rev-list", "--max-parents=0", "HEAD") or b"").split() if shallow else []
    return {
        int(line): datetime.fromtimestamp(int(seconds), UTC).date().isoformat()
        for commit, line, seconds in _BLAMED_LINE.findall(blame)
        if commit.strip(b"0") and commit not in oldest
    }


class Authorship:
    """What the repository held when a line was written."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._commits: dict[str, dict[int, str]] = {}
        self._held: dict[str, bool] = {}

    def could_see(self, note: str, line: int, path: str) -> bool | None:
        """Whether `path` existed at the line's last commit; None if git cannot tell."""
        if note not in self._commits:
            blamed = _BLAMED_LINE.findall(run_git(self._root, *_BLAME, note) or b"")
            self._commits[note] = {int(number): commit.decode() for commit, number, _ in blamed if commit.strip(b"0")}
        if not (commit := self._commits[note].get(line)):
            return None
        if (name := f"{commit}:./{path}") not in self._held:
            self._held[name] = run_git(self._root, "rev-parse", "--verify", "--quiet", name) is not None
        return self._held[name]


class Earlier:
    """The files as they were where the present branch left `ref`."""

    def __init__(self, root: Path, ref: str) -> None:
        self._root = root
        if run_git(root, "rev-parse", "--git-dir") is None:
            raise AidaError(f"--since needs git, and a repository that holds {root}. Leave it out to search all notes.")
        commit = run_git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
        fork = commit and run_git(root, "merge-base", commit.decode().strip(), "HEAD")
        if not fork:
            problem = "shares no commit with this branch" if commit else "is no branch, tag or commit here"
            raise AidaError(
                f"`{ref}` {problem}. Give --since one such as origin/main; "
                "in a shallow clone, first run `git fetch --unshallow`."
            )
        self._commit = fork.decode().strip()

    def changed(self) -> dict[str, str | None]:
        """Each file that differs or is new, committed or not, with the path that it had."""
        listing = ("--name-status", "--relative", "-z", "-M", "--no-ext-diff", "--no-textconv", "--diff-filter=d")
        fields = iter(self._names("diff", *listing, self._commit, "--"))
        changed = dict[str, str | None].fromkeys(self._names("ls-files", "--others", "--exclude-standard", "-z"))
        for status, path in zip(fields, fields, strict=True):
            changed[next(fields) if status[0] in "RC" else path] = None if status == "A" else path
        return changed

    def read(self, path: str) -> bytes:
        return self._output("cat-file", "blob", f"{self._commit}:./{path}")

    def _names(self, *arguments: str) -> list[str]:
        return self._output(*arguments).decode(errors="surrogateescape").split("\0")[:-1]

    def _output(self, *arguments: str) -> bytes:
        if (output := run_git(self._root, *arguments)) is None:
            raise AidaError(
                f"`git {arguments[0]}` cannot read commit {self._commit[:10]} in {self._root}. "
                "aida fetches nothing, so --since needs a clone made without --filter."
            )
        return output
