"""A scheduled command that pauses every time leaves one open run: the newest."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from aida.primitives.changes.journal import open_journal
from aida.primitives.changes.lock import claim_path, claim_run
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.undo import all_runs
from aida.primitives.core.progress import Progress
from aida.primitives.core.root import STATE_FOLDER, inside


def close_earlier_runs(root: Path, newest: Outcome, progress: Progress) -> None:
    """What they wrote stays, and can still be undone. The newest has asked again whatever is still open."""
    for record in [] if newest.dry_run else all_runs(root):
        is_repeated = record.status == "paused" and record.command == newest.command and record.id != newest.run
        if is_repeated and (claim := claim_run(root, record.id)):
            with open_journal(root) as journal:
                journal.save(replace(record, status="done" if journal.files(record.id) else "cancelled", saved={}))
            for checkpoint in (root / inside(root, f"{STATE_FOLDER}/checkpoints")).glob(f"{record.id}.*"):
                checkpoint.unlink(missing_ok=True)
            claim.release()
            with suppress(OSError):
                claim_path(root, record.id).unlink()
            progress.notice(f"This run takes the place of {record.id}, which was waiting for answers.")
