import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.site import Site
from tests.support.workspace import Workspace

settings.register_profile(
    "quick", max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=3000, derandomize=False)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))
# The models stay where they are, though each test gets a cache folder of its own.
os.environ.setdefault("HF_HOME", str(Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "huggingface"))


@pytest.fixture(autouse=True)
def own_machine(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def site():
    with Site() as served:
        yield served


@pytest.fixture
def space(tmp_path, monkeypatch):
    root = tmp_path.resolve() / "root"
    root.mkdir()
    monkeypatch.chdir(root)
    return Workspace(root)
