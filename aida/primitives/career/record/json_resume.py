"""JSON Resume, both ways. What aida has no field for waits in `extra`, so that nothing is lost."""

from collections.abc import Sequence
from typing import Any

from aida.primitives.career.record.entities import MODELS, Entity, Owned, Profile, in_language
from aida.primitives.career.record.merging import Incoming, Resume
from aida.primitives.career.record.record import Record
from aida.primitives.core.errors import FileError
from aida.primitives.core.validation import LineOf
from aida.primitives.language.languages import DEFAULT_LANGUAGE, LANGUAGE_CODES

_PERIOD = {"startDate": "start", "endDate": "end", "url": "url"}
_JOB = {"position": "title", "summary": "summary", "highlights": "achievements", "location": "location", **_PERIOD}
_BASICS = {
    "name": "name",
    "label": "headline",
    "image": "image",
    "email": "email",
    "phone": "phone",
    "url": "url",
    "summary": "summary",
    "location": "address",
    "profiles": "links",
}
_PROFILE_LISTS = ("languages", "interests", "references")
# Section → the entity's type, and its fields by JSON Resume's names.
_SECTIONS: dict[str, tuple[str, dict[str, str]]] = {
    "work": ("experience", {"name": "organization", "description": "about", **_JOB}),
    "volunteer": ("experience", {"organization": "organization", **_JOB}),
    "education": (
        "education",
        {
            "institution": "organization",
            "area": "subject",
            "studyType": "title",
            "score": "grade",
            "courses": "courses",
            **_PERIOD,
        },
    ),
    "awards": ("award", {"title": "title", "date": "date", "awarder": "venue", "summary": "summary"}),
    "certificates": ("certification", {"name": "title", "date": "date", "issuer": "venue", "url": "url"}),
    "publications": (
        "publication",
        {"name": "title", "publisher": "venue", "releaseDate": "date", "url": "url", "summary": "summary"},
    ),
    "skills": ("skill", {"name": "title", "level": "level", "keywords": "keywords"}),
    "projects": (
        "project",
        {
            "name": "title",
            "description": "summary",
            "highlights": "achievements",
            "keywords": "keywords",
            "roles": "roles",
            "entity": "organization",
            "type": "kind",
            **_PERIOD,
        },
    ),
    "talks": ("talk", {name: name for name in ("title", "date", "venue", "url", "summary")}),
}
# Names from before version 1.0 of the format.
_FORMER_NAMES = {"company": "organization", "website": "url", "gpa": "grade", "picture": "image"}
_OWN_BOOKKEEPING = ("id", "type", "version", "people", "order", "sources", "extra", "private", "skills", "confirmed")
_AIDA = "x-aida"


def read_json_resume(data: dict[str, Any], file: str, line_of: LineOf) -> Resume:
    def incoming(kind: str, entry: Any, names: dict[str, str], place: list[str | int]) -> Incoming:
        if not isinstance(entry, dict):
            raise FileError(
                file, line_of(place), f"an entry of `{place[0]}` is not an object", 'Write it as {"name": "…"}.'
            )
        former = {key: name for key, name in _FORMER_NAMES.items() if name in names.values() and key in entry}
        known = {key.lower(): name for key, name in (former | names).items()}
        mapped = {
            known[key.lower()]: (key, value)
            for key, value in entry.items()
            if key.lower() in known and value not in (None, "", [], {})
        }
        extra = {key: value for key, value in entry.items() if key not in (*(key for key, _ in mapped.values()), _AIDA)}
        carried = entry[_AIDA] if isinstance(entry.get(_AIDA), dict) else {}
        own = {name: value for name, value in carried.items() if name not in _OWN_BOOKKEEPING}

        def line(path: Sequence[str | int]) -> int | None:
            return line_of([*place, mapped[str(path[0])][0], *path[1:]] if path and path[0] in mapped else place)

        return Incoming(kind, {name: value for name, (_, value) in mapped.items()} | own | {"extra": extra}, file, line)

    profile = incoming("profile", data.get("basics", {}), _BASICS, ["basics"])
    if isinstance(profile.fields.get("address"), str):
        profile.fields["location"] = profile.fields.pop("address")
    elif profile.fields.get("address") == {"city": profile.fields.get("location")}:
        del profile.fields["address"]  # an export made it from `location`
    profile.fields |= {key: data[key] for key in _PROFILE_LISTS if data.get(key)}
    if rest := {
        key: value
        for key, value in data.items()
        if key != "basics" and not (value and key in (*_SECTIONS, *_PROFILE_LISTS))
    }:
        profile.fields["extra"]["resume"] = rest
    resume = Resume(profile)
    for section, (kind, names) in _SECTIONS.items():
        if not isinstance(data.get(section) or [], list):
            raise FileError(file, line_of([section]), f"`{section}` is not a list", "Put its entries in [ ].")
        for number, entry in enumerate(data.get(section) or []):
            resume.entries.append(incoming(kind, entry, names, [section, number]))
            resume.entries[-1].fields |= {"kind": "volunteer"} if section == "volunteer" else {}
    return resume


def to_json_resume(record: Record, person: Profile, lang: str = DEFAULT_LANGUAGE) -> dict[str, Any]:
    basics = _entry(record, person, _BASICS | {name: name for name in _PROFILE_LISTS}, lang)
    lists = {name: basics.pop(name) for name in _PROFILE_LISTS if name in basics}
    if person.location and not person.address:
        basics["location"] = {"city": in_language(person.location, lang)}
    resume = {**basics.pop("resume", {}), "basics": basics}
    for section, (kind, names) in _SECTIONS.items():
        own = [one for one in record.of(person.id, Owned) if isinstance(one, MODELS[kind])]
        own = [
            one for one in own if kind != "experience" or (vars(one)["kind"] == "volunteer") == (section == "volunteer")
        ]
        if own:
            resume[section] = [_entry(record, one, names, lang) for one in own]
    return resume | lists


def _entry(record: Record, entity: Entity, names: dict[str, str], lang: str) -> dict[str, Any]:
    data = entity.to_data() | ({"organization": record.employer(entity)} if record.employer(entity) else {})
    entry = {key: _plain(data[name], lang) for key, name in names.items() if name in data}
    # What JSON Resume has no name for goes under one key, which an import reads again.
    rest = {
        name: value
        for name, value in data.items()
        if name not in (*names.values(), *_OWN_BOOKKEEPING) and (name, value) != ("kind", "volunteer")
    }
    return entity.extra | entry | ({_AIDA: rest} if rest else {})


def _plain(value: Any, lang: str) -> Any:
    if isinstance(value, list):
        return [_plain(item, lang) for item in value if item != ""]
    if isinstance(value, dict) and value and value.keys() <= {*LANGUAGE_CODES, "text", "private", "tags"}:
        return in_language(value.get("text", value), lang)
    return {key: _plain(item, lang) for key, item in value.items()} if isinstance(value, dict) else value
