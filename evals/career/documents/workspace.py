"""The invented people and adverts, laid out as a root."""

import json
import os
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from aida.primitives.career.record.entities import MODELS
from aida.primitives.core.text import slugify

HERE = Path(__file__).parent
PEOPLE: dict[str, Any] = YAML(typ="safe").load(HERE / "people.yaml")
JOBS: list[dict[str, Any]] = YAML(typ="safe").load(HERE / "jobs.yaml")


def advert_file(job: dict[str, Any]) -> str:
    return f"jobs/{slugify(job['title'])}.txt"


def achievement_labels(person: str) -> dict[tuple[str, str], str]:
    """By file and field."""
    return {
        (f"kb/experiences/{person}-{number}.yaml", f"achievements[{index}]"): label
        for number, role in enumerate(PEOPLE[person]["roles"])
        for index, label in enumerate(role[-1])
    }


def lay_out(root: Path) -> Path:
    for person, about in PEOPLE.items():
        _add_person(root, person, about)
    (root / "jobs").mkdir()
    for job in JOBS:
        lines = [job["title"], "", "Requirements", *(f"- {one}" for one in job["asks"]), "", "Benefits", "- A bicycle"]
        (root / advert_file(job)).write_text("\n".join(lines), encoding="utf-8")
    return root


def _add_person(root: Path, person: str, about: dict[str, Any]) -> None:
    def add(kind: str, entity_id: str, **fields: Any) -> str:
        path = root / "kb" / MODELS[kind].folder / f"{entity_id}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"id": entity_id, "type": kind, **fields}, ensure_ascii=False), encoding="utf-8")
        return entity_id

    def add_at(place: str, kind: str, entity_id: str, **fields: Any) -> None:
        add(kind, entity_id, people=[person], organization=add("organization", slugify(place), name=place), **fields)

    add("profile", person, **about["profile"])
    for number, (title, employer, start, end, deeds) in enumerate(about["roles"]):
        add_at(
            employer,
            "experience",
            f"{person}-{number}",
            title=title,
            start=start,
            end=end,
            achievements=[*deeds.values()],
        )
    if "degree" in about:
        title, subject, school, end = about["degree"]
        add_at(school, "education", f"{person}-degree", title=title, subject=subject, end=end)
    for title, keywords in about.get("skills", {}).items():
        add("skill", f"{person}-{slugify(title)}", people=[person], title=title, keywords=keywords)


def sets() -> list[str]:
    """SETS=tuning leaves the held-out set alone."""
    return os.environ.get("SETS", "tuning held_out").split()


def labelled(name: str, what: str) -> list[dict[str, Any]]:
    cases: list[dict[str, Any]] = YAML(typ="safe").load(HERE / name / f"{what}.yaml")
    return cases
