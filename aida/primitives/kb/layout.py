"""A layout says where a base keeps its indexes, logs and documents. Each is one module of `layouts/`.

How a layout's own indexes and logs are written is in `repairs/upkeep.py`, which a check does not load.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from aida.primitives.changes.derivation import Derivation
from aida.primitives.kb.profile import Profile
from aida.primitives.kb.schema import Schema
from aida.primitives.markdown.note import Note

# Always `Base`. A base holds its layout, so naming it here would be an import cycle.
AnyBase = TypeVar("AnyBase")


class Setup(NamedTuple):
    """What a layout can look up while a base is opened."""

    read: Callable[[str], bytes | None]
    profile_schema: Callable[[], Schema]
    """Without what the settings add."""
    settings_schema: Callable[[], Schema]


class Configured(NamedTuple):
    profile: Profile
    notices: Sequence[str] = ()
    dream_notices: Sequence[str] = ()
    """Shown only in a dream."""


class Layout(Derivation, Generic[AnyBase]):
    """The defaults are a plain folder of notes. One instance serves every base, so it holds no state."""

    profile = "plain"
    """The built-in profile for a base that is detected as this layout."""
    priority = 0
    """Of two layouts that match, the higher wins."""
    marker_fields: tuple[str, ...] = ()
    """The fields that `matches_notes` looks at."""
    reads: tuple[str, ...] = ()
    """The files that it reads besides the notes. An edit to one drops the cached report."""
    keeps_indexes = False
    """Whether its own indexes list every note."""
    reports_absent_indexes = False
    """Whether a rule of its own reports an absent index, so that its notes are not each `unindexed`."""
    has_fixed_statuses = False
    """If not, the profile's provisional statuses are allowed beside the schema's."""
    lists_links_in_related = False
    """Whether a new link also goes into the `related` field."""
    id_noun = "file"
    """What an entry of `related` without a file ending names."""

    def matches_folders(self, root: Path) -> bool:
        return False

    def matches_notes(self, notes: Mapping[str, Note]) -> bool:
        """Asked when no layout matches by its folders."""
        return False

    def configured(self, profile: Profile, setup: Setup) -> Configured:
        """The profile with what the base's own files add to it."""
        return Configured(profile)

    def indexes(self, base: AnyBase) -> list[str]:
        """Those that exist."""
        return []

    def index_contents(self, base: AnyBase) -> dict[str, list[str]]:
        """The notes that each index should list, whether it exists or not."""
        return {}

    def is_main_index(self, path: str) -> bool:
        """A dead entry in one is critical."""
        return False

    def is_id(self, written: str) -> bool:
        """Whether an entry of `related` names a document by an id, not by its file."""
        return False

    def find_id(self, base: AnyBase, written: str) -> list[str]:
        return []

    def reached(self, base: AnyBase) -> set[str]:
        """The notes that people find without a link. They are not orphans."""
        return set()

    def relates(self, base: AnyBase, source: str, target: str) -> bool:
        """Whether the source names the target in a way that counts as a link back."""
        return False

    def is_register(self, path: str) -> bool:
        """A list or a log of the layout's own. Links from and to it need none back."""
        return False

    def has_fixed_lines(self, path: str) -> bool:
        """Whether a link in the note's text would break its form."""
        return False

    def follows_schema(self, base: AnyBase, path: str) -> bool:
        return True

    def tag_sources(self, base: AnyBase, path: str) -> list[str] | None:
        """The notes whose tags an untagged note may take. None if it takes no tags at all."""
        return []

    def field_from_path(self, path: str, name: str) -> str | None:
        """The value of a field, if the note's place decides it."""
        return None

    def new_note_fields(self, path: str, kind: str, day: str) -> dict[str, str]:
        """The frontmatter of a note that aida creates."""
        return {}

    def dead_link_policy(self, base: AnyBase) -> str | None:
        """In place of the profile's `dead_links`."""
        return None
