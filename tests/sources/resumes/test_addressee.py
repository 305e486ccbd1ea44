import pytest

from aida.primitives.career.writing.letterhead import Addressee, greeting
from aida.sources.resumes.addressee import find_addressee, typed_addressee


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Send your application to Maureen Okafor, Matron, Halden Hospital, 14 Mill Road, Leeds LS9 4QT, quoting HPH-26.",
            Addressee("Halden Hospital", "Maureen Okafor", "", ("14 Mill Road", "Leeds LS9 4QT"), "HPH-26"),
        ),
        (
            "Ihre Unterlagen richten Sie unter der Referenz MA-113 an Herrn Alois Pfanner, Auental eG, Wiesenweg 21, 86830 Au.",
            Addressee("Auental eG", "Alois Pfanner", "he", ("Wiesenweg 21", "86830 Au"), "MA-113"),
        ),
        (
            "Kontakt\nFrau Dr. Ina von Roth\nElbe Bau GmbH\nDeichweg 3a\n20457 Hamburg",
            Addressee("Elbe Bau GmbH", "Dr. Ina von Roth", "she", ("Deichweg 3a", "20457 Hamburg")),
        ),
        (
            "Apply by post: Lakeshore, 9 Erie Ave, Cleveland, OH 44114",
            Addressee(address=("9 Erie Ave", "Cleveland, OH 44114")),
        ),
        ("You report to Sam Okoro. We pay well.\nWe are kind.\nPlease apply to Human Resources.", Addressee()),
    ],
)
def test_what_the_advert_says(text, expected):
    assert find_addressee(text) == expected


def test_what_is_typed_wins():
    found = Addressee("Agency", "Sam Okoro", reference="R-1")
    typed = typed_addressee("Acme GmbH; Frau Ina Roth; Weg 1; 10115 Berlin", found)
    assert typed == Addressee("Acme GmbH", "Ina Roth", "she", ("Weg 1", "10115 Berlin"), "R-1")


@pytest.mark.parametrize(
    ("contact", "pronoun", "lang", "expected"),
    [
        ("Dr. Ina von Roth", "she", "de", "Sehr geehrte Frau Dr. von Roth,"),
        ("Dr. Hartmut Lenz", "", "de", "Guten Tag Dr. Hartmut Lenz,"),
        ("Dr. Hartmut Lenz", "", "en", "Dear Dr. Lenz,"),
        ("Okoro", "he", "en", "Dear Mr Okoro,"),
        ("", "", "de", "Sehr geehrte Damen und Herren,"),
    ],
)
def test_a_greeting_guesses_no_gender(contact, pronoun, lang, expected):
    assert greeting(Addressee(contact=contact, pronoun=pronoun), lang).text == expected


@pytest.mark.parametrize(
    ("text", "employer"),
    [
        ("Smith\nAcme Forge\nJoin Acme Forge today.", "Acme Forge"),
        ("https://example.org/7\nSchmied\nElbwerk\nElbwerk ist eine Schmiede.", "Elbwerk"),
        ("Smith\nLeeds\nYou work in Leeds. Leeds is a fine town.", ""),
        ("Acme Forge\nTool Smith\nAs Tool Smith you forge. About Tool Smith pay: it is good.", ""),
        ("Smith\nFull-time\nWe forge.", ""),
    ],
)
def test_the_line_under_the_title_is_the_employer_if_the_text_treats_it_so(text, employer):
    assert find_addressee(text).organization == employer
