"""The judgment of whether a page belongs in an agent's knowledge."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from aida.judges.choice import Judge
from aida.judges.task import CERTAINTY, BadReplyError, Confidence, Schema, Task
from aida.judges.undecided import Undecided
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Advance
from aida.primitives.core.text import shorten
from aida.primitives.knowledge.agent import note_name
from aida.primitives.knowledge.brief import Brief
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.knowledge.page_verdict import PageVerdict

_EARLIER_SHOWN = 40
_EXCERPT_CHARACTERS = 1000


class CurationReply(Schema):
    reason: str = Field(max_length=1000)
    verdict: Literal["in-use", "rejected"]
    confidence: Confidence
    file: str = Field(max_length=200)


@dataclass(frozen=True)
class CurationTask(Task[CurationReply]):
    kind = "curate"
    template = "curator"
    schema = CurationReply

    purpose: str
    background: str
    index: str
    outlines: dict[str, list[str]]
    earlier: list[dict[str, str]]
    page: dict[str, str]
    overlap: dict[str, str] | None

    def items(self) -> list[dict[str, Any]]:
        return [{"url": self.page["url"]}]

    def check(self, verdict: CurationReply) -> None:
        if not verdict.reason.strip():
            raise BadReplyError("the judge gave no reason")
        try:
            _verdict(verdict)
        except AidaError:
            raise BadReplyError(
                f"the judge named `{shorten(verdict.file, 80)}`, which is no note in the agent's folder"
            ) from None


def judge_pages(
    judge: Judge, brief: Brief, pages: Sequence[PageFacts], advance: Advance
) -> list[PageVerdict | Undecided]:
    """One result per page, in order."""
    if judge.language_model is None:
        from aida.judges.embedded.curator import EmbeddedCurator

        return EmbeddedCurator(judge.progress).judge_pages(brief, pages, advance)
    replies = judge.language_model.ask([_task(brief, page) for page in pages], advance)
    return [reply if isinstance(reply, Undecided) else _verdict(reply) for reply in replies]


def _task(brief: Brief, page: PageFacts) -> CurationTask:
    return CurationTask(
        purpose=brief.purpose,
        background=brief.background[:4000],
        index=brief.index[:8000],
        outlines={note.name: list(note.headings) for note in brief.notes},
        earlier=[
            {
                "url": verdict.url,
                "verdict": "in-use" if verdict.in_use else "rejected",
                "by": "a person" if verdict.by_person else "a judge",
                "reason": shorten(verdict.reason, 200),
            }
            for verdict in brief.earlier[:_EARLIER_SHOWN]
        ],
        page={"url": page.url, "title": page.title, "chapter": page.parent_title, "text": page.sample},
        overlap=_overlap(brief, page),
    )


def _overlap(brief: Brief, page: PageFacts) -> dict[str, str] | None:
    """The text under the note heading that is most like the page's title, if any is much like it."""
    title = _words(page.title)
    likeness = [
        (len(title & _words(heading)) / max(1, len(title | _words(heading))), note, heading)
        for note in brief.notes
        for heading in note.headings
    ]
    share, note, heading = max(likeness, default=(0, None, ""))
    if note is None or share < 0.5:
        return None
    start = max(0, f"\n{note.text}".find(f"\n{heading}\n"))
    return {"note": note.name, "heading": heading, "text": note.text[start : start + _EXCERPT_CHARACTERS]}


def _words(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"[^\W\d]{3,}", text.casefold())} - {"the", "and", "for", "with"}


def _verdict(reply: CurationReply) -> PageVerdict:
    keep = reply.verdict == "in-use"
    note = note_name(reply.file) if keep and reply.file.strip() else None
    return PageVerdict(shorten(reply.reason, 600), keep, CERTAINTY[reply.confidence], note)
