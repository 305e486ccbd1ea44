"""`aida kb`"""

import os
from dataclasses import replace
from typing import Any

import click

from aida.cli.finish import finish
from aida.cli.flags import JUDGES, WRITES, Call, Decorator, print_json, with_flags
from aida.cli.terminal import say
from aida.primitives.core.errors import PausedError

_PATHS: list[Decorator] = [click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path())]
_PROFILE: list[Decorator] = [
    click.option(
        "--profile",
        metavar="NAME|FILE",
        help="plain, obsidian, logseq, thoth, datarim, gtm, or your own. Default: detected.",
    )
]
_ONLY: list[Decorator] = [click.option("--only", multiple=True, metavar="RULE,…", help="Only these rules.")]
_STALE: list[Decorator] = [
    click.option("--stale-days", type=click.IntRange(0), metavar="N", help="When a note is stale (30).")
]
_MAX_CALLS: list[Decorator] = [
    click.option(
        "--max-calls", type=click.IntRange(0), default=200, metavar="N", help="The budget of a remote judge (200)."
    )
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
@click.option("--contradictions", is_flag=True, help="Also look for contradictions, which needs a judge.")
@click.option(
    "--since", metavar="REF", help="Look only for contradictions with what has changed since this git commit."
)
@with_flags(_PATHS, _ONLY, _PROFILE, _STALE, FAIL_ON, _MAX_CALLS, JUDGES)
def check(call: Call, paths: tuple[str, ...], form: str | None, in_full: bool, fail_on: str, **which: Any) -> int:
    """Report on the notes' health. It writes nothing in the root.

    A PATH narrows what is reported.
    """
    if not (which["contradictions"] or which["since"]):
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # only a judge multiplies matrices, and idle threads spin
    from aida.api.kb_check import check, locate
    from aida.cli.show.check import show_report
    from aida.primitives.kb.render import check_formats

    try:
        report = check(call.root, paths, call.options, call.audience, fail_on=fail_on, **which)
    except PausedError as paused:
        root = str(locate(call.root, paths)[0]) if paths else call.root
        return finish(replace(call, root=root, as_json=call.as_json or form in ("json", "sarif")), paused.outcome)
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
    return int(report.fails(fail_on) or bool(report.extra.get("undecided")))


@kb.command()
@click.argument("ids", metavar="FINDING_ID...", nargs=-1, required=True)
@click.option("--reason", help="Why it is no problem.")
@with_flags(_PROFILE, _STALE, WRITES)
def dismiss(call: Call, ids: tuple[str, ...], **which: Any) -> int:
    """Record that a finding is not a problem."""
    from aida.api import kb

    return finish(call, kb.dismiss(call.root, list(ids), call.options, call.audience, **which))


_DEAD_LINKS: list[Decorator] = [
    click.option(
        "--dead-links",
        type=click.Choice(["delink", "stub", "keep"], case_sensitive=False),
        help="For links with no new target. Default: keep in an Obsidian vault, else delink.",
    )
]


@kb.command()
@with_flags(_PATHS, _ONLY, _DEAD_LINKS, _PROFILE, WRITES)
def plan(call: Call, paths: tuple[str, ...], **which: Any) -> int:
    """Write the repair plan, and change nothing else."""
    from aida.api import kb

    return finish(call, kb.plan(call.root, paths, call.options, call.audience, **which))


@kb.command()
@with_flags(_PATHS, _ONLY, _DEAD_LINKS, _PROFILE, WRITES)
def fix(call: Call, paths: tuple[str, ...], **which: Any) -> int:
    """Repair links, frontmatter, indexes and placement, phase by phase."""
    from aida.api import kb

    return finish(call, kb.fix(call.root, paths, call.options, call.audience, **which))


@kb.command()
@click.option("--apply", is_flag=True, help="Add the links; with --yes, the certain ones.")
@click.option(
    "--max-links", type=click.IntRange(1), default=50, metavar="N", help="From this many on, ask even with --yes (50)."
)
@with_flags(_PATHS, _PROFILE, WRITES)
def link(call: Call, paths: tuple[str, ...], **which: Any) -> int:
    """Suggest missing links, each with its evidence."""
    from aida.api import kb

    return finish(call, kb.link(call.root, paths, call.options, call.audience, **which))


@kb.command()
@click.argument("old", type=click.Path())
@click.argument("new", type=click.Path())
@click.option(
    "--keep-words/--no-keep-words", default=True, help="Write [[old]] as [[new|old]] (the default), or as [[new]]."
)
@with_flags(_PROFILE, WRITES)
def move(call: Call, old: str, new: str, **which: Any) -> int:
    """Move a note, an attachment or a folder; every link follows.

    To rename a heading: aida kb move "note.md#Old heading" "#New heading"
    """
    from aida.api import kb

    return finish(call, kb.move(call.root, old, new, call.options, call.audience, **which))


@kb.command()
@with_flags(_PATHS, _PROFILE, WRITES)
def index(call: Call, paths: tuple[str, ...], **which: Any) -> int:
    """Build or refresh the indexes.

    A plain folder gets an index.md when it is named as PATH.
    """
    from aida.api import kb

    return finish(call, kb.index(call.root, paths, call.options, call.audience, **which))


@kb.command()
@click.argument(
    "part", required=False, type=click.Choice(["ingest", "lint", "consolidate", "index"], case_sensitive=False)
)
@click.option(
    "--contradictions/--no-contradictions", default=True, help="Look for contradictions, which needs a judge."
)
@with_flags(_MAX_CALLS, _PROFILE, _STALE, FAIL_ON, WRITES, JUDGES)
def dream(call: Call, part: str | None, **which: Any) -> int:
    """Find what is stale, doubled or contradictory, and settle it with you.

    ingest places and describes notes; lint only reports; consolidate asks about each finding; index rebuilds the indexes.
    """
    from aida.api import kb

    return finish(call, kb.dream(call.root, part, call.options, call.audience, **which))


@kb.command()
@click.option("--out", type=click.Path(), default="aida-report.html", metavar="FILE", help="Default: aida-report.html.")
@click.option("--contradictions", is_flag=True, help="Look for contradictions afresh, which needs a judge.")
@with_flags(_PROFILE, WRITES, JUDGES)
def report(call: Call, out: str, **which: Any) -> int:
    """Write the base's health as one self-contained HTML page."""
    from aida.api import kb

    return finish(call, kb.report(call.root, out, call.options, call.audience, **which))
