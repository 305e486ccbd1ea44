"""Packing passages into batches, so that those most likely to speak of one fact are read together."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

Edge = tuple[int, int, float]
"""Two passages, and how much it is worth that they meet."""

_UNREAD_BONUS = 0.3


class Size(NamedTuple):
    """What a passage takes of a prompt, in bytes."""

    own: int
    file: str
    header: int
    """Of its note, which a batch names once."""


def pack(edges: Iterable[Edge], sizes: Sequence[Size], due: Collection[int], room: int, budget: int) -> list[list[int]]:
    """Batches of at most `room` bytes, the most promising first, whose passages take about `budget` bytes in all.

    Every passage that is `due` stands in one, whatever the budget.
    """
    packer, batches = _Packer(edges, sizes, due, budget), []
    while packer.unread or packer.budget > room // 2:
        if not (batch := packer.fill(room)):
            break
        batches.append(sorted(batch))
    return batches


class _Packer:
    def __init__(self, edges: Iterable[Edge], sizes: Sequence[Size], due: Collection[int], budget: int) -> None:
        self._sizes = sizes
        self.unread = set(due)
        self.budget = budget - sum(sizes[one].own for one in self.unread)
        """For reading a passage again."""
        self._edges: defaultdict[int, dict[int, float]] = defaultdict(dict)
        for one, other, weight in edges:
            if one != other:
                self._edges[one][other] = self._edges[other][one] = self._edges[one].get(other, 0) + weight
        self._seeds = [(-self._weight_left(one), one) for one in self.unread]
        heapify(self._seeds)

    def fill(self, room: int) -> set[int]:
        """Start from the passage with most weight left, and take the one that adds most for the root of its size.

        An edge inside the batch is spent.
        """
        batch, files, seeds = set[int](), set[str](), list[int]()
        gains, offers = defaultdict[int, float](float), list[tuple[float, int]]()
        while True:
            if offers:
                chosen = heappop(offers)[1]
            elif (seed := self._seed()) is not None:
                seeds.append(chosen := seed)
            else:
                break
            size = self._sizes[chosen]
            if chosen in batch or (self.budget <= 0 and chosen not in self.unread):
                continue
            room -= size.own + size.header * (size.file not in files)
            if batch and room < 0:
                break
            batch.add(chosen)
            files.add(size.file)
            self.budget -= size.own * (chosen not in self.unread)
            self.unread.discard(chosen)
            for other, weight in list(self._edges[chosen].items()):
                if other in batch:
                    del self._edges[chosen][other], self._edges[other][chosen]
                else:
                    gains[other] += weight
                    gain = gains[other] + _UNREAD_BONUS * (other in self.unread)
                    heappush(offers, (-gain / self._sizes[other].own ** 0.5, other))
        # Where two passages cannot share the room, their edge would never be spent.
        for one in batch if len(batch) == 1 else ():
            for other in self._edges.pop(one, {}):
                del self._edges[other][one]
        for seed in seeds:
            if self.budget > 0 or seed in self.unread:
                heappush(self._seeds, (-self._weight_left(seed), seed))
        return batch

    def _seed(self) -> int | None:
        while self._seeds:
            weight, one = heappop(self._seeds)
            if (left := self._weight_left(one)) and left == -weight:
                return one
            if left:
                heappush(self._seeds, (-left, one))
        return None

    def _weight_left(self, one: int) -> float:
        return sum(self._edges[one].values()) + _UNREAD_BONUS * (one in self.unread)
