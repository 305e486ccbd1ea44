from contextlib import closing

import pytest

from aida.judges.choice import Judge
from aida.judges.curation import judge_pages
from aida.judges.language_model import VerdictsNeeded
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.knowledge.brief import Brief, EarlierVerdict, NoteOutline
from aida.primitives.knowledge.page import PageFacts
from tests.support.agent import make_agent
from tests.support.workspace import LOCAL

HEADINGS = tuple(f"A heading of the usual length, number {n}" for n in range(60))
BRIEF = Brief(
    "keeper",
    "Backups",
    "Background. " * 500,
    "- [A note](note.md)\n" * 500,
    tuple(NoteOutline(f"note-{n}.md", HEADINGS, "") for n in range(30)),
    tuple(EarlierVerdict(f"https://example.org/docs/{n}", True, n == 0, "A reason. " * 20) for n in range(40)),
)


def tasks_for(root, pages, **options):
    facts = [
        PageFacts(f"https://example.org/docs/page-{n}", f"Page {n}", "word " * 400, HEADINGS) for n in range(pages)
    ]
    judge = Judge(root, Options(judge="assistant", **options), Progress())
    with closing(judge), pytest.raises(VerdictsNeeded) as needed:
        judge_pages(judge, BRIEF, facts, lambda steps: None)
    tasks = [stored.task for stored in needed.value.tasks]
    assert [item["url"] for task in tasks for item in task.items()] == [page.url for page in facts]
    return tasks


def test_a_thousand_long_pages_take_at_most_fifty_tasks(tmp_path):
    tasks = tasks_for(tmp_path, 1000)
    assert len(tasks) <= 50
    assert max(len(task.prompt.whole) for task in tasks) <= 80_000
    assert "number 56" in tasks[0].prompt.user, "headings come from the whole page"


def test_a_large_agent_fits_a_small_context(tmp_path):
    for task in tasks_for(tmp_path, 20, context_tokens=4096):
        assert task.prompt_tokens() + task.reply_tokens() <= 4096
        assert '"by": "a person"' in task.prompt.system


def test_the_embedded_judge_says_what_a_language_model_would_do_better(space, site):
    make_agent(space, site)
    lines = space.run(f"knowledge refresh keeper --yes {LOCAL}").stdout.splitlines()
    assert sum("language model" in line and "--judge assistant" in line for line in lines) == 1
