import pytest


def test_every_link_follows_in_its_own_style(space):
    links = "[[old]] [[a/old#H|x]] [1](a/old.md?q#H) [2](</a/old>) ![[old]] [3][r] `[[old]]`"
    links += '\n\n> [[old|q]]\n\n<a href="a/old.md">\n\n[r]: ./a/old.md'
    space.write(
        {
            "s.md": f"---\nrelated: [a/old.md]\n---\n{links}",
            "a/old.md": "[s](../s.md) ![](p.png) [[#H]]\n# H",
            "a/p.png": "",
        }
    )
    space.write({"board.canvas": '{"nodes": [{"file":"a/old.md"}]}', "mkdocs.yml": "nav:\n- a/old.md"})
    report = space.json("kb move a/old.md 'b/c/new one' --yes")
    assert space.read("s.md") == (
        "---\nrelated: [b/c/new one.md]\n---\n[[new one|old]] [[b/c/new one#H|x]] [1](b/c/new%20one.md?q#H) [2](</b/c/new one>) "
        '![[new one]] [3][r] `[[old]]`\n\n> [[new one|q]]\n\n<a href="b/c/new%20one.md">\n\n[r]: ./b/c/new%20one.md'
    )
    assert space.read("b/c/new one.md") == "[s](../../s.md) ![](../../a/p.png) [[#H]]\n# H"
    assert space.read("board.canvas") == '{"nodes": [{"file":"b/c/new one.md"}]}'
    assert report["warnings"] == ["mkdocs.yml:2 still names a/old.md"]


def test_no_other_link_comes_to_mean_the_moved_note(space):
    space.write({"s.md": "[[plan]]", "far/plan.md": "", "x.md": ""}).run("kb move x.md plan.md --yes --no-keep-words")
    assert space.read("s.md") == "[[far/plan]]"


def test_a_folder_moves_whole_and_comes_back(space):
    space.write(
        {"s.md": "[f](art/) ![](art/p.png)", "art/p.png": b"\0\1", "art/.hidden": "h", "art/n.md": "![](p.png)"}
    )
    (space.root / "art/empty").mkdir()
    before = space.snapshot()
    space.json("kb move art media/art", 3)
    space.resume({"q1": "yes"})
    assert space.read("s.md") == "[f](media/art/) ![](media/art/p.png)"
    assert {name.removeprefix("media/") for name in space.snapshot()} == {*before, "media"}
    space.run("undo --yes")
    assert space.snapshot() == before


def test_a_heading_is_renamed_with_its_links(space):
    space.write({"n.md": "## Old way ##\r\n[up](#old-way)", "s.md": "[[n#Old way|x]] [y](n.md#Old%20way) [[n#Other]]"})
    space.run("kb move 'n#Old way' '#New way?' --yes")
    assert (space.read("n.md"), space.read("s.md")) == (
        "## New way? ##\r\n[up](#new-way)",
        "[[n#New way?|x]] [y](n.md#New%20way%3F) [[n#Other]]",
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.md b.md", "exists already"),
        ("a.md ../out.md", "outside the root"),
        ("no.md c.md", "no file"),
        ("a.md c#d.md", "could not name"),
    ],
)
def test_a_bad_move_is_refused(space, arguments, message):
    assert message in space.write({"a.md": "", "b.md": "[[a]]"}).refused(f"kb move {arguments} --yes")


def test_an_apostrophe_leaves_the_frontmatter_valid(space):
    space.write({"a.md": "---\nup: '[[b]]'\nrelated: ['b.md']\n---\n", "b.md": ""}).run(
        """kb move b.md "Ann's.md" --yes"""
    )
    assert space.read("a.md") == """---\nup: "[[Ann's|b]]"\nrelated: ["Ann's.md"]\n---\n"""
    space.write({"a.md": "---\nup: 'see [[c]]'\n---\n", "c.md": ""})
    assert "double quotes" in space.refused("""kb move c.md "Bo's.md" --yes""")


def test_a_dead_link_does_not_wake_at_a_stranger(space):
    space.write({"d/a.md": "[x](gone.md) [y](lost.md)", "e/gone.md": ""}).run("kb move d/a.md e/a.md --yes")
    assert space.read("e/a.md") == "[x](../d/gone.md) [y](lost.md)"


def test_a_wikilink_and_its_definition_stay_alike(space):
    space.write({"tags.md": "", "a.md": "[[tags]]\n\n[tags]: tags.md\n"}).run("kb move tags.md labels.md --yes")
    assert space.read("a.md") == "[[labels|tags]]\n\n[labels|tags]: labels.md\n"


def test_html_and_canvases_follow_a_renamed_heading(space):
    card = '{"nodes":[{"file":"a.md","subpath":"#%s"},{"file":"b.md","subpath":"#Old one"}]}'
    space.write({"a.md": "# Old one", "b.md": 'A <a href="a.md#old-one">z</a>', "c.canvas": card % "Old one"})
    space.run("kb move 'a.md#Old one' '#New one' --yes")
    assert space.read("b.md") == 'A <a href="a.md#new-one">z</a>'
    assert space.read("c.canvas") == card % "New one"


def test_the_count_of_written_files_is_that_of_the_history(space):
    space.write({"a.md": "[b](b.md)", "b.md": "x"})
    assert "Wrote 3 files" in space.run("kb move b.md c.md --yes").stdout
    assert "3 files" in space.run("history").stdout
