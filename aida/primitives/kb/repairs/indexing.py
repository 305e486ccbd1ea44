"""Which indexes a base has, and the repairs to them."""

from collections import defaultdict
from collections.abc import Sequence

from aida.primitives.changes.change import Change, Edit, Splice
from aida.primitives.changes.draft import Draft
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.layouts.thoth import FOLDER_INDEX, REGISTRY, hemisphere_of
from aida.primitives.kb.repairs.listing_page import summary_of
from aida.primitives.kb.repairs.page_indexes import datarim_index, index_of_folder, nearest_indexed_folder, plain_index
from aida.primitives.kb.repairs.repair import Ask, Repairs
from aida.primitives.kb.repairs.thoth_indexes import folder_indexes, registries
from aida.primitives.kb.resolver import folder_of
from aida.primitives.knowledge.agent import all_agents
from aida.primitives.knowledge.index_file import listing
from aida.primitives.markdown.stamps import stamped_lines

RULES = ("unindexed", "missing-index", "stale-index", "ghost-entry", "orphan")


def all_indexes(base: Base, files: Draft, folders: Sequence[str] = ()) -> list[Change]:
    """The profile's and the agents' indexes, those that aida made before, and new ones for the plain `folders`."""
    agents = {agent.knowledge("").rstrip("/"): agent for agent in all_agents(base.root)}
    changes = []
    if base.profile.layout == "thoth":
        changes += [*folder_indexes(base, lambda index: True), *registries(base, lambda index: True, complete=True)]
    elif base.profile.layout == "datarim":
        changes += datarim_index(base)
    else:
        made = [
            folder_of(path)
            for path in base.notes
            if path == index_of_folder(base, folder_of(path)) and stamped_lines(base.read(path))
        ]
        for folder in dict.fromkeys([*("" if folder == "." else folder for folder in folders), *made]):
            changes += [] if folder in agents else plain_index(base, folder)
    for folder, agent in agents.items():
        if base.in_scope(folder) and (change := listing(files, agent, agent.note_names(base.root))):
            changes.append(change)
    return changes


def mend_indexes(base: Base, findings: Sequence[Finding]) -> Repairs:
    if base.profile.layout == "datarim":
        return Repairs(datarim_index(base) if any(finding.rule != "orphan" for finding in findings) else [])
    if base.profile.layout != "thoth":
        return _orphans_into_indexes(base, findings)
    wanted = set()
    for finding in findings:
        folder = folder_of(finding.file) if finding.file in base.notes else finding.file
        wanted |= {f"{folder}/{FOLDER_INDEX}", f"{hemisphere_of(folder + '/')}/{REGISTRY}"}
    changes = [*folder_indexes(base, wanted.__contains__), *registries(base, wanted.__contains__, complete=False)]
    return Repairs(changes, [ask for finding in findings if (ask := _about_a_summary(base, finding))])


def summary_replacement(base: Base, index: str, note: str) -> Change | None:
    for entry in base.entries.get(index, []):
        if entry.target == note and (cell := entry.cells.get("summary")) and cell.text:
            splice = Splice(cell.start, cell.end, summary_of(base, note).encode())
            return Change(
                f"Replace the summary of {note} with the note's own",
                (Edit(index, base.read(index), (splice,)),),
                overrules=True,
            )
    return None


def _about_a_summary(base: Base, finding: Finding) -> Ask | None:
    change = finding.rule == "stale-index" and summary_replacement(base, finding.file, finding.key)
    if not change:
        return None
    text = f"{finding.file}:{finding.line}: {change.summary}?"
    return Ask(text, ["yes", "no"], [finding.file, finding.key], "replace-summary", finding=finding, preview=change)


def _orphans_into_indexes(base: Base, findings: Sequence[Finding]) -> Repairs:
    repairs, by_folder = Repairs(), defaultdict[str, list[str]](list)
    for finding in findings:
        folder = nearest_indexed_folder(base, finding.file)
        if index_of_folder(base, folder):
            by_folder[folder].append(finding.file)
        else:
            repairs.left.append((finding, "there is no index to add it to; `aida kb index FOLDER` makes one"))
    repairs.changes += [change for folder, notes in by_folder.items() for change in plain_index(base, folder, notes)]
    return repairs
