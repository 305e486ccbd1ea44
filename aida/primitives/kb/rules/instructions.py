"""Instructions for an assistant that name what the repository no longer has."""

from collections.abc import Iterator

from aida.primitives.core.text import line_at
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.instruction_files import is_standing_instruction, is_supposed
from aida.primitives.kb.named_paths import NamedPath, Repository, is_file_name, named_paths
from aida.primitives.kb.rules.rule import rule


@rule(
    "dead-path",
    "links",
    "warning",
    finds="An assistant's instructions import a file, or name a path in backticks, that the repository lacks. "
    "Examples, ignored paths and the likes of `text/html` do not count. A path that git's history never held is info.",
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
    is_loaded = named.is_import and (written.endswith((".md", ".mdc")) or written[0] == ".")
    if repository.may_be_absent(named):
        return None
    if is_supposed(data, named.start) and not (is_loaded and data[named.start - 1] == ord("@")):
        return None
    former = repository.former(named)
    is_expected = is_standing_instruction(named.note) and is_file_name(written) and repository.parent(named)
    is_workplace = not (
        is_standing_instruction(named.note) or is_file_name(written)
    )  # a procedure may make its folders
    if is_workplace or not (former or is_loaded or is_expected):
        return None
    message = f"No such {'file to import' if named.is_import else 'path'}: {written}"
    new = repository.new_place(former) if former else None
    if new:
        message += f". It was moved to {new}"
    elif former and (day := repository.removed_on(former)):
        message += f". It was removed on {day}"
    # What a long history never held is more often an example than a mistake.
    severity = "info" if not (former or is_loaded) and base.history.removed else ""
    other = {"file": new, "line": 1} if new else None
    return Finding(
        named.note,
        line_at(data, named.start),
        message,
        written,
        severity,
        target=written,
        other=other,
        start=named.start,
    )
