"""A run gathers proposals, takes the approved ones into a draft, and writes the draft whole or not at all."""

import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from types import TracebackType
from typing import Any, Self

from filelock import BaseFileLock

from aida.primitives.changes import disk
from aida.primitives.changes.change import Change, Move
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.journal import RunRecord, Status, open_journal
from aida.primitives.changes.lock import claim_path, claim_run, lock_root
from aida.primitives.changes.proposal import Proposal
from aida.primitives.changes.recovery import roll_back
from aida.primitives.changes.trail import StaleError, Trail
from aida.primitives.changes.words import classify
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Progress
from aida.primitives.core.root import WRITING_MARK


class Run:
    def __init__(self, root: Path, command: str, *, dry_run: bool = False, progress: Progress | None = None) -> None:
        self.root = root
        self.dry_run = dry_run
        self.progress = progress or Progress()
        self.record = RunRecord(f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}", command)
        self.files = Draft(root)
        self.proposals: dict[str, Proposal] = {}
        self.trail = Trail()
        self.undoes: RunRecord | None = None
        self.scores: dict[str, Any] | None = None
        """Of the base as the run leaves it, for the trend."""
        self._lock: BaseFileLock | None = None
        self._claim: BaseFileLock | None = None

    @classmethod
    def reopen(cls, root: Path, run: str, *, dry_run: bool = False, progress: Progress | None = None) -> "Run":
        reopened = cls(root, "", dry_run=dry_run, progress=progress)
        reopened._claim = claim_run(root, run)
        if reopened._claim is None:
            raise AidaError(f"Run {run} is at work in another process. Wait for it, or stop it.")
        with open_journal(root) as journal:
            reopened.record = next(record for record in journal.runs() if record.id == run)
            stored = reopened.record.saved.get("proposals", [])
            reopened.proposals = {saved["id"]: Proposal.from_json(saved, journal.content) for saved in stored}
        reopened.trail = Trail(reopened.record.saved.get("trail"))
        return reopened

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def is_remembered(self) -> bool:
        return self._claim is not None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        self._unlock()
        if self._claim:
            self._claim.release()
            with suppress(OSError):
                claim_path(self.root, self.id).unlink()

    def lock(self) -> None:
        """Keep other aida processes from writing until the next commit. Call it before reading what you will edit."""
        if self._lock is None and not self.dry_run:
            self._lock = lock_root(self.root, self.progress)
            for message in roll_back(self.root):
                self.progress.notice(message)

    def remember(self) -> None:
        """Enter the run in the journal as it stands, so that it can be resumed if the process dies."""
        if not self.dry_run:
            self._claim = self._claim or claim_run(self.root, self.id)
            with open_journal(self.root) as journal:
                journal.save(self.record)

    def propose(self, change: Change, in_place_of: str | None = None) -> Proposal:
        for file in (*(edit.file for edit in change.edits), *(name for move in change.moves for name in move)):
            self.files.writable(file)
        number = in_place_of or f"c{len(self.proposals) + 1}"
        proposal = Proposal(number, change.files, change.summary, classify(change), self.trail.position, change=change)
        self.proposals[number] = proposal
        return proposal

    def apply_safe(self, change: Change) -> Proposal:
        """For a command that only makes or records what it was asked for."""
        proposal = self.propose(change)
        if proposal.kind != "safe":
            raise AidaError(f"{proposal.files[0]}: this would remove words that you wrote. Make the edit by hand.")
        self.accept(proposal.id)
        return proposal

    def accept(self, number: str) -> bool:
        """Take an approved change into the draft, unless its files are no longer what it was made for."""
        proposal = self.proposals[number]
        assert proposal.change is not None
        self.lock()
        try:
            change = self._rebased(proposal.change, proposal.since)
            if change != proposal.change and proposal.kind == "safe" and classify(change) != "safe":
                raise StaleError("after the run's other changes it would lose words")
        except StaleError as error:
            proposal.state, proposal.problem = "stale", str(error)
            return False
        for edit in change.edits:
            self.files.write(edit.file, edit.after)
            self.trail.edited(edit)
        for move in change.moves:
            self.files.rename(*move)
            self.trail.moved(*move)
        for old, new in change.folders:
            self.files.make_folder(new)
            self.files.remove_folder_if_empty(old)
        proposal.state = "applied"
        return True

    def commit(self, status: Status = "done") -> None:
        """Write the draft. The files, the run's state and its checkpoint all advance, or none does."""
        if self.dry_run:
            return
        self.progress.stop_if_cancelled()
        steps = self.files.steps
        if steps or status == "paused" or self._claim or self.undoes or self.scores:
            self.lock()
            self._claim = self._claim or claim_run(self.root, self.id)
            try:
                self._write(status)
            except BaseException as error:
                roll_back(self.root)
                if isinstance(error, OSError):
                    raise AidaError(
                        f"Writing failed ({error}), so nothing was changed. Mend that and try again."
                    ) from None
                raise
        self.files = Draft(self.root)
        self._unlock()

    def _write(self, status: Status) -> None:
        steps = disk.with_folders(self.root, self.files.steps)
        for file in disk.hard_linked(self.root, steps):
            self.progress.notice(
                f"{file} has hard links. Its other names keep the old text, and are now apart from it."
            )
        if steps:
            (self.root / WRITING_MARK).touch()
            with open_journal(self.root) as journal:
                journal.save(self.record)
                journal.begin_steps(self.id, steps)
            disk.carry_out(self.root, steps)
        with open_journal(self.root) as journal:
            saved = {}
            if status == "paused":
                proposals = [proposal.to_json(journal.keep) for proposal in self.proposals.values()]
                saved = self.record.saved | {"proposals": proposals, "trail": self.trail.to_json(), "answers": {}}
            record = replace(self.record, status=status, commits=self.record.commits + 1, saved=saved)
            journal.save(record)
            journal.finish_steps(self.id)
            if self.scores:
                journal.note_scores(self.id, self.scores)
            if self.undoes:
                journal.save(self.undoes)
        self.record = record
        (self.root / WRITING_MARK).unlink(missing_ok=True)

    def _rebased(self, change: Change, since: int) -> Change:
        edits = tuple(self.trail.rebase(edit, since, self.files) for edit in change.edits)
        moves = tuple(Move(self.trail.name_now(move.file, since), move.to) for move in change.moves)
        for move in moves:
            if not self.files.exists(move.file):
                raise StaleError(f"{move.file} is gone")
            if self.files.exists(move.to) and move.to.casefold() != move.file.casefold():
                raise StaleError(f"{move.to} exists now")
        return replace(change, edits=edits, moves=moves)

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
