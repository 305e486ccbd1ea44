"""The reports of `aida career`. Each returns the command to run next, if there is one."""

import textwrap
from collections import Counter

from aida.api.reports import RecordReview, Validation
from aida.cli.show.changes import show_list, show_next
from aida.cli.show.general import show_judge
from aida.cli.terminal import paint, say
from aida.primitives.changes.outcome import Outcome
from aida.primitives.core.text import count

_PRIORITY_COLOURS = {"high": "red", "medium": "yellow", "low": None}


def _show_lapsed(outcome: Outcome) -> None:
    for lapsed in outcome.report["lapsed"]:
        say(f"Not saved in {lapsed['file']}: {lapsed['reason']}.", fg="red")


def show_init(outcome: Outcome) -> str:
    say(f"The record of {outcome.report['person']} is in kb/.")
    return f"aida career interview {outcome.report['person']}"


def show_import(outcome: Outcome) -> str:
    files = [file for change in outcome.changes if change.state == "applied" for file in change.files[:1]]
    written = Counter(
        file.split("/")[1]
        for file in files
        if file.startswith("kb/") and file.count("/") == 2 and "/schemas/" not in file
    )
    summary = ", ".join(f"{number} in {folder}" for folder, number in written.items())
    say(
        f"{paint(outcome.report['person'], bold=True)}: {summary or ('nothing yet' if outcome.questions else 'nothing new')}."
    )
    _show_lapsed(outcome)
    return f"aida career review {outcome.report['person']}"


def show_index(outcome: Outcome) -> str | None:
    report = outcome.report
    say(f"{count(report['entities'], 'entity', 'entities')}, {count(report['relations'], 'relation')}.")
    show_list([f"broken: `{one['field']}` of {one['from']} names {one['to']}" for one in report["broken"]], fg="red")
    return "aida career validate" if report["broken"] else None


def show_validation(report: Validation) -> None:
    for one in report["findings"]:
        severity = paint(one["severity"], fg="red" if one["severity"] == "error" else "yellow")
        say(f"{paint(one['file'], fg='cyan')}:{one['line']}  {severity}  {paint(one['message'])}")
    say(f"{count(report['entities'], 'entity', 'entities')}, {count(len(report['findings']), 'finding')}.", bold=True)


def show_review(report: RecordReview) -> None:
    say(f"{report['person']}: {report['score']} of 100", bold=True)
    say("  " + ", ".join(f"{name} {part['points']:g}/{part['of']:g}" for name, part in report["parts"].items()))
    if report["conflicts"]:
        say("\nConflicts", bold=True)
        show_list([f"{one['entity']}: {one['why']}" for one in report["conflicts"]], fg="yellow")
    if report["gaps"]:
        say(
            f"\nGaps: {len(report['gaps'])}"
            + ", the 12 most urgent first (--json lists all)" * (len(report["gaps"]) > 12),
            bold=True,
        )
        for gap in report["gaps"][:12]:
            priority = paint(f"{gap['priority']:6}", fg=_PRIORITY_COLOURS[gap["priority"]])
            say(
                f"  {priority} {paint(gap['field'], bold=True)} in {paint(gap['entity'])}\n         {paint(gap['why'])}"
            )
    show_next(f"aida career {'interview' if report['gaps'] else 'cv'} {report['person']}", None)


def show_interview(outcome: Outcome) -> str:
    report = outcome.report
    _show_lapsed(outcome)
    if "score_after" in report:
        say(
            f"{count(report['asked'], 'question')}. Completeness: {report['score_before']} → {report['score_after']} of 100.",
            bold=True,
        )
    show_judge(report, "question")
    return f"aida career cv {report['person']} --format pdf"


def show_cv(outcome: Outcome) -> None:
    report = outcome.report
    for document in report["documents"]:
        say(
            f"{paint(', '.join(document['files']), fg='green')}  "
            + paint(f"(sources: {document['trace_file']})", dim=True)
        )
    lists = {
        "Requirements with no evidence": report["unmet"],
        "Left out": [*report["omitted"], *(f"{one['entity']}: {one['field']}" for one in report["omitted_lines"])],
        "Rewordings that the fact gate stopped": [f"{one['source']} ({one['reason']})" for one in report["stopped"]],
    }
    for title, lines in lists.items():
        if lines:
            say(f"{title}: {len(lines)}", bold=True)
            show_list(lines)
    if report["private"]:
        say(f"{count(report['private'], 'private entry', 'private entries')} not shown.")
    for warning in report["warnings"]:
        say(warning, fg="yellow")
    show_judge(report, "line")


show_tandem = show_cv


def show_intro(outcome: Outcome) -> None:
    for size in ("short", "medium", "long", "spoken"):
        say(f"{size.capitalize()}, {len(outcome.report[size].split())} words", bold=True)
        say(paint(textwrap.fill(outcome.report[size], 100)) + "\n")
    show_cv(outcome)
