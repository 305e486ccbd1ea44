"""Fits the weights that tell a CV's titles, employers, places and names apart, and prints a cross-validated score."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded.cv_phrases import WEIGHTS
from aida.judges.embedded.encoder import Encoder
from aida.primitives.career.record.phrase_kinds import Kinds
from aida.primitives.core.progress import Progress
from aida.primitives.core.yaml_file import YamlFile

_STEPS, _RATE, _DECAY, _FOLDS = 1500, 8, 3e-4, 5
Array = NDArray[np.float64]


def fit(vectors: Array, wanted: Array) -> Array:
    """Multinomial logistic regression in which each kind weighs the same."""
    weights = np.zeros((wanted.shape[1], vectors.shape[1]))
    share = wanted @ (1 / wanted.sum(axis=0)) / wanted.shape[1]
    for _ in range(_STEPS):
        odds = np.exp(vectors @ weights.T)
        error = (odds / odds.sum(axis=1, keepdims=True) - wanted) * share[:, None]
        weights -= _RATE * (error.T @ vectors / 2 + _DECAY * weights / 2)
    return weights


def main() -> None:
    file = Path(__file__).with_suffix(".yaml")
    lists = YamlFile(file.read_text(encoding="utf-8"), file.name).data
    phrases = {one.strip(): number for number, kind in enumerate(Kinds._fields) for one in lists[kind].split(";")}
    vectors = np.c_[Encoder(Progress()).encode(list(phrases)), np.ones(len(phrases))]
    wanted, folds = np.eye(len(Kinds._fields))[list(phrases.values())], np.arange(len(phrases)) % _FOLDS
    right = 0
    for fold in range(_FOLDS):
        found = vectors[folds == fold] @ fit(vectors[folds != fold], wanted[folds != fold]).T
        right += int((found.argmax(axis=1) == wanted[folds == fold].argmax(axis=1)).sum())
    rows = zip(Kinds._fields, fit(vectors, wanted).round(2).tolist(), strict=True)
    WEIGHTS.write_text(json.dumps(dict(rows), separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"{right} of {len(phrases)} phrases right, in {_FOLDS} folds")


if __name__ == "__main__":
    main()
