"""`fix --yes` changes nothing that works or may work."""

import os

import pytest

from aida.primitives.kb.repairs.candidates import is_typo
from tests.support.repository import commit, git

VAULT = {".obsidian/app.json": "{}"}
UNTOUCHED = {
    "guesses by spelling": VAULT
    | {"a.md": "[[Marp]] [[DNAT]] [[sudo]] [[胸部肌肉训练方法]] [[Kiln Giude]]"}
    | dict.fromkeys(["Warp.md", "NAT.md", "Scudo.md", "肩部肌肉训练方法.md", "Kiln Guide.md"], "x"),
    "a guessed heading": {"a.md": "[a](b.md#loadng) [b](b.md#cooling)", "b.md": "# Loading\n## Cooling down"},
    "file:line": {"a.md": "[a](api/README.md:1) [b](api/main.py:12:4) [c](old/main.py:3)", "api/README.md": "x", "api/main.py": ""},
    "a generated page": {"docs/a.md": "[a](cli.md#run) [b](out/x.md)", ".gitignore": "/docs/cli.md\nout/", "b/cli.md": "x"},
    "a submodule": {"a.md": "[a](lib/README.md)", ".gitmodules": "[submodule]\n\tpath = lib", "lib/.DS_Store": ""},
    "routes": {"a.md": "[a](rules/) [b](/setup) [c](setup.html) [d](/img/x.png)", "c/rules/setup.md": "x", "s/img/x.png": ""},
    "no scheme": {"a.md": "[a](www.example.com) [b](example.org/doc/a.md) [c](ada@example.com)"},
    "GitHub's pages": {"a.md": "[a](../../issues) [b](../../releases/latest)"},
    "outside the root": {"a.md": "[a](../CONTRIBUTING.md)", "x/CONTRIBUTING.md": "x"},
    "the target last": {"a.md": "[[the guide|kiln]]", "kiln.md": "x"},
    "the target last, spaced": {"a.md": "[[Kiln | studio.kiln#top]]", "studio.kiln.md": "# Kiln"},
    "a handle": {"a.md": "[Ada](@ada.berg)"},
    "a name that looks like an attachment's": {"a.md": "[a](kiln.conf)", "kiln_conf.md": "x"},
    "a table of contents": {"a.md": "[[_TOC_]]\n\n[[toc]]\n\n[[_TOSP_]]"},
    "brackets where nobody writes wikilinks": {"a.md": "[b](b.md) " * 20 + "Press [[Ctrl]].", "b.md": "x"},
    "brackets, though one pair works by chance": {"a.md": "[b](b.md) " * 200 + "[[b.md]] [[TODO]]", "b.md": "x"},
    "a name that has grown": {"adr/a.md": "[a](0003-kilns.md)", "adr/0003-kilns-are-fired-by-two-people.md": "x"},
    "pages that a script copies into a site": {"hugo.toml": 'baseURL = "https://example.org"', "content/_index.md": "x"}
    | {"docs/a/b.md": "![a](../../img/kiln-1.png)", "docs/img/kiln-1.png": ""},
    "pages that a site elsewhere serves as folders": {"docs/img/kiln-1.png": ""}
    | {f"docs/a/{name}.md": "![a](../../img/kiln-1.png)" for name in "bcd"},
    "a note that has become a folder": {"a.md": "[a](docs/kilns.md)", "docs/kilns/_index.md": "x"},
    "a file with # in its name": {"pages/C.md": "![a](../assets/c#_1.png)", "assets/c#_1.png": ""},
    "a host in a country": {"a.md": "[kilns.co](kilns.co)"},
    "a template": {"adr-template.md": "Superseded by [ADR-5](0005-example.md)"},
    "the packages of others": {"vendor/autoload.php": "", "vendor/a/README.md": "[a](docs/a.md)"},
    "what Obsidian forgives": VAULT
    | {"a/b.md": "![[../../i/p.png]] [[../c/Kiln]] [[Big Pot]]", "i/p.png": "", "x/c/Kiln.md": "x", "Big\xa0Pot.md": "x"},
    "a section or a project of that name": VAULT
    | {"a.md": "[[Raku]] [[Studio]]", "b.md": "# Raku\n# Salt", "README.md": "# Studio"},
    "a wiki": {"Home.md": "[[Kiln Guide]] [[go|Gone]] [a](Kiln-Guide)", "_Sidebar.md": "x", "x/Kiln-Guide.md": "x"},
    "a vault without its settings": {".gitignore": ".obsidian/", "a.md": "[[Raku]]"},
    "another month's day": VAULT | {"2024/March/06.md": "[[2024/March/05]]", "2023/March/05.md": "x"},
    "another language's page": {"de/a.md": "[a](../de/glazing-kilns.md)", "en/a.md": "x", "en/glazing-kilns.md": "x"},
    "a heading far down a diary": VAULT | {"a.md": "[[kilnctl]]", "diary.md": "We fired. " * 20 + "\n\n# kilnctl"},
    "a garbled web link": {"a.md": "[a]([url](https://example.org/a.pdf)) [b](\u200bhttps://example.org/b.md)"},
    "a build's placeholder": {"a.md": "[a](__REPO__/src/a.py) [b](@@BASE@@/b.md)"},
    "instructions": {"AGENTS.md": "Read [the plan](docs/plan.md)."},
}  # fmt: skip


