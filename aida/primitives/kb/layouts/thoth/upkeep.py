"""Keeping a Thoth base's indexes and registries current."""

from collections.abc import Sequence

from aida.primitives.changes.change import Change
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.layouts.thoth.indexes import folder_indexes, registries
from aida.primitives.kb.layouts.thoth.places import FOLDER_INDEX, REGISTRY, hemisphere_of
from aida.primitives.kb.repairs.indexing import summary_replacement
from aida.primitives.kb.repairs.repair import Ask, Repairs
from aida.primitives.kb.repairs.upkeep import Upkeep
from aida.primitives.kb.resolver import folder_of


class ThothUpkeep(Upkeep):
    def all_indexes(self, base: Base, folders: Sequence[str], skipped: Sequence[str]) -> list[Change]:
        return [*folder_indexes(base, lambda index: True), *registries(base, lambda index: True, complete=True)]

    def mend_indexes(self, base: Base, findings: Sequence[Finding]) -> Repairs:
        wanted = set()
        for finding in findings:
            folder = folder_of(finding.file) if finding.file in base.notes else finding.file
            wanted |= {f"{folder}/{FOLDER_INDEX}", f"{hemisphere_of(folder + '/')}/{REGISTRY}"}
        changes = [*folder_indexes(base, wanted.__contains__), *registries(base, wanted.__contains__, complete=False)]
        return Repairs(changes, [ask for finding in findings if (ask := _about_a_summary(base, finding))])


def _about_a_summary(base: Base, finding: Finding) -> Ask | None:
    change = finding.rule == "stale-index" and summary_replacement(base, finding.file, finding.key)
    if not change:
        return None
    text = f"{finding.file}:{finding.line}: {change.summary}?"
    return Ask(text, ["yes", "no"], [finding.file, finding.key], "replace-summary", finding=finding, preview=change)
