"""The pause for an assistant's tasks. It needs no LangGraph, so that reading a task and handing in a verdict are quick.

Any node may ask a judgment. When verdicts are missing, all that the run did since its last checkpoint is dropped, as
after a crash, and only the tasks are stored. When the last verdict is in, the run goes on from that checkpoint.
"""

import json
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from aida.judges.language_model import VerdictsNeeded, verdict_cache
from aida.judges.task import BadReplyError
from aida.judges.task_store import SKIPPED, TaskStore, open_tasks
from aida.primitives.changes.journal import RunRecord
from aida.primitives.changes.outcome import OpenTask, Outcome, Refusal
from aida.primitives.changes.run import Run
from aida.primitives.changes.undo import all_runs
from aida.primitives.core.errors import AidaError
from aida.primitives.core.root import TASKS_FILE
from aida.primitives.core.text import shorten


def pause_for_tasks(run: Run, needed: VerdictsNeeded) -> Outcome:
    run.record.status, run.record.saved["judge"] = "paused", needed.judge
    run.remember()
    with open_tasks(run.root, create=True) as store:
        store.add(run.id, needed.tasks)
        return waiting(run.record, store.open_tasks(run.id))


def waiting(record: RunRecord, tasks: list[OpenTask]) -> Outcome:
    report = {"judge": record.saved.get("judge")}
    return Outcome(record.id, record.command, dry_run=False, changes=[], report=report, tasks=tasks)


def read_task(root: Path, run: str, name: str) -> dict[str, Any]:
    with open_tasks(root) as store:
        stored = store.task(run, name)
        if stored is None:
            raise AidaError(f"Run {run} has no task `{name}`. {_still_open(store, run)}")
    task = stored.task
    schema = task.schema.model_json_schema()
    return {"id": name.lower(), "kind": task.kind, "prompt": task.prompt.whole, "schema": schema, "items": task.items()}


def hand_in(
    root: Path, run: str, verdicts: Mapping[str, Any], *, dry_run: bool
) -> tuple[list[OpenTask], list[Refusal]]:
    """Keep the verdicts that pass their checks. Returns the tasks still open, and the refusals.

    It is one transaction, so of several processes only the last sees no task open.
    """
    replies: dict[str, str] = {}
    refused = []
    with open_tasks(root) as store:
        for name, verdict in verdicts.items():
            stored = store.task(run, str(name))
            try:
                if stored is None:
                    raise BadReplyError(_no_such_task(store, run, str(name)))
                if verdict != SKIPPED:
                    replies[stored.key] = stored.task.read(json.dumps(verdict, default=str)).model_dump_json()
                elif stored.reply is None:
                    replies[stored.key] = SKIPPED
            except BadReplyError as error:
                refused.append(Refusal(id=str(name), reason=str(error)))
        if replies and not dry_run:
            store.close_tasks(run, replies)
            with closing(verdict_cache()) as cache:
                cache.put_many({key: reply.encode() for key, reply in replies.items() if reply != SKIPPED})
        return store.open_tasks(run), refused


def drop_used_tasks(root: Path, run: str | None = None) -> None:
    """Forget the tasks of every run that has ended, and those that `run`, which has gone on, skipped."""
    if not (root / TASKS_FILE).exists():
        return
    with open_tasks(root) as store:
        if stored := set(store.runs()):
            for ended in stored - {one.id for one in all_runs(root) if one.status in ("paused", "interrupted")}:
                store.drop(ended)
        if run in stored:
            store.drop_skips(run)


def _no_such_task(store: TaskStore, run: str, name: str) -> str:
    return (
        f"`{shorten(name, 40)}` is no task of this run. The keys must be task ids, and a verdict never answers a "
        f"question. {_still_open(store, run)}"
    )


def _still_open(store: TaskStore, run: str) -> str:
    names = [task["id"] for task in store.open_tasks(run)]
    return f"Open tasks: {', '.join(names[:10])}{', …' * (len(names) > 10)}." if names else "No task is open."
