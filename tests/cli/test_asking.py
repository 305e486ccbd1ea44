"""Questions on a real pseudo-terminal."""

import os
import random
import sys
from datetime import datetime

import click
import pytest

from aida.cli.asking.single import keys_for
from aida.cli.terminal import paint, say_prose
from tests.release.replay import RELEASES, unpack
from tests.support.terminal import CTRL_C, CTRL_U, UP, Terminal

DREAM = "kb dream --no-contradictions --today 2027-01-04"
ENTER = "\r"
EDITOR = f"{sys.executable} -c \"import sys; open(sys.argv[1], 'a').write('Checked again.')\""


def old(text):
    return f"---\nupdated: 2026-01-04\n---\n{text}\n"


def prose(seed):
    return " ".join(f"w{number}" for number in random.Random(seed).choices(range(5000), k=60)) + "."


@pytest.fixture
def stale(space):
    notes = {"a.md": old("Alpha \x1b[31m**begins**. [[b]]"), "b.md": old("Beta begins."), "c.md": old("Gamma. [[b]]")}
    return space.write(notes | {"index.md": "[[a]] [[b]] [[c]]"})


def test_the_most_linked_note_comes_first_with_its_opening_age_and_links(stale):
    terminal = Terminal(stale, DREAM).expect("1/3").expect("b.md: Updated on 2026-01-04, 365 days ago")
    terminal.expect("linked from a.md, c.md, index.md").expect("Beta begins.").press("e")
    assert terminal.expect("Alpha [31mbegins. b").press("q").finish() == 3
    assert "reviewed" in stale.read("b.md")
    assert [one["file"] for one in stale.json("resume", 3)["questions"]] == ["a.md", "c.md"]


def test_going_back_changes_an_answer_even_the_last(stale):
    terminal = Terminal(stale, DREAM).press("a", "k", "b", UP).expect("you answered: archive")
    terminal.press("e", ENTER, "a").expect("Your answers: 1 extend, 1 keep, 1 archive").press("b", "s", ENTER)
    assert terminal.finish() == 0
    assert ("reviewed" in stale.read("b.md"), (stale.root / "archive").exists()) == (True, False)
    assert [one["file"] for one in stale.json(DREAM, 3)["questions"]] == ["c.md"]


@pytest.mark.parametrize(("keys", "code"), [(("S", ENTER), 0), (("q",), 3), ((CTRL_C,), 3)])
def test_an_answer_that_one_goes_back_to_and_then_leaves_is_not_acted_on(stale, keys, code):
    before = stale.snapshot()
    assert Terminal(stale, DREAM).press("d", "y", "b", *keys).finish() == code
    assert stale.snapshot() == before


def test_a_pause_is_summed_up_within_the_screen(stale):
    terminal = Terminal(stale, DREAM.replace("--no-contradictions", "")).press("q")
    assert terminal.expect("Paused, with 3 open questions: stale notes (3).").finish() == 3
    lines = terminal.screen.rpartition("q stop")[2].splitlines()
    assert max(map(len, lines)) <= 80
    assert Terminal(stale, lines[-1].removeprefix("Next: aida ")).expect("1/3").press("q").finish() == 3


def test_a_repair_deep_in_a_long_line_is_shown(space):
    space.write({"a.md": f"{prose(1)}\n{prose(2)} [[gone|this plan]] {prose(3)}\n", "index.md": "[[a]]"})
    terminal = Terminal(space, DREAM).expect("-…").expect("[[gone|this plan]]").expect("+…").expect(" this plan ")
    assert terminal.expect("whole diff").press("q").finish() == 3
    assert max(map(len, terminal.screen.splitlines())) <= 80


def test_a_duplicate_with_long_paths_fits_the_screen_and_shows_no_comment(space):
    folder, text = "02 - Community gardens/02.05 All the gardens/Beds by the river", f"%% a hint %%\n\n{prose(1)}"
    space.write({f"{folder}/{name}.md": f"{text} {prose(4)} {prose(5)} {prose(name)}" for name in ("east", "east-2")})
    terminal = Terminal(space.write({"index.md": "[[east]] [[east-2]]"}), DREAM).expect("is also in B.")
    card = terminal.expect("`merge` adds what only A has to B").expect("q stop").screen
    assert (card.count("Community gardens"), "a hint" in card, card.count("\n") < 24) == (2, False, True)
    assert terminal.press("q").finish() == 3


