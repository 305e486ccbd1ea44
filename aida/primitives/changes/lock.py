"""Locks between aida processes. The system frees them when a process dies."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Progress
from aida.primitives.core.root import state_folder

PATIENCE_SECONDS = 600


def lock_root(root: Path, progress: Progress) -> BaseFileLock:
    """Wait to be the one process that writes in this root."""
    lock = FileLock(state_folder(root) / "lock", thread_local=False)
    try:
        lock.acquire(timeout=2)
    except Timeout:
        progress.notice("Another aida is writing in this root; waiting for it.")
        try:
            lock.acquire(timeout=PATIENCE_SECONDS)
        except Timeout:
            raise AidaError("Another aida is still writing in this root. Let it finish, or stop it.") from None
    return lock


def claim_run(root: Path, run: str) -> BaseFileLock | None:
    """Be the one process that works on a run; None if another is."""
    lock = FileLock(claim_path(root, run), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    return lock


def claim_path(root: Path, run: str) -> Path:
    return state_folder(root) / f"{run}.lock"
