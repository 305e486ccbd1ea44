"""Fields are removed from complete records, and a scripted respondent answers an interview from the full ones."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from aida.api import career
from aida.primitives.career.record.completeness import FIELD_WEIGHTS, completeness
from aida.primitives.career.record.entities import MODELS, Entity, path_of
from aida.primitives.career.record.record import Record, load_record
from aida.primitives.career.record.storage import new_id, to_yaml
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.person import Audience
from aida.primitives.core.dates import parse_date
from aida.primitives.core.options import Options
from aida.primitives.core.questions import SKIP, Answer, Question
from aida.primitives.core.yaml_file import YamlFile
from evals.suite import Setting, Table, against

SHARES_REMOVED = (0.25, 0.5, 0.75)
SEEDS = range(4)
Rows = dict[str, dict[str, Any]]
"""Entities by id, with organizations and skills by name."""
Field = tuple[str, str]

_PHRASINGS = {
    "title": ("{}", "It was {}", "{}."),
    "organization": ("{}", "It was at {}", "at {}"),
    "location": ("{}", "I was based in {}", "In {}"),
    "email": ("{}", "Use {} please.", "It's {}"),
    "phone": ("{}", "My mobile is {}."),
    "links": ("{}", "See {}."),
    "skills": ("{}", "Mostly {}.", "I used {}"),
    "start": ("{}", "I think it was {}", "In {}, roughly"),
    "date": ("{}", "That was in {}."),
}


class Respondent:
    """Says what the full record has, in one of a few ways. One account of achievements in four begins vaguely."""

    def __init__(self, full: Rows, chance: random.Random) -> None:
        self._full, self._chance = full, chance
        self._asked: set[Field] = set()
        self.vague: list[str] = []

    def answer(self, questions: Sequence[Question], changes: Mapping[str, Any]) -> Iterator[dict[str, Answer]]:
        for question in questions:
            if question["choices"]:
                yield {question["id"]: {"choice": question["choices"][0]}}
            else:
                text = self._reply(Path(question["about"]["entity"]).stem, question["about"]["field"])
                yield {question["id"]: {"text": text} if text else {"choice": SKIP}}

    def _reply(self, entity: str, field: str) -> str | None:
        is_first_time = (entity, field) not in self._asked
        self._asked.add((entity, field))
        value = self._full.get(entity, {}).get(field)
        if field == "achievements" and is_first_time and self._chance.random() < 0.25:
            self.vague.append("Made things run more smoothly")
            return self.vague[-1]
        return value and self._chance.choice(_PHRASINGS.get(field, ("{}",))).format(self._words(field, value))

    def _words(self, field: str, value: Any) -> str:
        if field in ("start", "date"):
            day = parse_date(value)
            forms = (
                ["%d.%m.%Y", "%B %d, %Y"] if day.day else ["%B %Y", "%b %Y", "%m/%Y", "%Y-%m"] if day.month else ["%Y"]
            )
            return day.first_day.strftime(self._chance.choice(forms))
        if field == "languages":
            return ", ".join(self._chance.choice(["{} ({})", "{}: {}", "{} {}"]).format(*one.values()) for one in value)
        if field == "links":
            return " ".join(one["url"] for one in value)
        if field == "skills":
            return self._chance.choice([", ", " and "]).join(value)
        return "; ".join(value) if field == "achievements" else str(value)


def run(setting: Setting) -> Iterator[Table]:
    people = YamlFile(Path(__file__).with_name("records.yaml").read_text(encoding="utf-8"), "records.yaml").data
    options, rows, totals, lowest = Options(today="2026-03-01", judge=setting.judge), [], Counter[str](), 1.0
    for share in SHARES_REMOVED:
        trials = [
            _trial(setting.scratch / f"{person}-{share}-{seed}", {one["id"]: one for one in own}, share, options)
            for person, own in people.items()
            for seed in SEEDS
        ]
        total = Counter[str]({name: sum(trial[name] for trial in trials) for name in trials[0]})
        least = min(trial["regained"] / trial["possible"] for trial in trials)
        rows.append(_row(f"{share:.0%}", total, least))
        totals.update(total)
        lowest = min(lowest, least)
    rows.append(_row("All", totals, lowest))
    targets = [against("all", totals["found"] == totals["removed"]), "", against("80%", lowest >= 0.8)]
    rows.append(("Target", *targets, against("none", not totals["not given"])))
    title = f"Interview: {len(people) * len(SEEDS) * len(SHARES_REMOVED)} interviews, judge {setting.judge}"
    yield Table(title, ("Removed", "Found as gaps", "Score regained", "Worst interview", "Stored but not given"), rows)


def _row(name: str, total: Counter[str], least: float) -> tuple[str, ...]:
    regained = f"{total['regained'] / total['possible']:.1%}"
    return (
        name,
        f"{total['found']} of {total['removed']}",
        regained,
        f"{least:.1%}",
        f"{total['not given']} of {total['stored']}",
    )


def _trial(root: Path, full: Rows, share: float, options: Options) -> dict[str, int]:
    chance, person = random.Random(root.name), next(iter(full))
    scored = [(name, field) for name, row in full.items() for field in FIELD_WEIGHTS[row["type"]] if field in row]
    removed = set(chance.sample(scored, round(len(scored) * share)))
    for entity in _record(full, removed).entities.values():
        (root / path_of(entity)).parent.mkdir(parents=True, exist_ok=True)
        (root / path_of(entity)).write_text(to_yaml(entity), encoding="utf-8")
    gaps = {(Path(gap["entity"]).stem, gap["field"]) for gap in career.review(root, person, options)["gaps"]}
    respondent, before = Respondent(full, chance), _score(full, removed)
    career.interview(root, person, options, Audience(person=respondent))
    record = load_record(Draft(root))
    given = _values(_record(full, set()))
    stored = _values(record) - _values(_record(full, removed))
    return {
        "removed": len(removed),
        "found": len(removed & gaps),
        # In hundredths of a point.
        "regained": round(100 * (completeness(record, record.person(person)) - before)),
        "possible": round(100 * (_best_score(full, removed) - before)),
        "stored": len(stored),
        "not given": sum(value not in respondent.vague for _, _, value in stored - given),
    }


def _record(full: Rows, removed: set[Field]) -> Record:
    """The skills stay whichever roles name them."""
    person, entities = next(iter(full)), list[Entity]()

    def add(kind: str, name: str, /, **fields: Any) -> str:
        entities.append(MODELS[kind].model_validate({"id": name, "type": kind, **fields}))
        return name

    for name, row in full.items():
        fields = {key: value for key, value in row.items() if key not in ("id", "type") and (name, key) not in removed}
        skills = [add("skill", new_id(f"skill {one}", ()), people=person, title=one) for one in row.get("skills", [])]
        fields |= {"skills": skills} if "skills" in fields else {}
        if "organization" in fields:
            fields["organization"] = add("organization", new_id(row["organization"], ()), name=row["organization"])
        add(row["type"], name, **fields, **({} if name == person else {"people": person}))
    return Record({one.id: one for one in entities}, {one.id: path_of(one) for one in entities})


def _score(full: Rows, removed: set[Field]) -> float:
    record = _record(full, removed)
    return completeness(record, record.person(next(iter(full))))


def _best_score(full: Rows, removed: set[Field]) -> float:
    """With the ten fields back that add most; each adds the same whatever else is there."""
    best = sorted(removed, key=lambda field: _score(full, removed - {field}), reverse=True)[:10]
    return _score(full, removed - set(best))


def _values(record: Record) -> set[tuple[str, str, str]]:
    """Each value with its entity and field, but for the notes of where it came from."""
    return {
        (entity.id, field, str(item))
        for entity in record.entities.values()
        for field, value in entity.to_data().items()
        for item in (value if isinstance(value, list) else [value])
        if field != "sources"
    }
