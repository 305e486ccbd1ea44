"""What a run did to each file, from first to last, read from the journal."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypedDict

from aida.primitives.changes.journal import open_journal
from aida.primitives.changes.proposal import diff_lines


class PastChange(TypedDict):
    file: str
    action: Literal["created", "edited", "moved", "deleted"]
    moved_from: str | None
    added: int
    removed: int
    """Lines."""
    diff: str


@dataclass
class _File:
    first_name: str
    before: bytes | None
    after: bytes | None
    is_written: bool


def past_changes(root: Path, run: str) -> list[PastChange]:
    with open_journal(root) as journal:
        steps = journal.steps(run)
    present: dict[str, _File] = {}
    replaced: list[tuple[str, _File]] = []
    for step in steps:
        if step.to is not None:
            if step.to in present:  # the run deleted the file that had this name
                replaced.append((step.to, present[step.to]))
            present[step.to] = present.pop(step.file, _File(step.file, None, None, is_written=False))
        elif step.action == "write":
            file = present.setdefault(step.file, _File(step.file, None, None, is_written=False))
            file.before, file.after, file.is_written = file.before if file.is_written else step.before, step.after, True
    files = sorted([*replaced, *present.items()], key=lambda item: item[0])
    return [_change(name, file) for name, file in files if file.before != file.after or _is_moved(name, file)]


def _is_moved(name: str, file: _File) -> bool:
    return name != file.first_name and (not file.is_written or None not in (file.before, file.after))


def _change(name: str, file: _File) -> PastChange:
    lines, is_moved = diff_lines(file.first_name, file.before, name, file.after), _is_moved(name, file)
    return PastChange(
        file=file.first_name if file.after is None and not is_moved else name,
        action="moved"
        if is_moved
        else "created"
        if file.before is None
        else "edited"
        if file.after is not None
        else "deleted",
        moved_from=file.first_name if is_moved else None,
        added=sum(line.startswith("+") for line in lines[2:]),
        removed=sum(line.startswith("-") for line in lines[2:]),
        diff="\n".join(lines),
    )
