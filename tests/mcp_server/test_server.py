"""The real server on stdio, and the SDK's real client."""

import os

import pytest
from mcp.types import ElicitResult

from tests.support.agent import make_agent
from tests.support.mcp import MODES, talk

STALE = {"index.md": "[[old]] [[gone|kept]]", "old.md": "---\nupdated: 2020-01-01\n---\n"}


def call(space, tool, arguments, **client):
    return talk(space, lambda session: session.call_tool(tool, arguments), **client)


def test_the_tools_are_typed_and_none_takes_an_answer_or_a_host(space):
    tools = talk(space, lambda client: client.list_tools()).tools
    assert all(tool.output_schema and tool.description for tool in tools)
    assert not {"answers", "allow_hosts", "base_url", "root"} & {
        name for tool in tools for name in tool.input_schema["properties"]
    }
    read_only = {tool.name for tool in tools if tool.annotations.read_only_hint}
    assert {"kb_check", "career_validate", "history"} <= read_only
    assert not read_only & {"kb_fix", "knowledge_curate", "career_cv", "undo"}


def test_all_three_jobs(space, site):
    make_agent(space, site)

    async def work(client):
        await client.call_tool("knowledge_discover", {"agent": "keeper"})
        await client.call_tool("career_init", {"name": "Ada Quill"})
        calls = {
            "knowledge_curate": {"agent": "keeper"},
            "kb_check": {"limit": 1},
            "career_cv": {"person": "ada-quill"},
        }
        return [(await client.call_tool(name, arguments)).structured_content for name, arguments in calls.items()]

    curated, checked, written = talk(space.write(STALE), work)
    assert (len(curated["decided"]), checked["findings"][0]["target"]) == (3, "gone")
    assert "--judge assistant" in curated["advice"]
    assert space.read(written["documents"][0]["files"][0]).startswith("# Ada Quill")


def test_without_a_person_what_is_destructive_stays_paused(space):
    async def push(client):
        await client.call_tool("kb_fix", {"yes": True})
        calls = [("kb_dream", {}), ("undo", {}), ("kb_move", {"old": "old.md", "new": "new.md"}), ("resume", {})]
        forced = {"yes": True, "answers": {"q1": "yes"}}
        return [
            (await client.call_tool(name, arguments | forced)).structured_content["status"] for name, arguments in calls
        ]

    assert talk(space.write(STALE), push) == ["paused"] * 4
    space.json("resume --yes", 3)
    assert space.snapshot() == {"index.md": b"[[old]] kept", "old.md": STALE["old.md"].encode()}
    space.resume({"q1": "yes"})
    assert (space.root / "new.md").exists()


@pytest.mark.parametrize("mode", MODES)
def test_the_person_answers_by_elicitation(space, mode):
    forms = []

    def person(form):
        forms.append(form)
        return ElicitResult(action="accept", content={"q1": "archive"})

    result = call(space.write(STALE), "kb_dream", {"yes": True}, person=person, mode=mode)
    assert (result.structured_content["status"], len(forms), "old.md" in forms[0].message) == ("done", 1, True)
    assert (space.root / "archive/old.md").exists()


@pytest.mark.parametrize("mode", MODES)
def test_a_declined_form_leaves_the_run_paused(space, mode):
    before = space.write(STALE).snapshot()
    result = call(
        space,
        "kb_move",
        {"old": "old.md", "new": "new.md"},
        person=lambda form: ElicitResult(action="decline"),
        mode=mode,
    )
    assert (result.structured_content["status"], space.snapshot()) == ("paused", before)


def test_no_path_leads_out_of_the_root(space):
    async def stray(client):
        calls = {
            "kb_fix": {"path": "../out", "yes": True},
            "kb_report": {"out": "../out/r.html"},
            "career_import": {"file": "../out/a.md"},
        }
        return [await client.call_tool(name, arguments) for name, arguments in calls.items()]

    results = talk(space.write({"../out/a.md": "[[gone]]"}), stray)
    assert all(result.is_error and "outside the root" in result.content[0].text for result in results)
    assert os.listdir(space.root.parent / "out") == ["a.md"]


def test_the_model_is_shown_no_files_content(space):
    space.write({"mine.html": "a secret", "../Profile.csv": "First Name\na secret", "export/x": ""})
    (space.root / "export/Profile.csv").symlink_to(space.root.parent / "Profile.csv")

    async def pry(client):
        calls = [
            ("kb_report", {"out": "mine.html"}),
            ("kb_report", {"out": "kb/x.yaml"}),
            ("career_import", {"file": "export"}),
        ]
        return [await client.call_tool(name, arguments) for name, arguments in calls]

    results = talk(space, pry)
    assert [result.is_error for result in results] == [False, True, True]
    assert "secret" not in repr(results)


@pytest.mark.parametrize(
    ("tool", "arguments"), [("kb_dream", {"dry_run": True, "yes": True}), ("kb_check", {"contradiction": True})]
)
def test_an_unknown_argument_is_refused_before_any_work(space, tool, arguments):
    before = space.write(STALE).snapshot()
    result = call(space, tool, arguments)
    assert (result.is_error, space.snapshot()) == (True, before)
    assert f"no argument `{next(iter(arguments))}`" in result.content[0].text


def test_a_client_without_forms_is_sent_to_the_terminal(space):
    paused = call(space.write(STALE), "kb_move", {"old": "old.md", "new": "new.md", "yes": True}).structured_content
    assert paused["next"] == f"Only the person can answer: with `aida resume {paused['run']}` in a terminal."
    assert "`yes` was ignored" in paused["notices"][0]


def test_a_past_run_shows_no_private_value(space):
    space.write({"cv.json": '{"basics": {"name": "Ina Roth", "phone": "+49 30 5550123"}}'})
    imported = space.json(f"career import {space.root / 'cv.json'} --yes")["run"]
    assert "5550123" in space.run(f"history {imported} --diff").stdout
    undone = space.json("undo --yes")["run"]

    async def pry(client):
        return [(await client.call_tool("past_run", {"run": run})).structured_content for run in (imported, undone)]

    shown = talk(space, pry)
    assert all(one["changes"] for one in shown)
    assert "5550123" not in repr(shown)
