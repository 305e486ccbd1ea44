"""What a judge says of two claims."""

from dataclasses import dataclass
from typing import Literal

Relation = Literal["contradiction", "superseded", "different-context", "compatible"]


@dataclass(frozen=True)
class PairVerdict:
    relation: Relation
    certainty: float = 0.5
    """From 0.5, a toss-up, to 1. It ranks findings, and is no probability."""
