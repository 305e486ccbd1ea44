"""Frontmatter: filling in what can be derived, and asking for the rest."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from aida.primitives.changes.change import Change, Edit
from aida.primitives.core.errors import FileError
from aida.primitives.core.questions import Detail
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.repairs.repair import Ask, Repairs
from aida.primitives.kb.rules.frontmatter import DATE_FIELDS, allowed_values

RULES = ("missing-field", "wrong-hemisphere", "invalid-value")
Days = Mapping[str, Sequence[str]]


def file_days(base: Base, paths: Iterable[str]) -> dict[str, list[str]]:
    """When each note was created and updated: by git, else by the file's times. Take them before any repair."""
    days = {}
    for path in paths:
        life = base.history.lives.get(path)
        days[path] = [life.created, life.committed] if life else list(_by_file_times(base, path))
    return days


def _is_cut_off(base: Base, path: str, name: str) -> bool:
    life = base.history.lives.get(path)
    return life is not None and not (life.is_created_known if name == "created" else life.is_changed_known)


def _by_file_times(base: Base, path: str) -> tuple[str, str]:
    if not (base.root / path).exists():
        return base.today.isoformat(), base.today.isoformat()
    status = (base.root / path).stat()
    born, changed = (
        min(base.today, date.fromtimestamp(moment))
        for moment in (getattr(status, "st_birthtime", status.st_mtime), status.st_mtime)
    )
    return min(born, changed).isoformat(), changed.isoformat()


def setting_fields(base: Base, path: str, data: bytes, fields: Mapping[str, Any]) -> Change:
    summary = "Set " + ", ".join(
        f"{name}: {', '.join(value) if isinstance(value, list) else value}" for name, value in fields.items()
    )
    return Change(summary, (Edit.to(path, data, base.dialect.with_fields(data, path, fields)),))


def derived_day(base: Base, path: str, name: str, days: Days) -> str:
    """A filled-in date never contradicts the one that the note already has."""
    created, updated = days.get(path) or _by_file_times(base, path)
    other = base.date(path, "updated" if name == "created" else "created")
    if name == "created":
        return min(created, other.first_day.isoformat()) if other else created
    return max(updated, other.first_day.isoformat()) if other else updated


def mend_fields(base: Base, findings: Sequence[Finding], days: Days) -> Repairs:
    repairs = Repairs()
    derived: defaultdict[str, dict[str, tuple[str, Finding]]] = defaultdict(dict)
    for finding in findings:
        path, name = finding.file, finding.field or ""
        if value := base.layout.field_from_path(path, name):
            derived[path][name] = (value, finding)
        elif finding.rule == "missing-field" and name in ("created", "updated"):
            if _is_cut_off(base, path, name):
                repairs.left.append((finding, "the clone is too shallow to give the day (`git fetch --unshallow`)"))
            else:
                derived[path][name] = (derived_day(base, path, name, days), finding)
        else:
            repairs.asks.append(ask_for_field(base, finding))
    for path, fields in derived.items():
        try:
            repairs.changes.append(
                setting_fields(base, path, base.read(path), {name: value for name, (value, _) in fields.items()})
            )
        except FileError as error:
            repairs.left += [(finding, error.problem) for _, finding in fields.values()]
    return repairs


def ask_for_field(base: Base, finding: Finding) -> Ask:
    name = finding.field or ""
    text = f"{finding.file}: {finding.message.partition('; ')[0]}. What should `{name}` be?"
    if name in (*DATE_FIELDS, *base.profile.expiry_fields):
        details = {"set": [Detail(name="date", prompt="Date", kind="date", required=True)]}
        return Ask(text, ["set", "skip"], [finding.file], "set-field", {"field": name}, details, finding=finding)
    choices = [value for value in allowed_values(base, finding.file, name) if value not in ("registry", "repair-plan")]
    return Ask(
        text,
        choices or None,
        [finding.file],
        "set-field",
        {"field": name},
        group=f"`{name}`" * bool(choices),
        finding=finding,
        leads_on=name == "type",
    )
