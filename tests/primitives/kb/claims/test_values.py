import pytest

from aida.primitives.kb.claims.values import values_in


def only_value(text):
    (value,) = values_in(text)
    return value


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("for 14 days", "for two weeks"),
        ("after 1 hour", "after 60 min"),
        ("for a month", "for 30 days"),
        ("for half an hour", "for 30 minutes"),
        ("a 30-day trial", "for thirty days"),
        ("costs $1,200", "costs 1.2k USD"),
        ("costs €9,50", "costs 9.50 euros"),
        ("raised $2.5M", "raised 2,500,000 dollars"),
        ("holds 1 GB", "holds 1024 MB"),
        ("on 2027-03-04", "on March 4th, 2027"),
        ("on 4 Mar 2027", "in March 2027"),
        ("on 4.3.2027", "on 4 March"),
        ("on 03/04/2027", "on 2027-03-04"),
        ("at 14:00", "at 2 pm"),
        ("at noon", "at 12:00"),
        ("runs v3.11", "runs version 3.11.7"),
        ("takes 15%", "takes fifteen percent"),
        ("runs weekly", "runs every 7 days"),
        ("It is owned by Mara Lindqvist.", "Mara owns it."),
    ],
)
def test_spellings_of_one_value_agree(one, other):
    assert only_value(one).agrees_with(only_value(other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("for 30 days", "for 31 days"),
        ("for 14 days", "for 14 hours"),
        ("costs $49", "costs $49.50"),
        ("on 2027-03-04", "on 3 April 2027"),
        ("at 2 am", "at 14:00"),
        ("runs Python 3.1", "runs Python 3.10"),
        ("on Tuesdays", "on Thursday"),
        ("The owner is Mara Lindqvist.", "Jon Lindqvist owns it."),
        ("It is run and maintained by the platform team.", "The data team maintains it."),
    ],
)
def test_other_values_of_one_kind_differ(one, other):
    mine, theirs = only_value(one), only_value(other)
    assert mine.kind == theirs.kind
    assert not mine.agrees_with(theirs)


@pytest.mark.parametrize("text", ["See section 4.2.", "It uses S3 and UTF-8.", "One may say so.", "Fixed in #12."])
def test_names_and_references_are_no_values(text):
    assert values_in(text) == []
