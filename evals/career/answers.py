"""Conversational answers, each read as the interview reads it, with no person to drop anything. It prints totals only."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Any

from aida.judges.choice import Judge
from aida.judges.interview import Topic, interpret_answer
from aida.judges.undecided import Undecided
from aida.primitives.career.record.answers import Reading
from aida.primitives.career.record.entities import Experience, Profile
from aida.primitives.career.record.record import Record
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.core.yaml_file import YamlFile
from aida.primitives.language.talk import command_in
from evals.suite import Setting, Table

_OF_A_ROLE = ("title", "organization", "location", "start", "end", "achievements")


def run(setting: Setting) -> Iterator[Table]:
    rows = []
    with closing(Judge(setting.scratch, Options(judge=setting.judge), Progress())) as judge:
        for file in sorted(Path(__file__).parent.glob("answers_*.yaml")):
            total = Counter[str]()
            for case in YamlFile(file.read_text(encoding="utf-8"), file.name).data:
                reading = _read(judge, case)
                stored = json.dumps([one.value for one in reading.values], ensure_ascii=False).casefold()
                is_junk = any(words.casefold() in stored for words in case["unusable"]) or (
                    reading.values and not case["usable"]
                )
                total.update(answers=1, junk=int(bool(is_junk)))
                if case["usable"]:
                    total.update(
                        facts=1,
                        taken=int(bool(reading.values)),
                        again=int(not reading.values and bool(reading.follow_up)),
                    )
            cells = "{junk} of {answers}|{taken} of {facts}|{again}".format_map(total).split("|")
            rows.append((file.stem.removeprefix("answers_"), *cells))
    columns = ("Set", "Something unusable noted", "Answers with facts: noted at once", "Asked again")
    yield Table(f"Conversational answers, judge {setting.judge}", columns, rows)


def _read(judge: Judge, case: dict[str, Any]) -> Reading:
    person, role = Profile(id="p", type="profile", name="P"), Experience(id="r", type="experience", people=["p"])
    entity = role if case["field"] in _OF_A_ROLE else person
    topic = Topic(
        Record({"p": person, "r": role}, {}), "p", entity, case["field"], case["question"], date(2026, 12, 25)
    )
    reading = Reading([]) if command_in(case["answer"]) else interpret_answer(judge, topic, case["answer"])
    return Reading([]) if isinstance(reading, Undecided) else reading
