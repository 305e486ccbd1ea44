"""How many requirements get the right status, from the advert's text and a JSON Resume to the report of `match`."""

from collections import Counter
from collections.abc import Iterator

from aida.api import career
from aida.judges.names import OFFLINE
from aida.primitives.core.options import Options
from evals.career.documents.workspace import HERE, labelled, sets
from evals.suite import Setting, Table, against

_LABELLED_ON = "2026-12-25"


def run(setting: Setting) -> Iterator[Table]:
    rows: list[tuple[str, ...]] = []
    for name in sets():
        tally = Counter(_labels_and_statuses(setting, name))
        whole, right = tally.total(), sum(times for (label, got), times in tally.items() if label == got)
        met = sum(times for (label, _), times in tally.items() if label == "met")
        falsely = tally["unmet", "met"] + tally["partial", "met"]
        target = (
            against("2% falsely met", falsely <= 0.02 * whole)
            if setting.judge == OFFLINE
            else against("95% right", right >= 0.95 * whole)
        )
        rows.append((name, f"{right} of {whole}", f"{tally['met', 'met']} of {met}", str(falsely), target))
    yield Table("Requirements", ("Set", "Right", "Met ones found", "Falsely met", "Target"), rows)


def _labels_and_statuses(setting: Setting, name: str) -> Iterator[tuple[str, str]]:
    for number, case in enumerate(labelled(name, "requirements")):
        root = setting.scratch.resolve() / f"{name}-{number}"
        root.mkdir()
        (root / "advert.txt").write_text(case["advert"]["text"], encoding="utf-8")
        person = career.import_resume(root, HERE / name / case["person"], Options(yes=True, judge=OFFLINE)).report[
            "person"
        ]
        report = career.match(
            root, person, root / "advert.txt", Options(judge=setting.judge, today=_LABELLED_ON)
        ).report
        statuses = {row["text"]: row["status"] for row in report["requirements"]}
        yield from ((one["status"], statuses.get(one["text"], "not read")) for one in case["requirements"])
