import json
from contextlib import closing

import httpx
import pytest

from aida.judges.choice import Judge
from aida.judges.curation import judge_pages
from aida.judges.undecided import Undecided
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.knowledge.brief import Brief
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.knowledge.page_verdict import PageVerdict
from tests.support.models import openai_reply

KEEP = {"reason": "On topic.", "verdict": "in-use", "confidence": "low", "file": "knowledge/ops"}


@pytest.fixture
def route(respx_mock):
    return respx_mock.post("http://models.example/v1/chat/completions")


@pytest.fixture
def judge(tmp_path):
    def judge(pages=1):
        (tmp_path / "aida.toml").write_text("[judge]\nconcurrency = 1\n")
        options = Options(judge="openai", model="small", base_url="http://models.example")
        with closing(Judge(tmp_path, options, Progress())) as chosen:
            chosen.language_model.first_wait = 0
            facts = [PageFacts(f"http://x/{number}", "Title", "Text") for number in range(pages)]
            return judge_pages(chosen, Brief("keeper", "Backups"), facts, lambda steps: None)

    return judge


def test_the_request_and_the_verdict(route, judge):
    route.side_effect = [httpx.Response(503), httpx.Response(200, json=openai_reply(KEEP).body)]
    assert judge() == [PageVerdict("On topic.", True, 0.55, "ops.md")]
    sent = json.loads(route.calls.last.request.content)
    assert (sent["model"], sent["response_format"]["json_schema"]["strict"]) == ("small", True)
    assert "authorization" not in route.calls.last.request.headers


@pytest.mark.parametrize("body", [openai_reply(KEEP, "length").body, openai_reply("Sure!").body, {"choices": []}])
def test_a_bad_reply_is_undecided(route, judge, body):
    route.respond(json=body)
    assert isinstance(judge()[0], Undecided)


def test_a_dead_server_is_given_up_on(route, judge):
    route.side_effect = httpx.ConnectError("refused")
    assert all("--base-url" in result.reason for result in judge(50))
    assert route.call_count == 16


def test_an_unknown_model_stops_the_run(route, judge):
    route.respond(404, text="no such model")
    with pytest.raises(AidaError, match="--model"):
        judge()
