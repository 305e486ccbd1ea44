"""A stored sorted index with a few texts replaced. It only looks keys up, so it needs neither numpy nor a sort."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from aida.primitives.kb.overlap.pairs import LEAST_RUNS, LEAST_WORDS, MIXERS, NOTE_BITS, RUN, TEMPLATE_FROM

_MOST_RUNS = 60_000


class TooManyRunsError(Exception):
    """Sorting afresh is quicker."""


class EditedIndex:
    def __init__(
        self, keys: bytes, in_templates: bytes, texts: Sequence[bytes], gone: set[int], new: Sequence[int]
    ) -> None:
        self._keys, self._in_templates = memoryview(keys).cast("Q"), set(memoryview(in_templates).cast("Q"))
        self._texts, self._gone = texts, gone
        self._known_runs: dict[int, list[int]] = {}
        self._own: dict[int, set[int]] = {}
        self._stored: dict[int, list[int]] = {}
        self._runs_left = _MOST_RUNS
        self._added: defaultdict[int, set[int]] = defaultdict(set)
        for number in new:
            for run in self._runs(number):
                self._added[run].add(number)
        self.affected = set(new)
        """The texts whose overlaps may differ: the new ones, and those with a run that became or ceased to be a template's."""
        for run in {*self._added, *(run for number in gone for run in self._runs(number))} - self._in_templates:
            if (len(self._stored_holders(run)) >= TEMPLATE_FROM) != self._is_template(run):
                self.affected.update(self._holders(run))

    def candidates(self) -> Iterator[tuple[int, int]]:
        for number in self.affected:
            own = (run for run in set(self._runs(number)) if not self._is_template(run))
            for other, shared in Counter(other for run in own for other in self._holders(run)).items():
                if shared >= LEAST_RUNS and (other < number or other not in self.affected):
                    yield other, number

    def share(self, shorter: int, longer: int) -> float:
        runs = self._runs(shorter)
        if shorter not in self._own:
            in_templates = _words_in([self._is_template(run) for run in runs])
            self._own[shorter] = set(range(len(runs) + RUN - 1)) - in_templates
        own, covered = self._own[shorter], _words_in([self._holds(longer, run) for run in runs])
        return len(own & covered) / len(own) if len(own) >= LEAST_WORDS else 0.0

    def _runs(self, number: int) -> list[int]:
        if number not in self._known_runs:
            words, (one, two, three, four) = memoryview(self._texts[number]).cast("I"), MIXERS
            self._runs_left -= len(words)
            if self._runs_left < 0:
                raise TooManyRunsError
            windows = zip(words, words[1:], words[2:], words[3:], strict=False)
            self._known_runs[number] = [
                (a * one + b * two + c * three + d * four) % 2**64 >> NOTE_BITS for a, b, c, d in windows
            ]
        return self._known_runs[number]

    def _is_template(self, run: int) -> bool:
        return run in self._in_templates or len(self._holders(run)) >= TEMPLATE_FROM

    def _holders(self, run: int) -> list[int]:
        return [
            *(number for number in self._stored_holders(run) if number not in self._gone),
            *self._added.get(run, ()),
        ]

    def _stored_holders(self, run: int) -> list[int]:
        """No more than it takes to know a template's run."""
        if run not in self._stored:
            keys, holders, at = self._keys, list[int](), bisect_left(self._keys, run << NOTE_BITS)
            while at < len(keys) and keys[at] >> NOTE_BITS == run and len(holders) < TEMPLATE_FROM + len(self._gone):
                holders.append(keys[at] % 2**NOTE_BITS)
                at = bisect_left(keys, keys[at] + 1, at)
            self._stored[run] = holders
        return self._stored[run]

    def _holds(self, number: int, run: int) -> bool:
        key = run << NOTE_BITS | number
        at = bisect_left(self._keys, key)
        return (at < len(self._keys) and self._keys[at] == key) or number in self._added.get(run, ())


def _words_in(runs: list[bool]) -> set[int]:
    return {start + offset for start, is_in in enumerate(runs) if is_in for offset in range(RUN)}
