"""Forgetting old runs, so that the journal does not only grow."""

from collections.abc import Collection
from datetime import date
from pathlib import Path

from aida.primitives.changes.journal import JOURNAL_FILE, RunRecord, has_journal, open_journal
from aida.primitives.changes.proposal import Proposal
from aida.primitives.core.root import STATE_FOLDER, inside


def prunable(root: Path, keep: int, since: date | None, among: Collection[str] | None = None) -> list[RunRecord]:
    """The finished runs, but for the `keep` newest that can be undone and those at work `since` that day. Newest first."""
    if not has_journal(root):
        return []
    with open_journal(root) as journal:
        records, days = journal.runs(), journal.last_days()
        standing = {r.id for r in records if r.status in ("done", "paused") and not r.command.startswith("undo")}
        kept = set([run for run in journal.writers() if run in standing][:keep])
        for record in records:
            day = days.get(record.id) or date.fromisoformat(record.id[:8])
            if _is_open(record) or (since and day >= since) or (among is not None and record.id not in among):
                kept.add(record.id)
            if _is_open(record) and record.command.startswith("undo "):
                kept.add(record.command.split()[1])
        kept |= _in_the_way_of(kept, [(run, file) for run, file in journal.writes() if run in standing])
        return [record for record in records if record.id not in kept]


def prune(root: Path, runs: Collection[str]) -> int:
    """Returns the bytes freed. The caller holds the root's lock."""
    if not has_journal(root):
        return 0
    before = _size(root)
    with open_journal(root) as journal:
        journal.remove(runs)
        left = journal.runs()
        waiting = (saved for record in left for saved in record.saved.get("proposals", []))
        journal.drop_unused_contents({key for saved in waiting for key in Proposal.contents_of(saved)})
    resumable = {record.id for record in left if _is_open(record)}
    for checkpoint in _checkpoints(root):
        if checkpoint.name.partition(".")[0] not in resumable:
            checkpoint.unlink(missing_ok=True)
    with open_journal(root) as journal:
        journal.shrink()
    return max(0, before - _size(root))


def _is_open(record: RunRecord) -> bool:
    return record.status in ("paused", "interrupted")


def _in_the_way_of(kept: set[str], writes: list[tuple[str, str]]) -> set[str]:
    """The runs that must be undone before a kept one can be, since they changed its files later."""
    needed, files = set[str](), set[str]()
    for run, file in writes:
        if run in kept:
            files.add(file)
        elif file in files:
            needed.add(run)
    return needed and needed | _in_the_way_of(kept | needed, writes)


def _checkpoints(root: Path) -> list[Path]:
    return [*(root / inside(root, f"{STATE_FOLDER}/checkpoints")).glob("*.sqlite")]


def _size(root: Path) -> int:
    return sum(path.stat().st_size for path in (root / JOURNAL_FILE, *_checkpoints(root)))
