"""Other projects' sample resumes, imported and exported again."""

import json
import re
from collections.abc import Iterator
from typing import Any

from aida.api import career
from aida.primitives.core.yaml_file import YamlFile
from evals.suite import DataAbsentError, Setting, Table


def run(setting: Setting) -> Iterator[Table]:
    folder, rows = setting.data / "resumes", list[tuple[str, ...]]()
    files = sorted([*folder.glob("*.json"), *folder.glob("*.yaml")])
    if not files:
        raise DataAbsentError(f"Put JSON Resume or RenderCV files, such as those projects' own samples, in {folder}.")
    for file in files:
        root, text = setting.scratch / file.name, file.read_text(encoding="utf-8")
        root.mkdir()
        person = career.import_resume(root, file.absolute()).report["person"]
        exported = career.export(root, person)
        again = career.import_resume(root, file.absolute())
        if file.suffix == ".json":
            given, returned = set(_leaves(json.loads(text))), set(_leaves(exported))
            size, back, is_equal = len(given), len(given & returned), "yes" if exported == json.loads(text) else "NO"
        else:
            values = [
                value for _, value in _leaves(YamlFile(text, file.name).data["cv"]) if value not in (None, "present")
            ]
            entries = [_words(json.dumps(entry, ensure_ascii=False)) for entry in _entries(exported)]
            size, is_equal = len(values), "another format"
            back = sum(any(_words(str(value)) <= entry for entry in entries) for value in values)
        rows.append((file.name, f"{back} of {size}", is_equal, str(len(again.changes) + len(again.questions))))
    yield Table("Resumes: import, then export", ("File", "Values back", "Equal", "Changes by a second import"), rows)


def _leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, f"{path}/{key}")
    else:
        yield path, value


def _entries(resume: dict[str, Any]) -> list[Any]:
    return [entry for section in resume.values() for entry in (section if isinstance(section, list) else [section])]


def _words(text: str) -> set[str]:
    """RenderCV's values lose their Markdown and may be split into fields, so one is back when an entry has all its words."""
    return set(re.findall(r"[^\W_]+", text))
