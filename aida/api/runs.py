"""Past and paused runs."""

from collections.abc import Mapping
from typing import Any

from aida.api.reports import History
from aida.api.workspace import RootPath, open_root
from aida.primitives.changes.journal import open_journal
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.changes.run import Run
from aida.primitives.changes.undo import all_runs, find_run, stage_undo, undo_target
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import DEFAULTS, Options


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


def resume(
    root: RootPath,
    run: str | None = None,
    answers: Mapping[str, Any] | None = None,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
) -> Outcome:
    """Go on with a paused or interrupted run: the one named, else the newest."""
    found = open_root(root, audience)
    records = [find_run(found, run)] if run else all_runs(found)
    waiting = [record for record in records if record.status in ("paused", "interrupted") and record.saved]
    if not waiting:
        problem = f"Run {records[0].id} is {records[0].status}" if run else f"No run in {found} is paused"
        raise AidaError(f"{problem}, so there is nothing to resume. `aida history` lists the runs.")
    from aida.agents.runtime import runner

    return runner.resume(found, waiting[0].id, answers or {}, options, audience)


def undo(root: RootPath, run: str | None = None, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Outcome:
    """Restore the files of the run named, else of the newest that wrote."""
    found = open_root(root, audience)
    target = undo_target(found, run)
    if not (options.yes or options.dry_run):
        from aida.agents.runtime.undoer import undo_graph

        return undo_graph.start(f"undo {target.id}", found, {"run": target.id}, options, audience)
    with Run(found, f"undo {target.id}", dry_run=options.dry_run, progress=audience.progress) as undoing:
        stage_undo(undoing, target)
        undoing.commit()
        return Outcome.of(undoing, {"undone": target.id})
