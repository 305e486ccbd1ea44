"""A small healthy knowledge base for each profile, kept as one YAML file of path and text."""

from pathlib import Path

from ruamel.yaml import YAML

PROFILES = ("plain", "obsidian", "thoth", "datarim", "gtm")
FIXTURES = Path(__file__).parent / "fixtures"
TODAY = "2027-01-04"
"""The day on which the bases are healthy; pass it as `--today`."""


def clean_base(profile: str) -> dict[str, str]:
    files: dict[str, str] = YAML(typ="safe").load(FIXTURES / f"{profile}.yaml")
    return files


def lay_out(profile: str, root: Path) -> Path:
    for path, text in clean_base(profile).items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(text.encode())
    return root
