"""A check's report as Markdown, SARIF 2.1.0 and GitHub annotations."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

from aida import __version__
from aida.primitives.core.text import count, escape_markdown, printable
from aida.primitives.kb.finding import SEVERITIES, Finding
from aida.primitives.kb.git_history import repository_top
from aida.primitives.kb.report import Report, search_caveat
from aida.primitives.kb.rules.catalog import RULES
from aida.primitives.kb.scores import grade

_SARIF_LEVELS = {"critical": "error", "error": "error", "warning": "warning", "info": "note"}


def as_markdown(report: Report) -> str:
    lines = [
        "# Knowledge base check",
        "",
        f"**{report.health}**: {count(report.notes, 'note')}, profile {escape_markdown(report.profile)}.",
    ]
    if caveat := search_caveat(report.extra):
        lines += ["", escape_markdown(caveat)]
    remarks = [*report.left_unread, *filter(None, [report.unwritten_summary()])]
    lines += ["", *(f"- {escape_markdown(sentence)}" for sentence in remarks)] if remarks else []
    if report.faults:
        lines += ["", f"| Category | {' | '.join(SEVERITIES)} |", "| --- |" + " ---: |" * len(SEVERITIES)]
        lines += [
            f"| {name} | {' | '.join(map(str, row.values()))} |" for name, row in report.totals(of_faults=True).items()
        ]
    for name, score in report.score.items():
        lines += ["", f"## {name.capitalize()} score: {score}, {grade(score)}", ""]
        lines += [
            f"- {-d.points:+}: {d.reason}, {d.found} at {abs(d.each)} each, at most {d.cap}"
            + (f" ({escape_markdown(d.names)})" if d.names else "")
            for d in report.deductions
            if d.score == name
        ]
    for severity in SEVERITIES:
        if findings := [finding for finding in report.faults if finding.severity == severity]:
            lines += [
                "",
                f"## {severity.capitalize()}",
                "",
                "| Place | Rule | Finding | Id |",
                "| --- | --- | --- | --- |",
            ]
            lines += [
                f"| {escape_markdown(f.file)}:{f.line} | {f.rule} | {escape_markdown(f.message)} | {f.id} |"
                for f in findings
            ]
    if steps := report.next_steps():
        lines += ["", "## Next steps", "", *(f"{number}. {step}" for number, step in enumerate(steps, 1))]
    return "\n".join(lines)


def as_sarif(report: Report, root: Path) -> dict[str, Any]:
    top = _checkout_of(root)
    names = list(dict.fromkeys(finding.rule for finding in report.findings))
    rules = [
        {
            "id": name,
            "shortDescription": {"text": RULES[name].finds},
            "help": {"text": RULES[name].remedy},
            "defaultConfiguration": {"level": _SARIF_LEVELS[RULES[name].severity]},
        }
        for name in names
    ]
    results = [_sarif_result(finding, names.index(finding.rule), root.relative_to(top)) for finding in report.findings]
    run = {
        "tool": {"driver": {"name": "aida", "version": __version__, "rules": rules}},
        "originalUriBaseIds": {"ROOT": {"uri": top.as_uri().rstrip("/") + "/"}},
        "results": results,
    }
    if remarks := [{"level": level, "message": {"text": _sarif_text(text)}} for level, text in _left_out(report)]:
        has_failed = bool(report.extra.get("undecided"))
        run["invocations"] = [{"executionSuccessful": not has_failed, "toolExecutionNotifications": remarks}]
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _sarif_result(finding: Finding, rule_index: int, prefix: Path) -> dict[str, Any]:
    def location(file: str, line: int) -> dict[str, Any]:
        artifact = {"uri": quote((prefix / file).as_posix(), errors="surrogateescape"), "uriBaseId": "ROOT"}
        return {"physicalLocation": {"artifactLocation": artifact, "region": {"startLine": line}}}

    first, *related = (location(*place) for place in dict.fromkeys(finding.locations))
    result = {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": _level(finding),
        "message": {"text": _sarif_text(finding.message)},
        "locations": [first],
        "partialFingerprints": {"aidaFindingId/v1": finding.id},
    }
    return result | ({"relatedLocations": related} if related else {})


def _sarif_text(text: str) -> str:
    """Square brackets would open a link, and braces a placeholder."""
    return text.replace("[", "\\[").replace("]", "\\]").replace("{", "{{").replace("}", "}}")


def _left_out(report: Report) -> list[tuple[str, str]]:
    """Each with its SARIF level. Without them, a search that read little would look like a clean result."""
    remarks = [("note", sentence) for sentence in report.left_unread]
    if "judge" in report.extra:
        is_cut_short = report.extra.get("unjudged") or report.extra.get("undecided")
        remarks += [("warning" if is_cut_short else "note", search_caveat(report.extra))]
    return [(level, text) for level, text in remarks if text]


def as_github(report: Report, root: Path) -> str:
    prefix = root.relative_to(_checkout_of(root))
    lines = [
        f"::{level.replace('note', 'notice')} title=left unread::{_command_text(text)}"
        for level, text in _left_out(report)
    ]
    for finding in report.findings:
        level = _level(finding).replace("note", "notice")
        path, line = finding.locations[0]
        file = _command_text((prefix / path).as_posix()).replace(":", "%3A").replace(",", "%2C")
        lines.append(f"::{level} file={file},line={line},title={finding.rule}::{_command_text(finding.message)}")
    return "\n".join(lines)


def _level(finding: Finding) -> str:
    return _SARIF_LEVELS["info" if finding.unwritten else finding.severity]


def _checkout_of(root: Path) -> Path:
    """GitHub counts paths from the repository's top, which may lie above the root."""
    workspace = Path(os.environ.get("GITHUB_WORKSPACE") or ".").resolve()
    return repository_top(root) or (workspace if root.is_relative_to(workspace) else root)


def _command_text(text: str) -> str:
    escaped = text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
    return "".join(sign if printable(sign) else ascii(sign)[1:-1] for sign in escaped)
