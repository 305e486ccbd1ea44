"""Ending a command: its JSON, or its report for a person."""

import io
import sys
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from aida.cli.flags import Call, print_json
from aida.cli.show.changes import show_next, show_run
from aida.cli.show.tasks import show_open_tasks, show_refused
from aida.cli.terminal import say

if TYPE_CHECKING:
    from aida.primitives.changes.outcome import Outcome


def finish(call: Call, outcome: "Outcome") -> int:
    try:
        return _report(call, outcome)
    except BrokenPipeError:
        raise
    except OSError as error:
        # Exit 2 would promise that nothing was written.
        with suppress(OSError):
            say(
                f"aida: the run is over, but its report cannot be printed ({error.strerror}). See `aida history`.",
                err=True,
            )
        sys.stdout = io.StringIO()  # or Python fails on what is still buffered, and exits with 120
        return outcome.exit_code or 1


def _report(call: Call, outcome: "Outcome") -> int:
    """The report is chosen by the run's own command, so a resumed run ends as it would have."""
    if call.as_json:
        print_json(outcome.to_json())
        return outcome.exit_code
    show_refused(outcome)
    if outcome.tasks:
        show_open_tasks(outcome, call.root)
        return outcome.exit_code
    words = outcome.command.split()
    job, name = ["general", words[0]] if words[0] in ("undo", "prune") else words[:2]
    next_command = getattr(import_module(f"aida.cli.show.{job}"), f"show_{name.replace('-', '_')}")(outcome)
    if name != "status":
        show_run(outcome, call.root)
    if next_command and not outcome.questions and (name == "status" or not outcome.dry_run):
        hosts = "".join(f" --allow-host {host}" for host in call.options.allow_hosts)
        show_next(next_command + hosts * ("review" not in next_command and "knowledge" in next_command), call.root)
    return outcome.exit_code
