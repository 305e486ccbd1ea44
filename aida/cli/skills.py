"""`aida skills`"""

import click

from aida.cli.finish import finish
from aida.cli.flags import WRITES, Call, with_flags


@click.group()
def skills() -> None:
    """Teach your assistant to use aida."""


@skills.command()
@click.option(
    "--to",
    type=click.Path(),
    metavar="DIR",
    help="Default: .claude/skills. Codex and Cursor read .agents/skills, and Kiro .kiro/skills.",
)
@with_flags(WRITES)
def install(call: Call, to: str | None) -> int:
    """Write or update the skills. One that you have edited stays."""
    from aida.api.skills import install

    return finish(call, install(call.root, to, call.options, call.audience))
