"""The file beside a document: the source of each line, and digests that show whether a person has edited it."""

import json
from collections.abc import Mapping
from contextlib import suppress

from aida.primitives.errors import FileError
from aida.primitives.json_file import dump_json
from aida.primitives.text import digest
from aida.primitives.writing.document import Document

VERSION = 1


def trace_file(document: Document, files: Mapping[str, bytes], earlier: Mapping[str, str]) -> bytes:
    """`earlier` keeps the digests of formats that this run does not write."""
    digests = {**earlier, **{name: digest(data) for name, data in files.items()}}
    return dump_json({"version": VERSION, "files": digests, "trace": document.trace()})


def receipts(data: bytes | None, file: str) -> dict[str, str]:
    """The digests of the files as aida last wrote them. A damaged trace file vouches for nothing."""
    with suppress(ValueError, KeyError, TypeError):
        stored = json.loads(data or b"")
        if stored["version"] > VERSION:
            raise FileError(file, None, "it comes from a newer aida", "Upgrade aida, or give another --out.")
        return dict(stored["files"])
    return {}
