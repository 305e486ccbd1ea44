import json
from pathlib import Path

import pytest

from aida.primitives.kb.rules.catalog import RULES
from aida.primitives.kb.rules.rule import EXAMPLE_DAY

CASES = json.loads((Path(__file__).parents[3] / "cases/links.json").read_text(encoding="utf-8"))
SAVED = {"clean": str.encode, "windows": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode()}


def lay_out(space, files, save):
    for name, text in files.items():
        if name.endswith("/"):
            (space.root / name).mkdir()
        elif text:
            space.write({name: save(text)})
        else:
            (space.root / name).unlink()


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(
    "rule", [rule for rule in RULES.values() if rule.name != "contradiction"], ids=lambda rule: rule.name
)
def test_a_rules_own_examples(space, rule, saved):
    def found():
        report = space.json(f"kb check --profile {rule.profile} --today {EXAMPLE_DAY}", None)
        return [finding for finding in report["findings"] if finding["rule"] == rule.name]

    lay_out(space, rule.failing, SAVED[saved])
    assert found()
    lay_out(space, rule.passing, SAVED[saved])
    assert found() == []


@pytest.mark.parametrize("flags", ["--profile obsidian", "--only broken-link --no-cache"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_exactly_the_broken_links(space, case, flags):
    findings = space.write(case["files"]).json(f"kb check {flags}", 1)["findings"]
    broken = [{key: one[key] for key in ("file", "line", "target")} for one in findings if one["rule"] == "broken-link"]
    assert broken == case["broken"]
