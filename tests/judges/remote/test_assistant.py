"""A scripted assistant drives the real command line."""

import json
import os
import shutil
import sqlite3

import pytest

from tests.support.agent import KNOWLEDGE, decisions, make_agent
from tests.support.assistant import ASSISTANT, curation, hand_in, read_tasks, shown, work_through
from tests.support.conflicts import disagreeing
from tests.support.site import html_page
from tests.support.workspace import LOCAL

CURATE = f"knowledge curate keeper {ASSISTANT} {LOCAL}"
NOTES = {
    "backup.md": "# Nightly backup\n\nSnapshots are kept for 30 days.\n",
    "storage.md": "# Storage plan\n\nSnapshots are kept for 14 days.\n",
}


def keep_all(task):
    return curation(task["items"])


def conflict(task):
    return disagreeing(task["prompt"])


def delete_cache():
    shutil.rmtree(os.environ["XDG_CACHE_HOME"])


@pytest.fixture
def paused(space, site):
    """A run with three tasks."""
    make_agent(space, site)
    site.pages |= {f"/docs/{n}.html": html_page(f"Page {n}", f"Words about topic {n}.") for n in range(70)}
    site.pages["/docs/llms.txt"] += "".join(f"- [{n}]({n}.html)\n" for n in range(70))
    space.run(f"knowledge discover keeper {LOCAL}")
    before = space.snapshot()
    report = space.json(CURATE, 3)
    assert space.snapshot() == before
    return report


def test_a_run_pauses_with_whole_tasks_and_ends_with_their_verdicts(space, paused):
    assert (paused["status"], paused["questions"]) == ("paused", [])
    assert [(task["id"], task["kind"]) for task in paused["tasks"]] == [(f"t{n}", "curate") for n in (1, 2, 3)]
    for task in read_tasks(space, paused):
        assert list(task) == ["id", "kind", "prompt", "schema", "items"]
        assert "Backups, restore" in task["prompt"]
        assert task["items"] == [{"id": page["id"], "url": page["url"]} for page in shown(task, "page")]
    assert f"aida resume {paused['run']} --verdicts" in space.run(f"task {paused['run']} t1").stdout
    assert f"aida task {paused['run']} t1" in space.run("resume", 3).stdout
    done = work_through(space, paused, keep_all)
    assert (done["run"], done["judge"], len(done["decided"])) == (paused["run"], "assistant", 73)
    assert {(one["decided_by"], one.get("locked", False)) for one in decisions(space).values()} == {("llm", False)}
    assert "is done" in space.refused(f"task {paused['run']} t1")


def test_no_verdict_is_asked_for_twice(space, paused):
    first, *rest = read_tasks(space, paused)
    report = hand_in(space, paused["run"], {"t1": keep_all(first)}, 3)
    assert report["tasks"] == paused["tasks"][1:]
    delete_cache()
    space.write({f"{KNOWLEDGE}/mine.md": "# A note that changes every prompt\n"})
    space.run(f"knowledge promote keeper --url {first['items'][0]['url']}")
    assert len(hand_in(space, paused["run"], {task["id"]: keep_all(task) for task in rest}, 0)["decided"]) == 72


def test_a_new_run_takes_verdicts_from_the_cache_and_keeps_them(space, paused):
    hand_in(space, paused["run"], {"t1": keep_all(read_tasks(space, paused)[0])}, 3)
    space.run(f"undo {paused['run']} --yes")
    again = space.json(CURATE, 3)
    assert len(again["tasks"]) == 2
    delete_cache()
    assert hand_in(space, again["run"], {one["id"]: keep_all(one) for one in read_tasks(space, again)}, 0)["decided"]
    assert b"Words about topic" not in (space.root / ".aida/tasks.sqlite").read_bytes()


def test_verdicts_come_from_several_processes_at_once(space, paused):
    for task in read_tasks(space, paused):
        (space.root.parent / task["id"]).write_text(json.dumps({task["id"]: keep_all(task)}))
    started = [space.spawn(f"resume {paused['run']} --json --verdicts ../{task['id']}") for task in paused["tasks"]]
    reports = [json.loads(process.communicate()[0]) for process in started]
    assert sorted(process.returncode for process in started) == [0, 3, 3]
    assert sorted(len(report["tasks"]) for report in reports) == [0, 1, 2]
    assert {one["status"] for one in decisions(space).values()} == {"in-use"}


def test_a_bad_verdict_is_refused_with_its_reason_and_the_rest_is_kept(space, paused):
    first, second, _ = read_tasks(space, paused)
    pages = first["items"]
    for verdict, reason in [
        (curation(pages[1:]), f"have no entry, and the verdict must hold all: {pages[0]['id']}"),
        (curation([*pages, pages[0]]), "more than one entry"),
        (keep_all(second), "not in this task"),
        (curation(pages, file="../../escape.md"), "no note in the agent's folder"),
        (curation(pages, verdict="perhaps"), "pages[0].verdict: Input should be 'in-use' or 'rejected'"),
        (curation(pages, locked=True), "pages[0].locked"),
        (curation(pages, reason=" "), "has no reason"),
        (curation(pages, reason="\ud800"), "schema"),
        ("yes", "the verdict: Input should be"),
    ]:
        report = hand_in(space, paused["run"], {"t1": verdict, "t2": keep_all(second)}, 3)
        assert [task["id"] for task in report["tasks"]] == ["t1", "t3"]
        assert [(one["id"], reason in one["reason"]) for one in report["refused"]] == [("t1", True)], report
    assert "Open tasks: t1, t3" in hand_in(space, paused["run"], {"t9": {}}, 3)["refused"][0]["reason"]
    assert work_through(space, report, keep_all)["status"] == "done"


