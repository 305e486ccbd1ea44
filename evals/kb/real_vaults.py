"""Other people's vaults from DATA/vaults, with the broken links that a separate checker found in them."""

import json
import tarfile
from pathlib import Path

from evals.suite import DataAbsentError

VAULTS = ("foam-docs", "kepano")
Link = tuple[str, int, str]
"""File, line and target."""


def unpack(name: str, data: Path, folder: Path) -> Path:
    """Unpacks a vault into `folder` and returns its root."""
    with tarfile.open(_file(data, f"{name}.tar.xz")) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # Absent before Python 3.11.4.
        archive.extractall(folder)
    root = folder / name
    # The archives leave out dot folders, and this one is what makes a folder an Obsidian vault.
    if name == "kepano":
        (root / ".obsidian").mkdir()
    return root


def listed_broken_links(name: str, data: Path) -> set[Link]:
    listed = json.loads(_file(data, f"{name}-broken.json").read_bytes())["broken"]
    return {(link["file"], link["line"], link["target"]) for link in listed}


def _file(data: Path, name: str) -> Path:
    file = data / "vaults" / name
    if not file.is_file():
        raise DataAbsentError(f"The real vaults are absent ({file}); set DATA to the folder that holds vaults/.")
    return file
