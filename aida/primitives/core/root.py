"""The root folder, and the boundary that no write crosses."""

import os
from pathlib import Path

from aida.primitives.core.errors import AidaError, FileError

STATE_FOLDER = ".aida"
SETTINGS_FILE = "aida.toml"
TASKS_FILE = f"{STATE_FOLDER}/tasks.sqlite"
VERDICTS_FILE = f"{STATE_FOLDER}/verdicts.json"
# Present only while files are being replaced, so one look tells whether a run died in the middle.
WRITING_MARK = f"{STATE_FOLDER}/writing"


def find_root(given: str | os.PathLike[str] | None = None, start: Path | None = None) -> Path:
    if given is not None:
        root = Path(os.path.expanduser(given)).resolve()
        if not root.is_dir():
            raise AidaError(f"The root {given} is not a folder. Create it, or give another with --root.")
        return root
    here = start or Path.cwd().resolve()
    for folder in (here, *here.parents):
        if (folder / SETTINGS_FILE).is_file() or (folder / ".obsidian").is_dir():
            return folder
    return here


def inside(root: Path, file: str) -> str:
    """Where `file` really lies, from the root, once `..` and symlinks are followed."""
    if "\0" not in file:
        real = Path(os.path.realpath(root / file))
        if real.is_relative_to(root):
            return real.relative_to(root).as_posix()
    raise FileError(file, None, f"lies outside the root {root}", "Use a path, not a link, that stays inside it.")


def state_folder(root: Path) -> Path:
    """`.aida/`, made on first use."""
    folder = root / inside(root, STATE_FOLDER)
    try:
        folder.mkdir(exist_ok=True)
        for entry in folder.iterdir():
            inside(root, str(entry))
        if not (folder / ".gitignore").exists():
            (folder / ".gitignore").write_bytes(b"*\n!verdicts.json\n")
    except OSError as error:
        raise FileError(
            STATE_FOLDER, None, f"cannot be written ({error.strerror})", "Make the root writable, or free some space."
        ) from None
    return folder
