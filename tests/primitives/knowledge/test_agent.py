import pytest

from aida.primitives.knowledge.agent import all_agents, find_agent
from tests.support.agent import publish_manual
from tests.support.workspace import LOCAL

OWN = "---\nname: keeper\ndescription: Backups, restore and replication\n---\n\nBe brief."
PLUGIN = ".claude-plugin/plugin.json"


@pytest.mark.parametrize(
    ("file", "index"),
    [
        (".claude/agents/keeper.md", ".claude/agents/keeper/"),
        (".claude/agents/ops/db/01-postgres.md", ".claude/agents/ops/db/01-postgres/"),
        (".claude/skills/keeper/SKILL.md", ".claude/skills/keeper/"),
        ("plugins/db/agents/keeper.md", "${CLAUDE_PLUGIN_ROOT}/agents/keeper/"),
        ("plugins/db/more/keeper/SKILL.md", "${CLAUDE_PLUGIN_ROOT}/more/keeper/"),
    ],
)
def test_the_first_sync_offers_to_tell_an_agent_of_its_knowledge(space, site, file, index):
    publish_manual(site)
    space.write({file: OWN, f"plugins/db/{PLUGIN}": '{"skills": "./more/"}'})
    space.run(f"knowledge init keeper --url {site.url}/docs/")
    space.run(f"knowledge promote keeper --url {site.url}/docs/backup.html")
    paused = space.json(f"knowledge sync keeper {LOCAL}", 3)
    assert [change["kind"] for change in paused["changes"] if change["file"] == file] == ["safe"]
    assert space.read(file) == OWN
    space.resume({"q1": "yes"})
    assert space.read(file).startswith(OWN)
    assert f"`{index}knowledge/index.md`" in space.read(file)
    command = space.read(file).split("`")[1].removeprefix("aida ").replace("QUESTION", "restore")
    assert "lost data" in space.run(command.replace("${CLAUDE_PLUGIN_ROOT}", "plugins/db")).stdout


def test_removed_lines_stay_away_until_wire_and_follow_a_move(space, site):
    publish_manual(site)
    file, own = "agents/keeper/keeper.md", "\ufeff" + OWN.replace("\n", "\r\n")
    space.write({file: own})
    for page in ("backup", "replicas"):
        space.write({file: own})
        space.run(f"knowledge promote keeper --url {site.url}/docs/{page}.html")
        space.run(f"knowledge sync keeper --yes {LOCAL}")
    assert (space.read(file), space.json("knowledge audit keeper")["not_wired"]) == (own, [file])
    space.run("knowledge wire --all")
    assert space.read(file).startswith(own + "\r\n\r\n## Knowledge\r\n")
    assert space.json("knowledge wire keeper")["changes"] == []
    (space.root / ".claude").mkdir()
    (space.root / "agents").rename(space.root / ".claude/agents")
    space.run("knowledge wire keeper")
    assert (
        space.read(f".claude/{file}").count("index.md") == space.read(f".claude/{file}").count("`.claude/agents/") == 1
    )


@pytest.mark.parametrize(
    ("present", "flags", "made"),
    [
        ([".claude/agents/other.md", "agents/old/knowledge/a.md"], "", ".claude/agents/new.md"),
        (["CLAUDE.md"], "", ".claude/agents/new.md"),
        ([".claude/settings.json", "agents/old/knowledge/a.md"], "", "agents/new/new.md"),
        ([PLUGIN, ".claude/agents/other.md"], "", "agents/new/new.md"),
        ([], "--skill", ".claude/skills/new/SKILL.md"),
        ([PLUGIN], "--skill", "skills/new/SKILL.md"),
    ],
)
def test_init_makes_it_where_it_is_loaded_or_says_so(space, present, flags, made):
    space.write(dict.fromkeys(present, "{}"))
    notices = space.run(f"knowledge init new --description Backups {flags}").stderr
    assert "aida knowledge search" in space.read(made)
    assert find_agent(space.root, "new").definition == made
    assert ("once you move" in notices) == (".claude/settings.json" in present)


def test_notes_and_readmes_are_no_agents_and_namesakes_stay_apart(space):
    pages = ("agents/keeper/knowledge/note.md", "agents/keeper/keeper.md", "skills/keeper/SKILL.md")
    space.write(dict.fromkeys(pages, OWN) | {"agents/README.md": "", "agents/keeper/examples/one.md": "# One"})
    assert [agent.name for agent in all_agents(space.root)] == ["keeper", "skills/keeper"]
