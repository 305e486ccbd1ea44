"""A scripted assistant drives the real MCP client."""

import json
import threading

import anyio
import pytest
from mcp.types import ElicitResult

from aida.primitives.changes.lock import claim_run
from tests.support.agent import decisions, make_agent, write_decisions
from tests.support.assistant import ASSISTANT, curation
from tests.support.conflicts import disagreeing
from tests.support.mcp import MODES, talk, whole
from tests.support.models import curating, openai_reply
from tests.support.site import html_page
from tests.support.workspace import LOCAL


def discovered(space, site, pages):
    make_agent(space, site)
    site.pages |= {f"/docs/{n}.html": html_page(f"Page {n}", f"Words about topic {n}.") for n in range(pages)}
    site.pages["/docs/llms.txt"] += "".join(f"- [{n}]({n}.html)\n" for n in range(pages))
    space.run(f"knowledge discover keeper {LOCAL}")


def choosing(choice, forms):
    """A person who gives this answer to every question."""

    def person(form):
        forms.append(form)
        names = form.requested_schema["properties"]
        return ElicitResult(action="accept", content={name: "My reason." if "." in name else choice for name in names})

    return person


async def work_through(client, report, answer):
    """Read and answer all tasks side by side, round after round."""
    while report.get("tasks"):
        results = []

        async def work(run, name, results=results):
            verdict = answer(await whole(client, "task", run=run, id=name))
            results.append(await whole(client, "submit_verdicts", run=run, verdicts={name: verdict}))

        async with anyio.create_task_group() as group:
            for task in report["tasks"]:
                group.start_soon(work, report["run"], task["id"])
        assert not any(result["refused"] for result in results)
        report = next((one for one in results if not one["tasks"]), None) or await whole(
            client, "resume", run=report["run"]
        )
    return report


def test_an_assistant_curates_and_syncs_and_the_person_corrects_a_verdict(space, site):
    discovered(space, site, 190)
    forms, url = [], f"{site.url}/docs/replicas.html"

    def keep_backups(task):
        return curation(task["items"], lambda page: "backup" in page["url"])

    async def assistant(client):
        paused = await whole(client, "knowledge_curate", agent="keeper")
        assert (paused["status"], paused["decided"], "submit_verdicts" in paused["next"]) == ("paused", [], True)
        refused = await whole(client, "submit_verdicts", run=paused["run"], verdicts={"t1": {"pages": []}, "q1": "yes"})
        assert ([one["id"] for one in refused["refused"]], refused["tasks"]) == (["t1", "q1"], paused["tasks"])
        done = await work_through(client, paused, keep_backups)
        assert (done["status"], len(done["decided"]), forms, "advice" in done) == ("done", 193, [], False)
        await whole(client, "knowledge_review", agent="keeper", urls=[url])
        return await whole(client, "knowledge_sync", agent="keeper", yes=True)

    synced = talk(space, assistant, choosing("override", forms), flags=ASSISTANT)
    assert (len(forms), [one["status"] for one in synced["results"]]) == (1, ["changed"] * 2)
    assert [decisions(space)[name]["decided_by"] for name in ("backup", "replicas")] == ["llm", "human"]


def test_a_check_that_waits_for_verdicts_claims_no_health(space):
    space.write(
        {"a.md": "# Backup\n\nSnapshots are kept for 30 days.\n", "b.md": "# Plan\n\nSnapshots are kept for 14 days.\n"}
    )

    async def assistant(client):
        paused = await whole(client, "kb_check", contradictions=True)
        return paused, await work_through(client, paused, lambda task: disagreeing(task["prompt"]))

    paused, done = talk(space, assistant, flags=ASSISTANT)
    assert (paused["status"], paused["health"]) == ("paused", "unknown")
    assert "contradiction" in [finding["rule"] for finding in done["findings"]]


def test_a_task_that_two_runs_share_is_asked_once_but_skipped_for_one(space):
    space.write({"a.md": "# Backup\n\nSnapshots are kept for 30 days.\n", "b.md": "# Plan\n\nWe keep snapshots.\n"})

    async def assistant(client):
        skipping, answering, other = [(await whole(client, "kb_check", contradictions=True))["run"] for _ in range(3)]
        await whole(client, "submit_verdicts", run=skipping, verdicts={"t1": "skip"})
        waiting = await whole(client, "resume", run=other)
        await whole(client, "submit_verdicts", run=answering, verdicts={"t1": {"conflicts": []}})
        return waiting, await whole(client, "resume", run=other)

    waiting, done = talk(space, assistant, flags=ASSISTANT)
    assert (len(waiting["tasks"]), done["status"], done["undecided"]) == (1, "done", 0)


@pytest.mark.parametrize("mode", MODES)
def test_a_long_review_ends_after_eight_forms_with_a_bounded_result(space, site, mode):
    make_agent(space, site)
    verdict = {"status": "rejected", "decided_by": "llm", "reason": "It is about something else. " * 4}
    write_decisions(space, [{"url": f"{site.url}/docs/{n}.html", **verdict} for n in range(691)])
    forms = []
    report = talk(
        space, lambda client: whole(client, "knowledge_review", agent="keeper"), choosing("confirm", forms), mode
    )
    assert (len(forms), report["status"], len({one["url"] for one in report["questions"]})) == (8, "paused", 611)


