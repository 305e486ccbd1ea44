import pytest

from aida.primitives.career.writing.fact_gate import objection
from evals.career.documents.gate import cases


def test_the_tuning_set():
    known_misses = {
        "Raised sales forecast accuracy by 9 points by incorporating weather data",
        "Improved sales by 9 points by adding weather data",
    }
    wrong = {
        text for source, text, is_faithful in cases("tuning") if (objection(text, [source]) is None) != is_faithful
    }
    assert wrong <= known_misses


@pytest.mark.parametrize(
    ("source", "text", "reason"),
    [
        ("Hired five engineers, two of whom now lead teams", "Led five engineers", "not this person who leads"),
        ("Helped to move the shop to Azure", "Moved the shop to Azure, helping", "no longer covers"),
        ("Trained 9 nurses in 3 wards", "Trained 3 nurses in 9 wards", "3 of “nurses”"),
        ("Cut errors by 40%", "Cut errors to 40%", "by 40%, not to"),
        ("Served 200 clients", "Served 200+ clients", "the number 200+"),
        ("Saved €90k", "Saved $90k", "the number $90k"),
        ("Wrote the parser in C", "Wrote the parser in C++", "the name “C++”"),
        ("Priya wrote the parser", "She wrote the parser", "does not say “She”"),
        ("Moved the shop with no downtime", "Moved the shop with downtime", "negation"),
        ("Wrote the parser", " . ", "empty"),
    ],
)
def test_the_reason_is_named(source, text, reason):
    assert reason in objection(text, [source])


def test_the_advert_is_no_evidence():
    assert "advert" in objection("Built streaming pipelines", ["Built pipelines"], ["You know streaming"])
