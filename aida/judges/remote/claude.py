"""Claude, through the anthropic SDK."""

import os
from functools import cached_property
from typing import TYPE_CHECKING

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
from aida.judges.task import BadReplyError
from aida.primitives.core.errors import AidaError
from aida.primitives.core.retry_after import seconds_asked
from aida.primitives.core.text import shorten

if TYPE_CHECKING:
    import anthropic

NEEDS_SERVER = False
DEFAULT_MODEL = "claude-sonnet-5-6"
_CONTEXT_TOKENS = 200_000


def is_default() -> bool:
    return bool(os.environ.get("ANTHROPIC_API_KEY"))


def connect(setup: Setup) -> LanguageModel:
    if not (is_default() or os.environ.get("ANTHROPIC_AUTH_TOKEN")):
        raise AidaError("The Claude judge needs a key. Set ANTHROPIC_API_KEY, or use --judge embedded.")
    return Claude(setup)


class Claude(ServedModel):
    def __init__(self, setup: Setup) -> None:
        self._model = setup.model or DEFAULT_MODEL
        self._base_url = setup.base_url or os.environ.get("ANTHROPIC_BASE_URL") or "https://api.anthropic.com"
        identity = f"claude {self._base_url} {self._model}"
        super().__init__(setup, self._model, identity, context_tokens=_CONTEXT_TOKENS, concurrency=4)

    @cached_property
    def _client(self) -> "anthropic.Anthropic":
        import anthropic

        # tenacity retries; the SDK's own retries would multiply them.
        with usable_proxy():
            return anthropic.Anthropic(base_url=self._base_url, max_retries=0, timeout=TIMEOUT_SECONDS)

    def close(self) -> None:
        if "_client" in vars(self):
            self._client.close()
        super().close()

    def complete(self, request: Request) -> str:
        import anthropic

        schema, (system, prompt), max_tokens = request.schema, request.prompt, request.max_tokens
        try:
            message = self._client.messages.create(
                model=self._model,
                max_tokens=max_tokens,
                system=[{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}],
                messages=[{"role": "user", "content": prompt}],
                output_config={"format": {"type": "json_schema", "schema": anthropic.transform_schema(schema)}},
            )
        except anthropic.APIStatusError as error:
            raise self._failure(error) from None
        except anthropic.APIError as error:
            raise ServiceError(
                f"Claude cannot be reached at {self._base_url}{through_proxy(self._base_url)} ({error})", retryable=True
            ) from None
        except ValueError:
            raise BadReplyError("the server's reply is not JSON") from None
        if not isinstance(message, anthropic.types.Message) or message.usage is None:
            raise BadReplyError("the server's reply is not a message of the Anthropic API")
        self.count(
            input_tokens=message.usage.input_tokens,
            output_tokens=message.usage.output_tokens,
            cache_read_tokens=message.usage.cache_read_input_tokens,
            cache_write_tokens=message.usage.cache_creation_input_tokens,
        )
        if message.stop_reason == "max_tokens":
            raise CutOffError(f"Claude's reply was cut off at {max_tokens:,} tokens")
        if message.stop_reason == "refusal":
            raise BadReplyError("Claude refused to answer")
        if message.stop_reason != "end_turn":
            raise BadReplyError(f"Claude stopped early ({message.stop_reason})")
        return "".join(block.text for block in message.content if block.type == "text")

    def _failure(self, error: "anthropic.APIStatusError") -> Exception:
        status = error.status_code
        if status in (401, 403):
            return AidaError(
                f"Anthropic refused the key (HTTP {status}). Check ANTHROPIC_API_KEY, or use --judge embedded."
            )
        if status == 404:
            return AidaError(
                f"{self._client.base_url} knows no model `{self._model}` (HTTP 404). Name another with --model."
            )
        return ServiceError(
            f"Claude answered HTTP {status}: {shorten(error.message, 200)}",
            retryable=status in (408, 409, 429) or status >= 500,
            retry_after=seconds_asked(error.response.headers.get("retry-after")),
        )
