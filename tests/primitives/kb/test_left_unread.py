import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aida.primitives.kb.ignoring import Patterns
from tests.support.repository import git


def test_a_check_says_what_it_read_and_left(space):
    space.write({"a.md": "[[a]]", "out/b.md": "", "c.rst": "", ".drafts/d.md": "[[gone]]", ".gitignore": "out"})
    report = space.json("kb check")
    assert (report["notes"], report["links"]) == (1, 1)
    for sentence, named in zip(report["left_unread"], ("out/", ".rst", ".drafts/"), strict=True):
        assert named in sentence
        assert sentence in space.run("kb check").output
    assert space.json("kb check .drafts", 1)["findings"][0]["target"] == "gone"


def test_nothing_is_not_healthy(space):
    assert "nothing was read" in space.run("kb check").output
    assert space.json("kb check")["health"] != "healthy"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("```\n<<<<<<< a\n=======\n>>>>>>> b\n```", []),
        ("Title\n=======", []),
        ("x\n<<<<<<< a\n```\n=======\n>>>>>>> b\n```", [2]),
    ],
)
def test_conflict_markers_count_outside_code(space, text, lines):
    assert [one["line"] for one in space.write({"index.md": text}).json("kb check", None)["findings"]] == lines


def test_a_link_by_the_repositorys_own_address_counts(space):
    git(space.root, "init")
    git(space.root, "remote", "add", "origin", "git@github.com:ada/pots.git")
    links = (
        "[a](https://github.com/ada/pots/blob/main/docs/a.md#x) [b](https://github.com/ada/jugs/blob/main/docs/b.md)"
    )
    space.write({"README.md": links, "docs/a.md": "x", "docs/b.md": "x"})
    assert [one["file"] for one in space.json("kb check")["findings"]] == ["docs/b.md"]


def test_ci_formats_count_from_the_repository_and_hold_no_escape_code(space, monkeypatch):
    git(space.write({"docs/a\x1b[31m.md": "[[gone]]"}).root, "init")
    monkeypatch.chdir(space.root / "docs")
    result = json.loads(space.run("kb check --format sarif", 1).stdout)["runs"][0]["results"][0]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "docs/a%1B%5B31m.md"
    assert "file=docs/a\\x1b[31m.md," in space.run("kb check --format github", 1).stdout


def test_namesakes_resolve_as_a_few_do(space):
    space.write({f"f{number}/index.md": "[[index]] [[f3/index]]" for number in range(20)} | {"index.md": "[[x/index]]"})
    space.write({"a/x/index.md": "x", "b/x/index.md": "x"})
    assert [one["message"] for one in space.json("kb check")["findings"]] == [
        "x/index matches 2 files: a/x/index.md, b/x/index.md"
    ]


@given(
    st.lists(st.sampled_from(["a", "/", "*", "**", "?", "[ab]", "[^a]", "\\", "!", " ", ".b"]), max_size=5).map(
        "".join
    ),
    st.lists(st.sampled_from(["a", "b", "a.b", "a ", "!a"]), min_size=1, max_size=3),
)
def test_the_quick_test_of_names_misses_nothing_that_git_ignores(pattern, parts):
    patterns, folders = Patterns("", [pattern]), ["".join(f"{part}/" for part in parts[:n]) for n in range(len(parts))]
    if patterns.verdict("/".join(parts)):
        assert any(patterns.names_in(folder).match(name) for folder, name in zip(folders, parts, strict=True))


def test_ctrl_c_during_the_imports_exits_130():
    script = (
        "import sys\nclass Stop:\n def find_spec(self, name, *rest):\n  if name == 'click': raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Stop())\nfrom aida.__main__ import main\nmain()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_link_that_may_work_is_info_with_its_reason(space):
    space.write(
        {"README.md": "[a](../../issues) [b](out/b.md)", ".gitignore": "out", ".claude/a.md": "Example: [a](b.md)"}
    )
    findings = space.json("kb check")["findings"]
    assert [("(but " in one["message"], one["severity"]) for one in findings if one["rule"] == "broken-link"] == [
        (True, "info")
    ] * 3
