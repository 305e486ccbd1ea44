"""The questions of a dream, from its findings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta

from aida.primitives.changes.trail import StaleError
from aida.primitives.core.questions import Detail
from aida.primitives.kb.base import Base
from aida.primitives.kb.claims.sentences import plain, unwrapped
from aida.primitives.kb.conflicts import places_of
from aida.primitives.kb.dream.disputes import SIDES, Place, stored, why_not_rewrite
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.repairs.repair import Ask
from aida.primitives.kb.resolver import folder_of

EXTENSION = timedelta(days=30)
_REASON = Detail(name="reason", prompt="Why (optional)", kind="text", required=False)


def subject_of(base: Base, path: str) -> str:
    return base.field(path, "domain") or folder_of(path) or next(iter(base.notes[path].tags), "") or "general"


def questions_about(base: Base, findings: Sequence[Finding]) -> list[Ask]:
    """The most serious kinds first, and within a kind by subject."""
    by_rule: defaultdict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        by_rule["stale" if finding.rule == "aging" else finding.rule].append(finding)
    notes = [*_expired(base, by_rule["expired"]), *_stale(base, by_rule["stale"]), *_orphans(base, by_rule["orphan"])]
    kinds = list(dict.fromkeys(ask.group for ask in notes))
    notes.sort(key=lambda ask: (kinds.index(ask.group), ask.subject, ask.files))
    return [
        *(_contradiction(base, one) for one in by_rule["contradiction"]),
        *(_duplicate(base, one) for one in by_rule["duplicate"]),
        *notes,
    ]


def _contradiction(base: Base, finding: Finding) -> Ask:
    places = [place for place in places_of(finding) if place["side"] <= len(SIDES)]
    lines = [f"These {'two' if len(places) == 2 else len(places)} may contradict each other. Which is right?"]
    for place in sorted(places, key=lambda place: place["side"]):
        changed = f"  (last changed {day})" if (day := place.get("last_changed")) else ""
        name = f"{SIDES[place['side'] - 1]}:"
        lines.append(f"{name:7} {place['file']}:{place['line']}  “{unwrapped(place['quote'])}”{changed}")
    disputed = [Place(*(place[name] for name in Place._fields)) for place in places]
    (files, arguments), sides = stored(disputed), SIDES[: max(place.side for place in disputed)]
    choices = ["flag", *sides, "dismiss"]
    follow_ups = {side: [rewrite_question(base, *one, side) for one in losers(disputed, side)] for side in sides}
    text = "\n".join(filter(None, [*lines, finding.reason]))
    return Ask(
        text, choices, files, "contradiction", arguments, {"dismiss": [_REASON]}, finding=finding, follow_ups=follow_ups
    )


def losers(places: list[Place], right: str) -> list[tuple[Place, list[Place]]]:
    """Each place that is not on the right side, with those that disagree with it."""
    wrong = (place for place in places if SIDES[place.side - 1] != right)
    return [(loser, [place for place in places if place.side != loser.side]) for loser in wrong]


def rewrite_question(base: Base, loser: Place, others: list[Place], right: str) -> Ask | str:
    """Or why the sentence cannot be rewritten."""
    try:
        if reason := why_not_rewrite(base, loser.file, loser.quote, loser.line):
            return reason
    except StaleError as error:
        return str(error)
    winner = next(place for place in others if SIDES[place.side - 1] == right)
    text = f"{loser.file}:{loser.line} says “{plain(loser.quote)}”\n"
    text += f"The right one is “{plain(winner.quote)}”\nWhat should it say instead?"
    files, arguments = stored([loser, *others])
    return Ask(text, None, files, "rewrite", arguments, draft=unwrapped(loser.quote))


def _duplicate(base: Base, finding: Finding) -> Ask:
    files = [finding.file, (finding.other or {})["file"]]
    # Text moved out of a synced section, or into one, would be nobody's.
    can_merge = not any(b"upstream:start" in base.read(file) for file in files)
    merges = f"`merge` adds what only {files[0]} has to {files[1]}, and removes it; " * can_merge
    text = f"{files[0]}: {finding.message}.\n{merges}`delete` {'only ' * can_merge}removes {files[0]}."
    choices = [*["merge"] * can_merge, "keep", "delete"]
    return Ask(text, choices, files, "duplicate", details={"keep": [_REASON]}, group="duplicates", finding=finding)


def _expired(base: Base, findings: list[Finding]) -> Iterator[Ask]:
    until = Detail(name="date", prompt="Valid until", kind="date", required=False, default=str(base.today + EXTENSION))
    for one in findings:
        choices, subject = ["archive", "extend", "keep", "delete"], subject_of(base, one.file)
        text = f"{one.file}: {one.message}."
        yield Ask(
            text,
            choices,
            [one.file],
            "note",
            {"field": one.field},
            {"extend": [until]},
            "expired notes",
            one,
            subject=subject,
        )


def _stale(base: Base, findings: list[Finding]) -> Iterator[Ask]:
    by_file: defaultdict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        by_file[finding.file].append(finding)
    for path, own in by_file.items():
        text, choices = f"{path}: {'. '.join(one.message for one in own)}.", ["archive", "extend", "keep", "delete"]
        yield Ask(
            text,
            choices,
            [path],
            "note",
            group="stale notes",
            finding=own[0],
            also=own[1:],
            subject=subject_of(base, path),
        )


def _orphans(base: Base, findings: list[Finding]) -> Iterator[Ask]:
    source = Detail(name="from", prompt="Link to it from (Enter lets aida choose)", kind="text", required=False)
    for one in findings:
        choices, subject = ["reconnect", "archive", "keep", "delete"], subject_of(base, one.file)
        yield Ask(
            f"{one.file}: {one.message}.",
            choices,
            [one.file],
            "note",
            {},
            {"reconnect": [source]},
            "orphans",
            one,
            subject=subject,
        )
