from datetime import date

import pytest

from aida.agents.kb.contradictions import find_contradictions
from aida.judges.choice import Judge
from aida.judges.embedded import encoder, nli
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.kb.opening import Opener

SNAPSHOTS = {
    "backup.md": "# Nightly backup\n\nIt starts at night. Snapshots are kept for **30 days**.\n",
    "storage.md": "# Storage plan\n\nSnapshots are kept for 14 days.\n",
}
REVIEWS = {
    "reviews.md": "# Reviews\n\nEvery pull request needs a review before it is merged.\n",
    "contributing.md": "# Contributing\n\nPull requests can be merged without review.\n",
}


def search(root, notes, options=None, **limits):
    for name, text in notes.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    judge = Judge(root, options or Options(), Progress())
    try:
        return find_contradictions(Opener(root, date(2027, 1, 4)).open(), judge, Progress(), **limits)
    finally:
        judge.close()


def forbid(monkeypatch, module, name):
    monkeypatch.setattr(module, name, lambda *arguments: pytest.fail(f"{name} was called"))


def test_a_finding_quotes_both_notes_and_keeps_its_key_when_lines_move(tmp_path, monkeypatch):
    forbid(monkeypatch, nli, "load_classifier")
    (finding,), report = search(tmp_path, SNAPSHOTS)
    assert (finding.file, finding.line, finding.quote) == ("backup.md", 3, "Snapshots are kept for **30 days**.")
    assert finding.other == {"file": "storage.md", "line": 3, "quote": "Snapshots are kept for 14 days."}
    assert (report["judge"], report["undecided"], report["unjudged"]) == ("embedded", 0, 0)
    (moved,), _ = search(tmp_path, {"storage.md": "\n\n" + SNAPSHOTS["storage.md"]})
    assert (moved.other["line"], moved.key, moved.evidence) == (5, finding.key, finding.key)
    (changed,), _ = search(tmp_path, {"storage.md": SNAPSHOTS["storage.md"].replace("14", "15")})
    assert changed.key != finding.key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("# Apollo\n\nThe launch is on 2027-03-04.", "# Calendar\n\nApollo launches on 11 March 2027."),
        ("---\nowner: Mara Lindqvist\n---\n# Billing service", "# Teams\n\nJonas Weber owns the billing service."),
        ("# Plans\n\n| Plan | Price |\n|-|-|\n| Basic | $10 |\n| Pro | $25 |", "# Pitch\n\nThe Pro plan costs $30."),
        ("# Hermes\n\n- **Budget:** €40,000", "# Finance\n\nThe budget of Hermes is 55k EUR."),
        (
            "---\nupdated: 2025-01-01\n---\nThe office has 12 desks.",
            "---\nupdated: 2026-01-01\n---\nThe office has 20 desks.",
        ),
    ],
)
def test_a_changed_value_is_found(tmp_path, one, other):
    assert len(search(tmp_path, {"a.md": one, "b.md": other})[0]) == 1


@pytest.mark.parametrize(
    "notes",
    [
        {"a.md": "# Basic plan\n\nThe price is $10 a month.", "b.md": "# Pro plan\n\nThe price is $25 a month."},
        {"a.md": "# Kettle\n\nThe warranty lasts 2 years.", "b.md": "# Toaster\n\nThe warranty lasts 1 year."},
        {"a.md": "---\nrole: Designer\n---\n# Nadia Osei", "b.md": "---\nrole: Engineer\n---\n# Piet Jansen"},
        {"acme/terms.md": "The contract renews on 1 March.", "globex/terms.md": "The contract renews on 1 July."},
        {"a.md": "Snapshots are kept for 14 days.", "b.md": "Snapshots are kept for two weeks."},
        {"2026-03-02.md": "The office has 12 desks.", "2026-09-09.md": "The office has 20 desks."},
        {"a.md": "As of 2025, the Team plan costs $49.", "b.md": "As of 2026, the Team plan costs $59."},
        {"a.md": "Snapshots are kept for 30 days.", "templates/b.md": "Snapshots are kept for 14 days."},
        {},
    ],
)
def test_other_subjects_times_and_spellings_do_not_conflict(tmp_path, monkeypatch, notes):
    forbid(monkeypatch, nli, "load_classifier")
    assert search(tmp_path, notes)[0] == []


def test_the_models_find_a_reworded_conflict_and_a_second_run_loads_none(tmp_path, monkeypatch):
    agreeing = {
        "style.md": "# Style\n\nCommit messages are written in English.\n",
        "language.md": "# Language\n\nWe write our commit messages in English.\n",
        "uploads.md": "# Uploads\n\nThe maximum upload size is 2 GB.\n",
        "answers.md": "# Support answers\n\nUploads are limited to 500 MB.\n",
    }
    findings, _ = search(tmp_path, REVIEWS | SNAPSHOTS | agreeing)
    assert findings[0].file == "backup.md"
    assert sorted(finding.file for finding in findings) == ["answers.md", "backup.md", "contributing.md"]
    forbid(monkeypatch, nli, "load_classifier")
    forbid(monkeypatch, encoder, "load_encoder")
    assert search(tmp_path, {})[0] == findings


ROLES = "# Titles for {0}s\n\n| Category | Junior {0} | {0} |\n| --- | --- | --- |\n| *Ownership* | {1} | {2} |\n"
LEVELS = (
    "Requires help setting a direction when assigned work.",
    "Sets their own direction once assigned work.",
    "Works with little to no oversight or help.",
)
FILLER = "".join(
    f"\n\nThe {thing} is painted by volunteers." for thing in "abcdefghijklmnopqrstuvwxyz" for thing in [thing * 4]
)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (ROLES.format("Cook", *LEVELS[:2]), ROLES.format("Waiter", *LEVELS[1:])),
        (
            "# Lisbon\n\n| Room | Lisbon seats |\n|-|-|\n| Kitchen | 12 |",
            "# Oslo\n\n| Room | Oslo seats |\n|-|-|\n| Kitchen | 30 |",
        ),
        (f"Acme launched the ferry in 2014.{FILLER}", f"Acme launched a bakery chain in 2017.{FILLER}"),
        (f"Managers add teammates to team meetings.{FILLER}", f"Managers remove teammates from team meetings.{FILLER}"),
        ("Guests may park in the yard.\n\nGuests may not park in the yard.",) * 2,
    ],
)
def test_parallel_tables_and_sentences_that_share_little_raise_no_alarm(tmp_path, monkeypatch, one, other):
    forbid(monkeypatch, nli, "load_classifier")
    findings, report = search(tmp_path, {"a.md": one, "b.md": other})
    assert (findings, report["contradiction_search"]["depth"]) == ([], "shallow")


def test_a_report_says_how_far_it_searched(space):
    space.write(SNAPSHOTS)
    assert space.json("kb check")["contradiction_search"] == {"depth": "none"}
    assert "No search for contradictions was run" in space.run("kb check").output
    assert "was shallow" in space.run("kb check --contradictions").output
