"""Time and memory until a language model's tasks are ready, in a large base and after one edit to it."""

import os
import re
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from zlib import crc32

from evals.kb.contradictions.bases import handbook, write_notes
from evals.process import run_aida
from evals.suite import Setting, Table, against

_NOTE_CHARACTERS = 2000
_EDIT = "\n\nTravel must be approved two weeks before it starts.\n"


def run(setting: Setting) -> Iterator[Table]:
    pages, rows = handbook(setting), list[tuple[str, ...]]()
    for size in (5000, 10_000):
        notes = dict(islice(_copies(pages), size))
        root = write_notes(setting.scratch / str(size), notes)
        os.environ["XDG_CACHE_HOME"] = str(setting.scratch / f"cache for {size}")
        command = ("kb", "check", "--root", str(root), "--only", "contradiction", "--judge", "assistant", "--json")
        first = run_aida(*command)
        edited = next(iter(notes))
        write_notes(root, {edited: notes[edited] + _EDIT})
        again = run_aida(*command)
        met = {"10 min": first.seconds < 600, "2 GB": first.megabytes < 2000, "10 s": again.seconds < 10}
        words = sum(len(text.split()) for text in notes.values())
        times = [f"{one.seconds:.1f} s ({one.cpu_seconds:.1f} s of CPU)" for one in (first, again)]
        targets = "; ".join(against(*target) for target in met.items())
        rows.append((f"{size:,}", f"{words:,}", times[0], f"{first.megabytes:,.0f} MB", times[1], targets))
    yield Table("Contradictions", ("notes", "words", "first tasks", "memory", "after one edit", "targets"), rows)


def _copies(pages: Path) -> Iterator[tuple[str, str]]:
    """The handbook in notes of the size that people write, again and again."""
    texts = [page.read_text("utf-8") for page in sorted(pages.rglob("*.md"))]
    pieces = [piece for text in texts for piece in _cut(text)]
    for copy in count():
        yield from ((f"{copy}/{number}.md", _varied(piece, copy)) for number, piece in enumerate(pieces))


def _varied(text: str, copy: int) -> str:
    """A third of the long words are the copy's own, so that the vocabulary grows with the base."""
    return re.sub(r"[a-z]{6,}", lambda word: word[0] + str(copy) * (crc32(f"{copy}{word[0]}".encode()) % 3 == 0), text)


def _cut(text: str) -> list[str]:
    """Between paragraphs, and outside code."""
    pieces = [""]
    for paragraph in re.split(r"(?<=\n\n)(?=\S)", text):
        if len(pieces[-1]) > _NOTE_CHARACTERS and pieces[-1].count("```") % 2 == 0:
            pieces.append("")
        pieces[-1] += paragraph
    return pieces
