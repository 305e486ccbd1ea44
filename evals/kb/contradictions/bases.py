"""The bases that the contradiction judge is measured on."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from aida.sources.pages.markdown import page_markdown
from aida.sources.response import FetchError, Response
from evals.knowledge.manuals import read_manual
from evals.suite import DataAbsentError, Setting

_HERE = Path(__file__).parent
_MANUAL_PAGES = 200
_SLICES = 5


class Plant(NamedTuple):
    kind: str
    notes: list[str]
    """Those that it contradicts."""
    text: str


def write_notes(root: Path, notes: dict[str, str]) -> Path:
    for path, text in notes.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, "utf-8")
    return root


def manual_notes(setting: Setting, part: int) -> dict[str, str]:
    """Every fifth page of the PostgreSQL manual, from page `part` on, as `aida knowledge sync` converts it."""
    pages = read_manual(setting, "postgresql")
    # Release notes are history, and the index holds no sentence.
    names = [name for name in pages if not name.startswith(("release", "bookindex"))][part::_SLICES][:_MANUAL_PAGES]
    notes = {}
    for name in names:
        try:
            response = Response(f"https://manual.example/{name}", pages[name].encode(), "text/html; charset=utf-8")
            notes[name.removesuffix("html") + "md"] = page_markdown(response)
        except FetchError:
            continue
    return notes


def plant(root: Path, plants: list[Plant], per_note: int) -> dict[tuple[str, int], Plant]:
    """Puts them in new notes, whose titles give nothing away. Returns them by file and line."""
    planted: dict[tuple[str, int], Plant] = {}
    for number, start in enumerate(range(0, len(plants), per_note), 1):
        path, group = f"inbox/note-{number}.md", plants[start : start + per_note]
        write_notes(root, {path: "\n\n".join([f"# Note {number}", *(one.text for one in group)])})
        planted |= {(path, 3 + 2 * index): one for index, one in enumerate(group)}
    return planted


def manual_plants(part: str) -> list[Plant]:
    return [Plant(kind, [f"{page}.md"], text) for kind, page, text in _own("postgresql_plants")[part]]


def foam_plants(setting: Setting) -> list[Plant]:
    listed = json.loads(_outside(setting, "foam-plants.json"))
    return [Plant(one["kind"], one["contradicts"], one["text"]) for one in listed]


def team_cases(part: str) -> list[tuple[str, dict[str, str]]]:
    """Each label with its two notes."""
    return [
        (label, dict(_titled(*note.split("\n", 1)) for note in notes)) for label, *notes in _own("team_notes")[part]
    ]


def wikipedia_cases(setting: Setting, *, titled: bool) -> list[tuple[str, dict[str, str]]]:
    """With `titled`, the note with the evidence bears its article's name, where the data gives one."""
    pairs = [json.loads(line) for line in _outside(setting, "pairs.jsonl").splitlines()]
    return [
        (
            "none" if pair["label"] == "compatible" else pair["source"],
            {"a.md": (f"# {pair['topic']}\n\n" if titled and pair["topic"] else "") + pair["a"], "b.md": pair["b"]},
        )
        for pair in pairs
    ]


def _titled(title: str, body: str) -> tuple[str, str]:
    return re.sub(r"\W+", "-", title.lower()) + ".md", f"# {title}\n\n{body}\n"


def _own(name: str) -> dict[str, Any]:
    return tomllib.loads((_HERE / f"{name}.toml").read_text("utf-8"))


def _outside(setting: Setting, name: str) -> str:
    file = setting.data / "contradictions" / name
    if not file.is_file():
        raise DataAbsentError(f"{file} is absent; set DATA to the folder that holds contradictions/.")
    return file.read_text("utf-8")
