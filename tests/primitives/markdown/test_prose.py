import pytest

from aida.primitives.markdown.prose import plain_text


@pytest.mark.parametrize("inner", ["- slowly", "1. slowly", "> slowly", "```\n  slowly\n  ```", "# slowly"])
def test_a_block_inside_a_list_item_has_its_own_line(inner):
    lines = plain_text(f"- Fire *the* [kiln](a.md)\n  {inner}\n".encode()).split("\n")
    assert [*filter(None, lines)] == ["Fire the kiln", "slowly"]


def test_html_that_parts_words_on_the_page_parts_them_here():
    words = plain_text(b"- Fire<br>slowly<ul><li>load</li><li>un<b>load</b></li></ul>").split()
    assert words == ["Fire", "slowly", "load", "unload"]
