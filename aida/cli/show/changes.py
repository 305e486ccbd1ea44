"""Diffs, and what became of a run."""

import shlex
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from aida.cli.terminal import paint, say
from aida.primitives.core.text import count, shorten

if TYPE_CHECKING:
    from aida.primitives.changes.outcome import Outcome
    from aida.primitives.changes.proposal import Proposal

_DIFF_LINES = 120
_LISTED = 15
_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def show_diffs(changes: Sequence["Proposal"], *, whole: bool = False) -> bool:
    """Returns whether anything was left out. A destructive change is always shown whole."""
    is_cut, share = len(changes) > _LISTED and not whole, max(8, _DIFF_LINES // max(1, len(changes)))
    for change in changes if whole else changes[:_LISTED]:
        say(f"{paint(change.files[0], bold=True)}: {paint(shorten(change.summary, 200))}")
        lines = [
            line for line in change.diff().split("\n") if line[:4] not in ("--- ", "+++ ") or len(change.files) > 1
        ]
        limit = len(lines) if whole or change.kind == "destructive" else min(share, 24)
        for line in lines[:limit]:
            say("  " + diff_line(line if limit == len(lines) else line[:200]))
        if len(lines) > limit:
            say(f"  … {count(len(lines) - limit, 'more line')}", dim=True)
            is_cut = True
    if len(changes) > _LISTED and not whole:
        say(f"… and {count(len(changes) - _LISTED, 'more change')}", dim=True)
    return is_cut


def diff_line(line: str) -> str:
    return paint(line, fg=_COLOURS.get(line[:1]))


def show_list(lines: Sequence[str], most: int = _LISTED, **style: Any) -> None:
    for line in lines[:most]:
        say(f"  {paint(line, **style)}")
    if len(lines) > most:
        say(f"  … and {len(lines) - most:,} more (--json lists all)", dim=True)


def show_next(command: str, root: str | None) -> None:
    say(f"Next: {paint(with_root(command, root), fg='cyan')}")


def with_root(command: str, root: str | None) -> str:
    return f"{command} --root {shlex.quote(root)}" if root else command


def show_run(outcome: "Outcome", root: str | None) -> None:
    for change in outcome.changes:
        if change.problem:
            say(f"Not written: {change.summary}. {change.problem}; run the command again.", fg="red")
    if outcome.dry_run:
        show_diffs([change for change in outcome.changes if not change.files[0].endswith("decisions.json")])
        show_list([f"Would ask: {shorten(question['text'], 150)}" for question in outcome.questions])
        say("Dry run: nothing was written.", dim=True)
        return
    written = {file for change in outcome.changes if change.state == "applied" for file in change.files}
    if written and not outcome.command.startswith("undo"):
        say(
            f"Wrote {count(len(written), 'file')}. To take it back: {with_root(f'aida undo {outcome.run}', root)}",
            dim=True,
        )
    if outcome.questions:
        say(f"Paused, with {count(len(outcome.questions), 'open question')}:", fg="yellow")
        show_list(
            [
                f"{one['id']}  {shorten(one['text'], 60 if sys.stdout.isatty() else 150)} [{'/'.join(one['choices'] or ['text'])}]"
                for one in outcome.questions
            ],
            5,
        )
        say(
            "Answer on a terminal, or add --answers FILE"
            + (" or --yes." if outcome.questions[0].get("kind") == "safe" else "."),
            dim=True,
        )
        show_next(f"aida resume {outcome.run}", root)
