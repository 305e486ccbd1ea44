"""Any server that speaks OpenAI's chat completions: Ollama, llama.cpp, vLLM."""

import os
from typing import Any
from urllib.parse import urlsplit

import httpx

from aida.judges.language_model import LanguageModel, Setup
from aida.judges.remote._server import MAX_REPLY_TOKENS, TIMEOUT_SECONDS, ServedModel, ServiceError
from aida.judges.task import BadReplyError, Task
from aida.primitives.core.errors import AidaError
from aida.primitives.core.retry_after import seconds_asked
from aida.primitives.core.text import shorten

NEEDS_SERVER = True
_CONTEXT_TOKENS = 8192


def is_default() -> bool:
    return False


def connect(setup: Setup) -> LanguageModel:
    if not (setup.base_url and setup.model):
        raise AidaError(
            "The openai judge needs a server and a model: --base-url http://localhost:11434/v1 --model NAME"
        )
    return OpenAiCompatible(setup.model, setup.base_url, setup)


class OpenAiCompatible(ServedModel):
    def __init__(self, model: str, base_url: str, setup: Setup) -> None:
        base_url = base_url.rstrip("/").removesuffix("/chat/completions")
        self._url = f"{base_url}{'' if urlsplit(base_url).path else '/v1'}/chat/completions"
        self._model = model
        key = os.environ.get("OPENAI_API_KEY")
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=httpx.Timeout(TIMEOUT_SECONDS, connect=10),
        )
        identity = f"openai {self._url} {model}"
        super().__init__(model, identity, setup.context_tokens or _CONTEXT_TOKENS, setup.concurrency or 2)

    def close(self) -> None:
        self._client.close()
        super().close()

    def complete(self, task: Task[Any]) -> str:
        schema, (system, prompt) = task.schema, task.prompt
        shape = {"name": schema.__name__, "strict": True, "schema": schema.model_json_schema()}
        request = {
            "model": self._model,
            "max_tokens": MAX_REPLY_TOKENS,
            "temperature": 0,
            "messages": [{"role": "system", "content": system}, {"role": "user", "content": prompt}],
            "response_format": {"type": "json_schema", "json_schema": shape},
        }
        try:
            response = self._client.post(self._url, json=request)
        except httpx.HTTPError as error:
            raise ServiceError(
                f"{self._url} cannot be reached ({error}); start the server, or check --base-url", retryable=True
            ) from None
        self._refuse_failure(response)
        try:
            reply = response.json()
            choice, usage = reply["choices"][0], reply.get("usage") or {}
            self.count(input_tokens=usage.get("prompt_tokens"), output_tokens=usage.get("completion_tokens"))
            text, refusal, stop = (
                choice["message"].get("content"),
                choice["message"].get("refusal"),
                choice.get("finish_reason"),
            )
        except (ValueError, LookupError, TypeError, AttributeError):
            raise BadReplyError("the server's reply is not a chat completion") from None
        if refusal or stop == "content_filter":
            raise BadReplyError("the model refused to answer")
        if stop == "length" or not isinstance(text, str):
            raise BadReplyError("the model's reply was cut off")
        return text

    def _refuse_failure(self, response: httpx.Response) -> None:
        status, said = response.status_code, shorten(response.text, 200)
        if status in (401, 403):
            raise AidaError(f"{self._url} refused the key (HTTP {status}). Set OPENAI_API_KEY to one that it accepts.")
        if status == 404:
            raise AidaError(f"{self._url} answered HTTP 404 ({said}). Check --base-url and --model.")
        if not response.is_success:
            raise ServiceError(
                f"the server answered HTTP {status}: {said}",
                retryable=status in (408, 429) or status >= 500,
                retry_after=seconds_asked(response.headers.get("retry-after")),
            )
