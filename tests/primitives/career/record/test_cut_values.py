"""Which `#` in a record's file loses text."""

import pytest

from aida.primitives.career.record.storage import cut_values


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("value", "lost"),
    [
        ("Ranked #1 of 12", "#1 of 12"),
        ("Ranked # 1 of 12", "# 1 of 12"),
        ("#1 in sales", "#1 in sales"),
        ("Wrote C# for the #1 shop", "#1 shop"),
        ('"Ranked #1 of 12"', None),
        ('"Ranked first" #check', None),
        ("|\n    Ranked #1", None),
        ("C# and F#", None),
        ("Led the team # check this", None),
        ("2020-03 #check", None),
        ("[a, b] #check", None),
    ],
)
def test_only_a_cut_text_is_reported(value, lost, line_end):
    text = f"title: 'Rated #1 too'\nachievements:\n  - {value}\n".replace("\n", line_end)
    assert cut_values(text.encode("utf-8-sig"), "a.yaml") == ([(3, lost)] if lost else [])
