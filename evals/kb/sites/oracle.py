"""aida's findings against the dead links of the built site, before and after `fix` and `move`.

Each link's words get a mark, by which the built HTML is traced to its source line without aida's parser.
Each page gets one too, which shows where a link arrives.
"""

import posixpath
import random
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aida.api.kb import check, fix, move
from aida.primitives.core.errors import AidaError, PausedError
from aida.primitives.core.options import Options
from aida.primitives.kb.listing import list_files
from aida.primitives.kb.sites import find_sites
from evals.kb.sites.built import COMMANDS, MARK, BuildError, Built, build, read_built
from evals.suite import DataAbsentError, Setting, Table, against

_DAMAGED_SHARE = 0.4
_MOVES = 16
_YES = Options(yes=True)
_LINK_END = re.compile(r"(?<=[^\s\[\]])(?=\]\()|(?<=[^\s\[\]])(?=\]\[[^\]]+\])")
# Before the path: a link's words or a definition's label, then any tag that leads it or holds it.
_DAMAGEABLE = re.compile(
    r"""((?:(?<!!)\[[^\[\]]*\]\(|^ *\[[^\[\]^]+\]: +)"""
    r"""(?:\{\{[<%] *(?:rel)?ref "|\{\{ *site.baseurl *\}\}|\{\{ *["']|\{% *(?!link)\w+ ")?)"""
    r"""(?!\w+:)([\w./#-]+)(?=[)"']|$)"""
)
# A wrong path in such a tag stops the build, so only the heading after it is damaged.
_AFTER_TAG = re.compile(r"(\{% *(?:link|post_url) [^{}]*%\})(#[\w-]+)?(?=\)|$)")
_WHOLE_URL = re.compile(r"(?:\]\(\s*)?<?(?:https?:)?//")
Line = tuple[str, int]


class Agreement(NamedTuple):
    links: int
    agreed: set[Line]
    false: set[Line]
    missed: set[Line]


class Result(NamedTuple):
    generator: str
    before: Agreement
    after: Agreement | None
    """None if the site no longer builds."""
    mended: int
    held_back: int
    """Moves that `--yes` did not make."""
    broken: list[str]
    """Links that worked, and now are dead or lead elsewhere."""


def measure(source: Path, scratch: Path, kept: Path, seed: int = 0) -> Result:
    root = shutil.copytree(source, scratch / "site", symlinks=True, ignore=shutil.ignore_patterns(".git"))
    (root / ".git").mkdir()  # so that aida looks no higher for a configuration
    listing, chance = list_files(root), random.Random(seed)
    sites = [one for one in find_sites(root, listing) if one.name in COMMANDS]
    site = max(sites, key=lambda one: sum(map(one.holds, listing.notes)))
    pages = [path for path in listing.notes if site.holds(path)]
    _mark_and_damage([root / path for path in pages if not path.endswith("SUMMARY.md")], chance)
    before = read_built(build(site.name, root, site.folder, kept), site.base, site.hosts)
    first = _agreement(root, before)
    with suppress(PausedError):
        fix(root, options=_YES)
    movable = [path for path in pages if not re.search(r"(?i)(index|readme|summary|404)\.|(^|/)_[^/]*$", path)]
    text = "".join((root / path).read_text() for path in pages)
    linked = sorted(
        movable, key=lambda path: -(root / path).read_text().count("](") - text.count(f"/{Path(path).stem}")
    )
    moved = held_back = 0
    for path in chance.sample(linked[: 3 * _MOVES], min(3 * _MOVES, len(linked))):
        if moved < _MOVES and (root / path).exists():
            # A refusal or a question changes nothing, which the second build confirms.
            with suppress(AidaError, PausedError):
                move(root, path, _new_place(path, moved), _YES)
            moved, held_back = (moved, held_back + 1) if (root / path).exists() else (moved + 1, held_back)
    try:
        after = read_built(build(site.name, root, site.folder, kept), site.base, site.hosts)
    except BuildError as error:
        return Result(site.name, first, None, 0, held_back, [str(error)])
    lines = _marked_lines(root)
    changed = (mark for mark, was in before.leads_to.items() if was and after.leads_to.get(mark) != was)
    broken = [str(lines.get(mark, f"the link marked zq{mark}z")) for mark in changed]
    mended = sum(bool(after.leads_to.get(mark)) for mark, was in before.leads_to.items() if not was)
    broken += after.other_dead - before.other_dead
    return Result(site.name, first, _agreement(root, after), mended, held_back, broken)


def _new_place(path: str, number: int) -> str:
    """By turns a new folder and a new name."""
    folder, name = posixpath.split(path)
    return posixpath.join(folder, re.sub(r"(?=\.\D)", "-moved", name, count=1) if number % 2 else f"moved/{name}")


