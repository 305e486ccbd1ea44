"""Natural language inference: whether one sentence entails or contradicts another."""

import json
import os
import struct
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aida.judges.embedded.conversion import GRAPH_VERSION, converted
from aida.judges.embedded.models import NLI_LARGE, NLI_SMALL, Model, damaged, model_files
from aida.primitives.core.cache import Cache
from aida.primitives.core.progress import Progress
from aida.primitives.core.text import digest

MOST_TOKENS = 128
_LABELS = {NLI_SMALL: (1, 0), NLI_LARGE: (0, 2)}
"""Where entailment and contradiction stand among each model's three logits."""
_STORED = struct.Struct("<2f")
_MOST_THREADS = 8
_PAIRS_PER_SAVE = 32

Classify = Callable[[tuple[str, str]], NDArray[np.float32]]


class Inference(NamedTuple):
    """Log odds: 0 is even, 2.2 is 90%, 4.6 is 99%."""

    entailment: float
    contradiction: float


class Nli:
    """Loads the model only for a pair that it has not seen before."""

    def __init__(self, model: Model, progress: Progress) -> None:
        self._model, self._progress = model, progress
        self._classify: Classify | None = None

    def infer(self, pairs: Sequence[tuple[str, str]], label: str | None) -> list[Inference]:
        """One result per premise and hypothesis. `label` names the work, if there is any; None shows no progress."""
        keys = [digest(json.dumps([self._model.revision, GRAPH_VERSION, pair])) for pair in pairs]
        with closing(Cache("inferences")) as cache:
            known = {key: raw for key, raw in cache.get_many(keys).items() if len(raw) == _STORED.size}
            if missing := {key: pair for key, pair in zip(keys, pairs, strict=True) if key not in known}:
                known.update(self._run(missing, cache, label))
        return [Inference(*_STORED.unpack(known[key])) for key in keys]

    def _run(self, pairs: dict[str, tuple[str, str]], cache: Cache, label: str | None) -> dict[str, bytes]:
        if self._classify is None:
            weights, vocabulary = model_files(self._model, self._progress)
            self._classify = load_classifier(self._model, converted(self._model, weights, self._progress), vocabulary)
        results: dict[str, bytes] = {}
        unsaved: dict[str, bytes] = {}
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
        try:
            with self._progress.task(label, len(pairs)) if label else nullcontext(lambda steps: None) as advance:
                for key, logits in zip(pairs, pool.map(self._classify, pairs.values()), strict=True):
                    odds = (logits[n] - np.logaddexp(*np.delete(logits, n)) for n in _LABELS[self._model])
                    results[key] = unsaved[key] = _STORED.pack(*odds)
                    advance(1)
                    if len(unsaved) == _PAIRS_PER_SAVE:
                        cache.put_many(unsaved)
                        unsaved.clear()
        finally:
            pool.shutdown(cancel_futures=True)
            cache.put_many(unsaved)
        return results


def load_classifier(model: Model, graph: Path, vocabulary: Path) -> Classify:
    """A function from a premise and a hypothesis to the model's logits. Threads may share it."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read on import, before the call below can act
    import onnxruntime
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    # Neither library has a class of its own for all that a bad file raises.
    try:
        session = onnxruntime.InferenceSession(str(graph), options, providers=["CPUExecutionProvider"])
    except Exception as error:
        raise damaged(model, graph, error) from error
    try:
        tokenizer = Tokenizer.from_file(str(vocabulary))
    except Exception as error:
        raise damaged(model, vocabulary, error) from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)

    def classify(pair: tuple[str, str]) -> NDArray[np.float32]:
        premise, hypothesis = (text.encode(errors="replace").decode() for text in pair)
        ids = tokenizer.encode(premise, hypothesis).ids
        return np.asarray(session.run(None, {"ids": np.array(ids, dtype=np.int64)})[0][0], dtype=np.float32)

    return classify
