"""Entries that are filled into a form or a table, whose labels are no values."""

import re
from collections import Counter

from aida.primitives.career.record.phrase_kinds import is_prose
from aida.primitives.career.record.reading import dates_in, is_only_dates
from aida.primitives.language.career_words import EMPLOYER_LABEL, TITLE_LABEL
from aida.sources.resumes.lines import Line

_LABELLED = re.compile(r"([^\W\d][^\t:\d]{1,50}?)\s*(?::|\t:?)\s*(?=\S)")
_NAMES_EMPLOYER = re.compile(rf"\b(?:{EMPLOYER_LABEL})s?\b", re.IGNORECASE)
_NAMES_TITLE = re.compile(rf"\b(?:{TITLE_LABEL})\b", re.IGNORECASE)


def without_labels(lines: list[Line]) -> list[Line]:
    """In a form, such as the older Europass, each entry repeats the same labels."""
    if _opens_with_column_names(lines):
        return lines[1:]
    labels = [found[1] if not line.is_bullet and (found := _LABELLED.match(line.text)) else "" for line in lines]
    repeated = {label for label, count in Counter(labels).items() if label and count > 1}
    if len(repeated) < 3 or labels[0] not in repeated or not any(map(_NAMES_EMPLOYER.search, repeated)):
        return lines
    has_title = any(map(_NAMES_TITLE.search, repeated))
    entries: list[list[tuple[bool, Line]]] = []
    for label, line in zip(labels, lines, strict=True):
        if label == labels[0]:
            entries.append([])
        head = _as_head(label, line, has_title=has_title) if label in repeated else None
        entries[-1].append((head is None, head or line._replace(text=_LABELLED.sub(r"\1: ", line.text, count=1))))
    return [line for entry in entries for _, line in sorted(entry, key=lambda one: one[0])]


def _as_head(label: str, line: Line, *, has_title: bool) -> Line | None:
    """With the label that `entry_head` knows, or with none. Nothing for the entry's text."""
    value = line.text[len(label) :].lstrip(" \t:")
    name = "Employer: " if _NAMES_EMPLOYER.search(label) else "Title: " if _NAMES_TITLE.search(label) else ""
    may_be_title = not has_title and len(value.split()) < 7 and not is_prose(value)
    return line._replace(text=name + value, runs=()) if name or may_be_title or is_only_dates(value) else None


def _opens_with_column_names(lines: list[Line]) -> bool:
    if len(lines) < 2 or dates_in(lines[0].text) or not dates_in(lines[1].text):
        return False
    names = lines[0].text.split("\t")
    is_named = any(label.fullmatch(name) for name in names for label in (_NAMES_EMPLOYER, _NAMES_TITLE))
    return is_named and len(names) > 2
