"""The embedded judge on pairs of short notes. These guard against a regression, and predict nothing of a real base."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

from aida.api.kb_check import check
from aida.judges.embedded import nli
from aida.judges.names import OFFLINE
from aida.primitives.core.options import Options
from evals.kb.contradictions import bases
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
    yield Table(
        "Contradictions: Wikipedia pairs, each as two notes",
        ("pairs", "count", "precision", "recall", "target"),
        list(_wikipedia_rows(setting)),
    )


def _alarms(setting: Setting, cases: list[Case]) -> list[bool]:
    roots = (bases.write_notes(Path(mkdtemp(dir=setting.scratch)), notes) for _, notes in cases)
    return [bool(check(root, options=Options(judge=OFFLINE), only=["contradiction"]).findings) for root in roots]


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
