"""CPU time of `aida kb check` on generated vaults and a real one, beside lychee's fastest command."""

import json
import random
import resource
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

from evals.kb.generator import VaultGenerator
from evals.process import Finished, run_aida
from evals.suite import DataAbsentError, Setting, Table, against

_NOTES = 10_000
_ROUNDS = 7
_MOST_GROWTH = 12
_MOST_MEGABYTES = 1500
_MOST_HELP_SECONDS = 0.2
_LYCHEE = "lychee"
_HUB = "obsidian-community-obsidian-hub"
_LEAST_LINKS = 5_000
_UNCACHED = "all rules, uncached"


def run(setting: Setting) -> Iterator[Table]:
    lychee = shutil.which(_LYCHEE, path=Path(sys.executable).parent)
    if not lychee:
        raise DataAbsentError("lychee is not installed; run `make install`.")
    small = setting.scratch / "small"
    generator = VaultGenerator(_NOTES)
    generator.write(small)
    yield _beside_lychee(lychee, small, small / generator.paths[0], f"{_NOTES:,} generated notes")
    hub = setting.clones / _HUB
    if hub.is_dir():
        copy = shutil.copytree(hub, setting.scratch / "hub", ignore=shutil.ignore_patterns(".git"))
        yield _beside_lychee(lychee, copy, copy / "00 - Start here.md", _HUB)
    else:
        yield Table(f"Checking {_HUB}", ("skipped",), [(f"There is no clone at {hub}; name its folder as CLONES.",)])
    yield _namesakes(setting.scratch)
    yield _limits(small, setting.scratch / "large")


def _beside_lychee(lychee: str, root: Path, note: Path, name_of_base: str) -> Table:
    sentences = (
        f"\nIn week {week} we saw that it is one of the best ways to work, as [[Week {week}]] tells.\n"
        for week in count()
    )

    def after_an_edit() -> None:
        with note.open("a", encoding="utf-8") as file:
            file.write(next(sentences))
        _check(root)

    commands: dict[str, tuple[Callable[[], object], float | None]] = {
        _LYCHEE: (partial(_run_lychee, lychee, root), None),
        "links only, uncached": (partial(_check, root, "--only", "broken-link", "--no-cache"), 1.0),
        _UNCACHED: (partial(_check, root, "--no-cache"), 1.5),
        "all rules, cached": (partial(_check, root), 0.35),
        "all rules, cached, after one edit": (after_an_edit, 0.4),
    }
    _check(root)  # Fills aida's cache and the system's.
    times: dict[str, list[float]] = {name: [] for name in commands}
    # A busy machine drifts, so each command is compared with lychee's run in the same shuffled round.
    shuffler = random.Random(1)
    for _ in range(_ROUNDS):
        for name in shuffler.sample(list(commands), len(commands)):
            times[name].append(_cpu_seconds(commands[name][0]))

    rows: list[tuple[str, ...]] = []
    for name, (_, most) in commands.items():
        ratios = [ours / theirs for ours, theirs in zip(times[name], times[_LYCHEE], strict=True)]
        ratio, spread = median(ratios), f"{min(ratios):.2f} to {max(ratios):.2f}"
        target = against(f"at most {most}x", ratio <= most) if most else ""
        rows.append((name, f"{median(times[name]):.2f} s", f"{ratio:.2f}x", spread, target))
    title = f"Checking {name_of_base}, medians of {_ROUNDS} rounds"
    return Table(title, ("command", "CPU", "of lychee's", "range", "target"), rows)


def _namesakes(scratch: Path) -> Table:
    seconds = []
    for folders in (200, 2000):
        for number in range(folders):
            (folder := scratch / f"namesakes-{folders}" / str(number)).mkdir(parents=True)
            (folder / "index.md").write_text("[[index]]\n", encoding="utf-8")
        seconds.append(median(_cpu_seconds(partial(_check, folder.parent, "--no-cache")) for _ in range(3)))
    growth = seconds[1] / seconds[0]
    row = (f"{seconds[0]:.2f} s", f"{seconds[1]:.2f} s", f"{growth:.1f}x", against("at most 10x", growth <= 10))
    return Table("Folders that each have an index.md and a link to it", ("200", "2,000", "growth", "target"), [row])


def _limits(small: Path, large: Path) -> Table:
    VaultGenerator(10 * _NOTES).write(large)
    runs: list[Finished] = []
    # The small vault is timed on either side of the large one, so that drift cancels out.
    before = _cpu_seconds(partial(_check, small, "--no-cache"))
    seconds = _cpu_seconds(lambda: runs.append(_check(large, "--no-cache")))
    after = _cpu_seconds(partial(_check, small, "--no-cache"))
    growth, megabytes = 2 * seconds / (before + after), runs[0].megabytes
    usage = median(run_aida("--help").seconds for _ in range(11))
    many = f"{10 * _NOTES:,} notes"
    return Table(
        f"Growth ({_UNCACHED}) and start-up",
        ("measure", "value", "target"),
        [
            (f"{many}: CPU", f"{seconds:.1f} s", ""),
            (f"{many} over {_NOTES:,}", f"{growth:.1f}x", against(f"at most {_MOST_GROWTH}x", growth <= _MOST_GROWTH)),
            (f"{many}: peak memory", f"{megabytes:,.0f} MB", against("under 1.5 GB", megabytes < _MOST_MEGABYTES)),
            (
                "aida --help: wall time",
                f"{usage:.2f} s",
                against(f"under {_MOST_HELP_SECONDS} s", usage < _MOST_HELP_SECONDS),
            ),
        ],
    )


def _check(root: Path, *flags: str) -> Finished:
    return run_aida("kb", "check", "--root", str(root), "--json", *flags)


def _run_lychee(lychee: str, root: Path) -> None:
    flags = "--offline --no-progress --extensions md --include-wikilinks --format json --fallback-extensions md"
    command = [lychee, *flags.split(), "--base-url", str(root.resolve()), "."]
    done = subprocess.run(command, cwd=root, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    # A run that gave up early would be an unfair yardstick.
    if not done.stdout or json.loads(done.stdout)["total"] < _LEAST_LINKS:
        raise RuntimeError(f"lychee did not check the vault:\n{done.stderr}")


def _cpu_seconds(command: Callable[[], object]) -> float:
    """User and system time of the processes that `command` starts and waits for."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
