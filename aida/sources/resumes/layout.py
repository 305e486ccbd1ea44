"""Reading a CV's entries from its lines without a model. What fits no entry is kept in the profile, or is a doubt."""

import re
from typing import Any

from aida.primitives.career.record import reading
from aida.primitives.career.record.doubts import guess_doubts, quoted, settle
from aida.primitives.career.record.merging import Incoming, Resume
from aida.primitives.career.record.phrase_kinds import Sense, is_prose, kinds_of, without_model
from aida.primitives.core.dates import DateError
from aida.primitives.core.errors import FileError
from aida.sources.resumes.blocks import Block
from aida.sources.resumes.contact import read_contact
from aida.sources.resumes.entries import DOUBTS, read_entries
from aida.sources.resumes.headings import TOP, Section, read_sections
from aida.sources.resumes.lines import Line, joined
from aida.sources.resumes.name import find_name
from aida.sources.resumes.periods import has_period, with_plain_dates
from aida.sources.resumes.roles import read_roles
from aida.sources.resumes.sections import EVENTS, read_event, read_skills, section_kind

_LEVEL_CELL = re.compile(rf"(?<=\w)\t((?:{reading.FLUENCY})[^\t()]*)$")
_SIGNATURE = re.compile(r"[^\W\d][^\d,]{1,25}, (?:den )?\d\d?\. ?(?:\d\d?\.|\w+ )\d{4}")


def read_layout(lines: list[Line], file: str, sense: Sense = without_model) -> Resume:
    lines, doubts = with_plain_dates(lines)
    sections = read_sections([line for line in lines if not _SIGNATURE.fullmatch(line.text)])
    sections, name = _without_name(_with_headless_roles(sections), sense)
    if len(sections) < 2 or not name:
        remedy = "It needs a name at the top and headings such as Experience and Education; or start with `aida career init`."
        raise FileError(file, None, "this does not read as a CV", remedy)
    own = [line for kind in (TOP, "contact") for one in sections if one.kind == kind for line in one.lines]
    profile, unplaced = read_contact(name, own)
    resume = Resume(Incoming("profile", profile, file), is_guessed=True, doubts=doubts)
    if unplaced:
        resume.doubts.append(f"Not placed, and not stored: {quoted(unplaced)}")
    for section in sections:
        try:
            for kind, fields in _read_section(section, resume, sense):
                entry = Incoming(kind, fields, file, doubts=fields.pop(DOUBTS, []))
                resume.entries.append(entry)
        except DateError as error:
            remedy = "Correct it there; `March 2019` and `2019-03-14` are safe."
            raise FileError(file, None, f"a date under {section.title}: {error}", remedy) from None
    roles = [entry.fields for entry in resume.entries if entry.kind == "experience"]
    has_periods = 4 * sum(role.get("start") != role.get("end") for role in roles) > len(roles)
    for entry in (resume.profile, *resume.entries):
        entry.doubts += guess_doubts(entry, sense, has_periods=has_periods)
    return settle(resume)


def _without_name(sections: list[Section], sense: Sense) -> tuple[list[Section], str]:
    top = [line for kind in (TOP, "contact") for one in sections if one.kind == kind for line in one.lines]
    elsewhere = [line for one in sections if one.kind not in (TOP, "contact") for line in one.lines]
    if (name := find_name(top, elsewhere, sense)) is None:
        return sections, ""

    def rest(lines: list[Line]) -> list[Line]:
        left = (line._replace(text=name.rest.get(id(line), line.text).strip()) for line in lines)
        return [line for line in left if line.text or line.links]

    return [one._replace(lines=rest(one.lines)) for one in sections], name.text


def _with_headless_roles(sections: list[Section]) -> list[Section]:
    """Where no heading announces roles, periods among the personal details or lists start a section."""
    if any(one.kind == "experience" for one in sections):
        return sections
    for number, one in enumerate(sections):
        periods = [at for at, line in enumerate(one.lines) if has_period(line.text) and not line.is_bullet]
        if len(periods) > 1 and (
            one.kind == "summary" or (one.kind in (TOP, "contact", "other", "skill") and periods[0])
        ):
            start = 0 if one.kind == "summary" and periods[0] == 1 and "\t" in one.lines[0].text else periods[0]
            parts = [one._replace(lines=one.lines[:start]), Section("Other", None, one.lines[start:])]
            return [*sections[:number], *parts, *sections[number + 1 :]]
    return sections


def _event(block: Block, kind: str) -> dict[str, Any]:
    line = block.head[0]
    for more in block.head[1:]:
        first, *dated = line.text.rsplit("\t", 1)
        line = joined(line._replace(text=f"{first} ·"), more)
        line = line._replace(text="\t".join([line.text, *dated]))
    fields = read_event(line.text.replace("\t", " | "))
    fields |= {"summary": " ".join(one.text for one in block.body)} if block.body else {}
    fields |= {DOUBTS: ["two lines are read as one entry"]} if block.is_joined else {}
    authors, separator, venue = fields["venue"].partition(" · ")
    has_authors = kind == "publication" and separator and ", " in authors
    fields |= {"url": line.links[0][1]} if line.links else {}
    return fields | {"authors": reading.split_list(authors), "venue": venue} if has_authors else fields


def _has_date_cell(line: Line) -> bool:
    dates = reading.dates_in(line.text.partition("\t")[2])
    return dates is not None and not dates.span[0] and "\t" in line.text and not line.is_bullet


