"""The `aida` command. Heavy modules are imported inside the commands that need them, so that it starts quickly."""

import io
import sys

import click

from aida import __version__
from aida.cli import career, general, kb, knowledge


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="aida")
def aida() -> None:
    """Keep file-based knowledge true. To see it at work: aida demo"""


for command in (knowledge.knowledge, kb.kb, career.career, *general.COMMANDS):
    aida.add_command(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise get a code page that lacks most of people's text.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")
    aida(prog_name="aida")
