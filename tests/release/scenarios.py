"""The roots that a release is frozen with, and the answers that they get afterwards. Only `freeze` runs this."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

import pytest

from aida.api import knowledge, runs
from aida.api.types import Audience, Options, Progress
from tests.release import examples
from tests.release.examples import DAY, NOTE, ROLE, TODAY
from tests.release.replay import contents
from tests.support.agent import KNOWLEDGE, make_agent, publish_manual
from tests.support.site import html_page
from tests.support.workspace import LOCAL

PAUSED = {}
DREAM = f"kb dream --no-contradictions {TODAY}"
INTERVIEW = f"career interview zoe {TODAY}"


@dataclass
class Pause:
    before: dict
    """The files as they were before the run began."""
    answers: dict = field(default_factory=dict)
    """By a question's id, field, rule or file. Any other question gets a yes if it takes one, else is skipped."""


def paused(build):
    PAUSED[build.__name__.removesuffix("_").replace("_", "-")] = build
    return build


def begin(space, command, answers=None):
    pause = Pause(contents(space), answers or {})
    space.json(command, 3)
    return pause


def finished(space, site):
    """Every stored format, in one root. Yields after each run or edit; a run's files must come back when it is undone."""
    space.write(examples.NOTES | examples.SETTINGS | {"resume.json": json.dumps(examples.RESUME)})
    space.write(
        {
            "notes/windows.md": "\ufeff# Größe\r\n\r\n[[vanished|kept]] ![[logo.png]]\r\n",
            "notes/logo.png": b"\x89PNG\0\1",
        }
    )
    space.write({".aida-baseline.json": space.run(f"kb check --json {TODAY}", 1).stdout})
    publish_manual(site)
    yield f"knowledge init keeper --description 'Backups, restore and replication' --url {site.url}/docs/"
    yield f"knowledge discover keeper {LOCAL}"
    with examples.scripted_claude(site):
        yield f"knowledge curate keeper {LOCAL}"
    yield f"knowledge sync keeper --yes {LOCAL}"
    yield "career import resume.json"
    yield "career init 'Tariq Benali'"
    yield "career cv ada-quill"
    yield "career intro ada-quill --talk 'Closing the books'"
    yield "career tandem ada-quill tariq-benali --shares 60,60 --out documents/tandem"
    (stale,) = (one for one in space.json(f"kb check {TODAY}", 1)["findings"] if one["rule"] == "expired")
    yield f"kb dismiss {stale['id']} --reason 'Kept as a record.'"
    yield "kb report --out report.html"
    yield "kb fix --yes --only broken-link notes/windows.md"
    yield "kb move notes/logo.png notes/art/logo.png --yes"
    yield "kb index notes/people --yes"


FINISHED_READS = [
    "history",
    f"kb check {TODAY}",
    f"kb check --baseline .aida-baseline.json {TODAY}",
    f"knowledge audit keeper {TODAY}",
    f"knowledge review keeper --dry-run {TODAY}",
    f"career validate {TODAY}",
    "career export ada-quill",
]
# Each would pause, or find something to do, if it did not know the release's stamps and receipts for aida's own.
FINISHED_REWRITES = [
    f"career cv ada-quill --exclude ada-quill-sql --dry-run {TODAY}",
    f"kb report --out report.html --dry-run {TODAY}",
    f"kb index notes/people --dry-run {TODAY}",
    f"knowledge regenerate-md keeper --dry-run {TODAY}",
]


@paused
def dream(space, site):
    answers = {"notes/old.md": "archive", "notes/offer.md": "extend", "notes/twin.md": "merge", "notes/lost.md": "keep"}
    return begin(space.write(examples.NOTES | examples.TWINS), f"{DREAM} --yes", answers)


@paused
def dream_without_yes(space, site):
    answers = {"notes/old.md": "delete", "notes/lost.md": "reconnect"}
    return begin(space.write(examples.NOTES), DREAM, answers)


