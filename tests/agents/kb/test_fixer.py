import json
import subprocess
from pathlib import Path

import pytest

from tests.support.terminal import Terminal

CASES = json.loads((Path(__file__).parents[2] / "cases/edits.json").read_text(encoding="utf-8"))
TODAY = "--today 2027-01-04"


def thoth_note(kind="note", hemisphere="work", more="", body=""):
    return f"---\ntype: {kind}\nhemisphere: {hemisphere}\ncreated: 2027-01-01\nupdated: 2027-01-01\n{more}---\n{body}"


def rules_found(space):
    return sorted(
        {one["rule"] for one in space.json(f"kb check {TODAY}", None)["findings"] if one["severity"] != "info"}
    )


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_delinking_changes_no_other_byte(space, case, bom):
    space.write({"note.md": bom + case["text"]}).run("kb fix --yes")
    assert space.read("note.md") == bom + case.get(
        "expected", case["text"].replace("[[missing-page|kept words]]", "kept words")
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[x](kiln%20guide.md#Top)", "[x](deep/Kiln%20Guide.md#Top)"),
        ("[[kiln_guide]]", "[[Kiln Guide|kiln_guide]]"),
        ("| a |\n|---|\n| [[Oven]] |", "| a |\n|---|\n| [[Kiln Guide\\|Oven]] |"),
        ("![[old/pic.png]]", "![[art/pic.png]]"),
        ("[a](deep/Kiln%20Guide.md#2-loading)", "[a](deep/Kiln%20Guide.md#loading)"),
        ("[[Oven#2. Loading]]", "[[Kiln Guide#Loading|Oven#2. Loading]]"),
        ("[# x](gone.md)\n\n[1. y](gone.md)\n\n[[lost]]", "[# x](gone.md)\n\n[1. y](gone.md)\n\nlost"),
        ("[[Report 2026]] [[Plan B]]", "Report 2026 Plan B"),
        ('[a][r] and [t](gone.md "why")\n\n[r]: lost.md\n', "a and t (why)\n\n"),
        ("[![p](art/pic.png)](gone.md)", "![p](art/pic.png)"),
        ("> [!note]\n> [[gone]]", "> [!note]\n> gone"),
        *(
            (same, same)
            for same in [
                "![[gone.png]]",
                "[up](../CONTRIBUTING.md)",
                "> [[gone]]",
                "## Timeline\n- [[gone]]",
                'He said "see [[gone]]".',
                "[# x](gone.md)",
            ]
        ),
    ],
)
def test_what_becomes_of_a_broken_link(space, before, after):
    files = {
        "deep/Kiln Guide.md": "---\naliases: [Oven]\n---\n## Loading",
        "art/pic.png": "",
        "Report 2025.md": "",
        "Plan A.md": "",
    }
    space.write(files | {"a.md": before}).run("kb fix --yes")
    assert space.read("a.md") == after


def test_a_doubtful_target_is_a_question(space):
    space.write({"a.md": "[[old/plan]] [[Costing]]", "x/plan.md": "", "y/plan.md": "", "Casting.md": ""})
    questions = space.json("kb fix --yes", 3)["questions"]
    assert [one["choices"] for one in questions] == [
        ["x/plan.md", "y/plan.md", "delink", "keep"],
        ["Casting.md", "delink", "keep"],
    ]
    space.resume({"q1": "y/plan.md", "q2": "keep"})
    assert space.read("a.md") == "[[y/plan|old/plan]] [[Costing]]"
    assert space.json("kb fix --yes")["changes"] == []


def test_an_answer_lapses_when_its_note_was_edited(space):
    space.write({"a.md": "[[old/plan]]", "x/plan.md": "", "y/plan.md": ""}).json("kb fix --yes", 3)
    assert space.write({"a.md": "[[old/plan]] edited"}).resume({"q1": "delink"}, 1)["lapsed"]
    assert space.read("a.md") == "[[old/plan]] edited"


