import pytest

from aida.primitives.changes.change import Change, Edit, Move
from aida.primitives.changes.words import classify
from aida.primitives.markdown.sections import END_MARKER, section_body, start_marker


def kind(before, after, file="a.md"):
    return classify(Change("", (Edit.to(file, before.encode(), after.encode()),)))


def section(text, stamped=None):
    return start_marker("s") + section_body("http://x/", stamped or text).replace(stamped or text, text) + END_MARKER


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("one two", "one and two, then three"),
        ("see [[gone|the plan]].", "see the plan."),
        ("see [the plan](gone.md).", "see [the plan](new/place.md)."),
        ("see [[gone]]s", "see gones"),
        ("see [[old]]", "see [[new|old]]"),
        ("![[old.png]]", "![[art/new.png]]"),
        ("详见釉药笔记。", "详见[[釉药笔记]]。"),
        ("[a][r]\n\n[r]: old.md\n", "[a][r]\n\n[r]: new.md\n"),
        ("---\nrelated: [old.md]\n---\n", "---\nrelated: [new.md, more.md]\n---\n"),
        (section("old upstream words"), section("new")),
    ],
)
def test_safe(before, after):
    assert kind(before, after) == "safe"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("one two", "two one"),
        ("not safe", "safe"),
        ("it is -5 °C 🙂", "it is 5 °C 🙂"),
        ("done 🙂", "done"),
        ("see [[gone]] now", "see now"),
        ("see [[gone|the plan]]", "see [[gone]]"),
        ('[a](gone.md "my title")', "a"),
        ("`[[code|x]]`", "`x`"),
        ("---\n# why\na: 1\n---\n", "---\na: 1\n---\n"),
        ("<!-- a remark -->text", "text"),
        (section("my own edit", stamped="upstream words"), section("new")),
        (section("upstream words"), ""),
    ],
)
def test_destructive(before, after):
    assert kind(before, after) == "destructive"


def test_only_a_typed_move_is_safe_and_no_deletion_is():
    assert classify(Change("", moves=(Move("a.md", "b.md"),), typed=True)) == "safe"
    assert classify(Change("", moves=(Move("a.md", "b.md"),))) == "destructive"
    assert classify(Change("", (Edit("a.md", b"", deletes=True),))) == "destructive"
