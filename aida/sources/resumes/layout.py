"""Guessing a CV's entries from its lines. What fits no entry is kept as a section of the profile."""

import re
from typing import Any, NamedTuple

from aida.primitives.career.record import reading
from aida.primitives.career.record.entry_head import JOB_WORD
from aida.primitives.career.record.merging import Incoming, Resume
from aida.primitives.core.dates import DateError
from aida.primitives.core.errors import FileError
from aida.sources.resumes.documents import Line
from aida.sources.resumes.entries import read_entries
from aida.sources.resumes.sections import read_event, read_skills, section_kind

_DOCUMENT_TITLE = re.compile(r"^(?:curriculum vitae|cv|r[eé]sum[eé]|lebenslauf)\b[\s:–—-]*|['’]s CV$", re.IGNORECASE)
_CONTACT_LABEL = re.compile(
    r"\b(?:name|e-?mail|phone|tel(?:efon|\.)?|mobile?|web(?:site)?|location|address|adresse|anschrift)(?::\s*|\t| \| )",
    re.IGNORECASE,
)
_LONGEST_CONTACT = 120
_EVENTS = ("award", "certification", "publication", "talk")


class _Section(NamedTuple):
    title: str
    kind: str | None
    lines: list[Line]


def read_layout(lines: list[Line], file: str) -> Resume:
    top, *sections = _sections(lines)
    contact = [line for section in sections if section.kind == "contact" for line in section.lines]
    profile = _top([*top.lines, *contact])
    if not sections or not profile["name"]:
        remedy = "It needs a name at the top and headings such as Experience and Education; or start with `aida career init`."
        raise FileError(file, None, "this does not read as a CV", remedy)
    resume = Resume(Incoming("profile", profile, file), is_guessed=True)
    for section in sections:
        try:
            resume.entries += [Incoming(kind, fields, file) for kind, fields in _read_section(section, profile)]
        except DateError as error:
            remedy = "Correct it there; `March 2019` and `2019-03-14` are safe."
            raise FileError(file, None, f"a date under {section.title}: {error}", remedy) from None
    return resume


def _sections(lines: list[Line]) -> list[_Section]:
    """A known title opens a section, and so does any other heading of the same rank."""
    sections = [_Section("", "top", [])]
    rank = min((line.level for line in lines if line.level and section_kind(line.text)), default=0)
    for line in lines:
        kind = None if line.is_bullet or line.level != rank else section_kind(line.text)
        is_peer = rank and line.level == rank and len(sections) > 1 and not reading.dates_in(line.text)
        if kind or is_peer or (not rank and _ends_a_list(line, sections[-1])):
            sections.append(_Section(line.text.strip(" :"), kind, []))
        else:
            sections[-1].lines.append(line)
    return sections


def _ends_a_list(line: Line, section: _Section) -> bool:
    """Where nothing marks headings, a few plain words after a list of awards or the like are one."""
    is_list = section.kind in (*_EVENTS, "other") and section.lines and all(one.is_bullet for one in section.lines)
    return bool(is_list) and not line.is_bullet and bool(re.fullmatch(r"[^\W\d]+(?: [^\W\d]+){0,3}", line.text))


def _event(text: str, kind: str) -> dict[str, Any]:
    fields = read_event(text.replace("\t", " | "))
    authors, separator, venue = fields["venue"].partition(" · ")
    has_authors = kind == "publication" and separator and ", " in authors
    return fields | {"authors": reading.split_list(authors), "venue": venue} if has_authors else fields


def _read_section(section: _Section, profile: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    """Its entries, each with its type. What is no entry goes into `profile`."""
    kind, texts = section.kind, [line.text for line in section.lines]
    if kind == "volunteer":
        return [("experience", entry | {"kind": kind}) for entry in read_entries(section.lines, "experience")]
    if kind in ("experience", "education", "project"):
        return [(kind, entry) for entry in read_entries(section.lines, kind)]
    if kind == "skill":
        return [(kind, skill) for text in texts for skill in read_skills(text)]
    if kind in _EVENTS:
        return [(kind, _event(text, kind)) for text in texts]
    if kind == "languages":
        profile["languages"] = reading.read_languages("\n".join(texts))
    elif kind == "summary":
        profile["summary"] = " ".join(filter(None, [profile.get("summary"), *texts]))
    elif texts and kind != "contact":
        profile.setdefault("sections", {})[section.title] = texts
    return []


def _at_dashes(part: str) -> list[str]:
    is_whole = len(part) > 80 or part.endswith(".") or reading.PHONE.fullmatch(part)
    return [part] if is_whole else re.split(r"\s[–—-]\s", part)


def _top(lines: list[Line]) -> dict[str, Any]:
    texts = (_CONTACT_LABEL.sub("\t", _DOCUMENT_TITLE.sub("", line.text)) for line in lines)
    parts = [part for text in texts for piece in re.split(r"\s[|·•]\s|\t", text) if (part := piece.strip(" |·•"))]
    name, *rest = [piece for part in parts for piece in _at_dashes(part)] or [""]
    fields: dict[str, Any] = {"name": name.title() if name.isupper() else name, "links": []}
    for part in rest:
        is_short = len(part) < _LONGEST_CONTACT and not (part.endswith(".") and len(part.split()) > 5)
        is_like_a_place = len(part) < 50 and not JOB_WORD.search(part)
        if is_short and (email := reading.EMAIL.search(part)):
            fields.setdefault("email", email[0])
        elif is_short and (urls := reading.URL.findall(part)):
            fields["links"] += [{"url": url} for url in urls]
        elif reading.PHONE.fullmatch(part) and not re.fullmatch(r"\d\d?[./]\d\d?[./]\d{4}", part):
            fields.setdefault("phone", part)
        elif is_short and ": " in part:  # a date of birth, a nationality
            fields.setdefault("extra", {}).setdefault("personal", []).append(part)
        elif is_like_a_place and "location" not in fields and ("headline" in fields or ", " in part or " " not in part):
            fields["location"] = part
        elif is_short and "headline" not in fields:
            fields["headline"] = part
        else:
            fields["summary"] = f"{fields.get('summary', '')} {part}".strip()
    return fields
