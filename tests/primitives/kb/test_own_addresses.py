"""Links by the repository's own web address."""

from datetime import date

import pytest

from aida.primitives.kb.note_facts import facts_about
from aida.primitives.kb.opening import Opener
from tests.support.repository import commit, git

HOME = "https://github.com/ada/pots"
MAIN = f"{HOME}/blob/main"
OLD = "---\nupdated: 2026-01-01\n---\n# Kiln\n"


@pytest.fixture
def repository(space):
    git(space.root, "init", "-b", "main")
    git(space.root, "remote", "add", "origin", "git@github.com:Ada/pots.git")
    return space


def found(space, flags=""):
    findings = space.json(f"kb check {flags}", None)["findings"]
    return [(one["rule"], one["severity"], one["line"]) for one in findings if one["rule"] != "orphan"]


@pytest.mark.parametrize(
    "form",
    [
        f"[a]({MAIN}/PATH#top)",
        f'[a](<{MAIN}/PATH?plain=1#L3> "Title")',
        f"é [a][b]\r\n\r\n[b]: {HOME}/blob/HEAD/PATH\r\n",
        f'<a href="{HOME}/tree/refs/heads/main/PATH">a</a>',
        '<a href="https://github.dev/ada/pots/blob/main/PATH">Edit</a>',
        "![a](https://raw.githubusercontent.com/ada/pots/main/PATH)",
        f"> [a](http://www.github.com/ADA/Pots/raw/main/PATH) [b]({MAIN}/index.md)",
    ],
)
def test_it_follows_a_move_in_its_own_form(repository, form):
    repository.write({"index.md": form.replace("PATH", "a%20b/kiln.md"), "a b/kiln.md": f"[me]({MAIN}/a%20b/kiln.md)"})
    repository.run("kb move 'a b/kiln.md' 'c/oven (2).md' --yes")
    assert repository.read("index.md") == form.replace("PATH", "c/oven%20%282%29.md")
    assert repository.read("c/oven (2).md") == f"[me]({MAIN}/c/oven%20%282%29.md)"
    assert found(repository, "--ignore empty-folder") == []


def test_it_follows_a_folder_in_a_base_below_the_top(repository):
    git(repository.root, "remote", "set-url", "origin", "https://gitlab.example.org/a/b/pots.git")
    git(repository.root, "checkout", "-b", "new/kilns")
    tree = "https://gitlab.example.org/a/b/pots/-/tree/new/kilns"
    text = f"[a]({tree}/docs/OLD/) [b]({tree}/docs/OLD/a.md) [outside]({tree}/old/a.md)"
    repository.write({"docs/index.md": text.replace("OLD", "old"), "docs/old/a.md": "x"})
    docs = repository.root / "docs"
    repository.run(f"kb move {docs}/old {docs}/new --yes --root {docs}")
    assert repository.read("docs/index.md") == text.replace("OLD", "new")


def test_one_that_is_spelt_out_follows_only_after_a_yes(repository):
    repository.write({"index.md": f"See {MAIN}/kiln.md.", "kiln.md": "x"})
    (question,) = repository.json("kb move kiln.md oven.md --yes", 3)["questions"]
    repository.resume({question["id"]: "yes"})
    assert repository.read("index.md") == f"See {MAIN}/oven.md."


def test_what_no_change_here_can_break_is_left_alone(repository):
    addresses = [
        f"{HOME}/blob/{'a1' * 20}",
        f"{HOME}/blob/v1",
        "https://github.com/ada/jugs/blob/main",
        f"https://web.archive.org/web/2020/{MAIN}",
    ]
    text = " ".join(f"[a]({one}/kiln.md) [b]({one}/gone.md)" for one in addresses)
    text += f" `{MAIN}/gone.md` <!-- {MAIN}/gone.md --> [c]({MAIN}/{{name}}.md) [d]({HOME}/tree/main) {HOME}/tree/main/"
    text += f" [e]({MAIN}/index.md#user-content-fn-2-{'a1' * 16})"
    commit(repository.write({"index.md": text, "kiln.md": "x"}).root)
    git(repository.root, "tag", "v1")
    repository.run("kb move kiln.md oven.md --yes")
    assert (repository.read("index.md"), found(repository)) == (text, [])


