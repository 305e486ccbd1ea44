"""The runs, and what one of them changed."""

import sys

from aida.api.reports import History, RunDetails
from aida.cli.show.changes import diff_line, focused
from aida.cli.terminal import paint, say
from aida.primitives.core.text import count


def show_history(report: History) -> None:
    for run in report["runs"]:
        status = paint(f"{run['status']:11}", fg="yellow" if run["status"] in ("paused", "interrupted") else None)
        say(f"{run['run']}  {status}  {count(len(run['files']), 'file'):>11}  {paint(run['command'])}")
    if report["runs"]:
        say(
            f"`aida history {report['runs'][0]['run'][-4:]}` shows what a run changed; --prune forgets old runs.",
            dim=True,
        )
    else:
        say("No run has written or asked anything here yet.")


def show_past_run(report: RunDetails, *, with_diffs: bool) -> None:
    say(f"{report['run']}  {report['status']}  aida {report['command']}", bold=True)
    # aida's own record of verdicts can be long, and is of least interest.
    changes = sorted(report["changes"], key=lambda change: change["file"].startswith(".aida/"))
    for change in changes:
        name = f"{change['moved_from']} → {change['file']}" if change["moved_from"] else change["file"]
        lines = f"  +{change['added']:,} -{change['removed']:,}" * bool(change["diff"])
        say(f"  {change['action']:8} {paint(name)}{paint(lines, dim=True)}")
    if not changes:
        say("It has changed no file.")
    elif not with_diffs:
        say("--diff shows the lines.", dim=True)
    for change in changes if with_diffs else ():
        if change["diff"]:
            diff = change["diff"].split("\n")
            if sys.stdout.isatty():
                # The first two lines name the file, and are no change.
                diff[2:] = focused(diff[2:])
            say("\n" + "\n".join(map(diff_line, diff)))
