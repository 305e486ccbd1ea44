"""The file beside a document: the source of each line, and digests that show whether a person has edited it."""

import json
from collections.abc import Mapping
from contextlib import suppress

from aida.primitives.career.writing.document import Document
from aida.primitives.core.errors import FileError
from aida.primitives.core.json_file import dump_json
from aida.primitives.core.text import digest

VERSION = 1


def trace_file(document: Document, files: Mapping[str, bytes], earlier: Mapping[str, str], advert: str | None) -> bytes:
    """`earlier` keeps the digests of formats that this run does not write."""
    digests = {**earlier, **{name: digest(data) for name, data in files.items()}}
    return dump_json(
        {"version": VERSION, **({"advert": advert} if advert else {}), "files": digests, "trace": document.trace()}
    )


def advert_of(data: bytes | None) -> str | None:
    """The id of the advert that the document was written for."""
    with suppress(ValueError, KeyError, TypeError):
        return str(json.loads(data or b"")["advert"])
    return None


def receipts(data: bytes | None, file: str) -> dict[str, str]:
    """The digests of the files as aida last wrote them. None are read from a damaged trace file."""
    with suppress(ValueError, KeyError, TypeError):
        stored = json.loads(data or b"")
        if stored["version"] > VERSION:
            raise FileError(file, None, "it comes from a newer aida", "Upgrade aida, or give another --out.")
        return dict(stored["files"])
    return {}
