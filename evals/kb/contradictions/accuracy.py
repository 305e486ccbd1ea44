"""Real conflicts in a real base: how many share a batch, how many the judge finds, and what else it raises."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date
from itertools import permutations
from pathlib import Path
from typing import Any

from aida.api.kb_check import check
from aida.judges.contradiction import BatchTask, planner_for
from aida.judges.language_model import Setup
from aida.judges.names import OFFLINE
from aida.judges.remote.assistant import Assistant
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.kb.opening import Opener
from aida.primitives.kb.passages.cutting import corpus_of, searched_notes
from evals.kb.contradictions import bases
from evals.suite import Setting, Table, against

Label = dict[str, Any]
Line = tuple[str, int]

_NEAR = 1
"""A label names one line of a hard-wrapped statement, and a quote may end just before it or start just after."""


def run(setting: Setting) -> Iterator[Table]:
    labels = json.loads(bases.data_file(setting, "tts-handbook-labels.json").read_text("utf-8"))
    labels += json.loads(Path(__file__).with_name("handbook_further_labels.json").read_text("utf-8"))
    yield from tables(setting, "TTS Handbook (tuning)", bases.handbook(setting), labels)


def tables(setting: Setting, name: str, root: Path, labels: list[Label]) -> Iterator[Table]:
    columns: tuple[str, ...] = (
        "sure conflicts in one batch",
        "batches",
        "prompts, as a multiple of the base's words",
        "targets",
    )
    yield Table(f"Contradictions, with no model: {name}", columns, [_packed(root, labels)])
    columns = ("notes", "sure conflicts found", "unsure ones", "look-alikes raised", "false alarms", "targets")
    yield Table(f"Contradictions, judge {setting.judge}: {name}", columns, [_judged(setting, root, labels)])


def lines_of(file: str, line: int, quote: str, margin: int = 0) -> set[Line]:
    return {(file, number) for number in range(line - margin, line + quote.count("\n") + margin + 1)}


def _sure(labels: list[Label]) -> list[Label]:
    return [label for label in labels if label["label"] == "contradiction" and label["sure"]]


def _places(label: Label, *, also: bool) -> list[Line]:
    return [(one["file"], one["line"]) for one in (label["a"], label["b"], *(label.get("also", ()) if also else ()))]


def _packed(root: Path, labels: list[Label]) -> tuple[str, ...]:
    base = Opener(root, date.today()).open()
    corpus = corpus_of(base)
    with closing(Assistant(Setup(root, Progress()))) as model:
        batches = planner_for(model, corpus, Progress()).batches(range(len(corpus.passages)))
    tasks = [BatchTask([corpus.passages[one] for one in batch]) for batch in batches]
    shown = [
        {line for one in task.passages for each in one.sentences for line in lines_of(one.file, *each[:2])}
        for task in tasks
    ]
    sure = _sure(labels)
    met = sum(any(lines.issuperset(_places(label, also=False)) for lines in shown) for label in sure)
    words = sum(len(base.read(path).split()) for path in searched_notes(base))
    times = sum(len(task.prompt.user.split()) for task in tasks) / words
    targets = f"{against('90%', met >= 0.9 * len(sure))}; {against('2.5 times', times <= 2.5)}"
    return f"{met} of {len(sure)}", str(len(tasks)), f"{times:.2f}", targets


def _judged(setting: Setting, root: Path, labels: list[Label]) -> tuple[str, ...]:
    report = check(root, options=Options(judge=setting.judge), only=["contradiction"])
    if left := report.extra["undecided"] + report.extra["unjudged"]:
        return str(report.notes), "-", "-", "-", "-", f"not scored: {left} batches have no verdict"
    findings = [finding.places or [] for finding in report.findings]

    def raised(some: Iterable[Label]) -> str:
        hits = [any(_raises(places, label) for places in findings) for label in some]
        return f"{sum(hits)} of {len(hits)}"

    real = [label for label in labels if label["label"] == "contradiction"]
    sure, alike = _sure(labels), [label for label in labels if label not in real]
    unsure = [label for label in real if label not in sure and not label.get("raised_first")]
    found, fooled = (sum(any(_raises(one, label) for one in findings) for label in some) for some in (sure, alike))
    false = sum(not any(_raises(places, label) for label in real) for places in findings)
    most = 1 if setting.judge == OFFLINE else 2
    targets = [against(f"{most} in 100 notes", 100 * false <= most * report.notes)]
    if setting.judge != OFFLINE:
        targets += [against("80%", found >= 0.8 * len(sure)), against("2 in 25", 25 * fooled <= 2 * len(alike))]
    shares = map(raised, (sure, unsure, alike))
    return str(report.notes), *shares, str(false), "; ".join(targets)


def _raises(places: list[dict[str, Any]], label: Label) -> bool:
    """Whether a finding has two of the label's lines on opposite sides."""
    near = [(one["side"], lines_of(one["file"], one["line"], one["quote"], _NEAR)) for one in places]
    return any(
        side != other_side and mine in lines and theirs in other_lines
        for (side, lines), (other_side, other_lines) in permutations(near, 2)
        for mine, theirs in permutations(_places(label, also=True), 2)
    )
