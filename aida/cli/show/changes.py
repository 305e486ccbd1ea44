"""Diffs, and what became of a run."""

import shlex
import shutil
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile
from operator import eq
from typing import TYPE_CHECKING, Any

from aida.cli.terminal import paint, say, say_prose
from aida.primitives.core.text import count, shorten

if TYPE_CHECKING:
    from aida.primitives.changes.outcome import Outcome
    from aida.primitives.changes.proposal import Proposal
    from aida.primitives.core.questions import Question

_DIFF_LINES = 120
_LISTED = 15
_AROUND = 20
_SHOWN_WHOLE = 3
_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def show_diffs(changes: Sequence["Proposal"], *, whole: bool = False) -> bool:
    """Returns whether anything was left out. A destructive change is always shown whole."""
    is_cut, share = len(changes) > _LISTED and not whole, max(8, _DIFF_LINES // max(1, len(changes)))
    for change in changes if whole else changes[:_LISTED]:
        say_prose(f"{paint(change.files[0], bold=True)}: {paint(shorten(change.summary, 200))}")
        lines = [
            line for line in change.diff().split("\n") if line[:4] not in ("--- ", "+++ ") or len(change.files) > 1
        ]
        limit = len(lines) if whole or change.kind == "destructive" else min(share, 24)
        if sys.stdout.isatty() and not whole and change.kind != "destructive":
            shown = focused(lines)
            lines, is_cut = shown, is_cut or shown != lines
        for line in lines[:limit]:
            say("  " + diff_line(line if limit == len(lines) else line[:200]))
        if len(lines) > limit:
            say(f"  … {count(len(lines) - limit, 'more line')}", dim=True)
            is_cut = True
    if len(changes) > _LISTED and not whole:
        say(f"… and {count(len(changes) - _LISTED, 'more change')}", dim=True)
    return is_cut


def focused(lines: list[str]) -> list[str]:
    """A paragraph is one long line, in which a changed link would be hard to find. What changes is never left out."""
    width = shutil.get_terminal_size().columns - 3
    runs = [list(run) for _, run in groupby(lines, key=lambda line: line[:1])]
    for old, new in pairwise(runs):
        if (old[0][:1], new[0][:1], len(old)) == ("-", "+", len(new)):
            old[:], new[:] = zip(*(_around_change(*pair, width) for pair in zip(old, new, strict=True)), strict=True)
    return [f"{line[: width - 1]}…" if line[:1] == " " and len(line) > width else line for run in runs for line in run]


def _around_change(old: str, new: str, width: int) -> tuple[str, str]:
    if max(len(old), len(new)) <= width:
        return old, new
    same = sum(takewhile(bool, map(eq, old[1:], new[1:])))
    same_end = sum(takewhile(bool, map(eq, old[:same:-1], new[:same:-1])))
    head, tail = max(0, same - _AROUND), max(0, same_end - _AROUND)
    old, new = (
        f"{line[0]}{'…' * bool(head)}{line[1 + head : len(line) - tail]}{'…' * bool(tail)}" for line in (old, new)
    )
    return old, new


def diff_line(line: str) -> str:
    return paint(line, fg=_COLOURS.get(line[:1]))


def show_list(lines: Sequence[str], most: int = _LISTED, **style: Any) -> None:
    for line in lines[:most]:
        say_prose(f"  {paint(line, **style)}", hanging=2)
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
    if outcome.written and not outcome.command.startswith("undo"):
        say(
            f"Wrote {count(len(outcome.written), 'file')}. To take it back: {with_root(f'aida undo {outcome.run}', root)}",
            dim=True,
        )
    if outcome.questions:
        _show_open_questions(outcome.questions)
        show_next(f"aida resume {outcome.run}", root)


def _show_open_questions(questions: Sequence["Question"]) -> None:
    paused = f"Paused, with {count(len(questions), 'open question')}"
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        # The person has just been asked, and needs no ids.
        say_prose(f"{paused}: {paint(kinds_of(questions))}.", fg="yellow")
        return
    say(f"{paused}:", fg="yellow")
    are_few = len(questions) <= _SHOWN_WHOLE
    if are_few:  # the further lines of a question may say what a yes records
        for question in questions:
            first, *rest = question["text"].split("\n")
            lines = [f"{question['id']}  {first} {_choices(question)}", *(f"    {line}" for line in rest)]
            show_list(lines, len(lines))
    else:
        show_list([f"{one['id']}  {shorten(one['text'], 150)} {_choices(one)}" for one in questions], 5)
    or_yes = " or --yes" * (questions[0].get("kind") == "safe")
    whole = "" if are_few else " --json has them whole."
    say(f"Answer on a terminal, or add --answers FILE{or_yes}.{whole}", dim=True)


def _choices(question: "Question") -> str:
    return f"[{'/'.join(question['choices'] or ['text'])}]"


def kind_of(question: "Question") -> str:
    return question.get("group") or str(question.get("about", {}).get("rule", ""))


def kinds_of(questions: Sequence["Question"]) -> str:
    kinds = Counter(kind_of(one) or ("approvals" if one.get("changes") else "other") for one in questions)
    return ", ".join(f"{kind} ({number:,})" for kind, number in kinds.items())