def test_obsidian_keeps_dead_links_and_stub_starts_the_note(space):
    space.write({".obsidian/app.json": "{}", "a.md": "[[Some day]] [[../../out]]", "sub/b.md": "[[some day]]"})
    assert space.json("kb fix --yes")["changes"] == []
    assert [change["file"] for change in space.json("kb fix --yes --dead-links stub")["changes"]] == ["Some day.md"]


def test_gits_history_gives_renames_and_dates(space):
    def git(*arguments):
        subprocess.run(
            ["git", "-c", "user.name=t", "-c", "user.email=t@example.org", *arguments], check=True, capture_output=True
        )

    space.write(
        {"kernel/x.txt": "", "work/a.md": "---\ntype: note\n---\n[[first]]", "work/first.md": "Some words.\n" * 9}
    )
    git("init")
    git("add", ".")
    git("commit", "-m", "one", "--date", "2020-05-06T12:00:00")
    git("mv", "work/first.md", "work/unlike.md")
    git("commit", "-m", "two", "--date", "2021-07-08T12:00:00")
    space.json("kb fix --yes", 3)
    assert (
        space.read("work/a.md")
        == "---\ntype: note\nhemisphere: work\ncreated: 2020-05-06\nupdated: 2020-05-06\n---\n[[unlike|first]]"
    )
    assert "created: 2020-05-06\nupdated: 2021-07-08" in space.read("work/unlike.md")


@pytest.fixture
def thoth(space):
    table = "Prose.\n\n| Name | File | Summary | Status | Tags |\n|---|---|---|---|---|\n"
    table += "| Bo | bo.md | My words | | |\n\nMore prose.\n"
    return space.write(
        {
            "kernel/config/x.txt": "",
            "work/people/_index.md": thoth_note("index", body=table),
            "work/people/ada.md": thoth_note(
                "person", "life", "relationship: peer\nsummary: Leads | design\n", "# Ada\n[[gone]]"
            ),
            "work/ideas/new.md": "# New\n\nAn idea. With more.",
        }
    )


def test_a_thoth_base_is_mended_phase_by_phase_and_undone_at_once(thoth):
    before = thoth.snapshot()
    assert [one["text"][:7] for one in thoth.json(f"kb fix {TODAY}", 3)["questions"]] == ["Phase 1"]
    assert thoth.snapshot() == before
    assert [one["text"][:7] for one in thoth.resume({"q1": "yes"}, 3)["questions"]] == ["Phase 2", "work/id"]
    assert thoth.resume({"q2": "yes", "q3": "project"}, 3)["questions"][0]["field"] == "status"
    thoth.resume({"q4": "active"})
    assert rules_found(thoth) == []
    assert (
        "| Bo | bo.md (missing) | My words | | |\n| Ada | ada.md | Leads \\| design |  |  |\n\nMore prose."
        in thoth.read("work/people/_index.md")
    )
    log = thoth.read("kernel/memory/repairs.md")
    assert (log.count("## 2027-01-04 - Gardener Repair Session"), "Set status: active" in log) == (1, True)
    assert thoth.json(f"kb fix --yes {TODAY}")["changes"] == []
    thoth.run("undo --yes")
    assert thoth.snapshot() == before


def test_the_plan_changes_nothing_else_and_spares_a_persons_ticks(thoth):
    before, found = thoth.snapshot(), rules_found(thoth)
    thoth.run(f"kb plan {TODAY}")
    plan = thoth.read("kernel/repair-plan.md")
    assert thoth.snapshot() == before | {"kernel/repair-plan.md": plan.encode()}
    assert all(part in plan for part in ("type: repair-plan", "## Phase 3", "### Automatic", "What should"))
    assert rules_found(thoth) == found
    thoth.run("kb plan --today 2027-01-05")
    thoth.write({"kernel/repair-plan.md": plan.replace("- work", "- done! work")}).run(f"kb plan {TODAY}", 3)


