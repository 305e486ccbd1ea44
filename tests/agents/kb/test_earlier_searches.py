"""What a language model found outlasts the run that found it, and a search says how far it went in every format."""

import json

import pytest

from tests.support.assistant import work_through
from tests.support.conflicts import disagreeing
from tests.support.models import claude_reply, use_claude
from tests.support.repository import commit

CHECK = "kb check --only contradiction"
# The embedded judge sees no conflict in these.
NOTES = {"a.md": "Snapshots last 30 days.\n", "b.md": "After 14 days, copies go.\n", "index.md": "[[a]] [[b]]"}


def search(space, flags=""):
    report = space.json(f"{CHECK} --judge assistant {flags}", None)
    return work_through(space, report, lambda task: disagreeing(task["prompt"], r"\d+ days"))["findings"]


@pytest.fixture
def searched(space):
    assert len(search(space.write(NOTES))) == 1
    assert space.json(CHECK)["findings"] == []
    return space


def test_a_dream_without_a_language_model_asks_about_what_one_found(searched):
    searched.write({"b.md": f"# Copies\n\n{NOTES['b.md']}"})
    (question,) = searched.json("kb dream --yes", 3)["questions"]
    assert [(one["file"], one["line"]) for one in question["places"]] == [("a.md", 1), ("b.md", 3)]
    (rewrite,) = searched.resume({question["id"]: "first"}, 3)["questions"]
    searched.resume({rewrite["id"]: "After 30 days, copies go."})
    assert searched.read("b.md") == "# Copies\n\nAfter 30 days, copies go.\n"
    assert searched.json("kb dream --yes")["findings"] == []


def test_it_can_be_dismissed_after_a_shallow_search(searched):
    (finding,) = search(searched)
    searched.run(CHECK)
    searched.run(f"kb dismiss {finding['id']}")
    assert searched.json("kb dream --yes")["findings"] == []


def test_a_report_names_it_unless_its_own_search_found_it_too(searched):
    for flags in ("", "--contradictions"):
        assert "Not counted: 1 contradiction" in searched.run(f"kb report --out ../r.html {flags}").output
    assert "earlier_contradictions" not in searched.json("kb report --out ../r.html --contradictions --judge assistant")


def test_a_later_deep_search_clears_it(searched):
    report = searched.write({"b.md": f"# Another product\n\n{NOTES['b.md']}"}).json(f"{CHECK} --judge assistant", 3)
    work_through(searched, report, lambda task: {"conflicts": []})
    assert searched.json("kb dream --yes")["findings"] == []


def test_a_search_of_a_change_adds_to_it(searched):
    commit(searched.root)
    assert search(searched, "--since HEAD") == []
    assert searched.json("kb dream --yes", 3)["questions"][0]["rule"] == "contradiction"


def test_a_search_with_nothing_new_says_so(searched):
    assert "Nothing was new to it" in searched.run(f"{CHECK} --judge assistant").output


def test_ci_formats_say_that_a_search_was_shallow_or_cut_short(space, monkeypatch, site):
    shallow = space.write(NOTES).run(f"{CHECK} --format github").stdout
    assert shallow.startswith("::notice title=left unread::The search for contradictions was shallow")
    use_claude(monkeypatch, site, lambda request: claude_reply({"conflicts": []}))
    assert (
        "::warning title=left unread::The judge has read 0.0"
        in space.run(f"{CHECK} --max-calls 0 --format github").stdout
    )
    (run,) = json.loads(space.run(f"{CHECK} --max-calls 0 --format sarif").stdout)["runs"]
    (remark,) = run["invocations"][0]["toolExecutionNotifications"]
    assert (remark["level"], "1 batch is left" in remark["message"]["text"]) == ("warning", True)
    assert space.run(f"{CHECK} --format github").stdout.strip() == ""


@pytest.mark.parametrize("command", ["kb check", CHECK])
def test_a_check_names_what_it_does_not_count_while_it_stands(searched, command):
    assert "Not counted: 1 contradiction from an earlier search" in searched.run(command).output
    searched.write({"b.md": "After 30 days, copies go.\n"})
    assert "Not counted" not in searched.run(command).output
