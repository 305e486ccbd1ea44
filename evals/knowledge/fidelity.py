"""How many of the manuals' code blocks reach a note character for character."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import lxml.html
import pyromark

from aida.sources.pages.markdown import page_markdown
from aida.sources.response import FetchError, Response
from evals.knowledge.manuals import MANUALS, read_manual
from evals.suite import Setting, Table, against

_TARGET = 0.99


def run(setting: Setting) -> Iterator[Table]:
    rows: list[tuple[str, ...]] = []
    losses: list[tuple[str, ...]] = []
    for manual in MANUALS:
        total = lost = 0
        for path, html in read_manual(setting, manual).items():
            written = _blocks_of_html(html)
            missing = written - _blocks_of_note(path, html) if written else written
            total += written.total()
            lost += missing.total()
            losses += [(manual, path, str(missing.total()), repr(next(iter(missing))[:50]))] if missing else []
        share = 1 - lost / total
        rows.append((manual, f"{total:,}", f"{total - lost:,}", f"{share:.2%}", against("99%", share >= _TARGET)))
    yield Table("Code blocks kept character for character", ("manual", "blocks", "kept", "share", "target"), rows)
    if losses:
        yield Table(f"Pages that lose a block ({len(losses)})", ("manual", "page", "lost", "first"), losses[:15])


def _blocks_of_html(html: str) -> Counter[str]:
    page: Any = lxml.html.fromstring(html.encode(), parser=lxml.html.HTMLParser(encoding="utf-8"))
    return Counter(text.strip("\n") for block in page.iter("pre") if (text := block.text_content()).strip())


def _blocks_of_note(path: str, html: str) -> Counter[str]:
    """As a CommonMark parser reads them back, so that a block in a list counts only if it is indented rightly."""
    try:
        markdown = page_markdown(Response(f"https://manual.example/{path}", html.encode(), "text/html; charset=utf-8"))
    except FetchError:
        return Counter()
    blocks: list[str] = []
    inside = False
    event: Any
    for event in pyromark.events(markdown):
        if not isinstance(event, dict):
            continue
        if "CodeBlock" in event.get("Start", ""):
            blocks.append("")
            inside = True
        elif "End" in event:
            inside = False
        elif inside:
            blocks[-1] += event.get("Text", "")
    return Counter(block.strip("\n") for block in blocks)
