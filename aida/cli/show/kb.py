"""The reports of `aida kb`. Each returns the command to run next, if there is one."""

from aida.cli.show.changes import show_list
from aida.primitives.outcome import Outcome


def show_dismiss(outcome: Outcome) -> None:
    show_list(
        [
            f"Dismissed {one['rule']} at {one['file']}:{one['line']}: {one['message']}"
            for one in outcome.report["dismissed"]
        ]
    )
