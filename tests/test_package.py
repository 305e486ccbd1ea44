"""What a user installs: built from the source, and run outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp
import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PROJECT = Path(__file__).parent.parent


def test_the_wheel_holds_every_file_and_runs_the_demo(tmp_path):
    (wheel,) = WheelBuilder(str(PROJECT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        packed = set(archive.namelist())
    sources = {
        path.relative_to(PROJECT).as_posix()
        for path in (PROJECT / "aida").rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    assert sources - packed == set()
    program = (
        "import aida, sys; assert aida.__file__.startswith(sys.argv.pop()); from aida.cli.main import main; main()"
    )
    # A console that knows only ASCII must not break it.
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-c", program, "demo", "--json", str(tmp_path / "site")]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert {step["command"].split()[0] for step in json.loads(done.stdout)["steps"]} >= {"knowledge", "kb", "career"}


def test_the_completion_script_completes(space):
    assert "_AIDA_COMPLETE" in space.run("completion bash").stdout
    asked = {"_AIDA_COMPLETE": "bash_complete", "COMP_WORDS": "aida kb ch", "COMP_CWORD": "2"}
    assert space.spawn("", env=os.environ | asked).communicate()[0].strip() == "plain,check"


def test_every_import_is_declared():
    listed = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    declared = {canonicalize_name(Requirement(line).name) for line in listed}
    modules = grimp.build_graph("aida", include_external_packages=True, cache_dir=None).modules
    imported = {name.partition(".")[0] for name in modules} - sys.stdlib_module_names - {"aida"}
    providers = packages_distributions()
    assert {name for name in imported if not declared & set(map(canonicalize_name, providers[name]))} == set()


def git(folder, *arguments):
    identity = ["-c", "user.name=Ada Quill", "-c", "user.email=ada@example.org"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(PROJECT / "aida", folder / "aida", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore", ".pre-commit-hooks.yaml"):
        shutil.copy(PROJECT / name, folder)
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "aida")
    return folder


def offline_pip():
    """pip takes the dependencies and the build back end from this environment. It reads the last two inverted."""
    settings = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_NO_COMPILE": "0", "PIP_NO_BUILD_ISOLATION": "0"}
    return os.environ | settings | {"PYTHONPATH": sysconfig.get_path("purelib")}


def test_an_install_from_a_git_url_checks_notes(repository, space, tmp_path):
    target = tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "--target", str(target), f"git+{repository.as_uri()}"]
    subprocess.run(install, env=offline_pip(), check=True)
    space.write({"a.md": "See [the plan](gone.md)."})
    command = [target / "bin/aida", "kb", "check", "--json", "--only", "broken-link"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(target)}, capture_output=True)
    assert [finding["target"] for finding in json.loads(done.stdout)["findings"]] == ["gone.md"]


def test_the_pre_commit_hook_stops_a_broken_link(repository, space):
    hook = f"repos: [{{repo: '{repository}', rev: HEAD, hooks: [{{id: aida-kb-check}}]}}]"
    space.write({".pre-commit-config.yaml": hook, "a.md": "See [the plan](plan.md)."})

    def run_hook():
        git(space.root, "add", ".")
        return subprocess.run([sys.executable, "-m", "pre_commit", "run"], env=offline_pip(), capture_output=True)

    git(space.root, "init")
    refused = run_hook()
    assert (refused.returncode, b"plan.md" in refused.stdout) == (1, True), refused.stdout
    space.write({"plan.md": "# Plan"})
    assert run_hook().returncode == 0
