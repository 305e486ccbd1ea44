import random

import pytest

from tests.support.terminal import Terminal

DREAM = "kb dream --yes --no-contradictions --today 2027-01-04"
OLD = "---\nupdated: 2026-01-01 # mine\n---\n# Old\n\nCurrently fine, as of last week.\n"


def prose(seed):
    return " ".join(f"w{number}" for number in random.Random(seed).choices(range(5000), k=60)) + "."


def answer(space, paused, choices, code=0):
    """Answers by file; every other question is skipped."""
    return space.resume({one["id"]: choices.get(one["file"], "skip") for one in paused["questions"]}, code)


def test_yes_alone_only_repairs_and_one_undo_reverts_several_sittings(space):
    index = "[a](a.md) [[b]] [[c]] [[d]] [[offer]] [[gone|kept]]"
    files = dict.fromkeys(["a.md", "b.md", "c.md", "d.md"], OLD) | {
        "index.md": index,
        "offer.md": "---\nexpires: 2026-12-01\n---\n",
    }
    before = space.write(files).snapshot()
    paused = space.json(DREAM, 3)
    assert space.snapshot() == before | {"index.md": index.replace("[[gone|kept]]", "kept").encode()}
    ids = {one["file"]: one["id"] for one in paused["questions"]}
    space.resume({ids["a.md"]: "archive", ids["b.md"]: "extend"}, 3)
    done = space.resume({ids["c.md"]: "delete", ids["d.md"]: "keep", ids["offer.md"]: "extend"})
    assert space.read("archive/a.md") == OLD.replace("mine\n", "mine\nstatus: archived\n")
    assert space.read("b.md") == OLD.replace("mine\n", "mine\nreviewed: 2027-01-04\n")
    assert space.read("offer.md") == "---\nexpires: 2027-02-03\n---\n"
    assert space.read("index.md") == "[a](archive/a.md) [[b]] c [[d]] [[offer]] kept"
    assert done["score_before"]["content"] < done["score_after"]["content"] == 100
    assert space.json(DREAM)["changes"] == []
    space.run("undo --yes")
    assert space.snapshot() == before
    assert not (space.root / ".aida/verdicts.json").exists()


def test_lint_only_reports(space):
    before = space.write({"a.md": OLD.replace("updated", "node_type: x\nupdated") + "[[gone]]"}).snapshot()
    result = space.run(DREAM.replace("dream", "dream lint"), 1)
    assert ("stale" in result.stdout, result.stderr.count("uncustomised"), space.snapshot()) == (True, 1, before)


def test_a_merge_keeps_every_distinct_paragraph(space):
    shared = f"{prose(1)}\n\n{prose(2)}"
    long = f"---\ntags: [a]\nowner: Ada\n---\n# Long\n\n{shared}\n\n{prose(3)}[^1]\n\n[^1]: Ours.\n\n"
    long += "## Timeline\n- 2026 both\n- 2026 long\n"
    short = f"---\ntags: [b]\nowner: Bo\nrank: 2\n---\n# Short\n\n{shared}\n\nSee [i](../index.md).[^1]\n\n[^1]: Theirs.\n\n"
    short += "## Timeline\n- 2025 short\n- 2026 both\n"
    space.write(
        {
            "long.md": long.replace("\n", "\r\n"),
            "sub/short.md": short,
            "index.md": "[[long]] [[short#Short]] [s](sub/short.md)",
        }
    )
    answer(space, space.json(DREAM, 3), {"sub/short.md": "merge"})
    merged = space.read("long.md")
    assert merged.count("\n") == merged.count("\r\n")
    assert merged.replace("\r", "") == (
        "---\ntags: [a, b]\nowner: Ada\nrank: 2\n# from sub/short.md: owner: Bo\n---\n"
        f"# Long\n\n{shared}\n\nSee [i](index.md).[^1-merged]\n\n[^1-merged]: Theirs.\n\n{prose(3)}[^1]\n\n[^1]: Ours.\n\n"
        "## Short\n\n## Timeline\n- 2026 both\n- 2026 long\n- 2025 short\n"
    )
    assert space.read("index.md") == "[[long]] [[long#Short|short#Short]] [s](long.md)"
    assert not (space.root / "sub/short.md").exists()


def test_orphans_are_reconnected(space):
    space.write({"index.md": "[[hub]]", "hub.md": "Ask Ada Quill.", "Ada Quill.md": "", "lost.md": "", "named.md": ""})
    answer(
        space,
        space.json(DREAM, 3),
        {"Ada Quill.md": "reconnect", "lost.md": "reconnect", "named.md": {"choice": "reconnect", "from": "hub"}},
    )
    assert space.read("hub.md") == "Ask [[Ada Quill]].\n\n## Related\n\n- [[named]]\n"
    assert "[[lost]]" in space.read("index.md")