@paused
def dream_at_the_index(space, site):
    space.write(examples.THOTH)
    pause = begin(space, DREAM)
    while not (questions := space.json("resume", 3)["questions"])[0]["text"].startswith("Index"):
        space.resume({one["id"]: "yes" if one.get("kind") == "safe" else "skip" for one in questions}, 3)
    return pause


@paused
def dream_contradiction(space, site):
    with examples.scripted_claude(site):
        return begin(space.write(examples.DISPUTE), f"kb dream --yes {TODAY}", {"contradiction": "flag"})


@paused
def dream_follow_up(space, site):
    space.write({"lost.md": examples.OLD})
    pause = dream_contradiction(space, site)
    questions = space.json("resume", 3)["questions"]
    space.resume({one["id"]: "first" if one["rule"] == "contradiction" else "archive" for one in questions}, 3)
    return Pause(pause.before, {"b.md": "Snapshots are kept for 30 days."})


@paused
def fix(space, site):
    return begin(space.write(examples.THOTH), f"kb fix {TODAY}", {"relationship": "peer"})


@paused
def fix_doubtful_link(space, site):
    space.write({"a.md": "[[old/plan]] [[Costing]] [[gone]]\n", "x/plan.md": "", "y/plan.md": "", "Casting.md": ""})
    return begin(space, f"kb fix --yes {TODAY}", {"q1": "y/plan.md", "q2": "keep"})


@paused
def plan(space, site):
    (change,) = space.write(examples.NOTES).json(f"kb plan {TODAY}")["changes"]
    return begin(space.write({change["file"]: "My own plan.\n"}), f"kb plan {TODAY}")


@paused
def move(space, site):
    return begin(space.write(examples.NOTES), f"kb move notes/old.md notes/attic/older.md {TODAY}")


@paused
def index(space, site):
    return begin(space.write(examples.NOTES), f"kb index notes/people {TODAY}")


@paused
def link(space, site):
    return begin(space.write(examples.NOTES), f"kb link --apply {TODAY}")


@paused
def link_review(space, site):
    pause = link(space, site)
    space.resume({"q1": "review"}, 3)
    return Pause(pause.before, {"q3": "no"})


@paused
def report(space, site):
    space.write(examples.NOTES | {"report.html": "<p>My own page.</p>\n"})
    return begin(space, f"kb report --out report.html {TODAY}")


@paused
def undo(space, site):
    space.write(examples.NOTES).run(f"kb move notes/old.md notes/attic/older.md --yes {TODAY}")
    return begin(space, f"undo {TODAY}")


@paused
def prune(space, site):
    space.write(examples.NOTES).run(f"kb move notes/old.md notes/attic/older.md --yes {TODAY}")
    return begin(space, f"history --prune --keep 0 {TODAY}")


def curated(space, site):
    make_agent(space, site)
    space.run(f"knowledge discover keeper {LOCAL}")
    with examples.scripted_claude(site):
        space.run(f"knowledge curate keeper {LOCAL}")
    return space


@paused
def review(space, site):
    answers = {"q2": {"choice": "override", "reason": "We rely on it."}, "q3": {"choice": "edit", "reason": "Core."}}
    pause = begin(curated(space, site), f"knowledge review keeper {TODAY}", answers)
    space.resume({"q1": "lock"}, 3)
    return pause


@paused
def review_killed(space, site):
    """An answer is stored, and not yet acted on."""

    class Leaving:
        def answer(self, questions, changes):
            yield {"q1": {"choice": "lock"}}
            raise KeyboardInterrupt

    pause = begin(curated(space, site), f"knowledge review keeper {TODAY}", {"q2": "confirm"})
    with suppress(KeyboardInterrupt):
        runs.resume(space.root, audience=Audience(person=Leaving()))
    return pause


