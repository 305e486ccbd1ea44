"""The judgment of which statements in a batch of passages cannot both hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from aida.judges.embedded.encoder import Encoder, Vectors
from aida.judges.language_model import MAX_PROMPT_CHARACTERS, LanguageModel
from aida.judges.task import CERTAINTY, BadReplyError, Confidence, Schema, Task, named
from aida.judges.undecided import Undecided
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Progress
from aida.primitives.core.text import shorten
from aida.primitives.kb.passages.cutting import Corpus
from aida.primitives.kb.passages.ledger import Clash
from aida.primitives.kb.passages.passage import Passage
from aida.primitives.kb.passages.planning import Planner
from aida.primitives.kb.passages.quotes import Anchor, locate, statements

_LONGEST_REASON = 600
_LEAST_ROOM = 3000
_BYTES_A_TOKEN = 3.4


class Quote(Schema):
    file: str
    line: int
    quote: str


class ConflictReply(Schema):
    reason: str
    confidence: Confidence
    first: Quote
    second: Quote


class BatchReply(Schema):
    conflicts: list[ConflictReply]


@dataclass(frozen=True)
class BatchTask(Task[BatchReply]):
    kind = "contradictions"
    template = "contradiction"
    schema = BatchReply

    passages: list[Passage]
    changes: list[dict[str, Any]] | None = None
    """In the review of a change: the `file`, `line` and `text` of each new sentence, and what it `was`."""

    def items(self) -> list[dict[str, Any]]:
        return [
            {"file": one.file, "line": one.sentences[0].line, "last_line": last.line + last.source.count("\n")}
            for one in self.passages
            for last in one.sentences[-1:]
        ]

    def reply_tokens(self) -> int:
        return _reply_tokens(self.prompt_tokens())

    def check(self, verdict: BatchReply) -> None:
        self.clashes(verdict)

    def clashes(self, verdict: BatchReply) -> list[Clash]:
        clashes, faults, by_key = [], [], {one.key: one for one in self.passages}
        for number, conflict in enumerate(verdict.conflicts):
            try:
                first, second = self._anchor(conflict.first), self._anchor(conflict.second)
                if not statements(first, second, by_key):
                    raise BadReplyError("the two quotes overlap; quote two clauses, or leave the entry out")
            except BadReplyError as error:
                faults.append(f"conflicts[{number}]: {error}")
                continue
            reason = shorten(conflict.reason, _LONGEST_REASON)
            clashes.append(Clash(first, second, CERTAINTY[conflict.confidence], reason))
        if faults:
            raise BadReplyError(named(faults))
        return clashes

    def _anchor(self, side: Quote) -> Anchor:
        passages = [passage for passage in self.passages if passage.file == side.file]
        if not passages:
            raise BadReplyError(f"no passage is from `{shorten(side.file, 200)}`; give `file` as its <note> does")
        if anchor := locate(side.quote, side.line, passages):
            return anchor
        raise BadReplyError(
            f"“{shorten(side.quote, 80)}” is not in the passages of {side.file}; "
            "copy the quote word for word from a numbered paragraph"
        )


def _reply_tokens(prompt_tokens: int) -> int:
    return min(2000, 400 + prompt_tokens // 12)


def planner_for(model: LanguageModel, corpus: Corpus, progress: Progress, *, of_changes: bool = False) -> Planner:
    """One whose batches fit the model's context."""

    def embed(texts: list[str]) -> Vectors | None:
        try:
            with progress.task("Reading passages", len(texts)) as advance:
                return Encoder(progress).encode(texts, advance)
        except AidaError as error:
            progress.notice(f"Passages are matched by their words alone, which finds a little less. {error}")
            return None

    empty = BatchTask([], [] if of_changes else None)
    free = model.context_tokens - empty.prompt_tokens() - _reply_tokens(model.context_tokens)
    room = min(MAX_PROMPT_CHARACTERS - len(empty.prompt.whole) - 100, int(free * _BYTES_A_TOKEN))
    if room < _LEAST_ROOM:
        raise AidaError(
            f"A context of {model.context_tokens:,} tokens is too small to compare passages in. "
            "Give the model at least 4,096, and say so with --context-tokens."
        )
    return Planner(corpus, room, embed, progress)


def read_batches(
    model: LanguageModel, tasks: Sequence[BatchTask], progress: Progress, max_calls: int
) -> list[list[Clash] | Undecided]:
    """One result per task, in order."""
    with progress.task("Judging passages", sum(len(task.passages) for task in tasks)) as advance:
        replies = model.ask(tasks, advance, max_calls=max_calls)
    return [
        reply if isinstance(reply, Undecided) else task.clashes(reply)
        for task, reply in zip(tasks, replies, strict=True)
    ]
