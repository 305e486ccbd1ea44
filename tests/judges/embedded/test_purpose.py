import pytest

from aida.judges.embedded.purpose import Purpose, read_purpose


@pytest.mark.parametrize(
    ("description", "topics", "ruled_out"),
    [
        ("Expert in Larkbase: locks, joins and views. Not for billing.", ("locks", "joins", "views"), ("billing",)),
        ("Use this agent when the user asks about Larkbase backups.", ("backups",), ()),
        (
            "Caching (but not sessions), reading and writing files",
            ("Caching", "reading and writing files"),
            ("sessions",),
        ),
        ("Routing. Do not use for styling.\\n<example>user: hello</example>", ("Routing",), ("styling",)),
        ("Constraints: NOT NULL, unique keys", ("Constraints", "NULL", "unique keys"), ()),
        ("Larkbase expert", ("Larkbase",), ()),
        ("", (), ()),
    ],
)
def test_a_description_is_taken_apart(description, topics, ruled_out):
    assert read_purpose(description, {"larkbase"}) == Purpose(topics, ruled_out, topics == ("Larkbase",))
