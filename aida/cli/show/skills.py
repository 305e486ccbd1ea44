"""The report of `aida skills`."""

from typing import TYPE_CHECKING

from aida.cli.show.changes import show_list
from aida.cli.terminal import say
from aida.primitives.core.text import count

if TYPE_CHECKING:
    from aida.primitives.changes.outcome import Outcome


def show_install(outcome: "Outcome") -> None:
    if (skills := outcome.report["skills"]) and not outcome.dry_run:
        say(f"{count(len(skills), 'skill is', 'skills are')} up to date:", bold=True)
        show_list(skills)
        say('Start your assistant, and ask it, for example: "Check my notes with aida."')
    for file in outcome.report["kept"]:
        say(f"{file} is not as aida wrote it, so it stays. For aida's text, delete it and install again.", fg="yellow")
