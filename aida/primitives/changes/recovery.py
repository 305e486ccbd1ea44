"""Rolling back a run that died while it was replacing files."""

from pathlib import Path

from aida.primitives.changes.disk import take_back
from aida.primitives.changes.journal import has_journal, open_journal
from aida.primitives.changes.lock import lock_root
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Progress
from aida.primitives.core.root import WRITING_MARK


def recover(root: Path, progress: Progress) -> None:
    lock = lock_root(root, progress)
    try:
        for message in roll_back(root):
            progress.notice(message)
    finally:
        lock.release()


def roll_back(root: Path) -> list[str]:
    """Take back every unfinished step, and say what happened. The caller holds the lock."""
    messages = []
    if not has_journal(root):
        (root / WRITING_MARK).unlink(missing_ok=True)
    if not (root / WRITING_MARK).exists():
        return []
    with open_journal(root) as journal:
        records = {record.id: record for record in journal.runs()}
        for run in journal.unfinished_runs():
            try:
                edited = take_back(root, journal.steps(run, finished=False))
            except OSError as error:
                raise AidaError(
                    f"Run {run} stopped while writing, and cannot be rolled back yet ({error}). "
                    "Mend that and run any aida command: the old bytes are safe in the journal."
                ) from None
            journal.drop_unfinished_steps(run)
            record = records[run]
            message = f"Run {run} (aida {record.command}) stopped while writing; its changes were rolled back."
            if record.status == "paused":
                message += f" Your answers are kept: go on with `aida resume {run}`."
            else:
                record.status = "rolled-back"
                journal.save(record)
            messages.append(message + (f" Left alone, as edited since: {', '.join(edited)}." if edited else ""))
    (root / WRITING_MARK).unlink()
    return messages
