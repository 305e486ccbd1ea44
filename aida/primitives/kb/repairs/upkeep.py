"""How a layout's indexes and log are written, and what it adds to a dream."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from aida.primitives.changes.change import Change
from aida.primitives.changes.stamps import stamped_lines
from aida.primitives.core.plugins import module_names, part_of, subclasses_in
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.repairs.field_repairs import Days
from aida.primitives.kb.repairs.page_indexes import index_of_folder, nearest_indexed_folder, plain_index
from aida.primitives.kb.repairs.repair import Ask, Repairs
from aida.primitives.kb.resolver import folder_of

LayoutAction = Callable[[Base, str, Mapping[str, Any]], Change | None]
"""From a question's first file and its arguments to what a yes changes."""


class Upkeep:
    """The defaults serve a plain folder. A layout that differs defines a subclass in its own module."""

    log_title = "Repairs"

    def all_indexes(self, base: Base, folders: Sequence[str], skipped: Sequence[str]) -> list[Change]:
        """Refresh the indexes that aida made, and make new ones for `folders`; none for the `skipped` folders."""
        made = [
            folder_of(path)
            for path in base.notes
            if path == index_of_folder(base, folder_of(path)) and stamped_lines(base.read(path))
        ]
        wanted = dict.fromkeys([*("" if folder == "." else folder for folder in folders), *made])
        return [change for folder in wanted if folder not in skipped for change in plain_index(base, folder)]

    def mend_indexes(self, base: Base, findings: Sequence[Finding]) -> Repairs:
        """Put each note into the nearest index."""
        repairs, by_folder = Repairs(), defaultdict[str, list[str]](list)
        for finding in findings:
            folder = nearest_indexed_folder(base, finding.file)
            if index_of_folder(base, folder):
                by_folder[folder].append(finding.file)
            else:
                repairs.left.append((finding, "there is no index to add it to; `aida kb index FOLDER` makes one"))
        repairs.changes += [
            change for folder, notes in by_folder.items() for change in plain_index(base, folder, notes)
        ]
        return repairs

    def mend_places(self, base: Base, findings: Sequence[Finding]) -> Repairs:
        """For documents in the wrong folder or under the wrong name."""
        return Repairs()

    def log_entry(self, base: Base, done: Sequence[tuple[str, str]], kind: str) -> tuple[str, list[str]]:
        """The heading and the lines for these files and summaries. `kind` is `fix` or `dream`."""
        return f"## {base.today} - Gardener Repair Session", [f"{path}: {summary}" for path, summary in done]

    def undated(self, base: Base) -> list[str]:
        """The notes whose dates `dream_repairs` needs from before any change."""
        return []

    def dream_questions(self, base: Base, findings: Sequence[Finding]) -> list[Ask]:
        """Asked when a dream consolidates."""
        return []

    def dream_repairs(self, base: Base, findings: Sequence[Finding], days: Days) -> Repairs:
        """Offered in every dream that does more than rebuild the indexes."""
        return Repairs()

    def actions(self) -> dict[str, LayoutAction]:
        """For the yes-or-no questions of its own, by `Ask.action`. Paused runs store these names."""
        return {}


def upkeep_of(base: Base) -> Upkeep:
    return _upkeep_in(type(base.layout).__module__)


def layout_actions() -> dict[str, LayoutAction]:
    layouts = module_names("aida.primitives.kb.layouts")
    return {name: action for layout in layouts for name, action in _upkeep_in(layout).actions().items()}


def _upkeep_in(layout: str) -> Upkeep:
    return next(iter(subclasses_in(part_of(layout, "upkeep"), Upkeep)), Upkeep)()
