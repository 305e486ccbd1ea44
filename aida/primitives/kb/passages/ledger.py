"""What one judge has read of one base, what it found, and the batches that still wait.

Batches are planned once and kept. A later run plans only for the passages that are new, so an edit costs a call or
two. The ledger is a cache: without it the base is read again.
"""

import json
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from aida.primitives.core.cache import Cache
from aida.primitives.kb.conflicts import Conflict
from aida.primitives.kb.passages.passage import Passage
from aida.primitives.kb.passages.planning import CERTAIN, Planner
from aida.primitives.kb.passages.quotes import Anchor, statements

_CACHE = "ledgers"


class Clash(NamedTuple):
    """A conflict as it is stored."""

    first: Anchor
    second: Anchor
    certainty: float
    reason: str

    def conflict(self, passages: dict[str, Passage]) -> Conflict:
        sides = statements(self.first, self.second, passages)
        assert sides, "a verdict whose quotes overlap is refused"
        return Conflict(*sides, self.certainty, self.reason)


@dataclass
class Ledger:
    """Passages are named by their keys."""

    files: dict[str, str] = field(default_factory=dict)
    """The note of each passage that has been planned for."""
    read: set[str] = field(default_factory=set)
    waiting: list[list[str]] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)

    @classmethod
    def load(cls, name: str) -> "Ledger":
        with closing(Cache(_CACHE)) as cache, suppress(ValueError, TypeError):
            files, read, waiting, clashes = json.loads(cache.get(name) or b"")
            stored = [Clash(Anchor(*first), Anchor(*second), *rest) for first, second, *rest in clashes]
            return cls(files, set(read), waiting, stored)
        return cls()

    def save(self, name: str) -> None:
        with closing(Cache(_CACHE)) as cache:
            cache.put(name, json.dumps([self.files, list(self.read), self.waiting, self.clashes]).encode())

    def update(self, planner: Planner) -> None:
        """Forget the passages that are gone, and put batches for the new ones before those that wait."""
        passages = planner.corpus.passages
        numbers = {passage.key: number for number, passage in enumerate(passages)}
        due = [number for key, number in numbers.items() if key not in self.files]

        def successors(key: str) -> list[int]:
            return [numbers[key]] if key in numbers else [one for one in due if passages[one].file == self.files[key]]

        # An edited side of a conflict meets the other side again, however little they are alike.
        disturbed = [one for one in self.clashes if not {one.first.passage, one.second.passage} <= numbers.keys()]
        reunions = [
            (one, other, CERTAIN)
            for clash in disturbed
            for one in successors(clash.first.passage)
            for other in successors(clash.second.passage)
        ]
        planned = [[passages[one].key for one in batch] for batch in planner.batches(due, reunions)]
        left = ([key for key in batch if key in numbers] for batch in self.waiting)
        self.waiting = [*planned, *filter(None, left)]
        self.clashes = [clash for clash in self.clashes if clash not in disturbed]
        self.files = {passage.key: passage.file for passage in passages}
        self.read &= self.files.keys()

    def record(self, batch: list[str], clashes: Iterable[Clash]) -> None:
        self.waiting.remove(batch)
        self.read.update(batch)
        self.clashes += [one for one in clashes if {one.first.passage, one.second.passage} <= self.files.keys()]

    def postpone(self, batch: list[str]) -> None:
        """So that a batch on which the judge always fails does not use up every run's budget."""
        self.waiting.remove(batch)
        self.waiting.append(batch)

    def share_read(self) -> float:
        return len(self.read) / len(self.files) if self.files else 1.0
