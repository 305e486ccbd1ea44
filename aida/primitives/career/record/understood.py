"""A CV as it was understood, entry by entry, for the person to look over and correct."""

import re
from textwrap import wrap
from typing import Any, TypedDict

from aida.primitives.career.record.entities import MODELS
from aida.primitives.career.record.entry_head import read_entry_head
from aida.primitives.career.record.merging import Incoming, Resume
from aida.primitives.career.record.reading import dates_in, split_list, split_points
from aida.primitives.core.dates import DateError
from aida.primitives.core.errors import AidaError, did_you_mean
from aida.primitives.core.questions import Answer
from aida.primitives.core.text import one_line, shorten

_WIDTH = 64
"""With its margin, an entry fits 80 columns."""
_OTHER_NAMES = {"employer": "organization", "company": "organization", "school": "organization", "degree": "title"}
_HEAD = ("name", "title", "subject", "organization", "venue", "location", "start", "end", "date", "email", "phone")
_EDITABLE = (
    *_HEAD,
    "headline",
    "academic_title",
    "summary",
    "achievements",
    "keywords",
    "courses",
    "grade",
    "url",
    "born",
)


class EntryRow(TypedDict):
    number: int
    type: str
    fields: dict[str, Any]
    doubts: list[str]


def as_rows(resume: Resume) -> list[EntryRow]:
    return [
        EntryRow(number=number, type=one.kind, fields={k: v for k, v in one.fields.items() if v}, doubts=one.doubts)
        for number, one in enumerate((resume.profile, *resume.entries), 1)
    ]


def from_rows(rows: list[EntryRow], doubts: list[str], file: str) -> Resume:
    profile, *entries = (Incoming(row["type"], dict(row["fields"]), file, doubts=row["doubts"]) for row in rows)
    return Resume(profile, entries, is_guessed=True, doubts=doubts)


def all_doubts(resume: Resume) -> list[str]:
    own = [
        f"Entry {row['number']} ({row['type']} {shorten(_label(row), 50)}): {doubt.rstrip('.')}."
        for row in as_rows(resume)
        for doubt in row["doubts"]
    ]
    return [*own, *resume.doubts]


def _label(row: EntryRow) -> str:
    return next((str(row["fields"][name]) for name in _HEAD if name in row["fields"]), "")


def described(rows: list[EntryRow], doubts: list[str]) -> list[str]:
    lines = []
    for row in rows:
        fields = row["fields"]
        head, *rest = _packed([f"{name}: {fields[name]}" for name in _HEAD if name in fields])
        lines += [f"{row['number']:3} {row['type']:<11} {head}", *(" " * 16 + one for one in rest)]
        more = [f"{name}: {fields[name]}" for name in ("academic_title", "headline", "summary") if name in fields]
        more += [f"{name}: {', '.join(fields[name])}" for name in ("keywords", "courses") if name in fields]
        more += [f"{name}: {fields[name]}" for name in ("born", "birthplace", "grade") if name in fields]
        more += [f"address: {', '.join(fields['address'].values())}"] if "address" in fields else []
        spoken = [" ".join(one.values()) for one in fields.get("languages", [])]
        more += [f"languages: {', '.join(spoken)}"] if spoken else []
        more += [f"link: {link['url']}" for link in fields.get("links", [])]
        more += [f"- {point}" for point in fields.get("achievements", [])]
        lines += [" " * 16 + shorten(one_line(text), _WIDTH) for text in more if text]
        lines += [f"{'?':>15} " + f"\n{' ' * 16}".join(wrap(doubt, _WIDTH)) for doubt in row["doubts"]]
    return [*lines, *(f"  ? {doubt}" for doubt in doubts)]


def _packed(values: list[str]) -> list[str]:
    """As many to a line as fit, and none cut."""
    lines = values[:1] or [""]
    for value in values[1:]:
        lines[-1:] = [f"{lines[-1]} | {value}"] if len(lines[-1] + value) + 3 <= _WIDTH else [lines[-1], value]
    return lines


def _with_point(points: list[str], which: str, value: str) -> list[str]:
    """Several are replaced only where the person says `all`."""
    if which == "all" or (not which and len(points) < 2):
        return split_points(value)
    if not which or not 1 <= int(which) <= len(points) + 1:
        raise AidaError(
            f"this entry has {len(points)} achievements. Give the field `achievement 1` to change the first, "
            f"`achievement {len(points) + 1}` to add one, or `achievements all` to replace them all."
        )
    return [*points[: int(which) - 1], *filter(None, [value.strip()]), *points[int(which) :]]


def corrected(resume: Resume, answer: Answer) -> Resume:
    """After `edit`, `drop` or `add`. Whether the value fits the record is for the merge to say."""
    entries, value = [resume.profile, *resume.entries], answer.get("value", "")
    if answer["choice"] == "add":
        try:
            resume.entries.append(Incoming("experience", read_entry_head([value], "experience"), resume.profile.file))
        except DateError as error:
            raise AidaError(f"{error}. Write it as March 2019.") from None
        return resume
    first = 2 if answer["choice"] == "drop" else 1
    if not (answer["entry"].isdecimal() and first <= int(answer["entry"]) <= len(entries)):
        raise AidaError(f"give an entry's number, from {first} to {len(entries)}.")
    entry = entries[int(answer["entry"]) - 1]
    if answer["choice"] == "drop":
        del resume.entries[int(answer["entry"]) - 2]
        return resume
    point = re.fullmatch(r"achievements? ?(\d{1,4}|all)?", answer["field"].lower())
    if point and "achievements" in MODELS[entry.kind].model_fields:
        entry.fields["achievements"] = _with_point(entry.fields.get("achievements") or [], point[1] or "", value)
        return resume
    name = _OTHER_NAMES.get(answer["field"].lower(), answer["field"].lower())
    if name not in (names := [one for one in _EDITABLE if one in MODELS[entry.kind].model_fields]):
        raise AidaError(f"this entry has no field `{name}`. {did_you_mean(name, names)}")
    split = {"keywords": split_list, "courses": split_list}.get(name, str)
    if name in ("start", "end", "date", "born") and (dates := dates_in(value)) and not dates.is_range:
        value = dates.start
    old, entry.fields[name] = entry.fields.get(name), split(value)
    entry.doubts = [doubt for doubt in entry.doubts if f"“{old}”" not in doubt and (old or not doubt.startswith("no "))]
    return resume
