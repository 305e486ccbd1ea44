"""Fits the weights that tell a CV's titles, employers, places and names apart, and prints a cross-validated score."""

import json
import random
from pathlib import Path

import numpy as np

from aida.judges.embedded.cv_phrases import WEIGHTS, features
from aida.judges.embedded.encoder import Encoder, Vectors
from aida.primitives.career.record.phrase_kinds import Kinds
from aida.primitives.core.progress import Progress
from aida.primitives.core.yaml_file import YamlFile

_STEPS, _RATE, _DECAY, _FOLDS = 300, 4, 1.5e-4, 5


def fit(vectors: Vectors, wanted: Vectors) -> Vectors:
    """Multinomial logistic regression in which each kind weighs the same."""
    weights = np.zeros((wanted.shape[1], vectors.shape[1]), np.float32)
    step = np.zeros_like(weights)
    share = wanted @ (1 / wanted.sum(axis=0)) / wanted.shape[1]
    for _ in range(_STEPS):
        odds = np.exp(vectors @ weights.T)
        error = (odds / odds.sum(axis=1, keepdims=True) - wanted) * share[:, None]
        step = 0.9 * step + error.T @ vectors + _DECAY * weights
        weights -= _RATE * step
    return weights


def _coined_names() -> list[str]:
    """A word that means nothing is most often a firm's name."""
    chance = random.Random(1)
    onsets, vowels = "b c d f g k l m n p qu r s t v z br cl tr fl st x".split(), "a e i o u y io".split()
    return [
        "".join(chance.choice(onsets) + chance.choice(vowels) for _ in range(chance.choice((2, 2, 3)))).title()
        + chance.choice(("", "", "x", "n", "s", "ly", "k", "t", "ra"))
        for _ in range(120)
    ]


def main() -> None:
    file = Path(__file__).with_suffix(".yaml")
    lists = YamlFile(file.read_text(encoding="utf-8"), file.name).data
    phrases = {one.strip(): number for number, kind in enumerate(Kinds._fields) for one in lists[kind].split(";")}
    phrases |= dict.fromkeys(_coined_names(), Kinds._fields.index("employer"))
    vectors = np.stack(list(map(features, phrases, Encoder(Progress()).encode(list(phrases)))))
    wanted, folds = (
        np.eye(len(Kinds._fields), dtype=np.float32)[list(phrases.values())],
        np.arange(len(phrases)) % _FOLDS,
    )
    right = 0
    for fold in range(_FOLDS):
        found = vectors[folds == fold] @ fit(vectors[folds != fold], wanted[folds != fold]).T
        right += int((found.argmax(axis=1) == wanted[folds == fold].argmax(axis=1)).sum())
    rows = zip(Kinds._fields, fit(vectors, wanted).astype(float).round(2).tolist(), strict=True)
    WEIGHTS.write_text(json.dumps(dict(rows), separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"{right} of {len(phrases)} phrases right, in {_FOLDS} folds")


if __name__ == "__main__":
    main()