@paused
def curate_interrupted(space, site):
    """No checkpoint, only the stored arguments. The pages are then decided by hand, so that nothing is left to fetch."""

    class Interrupting(Progress):
        def task(self, label, total=None):
            raise KeyboardInterrupt

    make_agent(space, site)
    urls = space.json(f"knowledge discover keeper {LOCAL}")["new"]
    options = Options(today=DAY, judge="embedded", allow_hosts=("127.0.0.1",), delay=0)
    with pytest.raises(KeyboardInterrupt):
        knowledge.curate(space.root, "keeper", options, Audience(Interrupting()))
    for url in urls:
        space.run(f"knowledge promote keeper --url {url}")
    return Pause(contents(space))


@paused
def sync(space, site):
    """One section is aida's, and two hold a person's words."""
    make_agent(space, site)
    for name in ("backup", "replicas", "colours"):
        space.run(f"knowledge promote keeper --url {site.url}/docs/{name}.html --file ops")
    space.run(f"knowledge sync keeper --yes {LOCAL}")
    space.write({NOTE: space.read(NOTE).replace("standby server", "standby (ours is db2)").replace("dark", "black")})
    for name in ("backup", "replicas", "colours"):
        site.pages[f"/docs/{name}.html"] = html_page(name.title(), f"The second edition of the page on {name}.")
    return begin(space, f"knowledge sync keeper {LOCAL} {TODAY}", {"q2": "no"})


@paused
def sync_local(space, site):
    source = (
        "sources:\n  - {name: guide, type: local, path: guide.md, target: {file: knowledge/ops.md, section: guide}}\n"
    )
    space.run("knowledge init keeper --description Backups")
    space.write({f"{KNOWLEDGE}/sources.yml": source, "guide.md": "# Guide\n\nBack up nightly.\n"})
    space.write({NOTE: '# Ops\n\n<!-- upstream:start name="guide" -->\nMy words.\n<!-- upstream:end -->\n'})
    return begin(space, f"knowledge sync keeper --yes {TODAY}")


@paused
def refresh(space, site):
    make_agent(space, site)
    with examples.scripted_claude(site):
        return begin(space, f"knowledge refresh keeper {LOCAL} {TODAY}")


def differing_resume(space):
    space.write({"resume.json": json.dumps(examples.RESUME)}).run("career import resume.json")
    return space.write({"resume.json": json.dumps(examples.LATER_RESUME)})


@paused
def import_(space, site):
    """At the additions, with the conflicts still to be asked."""
    return begin(differing_resume(space), f"career import resume.json {TODAY}", {"email": "replace", "end": "keep"})


@paused
def import_conflict(space, site):
    pause = import_(space, site)
    space.resume({"q1": "yes"}, 3)
    return pause


@paused
def interview(space, site):
    """One answer is unsaved, and one question skipped."""
    pause = begin(space.write(examples.RECORD), INTERVIEW, {"skills": "SQL and Python", "email": "zoe@example.org"})
    space.resume({"q1": "Cut the monthly close from 9 days to 4"}, 3)
    space.resume({"q2": "skip"}, 3)
    pause.answers["q6"] = "stop"
    return pause


@paused
def interview_follow_up(space, site):
    pause = begin(space.write(examples.RECORD), INTERVIEW, {"q2": "By about 40%", "q3": "stop"})
    space.resume({"q1": "Made the reports faster."}, 3)
    return pause


@paused
def interview_conflict(space, site):
    space.write(examples.RECORD | {ROLE: examples.RECORD[ROLE].replace("start: 2019\n", "")})
    pause = begin(space, INTERVIEW)
    while "stored" not in (question := space.json("resume", 3)["questions"][0]):
        space.resume({question["id"]: "2019 to 2021" if question["field"] == "start" else "skip"}, 3)
    return Pause(pause.before, {question["id"]: "replace", f"q{int(question['id'][1:]) + 1}": "stop"})


@paused
def interview_save(space, site):
    pause = interview(space, site)
    space.resume({"q3": "stop"}, 3)
    return Pause(pause.before)


@paused
def cv(space, site):
    space.write(examples.RECORD).run(f"career cv zoe {TODAY}")
    space.write({"documents/zoe-cv.md": space.read("documents/zoe-cv.md") + "\nA line of my own.\n"})
    return begin(space, f"career cv zoe {TODAY}")
