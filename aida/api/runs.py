"""Past and paused runs."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import Any

from aida.api.reports import History, RunDetails
from aida.api.workspace import RootPath, open_root
from aida.primitives.changes.journal import RunRecord, open_journal
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.changes.run import Run
from aida.primitives.changes.undo import all_runs, find_run, stage_undo, undo_target, undone_files
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import DEFAULTS, Options
from aida.primitives.core.text import count

KEEP_DAYS = 90


def history(root: RootPath, audience: Audience = NOBODY) -> History:
    """The runs that wrote, asked or judged, newest first."""
    found = open_root(root, audience)
    if not (records := all_runs(found)):
        return {"runs": []}
    with open_journal(found) as journal:
        return {
            "runs": [
                {"run": r.id, "command": r.command, "status": r.status, "files": journal.files(r.id)} for r in records
            ]
        }


def past_run(root: RootPath, run: str, audience: Audience = NOBODY) -> RunDetails:
    """What a run changed: each file once, with the diff from before the run to after it."""
    from aida.primitives.changes.past_changes import past_changes

    found = open_root(root, audience)
    record = find_run(found, run)
    with open_journal(found) as journal:
        files = journal.files(record.id)
    changes = past_changes(found, record.id)
    return {"run": record.id, "command": record.command, "status": record.status, "files": files, "changes": changes}


def prune(
    root: RootPath,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    keep: int | None = None,
    keep_days: int | None = None,
) -> Outcome:
    """Forget finished runs, which then cannot be undone, and free their space. It asks first, unless `options.yes`.

    The `keep` newest that can be undone stay, and those of the last `keep_days`. With neither, the newest and 90 days stay.
    """
    from aida.agents.runtime.pruner import PruneInputs, prune_graph

    if keep is None and keep_days is None:
        keep, keep_days = 1, KEEP_DAYS
    if (keep or 0) < 0 or (keep_days or 0) < 0:
        raise AidaError("The number of runs or days to keep cannot be negative. Give 0 or more.")
    days = min(keep_days or 0, options.day.toordinal())
    since = (options.day - timedelta(days - 1)).isoformat() if days else None
    return prune_graph.start(
        "prune", open_root(root, audience), PruneInputs(keep=keep or 0, since=since), options, audience
    )


def resume(
    root: RootPath,
    run: str | None = None,
    answers: Mapping[str, Any] | None = None,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    verdicts: Mapping[str, Any] | None = None,
) -> Outcome:
    """Go on with a paused or interrupted run: the one named, else the newest.

    `answers` are a person's, by question id. `verdicts` are an assistant's, by task id; the run goes on once no task
    is open. Several processes may hand in verdicts at once.
    """
    from aida.agents.runtime.tasks import hand_in, waiting

    found = open_root(root, audience)
    record = _open_run(found, run)
    if answers and (still_open := hand_in(found, record.id, {}, dry_run=True)[0]):
        raise AidaError(
            f"Run {record.id} has no open question: it waits for the verdicts of {count(len(still_open), 'task')}. "
            "Hand those in with --verdicts."
        )
    tasks, refused = hand_in(found, record.id, verdicts or {}, dry_run=options.dry_run)
    if tasks:
        return replace(waiting(record, tasks), refused=refused, dry_run=options.dry_run)
    if "operation" in record.saved:
        from aida.api.pausing import resume_operation

        return replace(resume_operation(found, record.id, options, audience), refused=refused)
    from aida.agents.runtime import runner

    return replace(runner.resume(found, record.id, answers or {}, options, audience), refused=refused)


def task(root: RootPath, run: str, task: str, audience: Audience = NOBODY) -> dict[str, Any]:
    """One task of a run that waits for an assistant: its `id`, `kind`, `prompt`, `schema` and `items`."""
    from aida.agents.runtime.tasks import read_task

    found = open_root(root, audience)
    return read_task(found, _open_run(found, run).id, task)


def _open_run(root: Path, run: str | None) -> RunRecord:
    records = [find_run(root, run)] if run else all_runs(root)
    waiting = [record for record in records if record.status in ("paused", "interrupted") and record.saved]
    if not waiting:
        problem = f"Run {records[0].id} is {records[0].status}" if run else f"No run in {root} is paused"
        raise AidaError(f"{problem}, so there is nothing to resume. `aida history` lists the runs.")
    return waiting[0]


def undo(root: RootPath, run: str | None = None, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Outcome:
    """Restore the files of the run named, else of the newest that wrote."""
    found = open_root(root, audience)
    target = undo_target(found, run)
    if target.command.startswith("kb "):
        from aida.primitives.kb.stranded_links import stranded_links

        for warning in stranded_links(undone_files(found, target), options.day):
            audience.progress.notice(warning)
    if not (options.yes or options.dry_run):
        from aida.agents.runtime.undoer import undo_graph

        return undo_graph.start(f"undo {target.id}", found, {"run": target.id}, options, audience)
    from aida.agents.runtime.tasks import drop_used_tasks

    with Run(found, f"undo {target.id}", dry_run=options.dry_run, progress=audience.progress) as undoing:
        stage_undo(undoing, target)
        undoing.commit()
        drop_used_tasks(found)
        return Outcome.of(undoing, {"undone": target.id})
