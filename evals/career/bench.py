"""`aida career validate` on a large record."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from aida.primitives.career.record.entities import MODELS, path_of
from aida.primitives.career.record.storage import to_yaml
from evals.process import run_aida
from evals.suite import Setting, Table, against

PEOPLE = 100
RUNS = 5


def run(setting: Setting) -> Iterator[Table]:
    rows: list[tuple[str, ...]] = []
    for name, is_broken in (("sound", False), ("every employer missing", True)):
        root = setting.scratch / name
        for number in range(PEOPLE):
            _write_person(root, number, is_broken)
        runs = [run_aida("career", "validate", "--root", str(root), "--json") for _ in range(RUNS)]
        report, seconds = json.loads(runs[0].output), median(one.seconds for one in runs)
        sizes = (f"{report['entities']:,}", str(len(report["findings"])))
        rows.append(
            (name, *sizes, f"{seconds:.2f} s", f"{runs[0].megabytes:.0f} MB", against("under 1.5 s", seconds < 1.5))
        )
    yield Table(
        f"career validate, median of {RUNS}",
        ("Record", "Entities", "Findings", "Wall time", "Peak memory", "Target"),
        rows,
    )


def _write_person(root: Path, number: int, is_broken: bool) -> None:
    """Twenty entities, one with a grade as it is typed by hand, without quotes."""
    person = f"p{number}"

    def write(kind: str, name: str, /, **fields: Any) -> None:
        entity = MODELS[kind].model_validate({"id": name, "type": kind, **fields})
        path = root / path_of(entity)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(to_yaml(entity).replace('"3.80"', "3.80"), encoding="utf-8")

    write("profile", person, name=f"Person {number}", email=f"{person}@example.org", phone=f"0221555{number:04}")
    write("organization", f"{person}-firm", name=f"Firm {number}")
    write("education", f"{person}-degree", people=person, title="MSc", start="2005", end="2009", grade="3.80")
    for index in range(9):
        write("skill", f"{person}-skill-{index}", people=person, title=f"Tool {index}", keywords=["SQL", "C++"])
    for index in range(8):
        write(
            "experience",
            f"{person}-role-{index}",
            people=person,
            title="Data Analyst",
            organization=f"{person}-gone" if is_broken else f"{person}-firm",
            start=f"{2009 + 2 * index}-04",
            end=f"{2011 + 2 * index}-03",
            summary={"en": "Ran reporting for the fleet and its depots.", "de": "Berichte für Flotte und Depots."},
            achievements=[
                f"Cut the monthly close from {days} days to 4, and R&D costs by 2.5%" for days in range(5, 9)
            ],
            skills=[f"{person}-skill-{index}"],
        )
