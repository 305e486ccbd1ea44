"""From findings to a report: narrowing to paths, dismissals and the baseline."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any

from aida.primitives.core.errors import FileError
from aida.primitives.core.json_file import JsonFile
from aida.primitives.core.text import MIB, read_limited
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.left_unread import unread_files
from aida.primitives.kb.report import Report
from aida.primitives.kb.rules.catalog import chosen_rules
from aida.primitives.kb.scores import deductions, scores

Verdicts = dict[str, dict[str, Any]]
_SAMPLED_LINKS, _VAULT_FROM = 100, 5


@contextmanager
def without_collection() -> Iterator[None]:
    """A base is millions of objects and no cycles; the collector's passes over them would double the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.freeze()  # these two make every object old, or the next allocation would start that pass
            gc.unfreeze()
            gc.enable()


def under(paths: Sequence[str]) -> Callable[[str], bool]:
    prefixes = tuple("" if path == "." else f"{path}/" for path in paths) or ("",)
    return lambda file: f"{file}/".startswith(prefixes)


def is_dismissed(finding: Finding, verdicts: Verdicts) -> bool:
    verdict = verdicts.get(finding.id)
    return verdict is not None and (verdict.get("file"), verdict.get("text", "")) == (finding.file, finding.evidence)


def verdict_on(finding: Finding, day: date, reason: str | None) -> dict[str, Any]:
    """What `.aida/verdicts.json` holds for a dismissed finding."""
    entry = {"rule": finding.rule, "file": finding.file, "message": finding.message, "text": finding.evidence}
    return entry | {"on": day.isoformat()} | ({"reason": reason} if reason else {})


def report_on(
    base: Base, found: Sequence[Finding], verdicts: Verdicts, paths: Sequence[str] = (), *, is_whole: bool = True
) -> Report:
    """Unless it `is_whole`, the scores count only the findings."""
    is_reported = under(paths)
    shown = [one for one in found if not paths or any(is_reported(file) for file, _ in one.locations)]
    findings = [finding for finding in shown if not is_dismissed(finding, verdicts)]
    notes = sum(is_reported(path) and base.in_scope(path) for path in base.notes)
    archived = sum(one.rule == "unindexed" and one.file.startswith(f"{base.profile.archive}/") for one in findings)
    return Report(
        base.profile.name,
        notes,
        findings,
        deductions(base, findings, is_reported if is_whole else None),
        len(shown) - len(findings),
        0,
        archived,
        left_unread=[
            *unread_files(base.listing, is_reported),
            *base.remarks,
            *base.dialect.left_unread(),
            *_unread_on_sites(base, is_reported),
        ],
        links=sum(len(links) for path, links in base.links.items() if is_reported(path) and base.in_scope(path))
        + sum(is_reported(one.source) and base.in_scope(one.source) for one in base.addresses if one.branch),
        may_be_a_vault=_may_be_a_vault(base, findings),
    )


def _may_be_a_vault(base: Base, findings: Sequence[Finding]) -> bool:
    """A copy of a vault may lack `.obsidian/`, and its plans for notes then stand as errors."""
    if base.profile.name != "plain" or base.published:
        return False
    dead = (one for one in findings if one.rule == "broken-link" and not one.unwritten and one.file in base.notes)
    sample = [*islice(dead, _SAMPLED_LINKS)]
    wiki = sum(ref.start == one.start and ref.style == "wiki" for one in sample for ref in base.notes[one.file].refs)
    return wiki >= _VAULT_FROM and 2 * wiki > len(sample)


def trend_point(base: Base, report: Report) -> dict[str, Any]:
    """The scores of a plain check. A dream or a search counts more, and the trend would rise when it is left out."""
    rules = set(chosen_rules(base.profile)) - {"contradiction"}
    counted = [finding for finding in report.findings if finding.rule in rules]
    return {"day": base.today.isoformat(), **scores(deductions(base, counted, under(())))}


def _unread_on_sites(base: Base, is_reported: Callable[[str], bool]) -> list[str]:
    published = base.published
    return published.left_unread(filter(is_reported, base.notes)) if published else []


def read_baseline(path: Path) -> set[tuple[str, str]]:
    remedy = "Write one with `aida kb check --json > baseline.json`."
    if not path.is_file():
        raise FileError(str(path), None, "there is no such baseline", remedy)
    stored = JsonFile(read_limited(path, 256 * MIB), str(path), remedy).data
    try:
        return {(finding["id"], finding["file"]) for finding in (*stored["findings"], *stored.get("in_baseline", ()))}
    except (KeyError, TypeError):
        raise FileError(str(path), 1, "this is not the JSON of a check", remedy) from None


def beyond(report: Report, baseline: set[tuple[str, str]]) -> Report:
    new = [finding for finding in report.findings if (finding.id, finding.file) not in baseline]
    # Listed too, so that this report can serve as the next baseline.
    old = [{"id": one.id, "file": one.file} for one in report.findings if (one.id, one.file) in baseline]
    return replace(
        report, extra=report.extra | {"in_baseline": old}, findings=new, baselined=len(report.findings) - len(new)
    )
