"""The skills say only what is true of the commands, and are installed without loss."""

import json
import re
import shlex
from pathlib import Path

import click
import frontmatter
import pytest

from aida.cli.main import aida
from tests.support.agent import publish_manual
from tests.support.assistant import curation, work_through
from tests.support.mcp import talk
from tests.support.site import html_page
from tests.support.workspace import LOCAL

PROJECT = Path(__file__).parents[2]
SKILLS = sorted((PROJECT / "aida/skills").glob("*/SKILL.md"))


def code_in(text):
    """The lines of its code blocks, and its code spans."""
    blocks = re.findall(r"^```sh\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return [*(line for block in blocks for line in block.splitlines()), *re.findall(r"(?<!`)`([^`\n]+)`", text)]


def faults(text):
    """A flag that stands alone must belong to a command that the text names, or be one that all take."""
    found, flags = [], {flag for one in aida.commands["history"].params for flag in one.opts}
    for words in (shlex.split(code)[1:] for code in code_in(text) if code.startswith("aida ")):
        command = aida
        try:
            while isinstance(command, click.Group):
                _, command, words = command.resolve_command(click.Context(command), words)
            command.make_context("aida", words)
            flags |= {flag for one in command.params for flag in (*one.opts, *one.secondary_opts)}
        except click.UsageError as error:
            found.append(error.format_message())
    named = {flag for code in code_in(text) for flag in re.findall(r"--[a-z-]+", code)}
    return found + sorted(named - flags)


@pytest.mark.parametrize("skill", SKILLS, ids=lambda path: path.parent.name)
def test_a_skill_is_well_formed_and_its_commands_and_flags_exist(skill):
    parsed = frontmatter.load(skill)
    assert (set(parsed.metadata), parsed["name"]) == ({"name", "description"}, skill.parent.name)
    assert re.fullmatch(r"[a-z]+(-[a-z]+)*", parsed["name"])
    assert (len(parsed["description"]) <= 1024, len(parsed.content) < 5000) == (True, True)
    assert all((skill.parent / link).is_file() for link in re.findall(r"\]\((.*?)\)", parsed.content))
    assert faults(parsed.content) == []


@pytest.mark.parametrize(
    "code", ["aida kb mend", "aida kb check --loud", "--loud", "aida kb dream deeply", "aida task"]
)
def test_the_check_finds_what_does_not_exist(code):
    assert faults(f"Run `{code}`.")


def test_the_plugin_holds_the_skills_and_a_server_with_the_tools_that_they_name(space):
    plugin, market = (
        json.loads((PROJECT / f".claude-plugin/{name}.json").read_bytes()) for name in ("plugin", "marketplace")
    )
    assert [(one["name"], one["source"]) for one in market["plugins"]] == [(plugin["name"], "./")]
    assert sorted((PROJECT / plugin["skills"]).glob("*/SKILL.md")) == SKILLS
    command, *flags = plugin["mcpServers"]["aida"]["args"]
    flags = " ".join(flags).replace("${CLAUDE_PROJECT_DIR}", ".")
    tools = {tool.name: tool for tool in talk(space, lambda client: client.list_tools(), flags=flags).tools}
    named = {
        code for skill in SKILLS for code in code_in(skill.read_text("utf-8")) if re.fullmatch(r"career_\w+", code)
    }
    assert (command, {"task", "submit_verdicts", "more", *named} - tools.keys()) == ("mcp", set())
    assert "relay" in tools["career_interview"].input_schema["properties"]


def test_the_knowledge_skills_commands_take_a_whole_manual_and_stop_at_a_loss(space, site):
    publish_manual(site)
    site.pages |= {f"/docs/{n}.html": html_page(f"Page {n}", f"Words about topic {n}.") for n in range(210)}
    site.pages["/docs/llms.txt"] += "".join(f"- [{n}]({n}.html)\n" for n in range(210))
    space.run("skills install")
    lines = code_in(space.read(".claude/skills/aida-knowledge/SKILL.md"))[:5]
    steps = [f"{line[5:].replace('AGENT', 'keeper').replace('URL', f'{site.url}/docs/')} {LOCAL}" for line in lines]
    for step in steps:
        report = space.json(step, None)
        work_through(space, report, lambda task: curation(task["items"], lambda page: "backup" in page["url"]))
    assert (report["pending"], report["never_synced"]) == ([], [])
    (log,) = space.root.rglob("decisions.json")
    assert len(json.loads(log.read_bytes())["decisions"]) == 213
    (note,) = (path for path in log.parent.rglob("*.md") if "another disk" in path.read_text("utf-8"))
    note.write_bytes(note.read_bytes().replace(b"another disk", b"our own vault"))
    site.pages["/docs/backup.html"] = site.pages["/docs/backup.html"].replace("every table", "all tables")
    assert [one["kind"] for one in space.json(steps[3], 3)["questions"]] == ["destructive"]
    assert "our own vault" in note.read_text("utf-8")


def test_installing_twice_changes_nothing_and_can_be_undone(space):
    assert len(space.json("skills install")["skills"]) == len(SKILLS) == 7
    assert space.json("skills install")["changes"] == []
    assert space.json("kb check .claude --ignore orphan")["findings"] == []
    space.run("undo --yes")
    assert space.snapshot() == {}


@pytest.mark.parametrize("to", [".agents/skills", "../elsewhere"])
def test_an_older_skill_is_updated_and_an_edited_one_stays(space, monkeypatch, to):
    with monkeypatch.context() as patch:
        patch.setattr("aida.api.skills._shipped", lambda: {"aida-cv/SKILL.md": "Old\n", "aida-runs/SKILL.md": "Old\n"})
        space.run(f"skills install --to {to}")
    old, edited = f"{to}/aida-cv/SKILL.md", f"{to}/aida-runs/SKILL.md"
    space.write({old: "\ufeff" + space.read(old).replace("\n", "\r\n"), edited: space.read(edited) + "Mine\n"})
    assert "aida-runs/SKILL.md is not as aida wrote it" in space.run(f"skills install --to {to}", 1).stdout
    assert ("aida career cv" in space.read(old), space.read(edited).endswith("Mine\n")) == (True, True)


def test_a_dry_run_writes_nothing_and_a_file_is_no_folder(space):
    space.write({"a.md": ""}).run("skills install --dry-run")
    assert list(space.snapshot()) == ["a.md"]
    assert "is a file" in space.refused("skills install --to a.md")
