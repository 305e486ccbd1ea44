import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aida.primitives.kb.claims.extraction import claims_of
from aida.primitives.kb.opening import Opener

NOTE = """\
---
owner: Mara Lindqvist
status: active
updated: 2026-09-01
tags: [backup]
---
# Backup

It starts at 02:00, e.g. after [[Café close|the café]] shuts. Snapshots are **kept**
for `30` days. Is that enough?

## Sizes

| Plan | Price |
| --- | --- |
| [[Pro|Pro]] | $25 |

- **Region:** Frankfurt
- [ ] The disk is replaced.

```
The code is no claim.
```

<!-- A comment is none. --> %%Nor is this one.%%

> [!contradiction]
> This note says one thing.

> [!note] Title
> A callout is the writer's own.

## Timeline

- 2026-01-01: Snapshots are kept for 7 days.
"""


def claims(folder, text, name="note.md"):
    (folder / name).write_bytes(text.encode())
    return claims_of(Opener(folder, date(2027, 1, 4), cached=False).open(), name)


def assert_verbatim(text, found):
    starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", text)), len(text)]
    for claim in found:
        assert 0 <= text.find(claim.quote, starts[claim.line - 1]) < starts[claim.line]


@pytest.mark.parametrize(("opening", "newline"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_claims_come_from_fields_prose_tables_and_lists(tmp_path, opening, newline):
    text = opening + NOTE.replace("\n", newline)
    found = claims(tmp_path, text)
    assert [(claim.line, claim.text) for claim in found] == [
        (2, "The owner of Backup is Mara Lindqvist."),
        (9, "It starts at 02:00, e.g. after the café shuts."),
        (9, "Snapshots are kept for `30` days."),
        (16, "The price of Pro plan is $25."),
        (18, "The region of Backup (Sizes) is Frankfurt."),
        (31, "A callout is the writer's own."),
    ]
    assert found[2].quote == f"Snapshots are **kept**{newline}for `30` days."
    assert found[3].quote == "| [[Pro|Pro]] | $25 |"
    assert_verbatim(text, found)


def test_a_claim_takes_its_date_from_the_sentence_then_the_heading_then_the_note(tmp_path):
    text = (
        "---\nupdated: 2026-09-01\n---\nWe have two vans.\n\n## 3 May 2026\n\nWe have a van. As of 2025, we had none.\n"
    )
    dates = [(str(claim.date), claim.is_record) for claim in claims(tmp_path, text)]
    assert dates == [("2026-09-01", False), ("2026-05-03", True), ("2025", True)]
    assert claims(tmp_path, "We have two vans.", "2026-03-02-standup.md")[0].is_record


def test_a_list_item_knows_the_line_that_introduces_it(tmp_path):
    assert claims(tmp_path, "On staging:\n\n- Logs are kept a week.\n")[-1].headings == ("On staging",)


PIECES = ["It is 5. ", "Café é", "\n", "\r\n", "\n\n", "> ", "- ", "|", "| --- | --- |\n", "`", "**", "[[a|b]]", "a: b"]
PIECES += ["[x](y)", "%%", "<b>", "# ", "---\n", "\\", "&#0;", "[!note]", "    ", "Note: ", "[^1]", "$", "\u2028"]


@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_every_quote_stands_on_its_line(tmp_path, pieces):
    text = "".join(pieces)
    assert_verbatim(text, claims(tmp_path, text))