def test_a_skipped_task_leaves_its_items_undecided(space, paused):
    done = work_through(space, paused, lambda task: "skip" if task["id"] == "t3" else keep_all(task))
    assert (len(done["decided"]), len(done["failed"])) == (50, 23)
    assert len(space.json(CURATE, 3)["tasks"]) == 1


def test_a_dry_run_neither_pauses_nor_keeps_verdicts(space, paused):
    assert "would pause with 3 tasks" in space.run(f"{CURATE} --dry-run", 1).stderr
    hand_in(space, paused["run"], {task["id"]: keep_all(task) for task in read_tasks(space, paused)}, 0, "--dry-run")
    assert space.json("resume", 3)["tasks"] == paused["tasks"]


def test_a_fault_on_resuming_loses_no_verdict(space, paused):
    verdicts = {task["id"]: keep_all(task) for task in read_tasks(space, paused)}
    sources = space.read(f"{KNOWLEDGE}/sources.yml")
    space.write({f"{KNOWLEDGE}/sources.yml": "a: ["})
    assert "sources.yml" in hand_in(space, paused["run"], verdicts, 2)["error"]
    delete_cache()
    assert len(space.write({f"{KNOWLEDGE}/sources.yml": sources}).json("resume")["decided"]) == 73


def test_a_verdict_approves_nothing(space, site):
    make_agent(space, site)
    report = space.json(f"knowledge refresh keeper {ASSISTANT} {LOCAL}", 3)
    assert "waits for the verdicts" in space.resume({"t1": "yes"}, 2)["error"]
    report = work_through(space, report, keep_all)
    after = hand_in(space, report["run"], {"q1": "yes"}, 3)
    assert after["questions"] == report["questions"] != []
    assert "never answers a question" in after["refused"][0]["reason"]
    assert not (space.root / KNOWLEDGE / "ops.md").exists()
    space.resume({"q1": "yes"})
    assert "A backup copies" in space.read(f"{KNOWLEDGE}/ops.md")


@pytest.mark.parametrize(("text", "problem"), [("{", "not valid JSON"), ("[]", "not an object")])
def test_a_file_that_holds_no_verdicts_is_refused(space, text, problem):
    assert problem in space.write({"v.json": text}).refused("resume --verdicts v.json")


def test_a_newer_store_is_refused(space, paused):
    database = sqlite3.connect(space.root / ".aida/tasks.sqlite")
    database.execute("PRAGMA user_version = 2")
    database.close()
    assert "Upgrade aida" in space.refused("resume")


@pytest.mark.parametrize("command", ["check --contradictions", "dream lint", "dream", "report --contradictions"])
def test_every_search_for_contradictions_pauses(space, command):
    before = space.write(NOTES).snapshot()
    report = space.json(f"kb {command} {ASSISTANT}", 3)
    assert ([task["kind"] for task in report["tasks"]], space.snapshot()) == (["contradictions"], before)
    assert "health" not in report
    done = work_through(space, report, conflict)
    assert done["run"] == report["run"]
    assert "14 days" in (space.read("aida-report.html") if "report" in command else json.dumps(done["findings"]))


def test_a_resumed_check_keeps_its_flags(space):
    command = f"kb check --only contradiction --fail-on warning {ASSISTANT}"
    (task,) = read_tasks(space, space.write(NOTES).json(command, 3))
    space.write({"../v.json": json.dumps({"t1": conflict(task)})})
    assert "14 days" in space.run("resume --verdicts ../v.json", 1).stdout
    assert [finding["rule"] for finding in space.json(command, 1)["findings"]] == ["contradiction"]
    assert [run["status"] for run in space.json("history")["runs"]] == ["done"]


def test_a_budget_holds_over_the_pause(space, site):
    make_agent(space, site)
    report = space.json(
        f"knowledge refresh keeper --yes {ASSISTANT} {LOCAL} --context-tokens 1300 --token-budget 1300", 3
    )
    assert len(report["tasks"]) == 1
    done = hand_in(space, report["run"], {"t1": keep_all(read_tasks(space, report)[0])}, 1)
    assert done["decided"]
    assert "budget" in done["failed"][0]["reason"]


def test_an_interview_alternates_between_tasks_and_questions(space):
    role = "id: job\ntype: experience\npeople: [zoe]\ntitle: Analyst\nstart: 2019\nend: 2022\n"
    profile = "id: zoe\ntype: profile\nname: Zoë\nphone: SECRET\nprivate: [phone]\n"
    space.write({"kb/profiles/zoe.yaml": profile, "kb/experiences/job.yaml": role})

    def answer(task):
        assert "SECRET" not in json.dumps(task)
        if task["kind"] == "interview-question":
            return {"reasoning": "Plain.", "question": "What did you achieve?"}
        findings = [{"entry": "this", "field": "achievements", "quotes": ["cut errors by 25%"]}]
        return {"reasoning": "One fact.", "intent": "answer", "findings": findings, "follow_up": ""}

    report = work_through(space, space.json(f"career interview zoe {ASSISTANT}", 3), answer)
    assert report["questions"][0]["text"] == "What did you achieve?"
    for said in ("Well, I cut errors by 25%", "stop", "yes"):
        report = work_through(space, space.resume({report["questions"][0]["id"]: said}, None), answer)
    assert report["status"] == "done"
    assert "text: cut errors by 25%" in space.read("kb/experiences/job.yaml").replace("- cut", "text: cut")
