"""Any CV or letter against the record. It needs no graph."""

import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from aida.judges.choice import Judge
from aida.judges.undecided import Undecided
from aida.judges.verification import verify
from aida.primitives.career.record.privacy import public_view
from aida.primitives.career.record.record import Record
from aida.primitives.career.writing.document import joined
from aida.primitives.career.writing.facts import Facts, public_facts
from aida.primitives.career.writing.letterhead import motivation_file, postal_address
from aida.primitives.career.writing.statements import Statement, statements
from aida.primitives.career.writing.verifying import Passage, Standing, foreign_contacts, passages
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import MIB, decode, one_line, read_limited
from aida.primitives.language.languages import DEFAULT_LANGUAGE, language_of
from aida.sources.resumes.documents import MAX_DOCUMENT_BYTES, Line, read_lines

MOST_SENTENCES = 400


class Verified(NamedTuple):
    passage: Passage
    standing: Standing | Undecided


def verify_document(
    judge: Judge, record: Record, person: str, path: Path, today: date, *, private: bool
) -> list[Verified]:
    """In the order of the document."""
    data = read_limited(path, MAX_DOCUMENT_BYTES)
    lines = list(_numbered(read_lines(data, str(path)), data, str(path)))
    found = [one for number, line in lines for one in passages(number, line.text, is_heading=bool(line.level))]
    if not 0 < len(found) <= MOST_SENTENCES:
        problem = f"it has {len(found)} sentences, and aida checks 1 to {MOST_SENTENCES}"
        raise FileError(str(path), None, problem, "Give one CV or one letter.")
    lang, profile = language_of(" ".join(one.text for one in found)) or DEFAULT_LANGUAGE, record.person(person)
    # What is private is true all the same, but only a judge on this machine may know it.
    is_open = private and judge.language_model is None
    facts = Facts(record, profile, lang) if is_open else public_facts(public_view(record), profile.id, lang)
    known = [*statements(facts, today), *_particulars(facts)]
    # `apply` keeps the person's own answer beside the letter.
    beside = path.with_name(motivation_file(profile.id))
    own_words = one_line(decode(read_limited(beside, MIB), str(beside))) if beside.is_file() else ""
    asked = [one for one in found if one.text not in own_words]
    verified = list(map(Verified, asked, verify(judge, asked, known, today.isoformat()) if asked else []))
    others = [one.line.text for one in known] + [getattr(one, "url", None) or "" for one in facts.own()]
    for number, line in lines:
        for contact in foreign_contacts(line.text, profile, others):
            verified.append(Verified(Passage(number, contact), Standing("unsupported", "the record does not have it")))
    return sorted(verified, key=lambda one: one.passage.line)


def _particulars(facts: Facts) -> list[Statement]:
    person = facts.person
    lines = {
        "name": facts.name(),
        "location": joined([facts.place(), *postal_address(facts)]),
        "born": joined([facts.birth()]),
    }
    return [Statement(kind, text, person) for kind, text in lines.items() if text]


def _numbered(lines: list[Line], data: bytes, file: str) -> Iterator[tuple[int, Line]]:
    """In a text file, the line where each starts; in a PDF or DOCX, which has none, its place."""
    if data.lstrip()[:4].startswith((b"%PDF", b"PK")):
        yield from enumerate(lines, 1)
        return
    written, place = [re.findall(r"[^\W_]+", one) for one in decode(data, file).splitlines()], 0
    for line in lines:
        opening = re.findall(r"[^\W_]+", line.text)[:2]
        place = next((n + 1 for n in range(place, len(written)) if set(opening) <= set(written[n])), place)
        yield max(place, 1), line
