import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aida.primitives.markdown.markup import Markup, parse_body, scan
from aida.primitives.markdown.note import read_note
from aida.primitives.markdown.simple_markup import read_simple

SIMPLE = [
    "word",
    "é",
    " ",
    "\n",
    "\n\n",
    "[[a]]",
    "[[a b#c|d *e*]]",
    "[t](u.md)",
    "![](a_b_.png)",
    "`x`",
    "`[[x]]`",
    "\n- ",
    "\n## H i\n",
]
SIMPLE += ["\n```\n", "\n```py\n[[x]]\n```\n", "\n> ", "\n1. ", "\n  - ", "[ ] ", "**", "!", "|", "[m](http://x/?a=b)"]
TRICKY = [
    "[",
    "]",
    "[[",
    "]]",
    "(",
    ")",
    "`",
    "#",
    "\n    ",
    "\n===\n",
    "-",
    "~~~",
    "*",
    "_",
    ":",
    "^",
    "&amp;",
    "\xa0",
    ">",
]
WILD = [
    "<",
    "<!--",
    "-->",
    "$",
    "\\",
    "\r\n",
    "\r",
    "\t",
    "%%",
    "[r]: x.md",
    "[r]",
    "[]",
    "---\n",
    "related: ",
    '"',
    "\ufeff",
]


def notes(pieces):
    return st.lists(st.sampled_from(pieces), max_size=14).map(lambda parts: "".join(parts).encode())


@settings(max_examples=settings.default.max_examples * 20)
@given(notes(SIMPLE * 3 + TRICKY))
def test_the_shortcut_agrees_with_the_parser(data):
    parsed = parse_body(data, Markup(None, 0, [], [], [], [], []))
    assert read_simple(data, 0) in (None, (parsed.links, parsed.headings, parsed.code))


def test_the_shortcut_takes_an_everyday_note():
    assert read_simple(b"# T\n\nSee [[a]] and `b`.\n\n- [ ] [c](d.md)\n\n```sh\n[[ x ]]\n```\n", 0)


@settings(max_examples=settings.default.max_examples * 10)
@given(notes(SIMPLE + TRICKY + WILD))
def test_every_offset_lies_within_its_link_and_between_characters(data):
    for link in scan(data).links:
        assert link.start <= link.destination_start <= link.destination_end <= link.end
        assert link.start <= link.label_start <= link.label_end <= link.end
        if link.style == "wiki":
            assert data[link.destination_start : link.destination_end].decode() == link.destination
    assert all(1 <= ref.line <= read_note(data).lines for ref in read_note(data).refs)


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("Use [é.$on](on.md), [a.$off](off.md) and [a.$once](once.md).", ["on.md", "off.md", "once.md"]),
        ("It is $5 in [the list](list.md), or US$6.", ["list.md"]),
        ("$a$ [b](b.md) ($c$), and $D[g](y)$ in the $n$th row", ["b.md"]),
        (
            "Shown [[1]](https://example.org/a), [[2]](refs.md#b) and [['$x']](../c/).",
            ["https://example.org/a", "refs.md#b", "../c/"],
        ),
        ("[[Kiln]](old) and [[Oven]](see page 2.a) and [[Pot]](v1.2)", ["Kiln", "Oven", "Pot"]),
    ],
)
def test_dollars_and_brackets_in_a_label_hide_no_link(text, links):
    assert [link.destination for link in scan(text.encode()).links] == links
