"""The reports of `aida career`. Each returns the command to run next, if there is one."""

import textwrap
from collections import Counter
from pathlib import PurePath
from typing import Any, cast

from aida.api.reports import RecordReview, Validation
from aida.cli.show.changes import show_list, show_next
from aida.cli.show.general import show_judge
from aida.cli.terminal import paint, say
from aida.primitives.career.record.understood import described
from aida.primitives.changes.outcome import Outcome
from aida.primitives.core.text import count, shorten

_STATUS_COLOURS = {"met": "green", "partial": "yellow", "unmet": "red"}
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
    for row in outcome.report.get("understood", []):
        if row["type"] == "experience" and written:
            say(paint("\n".join(described([row], [])[:2])))
    if doubts := outcome.report.get("doubts"):
        say(f"{count(len(doubts), 'doubt')}, to check in kb/:", bold=True)
        for doubt in doubts:
            say(f"  {paint(doubt)}", fg="yellow")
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


def show_review(shown: RecordReview | Outcome) -> None:
    """It is an outcome after a pause."""
    report = cast(RecordReview, shown.report) if isinstance(shown, Outcome) else shown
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


def _show_requirements(rows: list[dict[str, Any]], *, with_alike: bool) -> None:
    if rows:
        tally = Counter(row["status"] for row in rows)
        say(f"Requirements: {tally['met']} met, {tally['partial']} in part, {tally['unmet']} unmet", bold=True)
    for number, row in enumerate(rows, 1):
        status = paint(f"{row['status']:7}", fg=_STATUS_COLOURS[row["status"]])
        years = f" ({row['years']:g} years)" if row["years"] else ""
        say(f"{number:3} {status} {paint(row['text'])}{years}")
        notes = [one["text"] for one in row["evidence"]]
        if with_alike:
            notes += [row["reason"]] * (row["status"] != "met")
            notes += [f"only alike: {one['text']}" for one in row["alike"]]
        for note in filter(None, notes):
            say(" " * 14 + paint(shorten(note, 110), dim=True))


def show_match(outcome: Outcome) -> None:
    report = outcome.report
    _show_requirements(report["requirements"], with_alike=True)
    show_list([f"{one['verdict']} for “{one['requirement']}”: {one['text']}" for one in report["chosen"]])
    for warning in report["warnings"]:
        say(warning, fg="yellow")
    say('To correct a match for good: --pin "N=words of a line", --reject "N=words", or --review.')
    show_judge(report, "requirement")


def show_verify(outcome: Outcome) -> None:
    report = outcome.report
    for one in report["findings"]:
        say(f"{paint(one['file'], fg='cyan')}:{one['line']}  {paint('unsupported', fg='red')}  {paint(one['message'])}")
    if report["unchecked"]:
        say(f"Not checked: {len(report['unchecked'])}", bold=True)
        show_list([f"{one['line']}: {shorten(one['quote'], 70)} ({one['reason']})" for one in report["unchecked"]])
    say(f"{count(report['supported'], 'claim')} borne out by the record, {len(report['findings'])} not.", bold=True)
    show_judge(report, "sentence")


def show_cv(outcome: Outcome) -> None:
    report = outcome.report
    if not report["documents"]:  # it waits for the motivation
        return
    for document in report["documents"]:
        say("\n".join(paint(file, fg="green") for file in document["files"]))
        say(paint(f"  sources: {PurePath(document['trace_file']).name}", dim=True))
    _show_requirements(report.get("requirements", []), with_alike=False)
    lists = {
        "Left out": [*report["omitted"], *(f"{one['entity']}: {one['field']}" for one in report["omitted_lines"])],
        "Rewordings that the fact gate stopped": [
            f"{one.get('text', one['source'])} ({one['reason']})" for one in report["stopped"]
        ],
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


show_tandem = show_apply = show_cv


def show_intro(outcome: Outcome) -> None:
    for size in ("short", "medium", "long", "spoken"):
        say(f"{size.capitalize()}, {len(outcome.report[size].split())} words", bold=True)
        say(paint(textwrap.fill(outcome.report[size], 100)) + "\n")
    show_cv(outcome)
