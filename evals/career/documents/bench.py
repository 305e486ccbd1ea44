"""A tandem set in all three formats, as a process of its own."""

import os
from collections.abc import Iterator
from statistics import median

from evals.career.documents.workspace import JOBS, advert_file, lay_out
from evals.process import run_aida
from evals.suite import Setting, Table, against

_TARGET_SECONDS = 10
_RUNS = 3


def run(setting: Setting) -> Iterator[Table]:
    runs = []
    for number in range(_RUNS):
        root = lay_out(setting.scratch / f"root-{number}")
        os.environ["XDG_CACHE_HOME"] = str(setting.scratch / f"cache-{number}")
        command = "career tandem nguyen-thi-hoa priya-raman --pages 1 --format md --format pdf --format docx".split()
        runs.append(run_aida(*command, "--job", advert_file(JOBS[0]), "--root", str(root), "--judge", "embedded"))
    seconds = [one.seconds for one in runs]
    row = (
        f"{median(seconds):.1f} s",
        f"{max(seconds):.1f} s",
        f"{max(one.megabytes for one in runs):.0f} MB",
        against(f"under {_TARGET_SECONDS} s", max(seconds) < _TARGET_SECONDS),
    )
    yield Table(f"A tandem set, {_RUNS} runs with empty caches", ("Median", "Slowest", "Peak memory", "Target"), [row])
