"""Showing what a run changed, and pruning."""

import random
import sqlite3
from contextlib import closing

import pytest

from aida.primitives.changes.journal import JOURNAL_FILE, past_scores
from tests.release.replay import RELEASES, unpack
from tests.support.mcp import talk

DREAM = "kb dream --yes --no-contradictions"
OLD = "---\nupdated: 2020-01-01\n---\n"
LATER = "--today 2999-01-01"


def mend(space, name, text=""):
    """A finished run that edits one note."""
    return space.write({name: f"[[gone|kept]]\n{text}"}).json("kb fix --yes")["run"]


def runs(space):
    return [one["run"] for one in space.json("history")["runs"]]


def test_a_run_shows_each_file_once_over_all_its_sittings(space):
    space.write({"a.md": f"{OLD}A", "b.md": f"{OLD}\x1b[2JB", "c.md": OLD, "index.md": "[a](a.md) [[b]] [[c]] [[x|y]]"})
    paused = space.json(DREAM, 3)
    space.resume({"q1": "archive", "q2": "delete", "q3": "keep"})
    changes = {one["file"]: one for one in space.json(f"history {paused['run'][-4:]}")["changes"]}
    assert {file: one["action"] for file, one in changes.items()} == {
        ".aida/verdicts.json": "created",
        "archive/a.md": "moved",
        "b.md": "deleted",
        "index.md": "edited",
    }
    assert [changes["archive/a.md"][key] for key in ("moved_from", "added", "removed")] == ["a.md", 1, 0]
    assert changes["index.md"]["diff"].endswith("-[a](a.md) [[b]] [[c]] [[x|y]]\n+[a](archive/a.md) b [[c]] y")
    shown = space.run(f"history {paused['run']} --diff").stdout
    assert all(part in shown for part in ("moved    a.md → archive/a.md", "+status: archived", "-[2JB"))


def test_pruning_asks_frees_space_and_leaves_the_rest_undoable(space):
    old = mend(space, "big.md", random.Random(1).randbytes(200_000).hex())
    new, size, before = mend(space, "a.md"), (space.root / JOURNAL_FILE).stat().st_size, space.snapshot()
    assert space.json("history --prune")["pruned"] == []
    assert space.json(f"history --prune --dry-run {LATER}")["pruned"] == [old]
    space.json(f"history --prune {LATER}", 3)
    assert space.resume({"q1": "no"})["pruned"] == []
    assert old in runs(space)
    space.json("history --prune --keep 1", 3)
    done = space.resume({"q1": "yes"})
    assert (old in done["pruned"], old in runs(space), space.snapshot()) == (True, False, before)
    assert done["freed_bytes"] > size - 100_000 > 300_000 > (space.root / JOURNAL_FILE).stat().st_size
    assert space.json("undo --yes")["undone"] == new
    assert space.read("a.md") == "[[gone|kept]]\n"


def test_a_paused_run_keeps_the_bytes_of_its_open_changes(space):
    mend(space, "a.md")
    paused = space.write({"b.md": "[[lost|words]]"}).json("kb fix", 3)["run"]
    assert "Forgot 1 run" in space.run("history --prune --keep 0 --yes").stdout
    assert runs(space) == [paused]
    space.resume({"q1": "yes"})
    assert space.read("b.md") == "words"


def test_a_run_stays_while_a_kept_one_cannot_be_undone_without_it(space):
    space.write({"a.md": f"{OLD}[[gone|kept]]", "b.md": "B", "index.md": "[[a]] [[b]]"})
    before, paused = space.snapshot(), space.json(DREAM, 3)["run"]
    moved, elsewhere = space.json("kb move a.md c.md --yes")["run"], space.json("kb move c.md d.md --yes")["run"]
    unrelated = mend(space, "e.md")
    assert space.json("history --prune --keep 0 --yes")["pruned"] == [unrelated]
    for run in (elsewhere, moved, paused):
        space.run(f"undo {run} --yes")
    assert space.snapshot() == before | {"e.md": b"kept\n"}
    space.run("history --prune --keep 0 --yes")
    assert (runs(space), list(space.root.glob(".aida/checkpoints/*"))) == ([], [])


def test_the_target_of_a_paused_undo_stays(space):
    mend(space, "a.md")
    space.json("undo", 3)
    assert space.json("history --prune --keep 0 --yes")["pruned"] == []


def test_age_counts_from_the_last_sitting(space):
    run, old = mend(space, "a.md"), "20200101-000000-aaaa"
    with closing(sqlite3.connect(space.root / JOURNAL_FILE)) as journal, journal:
        for table, column in (("runs", "id"), ("steps", "run"), ("last_days", "run")):
            journal.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (old, run))
    assert space.json("history --prune --keep-days 2 --yes")["pruned"] == []
    assert space.json(f"history --prune --keep-days 2 --yes {LATER}")["pruned"] == [old]


def test_the_trend_outlives_its_runs_but_for_the_undone(space):
    space.write({"index.md": "[[gone|kept]]"}).run(DREAM)
    space.run("undo --yes")
    space.run(DREAM)
    before = past_scores(space.root)
    space.run("history --prune --keep 0 --yes")
    assert (runs(space), past_scores(space.root), len(before)) == ([], before, 1)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_released_journal_is_shown_and_pruned(space, release):
    unpack(release / "finished.tar.xz", space.root)
    for run in space.json("history")["runs"]:
        assert {one["file"] for one in space.json(f"history {run['run']}")["changes"]} <= set(run["files"])
    assert space.json("history --prune --keep 1 --yes")["freed_bytes"] > 0
    assert len(runs(space)) == 1


@pytest.mark.parametrize("flags", ["--keep 1", "--diff", "abcd --prune", "abcd", "--prune --keep -1"])
def test_flags_that_do_not_fit_are_refused(space, flags):
    assert space.run(f"history {flags}", 2).stderr


def test_over_mcp_a_run_is_shown_and_only_a_person_prunes(space):
    run = mend(space, "a.md")

    async def work(client):
        calls = [("past_run", {"run": run}), ("prune", {"keep": 0, "yes": True})]
        return [(await client.call_tool(*call)).structured_content for call in calls]

    shown, pruning = talk(space, work)
    assert (shown["changes"][0]["diff"].endswith("+kept"), pruning["status"]) == (True, "paused")
    space.run("resume --yes", 3)
    assert run in runs(space)
