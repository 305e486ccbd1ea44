"""What a phrase in a CV is: a linear model over its sentence vector. `python -m evals.career.phrases` fits the weights."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from aida.judges.embedded.encoder import load_encoder
from aida.primitives.career.record.phrase_kinds import Kinds, Sense
from aida.primitives.core.progress import Progress

WEIGHTS = Path(__file__).with_suffix(".json")


def load_sense(progress: Progress) -> Sense:
    embed: Callable[[str], bytes] = load_encoder(progress)
    rows = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    weights = np.array([rows[kind] for kind in Kinds._fields])

    @cache
    def sense(text: str) -> Kinds:
        return Kinds(*(weights @ np.append(np.frombuffer(embed(text), np.float32), 1)).tolist())

    return sense
