"""The measures of `accuracy`, on the bases that BASES names, or else those of labels/. It prints totals only."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from evals.kb.contradictions.accuracy import tables
from evals.kb.contradictions.bases import checked_out
from evals.suite import DataAbsentError, Setting, Table


def run(setting: Setting) -> Iterator[Table]:
    given = [folder / "labels.json" for folder in setting.bases]
    if not all(file.is_file() for file in given):
        raise DataAbsentError("Set BASES to folders that each hold a labels.json, and the notes in base/.")
    for number, file in enumerate(given or sorted(Path(__file__).with_name("labels").glob("*.json"))):
        labelled = json.loads(file.read_text("utf-8"))
        repository, commit = labelled["repository"], labelled["commit"]
        notes = file.with_name("base") if given else checked_out(setting, repository, commit) / labelled["folder"]
        root = shutil.copytree(notes, setting.scratch / str(number))
        yield from tables(setting, f"{repository} at {commit[:7]}", root, labelled["labels"])
