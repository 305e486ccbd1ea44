"""A check's report as one self-contained page. The notes' text travels as JSON, and is only ever set as text."""

import base64
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from aida.primitives.changes.stamps import sealed
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.report import Report, search_caveat
from aida.primitives.kb.scores import grade
from aida.primitives.markdown.markup import split_frontmatter

_TEMPLATES = Path(__file__).parent / "templates"


MOST_PAIRS = 200
_EXCERPT_BYTES = 4000


def as_html(base: Base, report: Report, trend: Sequence[dict[str, Any]]) -> bytes:
    numbers = {path: number for number, path in enumerate(path for path in base.notes if base.in_scope(path))}
    pairs = [finding for finding in report.findings if finding.rule in ("contradiction", "duplicate")]
    data = report.to_json() | {
        "name": base.root.name,
        "day": base.today.isoformat(),
        "grades": {name: grade(score) for name, score in report.score.items()},
        "trend": list(trend),
        "pairs": [_pair(base, finding) for finding in pairs[:MOST_PAIRS]],
        "search_caveat": search_caveat(report.extra),
        "all_pairs": len(pairs),
        "paths": list(numbers),
        "links": [sorted(numbers[target] for target in base.outbound[path] if target in numbers) for path in numbers],
        "orphans": [numbers[finding.file] for finding in report.findings if finding.rule == "orphan"],
    }
    page, style, *scripts = (
        (_TEMPLATES / f"report{ending}").read_text(encoding="utf-8") for ending in (".html", ".css", ".js", "-graph.js")
    )
    script = "\n".join(scripts)
    # The policy lets this one script run, and nothing load.
    parts = {
        "STYLE": style,
        "HASH": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "SCRIPT": script,
    }
    for name, text in (parts | {"DATA": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")}).items():
        page = page.replace(f"@@{name}@@", text)
    return sealed(page.encode())


def _pair(base: Base, finding: Finding) -> dict[str, Any]:
    def side(file: str, line: int, quote: str | None) -> dict[str, Any]:
        data = base.read(file)
        body = data[split_frontmatter(data)[1] :]
        excerpt = body[:_EXCERPT_BYTES].decode(errors="ignore").strip() + " …" * (len(body) > _EXCERPT_BYTES)
        return {"file": file, "line": line, "text": quote or excerpt}

    other = finding.other or {}
    sides = [side(finding.file, finding.line, finding.quote), side(other["file"], other["line"], other.get("quote"))]
    return {"rule": finding.rule, "message": finding.message, "id": finding.id, "sides": sides}