def test_datarim_moves_wait_for_their_own_yes(space):
    space.write(
        {
            "datarim/tasks/PRD-WEB-0001.md": "[p](<../plan WEB-0001.md>)",
            "datarim/plan WEB-0001.md": "[r](tasks/PRD-WEB-0001.md)",
        }
    )
    paused = space.json(f"kb fix --yes {TODAY}", 3)
    assert [change["applied"] for change in paused["changes"] if change["kind"] == "destructive"] == [False, False]
    space.resume({"q1": "yes", "q2": "yes"})
    assert space.read("datarim/prd/PRD-WEB-0001.md") == "[p](<../plans/WEB-0001-plan.md>)"
    assert set(rules_found(space)) <= {"orphan"}


@pytest.mark.parametrize(
    ("files", "folder", "index"),
    [
        (
            {"datarim/prd/PRD-WEB-0001.md": "---\ntags: [shop]\ncreated: 2027-01-01\n---\n# Shop\n\nSell."},
            "",
            "datarim/index.md",
        ),
        ({"pots/jug.md": "# Jug\n\nPours.", "pots/old/urn.md": ""}, "pots", "pots/index.md"),
        ({"agents/a/a.md": "", "agents/a/knowledge/n.md": "# N\n## Topic"}, "", "agents/a/knowledge/index.md"),
        ({"kernel/x.txt": "", "work/ideas/a.md": thoth_note(body="An idea.")}, "", "work/ideas/_index.md"),
    ],
)
def test_an_index_is_stable_and_keeps_a_persons_words(space, files, folder, index):
    space.write(files).run(f"kb index {folder} --yes {TODAY}")
    assert space.json("kb index --yes --today 2027-01-09")["changes"] == []
    first = next(name for name in reversed(files) if name.endswith(".md"))
    space.write({index: space.read(index) + "\nMy own remark.\n", first.replace(".md", "-two.md"): "Second."})
    space.run(f"kb index --yes {TODAY}")
    assert all(part in space.read(index) for part in ("My own remark.", "-two"))
    assert not {"broken-link", "ghost-entry", "unindexed", "stale-index", "missing-index"} & set(rules_found(space))
    assert space.json(f"kb index --yes {TODAY}")["changes"] == []


def test_fix_on_a_terminal_shows_the_diff_first(space):
    terminal = Terminal(space.write({"a.md": "[[gone|kept]]"}), "kb fix")
    assert terminal.expect("+kept").expect("Phase 1").expect(">").type("y").finish() == 0
    assert space.read("a.md") == "kept"


@pytest.mark.parametrize(
    ("link", "other"),
    [
        ("[[lint]]", "tools/workspace-lint.md"),
        ("[x](cli/setup.md)", "tools/setup.md"),
        ("[[juy wisely]]", "Buy wisely.md"),
    ],
)
def test_a_namesake_or_a_slip_in_a_short_word_is_asked_about(space, link, other):
    text = f"{link} [known](<{other}>)"
    paused = space.write({"a.md": text, other: "# Lint"}).json("kb fix --yes", 3)
    assert paused["questions"][0]["choices"] == [other, "delink", "keep"]
    assert space.read("a.md") == text


def test_the_plan_reads_well_as_source(space):
    space.write({"kernel/a.md": thoth_note(hemisphere="kernel"), "work/notes/b.md": "[[gone]]"}).run(f"kb plan {TODAY}")
    plan = space.read("kernel/repair-plan.md")
    assert "- `work/notes/_index.md`: List 1 note" in plan
    assert "The field `type` is missing" in plan


def test_an_index_goes_after_an_open_code_fence_and_takes_no_embed_for_a_summary(space):
    space.write({"index.md": "```\nopen", "a.md": "![[a.base]]", "a.base": ""}).run("kb index . --yes")
    assert space.read("index.md").startswith("```\nopen\n```\n\n## Notes\n\n- [a](a.md) <!--")
    assert space.json("kb index --yes")["changes"] == []


def test_an_index_line_stays_derived_through_a_move_and_a_repair(space):
    space.write({"a.md": "", "b.md": "", "c.md": "[[a]]"}).run("kb index . --yes")
    space.run("kb move a.md z.md --yes")
    (space.root / "b.md").unlink()
    space.run("kb fix --yes")
    space.run("kb index --yes")
    assert [line.partition(" <!--")[0] for line in space.read("index.md").splitlines()[4:]] == ["- [[c]]: a", "- [[z]]"]
