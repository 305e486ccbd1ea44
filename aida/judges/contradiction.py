"""The judgment of whether two claims can both hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from aida.judges.undecided import Undecided
from aida.primitives.core.progress import Progress
from aida.primitives.kb.claims.claim import Pair

Relation = Literal["contradiction", "superseded", "different-context", "compatible"]


@dataclass(frozen=True)
class PairVerdict:
    relation: Relation
    certainty: float = 0.5
    """From 0.5, a toss-up, to 1. It ranks findings, and is no probability."""


class ContradictionJudge(Protocol):
    def judge_pairs(self, pairs: Sequence[Pair], progress: Progress) -> list[PairVerdict | Undecided | None]:
        """One result per pair, in order; None for one that the budget left. The most promising pairs come first."""
