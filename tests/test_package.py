"""What a user installs: built from the source, and run outside the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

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
