"""Putting back every byte that a run changed."""

from dataclasses import replace
from pathlib import Path

from aida.primitives.changes.change import Change, Edit, Move
from aida.primitives.changes.draft import Draft, Step
from aida.primitives.changes.journal import RunRecord, has_journal, open_journal
from aida.primitives.changes.lock import claim_path, claim_run
from aida.primitives.changes.proposal import State
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import AidaError


def all_runs(root: Path) -> list[RunRecord]:
    if not has_journal(root):
        return []
    with open_journal(root) as journal:
        return journal.runs()


def find_run(root: Path, name: str) -> RunRecord:
    """By its id, or by an ending that only one id has."""
    matches = [record for record in all_runs(root) if name and record.id.endswith(name)]
    if len(matches) != 1:
        raise AidaError(f"There is no single run `{name}` in {root}. `aida history` lists the runs.")
    return matches[0]


def undo_target(root: Path, name: str | None) -> RunRecord:
    if name is not None:
        record = find_run(root, name)
        if record.command.startswith("undo"):
            raise AidaError(f"Run {record.id} is an undo, which cannot be undone. Run the first command again.")
        if record.status in ("undone", "cancelled", "rolled-back"):
            raise AidaError(f"Run {record.id} is already {record.status}. `aida history` lists the runs.")
        return record
    standing = {r.id: r for r in all_runs(root) if r.status in ("done", "paused") and not r.command.startswith("undo")}
    if standing:
        with open_journal(root) as journal:
            if last := journal.last_writer(list(standing)):
                return standing[last]
    raise AidaError(
        f"No run in {root} has anything to undo. `aida history` lists the runs; name a paused one to cancel it."
    )


def stage_undo(run: Run, target: RunRecord, *, preview: bool = False) -> None:
    """Put the reverse of the target's steps in the run's draft, or with `preview` only list them."""
    if not run.dry_run:
        claim = claim_run(run.root, target.id)
        if claim is None:
            raise AidaError(f"Run {target.id} is at work in another process. Wait for it, or stop it.")
        claim.release()
        claim_path(run.root, target.id).unlink(missing_ok=True)
    run.lock()
    with open_journal(run.root) as journal:
        steps = journal.steps(target.id)
    draft = Draft(run.root) if preview else run.files
    outcomes = [(step, _reverse(step, draft)) for step in reversed(steps)]
    if edited := sorted({step.to or step.file for step, change in outcomes if change is False}):
        raise AidaError(
            f"Run {target.id} cannot be undone, since these have changed after it: {', '.join(edited[:10])}"
            f"{', …' if len(edited) > 10 else ''}. Nothing was written. Undo the later runs or your own edits first."
        )
    state: State = "open" if preview else "applied"
    run.proposals.clear()
    for _, change in outcomes:
        if isinstance(change, Change):
            run.propose(change).state = state
    if not preview:
        run.undoes = replace(target, status="undone" if target.status == "done" else "cancelled", saved={})


def undone_files(root: Path, target: RunRecord) -> Draft:
    """The files as the undo would leave them; no change if it will be refused."""
    with open_journal(root) as journal:
        steps = journal.steps(target.id)
    draft = Draft(root)
    return draft if all(_reverse(step, draft) for step in reversed(steps)) else Draft(root)


def _reverse(step: Step, draft: Draft) -> Change | bool:
    """The change made to the draft; True if none is needed; False if someone's edit is in the way."""
    if step.action == "mkdir":
        draft.remove_folder_if_empty(step.file)
    elif step.action == "rmdir":
        draft.make_folder(step.file)
    elif step.to is not None:
        if not draft.exists(step.to) or (draft.exists(step.file) and step.file.casefold() != step.to.casefold()):
            return False
        draft.rename(step.to, step.file)
        return Change(f"Move back to {step.file}", moves=(Move(step.to, step.file),), typed=True)
    elif (present := draft.read(step.file)) != step.before:
        if present != step.after:
            return False
        draft.write(step.file, step.before, step.mode if present is None else None)
        if step.before is None:
            return Change("Remove the file that the run made", (Edit(step.file, present, deletes=True),))
        return Change("Restore the earlier text", (Edit.to(step.file, present, step.before),))
    return True
