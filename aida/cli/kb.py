"""`aida kb`"""

from typing import Any

import click

from aida.cli.flags import WRITES, Call, Decorator, print_json, with_flags
from aida.cli.show.outcome import finish
from aida.cli.terminal import say

_PATHS: list[Decorator] = [click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path())]
_PROFILE: list[Decorator] = [
    click.option(
        "--profile", metavar="NAME|FILE", help="plain, obsidian, thoth, datarim, gtm, or your own. Default: detected."
    )
]
_ONLY: list[Decorator] = [click.option("--only", multiple=True, metavar="RULE,…", help="Only these rules.")]
_STALE: list[Decorator] = [
    click.option("--stale-days", type=click.IntRange(0), metavar="N", help="When a note is stale (30).")
]
FAIL_ON: list[Decorator] = [
    click.option(
        "--fail-on",
        type=click.Choice(["critical", "error", "warning", "info", "never"], case_sensitive=False),
        default="error",
        help="Exit 1 for a finding this grave or worse (error).",
    )
]


@click.group()
def kb() -> None:
    """Check, repair and consolidate a folder of Markdown notes."""


@kb.command()
@click.option("--ignore", multiple=True, metavar="RULE,…", help="Not these rules.")
@click.option(
    "--baseline", type=click.Path(), metavar="FILE", help="Report only what is not in FILE, an earlier check's --json."
)
@click.option(
    "--format", "form", type=click.Choice(["text", "json", "markdown", "sarif", "github"], case_sensitive=False)
)
@click.option("--all", "in_full", is_flag=True, help="List every finding.")
@click.option("--cache/--no-cache", default=True, help="Keep parsed notes in the user's cache folder.")
@with_flags(_PATHS, _ONLY, _PROFILE, _STALE, FAIL_ON)
def check(call: Call, paths: tuple[str, ...], form: str | None, in_full: bool, fail_on: str, **which: Any) -> int:
    """Report on the notes' health. It writes nothing in the root.

    A PATH narrows what is reported.
    """
    from aida.api.kb_check import check, locate
    from aida.cli.show.check import show_report
    from aida.primitives.render import check_formats

    report = check(call.root, paths, call.options, call.audience, **which)
    if form == "sarif":
        print_json(check_formats.as_sarif(report, locate(call.root, paths)[0]))
    elif call.as_json or form == "json":
        print_json(report.to_json())
    elif form == "markdown":
        say(check_formats.as_markdown(report))
    elif form == "github":
        say(check_formats.as_github(report, locate(call.root, paths)[0]))
    else:
        show_report(report, in_full=in_full or bool(which["only"]))
    return int(report.fails(fail_on))


@kb.command()
@click.argument("ids", metavar="FINDING_ID...", nargs=-1, required=True)
@click.option("--reason", help="Why it is no problem.")
@with_flags(_PROFILE, _STALE, WRITES)
def dismiss(call: Call, ids: tuple[str, ...], **which: Any) -> int:
    """Record that a finding is not a problem."""
    from aida.api import kb

    return finish(call, kb.dismiss(call.root, list(ids), call.options, call.audience, **which))
