import errno
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aida.primitives.changes import disk
from aida.primitives.changes.change import Change, Edit, Move, Splice, difference, spliced
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import AidaError

FILES = {"a.md": b"\xef\xbb\xbfone\r\ntwo", "old/b.md": b"b", "c.md": b"c"}
DYING_RUN = """
import os, sys
from pathlib import Path
from aida.primitives.changes.run import Run

left = int(sys.argv[1])
def die_at_the_nth_touch(event, arguments):
    global left
    if event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir", "sqlite3.connect"):
        left -= 1
        if left == 0:
            os._exit(9)

with Run(Path.cwd(), "test") as run:
    run.files.write("a.md", b"new")
    run.files.rename("old/b.md", "new/deep/b.md")
    run.files.write("new/deep/b.md", b"b, edited")
    run.files.remove_folder_if_empty("old")
    run.files.write("c.md", None)
    sys.addaudithook(die_at_the_nth_touch)
    run.commit()
"""


def commit(space, *changes):
    with Run(space.root, "test") as run:
        for proposal in [run.propose(change) for change in changes]:
            run.accept(proposal.id)
        run.commit()
        return run


def append(file, before, text=b" more"):
    return Change("append", (Edit.to(file, before, before + text),))


@given(st.binary(max_size=12), st.binary(max_size=12))
def test_the_difference_turns_one_text_into_the_other(before, after):
    assert spliced(before, [difference(before, after)]) == after


def test_a_death_at_every_step_leaves_all_or_nothing(space):
    before, outcomes = space.write(FILES).snapshot(), []
    after = {"a.md": b"new", "new": None, "new/deep": None, "new/deep/b.md": b"b, edited"}
    for step in range(1, 100):
        code = subprocess.run([sys.executable, "-c", DYING_RUN, str(step)]).returncode
        was_torn = space.snapshot() not in (before, after)
        notice = space.run("history").stderr
        assert space.snapshot() in (before, after)
        assert "rolled back" in notice or not was_torn
        outcomes.append(was_torn)
        if space.snapshot() == after:
            space.run("undo --yes")
            assert space.snapshot() == before
        if code == 0:
            break
    assert any(outcomes)
    assert code == 0


def test_recovery_spares_a_file_edited_after_the_crash(space):
    space.write(FILES)
    for step in range(1, 100):
        subprocess.run([sys.executable, "-c", DYING_RUN, str(step)])
        if (space.root / "a.md").read_bytes() == b"new":
            break
    space.write({"a.md": "typed after the crash"})
    assert "edited since: a.md" in space.run("history").stderr
    assert space.read("a.md") == "typed after the crash"


def test_changes_to_one_file_land_in_any_order_and_follow_a_move(space):
    space.write({"a.md": "one two"})
    first, second = (Change("", (Edit("a.md", b"one two", (Splice(at, at, b"+++"),)),)) for at in (3, 7))
    commit(space, first, Change("", moves=(Move("a.md", "b.md"),)), second)
    assert space.snapshot() == {"b.md": b"one+++ two+++"}


def test_a_file_edited_after_the_proposal_is_not_written(space):
    space.write({"a.md": "edited"})
    assert commit(space, append("a.md", b"as read")).proposals["c1"].state == "stale"
    assert space.read("a.md") == "edited"


def test_the_mode_survives_a_write_a_deletion_and_their_undo(space):
    space.write(FILES)
    for name in FILES:
        (space.root / name).chmod(0o640)
    commit(space, append("c.md", b"c"), Change("", (Edit("old/b.md", b"b", deletes=True),)))
    space.run("undo --yes")
    assert {(space.root / name).stat().st_mode & 0o777 for name in FILES} == {0o640}


def test_a_read_only_file_stops_the_whole_run(space):
    before = space.write(FILES).snapshot()
    (space.root / "c.md").chmod(0o444)
    with pytest.raises(AidaError, match=r"c\.md: is read-only"):
        commit(space, append("old/b.md", b"b"), append("c.md", b"c"))
    assert space.snapshot() == before


def test_a_full_disk_changes_nothing(space, monkeypatch):
    before, stage = space.write(FILES).snapshot(), disk._stage

    def fill(path, data, mode):
        if data == b"c more":
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        stage(path, data, mode)

    monkeypatch.setattr(disk, "_stage", fill)
    with pytest.raises(AidaError, match="No space left"):
        commit(space, append("old/b.md", b"b"), append("c.md", b"c"))
    assert space.snapshot() == before


@pytest.mark.parametrize("file", ["../out.md", "exit/out.md", ".git/config", ".aida/journal.sqlite"])
def test_nothing_is_written_outside_the_root_or_into_its_machinery(space, file):
    (space.root / "exit").symlink_to(space.root.parent)
    with pytest.raises(AidaError):
        commit(space, Change("", (Edit.to(file, None, b"x"),)))
    assert not (space.root.parent / "out.md").exists()


def test_undo_refuses_a_file_edited_since_and_walks_back_run_by_run(space):
    space.write({"a.md": "a"})
    first = commit(space, append("a.md", b"a"))
    commit(space, append("a.md", b"a more"))
    assert "a.md" in space.refused(f"undo {first.id} --yes")
    space.run("undo --yes")
    assert space.json("undo", 3)["questions"][0]["choices"] == ["yes", "no"]
    assert space.read("a.md") == "a more"
    space.resume({"q1": True})
    assert space.read("a.md") == "a"
    assert [run["status"] for run in space.json("history")["runs"]] == ["done", "done", "undone", "undone"]
    assert "anything to undo" in space.refused("undo --yes")


def test_a_newer_journal_is_refused(space):
    commit(space, Change("", (Edit.to("a.md", None, b"a"),)))
    with closing(sqlite3.connect(space.root / ".aida/journal.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    assert "Upgrade aida" in space.refused("history")
