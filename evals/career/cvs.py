"""CVs from real templates, imported and compared with their labels. It prints totals only."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from aida.api import career
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import Options
from aida.primitives.core.yaml_file import YamlFile
from evals.suite import DataAbsentError, Setting, Table

_COLUMNS = (
    "Set",
    "Roles right",
    "Extra roles",
    "Names right",
    "CVs misread",
    "Without a doubt",
    "Wrong roles marked",
    "Right roles marked",
)


def run(setting: Setting) -> Iterator[Table]:
    sets = sorted((setting.data / "cvs").glob("*/labels.yaml"))
    if not sets:
        raise DataAbsentError(
            f"Put CVs with their labels.yaml in {setting.data}/cvs/SET, as docs/figures.md describes."
        )
    rows = []
    for labels in sets:
        total = Counter[str]()
        for label in YamlFile(labels.read_text(encoding="utf-8"), str(labels)).data:
            root = setting.scratch / labels.parent.name / label["file"]
            root.mkdir(parents=True)
            total.update(_score(label, _imported(root, labels.with_name(label["file"]), setting.judge)))
        cells = "{right} of {roles}|{extra}|{name} of {cvs}|{misread}|{silent}|{wrong marked} of {wrong}|{right marked} of {right}"
        rows.append((labels.parent.name, *cells.format_map(total).split("|")))
    yield Table(f"CVs: title, employer and dates of each role, judge {setting.judge}", _COLUMNS, rows)


def _imported(root: Path, file: Path, judge: str) -> dict[str, Any]:
    try:
        return career.import_resume(root, file.absolute(), Options(judge=judge)).report
    except AidaError as error:
        return {"understood": [], "doubts": [str(error)]}


def _plain(*values: Any) -> tuple[str, ...]:
    return tuple(re.sub(r"\W", "", unicodedata.normalize("NFKC", str(value or "")).casefold()) for value in values)


def _score(label: dict[str, Any], report: dict[str, Any]) -> Counter[str]:
    def key(row: dict[str, Any]) -> tuple[str, ...]:
        fields = row["fields"]
        return _plain(
            fields.get("title"), fields.get("organization"), *(fields.get(one, "")[:7] for one in ("start", "end"))
        )

    found = [row for row in report["understood"] if row["type"] == "experience"]
    score = Counter(cvs=1)
    for role in label["roles"]:
        wanted = _plain(*(role[name] for name in ("title", "employer", "start", "end")))
        twin = next((row for row in found if key(row) == wanted), None)
        if twin:
            found.remove(twin)
        if not role.get("optional"):
            score.update({"roles": 1, "right": int(bool(twin)), "right marked": int(bool(twin and twin["doubts"]))})
    missed = score["roles"] - score["right"]
    names = [row["fields"]["name"].partition(",")[0] for row in report["understood"][:1]]
    is_named = _plain(*names) == _plain(label["name"])
    is_misread = bool(missed or found or not is_named)
    score.update({"extra": max(len(found) - missed, 0), "wrong": len(found), "name": int(is_named)})
    score.update({"wrong marked": sum(bool(row["doubts"]) for row in found), "misread": int(is_misread)})
    score["silent"] = int(is_misread and not report["doubts"])
    return score
