"""Thoth's conventions for hemispheres, indexes and registries."""

import re
from collections.abc import Iterator

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.layouts.thoth.places import (
    FOLDER_INDEX,
    HEMISPHERES,
    REGISTRY,
    STATED_COUNT,
    content_folders,
    hemisphere_notes,
    hemisphere_of,
)
from aida.primitives.kb.resolver import folder_of
from aida.primitives.kb.rules.freshness import latest
from aida.primitives.kb.rules.indexes import EXAMPLE_BASE, EXAMPLE_HEAD, EXAMPLE_INDEX, EXAMPLE_ROW
from aida.primitives.kb.rules.rule import rule

REGISTRY_LAG_DAYS = 30


@rule(
    "wrong-hemisphere",
    "frontmatter",
    "warning",
    finds="The `hemisphere` field and the note's path disagree.",
    remedy="`aida kb fix` corrects the field.",
    failing={"life/a.md": "---\nhemisphere: work\n---"},
    passing={"life/a.md": "---\nhemisphere: life\n---"},
    profile="thoth",
    by_default=False,
)
def wrong_hemisphere(base: Base) -> Iterator[Finding]:
    for path in base.notes:
        given, real = base.field(path, "hemisphere"), hemisphere_of(path)
        if given and real and given.lower() != real and not base.is_template(path):
            message = f"`hemisphere` is `{given}`, but the note lies in {real}/"
            yield Finding(path, base.field_line(path, "hemisphere"), message, field="hemisphere", evidence=given)


@rule(
    "missing-index",
    "indexes",
    "error",
    finds="A folder of notes inside a hemisphere has no `_index.md`.",
    remedy="`aida kb index` writes it.",
    failing=EXAMPLE_BASE,
    passing={EXAMPLE_INDEX: EXAMPLE_HEAD + EXAMPLE_ROW},
    profile="thoth",
    by_default=False,
)
def missing_index(base: Base) -> Iterator[Finding]:
    for folder in content_folders(base):
        if f"{folder}/{FOLDER_INDEX}" not in base.notes:
            yield Finding(folder, 1, f"The folder has no {FOLDER_INDEX}")


@rule(
    "stale-index",
    "indexes",
    "warning",
    finds="A row's summary is absent or differs from the note's. A hemisphere has no registry, or a registry leaves out a "
    "hemisphere, miscounts, or is over 30 days older than its newest note.",
    remedy="`aida kb index` refreshes it.",
    failing=EXAMPLE_BASE | {EXAMPLE_INDEX: EXAMPLE_HEAD + "| Ada | ada.md | | | |"},
    passing={EXAMPLE_INDEX: EXAMPLE_HEAD + EXAMPLE_ROW},
    profile="thoth",
    by_default=False,
)
def stale_index(base: Base) -> Iterator[Finding]:
    for index, entries in base.entries.items():
        for entry in entries:
            if entry.target and entry.target in base.notes and "summary" in entry.cells:
                given, own = entry.cells["summary"].text, base.field(entry.target, "summary")
                if not given or (own and not same_summary(given, own)):
                    message = f"The summary of {entry.target} " + (
                        "differs from the note's own" if given else "is absent"
                    )
                    yield Finding(index, entry.line, message, entry.target, evidence=given + own)
    for hemisphere in HEMISPHERES:
        registry = f"{hemisphere}/{REGISTRY}"
        if registry in base.notes:
            yield from _registry_faults(base, hemisphere, registry)
        elif hemisphere_notes(base, hemisphere):
            yield Finding(hemisphere, 1, f"The hemisphere has no {REGISTRY}")


def same_summary(first: str, second: str) -> bool:
    return re.findall(r"[^\W_]+", first.casefold()) == re.findall(r"[^\W_]+", second.casefold())


def unlisted_hemispheres(base: Base) -> list[str]:
    """Those that the kernel's registry leaves out."""
    others = [name for name in HEMISPHERES[1:] if hemisphere_notes(base, name)]
    data = base.read(f"kernel/{REGISTRY}") if f"kernel/{REGISTRY}" in base.notes else b""
    return [name for name in others if data and not re.search(rb"\b%b\b" % name.encode(), data, re.IGNORECASE)]


def miscounts(base: Base, registry: str) -> Iterator[tuple[re.Match[bytes], int, int]]:
    """Each stated count that is wrong, its line, and the right number."""
    data = base.read(registry)
    for found in STATED_COUNT.finditer(data):
        line = data.count(b"\n", 0, found.start()) + 1
        target = next((entry.target for entry in base.entries[registry] if entry.line == line), None)
        if found[2] and not target:
            continue
        folder = folder_of(target or registry) if (target or registry) in base.notes else target
        notes = [path for path in base.notes if not base.is_housekeeping(path)]
        below = [path for path in notes if path.startswith(f"{folder}/")]
        accepted = [len(below), sum(folder_of(path) == folder for path in below), *[len(notes)] * (folder == "kernel")]
        if int(found[1] or found[2]) not in accepted:
            yield found, line, accepted[0]


def is_old(base: Base, registry: str) -> bool:
    own = latest(base, registry, ("updated",))
    dates = (latest(base, path, ("created", "updated")) for path in hemisphere_notes(base, folder_of(registry)))
    newest = max(filter(None, dates), default=None)
    return bool(own and newest and (min(newest[0], base.today) - own[0]).days > REGISTRY_LAG_DAYS)


def _registry_faults(base: Base, hemisphere: str, registry: str) -> Iterator[Finding]:
    for name in unlisted_hemispheres(base) if hemisphere == "kernel" else ():
        yield Finding(registry, 1, f"The hemisphere {name} is not listed", name)
    for found, line, right in miscounts(base, registry):
        yield Finding(
            registry, line, f"It says “{found[0].decode()}”, but there are {right}", "count", evidence=str(right)
        )
    if is_old(base, registry):
        message = f"It was last updated over {REGISTRY_LAG_DAYS} days before the newest note of {hemisphere}/"
        yield Finding(
            registry, base.field_line(registry, "updated"), message, "old", evidence=base.field(registry, "updated")
        )
