import os
import sys

import pytest

from tests.support.agent import make_agent


def test_the_demo_runs_the_real_commands_and_overwrites_nothing(space):
    steps = space.json("demo")["steps"]
    (curated,) = (step["result"] for step in steps if step["command"].startswith("knowledge curate"))
    verdicts = {entry["url"].rpartition("docs/")[2]: entry["status"] for entry in curated["decided"]}
    assert [verdicts[name] for name in ("restore.html", "themes.html", "print/restore.html")] == [
        "in-use",
        "rejected",
        "rejected",
    ]
    assert any(
        b"tidepool restore /backups" in note.read_bytes() for note in space.root.glob("aida-demo/agents/*/*/*.md")
    )
    assert "not empty" in space.refused("demo aida-demo")


def test_doctor_names_what_is_wrong(space, site):
    make_agent(space, site)
    assert space.json("doctor")["agents"] == ["keeper"]
    space.write({"agents/keeper/knowledge/sources.yml": "roots: 5"})
    assert "sources.yml:1" in space.run("doctor", 1).stdout


@pytest.mark.parametrize(
    "command", ["--help", "history", "doctor", "kb check", "knowledge audit keeper", "knowledge status keeper"]
)
def test_commands_that_only_read_import_no_graph_or_model(space, site, command):
    make_agent(space, site)
    process = space.spawn(command, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in process.communicate()[1].splitlines()}
    assert process.returncode == 0
    assert "click" in imported
    assert not {"langgraph", "anthropic", "onnxruntime"} & imported


@pytest.mark.parametrize("command", ["history", "kb check", "kb index", "career validate"])
def test_one_set_of_flags_suits_every_command(space, command):
    assert space.json(f"{command} --yes --dry-run --judge embedded --allow-host wiki --delay 0 --today 2027-01-04")
    assert list(space.root.iterdir()) == []


@pytest.mark.parametrize(
    "command", [f"kb check {'x' * 300}", f"kb report --out {'x' * 300}", "history --root ~nobody-at-all/x"]
)
def test_a_system_error_is_a_message(space, command):
    assert space.refused(command).startswith("aida: ")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_file_name_that_is_not_utf_8_survives_a_pause(space):
    name = os.fsdecode(b"caf\xe9.md")
    space.write({name: "Lost."}).run("kb dream --no-contradictions --yes --json", 3)
    space.resume({"q1": "archive"})
    assert (space.root / "archive" / name).exists()


def test_no_name_is_made_that_fails_on_windows_or_macos(space):
    space.write({"a.md": "[[CON]] [[What now?]] [[Tom's (old) plan]]", "b.md": ""})
    assert [change["file"] for change in space.json("kb fix --yes --dead-links stub")["changes"]] == [
        "Tom's (old) plan.md"
    ]
    assert "one file on Windows" in space.refused("kb move b.md A.md --yes")
