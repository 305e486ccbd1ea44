import pytest
from hypothesis import given
from hypothesis import strategies as st

from aida.primitives.core.errors import FileError
from aida.primitives.markdown.sections import END_MARKER, find_sections, inert, section_body, start_marker

START = start_marker("s")
PIECES = [
    START,
    END_MARKER,
    "```",
    "~~~~",
    "`",
    "\n",
    "\n\n",
    "word",
    "    ",
    "- ",
    "> ",
    "$$",
    "<!--",
    "-->",
    "<pre>",
    "\\",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).map("".join).filter(str.strip))
def test_no_upstream_text_can_break_out_of_its_section(text):
    note = f"# Note\n\n{START}{section_body('http://x/', inert(text))}{END_MARKER}\n\nMine.\n".encode()
    (section,) = find_sections(note, "n.md")
    assert section.is_aidas
    assert note[section.end :] == b"\n\nMine.\n"


def test_markers_in_code_are_text():
    assert find_sections(f"`{START}`\n\n```\n{END_MARKER}\n```\n".encode(), "n.md") == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"a\n{START}\nb\n", "n.md:2: this section is never closed"),
        (f"{START}\n{start_marker('t')}\n{END_MARKER}", "n.md:1: this section is never closed"),
        (f"a\r\n\r\n{END_MARKER}", "n.md:3: this end marker closes no section"),
        (f"{start_marker('a b')}\n{END_MARKER}", "n.md:1: this start marker has no valid name"),
        (f"{START}\n{END_MARKER}\n{START}\n{END_MARKER}", "n.md:3: the section `s` also stands on line 1"),
    ],
)
def test_a_fault_names_its_line(text, message):
    with pytest.raises(FileError, match=message):
        find_sections(text.encode(), "n.md")
