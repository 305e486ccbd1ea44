"""What every operation does first.

An operation imports its graph where it starts it: LangGraph takes over a second to import, which commands that only
read must not pay.
"""

import os
from pathlib import Path

from aida.primitives.changes.person import Audience
from aida.primitives.core.root import WRITING_MARK, find_root

RootPath = str | os.PathLike[str] | None


def open_root(root: RootPath, audience: Audience) -> Path:
    """Find the root, and roll back a run that died there while writing."""
    found = find_root(root)
    if (found / WRITING_MARK).exists():
        from aida.primitives.changes.recovery import recover

        recover(found, audience.progress)
    return found


def output_path(given: str | os.PathLike[str], root: Path) -> Path:
    """A relative path counts from here; from the root, when here lies outside it."""
    here = Path.cwd().resolve()
    return (here if here.is_relative_to(root) else root) / os.path.expanduser(given)
