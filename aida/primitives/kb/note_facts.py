"""What helps a person to decide about a note, and does not stand in it."""

from datetime import date
from typing import Any

from aida.primitives.core.text import count
from aida.primitives.kb.base import Base
from aida.primitives.kb.rules.freshness import latest

_NAMED = 3


def facts_about(base: Base, path: str) -> dict[str, Any]:
    """An index links to everything, so it is named last."""
    by_address = {one.source for one in base.addresses_to.get(path, ())} - {path}
    sources = sorted(by_address.union(base.inbound.get(path, ())), key=lambda source: (base.is_index(source), source))
    return {"age": _age(base, path), "links": len(sources), "linked_from": sources[:_NAMED]}


def _age(base: Base, path: str) -> str:
    """It names its source, since a file's time may be only that of a copy."""
    if last := latest(base, path, ("created", "updated", "reviewed")):
        return f"{last[1]} {_ago(base, last[0])}"
    # Git's history is slow to read, so it counts only where a rule has needed it.
    life = base.history.life_of_unchanged(path, base.read(path)) if base.history.was_read else None
    if life and life.changed:
        return f"changed {_ago(base, date.fromisoformat(life.changed))}" + " or before" * (not life.is_changed_known)
    if dated := latest(base, path, ("date",)):
        return f"dated {_ago(base, dated[0])}"
    try:
        return f"file saved {_ago(base, date.fromtimestamp((base.root / path).stat().st_mtime))}"
    except OSError:
        return "age unknown"


def _ago(base: Base, day: date) -> str:
    days = (base.today - day).days
    return "today" if days == 0 else f"{count(days, 'day')} ago" if days > 0 else f"on {day}"
