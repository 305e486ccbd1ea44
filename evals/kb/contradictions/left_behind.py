"""`--since` on real commits that changed a value in one note, and left it in another."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from pathlib import Path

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
from evals.suite import Setting, Table

_PARENT = "HEAD^"


def run(setting: Setting) -> Iterator[Table]:
    totals: Counter[tuple[str, str]] = Counter()
    for case in json.loads(bases.data_file(setting, "left-behind.json").read_text("utf-8")):
        root = bases.checked_out(setting, case["repo"], case["commit"])
        other = (case["other"]["file"], case["other"]["line"])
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
