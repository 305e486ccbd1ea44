from concurrent.futures import ThreadPoolExecutor

import pytest

from aida.judges.embedded import conversion
from aida.judges.embedded.deberta import write_onnx
from aida.judges.embedded.models import NLI_SMALL, model_files
from aida.judges.embedded.nli import load_classifier
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Progress

PAIR = ("Snapshots are kept for 30 days.", "Snapshots are kept for 14 days.")
LOGITS_OF_TRANSFORMERS = [4.2240, -2.8321, -1.4921]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(conversion, "converted_folder", lambda: tmp_path / "onnx")
    return tmp_path / "onnx"


def test_the_graph_computes_what_transformers_does(tmp_path):
    weights, vocabulary = model_files(NLI_SMALL, Progress())
    write_onnx(weights, tmp_path / "model.onnx", quantized=False)
    classify = load_classifier(NLI_SMALL, tmp_path / "model.onnx", vocabulary)
    assert list(classify(PAIR)) == pytest.approx(LOGITS_OF_TRANSFORMERS, abs=1e-3)
    assert len(classify((PAIR[0] * 100, PAIR[1]))) == 3


def test_two_at_once_get_one_sound_model(folder):
    weights, vocabulary = model_files(NLI_SMALL, Progress())
    with ThreadPoolExecutor(2) as pool:
        (graph,) = set(pool.map(lambda _: conversion.converted(NLI_SMALL, weights, Progress()), range(2)))
    assert list(load_classifier(NLI_SMALL, graph, vocabulary)(PAIR)) == pytest.approx(LOGITS_OF_TRANSFORMERS, abs=0.5)
    assert [path for path in folder.iterdir() if path.is_dir()] == [graph.parent]


def test_weights_that_are_cut_off_are_named_and_leave_no_model(folder, tmp_path):
    with model_files(NLI_SMALL, Progress())[0].open("rb") as file:
        (tmp_path / "cut.safetensors").write_bytes(file.read(100_000))
    with pytest.raises(AidaError, match=r"cut\.safetensors cannot be loaded"):
        conversion.converted(NLI_SMALL, tmp_path / "cut.safetensors", Progress())
    assert not any(path.is_dir() for path in folder.iterdir())
