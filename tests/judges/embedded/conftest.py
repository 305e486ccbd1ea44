import os
from pathlib import Path

import pytest

_MODELS = os.environ.get("HF_HOME") or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "huggingface")


@pytest.fixture(autouse=True)
def empty_cache_with_real_models(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(_MODELS))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
