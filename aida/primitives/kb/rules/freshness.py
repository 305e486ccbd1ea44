"""Notes whose time has passed. Age comes from the frontmatter, else from git, and never from a file's times."""

from collections.abc import Iterator
from datetime import date

from aida.primitives.core.text import count
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.rules.rule import rule

EXPIRING_DAYS = 3
AGING_DAYS = 30


def expiry(base: Base, path: str) -> tuple[str, date] | None:
    """The field, and the last day on which the note holds."""
    for name in base.profile.expiry_fields:
        if name in base.notes[path].fields and (found := base.date(path, name)):
            return name, found.last_day
    return None


def latest(base: Base, path: str, names: tuple[str, ...]) -> tuple[date, str] | None:
    return max(((found.last_day, name) for name in names if (found := base.date(path, name))), default=None)


def provisional_days(base: Base, path: str) -> int:
    """How long a note has been provisional without a review; 0 if it is not."""
    if base.field(path, "status").lower() not in base.profile.provisional:
        return 0
    since = latest(base, path, ("created", "reviewed")) or latest(base, path, ("updated",))
    return (base.today - since[0]).days if since else 0


def _expiries(base: Base) -> Iterator[tuple[Finding, int]]:
    for path in base.content:
        if (found := expiry(base, path)) and (left := (found[1] - base.today).days) <= EXPIRING_DAYS:
            name, day = found
            message = f"Expired on {day}, {count(-left, 'day')} ago" if left < 0 else f"Holds only until {day}"
            yield Finding(path, base.field_line(path, name), message, field=name, evidence=str(day)), left


@rule(
    "expired",
    "freshness",
    "warning",
    finds="A note past its `valid_until` or `expires`.",
    remedy="Check it, then give it a new date or archive it.",
    failing={"offer.md": "---\nexpires: 2026-12-31\n---"},
    passing={"offer.md": "---\nexpires: 2027-06-30\n---"},
)
def expired(base: Base) -> Iterator[Finding]:
    return (finding for finding, left in _expiries(base) if left < 0)


@rule(
    "expiring",
    "freshness",
    "info",
    finds="A note within 3 days of its expiry date.",
    remedy="Check it before it expires.",
    failing={"offer.md": "---\nexpires: 2027-01-07\n---"},
    passing={"offer.md": "---\nexpires: 2027-01-08\n---"},
)
def expiring(base: Base) -> Iterator[Finding]:
    return (finding for finding, left in _expiries(base) if left >= 0)


@rule(
    "stale",
    "freshness",
    "warning",
    finds="A note with no expiry date whose latest `created`, `updated` or `reviewed` is over 30 days ago (`--stale-days`). "
    "Without those fields, the last commit that changed its text counts.",
    remedy="Read it, then set `reviewed` to today or archive it.",
    failing={"pricing.md": "---\nupdated: 2026-12-04\n---"},
    passing={"pricing.md": "---\nupdated: 2026-12-04\nreviewed: 2026-12-05\n---"},
    profile="gtm",
    by_default=False,
)
def stale(base: Base) -> Iterator[Finding]:
    undated = []
    for path in (path for path in base.content if not expiry(base, path)):
        last = latest(base, path, ("created", "updated", "reviewed"))
        if last is None:
            undated.append(path)
        elif (age := (base.today - last[0]).days) > base.profile.stale_days:
            yield Finding(
                path,
                base.field_line(path, last[1]),
                f"{last[1].capitalize()} on {last[0]}, {age} days ago",
                evidence=str(last[0]),
            )
    yield from _stale_by_git(base, undated)


def _stale_by_git(base: Base, paths: list[str]) -> Iterator[Finding]:
    untracked = cut_off = 0
    for path in paths:
        untracked += path not in base.history.lives
        life = base.history.life_of_unchanged(path, base.read(path))
        if not (life and life.changed):
            continue
        if (age := (base.today - date.fromisoformat(life.changed)).days) > base.profile.stale_days:
            when = f"on {life.changed}, {age} days ago" if life.is_changed_known else f"on {life.changed} or before"
            yield Finding(path, 1, f"Last changed in git {when}", evidence=life.blob)
        else:
            cut_off += not life.is_changed_known
    if untracked:
        base.remarks.append(f"The age of {count(untracked, 'note')} is unknown: no date in frontmatter or in git.")
    if cut_off:
        base.remarks.append(
            f"The age of {count(cut_off, 'note')} is unknown, as the clone is shallow. Run `git fetch --unshallow`."
        )


@rule(
    "aging",
    "freshness",
    "warning",
    finds="A note that has been emergent or provisional for over 30 days since it was created or reviewed.",
    remedy="Validate it, or archive it.",
    failing={"idea.md": "---\nstatus: emergent\ncreated: 2026-11-01\n---"},
    passing={"idea.md": "---\nstatus: validated\ncreated: 2026-11-01\n---"},
    profile="gtm",
    by_default=False,
)
def aging(base: Base) -> Iterator[Finding]:
    for path in base.content:
        if (days := provisional_days(base, path)) > AGING_DAYS:
            status = base.field(path, "status")
            yield Finding(path, base.field_line(path, "status"), f"Still {status} after {days} days", evidence=status)
