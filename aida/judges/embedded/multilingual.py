"""Sentence vectors that are comparable across languages. The model is a small BERT, run in NumPy from its weights."""

from collections.abc import Sequence
from contextlib import closing

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded.models import MINILM_MULTILINGUAL, damaged, model_files
from aida.judges.embedded.safetensors import Tensors
from aida.primitives.core.cache import Cache
from aida.primitives.core.progress import Progress
from aida.primitives.core.text import digest

Array = NDArray[np.float32]
_MOST_TOKENS = 128
_LAYERS = _HEADS = 12
_EPSILON = 1e-12


def encode(texts: Sequence[str], progress: Progress) -> Array:
    """One unit vector per text."""
    keys = [digest(f"{MINILM_MULTILINGUAL.revision} {text}") for text in texts]
    with closing(Cache("vectors")) as cache:
        known = cache.get_many(keys)
        if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
            vectors = _embed(list(missing.values()), progress)
            fresh = {key: vector.tobytes() for key, vector in zip(missing, vectors, strict=True)}
            cache.put_many(fresh)
            known.update(fresh)
    return np.stack([np.frombuffer(known[key], np.float32) for key in keys])


def _embed(texts: list[str], progress: Progress) -> list[Array]:
    from tokenizers import Tokenizer

    weights, vocabulary = model_files(MINILM_MULTILINGUAL, progress)
    try:
        tokenizer = Tokenizer.from_file(str(vocabulary))
    except Exception as error:  # the library has no class of its own for it
        raise damaged(MINILM_MULTILINGUAL, vocabulary, error) from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    ids = [tokenizer.encode(text.encode(errors="replace").decode()).ids for text in texts]
    try:
        return _Bert(Tensors(weights)).vectors(ids)
    except (ValueError, KeyError) as error:
        raise damaged(MINILM_MULTILINGUAL, weights, error) from error


class _Bert:
    def __init__(self, tensors: Tensors) -> None:
        self._tensors = tensors

    def vectors(self, texts: list[list[int]]) -> list[Array]:
        """All texts pass each layer together, as one row of tokens; only attention keeps them apart."""
        table, ends = self._tensors.mapped, np.cumsum([len(one) for one in texts])[:-1]
        places = [place for one in texts for place in range(len(one))]
        state = table("embeddings.word_embeddings.weight")[[token for one in texts for token in one]]
        state = state + table("embeddings.position_embeddings.weight")[places]
        state = self._norm(state + table("embeddings.token_type_embeddings.weight")[0], "embeddings")
        for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            parts = (self._linear(state, f"{layer}.attention.self.{part}") for part in ("query", "key", "value"))
            attended = np.concatenate(list(map(_attention, *(np.split(part, ends) for part in parts))))
            state = self._residual(state, attended, f"{layer}.attention.output")
            wide = self._linear(state, f"{layer}.intermediate.dense")
            gelu = wide / 2 * (1 + np.tanh(0.7978846 * wide * (1 + 0.044715 * wide * wide)))
            state = self._residual(state, gelu, f"{layer}.output")
        means = (one.mean(axis=0) for one in np.split(state, ends))
        return [(mean / np.linalg.norm(mean)).astype(np.float32) for mean in means]

    def _linear(self, state: Array, name: str) -> Array:
        return state @ self._tensors[f"{name}.weight"].T + self._tensors[f"{name}.bias"]

    def _residual(self, state: Array, update: Array, name: str) -> Array:
        return self._norm(state + self._linear(update, f"{name}.dense"), name)

    def _norm(self, state: NDArray[np.floating], name: str) -> Array:
        plain: Array = (state - state.mean(-1, keepdims=True)) / np.sqrt(state.var(-1, keepdims=True) + _EPSILON)
        return plain * self._tensors[f"{name}.LayerNorm.weight"] + self._tensors[f"{name}.LayerNorm.bias"]


def _attention(*parts: Array) -> Array:
    query, key, value = (one.reshape(len(one), _HEADS, -1).transpose(1, 0, 2) for one in parts)
    scores = query @ key.transpose(0, 2, 1) / query.shape[-1] ** 0.5
    shares = np.exp(scores - scores.max(-1, keepdims=True))
    mixed: Array = (shares / shares.sum(-1, keepdims=True)) @ value
    return mixed.transpose(1, 0, 2).reshape(len(parts[0]), -1)
