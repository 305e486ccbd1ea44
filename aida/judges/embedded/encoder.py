"""Texts as unit vectors, whose dot product says how near they are in meaning."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded.models import MINILM, damaged, model_files
from aida.primitives.core.cache import Cache
from aida.primitives.core.progress import Advance, Progress
from aida.primitives.core.text import digest

Vectors = NDArray[np.float32]

DIMENSIONS = 384
_MOST_TOKENS = 128  # the length that the model was trained on
_MOST_CHARACTERS = _MOST_TOKENS * 16
_TEXTS_PER_SAVE = 64
_MOST_THREADS = 8


class Encoder:
    """Loads the model only for a text that it has not seen before."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._embed: Callable[[str], bytes] | None = None

    def encode(self, texts: Sequence[str], advance: Advance | None = None) -> Vectors:
        """One row per text. `advance` is told of every text, cached or not."""
        keys = [digest(f"{MINILM.revision} {MINILM.files[0]} {_MOST_TOKENS} {text}") for text in texts]
        advance = advance or (lambda steps: None)
        with closing(Cache("vectors")) as cache, ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
            known = {key: raw for key, raw in cache.get_many(keys).items() if len(raw) == DIMENSIONS * 4}
            missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
            advance(len(texts) - len(missing))
            waiting = list(missing)
            for start in range(0, len(waiting), _TEXTS_PER_SAVE):
                self._embed = self._embed or load_encoder(self._progress)
                part = waiting[start : start + _TEXTS_PER_SAVE]
                fresh = dict(zip(part, pool.map(self._embed, [missing[key] for key in part]), strict=True))
                cache.put_many(fresh)
                known.update(fresh)
                advance(len(part))
        rows = bytearray().join(known[key] for key in keys)
        return np.frombuffer(rows, dtype=np.float32).reshape(len(texts), DIMENSIONS)


def load_encoder(progress: Progress, *, for_one_text: bool = False) -> Callable[[str], bytes]:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read on import, before the call below can act
    import onnxruntime
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    weights, vocabulary = model_files(MINILM, progress)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    if for_one_text:  # optimising would take longer than it saves
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.add_session_config_entry("session.disable_prepacking", "1")
    # Neither library has a class of its own for all that a bad file raises.
    try:
        session = onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])
    except Exception as error:
        raise damaged(MINILM, weights, error) from error
    try:
        tokenizer = Tokenizer.from_file(str(vocabulary))
    except Exception as error:
        raise damaged(MINILM, vocabulary, error) from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)

    def embed(text: str) -> bytes:
        # One text a call: a quantized model scales by the whole batch, so a batch would colour its members.
        sound = text[:_MOST_CHARACTERS].encode(errors="replace").decode()
        ids = np.array([tokenizer.encode(sound).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector = session.run(None, feed)[0][0].mean(axis=0)
        return bytes((vector / np.linalg.norm(vector)).astype(np.float32).tobytes())

    return embed