def test_a_note_without_git_has_an_age_and_a_tag_from_a_title_is_asked_only_if_wanted(space):
    tagged = "---\ntags: [kiln]\n---\n[[a]] [[b]]"
    space.write({"a.md": tagged, "b.md": tagged, "Kiln log.md": "---\ndate: 2027-01-01\n---\n", "Loose.md": "Text."})
    saved = datetime(2026, 12, 25, 12).timestamp()
    os.utime(space.root / "Loose.md", (saved, saved))
    terminal = Terminal(space, DREAM).expect("Not asked: 3 questions").press("i", "s", "s", "s", ENTER)
    assert terminal.finish() == 0
    for part in ("dated 3 days ago", "file saved 10 days ago", "set its tags to kiln, as its title suggests?"):
        assert part in terminal.screen


def test_the_history_shows_a_change_deep_in_a_long_line(space):
    run = space.write({"a.md": f"{prose(1)} [[gone|this plan]] {prose(2)}\n"}).json("kb fix --yes")["run"]
    terminal = Terminal(space, f"history {run} --diff").expect("+++ a.md").expect("-…").expect("[[gone|this plan]]")
    assert terminal.finish() == 0
    assert max(map(len, terminal.screen.splitlines())) <= 80
    assert prose(1) in space.run(f"history {run} --diff").stdout


def test_prose_breaks_by_what_is_seen_and_never_within_a_command(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "30")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    say_prose(f"  {paint('notes/a.md', bold=True)} is old, as is 日本語: run `aida kb dream --yes` now", hanging=2)
    lines = click.unstyle(capsys.readouterr().out).splitlines()
    assert lines == ["  notes/a.md is old, as is", "    日本語: run", "    `aida kb dream --yes` now"]


def test_a_typed_word_a_paste_or_enter_answers_no_further_question(stale):
    terminal = Terminal(stale, DREAM).press("keep\r").expect("2/3").press("\rz\x1b[200~aaa\x1b[201~q")
    assert terminal.finish() == 3
    assert len(stale.json("resume", 3)["questions"]) == 2


def test_one_key_skips_a_whole_kind(stale):
    terminal = Terminal(stale.write({"home.md": "---\nexpires: 2026-12-01\n---\n"}), DREAM).expect("expired").press("k")
    assert terminal.expect("stale notes, 3 left").press("S").expect("3 skip, 1 keep").press(ENTER).finish() == 0


def test_deleting_takes_a_second_key(stale):
    assert Terminal(stale, DREAM).press("d", "n", "s", "d").expect("Delete a.md?").press("y", CTRL_C).finish() == 3
    assert sorted(path.name for path in stale.root.glob("*.md")) == ["b.md", "c.md", "index.md"]


def test_an_edit_made_from_the_question_is_shown_and_the_answer_still_holds(stale):
    terminal = Terminal(stale, DREAM, EDITOR=EDITOR).press("v")
    terminal.expect("edited just now").expect("Checked again.").press("e", "s", "s", ENTER)
    assert terminal.finish() == 0
    assert stale.read("b.md") == "---\nupdated: 2026-01-04\nreviewed: 2027-01-04\n---\nBeta begins.\nChecked again."


def test_an_edit_made_elsewhere_still_makes_the_answer_lapse(stale):
    terminal = Terminal(stale, DREAM, EDITOR="no-such-editor").press("v").expect("Set EDITOR")
    stale.write({"b.md": old("New words.")})
    assert terminal.press("d", "y", "s", "s", ENTER).finish() == 1
    assert stale.read("b.md") == old("New words.")


def test_a_duplicate_shows_both_sides_and_info_is_asked_only_if_wanted(space):
    long = "\n\n".join(map(prose, range(10, 25)))
    notes = {"a.md": f"{prose(1)}\n\nOnly Ada.", "b.md": f"{prose(1)}\n\nOnly Bo knows.", "long.md": long}
    space.write(notes | {"quote.md": prose(12), "index.md": "[[a]] [[b]] [[long]] [[quote]]"})
    terminal = (
        Terminal(space, DREAM).expect("Only in A: Ada.").expect("Only in B: Bo knows.").expect("In both").press("s")
    )
    assert terminal.expect("Not asked: 1 question").press(ENTER).finish() == 0
    assert "quote.md" not in terminal.screen
    assert max(map(len, terminal.screen.partition("Not asked")[0].splitlines())) <= 80
    assert Terminal(space, DREAM).press("s", "i").expect("quote.md").press("q").finish() == 3


