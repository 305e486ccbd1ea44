"""The curation judgment, put to a language model."""

import re
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from aida.judges.curation import PageVerdict
from aida.judges.remote.model import BadReplyError, LanguageModel
from aida.judges.undecided import Undecided
from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Advance
from aida.primitives.core.text import shorten
from aida.primitives.knowledge.agent import note_name
from aida.primitives.knowledge.brief import Brief
from aida.primitives.knowledge.page import PageFacts
from aida.prompts import render_prompt

_CERTAINTY = {"low": 0.55, "medium": 0.75, "high": 0.95}
_EARLIER_SHOWN = 40
_EXCERPT_CHARACTERS = 1000


class CurationReply(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reason: str = Field(max_length=1000)
    verdict: Literal["in-use", "rejected"]
    confidence: Literal["low", "medium", "high"]
    file: str = Field(max_length=200)


class RemoteCurator:
    def __init__(self, model: LanguageModel) -> None:
        self._model = model

    def judge_pages(self, brief: Brief, pages: Sequence[PageFacts], advance: Advance) -> list[PageVerdict | Undecided]:
        earlier = [
            {
                "url": verdict.url,
                "verdict": "in-use" if verdict.in_use else "rejected",
                "by": "a person" if verdict.by_person else "a judge",
                "reason": shorten(verdict.reason, 200),
            }
            for verdict in brief.earlier[:_EARLIER_SHOWN]
        ]
        system = render_prompt(
            "curator",
            purpose=brief.purpose,
            background=brief.background[:4000],
            index=brief.index[:8000],
            outlines={note.name: note.headings for note in brief.notes},
            earlier=earlier,
        )
        prompts = [_page_prompt(brief, page) for page in pages]
        replies = self._model.ask_each(CurationReply, system, prompts, advance, _check)
        return [reply if isinstance(reply, Undecided) else _verdict(reply) for reply in replies]


def _page_prompt(brief: Brief, page: PageFacts) -> str:
    shown = {"url": page.url, "title": page.title, "chapter": page.parent_title, "text": page.sample}
    return render_prompt("curator_page", page=shown, overlap=_overlap(brief, page))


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


def _check(index: int, reply: CurationReply) -> None:
    if not reply.reason.strip():
        raise BadReplyError("the judge gave no reason")
    try:
        _verdict(reply)
    except AidaError:
        raise BadReplyError(
            f"the judge named `{shorten(reply.file, 80)}`, which is no note in the agent's folder"
        ) from None


def _verdict(reply: CurationReply) -> PageVerdict:
    keep = reply.verdict == "in-use"
    note = note_name(reply.file) if keep and reply.file.strip() else None
    return PageVerdict(shorten(reply.reason, 600), keep, _CERTAINTY[reply.confidence], note)
