import pytest

from aida.primitives.markdown.prose import plain_text


@pytest.mark.parametrize("inner", ["- slowly", "1. slowly", "> slowly", "```\n  slowly\n  ```", "# slowly"])
def test_a_block_inside_a_list_item_has_its_own_line(inner):
    lines = plain_text(f"- Fire *the* [kiln](a.md)\n  {inner}\n".encode()).split("\n")
    assert [*filter(None, lines)] == ["Fire the kiln", "slowly"]
