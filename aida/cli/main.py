"""The `aida` command. Heavy modules are imported inside the commands that need them, so that it starts quickly."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from aida import __version__

_JOBS = ("knowledge", "kb", "career", "skills")


class _Commands(click.Group):
    """It imports only the module of the job that is run."""

    def __init__(self, **arguments: Any) -> None:
        super().__init__(**arguments)
        del self.commands

    def __getattr__(self, name: str) -> dict[str, click.Command]:
        if name != "commands":
            raise AttributeError(name)
        from aida.cli import general

        self.commands = {one.name or "": one for one in (*map(_job, _JOBS), *general.COMMANDS)}
        return self.commands

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _job(cmd_name) if cmd_name in _JOBS else self.commands.get(cmd_name)


def _job(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"aida.cli.{name}"), name)
    return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="aida")
def aida() -> None:
    """Keep file-based knowledge true. To see it at work: aida demo"""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise get a code page that lacks most of people's text.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        aida(prog_name="aida")
    except SystemExit as ending:
        # Click ends with 1 when Ctrl-C comes while it reads the arguments.
        raise SystemExit(130) if isinstance(ending.__context__, click.Abort) else ending from None
    finally:
        gc.freeze()  # spares a last collection over all that was read
