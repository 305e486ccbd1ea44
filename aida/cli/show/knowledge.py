"""The reports of `aida knowledge`. Each returns the command to run next, if there is one."""

from collections import Counter, defaultdict
from typing import Any

from aida.api.reports import Audit
from aida.cli.show.changes import show_list
from aida.cli.show.general import show_judge
from aida.cli.terminal import paint, say
from aida.primitives.changes.outcome import Outcome
from aida.primitives.core.text import count, shorten
from aida.primitives.knowledge.audit import Overdue

_AUDIT_TITLES: dict[Overdue, str] = {
    "pending": "Pending (aida knowledge curate)",
    "stale": "Judged over 90 days ago (aida knowledge review)",
    "never_synced": "In use but never synced (aida knowledge sync)",
    "no_target": "In use with no target (aida knowledge promote)",
    "new_upstream": "New upstream (aida knowledge refresh)",
    "often_found": "Not kept, but searches keep finding them (aida knowledge promote)",
    "to_remove": "Rejected, but still in the notes (aida knowledge sync)",
    "oversized": "Over 20,000 tokens (aida knowledge init --layout 2, then sync, splits the curated pages)",
    "not_wired": "Not told of its knowledge (aida knowledge wire)",
    "redescribed": "Judged for an earlier description (aida knowledge refresh --rejudge)",
}


def show_init(outcome: Outcome) -> str:
    report = outcome.report
    say(
        f"{paint(report['agents'][0], bold=True)} is in {paint(report['folder'])}/, with {count(len(report['roots']), 'root')}."
    )
    return _next("discover", outcome) if report["roots"] else _next("init", outcome) + " --url URL"


def show_wire(outcome: Outcome) -> None:
    for file in outcome.report["not_wired"]:
        say(f"{file} is absent, not UTF-8 or outside the root. Mend that, or add the lines by hand.", fg="red")
    if not outcome.changes and not outcome.report["not_wired"]:
        say("The lines are there already.")


def show_discover(outcome: Outcome) -> str | None:
    report = outcome.report
    for root in report.get("roots", []):
        say(
            f"{paint(root['name'])}: {count(root['pages'], 'page')} by {root['method']}"
            + ", cut at max_urls" * root["truncated"]
        )
    for move in report.get("moved", []):
        say(f"Moved from {paint(move['from'])} to {paint(move['to'])}", bold=True)
        say(
            f"  {move['kept']:,} in use, {count(move['by_people'], 'verdict')} of people kept, {move['pending']:,} to judge anew"
        )
    say(f"{len(report['new']):,} new, {report['known']:,} known.", bold=True)
    _show_failures(report["errors"], "Could not be read")
    return _next("curate", outcome) if report["new"] else None


def show_curate(outcome: Outcome) -> str | None:
    report = outcome.report
    failed = {failure["url"] for failure in report["failed"]}
    kept = [decision for decision in report["decided"] if decision["status"] == "in-use"]
    left_out = report.get("left_out", [])
    listed_apart = failed | {page["url"] for page in left_out}
    rejected = [one for one in report["decided"] if one["status"] == "rejected" and one["url"] not in listed_apart]
    by_note: defaultdict[str, list[str]] = defaultdict(list)
    for decision in kept:
        by_note[", ".join(decision["informs"])].append(decision["url"])
    show_list([_renamed(one["from"], one["to"]) for one in report.get("renamed", [])])
    if kept:
        say(f"In use: {len(kept):,}", fg="green", bold=True)
    for note, urls in sorted(by_note.items()):
        say(f"  {paint(note, bold=True)}")
        show_list([f"  {url}" for url in urls], 12)
    if left_out:
        tokens = sum(page["tokens"] for page in left_out)
        say(f"Left out for the token budget: {len(left_out):,}, of {tokens:,} tokens", fg="yellow", bold=True)
        show_list([f"{page['title']} ({page['tokens']:,}): {page['url']}" for page in left_out], 12)
        say("  Search still finds them. `aida knowledge init AGENT --max-tokens N` has them judged again.")
    if rejected:
        say(f"Rejected: {len(rejected):,}" + (", the closest calls first" if len(rejected) > 5 else ""), bold=True)
        rejected.sort(key=lambda decision: decision.get("certainty", 1))
        show_list([f"{one['url']}\n    {shorten(one['reason'], 200)}" for one in rejected], 5)
    _show_failures(
        [one for one in report["failed"] if one["status"] == "rejected"], "Rejected, as they could not be fetched"
    )
    _show_failures([one for one in report["failed"] if one["status"] != "rejected"], "Still pending")
    if not report["decided"] and not failed:
        say(f"No page is pending; {report['skipped']:,} are decided.")
    show_judge(report, "page")
    if outdated := report.get("redescribed"):
        say(f"The description has changed since {count(len(outdated), 'verdict')}. To judge again:", fg="yellow")
        say(f"  {paint(_next('refresh', outcome))} --rejudge")
    return (
        _next("review", outcome)
        if report["decided"]
        else None
        if report["skipped"] or failed
        else _next("discover", outcome)
    )


