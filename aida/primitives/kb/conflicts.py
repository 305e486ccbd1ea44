"""From pairs of conflicting statements to findings: one for each disputed fact, with every place that states it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, count
from typing import Any, NamedTuple

from aida.primitives.core.text import digest, shorten
from aida.primitives.kb.claims.sentences import plain
from aida.primitives.kb.finding import Finding

_SHOWN_CHARACTERS = 160
_PLACES_NAMED = 5


class Statement(NamedTuple):
    file: str
    line: int
    quote: str
    """Whole sentences as they stand in the file, starting on `line`."""
    words: tuple[int, int] = (0, 1)
    """Which of their words are in dispute. One sentence may state two facts."""

    @property
    def place(self) -> tuple[str, int, str]:
        return self.file, self.line, self.quote


class Conflict(NamedTuple):
    first: Statement
    second: Statement
    certainty: float
    """From 0.5, a toss-up, to 1. It ranks findings, and is no probability."""
    reason: str

    @property
    def sides(self) -> list[Statement]:
        return sorted((self.first, self.second))

    @property
    def key(self) -> str:
        one, other = self.sides
        return digest("\0".join([other.file, one.quote, other.quote]))


def findings_of(
    conflicts: Sequence[Conflict], dismissals: Iterable[str], details: Callable[[Statement], dict[str, Any]]
) -> list[Finding]:
    """The likeliest first. `dismissals` are the evidence of dismissed findings; `details` adds to each place.

    A dismissed pair joins no other, so it neither comes back with a new one nor hides it.
    """
    texts = set(dismissals)
    settled = {key: text for text in sorted(texts) for key in text.split()}
    closed: defaultdict[str, list[Conflict]] = defaultdict(list)
    for conflict in conflicts:
        closed[settled.get(conflict.key, "")].append(conflict)
    groups = [*_facts(closed.pop("", [])), *(group for group in closed.values() if _evidence(group) in texts)]
    groups.sort(key=lambda group: (-max(one.certainty for one in group), min(one.sides for one in group)))
    return [_finding(group, details) for group in groups]


def _facts(conflicts: list[Conflict]) -> Iterator[list[Conflict]]:
    """Two pairs are about one fact when they quote some of the same words, or the same two sentences."""
    quoting: defaultdict[tuple[str, int, str], list[tuple[int, Statement]]] = defaultdict(list)
    for number, conflict in enumerate(conflicts):
        for side in conflict.sides:
            quoting[side.place].append((number, side))
    groups = {number: [number] for number in range(len(conflicts))}
    for statements in quoting.values():
        for (one, mine), (other, theirs) in combinations(statements, 2):
            overlap = mine.words[0] < theirs.words[1] and theirs.words[0] < mine.words[1]
            if groups[one] is not groups[other] and (overlap or conflicts[one].key == conflicts[other].key):
                groups[one].extend(moved := groups[other])
                groups.update(dict.fromkeys(moved, groups[one]))
    return ([conflicts[one] for one in sorted(group)] for number, group in groups.items() if number == group[0])


def _evidence(group: list[Conflict]) -> str:
    return " ".join(sorted({conflict.key for conflict in group}))


def _sides(lead: Conflict, group: list[Conflict]) -> list[tuple[int, Statement]]:
    """Each place once, the lead's first. Places that conflict never share a side, so three values make three."""
    against: defaultdict[tuple[str, int, str], list[Statement]] = defaultdict(list)
    for one, other in sorted(conflict.sides for conflict in group):
        against[one.place].append(other)
        against[other.place].append(one)
    queue, sides = lead.sides, dict[tuple[str, int, str], tuple[int, Statement]]()
    for statement in queue:
        if statement.place not in sides:
            taken = {sides[other.place][0] for other in against[statement.place] if other.place in sides}
            sides[statement.place] = next(side for side in count(1) if side not in taken), statement
            queue += against[statement.place]
    return list(sides.values())


def _finding(group: list[Conflict], details: Callable[[Statement], dict[str, Any]]) -> Finding:
    lead = min(group, key=lambda conflict: ([side.place for side in conflict.sides], -conflict.certainty))
    places = [
        {"file": each.file, "line": each.line, "quote": each.quote, "side": side, **details(each)}
        for side, each in _sides(lead, group)
    ]
    return at_places(Finding("", 0, "", key=lead.key, evidence=_evidence(group), reason=lead.reason), places)


def at_places(finding: Finding, places: list[dict[str, Any]]) -> Finding:
    """The finding, told of these places. They are of two sides at least."""

    def opponent(of: dict[str, Any]) -> dict[str, Any]:
        return next(place for place in places if place["side"] != of["side"])

    # An annotation stands on the line that the reviewed change touched, so the message speaks from there.
    first, here = places[0], next((place for place in places if place.get("changed")), places[0])
    there = opponent(here)
    mine, theirs = (shorten(plain(place["quote"]), _SHOWN_CHARACTERS) for place in (here, there))
    speaker = "This note" if here is first else f"{here['file']}:{here['line']}"
    named = [f"{place['file']}:{place['line']}" for place in (here, there, *places)]
    stop = "" if theirs.endswith((".", "!", "?", "…")) else "."
    message = f'{speaker} says "{mine}", but {named[1]} says "{theirs}"{stop} {finding.reason or ""}'
    if more := [name for name in dict.fromkeys(named) if name not in named[:2]]:
        message += f" Also stated at {', '.join(more[:_PLACES_NAMED])}{' and more' * (len(more) > _PLACES_NAMED)}."
    other = {name: opponent(first)[name] for name in ("file", "line", "quote")}
    return finding._replace(
        file=first["file"],
        line=first["line"],
        message=message.strip(),
        quote=first["quote"],
        other=other,
        places=places,
    )


def places_of(finding: Finding) -> list[dict[str, Any]]:
    """A finding that an earlier release stored has only its two sides."""
    first = {"file": finding.file, "line": finding.line, "quote": finding.quote}
    return finding.places or [first | {"side": 1}, (finding.other or {}) | {"side": 2}]
