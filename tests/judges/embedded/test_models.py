import huggingface_hub
import numpy as np
import pytest

from aida.judges.embedded.encoder import Encoder
from aida.judges.embedded.models import MINILM, model_files, model_status
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Progress


class Notices(Progress):
    def __init__(self):
        self.texts = []

    def notice(self, text):
        self.texts.append(text)


def fill(folder):
    folder.mkdir(exist_ok=True)
    for name in ("model_quantized.onnx", "tokenizer.json"):
        (folder / name).write_text("torn")


@pytest.mark.parametrize("subfolder", ["", MINILM.name])
def test_a_chosen_folder_is_used(tmp_path, monkeypatch, subfolder):
    fill(tmp_path / subfolder)
    monkeypatch.setenv("AIDA_MODEL_DIR", str(tmp_path))
    assert (MINILM.name, tmp_path / subfolder) in model_status()


def test_a_chosen_folder_without_the_model_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("AIDA_MODEL_DIR", str(tmp_path))
    assert (MINILM.name, None) in model_status()
    with pytest.raises(AidaError, match="lacks the model"):
        model_files(MINILM, Progress())


def test_a_damaged_file_is_named(tmp_path, monkeypatch):
    fill(tmp_path)
    monkeypatch.setenv("AIDA_MODEL_DIR", str(tmp_path))
    with pytest.raises(AidaError, match=r"model_quantized\.onnx cannot be loaded"):
        Encoder(Progress()).encode(["anything"])


def test_a_failed_download_says_how_to_supply_the_model(tmp_path, monkeypatch):
    def offline(*arguments, **options):
        raise OSError("no route to host")

    monkeypatch.delenv("AIDA_MODEL_DIR", raising=False)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", offline)
    progress = Notices()
    with pytest.raises(AidaError, match=r"(?s)no route to host.*AIDA_MODEL_DIR.*tokenizer\.json"):
        model_files(MINILM, progress)
    assert "24 MB" in progress.texts[0]


def test_a_vector_is_a_unit_and_does_not_depend_on_its_batch(tmp_path, monkeypatch):
    alone = Encoder(Progress()).encode(["a nightly backup"])
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "other"))
    steps = []
    together = Encoder(Progress()).encode(["word " * 900, "a nightly backup", "", "\ud800", ""], steps.append)
    assert np.array_equal(alone[0], together[1])
    assert np.allclose(np.linalg.norm(together, axis=1), 1)
    assert sum(steps) == 5


def test_a_cached_text_needs_no_model(tmp_path, monkeypatch):
    first = Encoder(Progress()).encode(["a nightly backup"])
    monkeypatch.setenv("AIDA_MODEL_DIR", str(tmp_path))
    assert np.array_equal(Encoder(Progress()).encode(["a nightly backup"]), first)
