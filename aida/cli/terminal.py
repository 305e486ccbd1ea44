"""Notices and progress bars on stderr."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from aida.primitives.core.progress import Advance, Progress
from aida.primitives.core.text import printable

_SPACED_WORD = re.compile(r"(\s*)((?:`[^`\n]*`|\S)+)")


def say(text: str = "", *, err: bool = False, **style: Any) -> None:
    """Print a line. Any colour in it must come from `paint`, which has made its text harmless."""
    click.echo(paint(text, **style) if style else text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def say_prose(text: str, *, hanging: int = 0, **style: Any) -> None:
    """On a terminal it breaks between words, under its own indent. A command in backticks stays on one line."""
    if sys.stdout.isatty():
        from rich.cells import cell_len

        indent = " " * (len(text) - len(text.lstrip(" ")) + hanging)
        width, lines = shutil.get_terminal_size().columns, [""]
        for gap, word in _SPACED_WORD.findall(text):
            if lines[-1] and cell_len(click.unstyle(lines[-1] + gap + word)) > width:
                lines.append(indent + word)
            else:
                lines[-1] += gap.replace("\n", " ") + word
        text = "\n".join(lines)
    say(text, **style)


def paint(text: object, **style: Any) -> str:
    return click.style(printable(str(text)), **style) if style else printable(str(text))


class TerminalProgress(Progress):
    def notice(self, text: str) -> None:
        say(text, err=True, fg="yellow")

    @contextmanager
    def task(self, label: str, total: int | None = None) -> Iterator[Advance]:
        if not sys.stderr.isatty() or total == 0:
            yield lambda steps: None
            return
        from rich import progress
        from rich.console import Console

        done = progress.MofNCompleteColumn() if total else progress.TextColumn("{task.completed}")
        columns = (
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            done,
            progress.TimeRemainingColumn(),
        )
        with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(label, total=total)
            yield lambda steps: bar.advance(task, steps)
