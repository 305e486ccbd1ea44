"""The bases that the contradiction judge is measured on."""

import json
import re
import subprocess
import tarfile
import tomllib
from pathlib import Path
from typing import Any

from evals.suite import DataAbsentError, Setting

_HERE = Path(__file__).parent


def write_notes(root: Path, notes: dict[str, str]) -> Path:
    for path, text in notes.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, "utf-8")
    return root


def handbook(setting: Setting) -> Path:
    with tarfile.open(data_file(setting, "tts-handbook.tar.xz")) as archive:
        archive.extractall(setting.scratch / "handbook", filter="data")
    return setting.scratch / "handbook" / "pages"


def checked_out(setting: Setting, repository: str, commit: str) -> Path:
    """The Markdown of a commit, from its clone."""
    name = repository.replace("/", "-").lower()
    clone, root = setting.clones.resolve() / name, setting.scratch / name
    if not clone.is_dir():
        raise DataAbsentError(f"{clone} is absent; clone github.com/{repository} there, or set CLONES.")
    if not root.exists():
        subprocess.run(["git", "clone", "--quiet", "--shared", "--no-checkout", clone, root], check=True)
        subprocess.run(["git", "sparse-checkout", "set", "--no-cone", "*.md"], cwd=root, check=True)
    subprocess.run(["git", "checkout", "--quiet", "--force", commit], cwd=root, check=True)
    return root


def team_cases(part: str) -> list[tuple[str, dict[str, str]]]:
    """Each label with its two notes."""
    return [
        (label, dict(_titled(*note.split("\n", 1)) for note in notes)) for label, *notes in _own("team_notes")[part]
    ]


def wikipedia_cases(setting: Setting, *, titled: bool) -> list[tuple[str, dict[str, str]]]:
    """With `titled`, the note with the evidence bears its article's name, where the data gives one."""
    pairs = [json.loads(line) for line in data_file(setting, "pairs.jsonl").read_text("utf-8").splitlines()]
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


def data_file(setting: Setting, name: str) -> Path:
    file = setting.data / "contradictions" / name
    if not file.is_file():
        raise DataAbsentError(f"{file} is absent; set DATA to the folder that holds contradictions/.")
    return file
