"""Any server that speaks OpenAI's chat completions: Ollama, llama.cpp, vLLM."""

import os
import re
from typing import Any
from urllib.parse import urlsplit

import httpx

from aida.judges.language_model import LanguageModel, Setup
from aida.judges.remote._server import (
    TIMEOUT_SECONDS,
    CutOffError,
    Request,
    ServedModel,
    ServiceError,
    through_proxy,
    usable_proxy,
)
from aida.judges.task import BadReplyError, estimate_tokens
from aida.primitives.core.errors import AidaError
from aida.primitives.core.retry_after import seconds_asked
from aida.primitives.core.text import shorten

NEEDS_SERVER = True
_CONTEXT_TOKENS = 32_768
# Other servers refuse a prompt that is too long. Ollama cuts it short in silence, so its default is assumed.
_OLLAMA_PORT, _OLLAMA_CONTEXT_TOKENS = 11434, 4096
_TOO_LONG = re.compile(r"context[ _](?:size|length|window)", re.IGNORECASE)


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
        self._unsupported: set[str] = set()
        key = os.environ.get("OPENAI_API_KEY")
        with usable_proxy():
            self._client = httpx.Client(
                headers={"Authorization": f"Bearer {key}"} if key else {},
                timeout=httpx.Timeout(TIMEOUT_SECONDS, connect=10),
            )
        context = _OLLAMA_CONTEXT_TOKENS if urlsplit(base_url).port == _OLLAMA_PORT else _CONTEXT_TOKENS
        super().__init__(setup, model, f"openai {self._url} {model}", context_tokens=context, concurrency=2)

    def close(self) -> None:
        self._client.close()
        super().close()

    def complete(self, request: Request) -> str:
        response = self._post(request)
        self._refuse_failure(response)
        try:
            reply = response.json()
            choice, usage = reply["choices"][0], reply.get("usage") or {}
            text, refusal = choice["message"].get("content"), choice["message"].get("refusal")
            stop, sent = choice.get("finish_reason"), estimate_tokens(request.prompt.whole)
            read = int(usage.get("prompt_tokens") or sent)
            self.count(input_tokens=read, output_tokens=usage.get("completion_tokens") or estimate_tokens(text or ""))
        except (ValueError, LookupError, TypeError, AttributeError):
            raise BadReplyError("the server's reply is not a chat completion") from None
        if read in (2048, 4096, 8192, 16_384) and sent > 1.5 * read:
            raise self._context_error(f"it read {read:,} of about {sent:,} tokens", read)
        if refusal or stop == "content_filter":
            raise BadReplyError("the model refused to answer")
        if stop == "length" or not isinstance(text, str):
            raise CutOffError(f"the model's reply was cut off at {request.max_tokens:,} tokens or its context's end")
        return text

    def _post(self, request: Request) -> httpx.Response:
        """OpenAI's reasoning models answer 400 to two usual parameters, and name them. Those are then left out."""
        while True:
            body = self._body(request)
            try:
                response = self._client.post(self._url, json=body)
            except httpx.HTTPError as error:
                raise ServiceError(
                    f"{self._url} cannot be reached{through_proxy(self._url)} ({error}); "
                    "start the server, or check --base-url",
                    retryable=True,
                ) from None
            if response.status_code != httpx.codes.BAD_REQUEST or _TOO_LONG.search(response.text):
                return response
            named = {name for name in ("max_tokens", "temperature") if name in body and name in response.text}
            if not named:
                return response
            self._unsupported |= named

    def _body(self, request: Request) -> dict[str, Any]:
        schema = _without_lengths(request.schema.model_json_schema())
        for name, length in request.list_lengths.items():
            schema["properties"][name] |= {"minItems": length, "maxItems": length}
        shape = {"name": request.schema.__name__, "strict": True, "schema": schema}
        return {
            "model": self.name,
            "max_completion_tokens" if "max_tokens" in self._unsupported else "max_tokens": request.max_tokens,
            **({} if "temperature" in self._unsupported else {"temperature": 0}),
            "messages": [{"role": role, "content": text} for role, text in request.prompt._asdict().items()],
            "response_format": {"type": "json_schema", "json_schema": shape},
        }

    def _refuse_failure(self, response: httpx.Response) -> None:
        status, said = response.status_code, shorten(response.text, 200)
        if status in (401, 403):
            raise AidaError(f"{self._url} refused the key (HTTP {status}). Set OPENAI_API_KEY to one that it accepts.")
        if status == 404:
            raise AidaError(f"{self._url} answered HTTP 404 ({said}). Check --base-url and --model.")
        if not response.is_success and _TOO_LONG.search(response.text):
            size = re.search(r'"n_ctx":\s*(\d+)', response.text)
            raise self._context_error(said, int(size[1]) if size else None)
        if not response.is_success:
            raise ServiceError(
                f"the server answered HTTP {status}: {said}",
                retryable=status in (408, 429) or status >= 500,
                retry_after=seconds_asked(response.headers.get("retry-after")),
            )

    def _context_error(self, evidence: str, size: int | None) -> AidaError:
        """A server's own count may exceed the estimate, and then its true size is no remedy."""
        smaller = size if size and size < self.context_tokens else self.context_tokens // 2
        return AidaError(
            f"A task is too long for the context of {self.name} ({evidence}). Tasks were cut for "
            f"{self.context_tokens:,} tokens: add --context-tokens {smaller}, or give the server a larger context."
        )


def _without_lengths(schema: Any) -> Any:
    """llama.cpp and LM Studio cannot compile a large `maxLength`. The reply is checked against it all the same."""
    if isinstance(schema, list):
        return [_without_lengths(part) for part in schema]
    if isinstance(schema, dict):
        return {key: _without_lengths(part) for key, part in schema.items() if key != "maxLength"}
    return schema
