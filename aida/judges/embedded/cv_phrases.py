"""What a phrase in a CV is: a linear model over its meaning and spelling.

`python -m evals.career.phrases` fits the weights."""

import json
import re
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from aida.judges.embedded.encoder import Vectors, load_encoder
from aida.primitives.career.record.phrase_kinds import Kinds, Sense
from aida.primitives.core.progress import Progress

WEIGHTS = Path(__file__).with_suffix(".json")
_BUCKETS = 4096


def features(text: str, vector: Vectors) -> Vectors:
    """The meaning, and the words' letters in threes to fives: these tell of German words and of misspelt ones."""
    words = [f"<{word}>" for word in re.findall(r"\w+", text.casefold())]
    grams = [word[at : at + size] for word in words for size in (3, 4, 5) for at in range(len(word) - size + 1)]
    counts = np.bincount([zlib.crc32(gram.encode()) % _BUCKETS for gram in grams], minlength=_BUCKETS)
    return np.concatenate([vector, counts / (np.linalg.norm(counts) or 1), [1]], dtype=np.float32)


def load_sense(progress: Progress) -> Sense:
    embed: Callable[[str], bytes] = load_encoder(progress)
    rows = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    weights = np.array([rows[kind] for kind in Kinds._fields])

    @cache
    def sense(text: str) -> Kinds:
        return Kinds(*(weights @ features(text, np.frombuffer(embed(text), np.float32))).tolist())

    return sense
