import re

import pytest

from aida.primitives.core.text import estimate_tokens
from aida.primitives.knowledge.splitting import split_page
from tests.support.agent import KNOWLEDGE, decisions, make_agent
from tests.support.workspace import LOCAL

SYNC = f"knowledge sync keeper --yes {LOCAL}"


def chapters(number, name="Chapter"):
    return "".join(f"## {name} {n}\n\n" + f"{name} {n} says {'this and that, ' * 60}\n\n" * 20 for n in range(number))


def notes(space):
    paths = (space.root / KNOWLEDGE).glob("*.md")
    return {path.name: path.read_text() for path in paths if path.name not in ("index.md", "decisions.md")}


@pytest.fixture
def promoted(space, site):
    make_agent(space, site)
    site.pages["/docs/a-faq.md"] = "# Questions\n\nSee [dumps](dumps.md#chapter-7), [b](backups.md), [c](colours.html)."
    site.pages["/docs/backups.md"] = "# Backups\n\nStart here.\n\n" + chapters(2, "Step")
    site.pages["/docs/dumps.md"] = "# Dumps\n\n" + chapters(8)
    for name in ("a-faq", "backups", "dumps"):
        space.run(f"knowledge promote keeper --url {site.url}/docs/{name}.md --file backups")


def test_notes_are_small_whole_and_linked_with_the_main_page_first(space, site, promoted):
    space.run(SYNC)
    written = notes(space)
    assert max(map(estimate_tokens, written.values())) <= 20_000
    assert sum(text.count(" says this") for text in written.values()) == 200
    assert re.findall(r'name="(.*)"', written["backups.md"])[0] == "backups"
    assert "## Dumps (part 2)\n\n## Chapter 3\n" in written["backups.dumps.2.md"]
    assert "## Chapter 7\n" in written["backups.dumps.3.md"]
    assert (
        f"[dumps](backups.dumps.3.md#chapter-7), [b](#backups), [c]({site.url}/docs/colours.html)"
        in written["backups.md"]
    )
    assert "(backups.dumps.3.md): Dumps (part 3); Chapter 6; Chapter 7 (about 10,500 tokens)" in space.read(
        f"{KNOWLEDGE}/index.md"
    )
    assert space.json(f"kb check --root {KNOWLEDGE} --only broken-link,broken-anchor")["findings"] == []
    assert space.json(SYNC)["changes"] == []


def test_a_page_that_shrinks_leaves_no_old_text_and_one_that_fails_changes_nothing(space, site, promoted):
    space.run(SYNC)
    before, page = notes(space), site.pages.pop("/docs/dumps.md")
    space.run(SYNC, None)
    assert notes(space) == before
    site.pages["/docs/dumps.md"] = page.partition("## Chapter 5")[0]
    space.run(SYNC)
    assert "Chapter 6" not in "".join(notes(space).values())
    assert space.json(SYNC)["changes"] == []


def test_a_released_workspace_keeps_its_layout_until_asked(space, site, promoted):
    sources = f"{KNOWLEDGE}/sources.yml"
    space.write({sources: space.read(sources).replace("layout: 2\n", "")})
    space.run(SYNC)
    space.run("knowledge init keeper")
    space.run(SYNC)
    assert list(notes(space)) == ["backups.md"]
    assert f"{site.url}/docs/dumps.md#chapter-7" in notes(space)["backups.md"]
    assert space.json("knowledge audit keeper")["oversized"] == [f"{KNOWLEDGE}/backups.md"]

    space.write({f"{KNOWLEDGE}/backups.md": notes(space)["backups.md"] + "\nOur own rule.\n"})
    space.run("knowledge init keeper --layout 2")
    space.run(SYNC)
    assert space.json("knowledge audit keeper")["oversized"] == []
    assert sum(text.count(" says this") for text in notes(space).values()) == 200
    assert notes(space)["backups.md"].endswith("Our own rule.\n")


def test_curate_says_what_the_budget_left_out_and_a_new_budget_has_it_judged_again(space, site):
    make_agent(space, site)
    space.run("knowledge init keeper --max-tokens 150")
    report = space.json(f"knowledge refresh keeper --yes {LOCAL}")
    [left_out] = report["left_out"]
    assert [one["status"] for one in decisions(space).values()].count("in-use") == 1
    assert sum(map(estimate_tokens, notes(space).values())) <= 150
    assert space.json(f"knowledge search keeper {left_out['title']}")["results"][0]["url"] == left_out["url"]

    space.run("knowledge init keeper --max-tokens 160")
    assert "Left out for the token budget: 1" in space.run(f"knowledge curate keeper {LOCAL}").stdout
    space.run("knowledge init keeper --max-tokens 1600")
    assert [one["status"] for one in space.json(f"knowledge curate keeper {LOCAL}")["decided"]] == ["in-use"]


@pytest.mark.parametrize(("opening", "closing"), [("```py\n", "```"), ("| a |\n| --- |\n", "|"), ("", "|")])
def test_a_block_that_no_note_holds_stays_a_block_in_every_part(opening, closing):
    lines = [f"| row {number} |" for number in range(900)]
    parts = split_page(opening + "\n".join(lines) + "\n```" * (closing == "```"), 500, 500)
    assert all(estimate_tokens(part) <= 500 and part.startswith(opening) and part.endswith(closing) for part in parts)
    assert re.findall(r"\| row \d+ \|", "".join(parts)) == lines


def test_a_page_keeps_its_room_against_a_pointer_that_stands_before_it(space, site):
    make_agent(space, site)
    for name, length in {"backups": 2, "another": 1, "z": 1}.items():
        site.pages[f"/docs/{name}.md"] = f"# {name}\n\n" + chapters(length, name)
        space.run(f"knowledge promote keeper --url {site.url}/docs/{name}.md --file backups")
    space.run(SYNC)
    assert sorted(notes(space)) == ["backups.another.md", "backups.md"]
    assert space.json(SYNC)["changes"] == []