@pytest.mark.parametrize("address", [f"{HOME}/blob/draft", "https://github.com/bo/pots/blob/main"])
@pytest.mark.parametrize("move", ["kiln.md oven.md", "kiln.md#Loading '#Stacking'"])
def test_an_unsure_one_is_a_question_with_its_lines(repository, address, move):
    link = f"[a]({address}/kiln.md#loading) [b]({address}/gone.md)"
    before = repository.write({"index.md": f"x\n\n{link}", "kiln.md": f"# Loading\n{link}"}).snapshot()
    assert repository.json(f"kb move {move} --yes", 3)["summary"].endswith("may break at index.md:3, kiln.md:2")
    assert (repository.snapshot(), found(repository)) == (before, [])


def test_it_follows_a_heading_and_the_count_is_of_links(repository):
    link = f"[a]({MAIN}/kiln.md#monday-meetings)"
    repository.write({"index.md": link, "kiln.md": f"# Kiln\n## Monday Meetings\n{link}"})
    assert repository.json("kb move 'kiln.md#Monday Meetings' '#Weekly Meetings' --yes")["relinked"] == 2
    assert repository.read("index.md") == link.replace("monday", "weekly")
    assert repository.read("kiln.md").endswith(link.replace("monday", "weekly"))
    assert "done, with no link rewritten" in repository.run("kb move kiln.md#Kiln '#Oven' --yes").stdout


def test_a_dead_one_is_reported_and_never_repaired(repository):
    text = (
        f"[a]({MAIN}/kiln.md)\n[b]({MAIN}/a/kiln.md#loading)\n[{MAIN}/a/kiln]({MAIN}/a/kiln)\n[d]({MAIN}/a/kiln.md#L1)"
    )
    before = repository.write({"index.md": text, "a/kiln.md": "# Loading up"}).snapshot()
    dead = [("broken-link", "error", 1), ("broken-link", "error", 3)]
    assert found(repository) == [*dead, ("broken-anchor", "warning", 2)]
    assert found(repository, "--only broken-link") == dead
    left = repository.json("kb fix --yes --dead-links delink", None)["left"]
    assert [one["why"] for one in left] == ["it is a web address, which only a person changes"] * 3
    assert repository.snapshot() == before


def test_the_cached_check_follows_the_branch_and_the_remote(repository):
    assert found(repository.write({"index.md": f"[a]({MAIN}/kiln.md)"})) == [("broken-link", "error", 1)]
    git(repository.root, "checkout", "-b", "draft")
    assert found(repository) == [("broken-link", "warning", 1)]
    git(repository.root, "symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk")
    commit(repository.root)
    git(repository.root, "update-ref", "refs/remotes/origin/trunk", "HEAD")
    assert found(repository) == []


@pytest.mark.parametrize(
    ("choice", "after", "left"),
    [("delete", "a", ["b.md", "c.md"]), ("archive", f"[a]({MAIN}/archive/kiln.md)", ["b.md"])],
)
def test_a_dream_counts_them_and_breaks_none_silently(repository, choice, after, left):
    notes = {"a.md": f"[a]({MAIN}/kiln.md)", "b.md": f"[b]({HOME}/blob/draft/kiln.md)", "c.md": f"<{MAIN}/kiln.md>"}
    repository.write(notes | {"kiln.md": OLD, "index.md": "[a](a.md) [b](b.md) [c](c.md)"})
    base = Opener(repository.root, date(2027, 1, 4)).open()
    assert facts_about(base, "kiln.md")["links"] == 3
    (question,) = repository.json("kb dream --yes --no-contradictions --today 2027-01-04", 3)["questions"]
    done = repository.resume({question["id"]: choice})
    assert (repository.read("a.md"), [one["file"] for one in done["left"]]) == (after, left)
