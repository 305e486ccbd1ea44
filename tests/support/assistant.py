"""A scripted assistant, which answers a paused run's tasks through the real command line."""

import json
import re
import shlex

ASSISTANT = "--judge assistant"


def shown(task, tag):
    """The JSON that a task's prompt holds between each pair of these tags."""
    return [json.loads(text) for text in re.findall(f"<{tag}>(.*?)</{tag}>", task["prompt"], re.DOTALL)]


def curation(pages, keep=lambda page: True, **changes):
    """A verdict on these pages."""
    kept = {"reason": "On topic.", "verdict": "in-use", "confidence": "high", "file": "ops.md"} | changes
    rejected = {"reason": "Off topic.", "verdict": "rejected", "confidence": "high", "file": ""}
    return {"pages": [{"id": page["id"], **(kept if keep(page) else rejected)} for page in pages]}


def read_tasks(space, report):
    return [space.json(f"task {report['run']} {task['id']}") for task in report["tasks"]]


def hand_in(space, run, verdicts, code=None, flags=""):
    path = space.root.parent / "verdicts.json"
    path.write_text(json.dumps(verdicts))
    return space.json(f"resume {run} --verdicts {shlex.quote(str(path))} {flags}", code)


def work_through(space, report, answer):
    """Answer each task with `answer(task)`, round after round. Returns the first report that has no task."""
    while report.get("tasks"):
        report = hand_in(space, report["run"], {task["id"]: answer(task) for task in read_tasks(space, report)})
        assert not report.get("refused"), report["refused"]
    return report
