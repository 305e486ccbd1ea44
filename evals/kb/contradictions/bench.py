"""Wall time and memory of `aida kb check --contradictions`, on the text of the PostgreSQL manual."""

import os
import re
from collections.abc import Iterator

from aida.judges.embedded.conversion import converted
from aida.judges.embedded.models import MINILM, NLI_LARGE, NLI_SMALL, model_files
from aida.primitives.core.progress import Progress
from evals.kb.contradictions.bases import manual_notes, write_notes
from evals.process import Finished, run_aida
from evals.suite import Setting, Table, against

_NOTE_CHARACTERS = 2000
_EDIT = "\n\nA concurrent index build scans the table only once.\n"


def run(setting: Setting) -> Iterator[Table]:
    model_files(MINILM, Progress())
    for model in (NLI_SMALL, NLI_LARGE):
        converted(model, model_files(model, Progress())[0], Progress())
    parts = [manual_notes(setting, part) for part in range(5)]
    short = [note for part in parts for page in part.items() for note in _cut(*page)]
    bases = {"200 notes": dict(short[:200]), "2,000 notes": dict(short[:2000]), "200 whole pages": parts[2]}
    columns = ("base", "words", "first run", "memory", "after one edit", "targets")
    for name, notes in bases.items():
        first, again = _first_and_after_an_edit(setting, name, notes)
        targets = [against("2 GB", first.megabytes < 2000)]
        if len(notes) <= 200:
            targets += [against("90 s", first.seconds < 90), against("10 s", again.seconds < 10)]
        words = f"{sum(len(text.split()) for text in notes.values()):,}"
        figures = (f"{first.seconds:.0f} s", f"{first.megabytes:,.0f} MB", f"{again.seconds:.1f} s")
        yield Table(f"Contradictions: {name}", columns, [(name, words, *figures, "; ".join(targets))])


def _cut(name: str, text: str) -> Iterator[tuple[str, str]]:
    """A page as notes of the size that people write, cut between paragraphs and outside code."""
    pieces = [""]
    for paragraph in re.split(r"(?<=\n\n)(?=\S)", text):
        if len(pieces[-1]) > _NOTE_CHARACTERS and pieces[-1].count("```") % 2 == 0:
            pieces.append("")
        pieces[-1] += paragraph
    return ((name.replace(".md", f"-{number}.md"), piece) for number, piece in enumerate(pieces))


def _first_and_after_an_edit(setting: Setting, name: str, notes: dict[str, str]) -> tuple[Finished, Finished]:
    root = write_notes(setting.scratch / name, notes)
    os.environ["XDG_CACHE_HOME"] = str(setting.scratch / f"cache for {name}")
    command = ("kb", "check", "--root", str(root), "--contradictions", "--only", "contradiction", "--json")
    first = run_aida(*command, "--judge", setting.judge)
    edited = next(iter(notes))
    write_notes(root, {edited: notes[edited] + _EDIT})
    return first, run_aida(*command, "--judge", setting.judge)
