"""The only code that changes the user's files."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from aida.primitives.changes.draft import Step
from aida.primitives.core.errors import FileError
from aida.primitives.core.root import STATE_FOLDER, inside

_STAGING = f"{STATE_FOLDER}/staging"


def why_unwritable(root: Path, file: str) -> str | None:
    path = root / file
    if path.is_dir():
        return "is a folder"
    # The mode is read too, since the system lets root write to anything.
    if path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        return "is read-only"
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir():
        return f"lies under {folder.name}, which is no folder"
    return None if folder.stat().st_mode & 0o222 and os.access(folder, os.W_OK) else "lies in a read-only folder"


def with_folders(root: Path, steps: list[Step]) -> list[Step]:
    """Check that every file may be written, and put first the folders that have to be made."""
    folders: set[str] = set()
    for step in steps:
        if step.action in ("write", "rename"):
            for file in filter(None, (step.file, step.to)):
                if reason := why_unwritable(root, file):
                    remedy = "Make it writable" if "read-only" in reason else "Move what is in the way,"
                    raise FileError(file, None, reason, f"Nothing was changed. {remedy} and run this again.")
        if step.action != "rmdir":
            made = Path(step.to or step.file)
            folders.update(folder.as_posix() for folder in [*made.parents, *[made] * (step.action == "mkdir")])
    new = [Step("mkdir", folder) for folder in sorted(folders) if not (root / folder).is_dir()]
    removals = [step for step in steps if step.action == "rmdir" and (root / step.file).is_dir()]
    removals.sort(key=lambda step: step.file, reverse=True)
    return [*new, *(step for step in steps if step.action in ("write", "rename")), *removals]


def hard_linked(root: Path, steps: list[Step]) -> list[str]:
    """A file is replaced by a rename, which its other names do not share."""
    replaced = (step.file for step in steps if step.action == "write" and step.after is not None)
    return [file for file in replaced if (root / file).is_file() and (root / file).stat().st_nlink > 1]


def carry_out(root: Path, steps: list[Step]) -> None:
    """All new bytes reach the disk before the first file is replaced, so a full disk changes nothing."""
    staging = _empty_staging(root)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda item: _stage(staging / str(item[0]), item[1].after, item[1].mode), enumerate(steps)))
    for number, step in enumerate(steps):
        path = root / inside(root, step.file)
        if step.action == "mkdir":
            path.mkdir(exist_ok=True)
        elif step.action == "rmdir":
            with suppress(OSError):
                path.rmdir()
        elif step.to is not None and _can_rename(path, root / step.to):
            path.rename(root / step.to)
        elif step.action == "write" and _content(path) == step.before:
            _install(None if step.after is None else staging / str(number), path)
        else:
            raise FileError(step.file, None, "changed while aida was at work", "Nothing was changed. Run this again.")
    _flush_folders({(root / name).parent for step in steps for name in (step.file, step.to) if name})
    shutil.rmtree(staging, ignore_errors=True)


def take_back(root: Path, steps: list[Step]) -> list[str]:
    """Reverse whichever steps were carried out. Returns the files left alone because someone has edited them."""
    staging, edited = _empty_staging(root), []
    known: dict[str, set[bytes | None]] = {}
    for step in steps:
        known.setdefault(step.file, set()).update((step.before, step.after))
    for step in reversed(steps):
        path = root / inside(root, step.file)
        if step.action == "mkdir":
            with suppress(OSError):
                path.rmdir()
        elif step.action == "rmdir":
            path.mkdir(parents=True, exist_ok=True)
        elif step.to is not None:
            if _can_rename(root / inside(root, step.to), path):
                (root / step.to).rename(path)
        elif (content := _content(path)) == step.after:
            _stage(staging / "old", step.before, step.mode)
            _install(None if step.before is None else staging / "old", path)
        elif content is not None and content not in known[step.file]:
            edited.append(step.file)
    shutil.rmtree(staging, ignore_errors=True)
    return edited


def _empty_staging(root: Path) -> Path:
    staging = root / inside(root, _STAGING)
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir(exist_ok=True)
    return staging


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _can_rename(source: Path, target: Path) -> bool:
    if not source.exists() or not os.path.lexists(target):
        return source.exists()
    # Where the file system ignores case, a file's new spelling seems to exist already.
    return source.samefile(target) and target.name not in os.listdir(target.parent)


def _stage(path: Path, data: bytes | None, mode: int | None) -> None:
    if data is None:
        return
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if mode is not None:
        path.chmod(mode)


def _install(staged: Path | None, path: Path) -> None:
    if staged is None:
        path.unlink()
        return
    with suppress(OSError, AttributeError):
        owner = path.stat()
        os.chown(staged, owner.st_uid, owner.st_gid)
        for name in os.listxattr(path):
            os.setxattr(staged, name, os.getxattr(path, name))
    if staged.stat().st_dev != path.parent.stat().st_dev:
        # A rename is atomic only within one file system.
        staged = Path(shutil.move(staged, path.with_name(f".{path.name}.aida-new")))
    staged.replace(path)


def _flush_folders(folders: set[Path]) -> None:
    for folder in folders:
        with suppress(OSError):  # Windows cannot open a folder
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