def _dated_events(lines: list[Line]) -> list[Block]:
    """Each opens with its date beside it. In a narrow column its title wraps into the next line."""
    events: list[Block] = []
    for line in lines:
        if _has_date_cell(line):
            links = "|".join(re.escape(words) for words, _ in line.links if words)
            events.append(Block([line._replace(text=re.sub(rf"(?<=\d) [·|] (?:{links})$", "", line.text))]))
            continue
        first, *more = events[-1].head
        if line.runs and line.look == first.look and not (more or events[-1].body):
            title, _, dated = first.text.partition("\t")
            whole = joined(first._replace(text=title + " –" * line.is_bullet), line)
            events[-1] = Block([whole._replace(text=f"{whole.text}\t{dated}")], is_joined=True)
        elif line.look == first.look and not line.is_bullet:
            events.append(Block([line]))
        else:
            is_text = line.is_bullet or events[-1].body or is_prose(line.text)
            (events[-1].body if is_text else events[-1].head).append(line)
    return events


def _event_blocks(lines: list[Line]) -> list[Block]:
    """Where the first line is set unlike the second, the lines up to the next such one are a single event."""
    if sum(map(_has_date_cell, lines)) > 1 and _has_date_cell(lines[0]):
        return _dated_events(lines)
    events: list[Block] = []
    is_headed = len(lines) > 1 and lines[0].look != lines[1].look and not (lines[0].is_bullet and lines[1].is_bullet)
    for line in lines:
        if events and is_headed and line.look != lines[0].look:
            (events[-1].body if line.is_bullet or events[-1].body else events[-1].head).append(line)
        else:
            events.append(Block([line]))
    return events


def _read_section(section: Section, resume: Resume, sense: Sense) -> list[tuple[str, dict[str, Any]]]:
    """Its entries, each with its type. What is no entry goes into the profile."""
    kind, texts, profile = section.kind, [line.text for line in section.lines], resume.profile.fields
    periods = list(filter(has_period, texts))
    if not texts or kind in (TOP, "contact"):
        return []
    if kind == "volunteer":
        return [("experience", entry | {"kind": kind}) for entry in read_roles(section.lines, sense)]
    if kind == "experience":
        return [(kind, role) for role in read_roles(section.lines, sense)]
    if kind in ("education", "project"):
        return [(kind, entry) for entry in read_entries(section.lines, kind, sense)]
    if kind in EVENTS:
        return [(kind, _event(block, kind)) for block in _event_blocks(section.lines)]
    if kind is None and periods and (roles := _as_roles(section, sense)):
        return [("experience", role) for role in roles]
    if periods:
        resume.doubts.append(f"Under “{section.title}”, these may be roles but are not read as any: {quoted(periods)}")
    elif kind is None:
        resume.doubts.append(f"The section “{section.title}” is of no known kind, and is kept as text.")
    if kind == "skill":
        texts = _with_group_labels(section.lines)
        return [(kind, skill) for text in texts for skill in _skills(text, profile)]
    if kind == "languages":
        notes = [line.text for line in section.lines if line.is_bullet and not section.lines[0].is_bullet]
        resume.doubts += [f"Not placed, and not stored: {quoted(notes)}"] * bool(notes)
        rows = (_LEVEL_CELL.sub(r" (\1)", text) for text in texts if text not in notes)
        profile["languages"] = reading.read_languages("\n".join(rows))
    elif kind == "summary":
        profile["summary"] = " ".join(filter(None, [profile.get("summary"), *texts]))
    else:
        profile.setdefault("sections", {}).setdefault(section.title, []).extend(
            text.replace("\t", " · ") for text in texts
        )
    return []


def _as_roles(section: Section, sense: Sense) -> list[dict[str, Any]]:
    """A section with an unusual title holds roles, if many of its entries have a job title, an employer and a date."""
    roles = read_roles(section.lines, sense)
    whole = [one for one in roles if one.keys() >= {"organization", "start"} and _is_title(one.get("title"), sense)]
    doubt = f"it stands under “{section.title}”, and is taken for a role"
    return [one | {DOUBTS: [*one.get(DOUBTS, []), doubt]} for one in roles] if 3 * len(whole) >= len(roles) + 1 else []


def _is_title(text: str | None, sense: Sense) -> bool:
    return bool(text and kinds_of(text, sense).title > -1.2)


def _with_group_labels(lines: list[Line]) -> list[str]:
    """A line that is set as the first is, and larger than the next, names the skills under it."""
    is_label = [line.look == lines[0].look and not re.search(r"[\t,:]", line.text) for line in lines]
    if sum(is_label) < 2 or not is_label[0] or lines[0].look.size < 1.05 * lines[1].look.size:
        return [line.text for line in lines]
    groups: list[list[str]] = []
    for line, opens in zip(lines, is_label, strict=True):
        groups += [[]] * opens
        groups[-1] = [*groups[-1], *line.text.split("\t")]
    return [f"{label}: {', '.join(names)}" if names else label for label, *names in groups]


def _skills(text: str, profile: dict[str, Any]) -> list[dict[str, Any]]:
    """A table's first cell is the label of the list beside it. A list with levels of fluency is of spoken languages."""
    text = re.sub(r"^([^\t:,]+):?\t(?=[^\t]*,[^\t]*$)", r"\1: ", text)
    label, _, listed = text.partition(": ")
    spoken = reading.read_languages(listed) if section_kind(label) == "languages" else []
    if spoken and (label.casefold().startswith("sprach") or re.search(reading.FLUENCY, listed)):
        profile["languages"] = spoken
        return []
    return read_skills(text)
