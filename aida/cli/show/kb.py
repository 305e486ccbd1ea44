"""The reports of `aida kb`. Each returns the command to run next, if there is one."""

from collections import Counter, defaultdict

from aida.cli.show.changes import show_list
from aida.cli.show.check import show_contradiction_judge, show_findings
from aida.cli.terminal import say, say_prose
from aida.primitives.changes.outcome import Outcome
from aida.primitives.core.text import count, shorten
from aida.primitives.kb.earlier_searches import not_counted
from aida.primitives.kb.finding import Finding


def show_dismiss(outcome: Outcome) -> None:
    show_list(
        [
            f"Dismissed {one['rule']} at {one['file']}:{one['line']}: {one['message']}"
            for one in outcome.report["dismissed"]
        ]
    )


def show_applied(outcome: Outcome) -> int:
    """List what was written, and the answers that came too late. Returns how many changes there were."""
    applied = [
        change for change in outcome.changes if change.state == "applied" and not change.files[0].startswith(".aida/")
    ]
    if not outcome.dry_run:
        show_list([f"{change.files[0]}: {shorten(change.summary, 200)}" for change in applied], fg="green")
    for lapsed in outcome.report.get("lapsed", []):
        say_prose(f"Not done ({lapsed['question']}): {lapsed['reason']}. Run the command again.", fg="red")
    return len(applied)


def show_left(outcome: Outcome) -> None:
    by_reason: defaultdict[str, list[str]] = defaultdict(list)
    for left in outcome.report.get("left", []):
        by_reason[left["why"]].append(f"{left['file']}:{left['line']}  {left['message']}")
    for reason, places in by_reason.items():
        say(f"Left, as {reason}: {len(places):,}", fg="yellow")
        show_list(places, 3)


def show_fix(outcome: Outcome) -> str | None:
    changed = show_applied(outcome)
    show_left(outcome)
    if not (changed or outcome.changes or outcome.questions or outcome.report["left"]):
        say("Nothing to repair.", fg="green")
    return "aida kb check" if changed else None


def show_plan(outcome: Outcome) -> str:
    for number, phase in enumerate(outcome.report["phases"], 1):
        figures = f"{phase['automatic']:,} automatic, {phase['needs_a_person']:,} for a person, {phase['left']:,} left"
        say(f"Phase {number}, {phase['title'].lower()}: {figures}")
    say(f"The plan is in {outcome.report['plan']}.", bold=True)
    return "aida kb fix"


def show_link(outcome: Outcome) -> str | None:
    suggestions = outcome.report["suggestions"]
    if outcome.changes or "lapsed" in outcome.report:
        if not show_applied(outcome) and not outcome.questions:
            say("No link was added.")
        return None
    for tier, most in (("certain", 30), ("strong", 8), ("medium", 3)):
        if own := [one for one in suggestions if one["tier"] == tier]:
            say(f"{tier} ({len(own):,})", bold=True)
            show_list([f"{one['file']}:{one['line']} → {one['target']}: {one['evidence']}" for one in own], most)
    if not suggestions:
        say("No link is missing.", fg="green")
    return "aida kb link --apply" if any(one["tier"] != "medium" for one in suggestions) else None


def show_move(outcome: Outcome) -> None:
    if outcome.changes[0].state == "applied" and not outcome.dry_run:
        relinked = outcome.report["relinked"]
        links = f"links rewritten in {count(relinked, 'file')}" if relinked else "no link rewritten"
        say(f"{outcome.report['summary']}: done, with {links}.", fg="green")
    show_list(outcome.report["warnings"], fg="yellow")


def show_index(outcome: Outcome) -> None:
    if not show_applied(outcome) and not outcome.changes:
        from aida.primitives.kb.layouts import keeps_indexes

        is_plain = not keeps_indexes(outcome.report["profile"])
        say("No index needs a change." + " To give a folder one: aida kb index FOLDER" * is_plain)


def show_check(outcome: Outcome) -> None:
    """A check that waited for an assistant."""
    report = outcome.report
    say(f"{report['health']}: {count(report['notes'], 'note')}, profile {report['profile']}", bold=True)
    show_findings([Finding(**finding) for finding in report["findings"]], in_full=True)
    show_contradiction_judge(report)


def show_dream(outcome: Outcome) -> str | None:
    report = outcome.report
    findings = [Finding(**finding) for finding in report["findings"]]
    say(f"{count(report['notes'], 'note')}, profile {report['profile']}: {count(len(findings), 'finding')}.", bold=True)
    if outcome.command.endswith("lint"):
        show_findings(findings, in_full=False)
        say()
    else:
        kinds = Counter("unwritten" if one.unwritten else one.rule for one in findings)
        if kinds:
            say_prose(f"  {', '.join(f'{number:,} {kind}' for kind, number in kinds.items())}")
        show_applied(outcome)
        show_left(outcome)
    for name, before in report["score_before"].items():
        say(
            f"{name.capitalize()} score: {before}"
            + f" → {report['score_after'][name]}" * (not outcome.command.endswith("lint"))
        )
    show_contradiction_judge(report)
    return "aida kb dream" if outcome.command.endswith("lint") and findings else None


def show_report(outcome: Outcome) -> None:
    report = outcome.report
    scores = ", ".join(f"{name} {score}" for name, score in report["score"].items())
    told = f"{report['health']}: {count(report['notes'], 'note')}; {scores}."
    say(told if report["notes"] else "No note was checked. Give the folder of notes as --root DIR.")
    if earlier := report.get("earlier_contradictions"):
        say_prose(not_counted(earlier), fg="yellow")
    show_contradiction_judge(report)
    if not (outcome.dry_run or any(change.state != "applied" for change in outcome.changes)):
        say(f"The report is in {report['file']}.", bold=True)
