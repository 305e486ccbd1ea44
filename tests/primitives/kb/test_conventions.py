"""Links that fail alike are a convention where something builds the base, and damage where git saw them work."""

import pytest

from tests.support.repository import commit, git

BOOK = {"book.toml": "[book]\n", "src/SUMMARY.md": "[a](a.md)", "src/a.md": "x"}
OWN_STEP = {"book.toml": "[preprocessor.own]\n"}


def pages(link, folder="src/guide", many=12):
    return {f"{folder}/p{n}.md": link.format(n) for n in range(many)}


def targets(folder, many=12):
    return {f"{folder}/kiln-{n}.md": f"{n}" for n in range(many)}


def severities(space, rule="broken-link"):
    report = space.json(f"kb check --only {rule} --fail-on never")
    return {one["severity"] for one in report["findings"]}, [one for one in report["left_unread"] if "Rated" in one]


def is_left_alone(space, files):
    space.run("kb fix --yes", 3)
    return all(space.read(path) == text for path, text in files.items())


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("[a](../../log/kiln-{}.md)", "1 `../` too many"),
        ("[a](log/kiln-{}.md)", "1 `../` too few"),
        ("[a](kiln-{}.md)", "lie under log/"),
    ],
)
def test_links_that_never_worked_and_miss_alike_are_told_once_and_left(space, link, why):
    commit(space.write(BOOK | pages(link, "src/guide/a") | targets("src/guide/log")).root)
    found, told = severities(space)
    assert found == {"info"}
    assert len(told) == 1
    assert "12 links" in told[0]
    assert why in told[0]
    assert is_left_alone(space, pages(link, "src/guide/a"))


@pytest.mark.parametrize("site", [{}, BOOK, BOOK | OWN_STEP], ids=["plain", "a book", "with a step of its own"])
@pytest.mark.parametrize(("old", "new"), [("src/log", "src/guide/log"), ("src/guide", "src/more/guide")])
def test_a_folder_that_git_saw_move_is_damage(space, site, old, new):
    commit(space.write(site | pages("[a](../log/kiln-{}.md)") | targets("src/log") | {"src/more/a.md": "x"}).root)
    git(space.root, "mv", old, new)
    commit(space.root, day="2020-02-01")
    assert severities(space) == ({"error"}, [])
    space.run("kb fix --yes")
    assert severities(space) == (set(), [])


def test_a_step_of_its_own_needs_fewer_links(space):
    commit(space.write(BOOK | pages("[a](CODE/kiln-{}.rs)", many=4)).root)
    assert severities(space)[0] == {"error"}
    assert severities(space.write(OWN_STEP))[0] == {"info"}


@pytest.mark.parametrize(("site", "folder"), [(BOOK | OWN_STEP, "src"), (BOOK, "docs")], ids=["own step", "beside"])
def test_one_link_that_never_worked_is_an_error_and_a_question(space, site, folder):
    page = {f"{folder}/b.md": "[a](kiln-0.md)"}
    commit(space.write(site | page | targets(f"{folder}/log", 1)).root)
    assert severities(space)[0] == {"error"}
    assert is_left_alone(space, page)


def test_a_plain_base_may_be_built_elsewhere(space):
    commit(space.write(pages("[a](log/kiln-{}.md)", "docs") | targets("static/log")).root)
    assert severities(space)[0] == {"error"}
    assert is_left_alone(space, pages("[a](log/kiln-{}.md)", "docs"))


def test_headings_named_without_their_page(space):
    space.write(BOOK | OWN_STEP | {"src/a.md": "".join(f"## Cone {n}\n" for n in range(12))})
    space.write(pages("# P\n## Q\n[a](<#Cone {}>)"))
    assert severities(space, "broken-anchor")[0] == {"info"}
    space.write({"src/b.md": "## Own\n" + "[a](#own) " * 100})
    assert severities(space, "broken-anchor")[0] == {"warning"}


def test_links_into_a_rewritten_page_stay_warnings(space):
    space.write(BOOK | OWN_STEP | pages("[a](../a.md#cone-{})") | {"src/a.md": "# A\n## Loading\n## Cooling"})
    assert severities(space, "broken-anchor")[0] == {"warning"}
    assert severities(space.write({"src/a.md": "# A"}), "broken-anchor")[0] == {"info"}


@pytest.mark.parametrize(("link", "severity"), [("/docs/2.4/kilns/", "info"), ("/docs/kilns.md", "error")])
def test_an_address_in_a_note_beside_a_site(space, link, severity):
    assert severities(space.write(BOOK | {"docs/a.md": f"[a]({link})"}))[0] == {severity}
