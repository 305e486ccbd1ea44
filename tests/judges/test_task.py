"""A judgment that no back end knows of."""

from contextlib import closing
from dataclasses import dataclass

import pytest

from aida.judges.choice import Judge
from aida.judges.task import BadReplyError, Schema, Task
from aida.judges.undecided import BadReply, OverBudget
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.prompts import Prompt
from tests.support.models import claude_reply, openai_reply, use_claude


class Longest(Schema):
    reason: str
    word: str


@dataclass(frozen=True)
class LongestTask(Task[Longest]):
    kind = "longest"
    schema = Longest

    words: list[str]

    @property
    def prompt(self):
        return Prompt("Name the longest word.", " ".join(self.words))

    def check(self, verdict):
        if verdict.word not in self.words:
            raise BadReplyError(f"`{verdict.word}` is not among the words")


@pytest.fixture(params=["claude", "openai"])
def model(request, tmp_path, monkeypatch, site):
    verdict = {"reason": "Nine letters.", "word": "snapshots"}
    use_claude(monkeypatch, site, claude_reply(verdict))
    site.pages["/v1/chat/completions"] = openai_reply(verdict)
    with closing(Judge(tmp_path, Options(judge=request.param, model="m", base_url=site.url), Progress())) as judge:
        yield judge.language_model


def test_it_is_checked_and_cached_with_its_reason(model):
    founded, unfounded = model.ask([LongestTask(["keep", "snapshots"]), LongestTask(["keep"])])
    assert unfounded == BadReply("`snapshots` is not among the words")
    left, known = model.ask([LongestTask(["keep"]), LongestTask(["keep", "snapshots"])], max_calls=0)
    assert isinstance(left, OverBudget)
    assert known == founded == Longest(reason="Nine letters.", word="snapshots")


def test_batches_are_cut_to_the_context(model):
    words = ["w" * 700] * 30 + ["x" * 9000] + ["y"] * 12
    model.context_tokens = 2000
    tasks = model.batches(words, LongestTask, most=10)
    assert [word for task in tasks for word in task.words] == words
    assert [len(task.words) for task in tasks] == [7, 7, 7, 7, 2, 1, 10, 2]
    assert [task.words for task in tasks if not model.fits(task)] == [["x" * 9000]]
