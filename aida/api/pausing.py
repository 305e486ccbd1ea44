"""How an operation that has no graph, and otherwise only reads, waits for an assistant's verdicts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any

from aida.agents.runtime.tasks import drop_used_tasks, pause_for_tasks
from aida.judges.language_model import VerdictsNeeded
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import Audience
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import AidaError, PausedError
from aida.primitives.core.options import Options

_PACKAGE = "aida.api."
_is_repeating = ContextVar("is_repeating", default=False)


@dataclass(frozen=True)
class Repeat:
    """What `resume` calls when the verdicts are in: `operation(root, options=…, audience=…, **arguments)`."""

    operation: Callable[..., Outcome]
    arguments: dict[str, Any]
    """Plain JSON, with no path that counts from the current folder."""


@contextmanager
def pausing(command: str, root: Path, options: Options, repeat: Repeat) -> Iterator[None]:
    """If a judgment inside needs an assistant, open a run with its tasks and raise PausedError."""
    try:
        yield
    except VerdictsNeeded as needed:
        if _is_repeating.get():
            raise
        name = f"{repeat.operation.__module__}.{repeat.operation.__name__}".removeprefix(_PACKAGE)
        with Run(root, command) as run:
            run.record.saved = {"operation": name, "inputs": repeat.arguments, "options": asdict(options)}
            raise PausedError(pause_for_tasks(run, needed)) from None


def resume_operation(root: Path, run_id: str, now: Options, audience: Audience) -> Outcome:
    with Run.reopen(root, run_id, dry_run=now.dry_run, progress=audience.progress) as run:
        if run.record.status != "paused":
            raise AidaError(f"Run {run.id} is {run.record.status}; there is nothing to resume.")
        saved = run.record.saved
        operation, options = _find(saved["operation"]), replace(Options(**saved["options"]), dry_run=now.dry_run)
        token = _is_repeating.set(True)
        try:
            outcome = operation(root, options=options, audience=audience, **saved["inputs"])
        except VerdictsNeeded as needed:
            return pause_for_tasks(run, needed)
        finally:
            _is_repeating.reset(token)
        run.commit()
        drop_used_tasks(root)
        return replace(outcome, run=run.id)


def _find(name: str) -> Callable[..., Outcome]:
    module, _, attribute = (_PACKAGE + name).rpartition(".")
    try:
        operation: Callable[..., Outcome] = getattr(import_module(module), attribute)
    except (ImportError, AttributeError):
        raise AidaError(f"This aida has no operation `{name}`. Run the command again.") from None
    return operation
