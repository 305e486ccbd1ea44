"""How often `aida kb fix` finds a broken link's target again, and how many `certain` links an editor would want."""

import csv
import json
import random
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from aida.primitives.kb.base import Base
from aida.primitives.markdown.markup import scan, within
from aida.primitives.markdown.zones import protected_spans
from evals.kb.bases import FIXTURES
from evals.kb.damage import Place, Vandal, links_of, open_vault
from evals.kb.real_vaults import VAULTS, unpack
from evals.process import run_aida
from evals.suite import Setting, Table, against

_SEEDS = range(101, 104)
_LEAST_RETARGETED = 0.90
_LEAST_WANTED = 0.95
_PAUSED = 3
_OUTCOMES = ("right", "asked", "left", "wrong", "off limits")
Damage = Callable[[Vandal], dict[str, str | None]]
_DAMAGES: dict[str, Damage] = {
    "moved": Vandal.move,
    "renamed in git": Vandal.rename_in_git,
    "renamed, title or alias remains": Vandal.rename_outside_git,
}


def run(setting: Setting) -> Iterator[Table]:
    roots = [unpack(name, setting.data, setting.scratch) for name in VAULTS]
    yield _retargeting(roots, setting.scratch / "damaged")
    yield _certain_links(roots)


def _retargeting(roots: list[Path], copy: Path) -> Table:
    def tally(damage: Damage) -> Counter[str]:
        return Counter(outcome for root in roots for seed in _SEEDS for outcome in _trial(root, copy, damage, seed))

    def row(name: str, counts: Counter[str], target: str = "") -> tuple[str, ...]:
        return name, *(str(counts[outcome]) for outcome in _OUTCOMES), target

    tallies = {name: tally(damage) for name, damage in _DAMAGES.items()}
    total, typos, decoys = sum(tallies.values(), Counter[str]()), tally(Vandal.mistype), tally(Vandal.delete)
    share = total["right"] / (total.total() - total["off limits"])
    is_met = share >= _LEAST_RETARGETED and not total["wrong"]
    rows = [
        *(row(name, counts) for name, counts in tallies.items()),
        row(f"all: {share:.1%} right", total, against(f"{_LEAST_RETARGETED:.0%} right, none wrong", is_met)),
        row("typo", typos, against("none changed unasked", not (typos["right"] or typos["wrong"]))),
        row("deleted (decoys)", decoys, against("none wrong", not decoys["wrong"])),
    ]
    return Table("Broken links after `fix --yes`", ("damage", *_OUTCOMES, "target"), rows)


def _trial(root: Path, copy: Path, damage: Damage, seed: int) -> Iterator[str]:
    """One outcome for each link that the damage broke, and "wrong" for any other that the repair redirected."""
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(root, copy)
    whole = open_vault(copy)
    before = links_of(whole)
    fates = damage(Vandal(whole, random.Random(seed)))
    damaged = open_vault(copy)
    broken = links_of(damaged)
    off_limits = {place for place, link in broken.items() if not link.target and _is_off_limits(damaged, place)}
    asked_about = _fix(copy)
    repaired = links_of(open_vault(copy))
    for (file, position), original in before.items():
        if not (source := fates.get(file, file)):
            continue
        place = Place(source, position)
        meant = fates.get(original.target or "", original.target)
        written, reached = broken[place].ref.written, repaired[place].target
        if broken[place].target or not original.target:
            yield from ["wrong"] * (reached != broken[place].target)
        elif reached:
            yield "right" if reached == meant else "wrong"
        elif place in off_limits:
            yield "off limits"
        else:
            yield "asked" if written in asked_about else "left"


def _fix(root: Path) -> set[str]:
    """Returns the targets that it paused to ask about. Dead links are kept, so that every link keeps its position."""
    flags = ("--yes", "--dead-links", "keep", "--only", "broken-link", "--root", str(root), "--json")
    command = [sys.executable, "-m", "aida", "kb", "fix", *flags]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    if done.returncode not in (0, _PAUSED):
        raise RuntimeError(f"aida kb fix exited {done.returncode}:\n{done.stderr}")
    return {question["target"] for question in json.loads(done.stdout)["questions"]}


def _is_off_limits(base: Base, place: Place) -> bool:
    """Repairs keep out of templates, quotations and Timelines by design."""
    data, (ref, _) = base.read(place.file), base.links[place.file][place.position]
    return base.is_template(place.file) or within(protected_spans(data, scan(data)), ref.start)


def _certain_links(roots: list[Path]) -> Table:
    with (FIXTURES / "link_labels.tsv").open(encoding="utf-8", newline="") as file:
        labels = {
            (row["vault"], row["file"], row["target"]): row["verdict"] for row in csv.DictReader(file, delimiter="\t")
        }
    verdicts = Counter(
        labels.get((root.name, one["file"], one["target"]), "unlabelled")
        for root in roots
        for one in json.loads(run_aida("kb", "link", "--root", str(root), "--json").output)["suggestions"]
        if one["tier"] == "certain"
    )
    share = verdicts["wanted"] / verdicts.total()
    counts = (str(verdicts[verdict]) for verdict in ("wanted", "unwanted", "unlabelled"))
    return Table(
        "`certain` link suggestions, model-labelled",
        ("wanted", "unwanted", "unlabelled", "share wanted", "target"),
        [(*counts, f"{share:.1%}", against(f"{_LEAST_WANTED:.0%}", share >= _LEAST_WANTED))],
    )
