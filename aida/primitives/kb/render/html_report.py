"""A check's report as one self-contained page. The notes' text travels as JSON, and is only ever set as text."""

import base64
import hashlib
import html
import json
import re
import shlex
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from aida.primitives.changes.stamps import sealed
from aida.primitives.core.text import count
from aida.primitives.kb.base import Base
from aida.primitives.kb.claims.sentences import plain
from aida.primitives.kb.conflicts import places_of
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.render.note_addresses import note_addresses
from aida.primitives.kb.render.shared_text import comparison
from aida.primitives.kb.report import Report, search_caveat
from aida.primitives.kb.rules.catalog import RULES, chosen_rules
from aida.primitives.kb.scores import grade

_TEMPLATES = Path(__file__).parent / "templates"
_SCRIPTS = ("page.js", "overview.js", "findings.js", "notes.js", "graph.js", "start.js")
_LINE_CHARACTERS = 300


def as_html(
    base: Base, report: Report, trend: Sequence[dict[str, Any]], earlier: Sequence[Finding], profile: str | None
) -> bytes:
    """`earlier` are contradictions that a former search found; `profile` is the one that the user named."""
    rules = {*chosen_rules(base.profile), "contradiction"}
    data = report.to_json() | {
        "name": base.root.name,
        "day": base.today.isoformat(),
        "grades": {name: grade(score) for name, score in report.score.items()},
        "trend": list(trend),
        "findings": _with_text(base, report.findings),
        "earlier": _with_text(base, earlier),
        "remedies": {name: RULES[name].remedy for name in sorted(rules)},
        "rules_off": [name for name in RULES if name not in rules],
        "unwritten": report.unwritten_summary(),
        "searched": "judge" in report.extra,
        "search": _search(report, earlier),
        "profile_flag": shlex.join(["--profile", profile]) if profile else "",
        "opening": note_addresses(base),
        "graph": _graph(base),
    }
    own = "\n".join(map(_template, _SCRIPTS))
    script = f'{_template("vendor/force-graph.min.js")}\n;(() => {{\n"use strict";\n{own}}})();'
    parts = {
        "STYLE": _template("report.css"),
        # The policy lets this one script run, and nothing load.
        "HASH": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "SCRIPT": script,
        "LICENCES": html.escape(_template("vendor/LICENSES.txt")),
        "DATA": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    }
    return sealed(re.sub(r"@@(\w+)@@", lambda name: parts[name[1]], _template("report.html")).encode())


def _template(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")


def _search(report: Report, earlier: Sequence[Finding]) -> str:
    if "judge" not in report.extra:
        return (
            f"No {'new ' * bool(earlier)}search for contradictions was run; `aida kb report --contradictions` runs one."
        )
    judge = " ".join(filter(None, [report.extra["judge"], report.extra["model"]]))
    told = search_caveat(report.extra) or f"A language model ({judge}) searched for contradictions, and may miss some."
    if doubts := len(report.extra["contradiction_search"].get("doubtful", ())):
        told += f" Not shown: {count(doubts, 'conflict')} that it doubts; the check's `--json` lists them."
    return told


def _graph(base: Base) -> dict[str, Any]:
    numbers = {path: number for number, path in enumerate(filter(base.in_scope, base.notes))}
    return {
        "paths": list(numbers),
        "links": [sorted(numbers[target] for target in base.outbound[path] if target in numbers) for path in numbers],
        # As the structure score counts them: no index, template or archived note is a hub.
        "hubs": [numbers[path] for path in base.content if len(base.outbound[path] | base.inbound[path]) > 10],
    }


def _with_text(base: Base, findings: Sequence[Finding]) -> list[dict[str, Any]]:
    @lru_cache(maxsize=1)
    def lines(file: str) -> list[str]:
        return base.read(file).decode("utf-8-sig", "replace").split("\n") if file in base.notes else []

    def shown(finding: Finding) -> dict[str, Any]:
        if finding.rule == "contradiction":
            return {"places": [place | {"quote": plain(place["quote"])} for place in places_of(finding)]}
        if finding.rule == "duplicate" and finding.other:
            return comparison(base, finding.file, finding.other["file"])
        # Line 1 also stands for the note as a whole.
        has_line = finding.line > 1 or finding.start >= 0 or finding.target or finding.rule == "merge-conflict"
        if has_line and finding.line <= len(lines(finding.file)):
            return {"text": _around(lines(finding.file)[finding.line - 1].strip(), finding.target or "")}
        return {}

    return [finding.to_json() | shown(finding) for finding in findings]


def _around(line: str, target: str) -> str:
    start = max(0, min(line.find(target) - _LINE_CHARACTERS // 3, len(line) - _LINE_CHARACTERS))
    end = start + _LINE_CHARACTERS
    return "…" * (start > 0) + line[start:end] + "…" * (end < len(line))
