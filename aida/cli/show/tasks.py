"""An assistant's tasks, for the assistant that reads a shell's output."""

import json
from typing import TYPE_CHECKING, Any

from aida.cli.show.changes import show_list, show_next, with_root
from aida.cli.terminal import paint, say, say_prose
from aida.primitives.core.text import count

if TYPE_CHECKING:
    from aida.primitives.changes.outcome import Outcome


def show_refused(outcome: "Outcome") -> None:
    for refusal in outcome.refused:
        say(f"Refused {refusal['id']}: {refusal['reason']}", fg="red")


def show_open_tasks(outcome: "Outcome", root: str | None) -> None:
    tasks, tokens = outcome.tasks, sum(task["tokens"] for task in outcome.tasks)
    if outcome.dry_run:
        say("Dry run: no verdict was kept.", dim=True)
    say(f"Paused, with {count(len(tasks), 'open task')} for the assistant, about {tokens:,} tokens:", fg="yellow")
    show_list([f"{task['id']}  {task['kind']}  {task['tokens']:,} tokens" for task in tasks], 50)
    say_prose("Each task is whole in itself, and says how to hand in its verdict. Work on several at once.", dim=True)
    show_next(f"aida task {outcome.run} {tasks[0]['id']}", root)


def show_task(task: dict[str, Any], run: str, root: str | None) -> None:
    for line in task["prompt"].split("\n"):
        say(paint(line))
    say(f"\nThe verdict is JSON that fits this schema:\n{json.dumps(task['schema'])}\n")
    say(f'Write {{"{task["id"]}": VERDICT}} to a file, or "skip" for VERDICT to leave these items undecided. Then:')
    say(paint(with_root(f"aida resume {run} --verdicts FILE", root)))
