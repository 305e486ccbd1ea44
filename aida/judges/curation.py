"""The judgment of whether a page belongs in an agent's knowledge."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from aida.judges.choice import Judge
from aida.judges.language_model import MAX_PROMPT_CHARACTERS, LanguageModel
from aida.judges.task import CERTAINTY, BadReplyError, Confidence, Schema, Task, estimate_tokens, named
from aida.judges.undecided import BadReply, Undecided
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Advance
from aida.primitives.core.text import digest, shorten
from aida.primitives.knowledge.agent import note_name
from aida.primitives.knowledge.brief import Brief, NoteOutline
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.knowledge.page_verdict import PageVerdict
from aida.prompts import as_data

_PAGES_PER_TASK = 25  # about 26,000 characters: an assistant's shell shows 30,000 of a command's output
_HEADINGS_SHOWN = 16
_EARLIER_SHOWN = 40
_EXCERPT_CHARACTERS = 600
_MOST_AGENT_TOKENS = MAX_PROMPT_CHARACTERS // 16
Page = dict[str, Any]


class PageReply(Schema):
    id: str
    reason: str
    verdict: Literal["in-use", "rejected"]
    confidence: Confidence
    file: str


class CurationReply(Schema):
    pages: list[PageReply]


@dataclass(frozen=True)
class AgentSummary:
    purpose: str
    background: str
    index: str
    outlines: dict[str, list[str]]
    earlier: list[dict[str, str]]


@dataclass(frozen=True)
class CurationTask(Task[CurationReply]):
    kind = "curate"
    template = "curator"
    schema = CurationReply

    agent: AgentSummary
    pages: list[Page]

    def items(self) -> list[dict[str, Any]]:
        return [{"id": page["id"], "url": page["url"]} for page in self.pages]

    def list_lengths(self) -> dict[str, int]:
        return {"pages": len(self.pages)}

    def reply_tokens(self) -> int:
        return 50 + 80 * len(self.pages)

    def check(self, verdict: CurationReply) -> None:
        asked, given = [page["id"] for page in self.pages], Counter(page.id for page in verdict.pages)
        faults = [
            f"{problem}: {shorten(', '.join(ids), 400)}"
            for problem, ids in (
                ("these pages have no entry, and the verdict must hold all", [one for one in asked if not given[one]]),
                ("these ids are not in this task", [one for one in given if one not in asked]),
                ("these pages have more than one entry", [one for one in asked if given[one] > 1]),
            )
            if ids
        ]
        faults += [f"page {shorten(page.id, 20)} {fault}" for page in verdict.pages if (fault := _fault(page))]
        if faults:
            raise BadReplyError(named(faults))


def judge_pages(
    judge: Judge, brief: Brief, pages: Sequence[PageFacts], advance: Advance
) -> list[PageVerdict | Undecided]:
    """One result per page, in order."""
    if (model := judge.language_model) is None:
        from aida.judges.embedded.curator import EmbeddedCurator

        return EmbeddedCurator(judge.progress).judge_pages(brief, pages, advance)
    shown = _shown(brief, pages)
    tasks, results = _tasks(model, brief, shown), dict[tuple[str, str], PageVerdict | Undecided]()
    while tasks:
        halves = []
        for task, reply in zip(tasks, model.ask(tasks, advance), strict=True):
            # One page that the model stumbles over must not hold back the rest of its batch.
            if isinstance(reply, BadReply) and (half := len(task.pages) // 2):
                halves += [replace(task, pages=task.pages[:half]), replace(task, pages=task.pages[half:])]
            elif isinstance(reply, Undecided):
                results |= dict.fromkeys(map(_key, task.pages), reply)
            else:
                by_id = {page.id: page for page in reply.pages}
                results |= {_key(page): _verdict(by_id[page["id"]]) for page in task.pages}
        tasks, advance = halves, lambda steps: None
    return [results[_key(page)] for page in shown]


def _tasks(model: LanguageModel, brief: Brief, pages: list[Page]) -> list[CurationTask]:
    """A task that has its verdict stays as it is, though notes were edited or pages came and went during the pause."""
    left, closed = {_key(page): page for page in pages}, []
    for task in model.closed_tasks(CurationTask):
        if task.agent.purpose == brief.purpose and [left.pop(key) for key in map(_key, task.pages) if key in left]:
            closed.append(task)
    agent = _summary(brief, min(_MOST_AGENT_TOKENS, model.context_tokens // 5))
    return closed + model.batches(list(left.values()), lambda batch: CurationTask(agent, batch), _PAGES_PER_TASK)


def _summary(brief: Brief, room: int) -> AgentSummary:
    """All parts shrink alike until they fit in `room` tokens. The purpose stays whole, and people's verdicts go last."""
    earlier = [
        {
            "url": verdict.url,
            "verdict": "in-use" if verdict.in_use else "rejected",
            "by": "a person" if verdict.by_person else "a judge",
            "reason": shorten(verdict.reason, 200),
        }
        for verdict in brief.earlier
    ]
    share, by_people = 1.0, sum(verdict.by_person for verdict in brief.earlier[:_EARLIER_SHOWN])
    while True:
        notes = brief.notes[: int(1000 * share)]
        summary = AgentSummary(
            brief.purpose,
            brief.background[: int(4000 * share)],
            brief.index[: int(8000 * share)],
            {note.name: [shorten(one, 80) for one in note.headings[: int(40 * share)]] for note in notes},
            earlier[: max(int(_EARLIER_SHOWN * share), min(by_people, int(200 * share)))],
        )
        if share < 0.001 or estimate_tokens(as_data(replace(summary, purpose=""))) + 10 * len(notes) <= room:
            return summary
        share *= 0.8