@pytest.mark.parametrize("mode", MODES)
def test_progress_comes_and_a_cancelled_call_stops_and_writes_nothing(space, site, mode):
    discovered(space, site, 190)
    space.write({"aida.toml": "[judge]\nconcurrency = 1\n"})
    released, reports, before = threading.Event(), [], space.snapshot()

    def held(request):
        released.wait(60)
        return curating(openai_reply)(request)

    site.pages["/v1/chat/completions"] = [curating(openai_reply), held]

    async def assistant(client):
        with anyio.move_on_after(60) as call:

            async def on_progress(progress, total, message):
                reports.append((progress, message))
                if "Judging pages (openai): 25 of 193" in message:
                    call.cancel()

            await client.call_tool("knowledge_curate", {"agent": "keeper"}, progress_callback=on_progress)
        (run,) = [one["run"] for one in (await whole(client, "history"))["runs"] if "curate" in one["command"]]
        await whole(client, "history")  # the server has now read the cancellation
        released.set()
        with anyio.fail_after(60):
            while not (claim := claim_run(space.root, run)):
                await anyio.sleep(0.05)
        claim.release()
        assert (space.snapshot(), site.hits("/v1/chat/completions") <= 3) == (before, True)
        return await whole(client, "resume")

    resumed = talk(space, assistant, mode=mode, flags=f"--judge openai --model m --base-url {site.url}/v1")
    numbers = [number for number, _ in reports]
    assert (numbers, reports[-1][1].endswith("25 of 193")) == (sorted(set(numbers)), True)
    assert len(resumed["decided"]) == 193


ZOE = {
    "kb/profiles/zoe.yaml": "id: zoe\ntype: profile\nname: Zoë\nphone: SECRET\nprivate: [phone]\n",
    "kb/experiences/job.yaml": "id: job\ntype: experience\npeople: [zoe]\ntitle: Analyst\nstart: 2019\nend: 2022\n",
}


def test_an_interview_is_relayed_and_only_the_person_can_save_it(space):
    before, forms = space.write(ZOE).snapshot(), []

    async def assistant(client):
        report = await whole(client, "career_interview", person="zoe", relay=True)
        assert ("Analyst" in report["questions"][0]["text"], "career_answer" in report["next"]) == (True, True)
        for words in ("Cut billing errors by 25%", "stop"):
            said = {"run": report["run"], "question": report["questions"][0]["id"], "words": words}
            report = await whole(client, "career_answer", **said)
        return await client.call_tool(
            "career_answer", said | {"question": report["questions"][0]["id"], "words": "yes"}
        )

    def declining(form):
        forms.append(form.message)
        return ElicitResult(action="decline")

    assert (talk(space, assistant, declining).is_error, space.snapshot()) == (True, before)
    assert ["Save your answers" in form for form in forms] == [True]
    talk(space, lambda client: whole(client, "resume"), choosing("yes", []))
    assert "Cut billing errors by 25%" in space.read("kb/experiences/job.yaml")


def test_an_import_is_corrected_in_a_form_and_its_text_stays_from_the_model(space):
    space.write({"cv.md": "# Ina Roth\nSECRET@example.org\n## Experience\nBaker, Crumbs Ltd, 2019 to 2022\n"})
    steps = [("edit", {"entry": "2", "field": "title", "value": "Head Baker"}), ("yes", {})]

    def person(form):
        choice, details = steps.pop(0)
        names = form.requested_schema["properties"]
        return ElicitResult(
            action="accept",
            content={name: details.get(name.rpartition(".")[2], "") if "." in name else choice for name in names},
        )

    report = talk(space, lambda client: whole(client, "career_import", file="cv.md", review=True), person)
    assert "SECRET" not in json.dumps(report)
    assert json.loads(space.run("career export ina-roth").stdout)["work"][0]["position"] == "Head Baker"


def test_an_answer_is_read_back_in_a_form(space):
    replies, forms = ["Cut billing errors by 25%", "back", "Hired 4 analysts", "keep", "stop", "yes"], []

    def person(form):
        forms.append(form.message)
        reply = replies.pop(0)
        return ElicitResult(
            action="accept", content={name: reply for name in form.requested_schema["properties"] if "." not in name}
        )

    talk(space.write(ZOE), lambda client: whole(client, "career_interview", person="zoe", read_back=True), person)
    assert "This would be recorded" in forms[1]
    saved = space.read("kb/experiences/job.yaml")
    assert ("Hired 4 analysts" in saved, "billing" in saved) == (True, False)


def test_a_question_about_what_is_private_is_neither_shown_nor_relayed(space):
    job = ZOE["kb/experiences/job.yaml"].replace("Analyst", "SECRET") + "private: [title]\n"

    async def assistant(client):
        report = await whole(client, "career_interview", person="zoe")
        said = {"run": report["run"], "question": report["questions"][0]["id"], "words": "Much"}
        return report, await client.call_tool("career_answer", said)

    report, relayed = talk(space.write(ZOE | {"kb/experiences/job.yaml": job}), assistant)
    assert (report["questions"][0]["text"], relayed.is_error) == ("For the person alone.", True)
    assert "SECRET" not in json.dumps(report)
