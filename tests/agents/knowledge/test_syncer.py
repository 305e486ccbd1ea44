import pytest

from aida.primitives.markdown.sections import END_MARKER, start_marker
from tests.support.agent import KNOWLEDGE, decisions, make_agent, write_decisions
from tests.support.site import Reply, html_page
from tests.support.workspace import LOCAL

NOTE = f"{KNOWLEDGE}/ops.md"
SYNC = f"knowledge sync keeper --yes {LOCAL}"


@pytest.fixture(autouse=True)
def synced(space, site):
    make_agent(space, site)
    for name in ("backup", "replicas"):
        space.run(f"knowledge promote keeper --url {site.url}/docs/{name}.html --file ops")
    space.run(SYNC)


def statuses(report):
    return {result["name"]: result["status"] for result in report["results"]}


def edit_both_pages_and_one_section(space, site):
    space.write({NOTE: space.read(NOTE).replace("standby server", "standby server (ours is db2)")})
    site.pages["/docs/backup.html"] = html_page("Taking backups", "Much longer words. " * 20)
    site.pages["/docs/replicas.html"] = html_page("Replication", "Second edition.")


def test_only_the_section_changes_in_a_windows_note(space, site):
    before = "\ufeff" + f"Mine first.  \n\n{space.read(NOTE)}\nMine last.".replace("\n", "\r\n")
    space.write({NOTE: before})
    site.pages["/docs/backup.html"] = html_page("Taking backups", "New words.")
    assert statuses(space.json(f"knowledge status keeper {LOCAL}")) == {
        "backup": "would-change",
        "replicas": "unchanged",
    }
    assert space.json(SYNC.replace("--yes", ""), 3)["changes"][0]["kind"] == "safe"
    assert space.read(NOTE) == before
    assert statuses(space.resume({"q1": "yes"}))["backup"] == "changed"
    after = space.read(NOTE)
    assert after.partition("sha256")[0] == before.partition("sha256")[0]
    assert after.endswith("New words.\r\n\r\n" + before[before.index(END_MARKER) :])


def test_a_persons_words_wait_for_their_own_yes_and_one_undo_reverts_both_sittings(space, site):
    edit_both_pages_and_one_section(space, site)
    before = space.snapshot()
    paused = space.json(SYNC, 3)
    assert statuses(paused) == {"backup": "changed", "replicas": "would-change"}
    assert space.json("resume --yes", 3)["questions"] == paused["questions"]
    assert "ours is db2" in space.read(NOTE)
    space.resume({"q1": "yes"})
    assert "Second edition" in space.read(NOTE)
    assert statuses(space.json(SYNC)) == {"backup": "unchanged", "replicas": "unchanged"}
    space.run(f"undo {paused['run']} --yes")
    assert space.snapshot() == before


def test_a_no_holds_until_the_page_changes(space, site):
    edit_both_pages_and_one_section(space, site)
    space.json(SYNC, 3)
    space.resume({"q1": "no"})
    space.json(SYNC)
    site.pages["/docs/replicas.html"] = html_page("Replication", "Third edition.")
    space.json(SYNC, 3)


def test_a_note_edited_during_the_pause_is_not_written(space, site):
    edit_both_pages_and_one_section(space, site)
    space.json(SYNC, 3)
    edited = space.read(NOTE) + "More.\n"
    assert statuses(space.write({NOTE: edited}).resume({"q1": "yes"}, 1))["replicas"] == "write-error"
    assert space.read(NOTE) == edited


def test_a_wrong_answer_leaves_the_run_paused_and_undo_cancels_it(space, site):
    edit_both_pages_and_one_section(space, site)
    space.json(SYNC, 3)
    assert "not a choice" in space.resume({"q1": "maybe"}, 2)["error"]
    assert "not an open question" in space.resume({"q9": "yes"}, 2)["error"]
    space.run("undo --yes")
    assert "nothing to resume" in space.refused("resume")


def test_a_failed_fetch_empties_nothing_and_stops_no_other(space, site):
    site.pages |= {"/docs/backup.html": Reply("", 410), "/docs/replicas.html": html_page("Replication", "Newer.")}
    assert statuses(space.json(SYNC, 1)) == {"backup": "source-missing", "replicas": "changed"}
    assert "A backup copies" in space.read(NOTE)


def test_the_section_of_a_rejected_page_is_offered_for_removal(space):
    entries = decisions(space)
    write_decisions(space, [entries["backup"] | {"status": "rejected"}, entries["replicas"]])
    assert [change["kind"] for change in space.json(SYNC, 3)["changes"]] == ["destructive"]
    space.resume({"q1": "yes"})
    assert space.read(NOTE).startswith(f"# Ops\n\n{start_marker('replicas')}")


def test_each_fault_of_a_source_has_its_status(space, site):
    empty = f"## Here\n{start_marker('s')}\n{END_MARKER}\n"
    sources = {
        "changed": ("path: guide.md", "knowledge/a.md"),
        "source-missing": ("path: ../secret.md", "knowledge/b.md"),
        "invalid-target": ("path: guide.md", "../../../out.md"),
        "target-missing": ("path: guide.md", "knowledge/absent.md"),
        "missing-section": ("path: guide.md", "knowledge/plain.md"),
        "marker-error": ("path: guide.md", "knowledge/torn.md"),
        "write-error": ("path: guide.md", "knowledge/locked.md"),
        "conflict-suppressed": ("url: 'http://x/no'", "knowledge/c.md"),
    }
    lines = [
        f"- {{name: {name}, {place}, target: {{file: {file}, section: s}}}}" for name, (place, file) in sources.items()
    ]
    notes = dict.fromkeys(["a", "b", "c", "locked"], empty) | {"plain": "text", "torn": start_marker("s")}
    space.write({f"{KNOWLEDGE}/{name}.md": text for name, text in notes.items()})
    space.write(
        {f"{KNOWLEDGE}/sources.yml": "\n".join(["sources:", *lines]), "guide.md": "# Guide\n", "../secret.md": "x"}
    )
    write_decisions(space, [{"url": "http://x/no", "status": "rejected"}])
    (space.root / KNOWLEDGE / "locked.md").chmod(0o444)
    report = space.json(SYNC, 1)
    assert statuses(report) == {name: name for name in sources}
    assert "sources.yml:4: the target `../../../out.md` lies outside the root" in report["results"][2]["message"]


def test_the_index_follows_the_note_until_a_person_edits_its_line(space):
    index = f"{KNOWLEDGE}/index.md"
    assert "(ops.md): Taking backups; Replication (about 100 tokens) <!--" in space.read(index)
    entries = decisions(space)
    write_decisions(space, [entry | {"status": "rejected"} for entry in entries.values()])
    space.json(SYNC, 3)
    space.resume({"q1": "yes"}, 3)
    assert "(ops.md): Replication (about 100 tokens) <!--" in space.read(index)
    mine = space.read(index).replace("Replication", "Standbys, mostly")
    space.write({index: mine}).resume({"q2": "yes"})
    assert space.read(index) == mine


def test_a_removal_lapses_when_the_page_is_back_in_use(space, site):
    entries = decisions(space)
    write_decisions(space, [entries["backup"] | {"status": "rejected"}, entries["replicas"]])
    space.json(SYNC, 3)
    space.run(f"knowledge promote keeper --url {site.url}/docs/backup.html")
    space.resume({"q1": "yes"}, 1)
    assert "A backup copies" in space.read(NOTE)


def test_no_page_takes_anothers_section(space, site):
    command = f"knowledge promote keeper --url {site.url}/docs/backup.html --file ops --section replicas"
    assert "already holds" in space.refused(command)