@pytest.fixture
def disputed(space):
    history = "\n\n## Timeline\n- 2025-01-01: Snapshots were kept for 7 days.\n"
    notes = {
        "a.md": f"Snapshots are kept for 30 days.\nMore here.{history}",
        "b.md": "Snapshots are kept for 14 days.\n",
    }
    return space.write(notes | {"index.md": "[[a]] [[b]]"})


def test_a_contradiction_is_flagged_once_and_rewritten_by_a_person(disputed):
    dream, before = DREAM.replace("--no-contradictions", ""), disputed.snapshot()
    for _ in range(2):
        (question,) = disputed.json(dream, 3)["questions"]
        disputed.resume({question["id"]: "flag"})
    assert disputed.read("b.md") == (
        'Snapshots are kept for 14 days.\n\n> [!contradiction]\n> This note says "Snapshots are kept for 14 days.", but '
        '[a.md](a.md) says "Snapshots are kept for 30 days.".\n> Flagged on 2027-01-04; a person needs to resolve it.\n'
    )
    (rewrite,) = answer(disputed, disputed.json(dream, 3), {"a.md": "first"}, 3)["questions"]
    assert (rewrite["file"], rewrite["choices"]) == ("b.md", None)
    disputed.resume({rewrite["id"]: "Snapshots are kept for 30 days."})
    assert disputed.snapshot() == before | {"b.md": b"Snapshots are kept for 30 days.\n"}


def test_a_dismissed_pair_is_quiet_until_its_text_changes(disputed):
    def found():
        return disputed.json("kb check --only contradiction")["findings"]

    disputed.run(f"kb dismiss {found()[0]['id']}")
    disputed.write({"b.md": "# New title\n\nSnapshots are kept for 14 days.\n"})
    assert found() == []
    disputed.write({"b.md": "Snapshots are kept for 15 days.\n"})
    assert len(found()) == 1


def test_datarim_consolidation(space):
    lesson = "# Lessons\n\n- {} broke the staging deploy again.\n"
    space.write(
        {
            "datarim/tasks.md": "# Tasks\n- WEB-0001 · in_progress · P1 · L2 · Shop → tasks/WEB-0001-task-description.md\n",
            "datarim/tasks/WEB-0001-task-description.md": "---\nid: WEB-0001\nstatus: in_progress\n---\n# Shop\n",
            "datarim/PRD-WEB-0001.md": "# Shop PRD\n",
            "datarim/reflection/reflection-WEB-0001.md": lesson.format("A missing secret"),
            "datarim/reflection/reflection-WEB-0002.md": lesson.format("An old image"),
            **{f"documentation/archive/web/archive-WEB-000{n}.md": "# Done\n" for n in (1, 2)},
            "README.md": "[[outside]]",
        }
    )
    questions = space.json(DREAM, 3)["questions"]
    space.resume({one["id"]: next((c for c in ("yes", "move") if c in one["choices"]), "skip") for one in questions})
    assert {one["rule"] for one in space.json("kb check --today 2027-01-04")["findings"]} == set()
    assert space.read("datarim/tasks/WEB-0001-task-description.md").startswith(
        "---\nid: WEB-0001\nstatus: completed\n---"
    )
    assert space.read("datarim/prd/PRD-WEB-0001.md").startswith(
        "---\ntitle: Shop PRD\ntask_id: WEB-0001\ntype: prd\nstatus: completed"
    )
    assert (space.read("datarim/tasks.md"), space.read("README.md")) == ("# Tasks\n", "[[outside]]")
    assert "“An old image broke the staging deploy again.”" in space.read("documentation/patterns.md")
    assert space.read("datarim/history/activity-log.md").count("## [2027-01-04] dream | Full maintenance") == 1
    assert space.json(DREAM)["changes"] == []


def test_a_tag_is_spelt_as_the_others_do_only_on_a_yes(space):
    space.write(
        {
            f"{name}.md": f"---\ntags: [{tag}]\n---\n[[a]] [[b]] [[c]]"
            for name, tag in zip("abc", ["backup", "backup", "Back-ups"], strict=True)
        }
    )
    answer(space, space.json(DREAM, 3), {"c.md": "yes"})
    assert space.read("c.md").startswith("---\ntags: [backup]\n")


def test_300_stale_notes_take_three_answers(space):
    names = [f"{subject}/n{number}.md" for subject in ("hiring", "pricing", "sales") for number in range(100)]
    space.write(dict.fromkeys(names, OLD) | {"index.md": " ".join(f"[x]({name})" for name in names)})
    terminal = Terminal(space, DREAM).press("\t").expect("hiring (100 open")
    assert terminal.type("archive pricing").type("extend rest").type("").finish() == 0
    assert len(list(space.root.glob("archive/*"))) == 100
    assert "reviewed" in space.read("sales/n99.md")


