"""`.aida/verdicts.json`: what people have turned down, so that it is not raised again. A team shares it."""

from collections.abc import Mapping
from typing import Any

from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError
from aida.primitives.core.json_file import JsonFile, dump_json
from aida.primitives.core.root import VERDICTS_FILE

FORMAT = 1
_REMEDY = "Mend it (a merge conflict, perhaps), or delete it to be asked everything again."


def dismissed(files: Draft) -> dict[str, dict[str, Any]]:
    """By id. An entry's `text` is a digest of what it was about; when that changes, the verdict lapses."""
    entries: dict[str, dict[str, Any]] = _load(files)["dismissed"]
    return entries


def dismissing(files: Draft, entries: Mapping[str, dict[str, Any]], summary: str) -> Change:
    stored = _load(files)
    stored["dismissed"] = dict(sorted({**stored["dismissed"], **entries}.items()))
    return Change(summary, (Edit.to(VERDICTS_FILE, files.read(VERDICTS_FILE), dump_json(stored)),))


def _load(files: Draft) -> dict[str, Any]:
    data = files.read(VERDICTS_FILE)
    if data is None:
        return {"version": FORMAT, "dismissed": {}}
    file = JsonFile(data, VERDICTS_FILE, _REMEDY)
    stored = file.data if isinstance(file.data, dict) else {}
    if stored.get("version", FORMAT) != FORMAT:
        raise FileError(VERDICTS_FILE, file.line(["version"]), f"this aida reads version {FORMAT}", "Upgrade aida.")
    entries = stored.get("dismissed")
    if not isinstance(entries, dict) or not all(isinstance(entry, dict) for entry in entries.values()):
        raise FileError(VERDICTS_FILE, file.line(["dismissed"]), "`dismissed` is not a table of verdicts", _REMEDY)
    return stored
