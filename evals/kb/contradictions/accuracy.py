"""How many conflicts the judge finds, and how many false alarms it raises, through the whole pipeline."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

from aida.agents.kb.contradictions import find_contradictions
from aida.judges.choice import Judge
from aida.judges.embedded import nli
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.opening import Opener
from evals.kb.contradictions import bases
from evals.kb.real_vaults import unpack
from evals.suite import Setting, Table, against

Case = tuple[str, dict[str, str]]


def run(setting: Setting) -> Iterator[Table]:
    # Hundreds of tiny bases follow, and loading the models for each would take most of the time.
    with patch.object(nli, "load_classifier", cache(nli.load_classifier)):
        yield from _tables(setting)


def _tables(setting: Setting) -> Iterator[Table]:
    yield Table(
        "Contradictions: pairs of team notes",
        ("cases", "changed values found", "other conflicts found", "false alarms", "target"),
        [_team_row(setting, part) for part in ("tuning", "held_out")],
    )
    foam = bases.foam_plants(setting)
    rows = [
        _manual_row(setting, "PostgreSQL (tuning)", 0, "tuning"),
        _base_row(setting, "Foam docs (tuning)", _vault(setting, "foam-docs"), foam),
        _base_row(setting, "Foam docs, ten plants a note", _vault(setting, "foam-docs"), foam, per_note=10),
        _manual_row(setting, "PostgreSQL, other pages (held out)", 2, "held_out"),
        _base_row(setting, "kepano (held out)", _vault(setting, "kepano"), []),
    ]
    columns = ("base", "notes", "plants found", "changed values found", "false alarms", "per 100 notes", "targets")
    yield Table("Contradictions: planted in whole bases", columns, rows)
    yield Table(
        "Contradictions: Wikipedia pairs, each as two notes",
        ("pairs", "count", "precision", "recall", "target"),
        list(_wikipedia_rows(setting)),
    )


def findings_in(root: Path, judge_name: str) -> list[Finding]:
    judge = Judge(root, Options(judge=judge_name), Progress())
    try:
        findings, report = find_contradictions(Opener(root, date.today()).open(), judge, Progress())
    finally:
        judge.close()
    if report["undecided"]:
        raise RuntimeError(f"The judge failed on {report['undecided']} pairs in {root}.")
    return findings


def _manual_row(setting: Setting, name: str, pages: int, plants: str) -> tuple[str, ...]:
    return _base_row(setting, name, _laid_out(setting, bases.manual_notes(setting, pages)), bases.manual_plants(plants))


def _vault(setting: Setting, name: str) -> Path:
    return unpack(name, setting.data, Path(mkdtemp(dir=setting.scratch)))


def _laid_out(setting: Setting, notes: dict[str, str]) -> Path:
    return bases.write_notes(Path(mkdtemp(dir=setting.scratch)), notes)


def _alarms(setting: Setting, cases: list[Case]) -> list[bool]:
    return [bool(findings_in(_laid_out(setting, notes), setting.judge)) for _, notes in cases]


def _team_row(setting: Setting, part: str) -> tuple[str, ...]:
    cases = bases.team_cases(part)
    total = Counter(label for label, _ in cases)
    raised = Counter(label for (label, _), alarm in zip(cases, _alarms(setting, cases), strict=True) if alarm)
    shares = (f"{raised[label]} of {total[label]}" for label in ("changed value", "negation", "none"))
    return (
        part.replace("_", " "),
        *shares,
        against("half of the values", 2 * raised["changed value"] >= total["changed value"]),
    )


def _base_row(setting: Setting, name: str, root: Path, plants: list[bases.Plant], per_note: int = 1) -> tuple[str, ...]:
    """A plant counts when it is set against a note that it was written for. Any alarm between original notes is false."""
    notes = len(list(root.rglob("*.md")))
    planted = bases.plant(root, plants, per_note)
    findings = findings_in(root, setting.judge)
    pairs = [((one.file, one.line), (one.other["file"], one.other["line"])) for one in findings if one.other]
    both_ways = [*pairs, *(pair[::-1] for pair in pairs)]
    found = {mine for mine, theirs in both_ways if mine in planted and theirs[0] in planted[mine].notes}
    false = sum(planted.keys().isdisjoint(pair) for pair in pairs)
    values = {place for place, one in planted.items() if one.kind == "changed value"}
    targets = [against("3 alarms", 100 * false <= 3 * notes)]
    shares = ["-", "-"]
    if plants:
        targets += [
            against("60%", len(found) >= 0.6 * len(plants)),
            against("half", 2 * len(found & values) >= len(values)),
        ]
        shares = [f"{len(found)} of {len(plants)}", f"{len(found & values)} of {len(values)}"]
    return (name, str(notes), *shares, str(false), f"{100 * false / notes:.1f}", "; ".join(targets))


def _wikipedia_rows(setting: Setting) -> Iterator[tuple[str, ...]]:
    for titled in (False, True):
        cases = bases.wikipedia_cases(setting, titled=titled)
        results = [(label != "none", alarm) for (label, _), alarm in zip(cases, _alarms(setting, cases), strict=True)]
        parts = {"all, with titles": results} if titled else {"all": results, "odd rows (held out)": results[1::2]}
        for name, part in parts.items():
            hits = part.count((True, True))
            precision, recall = hits / max(1, sum(alarm for _, alarm in part)), hits / sum(real for real, _ in part)
            met = precision >= 0.9 and recall >= 0.4
            yield (name, str(len(part)), f"{precision:.2f}", f"{recall:.2f}", against("0.90 and 0.40", met))
