"""Entering a run's changes in the base's log."""

from typing import Any

from aida.agents.kb.state import KbInputs, KbState, latest_base
from aida.agents.runtime.state import Context, Scope
from aida.primitives.core.root import VERDICTS_FILE
from aida.primitives.kb.repairs.repair_log import logging


def write_log(state: KbState, runtime: Scope[Any]) -> KbState:
    return {"logged": log_changes(state, runtime.context)}


def log_changes(state: KbState, context: Context[KbInputs], kind: str = "fix") -> list[str]:
    """Log what has been applied since the last time. Returns the ids of all that is logged."""
    run, logged = context.run, set(state.get("logged", []))
    new = [
        one
        for one in run.proposals.values()
        if one.state == "applied" and one.id not in logged and one.files != [VERDICTS_FILE]
    ]
    if not new:
        return list(logged)
    base = latest_base(context)
    change = logging(base, run.files, [(one.files[0], one.summary) for one in new], kind=kind, continues=bool(logged))
    return [*logged, *(one.id for one in new), *([run.apply_safe(change).id] if change else [])]
