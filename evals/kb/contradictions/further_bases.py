"""The measures of `accuracy`, on the labelled bases that BASES names. It prints totals only."""

import json
import shutil
from collections.abc import Iterator

from evals.kb.contradictions.accuracy import tables
from evals.suite import DataAbsentError, Setting, Table


def run(setting: Setting) -> Iterator[Table]:
    if not setting.bases or not all((folder / "labels.json").is_file() for folder in setting.bases):
        raise DataAbsentError("Set BASES to folders that each hold a labels.json, and the notes in base/.")
    for number, folder in enumerate(setting.bases):
        labelled = json.loads((folder / "labels.json").read_text("utf-8"))
        name = f"{labelled['repository']} at {labelled['commit'][:7]}"
        root = shutil.copytree(folder / "base", setting.scratch / str(number))
        yield from tables(setting, name, root, labelled["labels"])
