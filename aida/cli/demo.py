"""`aida demo`: the real commands, on a copy of the example workspace."""

import contextlib
import io
import itertools
import json
import shlex
import shutil
from pathlib import Path
from typing import Any

import click

from aida.cli.flags import Call, print_json
from aida.cli.terminal import paint, say
from aida.primitives.core.errors import AidaError
from aida.sources.web.local_site import serve_folder

EXAMPLE = Path(__file__).parent.parent / "demo"
_USUAL_PORT = 8765
_AGENT = "tidepool-recovery"


def run_demo(call: Call, folder: Path | None, contradictions: bool) -> int:
    if call.options.dry_run:
        raise AidaError("The demo has no dry run; it writes only into a new folder. Leave out --dry-run.")
    folder = _copy_example(folder)
    tour = _Tour(call.as_json)
    with contextlib.chdir(folder):
        hints = [*_knowledge(tour), *_notes(tour, contradictions), *_career(tour, contradictions)]
    if call.as_json:
        print_json({"folder": str(folder), "steps": tour.steps})
    else:
        say(f"\nThe workspace is in {folder}. From there:", bold=True)
        for hint in hints:
            say(f"  {hint}")
    return 0


class _Tour:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self.steps: list[dict[str, Any]] = []

    def run(self, why: str, command: str, *, expect: int = 0) -> None:
        group = click.get_current_context().find_root().command
        captured = io.StringIO()
        if not self._as_json:
            say(f"\n{paint(f'# {why}', dim=True)}\n{paint(f'$ aida {command}', bold=True, fg='cyan')}")
        try:
            with contextlib.redirect_stdout(captured) if self._as_json else contextlib.nullcontext():
                group.main([*shlex.split(command), *["--json"] * self._as_json], prog_name="aida")
        except SystemExit as ending:
            if ending.code != expect:
                raise AidaError(f"The demo stopped, as `aida {command}` ended with {ending.code}.") from None
        if self._as_json:
            self.steps.append({"command": command, "result": json.loads(captured.getvalue())})


def _knowledge(tour: _Tour) -> list[str]:
    network = "--allow-host 127.0.0.1 --delay 0"
    with serve_folder(Path("site").resolve(), _USUAL_PORT) as site:
        tour.run("Point the agent at a manual, served from ./site", f"knowledge init {_AGENT} --url {site.url}docs/")
        tour.run("Find its pages", f"knowledge discover {_AGENT} {network}")
        tour.run("Judge each against the agent's purpose", f"knowledge curate {_AGENT} --judge embedded {network}")
        tour.run("Write the chosen pages into notes", f"knowledge sync {_AGENT} --yes {network}")
    return [
        f"read agents/{_AGENT}/knowledge/: the notes, index.md, and the reasons in decisions.md",
        f"aida knowledge review {_AGENT}",
        f"edit a page in site/docs/, serve it with `python -m http.server {site.url.split(':')[2][:-1]} -b 127.0.0.1 -d site`,",
        f"  and run: aida knowledge refresh {_AGENT} {network}",
    ]


def _notes(tour: _Tour, contradictions: bool) -> list[str]:
    tour.run("Check a folder of notes", "kb check notes", expect=1)
    tour.run("Repair what can be repaired without losing a word", "kb fix notes --yes")
    tour.run("Take the repair back, byte for byte", "undo --yes")
    tour.run("Write a report to look at", "kb report --out report.html")
    judging = "--judge embedded" if contradictions else "--no-contradictions"
    tour.run("See what a maintenance pass would ask", f"kb dream --dry-run {judging}")
    return [
        "open report.html in a browser",
        "aida kb fix notes",
        "aida kb link notes --apply",
        f"aida kb dream {judging}",
    ]


def _career(tour: _Tour, with_large_model: bool) -> list[str]:
    job, writing = "--job jobs/head-of-data.txt", "--format md --format pdf --judge embedded"
    tailored = f"{job} {writing}" if with_large_model else writing
    tour.run("See what a career record lacks", "career review tariq-benali")
    tour.run("Write a CV", f"career cv zoe-oeztuerk --pages 1 {tailored}")
    tour.run(
        "Apply as a job-sharing pair", f"career tandem zoe-oeztuerk tariq-benali --out documents/tandem {tailored}"
    )
    tour.run("Introduce a speaker", "career intro zoe-oeztuerk --talk 'Forecasts that planners trust' --judge embedded")
    return [
        "open the PDFs in documents/",
        "aida career interview tariq-benali",
        f"aida career apply zoe-oeztuerk {job} --format pdf",
    ]


def _copy_example(folder: Path | None) -> Path:
    if folder is None:
        names = (Path("aida-demo" if number == 1 else f"aida-demo-{number}") for number in itertools.count(1))
        folder = next(name for name in names if not name.exists())
    try:
        if folder.exists() and any(folder.iterdir()):
            raise AidaError(f"{folder} is not empty, and the demo overwrites nothing. Name a new folder.")
        for source in (
            path for part in ("workspace", "site") for path in (EXAMPLE / part).rglob("*") if path.is_file()
        ):
            target = folder / source.relative_to(EXAMPLE).as_posix().removeprefix("workspace/")
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    except OSError as error:
        raise AidaError(f"The demo cannot be copied to {folder} ({error.strerror}). Name a new folder.") from None
    return folder.resolve()