def show_review(outcome: Outcome) -> str | None:
    report = outcome.report
    if report["requeued"]:
        say(f"{count(len(report['requeued']), 'page')} pending again.")
    if total := sum(report["counts"].values()):
        say(
            f"Reviewed {total:,}: " + ", ".join(f"{n:,} {name}" for name, n in report["counts"].items() if n) + ".",
            bold=True,
        )
    elif not outcome.questions:
        say("No verdict awaits review. --locked also shows those that people gave.")
    if report["outdated"]:
        say("Left as they are, since they were decided anew after the review began:", fg="yellow")
        show_list(report["outdated"])
    return _next("curate" if report["requeued"] else "sync", outcome)


def show_sync(outcome: Outcome) -> str | None:
    results = outcome.report["results"]
    for status in ("changed", "would-change"):
        files = Counter(result["file"] for result in results if result["status"] == status)
        show_list([f"{status}: {file} ({count(number, 'section')})" for file, number in files.items()], 40, fg="green")
    if moved := [result for result in results if "moved" in result]:
        rewritten = [f"{result['name']} in {result['file']}" for result in moved if result["moved"] == "new-text"]
        say(f"Of {count(len(moved), 'section')} with a new address, the text differs in {len(rewritten):,}.", bold=True)
        show_list(rewritten, 20)
    for result in results:
        if "message" in result:
            status = paint(result["status"], fg=None if result["status"] in ("unchanged", "changed") else "red")
            say(f"  {status}: {paint(result['name'])}. {paint(result['message'])}")
    totals = ", ".join(f"{n:,} {status}" for status, n in Counter(result["status"] for result in results).items())
    say(f"Sections: {totals}." if results else "No page is in use, and sources.yml lists none.", bold=True)
    return None


def show_status(outcome: Outcome) -> str | None:
    show_sync(outcome)
    show_list(
        [f"needs your yes: {change.summary}" for change in outcome.changes if change.kind == "destructive"], fg="yellow"
    )
    return _next("sync", outcome) if outcome.changes else None


def show_refresh(outcome: Outcome) -> str | None:
    show_discover(outcome)
    review = show_curate(outcome)
    show_sync(outcome)
    return review if len(outcome.report["agents"]) == 1 else None


def show_promote(outcome: Outcome) -> str:
    report = outcome.report
    say(paint(f"{report['url']} is in use, for the section {report['target_section']} of {report['target_file']}."))
    return _next("sync", outcome)


def show_regenerate_md(outcome: Outcome) -> None:
    say("decisions.md follows decisions.json again." if outcome.changes else "decisions.md is up to date.")


def show_audit(report: Audit) -> None:
    for key, title in _AUDIT_TITLES.items():
        if report[key]:
            say(f"{title}: {len(report[key]):,}", bold=True)
            show_list(report[key], 10)
    _show_failures(report["errors"], "Could not be read")
    if not any(report[key] for key in _AUDIT_TITLES):
        say("Nothing is overdue.", fg="green")


def _renamed(old: str, new: str) -> str:
    shared = max(at + 1 for at in range(-1, len(old)) if at < 0 or (old[at] == "/" and new.startswith(old[: at + 1])))
    return f"renamed: {old[shared:] or old} → {new[shared:] or new}"


def _show_failures(failures: list[dict[str, Any]], title: str) -> None:
    if failures:
        say(f"{title}: {len(failures):,}", fg="red", bold=True)
    by_cause: defaultdict[str, list[str]] = defaultdict(list)
    for failure in failures:
        by_cause[failure["reason"] + (f" (root: {failure['root']})" if failure.get("root") else "")].append(
            failure["url"]
        )
    for cause, urls in list(by_cause.items())[:10]:
        say(f"  {paint(cause)}")
        show_list([f"  {url}" for url in urls], 5)


def _next(command: str, outcome: Outcome) -> str:
    agents = outcome.report["agents"]
    return f"aida knowledge {command} {agents[0] if len(agents) == 1 else '--all'}"