def merged_note(space, shorter, longer):
    shared = f"{prose(1)} {prose(2)} {prose(3)}\n\n"
    space.write({"a.md": shared + shorter, "b.md": f"{shared}{prose(4)}\n\n{longer}", "index.md": "[[a]] [[b]]"})
    answer(space, space.json(DREAM, 3), {"a.md": "merge"})
    return space.read("b.md")


def test_a_merge_renames_clashing_labels_but_no_word_wikilink_or_code(space):
    shorter = "[[index]] [index] [index][] [x][index] `[index]`[^1]\n\n[index]: https://a.org\n\n[^1]: one\n"
    text = merged_note(space, shorter, "[index][^1]\n\n[index]: https://b.org\n\n[^1]: two\n")
    assert "[[index]] [index][index-merged] [index][index-merged] [x][index-merged] `[index]`[^1-merged]" in text
    assert "[index-merged]: https://a.org" in text
    assert "[^1-merged]: one" in text


def test_a_merge_keeps_code_that_differs_only_in_indentation(space):
    one, other = "```\nif a:\n  b\nc\n```\n", "```\nif a:\n  b\n  c\n```\n"
    text = merged_note(space, one, other)
    assert one in text
    assert other in text


def test_archiving_adds_to_a_list_of_statuses(space):
    note = "---\nupdated: 2026-01-01\nstatus:\n  - Published\n%s---\n"
    answer(space, space.write({"a.md": note % "", "index.md": "[[a]]"}).json(DREAM, 3), {"a.md": "archive"})
    assert space.read("archive/a.md") == note % "  - archived\n"


def test_deleting_names_the_links_that_stay_dead(space):
    space.write({"a.md": OLD, "index.md": "[[a]]\n![[a]]\n## Timeline\n- [[a]]"})
    done = answer(space, space.json(DREAM, 3), {"a.md": "delete"})
    assert [(one["file"], one["line"]) for one in done["left"]] == [("index.md", 2), ("index.md", 4)]


def test_a_note_that_takes_in_another_is_not_deleted_in_the_same_breath(space):
    space.write(
        {"a.md": f"{prose(1)}\n\nOnly here.", "b.md": f"{OLD}{prose(1)}\n\n{prose(2)}", "index.md": "[[a]] [[b]]"}
    )
    answer(space, space.json(DREAM, 3), {"a.md": "merge", "b.md": "delete"})
    assert "Only here." in space.read("b.md")


def test_a_terminal_asks_no_more_about_an_archived_note(space):
    terminal = Terminal(space.write({"lost.md": OLD}), DREAM).expect("days ago").press("a")
    assert terminal.finish() == 0
    assert "No note links here" not in terminal.screen


def test_a_declined_repair_stays_away_until_its_text_changes(space):
    dream = "kb dream --no-contradictions --today 2027-01-%d"
    space.write({"index.md": "[[gone|kept]]"})
    for reply in ("skip", "no"):
        (question,) = space.json(dream % 11, 3)["questions"]
        space.resume({question["id"]: reply})
    space.write({"index.md": "# New title\n\n[[gone|kept]]"})
    assert space.json(f"{dream % 18} --yes")["changes"] == []
    assert len(space.json("kb fix", 3)["changes"]) == 1
    space.write({"index.md": "[[lost|kept]]"})
    assert len(space.json(dream % 18, 3)["questions"]) == 1


def test_keeping_a_dead_link_holds_for_every_place_that_was_asked_about(space):
    space.write({"a.md": "[[juy wisely]]", "Buy wisely.md": "", "index.md": "[[juy wisely]] [[a]] [[Buy wisely]]"})
    (question,) = space.json(DREAM, 3)["questions"]
    space.resume({question["id"]: "keep"})
    assert space.json(DREAM)["questions"] == []


@pytest.mark.parametrize("addition", ["", "> Ask Ada.\n"])
def test_a_flag_goes_with_its_other_side_unless_a_person_added_to_it(disputed, addition):
    dream, plain = DREAM.replace("--no-contradictions", ""), disputed.read("b.md")
    disputed.write({"a.md": f"---\nupdated: 2026-01-01\n---\n{disputed.read('a.md')}"})
    if addition:
        questions = disputed.json(dream, 3)["questions"]
        disputed.resume({one["id"]: "flag" if "flag" in one["choices"] else "skip" for one in questions})
        disputed.write({"b.md": (plain := disputed.read("b.md") + addition)})
    questions = disputed.json(dream, 3)["questions"]
    done = disputed.resume({one["id"]: "flag" if "flag" in one["choices"] else "delete" for one in questions})
    assert (disputed.read("b.md"), len(done["left"])) == (plain, bool(addition))
    assert not (disputed.root / "a.md").exists()