def test_the_new_sentence_is_asked_for_at_once_and_the_side_can_be_changed(stale):
    linked = "# Backups\n\n[Snapshots](https://example.org/s) are kept for 30 days.\n"
    stale.write({"x.md": linked, "y.md": "Snapshots are kept for 14 days.\n"})
    terminal = Terminal(stale, DREAM.replace("--no-contradictions", "")).expect("x.md:3, under “Backups”")
    terminal.expect("│ Snapshots are kept for 30 days.").expect("14 days")
    terminal.press("2").expect("x.md:3 says").press(UP, "1").expect("y.md:1 says")
    terminal.expect("> Snapshots are kept for 14 days.").type("\x7f" * 8 + "30 days.").expect("2/").press("q")
    assert terminal.finish() == 3
    assert stale.read("y.md") == "Snapshots are kept for 30 days.\n"
    assert all(one["choices"] for one in stale.json("resume", 3)["questions"])


def test_the_fields_that_a_type_needs_are_asked_for_before_the_next_note(space):
    schema = '[schema]\nrequired = ["type"]\n[schema.types.person]\nrequired = ["email"]\n'
    space.write(
        {"aida.toml": schema, "a.md": "A", "b.md": "B", "index.md": "---\ntype: person\nemail: x\n---\n[[a]] [[b]]"}
    )
    terminal = (
        Terminal(space, DREAM, EDITOR=EDITOR)
        .expect("a.md")
        .press("\x0f")
        .type("person")
        .expect("`email`")
        .type("a@example.org")
    )
    assert terminal.expect("b.md").type("q").finish() == 3
    assert space.read("a.md").endswith("email: a@example.org\n---\nAChecked again.")


def test_a_verdict_shows_how_its_page_begins_without_a_request(space, site):
    site.pages["/docs/"] = (
        "<title>Restoring</title><main><h1>Restoring</h1><p>Stop the server before a restore.</p></main>"
    )
    space.run(f"knowledge init keeper --description Backups --url {site.url}/docs/")
    for step in ("discover", "curate"):
        space.run(f"knowledge {step} keeper --allow-host 127.0.0.1 --delay 0", None)
    site.pages.clear()
    terminal = Terminal(space, "knowledge review keeper").expect("│ Stop the server before a restore.")
    assert terminal.expect("`lock` confirms for good").press("l").expect("1 locked").finish() == 0
    assert "editor" not in terminal.screen, "the note is not written yet"


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_dream_that_a_release_paused_is_answered_on_a_terminal(space, release):
    unpack(release / "dream.tar.xz", space.root)
    waiting = len(space.json("resume", 3)["questions"])
    assert Terminal(space, "resume").expect("1/").press("s", CTRL_C).finish() == 3
    assert len(space.json("resume", 3)["questions"]) == waiting - 1


def test_a_bad_detail_is_asked_again(space):
    space.write({"a.md": "---\nexpires: 2026-12-01\n---\n", "index.md": "[[a]]"})
    terminal = Terminal(space, DREAM).press("e").expect("2027-02-03").type(f"{CTRL_U}soon").expect("YYYY-MM-DD")
    assert terminal.type(f"{CTRL_U}2028-01-01").finish() == 0
    assert "2028-01-01" in space.read("a.md")


@pytest.mark.parametrize(
    ("choices", "keys"),
    [
        (["reconnect", "archive", "keep", "delete", "skip"], "rakds"),
        (["flag", "first", "second", "dismiss"], "f12d"),
        (["keep", "edit", "drop", "back"], "kedb"),
        (["a/x.md", "b/x.md", "kiln", "delink", "keep"], "12idk"),
        (["set", "skip", "bug", "вид"], "esu1"),
    ],
)
def test_each_choice_has_a_key_of_its_own(choices, keys):
    assert keys_for(choices) == dict(zip(keys, choices, strict=True))
