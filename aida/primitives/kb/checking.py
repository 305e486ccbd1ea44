"""Running a check, or answering it from the last one when nothing that it read has changed."""

import gc
import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from aida.primitives.core.errors import FileError
from aida.primitives.core.json_file import JsonFile
from aida.primitives.core.text import MIB, read_limited
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.note_cache import CacheFile
from aida.primitives.kb.opening import Opener
from aida.primitives.kb.report import Report
from aida.primitives.kb.rules.catalog import chosen_rules, find
from aida.primitives.kb.scores import Deduction, deductions

Verdicts = dict[str, dict[str, Any]]
_NEED_ONLY_LINKS = {"broken-link", "ambiguous-link", "missing-page"}


@contextmanager
def without_collection() -> Iterator[None]:
    """A base is millions of objects and no cycles; the collector's passes over them would double the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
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
    shown = [one for one in found if is_reported(one.file) or (one.other and is_reported(one.other["file"]))]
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
    )


def check_base(
    opener: Opener, verdicts: Verdicts, paths: Sequence[str], only: Sequence[str], ignore: Sequence[str]
) -> Report:
    store = opener.store
    last = CacheFile(store.root, "report", enabled=store.cached)
    question = (
        repr((opener.inputs(), verdicts, paths, only, ignore)).encode(errors="surrogatepass") if last.enabled else b""
    )

    def key() -> bytes:
        return hashlib.sha256(question + b"".join(map(store.digest, opener.listing.notes))).digest()

    if (stored := last.load()) and stored["key"] == key() and _probes_unchanged(store.root, stored["probes"]):
        opener.notices = stored["notices"]
        name, notes, findings, listed, *counts = stored["report"]
        return Report(name, notes, [*map(Finding._make, findings)], [*map(Deduction._make, listed)], *counts)
    base = opener.open(links_only=bool(only) and _NEED_ONLY_LINKS.issuperset(only))
    report = report_on(base, find(base, chosen_rules(base.profile, only, ignore)), verdicts, paths, is_whole=not only)
    if last.enabled:
        plain = (report.profile, report.notes, [*map(tuple, report.findings)], [*map(tuple, report.deductions)])
        counts = [report.dismissed, report.baselined, report.newly_archived]
        last.store(
            {"key": key(), "probes": base.resolver.probes, "notices": opener.notices, "report": (*plain, *counts)}
        )
    return report


def remember_contradictions(base: Base) -> None:
    """So that `dismiss` and `report` know them without asking a judge again."""
    CacheFile(base.root, "contradictions").store([*map(tuple, base.contradictions)])


def recall_contradictions(base: Base) -> None:
    base.contradictions = [*map(Finding._make, CacheFile(base.root, "contradictions").load() or [])]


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


def _probes_unchanged(root: Path, probes: dict[str, bool]) -> bool:
    return all(os.path.exists(root / place) == existed for place, existed in probes.items())
