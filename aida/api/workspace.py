"""What every operation does first."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aida.primitives.changes.person import Audience
from aida.primitives.core.options import Options
from aida.primitives.core.root import WRITING_MARK, find_root

if TYPE_CHECKING:
    from aida.primitives.changes.outcome import Outcome

RootPath = str | os.PathLike[str] | None


def open_root(root: RootPath, audience: Audience) -> Path:
    """Find the root, and roll back a run that died there while writing."""
    found = find_root(root)
    if (found / WRITING_MARK).exists():
        from aida.primitives.changes.recovery import recover

        recover(found, audience.progress)
    return found


def start_graph(
    graph: str, command: str, root: Path, inputs: dict[str, Any], options: Options, audience: Audience
) -> "Outcome":
    # LangGraph takes over a second to import, which commands that only read must not pay.
    from aida.agents.runtime.runner import start

    return start(graph, command, root, inputs, options, audience)


def output_path(given: str | os.PathLike[str], root: Path) -> Path:
    """A relative path counts from here; from the root, when here lies outside it."""
    here = Path.cwd().resolve()
    return (here if here.is_relative_to(root) else root) / os.path.expanduser(given)
