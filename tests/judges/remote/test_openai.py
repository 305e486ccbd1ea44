import json
import os
import socket
from contextlib import closing

import httpx
import pytest
from pydantic import Field

from aida.judges.choice import Judge
from aida.judges.curation import judge_pages
from aida.judges.language_model import Setup
from aida.judges.remote._server import Request
from aida.judges.remote.openai import connect
from aida.judges.task import Schema
from aida.judges.undecided import Undecided
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.knowledge.brief import Brief
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.knowledge.page_verdict import PageVerdict
from aida.prompts import Prompt
from tests.support.assistant import curation
from tests.support.models import openai_reply, pages_in


def keep(request, finish_reason="stop"):
    verdict = curation(pages_in(json.loads(request.content)), confidence="low", file="knowledge/ops")
    return httpx.Response(200, json=openai_reply(verdict, finish_reason).body)


@pytest.fixture
def route(respx_mock):
    return respx_mock.post("http://models.example/v1/chat/completions")


@pytest.fixture
def judge(tmp_path):
    def judge(pages=1, base_url="http://models.example", text="Text", **flags):
        (tmp_path / "aida.toml").write_text("[judge]\nconcurrency = 1\n")
        options = Options(judge="openai", model="small", base_url=base_url, **flags)
        with closing(Judge(tmp_path, options, Progress())) as chosen:
            chosen.language_model.first_wait = 0
            facts = [PageFacts(f"http://x/{number}", "Title", text) for number in range(pages)]
            return judge_pages(chosen, Brief("keeper", "Backups"), facts, lambda steps: None)

    return judge


def test_the_request_and_the_verdict(route, judge):
    route.side_effect = [httpx.Response(503), keep]
    assert judge() == [PageVerdict("On topic.", True, 0.55, "ops.md")]
    sent = json.loads(route.calls.last.request.content)
    assert (sent["model"], sent["response_format"]["json_schema"]["strict"]) == ("small", True)
    assert sent["response_format"]["json_schema"]["schema"]["properties"]["pages"]["maxItems"] == 1
    assert "authorization" not in route.calls.last.request.headers


@pytest.mark.parametrize("body", [openai_reply("{", "length").body, openai_reply("Sure!").body, {"choices": []}])
def test_a_bad_reply_is_undecided(route, judge, body):
    route.respond(json=body)
    assert isinstance(judge()[0], Undecided)


def test_a_dead_server_is_given_up_on(route, judge):
    route.side_effect = httpx.ConnectError("refused")
    assert all("--base-url" in result.reason for result in judge(500))
    assert route.call_count == 16


def test_an_unknown_model_stops_the_run(route, judge):
    route.respond(404, text="no such model")
    with pytest.raises(AidaError, match="--model"):
        judge()


def test_parameters_that_a_server_rejects_are_left_out(route, judge):
    def reasoning_model(request):
        unsupported = [name for name in ("max_tokens", "temperature") if name in json.loads(request.content)]
        error = {"error": {"message": f"Unsupported parameter: {unsupported[:1]}"}}
        return httpx.Response(400, json=error) if unsupported else keep(request)

    route.side_effect = reasoning_model
    assert all(verdict.keep for verdict in judge(60))
    assert route.call_count == 2 + 3
    assert "max_completion_tokens" in json.loads(route.calls.last.request.content)


def test_no_length_limit_is_sent_in_a_schema(route, tmp_path):
    class Long(Schema):
        reason: str = Field(max_length=2000)

    route.respond(json=openai_reply({"reason": "Yes."}).body)
    with closing(connect(Setup(tmp_path, Progress(), model="small", base_url="http://models.example"))) as model:
        model.complete(Request(Long, Prompt("Say yes.", ""), 100, {}))
    assert b"maxLength" not in route.calls.last.request.content


def test_tasks_are_cut_to_the_default_context_of_ollama(respx_mock, judge):
    route = respx_mock.post("http://models.example:11434/v1/chat/completions").mock(side_effect=keep)
    assert all(verdict.keep for verdict in judge(60, "http://models.example:11434"))
    for call in route.calls:
        sent = json.loads(call.request.content)
        assert sum(len(message["content"]) for message in sent["messages"]) / 3.5 + sent["max_tokens"] <= 4096


def test_a_server_with_a_smaller_context_says_what_to_set(route, judge):
    route.respond(400, json={"error": {"message": "request exceeds the available context size", "n_ctx": 2048}})
    with pytest.raises(AidaError, match="--context-tokens 2048"):
        judge()


def test_a_prompt_that_the_server_cut_short_gives_no_verdict(route, judge):
    route.side_effect = lambda sent: httpx.Response(200, json=keep(sent).json() | {"usage": {"prompt_tokens": 2048}})
    with pytest.raises(AidaError, match="it read 2,048 of about"):
        judge(25, text="word " * 100)


def test_a_task_that_cannot_fit_is_not_sent(judge):
    assert "--context-tokens" in judge(context_tokens=500)[0].reason


def test_a_proxy_that_fails_is_named(judge, site, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("ALL_PROXY", site.url.replace("http", "socks4"))
    with pytest.raises(AidaError, match="ALL_PROXY"):
        judge(base_url=site.url)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{closed.getsockname()[1]}")
        assert "through the proxy in ALL_PROXY" in judge(base_url=site.url)[0].reason
