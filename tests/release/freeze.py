"""Write a release's folder with that release's code: see README.md."""

import io
import json
import os
import re
import sqlite3
import sys
import tarfile
import tempfile
import time
import zlib
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import aida
from tests.release import scenarios, surface
from tests.release.examples import TODAY
from tests.release.replay import HERE, contents, play, unpack
from tests.support.site import Site
from tests.support.workspace import Workspace

_MODIFIED = 1798804800  # 2027-01-01, noon


def freeze(folder):
    folder.mkdir(exist_ok=True)
    freeze_finished(folder)
    for name, build in scenarios.PAUSED.items():
        freeze_paused(folder, name, build)
    with machine() as (space, site):
        tables = {
            "commands": surface.commands(),
            "json": surface.json_fields(space, site),
            "mcp": surface.mcp_tools(space),
            "python": surface.python(imported=False),
        }
    text = json.dumps(tables, indent=1, sort_keys=True)
    one_line_lists = re.sub(r"\[\n[^{}]*?\n +\]", lambda match: json.dumps(json.loads(match[0])), text)
    (folder / "surface.json").write_bytes(f"{one_line_lists}\n".encode())


def freeze_finished(folder):
    archive, earlier = folder / "finished.tar.xz", []
    with machine() as (space, site):
        for command in scenarios.finished(space, site):
            before = contents(space)
            earlier.append((space.json(f"{command} {TODAY}")["run"], before))
        pack(space.root, archive)
    scripts = {}
    for name, commands in (("read", scenarios.FINISHED_READS), ("rewrite", scenarios.FINISHED_REWRITES)):
        with reopened(archive) as (space, steps):
            for command in commands:
                record(space, steps, command)
        scripts[name] = steps
    with reopened(archive) as (space, scripts["undo"]):
        for run, before in reversed(earlier):
            record(space, scripts["undo"], f"undo {run} --yes")
            assert contents(space) == before
    save(archive, scripts)


def freeze_paused(folder, name, build):
    archive, scripts = folder / f"{name}.tar.xz", {}
    with machine() as (space, site):
        pause = build(space, site)
        run = next(one["run"] for one in space.json("history")["runs"] if one["status"] != "done")
        pack(space.root, archive)
    with reopened(archive) as (space, steps):
        result = record(space, steps, f"resume {run}")
        while result["status"] == "paused":
            answers = {one["id"]: answer_to(one, pause.answers) for one in result["questions"]}
            result = record(space, steps, f"resume {run}", answers)
        if name != "undo" and contents(space) != pause.before:
            record(space, steps, f"undo {run} --yes")
            assert contents(space) == pause.before
    scripts["resume"] = steps
    if name != "undo":  # an undo cannot be undone
        with reopened(archive) as (space, scripts["cancel"]):
            record(space, scripts["cancel"], f"undo {run} --yes")
            assert contents(space) == pause.before
    save(archive, scripts)


def answer_to(question, answers):
    given = (answers[question[key]] for key in ("id", "field", "rule", "file") if question.get(key) in answers)
    choices = question["choices"]
    fitting = (one for one in given if choices is None or isinstance(one, dict) or one in choices)
    return next(fitting, "yes" if "yes" in (choices or []) else "skip")


def record(space, steps, command, answers=None):
    steps.append({"command": command, "answers": answers, **play(space, command, answers)})
    assert steps[-1]["exit"] != 2, steps[-1]
    return steps[-1]["json"]


def save(archive, scripts):
    text = json.dumps(scripts, indent=1, ensure_ascii=False)
    assert tempfile.gettempdir() + "/" not in text
    archive.with_name(archive.name.replace(".tar.xz", ".json")).write_bytes(f"{text}\n".encode())
    print(archive.name, archive.stat().st_size)


@contextmanager
def machine():
    """An empty root, with no key, settings or cache."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch, Site() as site:
        home = Path(folder).resolve()
        (home / "notebook").mkdir()
        patch.chdir(home / "notebook")
        patch.setenv("XDG_CACHE_HOME", str(home / "cache"))
        patch.setenv("XDG_CONFIG_HOME", str(home / "config"))
        for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "OPENAI_API_KEY"):
            patch.delenv(name, raising=False)
        yield Workspace(home / "notebook"), site


@contextmanager
def reopened(archive):
    time.sleep(1 - time.time() % 1)  # so that no stored time counts as now
    with machine() as (space, _):
        unpack(archive, space.root)
        yield space, []


def pack(root, archive):
    for database in root.glob(".aida/**/*.sqlite"):
        relocate(database, str(root))
    with tarfile.open(archive, "w:xz") as packed:
        for path in sorted(root.rglob("*")):
            data = path.read_bytes() if path.is_file() else b""
            assert str(root.parent).encode() not in data, path
            entry = tarfile.TarInfo(path.relative_to(root).as_posix())
            entry.type, entry.mode = (tarfile.REGTYPE, 0o644) if path.is_file() else (tarfile.DIRTYPE, 0o755)
            entry.size, entry.mtime = len(data), _MODIFIED
            packed.addfile(entry, io.BytesIO(data))


def relocate(database, root):
    """Import, report and the writer store absolute paths. The stand-in has the root's length, which msgpack has noted."""
    old, new = root.encode(), "/nowhere".ljust(len(root.encode()), "_").encode()

    def moved(value):
        if isinstance(value, str):
            return value.replace(old.decode(), new.decode())
        return value.replace(old, new) if isinstance(value, bytes) else value

    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.create_function("moved", 1, moved)
        for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            for _, column, *_ in connection.execute(f"PRAGMA table_info({table})").fetchall():
                connection.execute(f'UPDATE {table} SET "{column}" = moved("{column}")')
            if table == "contents":
                assert not any(
                    old in zlib.decompress(row[0]) for row in connection.execute("SELECT data FROM contents")
                )
        connection.execute("VACUUM")


if __name__ == "__main__":
    print(f"Freezing {Path(aida.__file__).parent}")
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("HF_HOME", os.environ.get("HF_HOME", str(Path.home() / ".cache/huggingface")))
        freeze(HERE / sys.argv[1])