def _shown(brief: Brief, pages: Sequence[PageFacts]) -> list[Page]:
    """An id comes from the page's text, so a verdict that is handed in for the wrong task is refused."""
    headings = [(_words(heading), note, heading) for note in brief.notes for heading in note.headings]
    shown, seen = [], Counter[str]()
    for page in pages:
        name = "p" + digest(page.title + page.sample)[:5]
        seen[name] += 1
        entry = {
            "id": name if seen[name] == 1 else f"{name}-{seen[name]}",
            "url": page.url,
            "title": shorten(page.title, 200),
            "chapter": shorten(page.parent_title, 200),
            "headings": [shorten(heading, 60) for heading in _spread(page.headings, _HEADINGS_SHOWN)],
            "text": page.sample,
            "overlap": _overlap(headings, page),
        }
        shown.append({key: value for key, value in entry.items() if value})
    return shown


def _spread(headings: Sequence[str], most: int) -> Sequence[str]:
    """From the whole of a long page, and not its start alone."""
    return headings if len(headings) <= most else [headings[n * len(headings) // most] for n in range(most)]


def _key(page: Page) -> tuple[str, str]:
    return page["url"], page["id"]


def _overlap(headings: list[tuple[set[str], NoteOutline, str]], page: PageFacts) -> dict[str, str] | None:
    """The text under the note heading that is most like the page's title, if any is much like it."""
    title = _words(page.title)
    likeness = [
        (len(title & words) / len(title | words), note, text) for words, note, text in headings if title & words
    ]
    share, note, heading = max(likeness, default=(0, None, ""))
    if note is None or share < 0.5:
        return None
    start = max(0, f"\n{note.text}".find(f"\n{heading}\n"))
    return {"note": note.name, "heading": heading, "text": note.text[start : start + _EXCERPT_CHARACTERS]}


def _words(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"[^\W\d]{3,}", text.casefold())} - {"the", "and", "for", "with"}


def _fault(reply: PageReply) -> str | None:
    if not reply.reason.strip():
        return "has no reason"
    try:
        _verdict(reply)
    except AidaError:
        return f"names `{shorten(reply.file, 80)}`, which is no note in the agent's folder; give a name like backups.md"
    return None


def _verdict(reply: PageReply) -> PageVerdict:
    keep = reply.verdict == "in-use"
    note = note_name(reply.file) if keep and reply.file.strip() else None
    return PageVerdict(shorten(reply.reason, 600), keep, CERTAINTY[reply.confidence], note)