def _mark_and_damage(files: list[Path], chance: random.Random) -> None:
    numbers = iter(range(10**9))

    def damaged(found: re.Match[str]) -> str:
        """Some of these forms work in some generators; the build decides."""
        path, mark, fragment = found[2].partition("#")
        forms = [f"{path}#{fragment}x", f"{path}#{fragment.replace('-', '_').title()}"] if fragment else [f"{path}#x"]
        if re.search(r"\.(?!mdx?$|html$)\w+$", path):
            return found[0]
        if path:
            others = (
                re.sub(r"([\w-]+)(\.\w+|/)?$", r"\1x\2", path),
                f"../{path.lstrip('/')}",
                f"old/{path.lstrip('./')}",
            )
            forms += [one + mark + fragment for one in (*others, re.sub(r"\.mdx?$", "/", path))]
        return found[1] + (chance.choice(forms) if chance.random() < _DAMAGED_SHARE else found[2])

    def after_tag(found: re.Match[str]) -> str:
        return f"{found[1]}{found[2] or '#'}x" if chance.random() < _DAMAGED_SHARE else found[0]

    for page, file in enumerate(files):
        lines = file.read_text().split("\n")
        for number, line in enumerate(lines):
            if not line.lstrip().startswith("#"):
                changed = _AFTER_TAG.sub(after_tag, _DAMAGEABLE.sub(damaged, line))
                lines[number] = _LINK_END.sub(lambda _: f" zq{next(numbers)}z", changed)
        file.write_text("\n".join([*lines, "", f"zp{page}z", ""]))


def _marked_lines(root: Path) -> dict[int, Line]:
    """Where each marked link's path is written, which for a reference is its definition.

    A whole URL is left out: `check` passes over those, and only a repair must keep them true.
    """
    places = {}
    for path in list_files(root).notes:
        text = (root / path).read_text(errors="replace")
        for mark in MARK.finditer(text):
            label = re.compile(r"\]\[([^\]]+)\]").match(text, mark.end())
            defined = label and re.search(rf"(?im)^ *\[{re.escape(label[1])}\]:\s*", text)
            if not _WHOLE_URL.match(text, at := (defined or mark).end()):
                places[int(mark[1])] = (path, text.count("\n", 0, at) + 1)
    return places


def _agreement(root: Path, built: Built) -> Agreement:
    lines = _marked_lines(root)
    shown = {lines[mark] for mark in built.leads_to if mark in lines}
    dead = {lines[mark] for mark, found in built.leads_to.items() if not found and mark in lines}
    shown -= {lines[mark] for mark in built.unsure if mark in lines} - dead
    report = check(root, only=["broken-link", "broken-anchor"], cache=False)
    found = {(finding.file, finding.line) for finding in report.findings} & shown
    return Agreement(len(built.leads_to.keys() & lines), found & dead, found - dead, dead - found)


def run(setting: Setting) -> Iterator[Table]:
    folders = sorted(one for one in (setting.data / "sites").glob("*") if one.is_dir())
    if not folders:
        raise DataAbsentError(f"No sites in {setting.data / 'sites'}; docs/sites.md says what to put there.")
    rows, problems, agreed, false, missed, broken = [], list[tuple[str, ...]](), 0, 0, 0, 0
    for folder in folders:
        try:
            result = measure(folder, setting.scratch / folder.name, setting.data / "built")
        except (BuildError, DataAbsentError) as error:
            problems.append((folder.name, "not measured", " ".join(str(error).split())[-300:]))
            continue
        for when, one in (("before", result.before), ("after", result.after or Agreement(0, set(), set(), set()))):
            changes = (result.mended, result.held_back, len(result.broken)) if when == "after" else ("", "", "")
            counts = (one.links, len(one.agreed), len(one.false), len(one.missed), *changes)
            rows.append((folder.name, result.generator, when, *map(str, counts)))
            agreed, false, missed = agreed + len(one.agreed), false + len(one.false), missed + len(one.missed)
        broken += len(result.broken)
        problems += [(folder.name, "broken", " ".join(one.split())[-300:]) for one in result.broken]
    columns = (
        "site",
        "generator",
        "repairs",
        "links",
        "dead, found",
        "false",
        "missed",
        "mended",
        "held back",
        "broken",
    )
    yield Table("Findings against the built sites", columns, rows)
    if problems:
        yield Table("Problems", ("site", "what", "where"), problems)
    precision, recall = agreed / max(agreed + false, 1), agreed / max(agreed + missed, 1)
    totals: list[tuple[str, ...]] = [
        ("precision", f"{precision:.3f}", against("0.97", precision >= 0.97)),
        ("recall", f"{recall:.3f}", against("0.95", recall >= 0.95)),
        ("working links broken", str(broken), against("0", not broken)),
    ]
    yield Table("All sites", ("measure", "value", "target"), totals)
