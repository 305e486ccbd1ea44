"""Where a base's repository is on the web, and which of its branches the files here stand for."""

import re
from pathlib import Path
from typing import NamedTuple

from aida.primitives.kb.git_history import git_text, repository_top

# Only the host and the repository are taken, since a remote's address may hold a password.
REMOTE = re.compile(r"(?:\w+://)?(?:[^/]*@)?([\w.-]+)(?::\d+)?[:/]([\w./-]+?)(?:\.git)?/?")
_USUAL_DEFAULTS = ("main", "master")


class Origin(NamedTuple):
    repository: str = ""
    """`HOST/OWNER/NAME` in lower case; empty if it is not known."""
    prefix: str = ""
    """The base's folder in the repository, with its slash."""
    checked_out: str = ""
    defaults: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()


def read_origin(root: Path) -> Origin:
    if (top := repository_top(root)) is None:
        return Origin()
    prefix = "".join(f"{part}/" for part in root.relative_to(top).parts)
    if not (remote := REMOTE.fullmatch(git_text(root, "config", "remote.origin.url"))):
        return Origin(prefix=prefix)
    branch = git_text(root, "branch", "--show-current")
    refs = git_text(
        root, "for-each-ref", "--format=%(refname) %(symref)", "refs/remotes/origin/HEAD", "refs/tags"
    ).split()
    default = [ref.removeprefix("refs/remotes/origin/") for ref in refs if ref.startswith("refs/remotes/")][1:]
    # A checkout in CI, and a repository that was not cloned, do not record the default branch.
    defaults = tuple(default) or ((branch,) if branch in _USUAL_DEFAULTS else _USUAL_DEFAULTS)
    tags = tuple(ref.removeprefix("refs/tags/") for ref in refs if ref.startswith("refs/tags/"))
    return Origin("/".join(remote.groups()).lower(), prefix, branch, defaults, tags)
