"""The commands that serve all three jobs."""

from pathlib import Path

import click

from aida.cli.finish import finish
from aida.cli.flags import JUDGES, NETWORK, WRITES, Call, print_json, with_flags
from aida.cli.show.general import show_doctor, show_history


@click.command()
@click.argument("run", required=False)
@click.option("--answers", type=click.Path(path_type=Path), metavar="FILE", help="JSON or YAML: question id → answer.")
@with_flags(WRITES)
def resume(call: Call, run: str | None, answers: Path | None) -> int:
    """Go on with a paused run, with its own flags."""
    from aida.api import runs
    from aida.primitives.core.questions import AnswerError, read_answers

    try:
        return finish(
            call, runs.resume(call.root, run, read_answers(answers) if answers else None, call.options, call.audience)
        )
    except AnswerError as error:
        raise error.in_file(answers) if answers else error from None


@click.command()
@with_flags()
def history(call: Call) -> int:
    """List the runs, newest first."""
    from aida.api import runs

    (print_json if call.as_json else show_history)(runs.history(call.root, call.audience))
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
@click.option("--contradictions", is_flag=True, help="Also look for contradictions, which downloads a larger model.")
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


COMMANDS = (resume, history, undo, doctor, demo, mcp, completion)
