"""Keeping a Datarim base's index, activity log and tasks current."""

from collections import defaultdict
from collections.abc import Sequence

from aida.primitives.changes.change import Change
from aida.primitives.core.text import shorten
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.layouts.datarim.index import datarim_index
from aida.primitives.kb.layouts.datarim.patterns import patterns_page, patterns_question
from aida.primitives.kb.layouts.datarim.task_repairs import (
    closing_task,
    cross_link_questions,
    cross_linking,
    inferred_frontmatter,
    status_questions,
    undated_documents,
)
from aida.primitives.kb.layouts.datarim.tasks import tasks_of
from aida.primitives.kb.repairs import placing
from aida.primitives.kb.repairs.field_repairs import Days
from aida.primitives.kb.repairs.repair import Ask, Repairs
from aida.primitives.kb.repairs.upkeep import LayoutAction, Upkeep

_KINDS_OF_WORK = {
    **dict.fromkeys(("Retarget", "De-link", "Mark"), "Dead links repaired"),
    **dict.fromkeys(("Add", "Link"), "Links added"),
    "Set": "Frontmatter set",
    "Bring": "Index rebuilt",
    "Take": "Tasks taken off a list",
    "Quote": "Patterns quoted",
    "Move": "Moved",
    "Archive": "Archived",
    "Merge": "Merged",
    "Delete": "Deleted",
    "Flag": "Flagged",
    "Rewrite": "Rewritten",
}


class DatarimUpkeep(Upkeep):
    log_title = "Activity log"

    def all_indexes(self, base: Base, folders: Sequence[str], skipped: Sequence[str]) -> list[Change]:
        return datarim_index(base)

    def mend_indexes(self, base: Base, findings: Sequence[Finding]) -> Repairs:
        return Repairs(datarim_index(base) if any(finding.rule != "orphan" for finding in findings) else [])

    def mend_places(self, base: Base, findings: Sequence[Finding]) -> Repairs:
        return placing.mend_places(base, findings, tasks_of(base).right_path)

    def log_entry(self, base: Base, done: Sequence[tuple[str, str]], kind: str) -> tuple[str, list[str]]:
        kinds: defaultdict[str, list[str]] = defaultdict(list)
        for path, summary in done:
            kinds[_KINDS_OF_WORK.get(summary.split()[0], summary.split()[0])].append(path)
        lines = [
            f"{work}: {len(paths)} ({shorten(', '.join(dict.fromkeys(paths)), 400)})" for work, paths in kinds.items()
        ]
        return f"## [{base.today}] {kind} | {'Full maintenance' if kind == 'dream' else 'Repairs'}", lines

    def undated(self, base: Base) -> list[str]:
        return undated_documents(base)

    def dream_questions(self, base: Base, findings: Sequence[Finding]) -> list[Ask]:
        return [*status_questions(base, findings), *patterns_question(base)]

    def dream_repairs(self, base: Base, findings: Sequence[Finding], days: Days) -> Repairs:
        repairs = Repairs([*inferred_frontmatter(base, days)], [*cross_link_questions(base)])
        misplaced = [finding for finding in findings if finding.rule in placing.RULES]
        repairs.add(placing.mend_places(base, misplaced, tasks_of(base).right_path, ("move", "keep")))
        return repairs

    def actions(self) -> dict[str, LayoutAction]:
        return {
            "cross-link": lambda base, file, arguments: cross_linking(base, arguments["task"]),
            "close-task": lambda base, file, arguments: closing_task(base, file, arguments["task"]),
            "patterns": lambda base, file, arguments: patterns_page(base),
        }
