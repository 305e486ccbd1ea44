"""LinkedIn's data export: the zip, or its folder."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from aida.primitives.career.record.merging import Incoming, Resume
from aida.primitives.career.record.reading import URL
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import MIB, decode, read_limited

MAX_TABLE_BYTES = 8 * MIB
_SPAN = {"started on": "start", "finished on": "end"}
# File → the entity's type, and its fields by column. The first column must be there.
_TABLES = {
    "positions": (
        "experience",
        {"company name": "organization", "title": "title", "description": "summary", "location": "location", **_SPAN},
    ),
    "education": (
        "education",
        {
            "school name": "organization",
            "start date": "start",
            "end date": "end",
            "notes": "summary",
            "degree name": "title",
            "activities": "achievements",
        },
    ),
    "certifications": (
        "certification",
        {
            "name": "title",
            "url": "url",
            "authority": "venue",
            "started on": "date",
            "finished on": "expires",
            "license number": "number",
        },
    ),
    "projects": ("project", {"title": "title", "description": "summary", "url": "url", **_SPAN}),
    "publications": (
        "publication",
        {"name": "title", "published on": "date", "description": "summary", "publisher": "venue", "url": "url"},
    ),
    "honors": ("award", {"title": "title", "description": "summary", "issued on": "date"}),
    "skills": ("skill", {"name": "title"}),
    "volunteering": (
        "experience",
        {"company name": "organization", "role": "title", "description": "summary", **_SPAN},
    ),
}
_OF_THE_PROFILE = {
    "profile": "first name",
    "languages": "name",
    "email addresses": "email address",
    "phonenumbers": "number",
}
Row = tuple[int, dict[str, str]]


def read_linkedin(path: Path) -> Resume:
    unread: list[str] = []
    files = dict(_folder(path, unread) if path.is_dir() else _zip(path, unread))
    if "profile" not in files:
        remedy = "Ask LinkedIn for a copy of your data that includes your profile, and give that zip or its folder."
        raise FileError(str(path), None, "this is no LinkedIn export, as it has no Profile.csv", remedy)
    rows = {name: list(_rows(*files[name], first)) if name in files else [] for name, first in _OF_THE_PROFILE.items()}
    line, own = (rows["profile"] or [(1, {})])[0]
    fields = {
        "name": " ".join(filter(None, [own.get("first name"), own.get("last name")])),
        **{
            name: own.get(column)
            for name, column in (("headline", "headline"), ("summary", "summary"), ("location", "geo location"))
        },
        "links": [{"url": url.rstrip("]")} for url in URL.findall(own.get("websites", ""))],
        "languages": [
            {"language": row["name"], "fluency": row.get("proficiency")}
            for _, row in rows["languages"]
            if "name" in row
        ],
        "phone": next((row["number"] for _, row in rows["phonenumbers"] if "number" in row), None),
        "email": next(
            (
                row.get("email address")
                for _, row in rows["email addresses"]
                if row.get("primary", "yes").lower() == "yes"
            ),
            None,
        ),
    }
    resume = Resume(Incoming("profile", fields, files["profile"][0], lambda path: line))
    if unread:
        resume.doubts.append(f"These tables are not read: {', '.join(sorted(unread))}.")
    for table, (kind, names) in _TABLES.items():
        for number, row in _rows(*files[table], next(iter(names))) if table in files else ():
            resume.entries.append(
                _entry(
                    kind,
                    {name: row[column] for column, name in names.items() if column in row}
                    | ({"kind": "volunteer"} if table == "volunteering" else {}),
                    files[table][0],
                    number,
                )
            )
    if not any(one.kind == "experience" and "kind" not in one.fields for one in resume.entries):
        state = "holds no row" if "positions" in files else "is missing"
        resume.doubts.append(f"No job was found: Positions.csv {state}. If you have any, download the export again.")
    return resume


def _entry(kind: str, fields: dict[str, Any], file: str, line: int) -> Incoming:
    for name in fields.keys() & {"start", "end", "date", "expires"}:
        # A spreadsheet saves `Mar 2020` as `Mar-20`.
        if short := re.fullmatch(r"([^\W\d]{3,9})[- ](\d\d)", fields[name]):
            fields[name] = f"{short[1]} {19 if int(short[2]) >= 50 else 20}{short[2]}"
    if kind in ("experience", "project") and "summary" in fields:
        fields["summary"], *points = (
            part.strip() for part in re.split(r"\s*[•▪●]\s*|(?:^|\n|\s{2})\s*[-*–]\s+", fields["summary"])
        )
        fields["achievements"] = list(filter(None, points))
    return Incoming(kind, fields, file, lambda path: line)


def _table_name(name: str) -> str | None:
    stem = name.replace("\\", "/").rpartition("/")[2].lower().removesuffix(".csv").replace("_", " ")
    return stem if name.lower().endswith(".csv") and stem in (*_TABLES, *_OF_THE_PROFILE) else None


def _folder(path: Path, unread: list[str]) -> Iterator[tuple[str, tuple[str, bytes]]]:
    for file in sorted([*path.glob("*/*"), *path.glob("*")], key=lambda file: -len(file.parts)):
        if name := _table_name(file.name):
            yield name, (str(file), read_limited(file, MAX_TABLE_BYTES))
        elif file.suffix.lower() == ".csv":
            unread.append(file.name)


def _zip(path: Path, unread: list[str]) -> Iterator[tuple[str, tuple[str, bytes]]]:
    try:
        with zipfile.ZipFile(path) as archive:
            wanted = {name: member for member in archive.infolist() if (name := _table_name(member.filename))}
            unread += [
                Path(name).name
                for name in archive.namelist()
                if name.lower().endswith(".csv") and not _table_name(name)
            ]
            for name, member in wanted.items():
                if member.file_size > MAX_TABLE_BYTES:
                    raise FileError(
                        f"{path}/{member.filename}",
                        None,
                        "is over the limit of 8 MiB",
                        "Check that it is LinkedIn's file.",
                    )
                yield name, (f"{path}/{member.filename}", archive.read(member))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError) as error:
        raise FileError(
            str(path), None, f"the zip cannot be read ({error})", "Download it again, or unpack it and give the folder."
        ) from None


def _rows(file: str, data: bytes, first: str) -> Iterator[Row]:
    """The header is the first row, by any separator, that has the column `first`; a notice may stand above it."""
    text = re.sub(r"\r\n?", "\n", decode(data, file)).replace("\xa0", " ")
    readings = [_table(text, separator, first, file) for separator in ",;\t|"]
    header, rows = max(readings, key=lambda reading: len(reading[0]))
    if not text.strip():
        raise FileError(file, None, "it is empty, without even its column names", "Download or unpack it again.")
    if not header:
        raise FileError(
            file,
            1,
            f"it has no column `{first.title()}`",
            "Use the file as LinkedIn exported it, with English column names.",
        )
    _refuse_open_quote(text, file)
    if rows and any(rows[-1][1]) and len(rows[-1][1]) < len(header) and not text.endswith(("\n", "```")):
        raise FileError(file, rows[-1][0], "the table is cut off in this row", "Download or unpack it again.")
    for line, cells in rows:
        if any(cells[len(header) :]):
            raise FileError(
                file,
                line,
                "this row has more cells than the header",
                "Put quotes around text that holds the separator.",
            )
        if any(cells) and cells[0] != "```":  # a table pasted from a chat keeps its fence
            yield line, {name: cell for name, cell in zip(header, cells, strict=False) if cell}


def _refuse_open_quote(text: str, file: str) -> None:
    """A quote that opens a cell must close at a cell's end. The reader would take the next rows for its text."""
    for cell in re.finditer(r'(?:^|(?<=[,;\t|])) *"(?:[^"]|"")*+("?) *(.?)', text, re.MULTILINE):
        if not cell[1] or ("\n" in cell[0] and cell[2] not in ",;\t|"):
            line = text.count("\n", 0, cell.start()) + 1
            raise FileError(
                file, line, "a quote opens here and is not closed", "Close it, or download the export again."
            )


def _table(text: str, separator: str, first: str, file: str) -> tuple[list[str], list[tuple[int, list[str]]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise FileError(file, reader.line_num, f"this is not CSV ({error})", "Close the open quote.") from None
    for index, (_, cells) in enumerate(rows[:30]):
        if first in (names := [" ".join(cell.lower().replace("_", " ").split()) for cell in cells]):
            return names, rows[index + 1 :]
    return [], []
