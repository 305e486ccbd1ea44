import pytest

from tests.support.repository import commit, git

FILES = {
    "src/app.py": "pass",
    ".github/copilot-instructions.md": "See [x](../gone.md).",
    ".github/ISSUE_TEMPLATE/bug.md": "See [x](../blob/main/a.md).",
    "AGENTS.md": "# Agents\n\nThe entry point is `src/server.py`. Run `make lint`.\n\n@docs/missing.md\n",
    ".claude/rules/db.md": "See [schema](../../docs/gone.md).",
    ".cursor/rules/a.mdc": "---\nglobs: *.py\n---\nRead [it](mdc:docs/style.md).",
    ".kiro/steering/a.md": "#[[file:docs/api.md]]",
}


def found(space, flags=""):
    findings = space.json(f"kb check {flags}", None)["findings"]
    return sorted((one["rule"], one["target"]) for one in findings if one["severity"] != "info")


def test_links_imports_and_paths_are_checked(space):
    assert found(space.write(FILES)) == [
        ("broken-link", "../../docs/gone.md"),
        ("broken-link", "../gone.md"),
        *(("dead-path", path) for path in ("docs/api.md", "docs/missing.md", "docs/style.md", "src/server.py")),
    ]
    assert found(space, ".claude") == [("broken-link", "../../docs/gone.md")]


@pytest.mark.parametrize(
    "text",
    [
        "Send `text/html`, use `@types/node` or `owner/repo`, and ask @ada or @team/docs.",
        "A module, e.g. `src/thing.py`.",
        "Create `src/thing.py`.",
        "Never use `src/thing.py`.",
        "See `src/*.py`, `src/<name>.py`, `path/to/file.py` and `~/x/a.py`.",
        "See `src/app.py:12`, `app.py`, `lib/util.ts` and `src/version.py`.",
        "```\nsrc/thing.py\n@docs/gone.md\n```",
    ],
)
def test_what_is_no_dead_path(space, text):
    space.write({"CLAUDE.md": text, "src/app.py": "", "web/lib/util.ts": "", ".gitignore": "version.py"})
    assert space.json("kb check")["findings"] == []


def test_the_new_place_comes_from_git_and_waits_for_a_yes(space):
    commit(space.write({"CLAUDE.md": "See `lib/app.py` and `lib/`.", "lib/app.py": "pass\n"}).root)
    git(space.root, "mv", "lib", "src")
    commit(space.root)
    questions = space.json("kb fix --yes", 3)["questions"]
    assert space.read("CLAUDE.md") == "See `lib/app.py` and `lib/`."
    space.resume({question["id"]: "yes" for question in questions})
    assert space.read("CLAUDE.md") == "See `src/app.py` and `src/`."


def test_an_assistants_folder_is_no_part_of_the_knowledge(space):
    space.write({"a.md": "[[plan]]", "plan.md": "[[a]]", ".claude/commands/plan.md": "[a](../../a.md)"})
    assert space.json("kb check")["findings"] == []
    space.run("kb move a.md b.md --yes")
    assert space.read(".claude/commands/plan.md") == "[a](../../b.md)"


@pytest.mark.parametrize("text", ["Copy a module, e.g. `lib/app.py`.", "Nie `lib/app.py` ändern."])
def test_a_path_that_existed_when_its_line_was_written_is_no_example(space, text):
    commit(space.write({"CLAUDE.md": text, "lib/app.py": "pass\n"}).root)
    git(space.root, "mv", "lib", "src")
    commit(space.root)
    assert found(space) == [("dead-path", "lib/app.py")]


def test_telling_of_a_move_is_no_fault_in_any_language(space):
    commit(space.write({"lib/app.py": "pass\n"}).root)
    git(space.root, "mv", "lib", "src")
    commit(
        space.write({"CLAUDE.md": "Aus `lib/app.py` wurde `src/app.py`.", ".claude/b.md": "Einst `lib/app.py`."}).root
    )
    findings = space.json("kb check")["findings"]
    assert [(one["file"], one["severity"]) for one in findings] == [(".claude/b.md", "info")]


def test_a_skill_must_be_true_today_and_a_plan_need_not(space):
    notes = dict.fromkeys([".claude/skills/a/SKILL.md", ".kiro/specs/a/tasks.md"], "See `lib/app.py`.")
    commit(space.write(notes | {"lib/app.py": "pass\n"}).root)
    git(space.root, "rm", "lib/app.py")
    commit(space.root)
    assert [one["severity"] for one in space.json("kb check")["findings"]] == ["warning", "info"]


@pytest.mark.parametrize(
    ("text", "severity"),
    [("Früher lag es in `lib/a.md`.", "info"), ("不要复制 `lib/a.md`", "info"), ("@lib/a.md", "warning")],
)
def test_a_line_written_after_its_path_had_gone_may_tell_of_the_past(space, text, severity):
    commit(space.write({"lib/a.md": "# A\n"}).root)
    git(space.root, "rm", "lib/a.md")
    commit(space.root)
    commit(space.write({"CLAUDE.md": text}).root)
    assert [one["severity"] for one in space.json("kb check")["findings"]] == [severity]
