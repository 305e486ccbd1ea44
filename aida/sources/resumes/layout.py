"""Guessing a CV's entries from its lines. What fits no entry is kept as a section of the profile."""

import re
from typing import Any

from aida.primitives.career import reading
from aida.primitives.career.merging import Incoming, Resume
from aida.primitives.errors import FileError
from aida.sources.resumes.documents import Line
from aida.sources.resumes.sections import read_event, read_skills, section_kind

_LONGEST_HEAD = 110


def read_layout(lines: list[Line], file: str) -> Resume:
    sections: list[tuple[str, str | None, list[Line]]] = [("", "top", [])]
    levels = {line.level for line in lines if line.level and section_kind(line.text)}
    for line in lines:
        kind = None if line.is_bullet or (levels and not line.level) else section_kind(line.text)
        if kind or (
            line.level in levels and sections[0][2] and line.level <= min(levels) and not reading.dates_in(line.text)
        ):
            sections.append((line.text.strip(" :"), kind, []))
        else:
            sections[-1][2].append(line)
    if len(sections) < 2 or not sections[0][2]:
        remedy = "It needs a name at the top and headings such as Experience and Education; or start with `aida career init`."
        raise FileError(file, None, "this does not read as a CV", remedy)
    profile = _top(sections[0][2])
    resume = Resume(Incoming("profile", profile, file), is_guessed=True)
    for title, kind, own in sections[1:]:
        texts = [line.text for line in own]
        entries: list[dict[str, Any]] = []
        if kind in ("experience", "volunteer", "education", "project"):
            entries = [_entry(head, body, kind) for head, body in _group(own)]
        elif kind == "skill":
            entries = [skill for text in texts for skill in read_skills(text)]
        elif kind in ("award", "certification", "publication", "talk"):
            entries = [read_event(text.replace("\t", " | ")) for text in texts]
        elif kind == "languages":
            profile["languages"] = reading.read_languages("\n".join(texts))
        elif kind == "summary":
            profile["summary"] = " ".join(filter(None, [profile.get("summary"), *texts]))
        elif texts:
            profile.setdefault("sections", {})[title] = texts
        resume.entries += [
            Incoming("experience" if kind == "volunteer" else kind or "", fields, file) for fields in entries
        ]
    return resume


def _top(lines: list[Line]) -> dict[str, Any]:
    texts = [
        line.text for line in lines if not re.fullmatch(r"(?i)curriculum vitae|cv|r[eé]sum[eé]|lebenslauf", line.text)
    ] or [""]
    parts = [
        part.strip()
        for text in texts
        for part in re.split(r"\s[|·•]\s|\t" if len(text) < 200 else r"\t", text)
        if part.strip()
    ] or [""]
    name, *rest = re.split(r"\s[–—-]\s", parts[0].removesuffix("'s CV"), maxsplit=1)
    fields: dict[str, Any] = {"name": name.title() if name.isupper() else name, "links": []}
    for part in (
        re.sub(r"(?i)^(?:e-?mail|phone|tel\.?|mobile|web(?:site)?|location):\s*", "", part)
        for part in (*rest, *parts[1:])
    ):
        if len(part) < 80 and (email := reading.EMAIL.search(part)):
            fields.setdefault("email", email[0])
        elif len(part) < 80 and (urls := reading.URL.findall(part)):
            fields["links"] += [{"url": url} for url in urls]
        elif reading.PHONE.fullmatch(part):
            fields.setdefault("phone", part)
        elif (
            len(part) < 40
            and "location" not in fields
            and ("headline" in fields or re.fullmatch(r"[^,]+, [^,]+", part))
        ):
            fields["location"] = part
        elif len(part) < 80 and "headline" not in fields:
            fields["headline"] = part
        else:
            fields["summary"] = f"{fields.get('summary', '')} {part}".strip()
    return fields


def _is_head(line: Line) -> bool:
    is_sentence = (
        line.text.endswith(".") and len(line.text.split()) > 5 and not re.search(r"(?:Inc|Ltd|Co)\.$", line.text)
    )
    return bool(line.level) or not (line.is_bullet or is_sentence or len(line.text) > _LONGEST_HEAD)


def _group(lines: list[Line]) -> list[tuple[list[str], list[Line]]]:
    """An entry is a few short lines, one of them dated, and then its prose and bullets."""
    has_headings, only_bullets = any(line.level for line in lines), all(line.is_bullet for line in lines)
    groups: list[tuple[list[str], list[Line]]] = []
    for index, line in enumerate(lines):
        head, body = groups[-1] if groups else ([], [])
        is_dated = any(map(reading.dates_in, head))
        date_follows = any(
            _is_head(later) and reading.dates_in(later.text) for later in lines[index : index + 3 - bool(not body)]
        )
        starts = bool(line.level) if has_headings else _is_head(line) and (date_follows if is_dated else bool(body))
        if not groups or starts or only_bullets:
            groups.append(([line.text], []))
        elif (
            _is_head(line)
            and not body
            and len(head) < 3
            and len(line.text.split()) < 12
            and not (is_dated and len(head) > 1)
        ):
            head.append(line.text)
        else:
            body.append(line)
    return groups


def _entry(head: list[str], body: list[Line], kind: str) -> dict[str, Any]:
    fields = reading.read_entry_head(head, "experience" if kind == "volunteer" else kind)
    summary = " ".join(line.text for line in body if not line.is_bullet)
    return (
        fields
        | {"summary": summary, "achievements": [line.text for line in body if line.is_bullet]}
        | ({"kind": kind} if kind == "volunteer" else {})
    )
