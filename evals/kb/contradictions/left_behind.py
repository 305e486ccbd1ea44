"""`--since` on real commits that changed a value in one note, and left it in another."""

import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Any

from aida.api.kb_check import check
from aida.judges.contradiction import planner_for
from aida.judges.language_model import Setup
from aida.judges.remote.assistant import Assistant
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.kb.opening import Opener
from aida.primitives.kb.passages.cutting import corpus_of
from aida.primitives.kb.passages.revisions import Revisions
from evals.kb.contradictions import bases
from evals.kb.contradictions.accuracy import lines_of
from evals.suite import DataAbsentError, Setting, Table

_PARENT = "HEAD^"


def run(setting: Setting) -> Iterator[Table]:
    totals: Counter[tuple[str, str]] = Counter()
    for case in json.loads(bases.data_file(setting, "left-behind.json").read_text("utf-8")):
        root, other = _checked_out(setting, case), (case["other"]["file"], case["other"]["line"])
        calls, is_shown = _packed(root, case["changed"], other)
        totals.update({(case["label"], name): n for name, n in (("all", 1), ("calls", calls), ("shown", is_shown))})
        # The embedded judge finds next to none of them, and would embed every sentence of every commit to learn so.
        if setting.judge != "embedded":
            report = check(root, options=Options(judge=setting.judge), only=["contradiction"], since=_PARENT)
            places = (place for finding in report.findings for place in finding.places or ())
            totals[case["label"], "raised"] += any(other in lines_of(p["file"], p["line"], p["quote"]) for p in places)
    names = ("all", "shown", "calls", *["raised"] * (setting.judge != "embedded"))
    columns = ("label", "commits", "line left behind meets the change", "batches", f"raised by {setting.judge}")
    rows = [(label, *(str(totals[label, name]) for name in names)) for label in ("contradiction", "look-alike")]
    yield Table("Contradictions: a value changed in one place", columns[: len(names) + 1], rows)


def _checked_out(setting: Setting, case: dict[str, Any]) -> Path:
    name: str = case["repo"].replace("/", "-").lower()
    clone, root = setting.clones.resolve() / name, setting.scratch / name
    if not clone.is_dir():
        raise DataAbsentError(f"{clone} is absent; clone github.com/{case['repo']} there, or set CLONES.")
    if not root.exists():
        subprocess.run(["git", "clone", "--quiet", "--shared", "--no-checkout", clone, root], check=True)
        subprocess.run(["git", "sparse-checkout", "set", "--no-cone", "*.md"], cwd=root, check=True)
    subprocess.run(["git", "checkout", "--quiet", "--force", case["commit"]], cwd=root, check=True)
    return root


def _packed(root: Path, changed: str, other: tuple[str, int]) -> tuple[int, int]:
    base = Opener(root, date.today()).open()
    corpus, revisions = corpus_of(base), Revisions(base, _PARENT)
    with closing(Assistant(Setup(root, Progress()))) as model:
        planned = revisions.batches(planner_for(model, corpus, Progress(), of_changes=True))
    batches = [[corpus.passages[one] for one in batch] for batch in planned]
    return len(batches), any(
        any(change["file"] == changed for change in revisions.shown(batch))
        and any(other in lines_of(one.file, *sentence[:2]) for one in batch for sentence in one.sentences)
        for batch in batches
    )
