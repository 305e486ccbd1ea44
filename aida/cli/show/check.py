"""A check's report for a person: worst first, and short unless they ask for all of it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from aida.cli.show.general import show_judge
from aida.cli.terminal import paint, say, say_prose
from aida.primitives.core.text import count, shorten
from aida.primitives.kb.claims.sentences import plain
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.report import Report, search_caveat
from aida.primitives.kb.scores import grade

_COLOURS = {
    "critical": "magenta",
    "error": "red",
    "warning": "yellow",
    "info": "blue",
    "healthy": "green",
    "needs-attention": "yellow",
}
_ERRORS_SHOWN = 10
_WARNINGS_SHOWN_PER_RULE = 3


def show_report(report: Report, *, in_full: bool) -> None:
    if report.notes:
        health = paint(report.health, fg=_COLOURS[report.health], bold=True)
        say(f"{health}: {count(report.notes, 'note')}, profile {paint(report.profile)}")
        say(f"  Checked {count(report.links, 'link')} within the base, and none to another site.", dim=True)
    else:
        say(
            "No note was checked: nothing was read. Give the folder of notes as --root DIR, or another --profile.",
            fg="yellow",
        )
    for sentence in report.left_unread:
        say(f"  {sentence}", dim=True)
    for category, row in report.totals(of_faults=not in_full).items():
        say(
            f"  {category:12}" + ", ".join(paint(f"{n:,} {level}", fg=_COLOURS[level]) for level, n in row.items() if n)
        )
    show_findings(report.findings if in_full else report.faults, in_full=in_full)
    if unwritten := report.unwritten_summary():
        say(f"\n{paint(unwritten)}")
        if any(one.unwritten and one.severity == "error" for one in report.findings):
            say(
                'They count only for the exit code. To pass them: `unwritten_notes = "allowed"` under [kb] in aida.toml.',
                dim=True,
            )
    set_aside = [
        f"{n:,} {why}" for n, why in ((report.dismissed, "dismissed"), (report.baselined, "in the baseline")) if n
    ]
    if set_aside:
        say(f"\nNot shown: {', '.join(set_aside)}.", dim=True)
    say()
    for name, score in report.score.items() if report.notes else ():
        say(f"{name.capitalize()} {score}, {grade(score)}", bold=True)
        for one in (deduction for deduction in report.deductions if deduction.score == name):
            say(
                f"  {-one.points:+4}  {one.reason}: {one.found:,} "
                + paint(f"({abs(one.each)} each, at most {one.cap})", dim=True)
                + (f" {paint(one.names)}" if one.names else "")
            )
    show_contradiction_judge(report.extra)
    if steps := report.next_steps():
        say("\nNext steps", bold=True)
        for number, step in enumerate(steps, 1):
            say(f"  {number}. {step}")


def show_findings(findings: Sequence[Finding], *, in_full: bool) -> None:
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.severity, finding.rule), []).append(finding)
    first_errors = Counter(
        finding.rule for finding in [one for one in findings if one.severity == "error"][:_ERRORS_SHOWN]
    )
    is_cut = False
    for (severity, rule), group in groups.items():
        usual = {"error": first_errors[rule] or 1, "warning": _WARNINGS_SHOWN_PER_RULE, "info": 1}.get(
            severity, len(group)
        )
        shown = group if in_full or len(findings) <= _ERRORS_SHOWN else group[:usual]
        say(f"\n{paint(severity, fg=_COLOURS[severity], bold=True)} {paint(rule, bold=True)} ({len(group):,})")
        for finding in shown:
            _show_finding(finding)
        if len(shown) < len(group):
            say(f"  … and {len(group) - len(shown):,} more", dim=True)
            is_cut = True
    if is_cut:
        say("\n--all lists every finding.", dim=True)


def _show_finding(finding: Finding) -> None:
    def show(file: str, line: int, text: str, ending: str = "") -> None:
        say(f"  {paint(f'{file}:{line}', fg='cyan')}  {paint(shorten(text, 400))}  {paint(ending, dim=True)}".rstrip())

    if finding.places:
        sides = sorted(finding.places, key=lambda place: place["side"])
        say_prose(f"  {paint(finding.reason or '')}  {paint(finding.id, dim=True)}")
        for before, place in zip([None, *sides], sides, strict=False):
            joint = "   " if before is None else "and" if before["side"] == place["side"] else "but"
            age = "in this change" if place.get("changed") else place.get("last_changed") or ""
            where = paint(f"{place['file']}:{place['line']}", fg="cyan")
            told = f"{where}  “{paint(shorten(plain(place['quote']), 400))}”  {paint(age, dim=True) if age else ''}"
            say_prose(f"    {joint} {told}".rstrip(), hanging=6 if before else 2)
    elif finding.quote and finding.other:
        show(finding.file, finding.line, f"“{finding.quote}”", finding.id)
        show(f"  but {finding.other['file']}", finding.other["line"], f"“{finding.other['quote']}”")
    else:
        show(finding.file, finding.line, finding.message, finding.id)


def show_contradiction_judge(report: dict[str, Any]) -> None:
    search = report.get("contradiction_search", {})
    if caveat := search_caveat(report):
        say_prose(paint(caveat), fg="yellow" if "judge" in report else None, dim="judge" not in report)
    if search.get("read") == 1 and not report["usage"]["judged"]:
        say_prose(f"Judge: {report['judge']}. Nothing was new to it, so no call was made.", dim=True)
    elif "judge" in report:
        show_judge(report, *(("batch", "batches") if search.get("depth") == "deep" else ("pair",)))
    if report.get("undecided"):
        say(f"The judge failed on {report['undecided']:,} of them; the next run asks again.", fg="red")
    if doubts := len(search.get("doubtful", ())):
        say(f"Not shown: {count(doubts, 'conflict')} that the judge doubts; --json lists them.", dim=True)
