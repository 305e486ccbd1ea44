"""Instructions for an assistant that name what the repository no longer has."""

from collections.abc import Iterator

from aida.primitives.core.text import line_at
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.instruction_files import is_procedure, is_standing_instruction, is_supposed
from aida.primitives.kb.named_paths import NamedPath, Repository, is_file_name, named_paths
from aida.primitives.kb.rules.rule import rule


@rule(
    "dead-path",
    "links",
    "warning",
    finds="An assistant's instructions import a file, or name a path in backticks, that the repository lacks. "
    "Examples, ignored paths and the likes of `text/html` do not count. A path that git's history never held, "
    "or that had gone before its line was written, is info.",
    remedy="Name the present path; `aida kb fix` offers it where git saw the move.",
    failing={"AGENTS.md": "The entry point is `src/server.py`.", "src/app.py": "pass"},
    passing={"AGENTS.md": "The entry point is `src/app.py`."},
)
def dead_path(base: Base) -> Iterator[Finding]:
    for named in base.view(named_paths):
        repository = base.view(Repository)
        is_path = is_file_name(named.written) or "/" in named.written
        if is_path and not repository.find(named) and (finding := _judged(base, repository, named)):
            yield finding


def _judged(base: Base, repository: Repository, named: NamedPath) -> Finding | None:
    data, written = base.read(named.note), named.written
    is_standing = is_standing_instruction(named.note)
    is_loaded = named.is_import and (written.endswith((".md", ".mdc")) or written[0] == ".")
    is_workplace = not (is_standing or is_file_name(written))  # a procedure may make its folders
    if is_workplace or repository.may_be_absent(named):
        return None
    former = repository.former(named)
    if not (former or is_loaded or (is_standing and is_file_name(written) and repository.parent(named))):
        return None
    line, new = line_at(data, named.start), repository.new_place(former) if former else None
    if new and not is_loaded and _stands_beside(base, repository, named, new):
        return None  # it tells of the move
    was_there = repository.held_when_written(named.note, line, former) if former else None
    # The words around a path decide only where neither its syntax nor the history does.
    is_surely_meant = was_there or (is_loaded and data[named.start - 1] == ord("@"))
    if not is_surely_meant and is_supposed(data, named.start):
        return None
    message = f"No such {'file to import' if named.is_import else 'path'}: {written}"
    if new:
        message += f". It was moved to {new}"
    elif former and (day := repository.removed_on(former)):
        message += f". It was removed on {day}"
    if former:  # a record tells how things were, and so may a line that was written after the path had gone
        is_record = not (is_standing or is_procedure(named.note))
        is_doubtful = is_record or (was_there is False and not is_loaded)
    else:  # what a long history never held is more often an example than a mistake
        is_doubtful = not is_loaded and bool(base.history.removed)
    other = {"file": new, "line": 1} if new else None
    severity = "info" if is_doubtful else ""
    return Finding(named.note, line, message, written, severity, target=written, other=other, start=named.start)


def _stands_beside(base: Base, repository: Repository, named: NamedPath, new: str) -> bool:
    """Whether the same line names the new place too."""
    data = base.read(named.note)
    start, end = data.rfind(b"\n", 0, named.start), (data + b"\n").find(b"\n", named.start)
    others = (one for one in base.view(named_paths) if one.note == named.note and start < one.start < end)
    return any(repository.find(one) == new for one in others)
