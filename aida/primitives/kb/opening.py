"""Opening a base: choosing its profile, listing its files and reading its notes."""

import re
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from aida.primitives.core.progress import Progress
from aida.primitives.core.settings import Settings, load_settings
from aida.primitives.core.text import MIB, read_limited
from aida.primitives.kb.base import Base
from aida.primitives.kb.layouts.client_profile import CLIENT_PROFILE, customised
from aida.primitives.kb.listing import list_files
from aida.primitives.kb.note_store import NoteStore
from aida.primitives.kb.profile import Profile, detect_by_folders, load_profile
from aida.primitives.markdown.note import Note

if TYPE_CHECKING:
    from aida.primitives.changes.draft import Draft

THOTH_SCHEMA = "kernel/config/frontmatter-schemas.yaml"
# One note with an expiry date does not make a large vault a gtm base.
_LEAST_GTM_SHARE = 0.05


class Opener:
    def __init__(
        self, root: Path, today: date, profile: str | None = None, *, stale_days: int | None = None, cached: bool = True
    ) -> None:
        self.store = NoteStore(root, cached=cached)
        self.notices: list[str] = []
        self.is_customised = False
        self._root, self._today, self._stale_days = root, today, stale_days
        self._settings = load_settings(root)
        self._chosen: str | None = profile or self._settings.get("kb", "profile")
        self.first_guess = self._profile(self._chosen or detect_by_folders(root))
        """The profile, unless the notes turn out to be gtm's."""
        self.listing = list_files(root, self.first_guess.folders, self.first_guess.exclude)

    def open(self, draft: "Draft | None" = None, *, links_only: bool = False) -> Base:
        """With a draft, the base as it will be once that is written."""
        listing = self.listing
        if draft:
            self.store.follow(draft)
            listing = listing.updated(draft.changed())
        needs_fields = self.first_guess.layout or self.first_guess.name_field
        notes = self.store.notes(listing.notes, links_only=links_only and not needs_fields)
        is_gtm = not self._chosen and not self.first_guess.layout and _looks_like_gtm(notes)
        if is_gtm and links_only:
            notes = self.store.notes(listing.notes)
        return Base(self.store, listing, notes, self._gtm if is_gtm else self.first_guess, self._today)

    def tell(self, progress: Progress, *, in_dream: bool = False) -> None:
        if in_dream and not self.is_customised:
            progress.notice(f"Running uncustomised: {CLIENT_PROFILE} has no `## Knowledge Base Consolidation` section.")
        for notice in self.notices:
            progress.notice(notice)

    def inputs(self) -> str:
        """All but the notes' bytes that a check's result depends on."""
        others = [
            self._bytes(name)
            for name in (
                CLIENT_PROFILE,
                "CLAUDE.md",
                *(one for one in self.listing.attachments if one.endswith(".canvas")),
            )
        ]
        settings = [file.text for file in self._settings.files]
        return repr(
            (
                self.first_guess,
                self._chosen,
                settings,
                self._today,
                self.listing,
                others,
                (self._root / ".obsidian").is_dir(),
            )
        )

    @cached_property
    def _gtm(self) -> Profile:
        profile = self._profile("gtm")
        return replace(profile, link_style=profile.link_style or self.first_guess.link_style)

    def _profile(self, name: str) -> Profile:
        profile = load_profile(self._root, name, self._settings)
        if profile.layout == "thoth" and (data := self._bytes(THOTH_SCHEMA)) is not None:
            from aida.primitives.kb.layouts.thoth_schema import read_thoth_schema

            default = load_profile(self._root, name, Settings()).schema
            own = load_profile(self._root, "plain", self._settings).schema
            profile = replace(profile, schema=read_thoth_schema(data, THOTH_SCHEMA, default).merged(own))
        if profile.name == "gtm" and (found := customised(profile, self._bytes(CLIENT_PROFILE) or b"")):
            (profile, self.notices), self.is_customised = found, True
        if named := re.search(
            rb'"folder"\s*:\s*"(?:[^"]*/)?([^"/]+)/?"', self._bytes(".obsidian/templates.json") or b""
        ):
            profile = replace(profile, templates=(*profile.templates, named[1].decode(errors="replace").lower()))
        return profile if self._stale_days is None else replace(profile, stale_days=self._stale_days)

    def _bytes(self, name: str) -> bytes | None:
        return read_limited(self._root / name, 64 * MIB, name) if (self._root / name).is_file() else None


def _looks_like_gtm(notes: dict[str, Note]) -> bool:
    marked = sum("node_type" in note.fields or "valid_until" in note.fields for note in notes.values())
    return marked > 0 and marked >= len(notes) * _LEAST_GTM_SHARE
