"""The judgment that reads a CV. Code checks that every value stands in the document, and finds the lines left out."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from aida.judges.language_model import LanguageModel
from aida.judges.task import BadReplyError, Schema, Task, estimate_tokens, named
from aida.judges.undecided import Undecided
from aida.primitives.career.record.doubts import quoted, settle
from aida.primitives.career.record.entities import MODELS
from aida.primitives.career.record.merging import Incoming, Resume
from aida.primitives.career.record.reading import dates_in, read_languages
from aida.primitives.core.dates import month_number

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_LISTS = ("achievements", "keywords", "courses", "authors", "links", "languages")
_DATES = ("start", "end", "date", "born")
_FAULTS_NAMED = 40
"""A CV is read whole, so the model must learn of all its faults at once."""
_ADDRESS = {"street": "address", "postal_code": "postalCode"}


class Cell(Schema):
    field: Literal[
        "name", "academic_title", "headline", "email", "phone", "street", "postal_code", "born", "birthplace", "links",
        "languages", "title", "organization", "location", "start", "end", "date", "summary", "achievements", "subject",
        "grade", "courses", "keywords", "venue", "authors", "url",
    ]  # fmt: skip
    value: str


class Entry(Schema):
    kind: Literal[
        "profile", "experience", "volunteer", "education", "project", "skill", "talk", "publication", "certification",
        "award", "section",
    ]  # fmt: skip
    values: list[Cell]
    doubt: str


class Entries(Schema):
    reasoning: str
    entries: list[Entry]
    headings: list[str]


def _letters(text: str) -> str:
    """Spacing, hyphens and capitals are the page's, so they do not count."""
    return "".join(re.findall(r"[^\W_]|[%+#]|(?<=\d)[.,](?=\d)", text.casefold()))


@dataclass(frozen=True)
class ResumeTask(Task[Entries]):
    kind = "resume"
    template = "resume"
    schema = Entries

    lines: list[str]

    def reply_tokens(self) -> int:
        return 500 + 2 * estimate_tokens("\n".join(self.lines))

    def check(self, verdict: Entries) -> None:
        text, faults = "\n".join(self.lines), []
        letters, numbers = _letters(text), set(_NUMBER.findall(text))
        profiles = [entry for entry in verdict.entries if entry.kind == "profile"]
        if len(profiles) != 1 or not any(cell.field == "name" and cell.value.strip() for cell in profiles[0].values):
            faults.append("give exactly one `profile` entry, with the `name`")
        for entry in verdict.entries:
            for cell in (cell for cell in entry.values if cell.value):
                if cell.field not in _fields_of(entry.kind):
                    faults.append(f"a `{entry.kind}` has no `{cell.field}`")
                elif cell.field in _DATES and re.match(r"(?!19|20)\d{4}", cell.value):
                    faults.append(
                        f"`{cell.value}` is not in the years 1900 to 2099; leave it out, and say so in `doubt`"
                    )
                elif cell.field in _DATES and not _has_date(text, cell.value):
                    faults.append(f"`{cell.value}` is not a date of the document, as YYYY, YYYY-MM or YYYY-MM-DD")
                elif cell.field not in _DATES and not all(
                    _stands(part, letters, numbers) for part in cell.value.split("\n")
                ):
                    faults.append(f"“{cell.value[:80]}” does not stand in the document; copy its words exactly")
        if faults:
            raise BadReplyError(named(list(dict.fromkeys(faults)), _FAULTS_NAMED))


def _fields_of(kind: str) -> set[str]:
    if kind == "section":
        return {"title", "achievements"}
    return {
        *MODELS["experience" if kind == "volunteer" else kind].model_fields,
        *(_ADDRESS if kind == "profile" else ()),
    }


def _stands(value: str, letters: str, numbers: set[str]) -> bool:
    """A number may not be cut: `5%` is not in `25%`."""
    return _letters(value) in letters and set(_NUMBER.findall(value)) <= numbers


def _has_date(text: str, value: str) -> bool:
    found = re.fullmatch(r"(\d{4})(?:-(\d\d))?(?:-\d\d)?", value)
    if not found or not dates_in(value) or not re.search(rf"{found[1]}|[-–/.'’] ?{found[1][2:]}\b", text):
        return False
    months = {month_number(word) or (word.isdecimal() and int(word)) for word in re.findall(r"[^\W\d]+|\d+", text)}
    return not found[2] or int(found[2]) in months


def read_resume_lines(model: LanguageModel, lines: list[str], file: str) -> Resume | Undecided:
    (reply,) = model.ask([ResumeTask(lines)])
    if isinstance(reply, Undecided):
        return reply
    entries = [
        Incoming(
            "experience" if one.kind == "volunteer" else one.kind,
            _fields(one),
            file,
            doubts=[one.doubt] * bool(one.doubt),
        )
        for one in reply.entries
    ]
    profile = next(one for one in entries if one.kind == "profile")
    for section in (one.fields for one in entries if one.kind == "section"):
        profile.fields.setdefault("sections", {})[section.get("title", "Other")] = section.get("achievements", [])
    resume = Resume(profile, [one for one in entries if one.kind not in ("profile", "section")], is_guessed=True)
    if left := _left_out(lines, reply):
        resume.doubts.append(f"Not placed, and not stored: {quoted(left)}")
    return settle(resume)


def _fields(entry: Entry) -> dict[str, Any]:
    fields: dict[str, Any] = {"kind": "volunteer"} if entry.kind == "volunteer" else {}
    for name, value in ((cell.field, cell.value.strip()) for cell in entry.values if cell.value.strip()):
        if name in _ADDRESS:
            fields.setdefault("address", {})[_ADDRESS[name]] = value
        elif name in _LISTS:
            items = read_languages(value) if name == "languages" else [{"url": value} if name == "links" else value]
            fields.setdefault(name, []).extend(items)
        elif name in fields and name not in _DATES:
            fields[name] += f" {value}"
        else:
            fields[name] = value
    if "address" in fields and "location" in fields:
        fields["address"]["city"] = fields["location"]
    return fields


def _left_out(lines: list[str], reply: Entries) -> list[str]:
    """The lines of which most words are in no value."""
    values = [*reply.headings, *(cell.value for entry in reply.entries for cell in entry.values)]
    used = _letters(" ".join(values))

    def is_used(line: str) -> bool:
        line = line.replace("[withheld]", "")
        dates = dates_in(line)
        words = re.findall(r"[^\W\d]{3,}", line[: dates.span[0]] + line[dates.span[1] :] if dates else line)
        return 2 * sum(_letters(word) in used for word in words) >= len(words)

    return [line for line in lines if not is_used(line)]
