"""Whether the ONNX graphs that aida builds compute what `transformers` computes."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from aida.judges.embedded.conversion import converted
from aida.judges.embedded.deberta import write_onnx
from aida.judges.embedded.models import NLI_LARGE, NLI_SMALL, model_files
from aida.judges.embedded.nli import load_classifier
from aida.primitives.core.progress import Progress
from evals.kb.contradictions.bases import team_cases
from evals.suite import DataAbsentError, Setting, Table, against

_TOLERANCE = 1e-3


def run(setting: Setting) -> Iterator[Table]:
    python = os.environ.get("TORCH_PYTHON", sys.executable)
    if subprocess.run([python, "-c", "import torch, transformers"], capture_output=True).returncode:
        raise DataAbsentError("torch or transformers is absent. Set TORCH_PYTHON to a Python that has both.")
    texts = [[text.split("\n", 2)[2].strip() for text in notes.values()] for _, notes in team_cases("tuning")[::3]]
    pairs = [(one, other) for one, other in texts]
    pairs.append((" ".join(one for one, _ in pairs), pairs[0][1]))  # longer than the graph takes
    rows: list[tuple[str, ...]] = []
    for model in (NLI_SMALL, NLI_LARGE):
        weights, vocabulary = model_files(model, Progress())
        command = [python, "-P", str(Path(__file__).with_name("reference_logits.py")), model.repository, model.revision]
        printed = subprocess.run(command, input=json.dumps(pairs), stdout=subprocess.PIPE, text=True, check=True).stdout
        expected = np.array(json.loads(printed))
        write_onnx(weights, setting.scratch / "exact.onnx", quantized=False)
        exact, used = (
            np.array(list(map(load_classifier(model, graph, vocabulary), pairs)))
            for graph in (setting.scratch / "exact.onnx", converted(model, weights, Progress()))
        )
        error = float(np.abs(exact - expected).max())
        same = f"{(used.argmax(1) == expected.argmax(1)).sum()} of {len(pairs)}"
        rows.append(
            (
                model.name,
                f"{error:.0e}",
                f"{np.abs(used - expected).mean():.2f}",
                same,
                against("1e-3", error < _TOLERANCE),
            )
        )
    columns = ("model", "largest error, fp32", "mean error, int8", "same label, int8", "target")
    yield Table("Converted models against transformers, in logits", columns, rows)
