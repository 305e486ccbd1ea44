"""Wall time of `aida kb fix` and `aida kb link` on a generated vault, with an empty cache."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evals.kb.generator import VaultGenerator
from evals.process import Finished, run_aida
from evals.suite import Setting, Table, against

_NOTES = 10_000
_REPAIRS = 1_000
_MOST_FIX_SECONDS = 10
_MOST_LINK_SECONDS = 15


def run(setting: Setting) -> Iterator[Table]:
    damaged, whole = setting.scratch / "damaged", setting.scratch / "whole"
    write_damaged_vault(damaged)
    VaultGenerator(_NOTES).write(whole)
    fixing = run_aida("kb", "fix", "--yes", "--root", str(damaged), "--json")
    repaired = sum(change["applied"] for change in _printed(fixing)["changes"])
    linking = run_aida("kb", "link", "--root", str(whole), "--json")
    suggested = len(_printed(linking)["suggestions"])
    applying = run_aida("kb", "link", "--apply", "--yes", "--max-links", str(_NOTES), "--root", str(whole), "--json")
    linked = sum(change["applied"] for change in _printed(applying)["changes"])
    yield Table(
        f"Repairing {_NOTES:,} notes",
        ("command", "work", "wall time", "peak memory", "target"),
        [
            _row("fix --yes", f"{repaired:,} notes written", fixing, _MOST_FIX_SECONDS),
            _row("link", f"{suggested:,} suggestions", linking, _MOST_LINK_SECONDS),
            _row("link --apply --yes", f"{linked:,} notes written", applying, None),
        ],
    )


def write_damaged_vault(root: Path) -> None:
    """Each repair is in a note of its own: in turn a wrong folder, other separators, and a link to no note at all."""
    generator, chooser = VaultGenerator(_NOTES), random.Random(1)
    generator.write(root, dead_share=0)
    for number, path in enumerate(chooser.sample(generator.paths, _REPAIRS)):
        title = chooser.choice(generator.titles)
        link = (f"[that note](../old/{title.replace(' ', '%20')}.md)", f"[[{title}_]]", f"[[Lost {number}]]")
        with (root / path).open("a", encoding="utf-8") as file:
            file.write(f"\nSee also {link[number % len(link)]}.\n")


def _printed(finished: Finished) -> dict[str, Any]:
    report: dict[str, Any] = json.loads(finished.output)
    return report


def _row(command: str, work: str, finished: Finished, most: int | None) -> tuple[str, ...]:
    target = against(f"under {most} s", finished.seconds < most) if most else ""
    return command, work, f"{finished.seconds:.1f} s", f"{finished.megabytes:,.0f} MB", target