@pytest.mark.parametrize("name", UNTOUCHED)
def test_nothing_is_written(space, name):
    before = space.write(UNTOUCHED[name]).snapshot()
    assert space.run("kb fix --yes", None).exit_code in (0, 3)
    assert space.snapshot() == before


def test_a_typo_is_mended_on_a_persons_answer(space):
    space.write({"a.md": "[[Kiln Giude]]", "Kiln Guide.md": "x"})
    assert space.json("kb fix --yes", 3)["questions"][0]["choices"] == ["Kiln Guide.md", "delink", "keep"]
    space.resume({"q1": "Kiln Guide.md"})
    assert space.read("a.md") == "[[Kiln Guide|Kiln Giude]]"


def test_a_link_into_an_unreadable_folder_stays(space, monkeypatch):
    before, scan = space.write({"a.md": "[a](shut/b.md) [[b]]", "shut/b.md": "x"}).snapshot(), os.scandir

    def refusing(path):  # the mode of a folder does not stop root
        if str(path).endswith("shut"):
            raise PermissionError(13, "Permission denied")
        return scan(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refusing)
        space.run("kb fix --yes")
    assert space.snapshot() == before


def test_a_line_address_is_sound_and_follows_a_move(space):
    space.write({"README.md": "[a](api/b.md:12)", "api/b.md": "x"})
    assert space.json("kb check")["findings"] == []
    space.run("kb move api/b.md c/d.md --yes")
    assert space.read("README.md") == "[a](c/d.md:12)"


def test_a_move_names_what_it_could_not_follow(space):
    link = "é [[kiln]]"
    space.write({"kiln.md": "x", "latin.md": link.encode("latin-1"), "wide.md": link.encode("utf-16")})
    space.write(
        {"huge.md": "x" * 9_000_000 + link, "other.md": "é".encode("latin-1"), "own/a.md": link, ".gitignore": "own"}
    )
    space.write({"README.md": "[a](https://github.com/ada/pots/blob/main/kiln.md)"})
    (space.root / "alias.md").symlink_to("kiln.md")
    named = {
        warning.split()[0].partition(":")[0] for warning in space.json("kb move kiln.md oven.md --yes", 3)["warnings"]
    }
    assert named == {"latin.md", "wide.md", "huge.md", "alias.md", "own/a.md", "README.md"}
    assert (space.root / "kiln.md").exists()


def test_names_with_as_many_spaces_but_other_words_are_no_typo():
    assert not is_typo("big  kiln", "big old kiln")
    assert not is_typo("big old kiln", "big kiln ")


def test_links_by_name_follow_a_merge(space):
    text = " ".join(f"word{number}" for number in range(80))
    notes = {
        f"{file}.md": f"---\nname: {name}\nnode_type: fact\n---\n{text}\n"
        for file, name in (("a", "Alpha"), ("b", "Beta"))
    }
    space.write(notes | {"index.md": "[[Alpha]] [[Beta]]"})
    (question,) = space.json("kb dream consolidate --no-contradictions --yes", 3)["questions"]
    space.resume({question["id"]: "merge"})
    assert not (space.root / "b.md").exists()
    assert space.read("index.md") == "[[Alpha]] [[a|Beta]]"


def test_a_hard_link_and_an_undo_that_strands_a_link_are_told(space):
    space.write({"a.md": "[b](b.md)", "b.md": "x"})
    os.link(space.root / "a.md", space.root.parent / "twin.md")
    assert "a.md has hard links" in space.run("kb move b.md c.md --yes").stderr
    space.write({"later.md": "\n[c](c.md)"})
    assert "later.md:2 links to c.md" in space.run("undo --yes").stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_report_that_cannot_be_printed_does_not_claim_that_nothing_was_written(space):
    space.write({"a.md": "[[gone]]"})
    with open("/dev/full", "w") as full:
        process = space.spawn("kb fix --yes", stdout=full)
        assert "cannot be printed" in process.communicate()[1]
    assert (process.returncode, space.read("a.md")) == (1, "gone")


