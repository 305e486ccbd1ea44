"""The three phases of a repair. Each is planned on the base as the one before leaves it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from aida.primitives.changes.draft import Draft
from aida.primitives.changes.verdicts import dismissed
from aida.primitives.kb.base import Base
from aida.primitives.kb.checking import is_dismissed, under
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.repairs import dead_links, dead_paths, field_repairs, indexing, placing
from aida.primitives.kb.repairs.repair import Repairs
from aida.primitives.kb.repairs.upkeep import upkeep_of
from aida.primitives.kb.rules.catalog import chosen_rules, find

PHASES = ("Links and ghosts", "Frontmatter and indexes", "Placement")
MENDED_RULES = {*dead_links.RULES, *dead_paths.RULES, *field_repairs.RULES, *indexing.RULES, *placing.RULES}


@dataclass(frozen=True)
class Selection:
    paths: Sequence[str] = ()
    only: Sequence[str] = ()
    dead_links: str | None = None
    days: field_repairs.Days = field(default_factory=dict)

    def findings(self, base: Base, files: Draft, rules: Collection[str]) -> list[Finding]:
        verdicts, is_selected = dismissed(files), under(self.paths)
        found = find(base, [name for name in chosen_rules(base.profile, self.only) if name in rules])
        return [finding for finding in found if is_selected(finding.file) and not is_dismissed(finding, verdicts)]


def days_before_repair(base: Base) -> dict[str, list[str]]:
    undated = {one.file for one in find(base, ["missing-field"]) if one.field in ("created", "updated")}
    return field_repairs.file_days(base, undated)


def plan_phase(number: int, base: Base, files: Draft, selection: Selection) -> Repairs:
    if number == 0:
        mender = dead_links.LinkMender(
            base, selection.dead_links or default_policy(base), on_sites=bool(selection.dead_links)
        )
        repairs = mender.mend(selection.findings(base, files, dead_links.RULES))
        repairs.add(dead_paths.mend_paths(base, selection.findings(base, files, dead_paths.RULES)))
        return repairs
    if number == 2:
        return upkeep_of(base).mend_places(base, selection.findings(base, files, placing.RULES))
    repairs = field_repairs.mend_fields(base, selection.findings(base, files, field_repairs.RULES), selection.days)
    # Where an orphan is no fault, it goes into an index only on request.
    is_quiet = base.profile.severities.get("orphan") == "info" and "orphan" not in selection.only
    rules = [rule for rule in indexing.RULES if not (is_quiet and rule == "orphan")]
    found = [
        one for one in selection.findings(base, files, rules) if one.severity != "info" or one.rule in selection.only
    ]
    repairs.add(upkeep_of(base).mend_indexes(base, found))
    return repairs


def default_policy(base: Base) -> str:
    return base.layout.dead_link_policy(base) or base.profile.dead_links
