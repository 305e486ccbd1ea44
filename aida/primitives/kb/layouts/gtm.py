"""A gtm base: known by its notes' fields, and customised in a section of its client profile."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from aida.primitives.core.text import decode
from aida.primitives.kb.base import Base
from aida.primitives.kb.layout import Configured, Layout, Setup
from aida.primitives.kb.profile import Profile
from aida.primitives.markdown.note import Note

CLIENT_PROFILE = "profiles/client-profile.md"
_SECTION = re.compile(r"^##\s+Knowledge Base Consolidation\s*$(.*?)(?=^##?\s|\Z)", re.I | re.M | re.S)
_DAYS = {"day": 1, "d": 1, "week": 7, "month": 30, "year": 365}
# One note with an expiry date does not make a large vault a gtm base.
_LEAST_SHARE = 0.05


class Gtm(Layout[Base]):
    profile = "gtm"
    marker_fields = ("node_type", "valid_until")
    reads = (CLIENT_PROFILE,)

    def matches_notes(self, notes: Mapping[str, Note]) -> bool:
        marked = sum(not note.fields.keys().isdisjoint(self.marker_fields) for note in notes.values())
        return marked > 0 and marked >= len(notes) * _LEAST_SHARE

    def configured(self, profile: Profile, setup: Setup) -> Configured:
        if found := _customised(profile, setup.read(CLIENT_PROFILE) or b""):
            return Configured(*found)
        notice = f"Running uncustomised: {CLIENT_PROFILE} has no `## Knowledge Base Consolidation` section."
        return Configured(profile, dream_notices=[notice])

    def dead_link_policy(self, base: Base) -> str | None:
        return "keep" if base.dialect.allows_unwritten_notes else None


def _customised(profile: Profile, data: bytes) -> tuple[Profile, list[str]] | None:
    """The profile with the section's values, and a message per line that cannot be read; None with no section."""
    text = re.sub(r"\r\n?", "\n", decode(data, CLIENT_PROFILE)).replace("\xa0", " ")
    section = _SECTION.search(text)
    if section is None:
        return None
    unread = []
    for number, line in enumerate(section[1].split("\n"), text.count("\n", 0, section.start(1)) + 1):
        key, colon, value = re.sub(r"[*`\"']|^\s*[-+]\s", "", line).partition(":")
        if setting := _setting(key.lower(), value.strip().rstrip(".")):
            profile = replace(profile, **setting)
        elif colon or re.search(r"\d", line):
            unread.append(
                f"{CLIENT_PROFILE}:{number}: `{line.strip()}` cannot be read, and is passed over. Write `Stale after: 60 days`, "
                "`Expiry field: valid_until`, `Provisional statuses: emergent, draft` or `Archive folder: archive`."
            )
    return profile, unread


def _setting(key: str, value: str) -> dict[str, Any]:
    if "expir" in key and re.fullmatch(r"not used|none", value, re.IGNORECASE):
        return {"expiry_fields": ()}
    if "expir" in key and re.fullmatch(r"[\w-]+", value):
        return {"expiry_fields": (value.lower(),)}
    if "provisional" in key and re.fullmatch(r"[\w\s,/\[\]-]+", value):
        return {
            "provisional": tuple(word for word in re.findall(r"[\w-]+", value.lower()) if word not in ("and", "or"))
        }
    if "archive" in key and re.fullmatch(r"[\w ./-]+", value) and ".." not in value:
        return {"archive": value.removeprefix("./").strip("/")}
    age = re.match(r"(\d{1,5})\s*(?:(day|week|month|year)s?\b|d\b|$)", value.lower())
    if age and re.search(r"stale|threshold", key):
        return {"stale_days": int(age[1]) * _DAYS[age[2] or "day"]}
    return {}
