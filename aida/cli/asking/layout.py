"""Fitting text to the terminal's width, in any script."""

import re
import shutil
from collections.abc import Iterable
from typing import Any

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from aida.cli.terminal import paint, say
from aida.primitives.core.text import printable

_WIDEST = 110


def width() -> int:
    return max(30, min(shutil.get_terminal_size().columns - 1, _WIDEST))


def say_wrapped(text: str, indent: str = "", *, most: int | None = None, **style: Any) -> None:
    """At most `most` lines, the last of which then ends in an ellipsis. A number in the indent is printed once."""
    room = width() - cell_len(indent)
    whole = Text(printable(text if most is None else text[: room * (most + 1)]))
    lines = [line.plain.rstrip() for line in whole.wrap(Console(), room)]
    if most is not None and len(lines) > most:
        lines[most - 1 :] = [f"{set_cell_size(lines[most - 1], room - 2).rstrip()} …"]
    for line in lines:
        say(paint(indent, dim=True) + paint(line, **style))
        indent = re.sub(r"\d", " ", indent)


def say_rule(title: str) -> None:
    say()
    say((f"── {title} " if title else "").ljust(width(), "─"), dim=True)


def say_keys(keys: Iterable[tuple[str, str]], **style: Any) -> None:
    """Each key with what it does, as many to a line as fit."""
    line, used = "", 0
    for key, meaning in keys:
        size = cell_len(f"{key} {meaning}")
        if used and used + size > width():
            say(line.rstrip())
            line, used = "", 0
        line, used = f"{line}{paint(key, bold=True, fg='cyan')} {paint(meaning, **style)}   ", used + size + 3
    say(line.rstrip())
