import pytest

from aida.judges.embedded.product import product_names
from aida.judges.embedded.purpose import Purpose, read_purpose
from aida.primitives.knowledge.page import PageFacts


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
        ("Error handling, and handling retries", ("Error handling", "retries"), ()),
        ("Larkbase expert", ("Larkbase",), ()),
        ("", (), ()),
    ],
)
def test_a_description_is_taken_apart(description, topics, ruled_out):
    assert read_purpose(description, {"larkbase"}) == Purpose(topics, ruled_out, topics == ("Larkbase",))


@pytest.mark.parametrize(
    ("top", "title", "description", "names"),
    [
        ("http://127.0.0.1/", "Start", "Expert in Kiln queues", {"kiln"}),
        ("http://127.0.0.1/", "kiln", "Expert in kiln queues", {"kiln"}),
        ("git+https://example.org/acme/kiln.git@HEAD/", "Start", "Expert in kiln queues", {"kiln"}),
        ("http://127.0.0.1/", "Queues", "Queues and retries", set()),
    ],
)
def test_the_products_name_is_known_though_code_writes_it_in_lower_case(top, title, description, names):
    text = "Kiln has queues. import kiln; kiln.run(queues)"
    pages = [PageFacts(f"{top}{number}.md", title if number == 0 else "", text) for number in range(5)]
    assert product_names(description, pages) == names
