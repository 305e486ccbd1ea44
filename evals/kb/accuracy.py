"""Precision and recall of `aida kb check`: on planted faults, on their clean twins and on real vaults."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evals.kb.bases import PROFILES, TODAY, lay_out
from evals.kb.faults import Fault, load_faults
from evals.kb.real_vaults import VAULTS, listed_broken_links, unpack
from evals.process import run_aida
from evals.suite import Setting, Table, against

Report = dict[str, Any]

_LEAST = 0.97
_COLUMNS = ("right", "false", "missed", "precision", "recall")
# Listed by Obsidian's rules, but Foam resolves it through a link definition in the note.
_DEFINED_IN_FOAM = ("user/index.md", 69, "publishing")


def run(setting: Setting) -> Iterator[Table]:
    twins = {profile: _check(lay_out(profile, setting.scratch / profile)) for profile in PROFILES}
    yield _clean_twins(twins)
    yield from _planted_faults(twins, setting.scratch)
    yield _real_vaults(setting)


def _check(root: Path) -> Report:
    report: Report = json.loads(run_aida("kb", "check", "--root", str(root), "--today", TODAY, "--json").output)
    return report


def _clean_twins(twins: dict[str, Report]) -> Table:
    rows: list[tuple[str, ...]] = []
    for profile, report in twins.items():
        alarms = sum(finding["severity"] != "info" for finding in report["findings"])
        counts = report["notes"], len(report["findings"]) - alarms, alarms
        rows.append((profile, report["profile"], *map(str, counts), against("0", not alarms)))
    return Table("Clean twins", ("base", "detected as", "notes", "info", "warnings or worse", "target"), rows)


def _planted_faults(twins: dict[str, Report], scratch: Path) -> Iterator[Table]:
    faults = load_faults()
    tally: defaultdict[str, Counter[str]] = defaultdict(Counter)
    disagreements: list[tuple[str, ...]] = []
    for number, fault in enumerate(faults):
        root = lay_out(fault.profile, scratch / f"fault-{number}")
        fault.plant(root)
        # What the twin has too is counted there, once.
        known = {finding["id"] for finding in twins[fault.profile]["findings"]}
        new = [finding for finding in _check(root)["findings"] if finding["id"] not in known]
        for outcome, rule, detail in _outcomes(fault, new):
            tally[rule][outcome] += 1
            if outcome != "right":
                disagreements.append((fault.profile, fault.name, outcome, rule, detail))
    rows = [(rule, *_cells(counts)) for rule, counts in sorted(tally.items())]
    rows.append(("all", *_cells(sum(tally.values(), Counter[str]()))))
    yield Table(f"Planted faults: {len(faults)} cases, {len(tally)} rules", ("rule", *_COLUMNS), rows)
    if disagreements:
        yield Table("Disagreements", ("base", "case", "outcome", "rule", "finding"), disagreements)


def _outcomes(fault: Fault, findings: list[dict[str, Any]]) -> Iterator[tuple[str, str, str]]:
    """A finding is right when its rule, file and severity all are."""
    left = [(finding["rule"], finding["file"].rstrip("/"), finding["severity"]) for finding in findings]
    for expected in fault.expected:
        wanted = [(expected.rule, file, expected.severity) for file in expected.files]
        if found := next((one for one in wanted if one in left), None):
            left.remove(found)
        yield "right" if found else "missed", expected.rule, f"{expected.files[0]} ({expected.severity})"
    for rule, file, severity in left:
        if rule not in fault.allowed:
            yield "false", rule, f"{file} ({severity})"


def _real_vaults(setting: Setting) -> Table:
    tally: dict[str, Counter[str]] = {}
    as_listed = Counter[str]()
    for name in VAULTS:
        listed = listed_broken_links(name, setting.data)
        findings = _check(unpack(name, setting.data, setting.scratch))["findings"]
        found = {(one["file"], one["line"], one["target"]) for one in findings if one["rule"] == "broken-link"}
        # Foam's link out of docs/ stays broken: its target is not in the archive.
        tally[name] = _compare(found, listed - {_DEFINED_IN_FOAM})
        as_listed += _compare(found, listed)
    both = sum(tally.values(), Counter[str]())
    rows: list[tuple[str, ...]] = [(name, *_cells(counts), "") for name, counts in tally.items()]
    for name, counts in ("both", both), ("both, with Foam's defined link as broken", as_listed):
        met = counts["right"] >= _LEAST * (counts["right"] + max(counts["false"], counts["missed"]))
        rows.append((name, *_cells(counts), against(f"{_LEAST} each", met)))
    return Table("Broken links in real vaults, by file, line and target", ("vault", *_COLUMNS, "target"), rows)


def _compare(found: set[Any], true: set[Any]) -> Counter[str]:
    return Counter(right=len(found & true), false=len(found - true), missed=len(true - found))


def _cells(counts: Counter[str]) -> tuple[str, ...]:
    right, false, missed = counts["right"], counts["false"], counts["missed"]
    shares = (f"{right / whole:.3f}" if whole else "-" for whole in (right + false, right + missed))
    return str(right), str(false), str(missed), *shares
