import pytest
from hypothesis import given
from hypothesis import strategies as st

from aida.primitives.core.errors import FileError
from aida.primitives.core.yaml_edit import append_item, set_value
from aida.primitives.core.yaml_file import YamlFile

LAYOUTS = [
    "",
    "# only a remark",
    "a: 1 # one\n\n# end\n",
    "k:\nz: 1\n",
    "k: old # c\r\nz: 1\r\n",
    "{a: 1}",
    "k: |\n  x\n\nz: 1",
]
VALUES = st.recursive(
    st.text(max_size=12)
    | st.integers(-9, 9)
    | st.booleans()
    | st.sampled_from(["no", "1e3", "007", "a: b", "2026-01-02"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["x", "on", "a b"]), inner, max_size=2),
    max_leaves=5,
)


@given(st.sampled_from(LAYOUTS), VALUES)
def test_any_value_is_read_back_and_comments_stay(text, value):
    edited = set_value(YamlFile(text, "f"), ["k"], value)
    assert YamlFile(edited, "f").data["k"] == value
    assert all(remark in edited for remark in ("# only a remark", "# one", "# end", "# c") if remark in text)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("k:\n- a # first\n\nz: 1\n", "k:\n- a # first\n- b\n\nz: 1\n"),
        ("k:\r\n    - a\r\n", "k:\r\n    - a\r\n    - b\r\n"),
        ("k: [a,  c]\n", "k: [a,  c, b]\n"),
        ("k: []\n", "k:\n  - b\n"),
        ("k: a\n", "k:\n  - a\n  - b\n"),
    ],
)
def test_an_item_is_appended_in_the_style_of_its_list(before, after):
    assert append_item(YamlFile(before, "f"), ["k"], "b") == after


def test_an_edit_that_would_reach_through_an_anchor_is_refused():
    with pytest.raises(FileError, match="by hand"):
        set_value(YamlFile("a: &x {n: 1}\nb: *x\n", "f"), ["b", "n"], 2)


def test_an_alias_bomb_and_a_doubled_key_are_refused():
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
    with pytest.raises(FileError, match="expands"):
        YamlFile(bomb, "f")
    with pytest.raises(FileError, match="f:2: the key `a` stands twice"):
        YamlFile("a: 1\na: 2\n", "f")
