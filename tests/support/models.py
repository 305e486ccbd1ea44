"""Replies in the shapes of the Anthropic and OpenAI APIs."""

import json
import re

from tests.support.assistant import curation, shown
from tests.support.site import Reply


def claude_reply(content, stop_reason="end_turn"):
    text = content if isinstance(content, str) else json.dumps(content)
    usage = {"input_tokens": 30, "output_tokens": 7, "cache_read_input_tokens": 100, "cache_creation_input_tokens": 0}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "m", "stop_reason": stop_reason}
    return Reply(message | {"content": [{"type": "text", "text": text}], "usage": usage})


def claude_error(status):
    return Reply({"type": "error", "error": {"type": "error", "message": "no"}}, status, {"Retry-After": "0"})


def openai_reply(content, finish_reason="stop"):
    message = {"role": "assistant", "content": content if isinstance(content, str) else json.dumps(content)}
    usage = {"prompt_tokens": 30, "completion_tokens": 7}
    return Reply({"choices": [{"message": message, "finish_reason": finish_reason}], "usage": usage})


def use_claude(monkeypatch, site, reply):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "test-key")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", site.url)
    site.pages["/v1/messages"] = reply


def tagged(request, tag):
    """The JSON that the user's message holds between these tags."""
    return json.loads(re.search(f"<{tag}>(.*?)</{tag}>", request.json["messages"][-1]["content"], re.DOTALL)[1])


def pages_in(body):
    """Those that a request to curate shows."""
    return shown({"prompt": body["messages"][-1]["content"]}, "page")


def curating(reply=claude_reply, *stop, **changes):
    """A server's route that gives every page of a batch the same verdict: by default, to keep it in ops.md."""
    return lambda request: reply(curation(pages_in(request.json), **changes), *stop)
