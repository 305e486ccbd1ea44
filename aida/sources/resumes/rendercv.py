"""RenderCV's YAML."""

import re
from collections.abc import Sequence
from typing import Any

from aida.primitives.career.record.merging import Incoming, Resume
from aida.primitives.career.record.reading import dates_in, read_languages, split_list
from aida.primitives.core.errors import FileError
from aida.primitives.core.yaml_file import YamlFile
from aida.primitives.markdown.prose import plain_text
from aida.sources.resumes.sections import EVENTS, read_event, read_skills, section_kind

_SHARED = {
    "start_date": "start",
    "end_date": "end",
    "location": "location",
    "summary": "summary",
    "highlights": "achievements",
}
# An entry's type is known by one key that only it has.
_BY_KEY = {
    "company": ("experience", {"company": "organization", "position": "title", **_SHARED}),
    "institution": (
        "education",
        {"institution": "organization", "area": "subject", "degree": "title", "grade": "grade", **_SHARED},
    ),
    "authors": (
        "publication",
        {"title": "title", "journal": "venue", **{key: key for key in ("authors", "doi", "url", "date", "summary")}},
    ),
    "name": ("project", {"name": "title", **_SHARED}),
}
_PROFILE = {
    "headline": "headline",
    "photo": "image",
    "website": "url",
    **{key: key for key in ("name", "location", "email", "phone")},
}


def read_rendercv(document: YamlFile) -> Resume:
    cv = {key: value for key, value in document.data["cv"].items() if value not in (None, "", [])}
    fields = {_PROFILE[key]: cv.pop(key) for key in list(cv) if key in _PROFILE and not isinstance(cv[key], list)}
    fields |= {_PROFILE[key]: cv[key][0] for key in cv if key in _PROFILE}
    sections, links = cv.pop("sections", {}), cv.pop("social_networks", [])
    if not isinstance(sections, dict) or not all(isinstance(entries or [], list) for entries in sections.values()):
        raise FileError(
            document.file,
            document.line(["cv", "sections"]),
            "`sections` is not a set of lists",
            "Give each section a list of entries.",
        )
    fields |= {"links": links, "extra": cv, "sections": {}, "languages": []}
    resume = Resume(Incoming("profile", fields, document.file, lambda path: document.line(["cv", *path[:1]])))
    for title, entries in sections.items():
        for number, entry in enumerate(entries or []):
            _take(resume, document, title, number, entry)
    return resume


def _words(value: Any) -> Any:
    """RenderCV's text is Markdown, and the record's is not. A link keeps its address."""
    if isinstance(value, list):
        return [_words(item) for item in value]
    if not isinstance(value, str) or not re.search(r"\*\S.*\*|\]\(|`", value):
        return value
    with_addresses = re.sub(r"\[([^\]]*)\]\(([^)]*)\)", r"\1 (\2)", value)
    # A word in front keeps `1.` or `#` at the start from being read as a list or a heading.
    return plain_text(f"x {with_addresses}".encode()).strip().removeprefix("x ")


def _nested(point: Any) -> Any:
    """YAML folds sub-bullets into their highlight, and RenderCV reads each ` - ` there as one."""
    return re.sub(r"(?<!\d) - | - (?!\d)", "\n- ", point) if isinstance(point, str) else point


def _take(resume: Resume, document: YamlFile, title: str, number: int, entry: Any) -> None:
    given = (
        {key: value for key, value in entry.items() if value not in (None, "", [])}
        if isinstance(entry, dict)
        else {"bullet": entry}
    )
    section, profile = section_kind(title), resume.profile.fields

    def add(kind: str, fields: dict[str, Any], names: dict[str, str] | None = None) -> None:
        def line(path: Sequence[str | int]) -> int:
            return document.line(
                [
                    "cv",
                    "sections",
                    title,
                    number,
                    *(key for key, name in (names or {}).items() if [name] == list(path[:1])),
                ]
            )

        resume.entries.append(Incoming(kind, fields, document.file, line))

    if key := next((key for key in _BY_KEY if key in given), None):
        kind, names = _BY_KEY[key]
        add(*_structured(given, kind, names, section), names)
        return
    line = ": ".join(str(_words(value)) for value in given.values())
    if section == "skill":
        for skill in (
            [{"title": given["label"], "keywords": split_list(str(_words(given.get("details", ""))))}]
            if "label" in given
            else read_skills(line)
        ):
            add("skill", skill)
    elif section in EVENTS:
        add(section, read_event(line))
    elif section == "languages":
        profile["languages"] += read_languages(line)
    elif section == "summary":
        profile["summary"] = f"{profile.get('summary', '')}\n{line}".strip()
    else:
        profile["sections"].setdefault(title.replace("_", " ").capitalize() if title.islower() else title, []).append(
            line
        )


def _structured(
    given: dict[str, Any], kind: str, names: dict[str, str], section: str | None
) -> tuple[str, dict[str, Any]]:
    link = re.fullmatch(r"\[([^\]]*)\]\(([^)]*)\)", str(given.get("name", "")))
    fields = {name: _words(given[key]) for key, name in names.items() if key in given} | (
        {"title": link[1], "url": link[2]} if link else {}
    )
    if isinstance(fields.get("achievements"), list):
        fields["achievements"] = [_nested(point) for point in fields["achievements"]]
    extra = {key: value for key, value in given.items() if key not in names}
    if (
        kind != "publication"
        and "date" in given
        and "start" not in fields
        and (dates := dates_in(written := str(given["date"])))
    ):
        fields |= {"start": dates.start, "end": dates.end if dates.is_range else dates.start}
        if dates.span == (0, len(written)):
            del extra["date"]
    if (
        kind == "project"
        and section in EVENTS
        and not fields.keys() & {"achievements", "location"}
        and fields.get("start") == fields.get("end")
    ):
        kind, fields["date"] = section, fields.pop("start", None)
        fields.pop("end", None)
    return kind, fields | {"extra": extra} | (
        {"kind": "volunteer"} if (kind, section) == ("experience", "volunteer") else {}
    )
