"""Names that a file can have on every system."""

import re

from aida.primitives.core.errors import AidaError

NOT_NOTES = ("index.md", "external-references.md", "decisions.md")
_FILE_NAME = re.compile(r"[^\W_][\w .+-]{0,100}")
_RESERVED_ON_WINDOWS = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)", re.IGNORECASE)


def is_file_name(name: str) -> bool:
    return bool(_FILE_NAME.fullmatch(name)) and not _RESERVED_ON_WINDOWS.match(name) and name[-1] not in ". "


def note_name(written: str) -> str:
    """The base name of a note in the knowledge folder, however a person or a model wrote it."""
    name = written.strip().replace("\\", "/").removeprefix("./").removeprefix("knowledge/")
    name = name if name.lower().endswith(".md") else f"{name}.md"
    if not is_file_name(name) or name.lower() in (*NOT_NOTES, "sources.yml.md", "decisions.json.md"):
        raise AidaError(f"`{written}` is not a note of the knowledge folder. Give a plain name, such as backups.md.")
    return name
