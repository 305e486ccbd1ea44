import pytest

from aida.primitives.language.sentences import split_sentences


def test_an_abbreviation_ends_no_sentence():
    assert split_sentences("Ask Dr. Quill, e.g. by mail. then wait!") == ["Ask Dr. Quill, e.g. by mail.", "then wait!"]


@pytest.mark.parametrize("first", ["Seit dem 3. März nutzen wir z. B. Python.", "You know C++.", "It costs ca. ten."])
def test_a_sure_end_is_followed_by_a_capital(first):
    assert split_sentences(f"{first} Next one. not this", surely=True) == [first, "Next one. not this"]
