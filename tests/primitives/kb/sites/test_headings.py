"""Links to a page's headings follow a rename with the id that the site gives, or the rename does not happen."""

import shlex

import pytest

MKDOCS = {"mkdocs.yml": "site_url: https://k.example/"}
OWN_RULE = {"docs/.vitepress/config.js": "export default {title: 'k', anchor: {slugify}}"}


def rename(space, site, heading, fragment, new):
    space.write({**site, "docs/a.md": f"# A\n\n## {heading}\n", "docs/c.md": f"[a](a.md#{fragment})"})
    return ["kb", "move", f"docs/a.md#{heading}", f"#{new}", "--yes"]


@pytest.mark.parametrize(
    ("old", "new"), [("Slow-Ramps", "Fast-Cooling"), ("slow-ramps", "fast-cooling"), ("slow_ramps", "fast_cooling")]
)
def test_a_rule_of_the_sites_own_is_told_from_the_link(space, old, new):
    space.run(shlex.join(rename(space, OWN_RULE, "Slow Ramps", old, "Fast Cooling")))
    assert space.read("docs/c.md") == f"[a](a.md#{new})"


@pytest.mark.parametrize(("site", "new"), [(OWN_RULE, "Cone 6.5"), (MKDOCS, ":fire: Ramps")])
def test_a_rename_to_an_id_that_cannot_be_told_is_refused(space, site, new):
    assert "which id" in space.refused(shlex.join(rename(space, site, "Slow Ramps", "slow-ramps", new)))


@pytest.mark.parametrize("form", ["%s { #own }", "%s {: #own }", "%s \\{#own}", "%s %%{#own}%%", '%s <a id="own"></a>'])
def test_a_heading_keeps_its_own_id(space, form):
    rename(space, MKDOCS, form % "Ramps", "own", "")
    heading = "Ramps" if "<" in form else form % "Ramps"
    space.run(shlex.join(["kb", "move", f"docs/a.md#{heading}", "#Rates", "--yes"]))
    assert (space.read("docs/a.md"), space.read("docs/c.md")) == (f"# A\n\n## {form % 'Rates'}\n", "[a](a.md#own)")


def test_a_label_outlasts_its_heading(space):
    space.write({"conf.py": "myst", "a.md": "(ramps)=\n# Ramps\n", "c.md": "[a](#ramps)"})
    space.run("kb move a.md#Ramps '#Rates' --yes")
    assert space.read("c.md") == "[a](#ramps)"


def test_a_readme_gets_the_id_that_github_gives(space):
    space.write({"README.md": "[a](docs/a.md#ramps)"})
    space.run(shlex.join(rename(space, {"docs/.vitepress/config.js": ""}, "Ramps", "ramps", "2 Rates")))
    assert (space.read("README.md"), space.read("docs/c.md")) == ("[a](docs/a.md#2-rates)", "[a](a.md#_2-rates)")


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("mkdocs.yml", "nav:\n  - R: a.md#ramps"),
        ("docs/d.md", "\n[a](https://k.example/a/#ramps)"),
        ("docs/d.md", '\n<Card link="../a/#ramps" />'),
    ],
)
def test_a_rename_that_cannot_be_followed_is_a_question(space, file, text):
    command = shlex.join(rename(space, MKDOCS | {file: text}, "Ramps", "ramps", "Rates"))
    [question] = space.json(command, code=3)["questions"]
    assert question["text"].endswith(f"may break at {file}:2?")


def test_fix_mends_a_renumbered_heading_and_asks_about_a_reworded_one(space):
    page = "## 2. Slow ramps\n## Cooling down\n[a](#%s-slow-ramps)\n[b](#cooling-dwon)\n"
    report = space.write({**MKDOCS, "docs/a.md": page % 1}).json("kb fix --yes", code=3)
    assert "cooling-dwon" in report["questions"][0]["text"]
    assert space.read("docs/a.md") == page % 2
