"""Runs suites and prints their tables. A new suite is a module with a `run(setting)`, named in SUITES."""

import argparse
import os
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from aida.judges.names import OFFLINE, judge_names
from evals.assistant import WorkFolder
from evals.suite import DataAbsentError, Setting, Suite

SUITES = {
    "eval": {
        "answers": "evals.knowledge.answers",
        "answers-tuning": "evals.knowledge.answers_tuning",
        "curator-traps": "evals.knowledge.traps",
        "documents": "evals.career.documents.quality",
        "evidence": "evals.career.documents.evidence",
        "gate": "evals.career.documents.gate",
        "fidelity": "evals.knowledge.fidelity",
        "check": "evals.kb.accuracy",
        "contradictions": "evals.kb.contradictions.accuracy",
        "contradictions-bases": "evals.kb.contradictions.further_bases",
        "contradictions-since": "evals.kb.contradictions.left_behind",
        "contradictions-pairs": "evals.kb.contradictions.pairs",
        "nli-conversion": "evals.kb.contradictions.conversion",
        "repairs": "evals.kb.repairs",
        "sites": "evals.kb.sites.oracle",
        "interview": "evals.career.interview",
        "interview-answers": "evals.career.answers",
        "cvs": "evals.career.cvs",
        "resumes": "evals.career.resumes",
    },
    "bench": {
        "curator": "evals.knowledge.bench",
        "check": "evals.kb.bench",
        "tandem": "evals.career.documents.bench",
        "contradictions": "evals.kb.contradictions.bench",
        "repairs": "evals.kb.repairs_bench",
        "report": "evals.kb.report_bench",
        "validate": "evals.career.bench",
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m evals", description="Measure aida against its targets.")
    parser.add_argument("kind", choices=SUITES)
    parser.add_argument("--data", type=Path, default=Path("data"), help="the folder of outside data sets")
    parser.add_argument("--manuals", type=Path, default=Path("manuals"), help="the folder of Debian's manuals")
    parser.add_argument("--base", type=Path, action="append", default=[], help="a base with labelled conflicts")
    parser.add_argument("--clones", type=Path, default=Path("clones"), help="the folder of git clones")
    parser.add_argument("--judge", default=OFFLINE, choices=judge_names())
    parser.add_argument("--work", type=Path, default=Path("eval-work"), help="for the tasks of --judge assistant")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="all of them when none is named")
    arguments = parser.parse_intermixed_args()
    known = SUITES[arguments.kind]
    if unknown := [name for name in arguments.suites if name not in known]:
        parser.error(f"no suite named {', '.join(unknown)}; use any of: {', '.join(known)}")

    # Each suite starts with aida's caches empty, but the models need not be downloaded again.
    os.environ.setdefault(
        "HF_HOME", str(Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "huggingface"))
    )
    for name in arguments.suites or known:
        suite: Suite = import_module(known[name]).run
        with TemporaryDirectory(prefix="aida-evals-", ignore_cleanup_errors=True) as scratch:
            os.environ["XDG_CACHE_HOME"] = str(Path(scratch, "cache"))
            setting = Setting(arguments.data, arguments.manuals, arguments.judge, Path(scratch))
            setting = replace(setting, bases=tuple(arguments.base), clones=arguments.clones)
            try:
                _run(suite, setting, WorkFolder(arguments.work / name))
            except DataAbsentError as absent:
                print(f"{name}: not measured. {absent}\n")


def _run(suite: Suite, setting: Setting, work: WorkFolder) -> None:
    with work.answering():
        try:
            for table in suite(setting):
                if not work.open:
                    print(table, end="\n\n", flush=True)
        except Exception as error:
            if not work.open:
                raise
            print(f"The suite stopped early, so it may have more tasks later: {error!r}")
    if work.open:
        print(f"Not scored yet. Open tasks: {len(work.open)}, in {work.tasks}.")
        print("Have a model that cannot see the labels answer them, and run this again.\n")


if __name__ == "__main__":
    main()
