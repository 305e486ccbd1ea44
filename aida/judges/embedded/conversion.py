"""A model's ONNX graph, built from its downloaded weights on first use."""

import shutil
from pathlib import Path

from filelock import FileLock

from aida.judges.embedded.models import Model, converted_folder, damaged
from aida.primitives.core.cache import cache_folder
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Progress

GRAPH_VERSION = 1
"""Raise it with any change to what `deberta.py` writes."""
_FILE = "model.onnx"


def converted(model: Model, weights: Path, progress: Progress) -> Path:
    name = f"{model.name}-{model.revision[:12]}-v{GRAPH_VERSION}"
    places = [converted_folder() / name, cache_folder() / "onnx" / name]  # the first may be read-only
    for folder in places:
        if (folder / _FILE).is_file():
            return folder / _FILE
    for folder in places:
        try:
            return _convert(model, weights, folder, progress)
        except OSError as error:
            problem = error
    raise AidaError(
        f"The model {model.name} could not be prepared in {places[0].parent} ({problem.strerror}). "
        f"It needs up to {model.megabytes} MB there. Free some space, or set HF_HOME to another folder."
    )


def _convert(model: Model, weights: Path, folder: Path, progress: Progress) -> Path:
    from aida.judges.embedded.deberta import write_onnx

    folder.parent.mkdir(parents=True, exist_ok=True)
    unfinished = folder.with_name(f"{folder.name}.part")
    with FileLock(f"{folder}.lock"):
        if (folder / _FILE).is_file():  # another process was first
            return folder / _FILE
        unfinished.mkdir(exist_ok=True)
        try:
            with progress.task(f"Preparing {model.name}, once"):
                write_onnx(weights, unfinished / _FILE)
            shutil.rmtree(folder, ignore_errors=True)
            unfinished.rename(folder)
        except (ValueError, KeyError) as error:
            raise damaged(model, weights, error) from error
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)
    return folder / _FILE
