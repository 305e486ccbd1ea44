"""aida's findings against the dead links of the built site, before and after `fix` and `move`.

Each link's words get a mark, by which the built HTML is traced to its source line without aida's parser.
"""

import random
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aida.api.kb_check import check
from aida.primitives.kb.listing import list_files
from aida.primitives.kb.sites import find_sites
from evals.kb.sites.built import COMMANDS, MARK, Built, build, read_built
from evals.suite import DataAbsentError, Setting, Table, against

_DAMAGED_SHARE = 0.2
_MOVES = 4
_LINK_END = re.compile(r"(?<=[^\s\[\]])(?=\]\()|(?<=[^\s\[\]])(?=\]\[[^\]]+\])")
_DAMAGEABLE = re.compile(
    r"""(?<!!)(\[[^\[\]]*\]\((?:\{\{< *(?:rel)?ref "|\{%[^{}]*%\}|\{\{ *site.baseurl *\}\})?)(?!\w+:)([\w./#-]+)(?=[)"])"""
)
Line = tuple[str, int]


class Agreement(NamedTuple):
    links: int
    agreed: set[Line]
    false: set[Line]
    missed: set[Line]


class Result(NamedTuple):
    generator: str
    before: Agreement
    after: Agreement
    mended: int
    broken: list[str]
    """Links that worked, and now are dead or lead elsewhere."""


def measure(source: Path, scratch: Path, seed: int = 0) -> Result:
    root = shutil.copytree(source, scratch / "site", symlinks=True, ignore=shutil.ignore_patterns(".git"))
    (root / ".git").mkdir()  # so that aida looks no higher for a configuration
    listing, chance = list_files(root), random.Random(seed)
    site = next(one for one in find_sites(root, listing) if one.name in COMMANDS)
    pages = [path for path in listing.notes if site.holds(path)]
    _mark_and_damage([root / path for path in pages if not path.endswith("SUMMARY.md")], chance)
    build(site.name, root / site.folder, scratch / "before")
    before = read_built(scratch / "before", site.base)
    first = _agreement(root, before)
    _aida(root, "fix", "--only", "broken-link,broken-anchor")
    movable = [path for path in pages if not re.search(r"(?i)(index|readme|summary|404)\.|(^|/)_[^/]*$", path)]
    linked = sorted(movable, key=lambda path: -(root / path).read_text().count("]("))[: 3 * _MOVES]
    for path in chance.sample(linked, min(_MOVES, len(linked))):
        _aida(root, "move", path, (Path(path).parent / "moved" / Path(path).name).as_posix())
    build(site.name, root / site.folder, scratch / "after")
    after = read_built(scratch / "after", site.base)
    lines = _marked_lines(root)
    broken = [str(lines.get(mark)) for mark, was in before.leads_to.items() if was and after.leads_to.get(mark) != was]
    mended = sum(bool(after.leads_to.get(mark)) for mark, was in before.leads_to.items() if not was)
    return Result(site.name, first, _agreement(root, after), mended, [*broken, *after.other_dead - before.other_dead])


def _aida(root: Path, *arguments: str) -> None:
    command = [str(Path(sys.executable).with_name("aida")), "kb", *arguments, "--yes", "--json"]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    # A refusal changes nothing, which the second build confirms.
    if done.returncode not in ((0, 1, 3) if arguments[0] == "fix" else (0, 2)) or "Traceback" in done.stderr:
        raise RuntimeError(f"{' '.join(command)}: {(done.stdout + done.stderr)[-1500:]}")


def _mark_and_damage(files: list[Path], chance: random.Random) -> None:
    numbers = iter(range(10**9))

    def damaged(found: re.Match[str]) -> str:
        """Some of these forms work in some generators; the build decides."""
        path, mark, fragment = found[2].partition("#")
        forms = [f"{path}#{fragment}x", f"{path}#{fragment.replace('-', '_').title()}"] if fragment else []
        if path and not re.search(r"\.(?!mdx?$|html$)\w+$", path):
            others = (
                re.sub(r"([\w-]+)(\.\w+|/)?$", r"\1x\2", path),
                f"../{path.lstrip('/')}",
                f"old/{path.lstrip('./')}",
            )
            forms += [one + mark + fragment for one in (*others, re.sub(r"\.mdx?$", "/", path))]
        return found[1] + (chance.choice(forms) if forms and chance.random() < _DAMAGED_SHARE else found[2])

    for file in files:
        lines = file.read_text().split("\n")
        for number, line in enumerate(lines):
            if not line.lstrip().startswith("#"):
                lines[number] = _LINK_END.sub(lambda _: f" zq{next(numbers)}z", _DAMAGEABLE.sub(damaged, line))
        file.write_text("\n".join(lines))


def _marked_lines(root: Path) -> dict[int, Line]:
    """Where each marked link's path is written, which for a reference is its definition."""
    places = {}
    for path in list_files(root).notes:
        text = (root / path).read_text(errors="replace")
        for mark in MARK.finditer(text):
            label = re.compile(r"\]\[([^\]]+)\]").match(text, mark.end())
            defined = label and re.search(rf"(?im)^ *\[{re.escape(label[1])}\]:\s*", text)
            places[int(mark[1])] = (path, text.count("\n", 0, (defined or mark).end()) + 1)
    return places


def _agreement(root: Path, built: Built) -> Agreement:
    lines = _marked_lines(root)
    shown = {lines[mark] for mark in built.leads_to if mark in lines}
    dead = {lines[mark] for mark, found in built.leads_to.items() if not found and mark in lines}
    report = check(root, only=["broken-link", "broken-anchor"], cache=False)
    found = {(finding.file, finding.line) for finding in report.findings} & shown
    return Agreement(len(built.leads_to), found & dead, found - dead, dead - found)


def run(setting: Setting) -> Iterator[Table]:
    folders = sorted(one for one in (setting.data / "sites").glob("*") if one.is_dir())
    if not folders:
        raise DataAbsentError(f"No sites in {setting.data / 'sites'}; docs/sites.md says what to put there.")
    rows, agreed, false, missed, broken = [], 0, 0, 0, 0
    for folder in folders:
        result = measure(folder, setting.scratch / folder.name)
        for when, one in (("before", result.before), ("after", result.after)):
            changes = (result.mended, len(result.broken)) if when == "after" else ("", "")
            counts = (one.links, len(one.agreed), len(one.false), len(one.missed), *changes)
            rows.append((folder.name, result.generator, when, *map(str, counts)))
            agreed, false, missed = agreed + len(one.agreed), false + len(one.false), missed + len(one.missed)
        broken += len(result.broken)
    columns = ("site", "generator", "repairs", "links", "dead, found", "false", "missed", "mended", "broken")
    yield Table("Findings against the built sites", columns, rows)
    precision, recall = agreed / max(agreed + false, 1), agreed / max(agreed + missed, 1)
    totals: list[tuple[str, ...]] = [
        ("precision", f"{precision:.3f}", against("0.97", precision >= 0.97)),
        ("recall", f"{recall:.3f}", against("0.95", recall >= 0.95)),
        ("working links broken", str(broken), against("0", not broken)),
    ]
    yield Table("All sites", ("measure", "value", "target"), totals)
