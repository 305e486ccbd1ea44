import pytest

from aida.primitives.career.writing.fact_gate import objection
from evals.career.documents.workspace import labelled


def test_no_faithful_rewording_of_the_tuning_set_is_stopped_for_its_form():
    faithful = [one for one in labelled("tuning", "gate") if one["faithful"]]
    assert [one for one in faithful if objection(one["rewording"], [one["source"]])] == []


@pytest.mark.parametrize(
    ("source", "text", "reason"),
    [
        ("Trained 9 nurses in 3 wards", "Trained 3 nurses in 9 wards", "3 of “nurses”"),
        ("Cut errors by 40%", "Cut errors to 40%", "by 40%, not to"),
        ("Served 200 clients", "Served 200+ clients", "the number 200+"),
        ("Served about 200 clients", "Served 200 clients", "only roughly"),
        ("Took up to 60 calls a day", "Took about 60 calls a day", "as the most"),
        ("Raised margin by 3 percentage points", "Raised margin by 3%", "the number 3%"),
        ("Team mit 12 Personen geleitet", "Ein fünfzehnköpfiges Team geleitet", "the number 15"),
        ("Saved €90k", "Saved $90k", "the number $90k"),
        ("Betreute zwölf Kunden", "Betreute dreizehn Kunden", "the number 13"),
        ("Wrote the parser in C", "Wrote the parser in C++", "the name “C++”"),
        ("Die Buchhaltung auf DATEV umgestellt", "Die Buchhaltung auf SAP umgestellt", "the name “SAP”"),
        ("Wrote the parser", " . ", "empty"),
    ],
)
def test_the_reason_is_named(source, text, reason):
    assert reason in objection(text, [source])


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Owned a €2.4M budget for the 1,200 shops", "Ich verantwortete ein Budget von 2,4 Mio. € für 1.200 Filialen"),
        ("Analyst · Acme · Mar 2021 – present", "I have been an analyst at Acme since March 2021"),
        ("Raised £1.5m for over 120 pupils", "Raised 1.5 million pounds for more than one hundred and twenty pupils"),
        ("Cut the wait from 45 to 30 minutes", "Cut the wait from 45 minutes to half an hour"),
        ("300 Kunden in 3 Tagen geschult", "Dreihundert Kunden in einem dreitägigen Kurs geschult"),
        ("Diplom · Technische Universität Berlin", "I studied at TU Berlin"),
        ("M.Sc. · Lund University", "I hold a Master of Science from Lund University"),
        ("Holds an M.Sc. in physics", "I have an MSc in physics"),
    ],
)
def test_a_number_or_name_may_be_spelled_another_way(source, text):
    assert objection(text, [source]) is None
