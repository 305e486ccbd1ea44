"""The faults of fixtures/faults.yaml, and planting one in a clean base."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from evals.kb.bases import FIXTURES


@dataclass(frozen=True)
class Expected:
    rule: str
    files: list[str]
    """The finding may name any one of these."""
    severity: str


@dataclass(frozen=True)
class Fault:
    profile: str
    name: str
    edits: list[list[Any]]
    expected: list[Expected]
    allowed: list[str]

    def plant(self, root: Path) -> None:
        for verb, path, *rest in self.edits:
            file = root / path
            match verb, rest:
                case "replace", [old, new]:
                    text = file.read_bytes().decode()
                    if text.count(old) != 1:
                        raise ValueError(f"{self.name}: {old!r} is not in {path} exactly once")
                    file.write_bytes(text.replace(old, new).encode())
                case "append", [added, *times]:
                    file.parent.mkdir(parents=True, exist_ok=True)
                    with file.open("ab") as opened:
                        opened.write(added.encode() * (times[0] if times else 1))
                case "copy", [target]:
                    shutil.copy(file, root / target)
                case "move", [target]:
                    file.rename(root / target)
                case "delete", []:
                    file.unlink()
                case "folder", []:
                    file.mkdir()
                case _:
                    raise ValueError(f"{self.name}: cannot {verb} {path} with {rest}")


def load_faults() -> list[Fault]:
    return [
        Fault(
            profile,
            fault["name"],
            fault["edits"],
            [Expected(rule, files.split(" | "), severity) for rule, files, severity in fault["expect"]],
            fault.get("allow", []),
        )
        for profile, faults in YAML(typ="safe").load(FIXTURES / "faults.yaml").items()
        for fault in faults
    ]