def test_an_index_keeps_a_title_as_written(space):
    space.write({"a.md": "# Growth of 50% at $5"} | VAULT).run("kb index . --yes")
    assert "[[a|Growth of 50% at $5]]" in space.read("index.md")


def test_a_manuals_words_are_no_certain_links(space):
    pages = {
        "policies/python.md": "# Python support",
        "metadata.md": "# Workspace metadata export",
        "files.md": "# Config files",
    }
    pages |= {f"{name}.md": "The cache stores metadata for every Python package in config files." for name in "abc"}
    space.write(pages | {"lambda.md": "# AWS Lambda", "d.md": "It runs on AWS Lambda."})
    certain = [one["target"] for one in space.json("kb link")["suggestions"] if one["tier"] == "certain"]
    assert certain == ["lambda.md"]


def test_a_shallow_clone_gives_no_false_creation_day(space):
    space.write({"aida.toml": '[schema]\nrequired = ["created"]', "a.md": "x"})
    commit(space.root)
    (space.root / ".git/shallow").write_text(next((space.root / ".git/refs/heads").iterdir()).read_text())
    assert "shallow" in space.json("kb fix --yes")["left"][0]["why"]


TEMPLATE = "".join(f"Heading number {number} of the form:\n" for number in range(6))


@pytest.mark.parametrize(
    ("old", "new", "other"),
    [("", "", "x"), (TEMPLATE, TEMPLATE, TEMPLATE), (TEMPLATE + "On raku.\n" * 9, TEMPLATE + "On money\n" * 9, "x")],
)
def test_notes_that_only_look_alike_to_git_are_a_question(space, old, new, other):
    commit(space.write({"a.md": "[[Raku]]", "Raku.md": old, "other.md": other}).root)
    git(space.root, "rm", "Raku.md")
    commit(space.write({"Taxes.md": new}).root)
    assert space.json("kb fix --yes", 3)["questions"][0]["choices"][0] == "Taxes.md"
    assert space.read("a.md") == "[[Raku]]"


def test_a_namesake_that_stood_beside_the_deleted_note_is_a_question(space):
    commit(space.write({"a.md": "[a](api/quick-start.md)", "api/quick-start.md": "x", "cli/QUICK_START.md": "y"}).root)
    git(space.root, "rm", "api/quick-start.md")
    commit(space.root, day="2020-02-01")
    assert space.json("kb fix --yes", 3)["questions"][0]["choices"][0] == "cli/QUICK_START.md"


def test_an_assistants_link_finds_its_own_file_before_a_namesake(space):
    space.write({".claude/old/a.md": "[a](quick-start.md) [b](own.md)", "src/QUICK_START.md": "x"})
    space.write({".claude/quick-start.md": "x", ".claude/own.md": "x"})
    assert ".claude/quick-start.md" in space.json("kb fix --yes", 3)["questions"][0]["choices"]
    assert space.read(".claude/old/a.md") == "[a](quick-start.md) [b](../own.md)"


@pytest.mark.parametrize(
    "files",
    [
        UNTOUCHED["a table of contents"],
        UNTOUCHED["brackets where nobody writes wikilinks"],
        UNTOUCHED["a template"],
        UNTOUCHED["the packages of others"] | {"a.md": "[a](vendor/a/README.md)"},
        UNTOUCHED["what Obsidian forgives"],
        UNTOUCHED["a file with # in its name"],
        {"a.md": "[b](b.md#readme)", "b.md": "x"},
        VAULT | {"a.md": r"[a](\\server\share\kilns) [b](/opt/kilns/bin/fire)"},
        {"a.md": "[b](../main/kilns/b.yaml)", "kilns/b.yaml": "x"},
        {"a.md": "## P₁: Time\n[a](#p-time)"},
        {"CHANGELOG.md": "1. [](#new)"},
    ],
)
def test_nothing_is_warned_of(space, files):
    assert space.write(files).json("kb check")["health"] == "healthy"


def test_the_links_of_one_note_that_was_moved_up_are_mended(space):
    space.write({"docs/a/b.md": "![a](../../img/kiln-1.png)", "docs/img/kiln-1.png": ""}).run("kb fix --yes")
    assert space.read("docs/a/b.md") == "![a](../img/kiln-1.png)"
