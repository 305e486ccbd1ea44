"""The commands that serve all three jobs."""

import sys
from pathlib import Path
from typing import Any

import click

from aida.cli.finish import finish
from aida.cli.flags import JUDGES, NETWORK, WRITES, Call, print_json, with_flags
from aida.cli.show.general import show_doctor
from aida.cli.show.history import show_history, show_past_run
from aida.cli.show.tasks import show_task


@click.command()
@click.argument("run", required=False)
@click.option("--answers", type=click.Path(path_type=Path), metavar="FILE", help="JSON or YAML: question id → answer.")
@click.option(
    "--verdicts",
    type=click.Path(path_type=Path, allow_dash=True),
    multiple=True,
    metavar="FILE",
    help="JSON: task id → an assistant's verdict. Repeatable; - is stdin.",
)
@with_flags(WRITES)
def resume(call: Call, run: str | None, answers: Path | None, verdicts: tuple[Path, ...]) -> int:
    """Go on with a paused run, with its own flags."""
    from aida.api import runs
    from aida.primitives.core.questions import AnswerError, read_answers

    given = {name: verdict for file in verdicts for name, verdict in _read_verdicts(file).items()}
    try:
        answered = read_answers(answers) if answers else None
        return finish(call, runs.resume(call.root, run, answered, call.options, call.audience, verdicts=given))
    except AnswerError as error:
        raise error.in_file(answers) if answers else error from None


def _read_verdicts(file: Path) -> dict[str, Any]:
    from aida.primitives.core.errors import FileError
    from aida.primitives.core.json_file import JsonFile
    from aida.primitives.core.text import MIB, read_limited

    remedy = 'Write {"t1": VERDICT, …}; no verdict of this file was kept.'
    data = sys.stdin.buffer.read() if str(file) == "-" else read_limited(file, 16 * MIB, str(file))
    verdicts = JsonFile(data, str(file), remedy).data
    if not isinstance(verdicts, dict):
        raise FileError(str(file), 1, "this is not an object of task ids and verdicts", remedy)
    return verdicts


@click.command()
@click.argument("run")
@click.argument("name", metavar="ID")
@with_flags()
def task(call: Call, run: str, name: str) -> int:
    """Print one task of a run that waits for an assistant."""
    from aida.api import runs

    found = runs.task(call.root, run, name, call.audience)
    if call.as_json:
        print_json(found)
    else:
        show_task(found, run, call.root)
    return 0


@click.command()
@click.argument("run", required=False)
@click.option("--diff", is_flag=True, help="With RUN: show the changed lines too.")
@click.option("--prune", is_flag=True, help="Forget finished runs; by default all but the newest and 90 days'.")
@click.option("--keep", type=click.IntRange(0), metavar="N", help="With --prune: keep the N newest undoable runs.")
@click.option("--keep-days", type=click.IntRange(0), metavar="N", help="With --prune: keep the runs of N days.")
@with_flags(WRITES)
def history(call: Call, run: str | None, diff: bool, prune: bool, keep: int | None, keep_days: int | None) -> int:
    """List the runs, show what one changed, or prune them.

    RUN is an id, or its ending. A pruned run can no longer be undone.
    """
    from aida.api import runs
    from aida.primitives.core.errors import AidaError

    if prune and (run is not None or diff):
        raise AidaError("--prune takes no RUN and no --diff. Say which runs stay with --keep or --keep-days.")
    if not prune and (keep, keep_days) != (None, None):
        raise AidaError("--keep and --keep-days belong to --prune. Add it, or leave them out.")
    if prune:
        return finish(call, runs.prune(call.root, call.options, call.audience, keep=keep, keep_days=keep_days))
    if run is None and diff:
        raise AidaError("--diff needs a RUN. `aida history` lists the runs.")
    if run is None:
        (print_json if call.as_json else show_history)(runs.history(call.root, call.audience))
    elif call.as_json:
        print_json(runs.past_run(call.root, run, call.audience))
    else:
        show_past_run(runs.past_run(call.root, run, call.audience), with_diffs=diff)
    return 0


@click.command()
@click.argument("run", required=False)
@with_flags(WRITES)
def undo(call: Call, run: str | None) -> int:
    """Restore every byte that a run changed.

    Without RUN it takes the newest run that wrote. Undoing a paused run cancels it.
    """
    from aida.api import runs

    return finish(call, runs.undo(call.root, run, call.options, call.audience))


@click.command()
@with_flags(JUDGES)
def doctor(call: Call) -> int:
    """Show the root, judge and models, and what is missing."""
    from aida.api.doctor import doctor

    report = doctor(call.root, call.options, call.audience)
    (print_json if call.as_json else show_doctor)(report)
    return int(bool(report["problems"]))


@click.command()
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@click.option(
    "--contradictions",
    is_flag=True,
    help="Also look for contradictions and match an advert, which downloads larger models.",
)
@with_flags()
def demo(call: Call, folder: Path | None, contradictions: bool) -> int:
    """Copy an example workspace and run the real commands on it.

    It needs no key. DIR must be new or empty; the default is ./aida-demo.
    """
    from aida.cli.demo import run_demo

    return run_demo(call, folder, contradictions)


@click.command()
@with_flags(JUDGES, NETWORK)
def mcp(call: Call) -> int:
    """Serve these operations over MCP, on stdio."""
    from aida.api.workspace import open_root
    from aida.mcp_server.server import build_server

    build_server(open_root(call.root, call.audience), call.options).run("stdio")
    return 0


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that completes aida's commands in a shell."""
    from click.shell_completion import shell_complete

    shell_complete(context.find_root().command, {}, "aida", "_AIDA_COMPLETE", f"{shell}_source")


COMMANDS = (resume, task, history, undo, doctor, demo, mcp, completion)
