"""Opening a base: choosing its profile, dialect and layout, listing its files and reading its notes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from aida.primitives.core.progress import Progress
from aida.primitives.core.settings import Settings, load_settings
from aida.primitives.core.text import MIB, read_limited
from aida.primitives.kb.base import Base
from aida.primitives.kb.dialect import Dialect
from aida.primitives.kb.dialects import DIALECTS, detect_dialect
from aida.primitives.kb.layout import Setup
from aida.primitives.kb.layouts import LAYOUTS, detect_layout
from aida.primitives.kb.listing import list_files
from aida.primitives.kb.note_store import NoteStore
from aida.primitives.kb.profile import Profile
from aida.primitives.kb.profile_files import load_profile
from aida.primitives.kb.sites import find_sites
from aida.primitives.markdown.note import Note

if TYPE_CHECKING:
    from aida.primitives.changes.draft import Draft


def looks_like_a_base(folder: Path) -> bool:
    """Whether its folders call for a profile of its own."""
    return _detected_profile(folder, detect_layout(folder)) != "plain"


def _detected_profile(root: Path, layout: str) -> str:
    return LAYOUTS[layout].profile if layout else DIALECTS[detect_dialect(root)].profile


class Opener:
    def __init__(
        self,
        root: Path,
        today: date,
        profile: str | None = None,
        *,
        stale_days: int | None = None,
        cached: bool = True,
        named: Sequence[str] = (),
    ) -> None:
        """The paths that the user `named` are read even if they are hidden."""
        self.store = NoteStore(root, cached=cached)
        self.notices: Sequence[str] = ()
        self._dream_notices: Sequence[str] = ()
        self._root, self._today, self._stale_days = root, today, stale_days
        self._settings = load_settings(root)
        self._chosen: str | None = profile or self._settings.get("kb", "profile")
        layout = "" if self._chosen else detect_layout(root)
        self._first_guess, self._dialect = self._configured(self._chosen or _detected_profile(root, layout), layout)
        """The profile holds unless the notes turn out to match a layout."""
        self.listing = list_files(root, self._first_guess.folders, self._first_guess.exclude, named)
        self._sites = find_sites(root, self.listing)

    def open(self, draft: "Draft | None" = None, *, links_only: bool = False) -> Base:
        """With a draft, the base as it will be once that is written."""
        listing, profile, dialect = self.listing, self._first_guess, self._dialect
        if draft:
            self.store.follow(draft)
            listing = listing.updated(draft.changed())
        links_only = links_only and not (profile.layout or profile.name_field)
        markers = tuple(name.encode() for layout in LAYOUTS.values() for name in layout.marker_fields)
        notes = self._notes(listing.notes, links_only=links_only, unless=markers)
        if not (self._chosen or profile.layout or profile.dialect) and type(dialect) is DIALECTS["plain"]:
            for kind in (kind for kind in DIALECTS.values() if kind.matches_notes(listing, notes)):
                profile, dialect = self._configured(kind.profile, "")
        matching = (name for name, layout in LAYOUTS.items() if layout.matches_notes(notes))
        if not (self._chosen or profile.layout) and (name := next(matching, None)):
            own, _ = self._configured(LAYOUTS[name].profile, name)
            profile = replace(own, link_style=own.link_style or profile.link_style)
            if links_only:
                notes = self._notes(listing.notes)
        layout = LAYOUTS[profile.layout or "plain"]
        return Base(self.store, listing, notes, profile, dialect, layout, self._today, self._sites)

    def _notes(self, paths: list[str], *, links_only: bool = False, unless: tuple[bytes, ...] = ()) -> dict[str, Note]:
        pages: dict[str, Note] = {}
        for site in self._sites:
            pages |= self.store.notes([path for path in paths if path not in pages and site.holds(path)], site)
        others = [path for path in paths if path not in pages]
        notes = self.store.notes(others, self._dialect, links_only=links_only, unless=unless)
        return dict(sorted((notes | pages).items())) if pages else notes

    def tell(self, progress: Progress, *, in_dream: bool = False) -> None:
        for notice in (*(self._dream_notices if in_dream else ()), *self.notices):
            progress.notice(notice)

    def inputs(self) -> str:
        """All but the notes' bytes that a check's result depends on."""
        names = [name for layout in LAYOUTS.values() for name in layout.reads]
        names += [one for one in self.listing.attachments if one.endswith(".canvas")]
        others, settings = [*map(self._bytes, names)], [file.text for file in self._settings.files]
        dialect = (type(self._dialect), vars(self._dialect), self._sites)
        return repr((self._first_guess, self._chosen, settings, self._today, self.listing, others, dialect))

    def _configured(self, name: str, detected_layout: str) -> tuple[Profile, Dialect]:
        """The profile of that name, with what its layout and its dialect read from the base."""
        root = self._root
        profile = load_profile(root, name, self._settings)
        profile = replace(profile, layout=profile.layout or detected_layout)
        setup = Setup(
            self._bytes,
            lambda: load_profile(root, name, Settings()).schema,
            lambda: load_profile(root, "plain", self._settings).schema,
        )
        profile, self.notices, self._dream_notices = LAYOUTS[profile.layout or "plain"].configured(profile, setup)
        dialect = DIALECTS[profile.dialect or detect_dialect(root)](root)
        profile = dialect.configured(profile)
        return profile if self._stale_days is None else replace(profile, stale_days=self._stale_days), dialect

    def _bytes(self, name: str) -> bytes | None:
        return read_limited(self._root / name, 64 * MIB, name) if (self._root / name).is_file() else None
