"""`decisions.md`: the decisions, for reading."""

from collections import defaultdict
from typing import Any
from urllib.parse import quote

from aida.primitives.core.text import escape_markdown

BANNER = "<!-- Generated from decisions.json; do not edit. Change a verdict with `aida knowledge review`. -->"
_TITLES = {"in-use": "In use", "pending": "Pending", "rejected": "Rejected"}


def render_decisions(agent: str, entries: list[dict[str, Any]]) -> str:
    by_status = {status: [entry for entry in entries if entry["status"] == status] for status in _TITLES}
    counts = ", ".join(f"{len(by_status[status])} {title.lower()}" for status, title in _TITLES.items())
    lines = [BANNER, "", f"# Decisions for {escape_markdown(agent)}", "", f"{counts}."]
    for status, title in _TITLES.items():
        by_note: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        for entry in by_status[status]:
            for note in entry.get("informs", ["No note yet"]) if status == "in-use" else [""]:
                by_note[note].append(entry)
        lines += ["", f"## {title}"] if by_note else []
        for note, group in sorted(by_note.items()):
            lines += ["", f"### {escape_markdown(note)}"] if note else []
            lines += ["", *map(_line, group)]
    return "\n".join(lines) + "\n"


def _line(entry: dict[str, Any]) -> str:
    facts = [entry.get("decided_by"), entry.get("decided_at", "")[:10], entry.get("locked") and "locked"]
    about = escape_markdown(", ".join(filter(None, facts)))
    address = quote(entry["url"], safe="%/:?#@!$&'()*+,;=~[]", errors="replace")
    return (
        f"- <{address}>"
        + (about and f" ({about})")
        + (f": {escape_markdown(entry['reason'])}" if "reason" in entry else "")
    )
