import pytest

from tests.support.repository import commit, git

TEXT = "Some words.\n" * 9


def stale(space, flags=""):
    report = space.json(f"kb check --only stale --today 2027-01-04 {flags}")
    return {one["file"]: one["message"] for one in report["findings"]}, " ".join(report["left_unread"])


@pytest.fixture
def aged(space):
    space.write({"old.md": TEXT, "edited.md": "x", "docs/dated.md": "---\nreviewed: 2027-01-01\n---", "docs/é.md": "y"})
    commit(space.root, "2019-03-04")
    git(space.root, "mv", "old.md", "moved.md")
    commit(space.write({"edited.md": "z"}).root, "2027-01-02")
    return space


def test_an_undated_note_is_as_old_as_its_last_edit(aged):
    found, _ = stale(aged)
    assert list(found) == ["docs/é.md", "moved.md"]
    assert "2019-03-04" in found["moved.md"]
    assert list(stale(aged, "--root docs")[0]) == ["é.md"]


def test_uncommitted_work_is_fresh_and_a_commit_drops_the_cached_report(aged):
    aged.write({"moved.md": TEXT.replace("\n", "\r\n"), "docs/é.md": "more", "new.md": "x"})
    found, unread = stale(aged)
    assert list(found) == ["moved.md"]
    assert "1 note is unknown" in unread
    commit(aged.root, "2020-01-01")
    assert "new.md" in stale(aged)[0]


def test_a_shallow_clone_says_that_it_cannot_tell(aged, tmp_path):
    git(tmp_path, "clone", "--depth", "1", aged.root.as_uri(), "shallow")
    found, unread = stale(aged, f"--root {tmp_path / 'shallow'}")
    assert found == {}
    assert "shallow" in unread
    assert "or before" in stale(aged, f"--root {tmp_path / 'shallow'} --stale-days 1")[0]["moved.md"]


def test_an_edit_on_a_merged_branch_counts(aged):
    git(aged.root, "checkout", "-b", "side")
    commit(aged.write({"moved.md": TEXT + "a\n"}).root, "2020-02-02")
    git(aged.root, "checkout", "-")
    commit(aged.write({"moved.md": "b\n" + TEXT}).root, "2020-02-03")
    git(aged.root, "merge", "side", "-m", "Merge", day="2020-02-04")
    assert "2020-02-04" in stale(aged)[0]["moved.md"]
