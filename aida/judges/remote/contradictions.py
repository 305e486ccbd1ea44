"""The contradiction judgment, put to a language model under a budget of calls."""

import json
from collections.abc import Sequence
from contextlib import closing
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from aida.judges.contradiction import PairVerdict, Relation
from aida.judges.remote.model import MAX_TRIES, BadReplyError, LanguageModel
from aida.judges.undecided import Undecided
from aida.primitives.core.cache import Cache
from aida.primitives.core.progress import Advance, Progress
from aida.primitives.core.text import digest, shorten
from aida.primitives.kb.claims.claim import Claim, Pair
from aida.primitives.kb.claims.sentences import plain
from aida.prompts import render_prompt

_CERTAINTY = {"low": 0.55, "medium": 0.75, "high": 0.95}


class ContradictionReply(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reason: str = Field(max_length=1500)
    first_quote: str = Field(max_length=2000)
    second_quote: str = Field(max_length=2000)
    verdict: Relation
    confidence: Literal["low", "medium", "high"]


class RemoteContradictionJudge:
    def __init__(self, model: LanguageModel, identity: str, max_calls: int) -> None:
        self._model, self._identity, self._max_calls = model, identity, max_calls
        self._system = render_prompt("contradiction")

    def judge_pairs(self, pairs: Sequence[Pair], progress: Progress) -> list[PairVerdict | Undecided | None]:
        prompts = [render_prompt("contradiction_pair", first=_shown(one), second=_shown(other)) for one, other in pairs]
        keys = [digest(json.dumps([self._identity, self._system, prompt])) for prompt in prompts]
        results: list[PairVerdict | Undecided | None] = [None] * len(pairs)
        # Known verdicts are looked up before anything is asked, so that they count even when the budget is spent.
        with closing(Cache("contradictions")) as cache, progress.task("Judging pairs of claims", len(pairs)) as advance:
            known = cache.get_many(keys)
            for index, key in enumerate(keys):
                results[index] = PairVerdict(*json.loads(known[key])) if key in known else None
            waiting = [index for index, result in enumerate(results) if result is None]
            self._model.count(cached=len(pairs) - len(waiting))
            advance(len(pairs) - len(waiting))
            last_call = self._model.usage["calls"] + self._max_calls
            while waiting and (left := last_call - self._model.usage["calls"]) > 0:
                size = max(1, left // MAX_TRIES)  # retries are calls too
                wave, waiting = waiting[:size], waiting[size:]
                answers = self._ask([pairs[index] for index in wave], [prompts[index] for index in wave], advance)
                for index, answer in zip(wave, answers, strict=True):
                    results[index] = answer
                    if isinstance(answer, PairVerdict):
                        cache.put(keys[index], json.dumps([answer.relation, answer.certainty]).encode())
        return results

    def _ask(self, pairs: list[Pair], prompts: list[str], advance: Advance) -> list[PairVerdict | Undecided]:
        replies = self._model.ask_each(
            ContradictionReply, self._system, prompts, advance, lambda index, reply: _check(pairs[index], reply)
        )
        return [
            reply if isinstance(reply, Undecided) else PairVerdict(reply.verdict, _CERTAINTY[reply.confidence])
            for reply in replies
        ]


def _shown(claim: Claim) -> dict[str, Any]:
    return {
        "note": claim.file,
        "title": shorten(claim.title, 200),
        "headings": [shorten(heading, 200) for heading in claim.headings],
        "date": str(claim.date) if claim.date else None,
        "context": claim.context,
        "quote": claim.quote,
        "claim": claim.text,
    }


def _check(pair: Pair, reply: ContradictionReply) -> None:
    if reply.verdict != "contradiction":
        return
    for claim, quoted in zip(pair, (reply.first_quote, reply.second_quote), strict=True):
        if not _bare(quoted) or _bare(quoted) not in _bare(claim.quote):
            raise BadReplyError(f"the judge quoted words that are not at {claim.file}:{claim.line}")


def _bare(text: str) -> str:
    return plain(text).replace("`", "")
