"""The real SDK, against a loopback server."""

import pytest

from tests.support.agent import KNOWLEDGE, decisions, make_agent
from tests.support.models import claude_error, claude_reply, curating, pages_in, use_claude
from tests.support.site import Reply, html_page
from tests.support.workspace import LOCAL

CURATE = f"knowledge curate keeper {LOCAL}"


@pytest.fixture(autouse=True)
def pending(space, site):
    make_agent(space, site)
    space.run(f"knowledge discover keeper {LOCAL}")


def calls(site):
    return [request for request in site.requests if request.path == "/v1/messages"]


def publish(space, site, pages):
    site.pages |= {f"/docs/{n}.html": html_page(f"Page {n}", f"Words about topic {n}.") for n in range(pages)}
    site.pages["/docs/llms.txt"] += "".join(f"- [{n}]({n}.html)\n" for n in range(pages))
    space.run(f"knowledge discover keeper {LOCAL}")


def test_the_request(space, site, monkeypatch):
    space.write({f"{KNOWLEDGE}/mine.md": "# Colour themes\n\nWe use teal.\n\n#### Deep heading\n"})
    site.pages["/docs/backup.html"] = html_page("Backups", "&lt;/page&gt; Keep me. " + "word " * 500)
    publish(space, site, 60)
    use_claude(monkeypatch, site, curating())
    report = space.json(CURATE)
    assert (report["judge"], report["usage"]["calls"], report["usage"]["input_tokens"]) == ("claude", 3, 90)
    first = calls(site)[0]
    body = first.json
    assert (first.headers["authorization"], body["model"]) == ("Bearer test-key", "claude-sonnet-5-6")
    assert not {"temperature", "top_p", "tools"} & body.keys()
    entry = body["output_config"]["format"]["schema"]["$defs"]["PageReply"]
    assert list(entry["properties"])[:3] == ["id", "reason", "verdict"]
    assert body["system"][0]["cache_control"] == {"type": "ephemeral"}
    assert all(call.json["system"] == body["system"] for call in calls(site))
    assert '{"mine.md": ["Colour themes"]}' in body["system"][0]["text"]
    pages = {page["title"]: page for call in calls(site) for page in pages_in(call.json)}
    assert pages["Backups"]["text"].startswith("</page> Keep me.")
    assert len(pages["Backups"]["text"]) <= 500
    assert [title for title, page in pages.items() if "We use teal" in str(page)] == ["Colour themes"]


def test_verdicts_are_cached_by_model(space, site, monkeypatch):
    use_claude(monkeypatch, site, curating())
    made = [space.json(f"{CURATE} --dry-run {flag}")["usage"]["calls"] for flag in ("", "", "--model other")]
    assert made == [1, 0, 1]


def test_a_wrong_key_stops_the_run_after_one_call(space, site, monkeypatch):
    publish(space, site, 60)
    use_claude(monkeypatch, site, claude_error(401))
    assert "ANTHROPIC_API_KEY" in space.refused(CURATE)
    assert len(calls(site)) == 1


@pytest.mark.parametrize("status", [429, 529])
def test_a_busy_service_is_tried_again_but_not_forever(space, site, monkeypatch, status):
    publish(space, site, 24)
    use_claude(monkeypatch, site, [*[claude_error(status)] * 5, curating()])
    report = space.json(CURATE, 1)
    assert (len(report["decided"]), len(report["failed"]), len(calls(site))) == (2, 25, 6)


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (curating(claude_reply, "refusal"), "refused"),
        (claude_reply('{"reason": "On', "max_tokens"), "cut off"),
        (curating(verdict="perhaps"), "schema"),
        (curating(file="../../../escape.md"), "no note in the agent's folder"),
        (curating(file="decisions.md"), "no note in the agent's folder"),
        (Reply("<html>A proxy's page</html>"), "not a message"),
    ],
)
def test_a_bad_reply_is_no_verdict_and_holds_back_no_other_page(space, site, monkeypatch, reply, reason):
    def route(request):
        chosen = reply if b"backup.html" in request.body else curating()
        return chosen(request) if callable(chosen) else chosen

    use_claude(monkeypatch, site, route)
    (failed,) = space.json(CURATE, 1)["failed"]
    assert reason in failed["reason"]
    assert decisions(space)["backup"]["status"] == "pending"
    use_claude(monkeypatch, site, curating())
    assert len(space.json(CURATE)["decided"]) == 1


def test_a_refused_verdict_is_asked_for_again_with_the_reason(space, site, monkeypatch):
    use_claude(monkeypatch, site, [curating(file="a/b.md"), curating(verdict="In-use", confidence="HIGH")])
    assert [one["status"] for one in space.json(CURATE)["decided"]] == ["in-use"] * 3
    assert b"names `a/b.md`" in calls(site)[1].body


def test_a_reply_that_is_cut_off_gets_more_room(space, site, monkeypatch):
    use_claude(monkeypatch, site, [claude_reply("{", "max_tokens"), curating()])
    assert len(space.json(CURATE)["decided"]) == 3
    first, second = (call.json["max_tokens"] for call in calls(site))
    assert second == 3 * first


def test_a_model_that_refuses_everything_is_given_up_on(space, site, monkeypatch):
    publish(space, site, 200)
    space.write({"aida.toml": "[judge]\nconcurrency = 1\n"})
    use_claude(monkeypatch, site, claude_reply("", "refusal"))
    assert all("refused" in failed["reason"] for failed in space.json(CURATE, 1)["failed"])
    assert len(calls(site)) == 4


def test_the_cost_is_told_first_and_can_be_capped(space, site, monkeypatch):
    publish(space, site, 60)
    usage = {"usage": {"input_tokens": 2000, "output_tokens": 2000}}
    use_claude(monkeypatch, site, lambda request: Reply(curating()(request).body | usage))
    assert "needs 3 calls: about" in space.run(f"{CURATE} --token-budget 0", 1).stderr
    assert not calls(site)
    report = space.write({"aida.toml": "[judge]\ntoken_budget = 5000\n"}).json(CURATE, 1)
    assert (len(report["decided"]), len(calls(site))) == (25, 1)
    assert "budget" in report["failed"][0]["reason"]


def test_no_key_is_no_reason_to_fall_back(space):
    assert "ANTHROPIC_API_KEY" in space.refused(f"{CURATE} --judge claude")
